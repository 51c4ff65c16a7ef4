//! Gomoku: five stones in a row, under three rules and with the Swap2 opening.

mod bot;
mod presets;
mod records;
mod rules;
mod view;

pub use rules::Gomoku;
pub use view::ABOUT;
