//! Choosing a language, and looking up its messages.
//!
//! The languages are the folders under `locales/`; no Rust names any but English.

mod choose;
mod language;
mod numbers;
mod phrase;

pub use language::Language;
pub use phrase::Phrase;

use unic_langid::CharacterDirection;

fluent_templates::static_loader! {
    pub static CATALOGUES = {
        locales: "./locales",
        fallback_language: "en",
        // Isolation marks keep `b3-a2` whole in right-to-left text. Elsewhere only what players
        // wrote needs them, and `Language::say` adds those.
        customise: |bundle| {
            let rightward = bundle.locales[0].character_direction() != CharacterDirection::RTL;
            bundle.set_use_isolating(!rightward);
            let tag = bundle.locales[0].to_string();
            let _ = bundle.add_function("PLURAL", move |arguments, _| numbers::plural(&tag, arguments.first()));
        },
    };
}
