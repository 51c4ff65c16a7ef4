//! Four in a row: discs fall down seven columns, and a line of four wins.

pub mod board;
mod bot;
pub mod engine;
mod follow_up;
mod notation;
mod rules;
mod view;

pub use rules::FourInARow;
pub use view::ABOUT;
