//! Jewels: a match-3 for one player.

pub mod animation;
pub mod board;
mod bot;
pub mod cascade;
pub mod jewel;
pub mod levels;
mod rules;
mod scoring;
mod settings;
mod view;

pub use jewel::Jewel;
pub use rules::Jewels;
pub use view::ABOUT;
