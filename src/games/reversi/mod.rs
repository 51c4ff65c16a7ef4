//! Reversi: a disc turns those that it encloses, and whoever ends with more wins.

pub mod board;
mod bot;
mod engine;
mod last_cells;
mod patterns;
mod rules;
mod view;

pub use rules::Reversi;
pub use view::ABOUT;
