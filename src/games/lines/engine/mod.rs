//! The engine for boards that are too large to solve.
//!
//! It uses Gomoku's words for every length of line: a *five* wins, a *four* is one mark short of
//! that, and a *three* can become a four that cannot be blocked.

mod board;
mod evaluator;
mod forcing;
mod pattern;
mod pruning;
pub mod rows;
mod search;
mod spots;
mod threats;
mod transpositions;
pub mod weights;

pub use board::{Board, Side};
pub use evaluator::{Evaluator, Network};
pub use forcing::Forcing;
pub use pattern::{DIGITS, Pattern, Shape, Threat};
pub use search::{DECIDED, Found, WIN, best_move, rate, sensible_moves};
pub use spots::{Spot, Spots};
pub use threats::{Prover, win_by_fours};
