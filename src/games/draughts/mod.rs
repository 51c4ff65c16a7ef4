//! Draughts, under four rules.

pub mod board;
mod bot;
mod captures;
mod engine;
mod notation;
mod pdn;
mod position;
mod presets;
mod refusals;
pub mod rule;
mod rules;
mod view;

pub use rules::Draughts;
pub use view::ABOUT;
