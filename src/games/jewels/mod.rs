//! Jewels: a match-3 for one player.

mod animation;
#[doc(hidden)]
pub mod board;
mod bot;
mod cascade;
pub mod jewel;
mod levels;
mod rules;
mod scoring;
mod settings;
mod view;

pub use jewel::Jewel;
pub use rules::Jewels;
pub use view::ABOUT;
