use askama::Template;

use super::FormTarget;
use crate::{i18n::Language, web::reader::Reader};

/// The reader's preferences, as buttons that stay pressed.
#[derive(Template)]
#[template(path = "widgets/switches.html")]
pub struct Switches {
    language: Language,
    form: FormTarget,
    switches: Vec<Switch>,
}

struct Switch {
    name: &'static str,
    label: &'static str,
    is_on: bool,
    /// What pressing it stores.
    value: u8,
}

impl Switches {
    /// `back` is the page to come back to.
    pub fn all(reader: &Reader, back: String) -> Switches {
        let chosen = reader.preferences;
        let switch =
            |name, label, is_stored: bool| Switch { name, label, is_on: is_stored, value: u8::from(!is_stored) };
        Switches {
            language: reader.language,
            form: FormTarget::to(reader.links.plain("/preferences")).with("back", back),
            switches: vec![
                switch("numbers", "prefer-numbers", chosen.numbers),
                // The switch is for two taps, and what is stored is the opposite.
                Switch { is_on: !chosen.one_tap, ..switch("one-tap", "prefer-confirming", chosen.one_tap) },
                switch("muted", "prefer-muted", chosen.muted),
            ],
        }
    }

    /// Leaves the switch with this name out where it would do nothing.
    pub fn only_if(mut self, name: &str, matters: bool) -> Switches {
        self.switches.retain(|switch| matters || switch.name != name);
        self
    }
}
