//! A table: its page, the fragment that htmx swaps in, its stream, and its JSON.

mod answers;
mod command;
mod controls;
mod ending;
mod events;
mod export;
mod handlers;
mod invitation;
mod more;
mod opening;
mod page;
mod panel;
mod result_card;
mod score;
mod screen;
mod seats;
mod sharing;
mod snippet;
mod stage;
mod status;
mod waiting;

pub use answers::Answers;
pub use command::Action;
pub use events::events;
pub use export::{State, picture, record, small_board, state};
pub use handlers::{act, delete, play, show};
pub use opening::{OPENS, Previews, open, open_by_click, preview};
pub use page::TablePage;
pub use screen::TableScreen;
