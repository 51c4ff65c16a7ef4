//! A room: its page, its projector view, its stream, and its JSON and CSV.

mod arrival;
pub mod cards;
pub mod class_list;
mod command;
mod events;
mod exhibit;
mod export;
mod games;
mod handlers;
pub mod ladder;
mod lobby;
mod member;
mod members;
mod pages;
mod pictures;
pub mod puzzles;
mod records;
mod screen;
mod setups;
pub mod signing_in;
mod spreadsheet;
pub mod start;
mod tournament;
pub mod tournaments;

pub use command::RoomAction;
pub use events::events;
pub use export::state;
pub use handlers::{act, delete, everyone, list, member, open, open_table, projector, show};
pub use records::records;
pub use spreadsheet::results;
