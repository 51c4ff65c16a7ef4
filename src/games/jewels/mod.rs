//! Jewels: a match-3 for one player.

mod animation;
#[doc(hidden)]
pub mod board;
mod bot;
mod levels;
mod rules;
mod settings;
mod view;

pub use rules::Jewels;
pub use view::ABOUT;
