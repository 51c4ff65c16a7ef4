//! A table: its page, the fragment that htmx swaps in, its stream, and its JSON.

mod banner;
mod command;
mod controls;
mod ending;
mod events;
mod export;
mod handlers;
mod invitation;
mod opening;
mod opponents;
mod page;
mod panel;
mod presets;
mod score;
mod screen;
mod seats;
mod setup_form;
mod sharing;
mod stage;
mod status;
mod waiting;

pub use command::Action;
pub use events::events;
pub use export::{picture, record, state};
pub use handlers::{act, delete, play, show};
pub use opening::{Previews, open, preview};
pub use page::TablePage;
pub use screen::TableScreen;
