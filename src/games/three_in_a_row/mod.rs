//! Three in a row: three pieces each slide about a 3×3 board.

mod bot;
mod rules;
mod view;

pub use rules::ThreeInARow;
pub use view::ABOUT;
