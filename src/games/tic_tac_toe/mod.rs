//! Tic-tac-toe on any board from 3×3 up to Gomoku.

mod bot;
#[doc(hidden)]
pub mod engine;
mod rules;
mod solver;
mod view;

pub use rules::TicTacToe;
pub use view::ABOUT;
