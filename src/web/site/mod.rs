//! What belongs to no game: errors, the passphrase, languages, preferences, and the host's routes.

mod errors;
mod hosting;
mod settings;

pub use errors::error_page;
pub use hosting::{health, metrics, robots};
pub use settings::{choose_language, enter, languages, set_preferences};
