//! Chess. `cozy-chess` knows how the pieces move.

mod bot;
pub mod engine;
pub mod features;
mod fen;
mod pgn;
mod pieces;
mod refusals;
mod rules;
mod san;
mod sketch;
mod view;

pub use rules::Chess;
pub use view::ABOUT;
