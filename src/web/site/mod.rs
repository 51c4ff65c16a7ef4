//! What belongs to no game: errors, the passphrase, languages, preferences, and the host's routes.

mod about;
mod address;
mod errors;
mod hosting;
mod settings;

pub use about::{about, read_about};
pub use address::{AddressNotes, address};
pub use errors::error_page;
pub use hosting::{health, metrics, robots};
pub use settings::{choose_language, enter, languages, set_preferences};
