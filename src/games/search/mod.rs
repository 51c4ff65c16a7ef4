//! The one search behind the computer in every game that has bitboards.
//!
//! A game gives it a [`Position`], and becomes a [`Bot`](crate::rules::Bot) by being [`Searched`]. If its board fills
//! up, it is also [`Finite`], and the [`Solver`] then plays it exactly as soon as that is in reach.

mod alpha_beta;
mod book;
mod bot;
mod deepening;
mod evaluations;
mod forcing;
mod move_stack;
mod node;
mod ordering;
mod position;
mod proof;
mod solver;
mod study;
mod transpositions;
mod weights;

pub use book::Book;
pub use bot::Searched;
pub use deepening::{Question, Ranking, Rated};
pub use position::{Bounds, Finite, Listed, Position, URGENT, WIN, WON, mixed, ones};
pub use proof::Proof;
pub use solver::Solver;
pub use study::{Answer, by_proof, by_search};
pub use transpositions::Transpositions;
pub use weights::{Weights, expectation, in_base_three};
