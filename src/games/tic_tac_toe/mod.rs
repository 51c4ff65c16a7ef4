//! Tic-tac-toe on any board from 3×3 to 19×19.

mod bot;
mod rules;
mod view;

pub use rules::TicTacToe;
pub use view::ABOUT;
