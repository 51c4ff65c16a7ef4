//! The handlers, each beside the template struct that it fills.

pub mod actions;
pub mod events;
pub mod game;
pub mod home;
pub mod host;
pub mod import;
pub mod language;
pub mod replay;
pub mod scores;
pub mod state;
pub mod table;
