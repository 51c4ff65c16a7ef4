//! One language's messages. They are unpacked and parsed when someone first reads that language, so that
//! a site pays memory only for the languages of its visitors.

use std::{io, sync::OnceLock};

use flate2::read::GzDecoder;
use fluent_templates::{
    FluentBundle,
    fluent_bundle::{FluentArgs, FluentResource},
};
use parking_lot::RwLock;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::numbers;

pub struct Catalogue {
    pub tag: &'static str,
    /// The language's own name for itself. Listing the languages must not parse them all.
    pub name: &'static str,
    /// With its likely script and region: `zh-Hant` is `zh-Hant-TW`.
    pub full_id: LanguageIdentifier,
    pub is_right_to_left: bool,
    pub zero: char,
    /// The text of all its files.
    gzipped: &'static [u8],
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// Texts that never vary. Their ids are literals, so this cannot outgrow the catalogue.
    pub formatted: RwLock<foldhash::HashMap<&'static str, &'static str>>,
}

impl Catalogue {
    pub fn new(tag: &'static str, name: &'static str, gzipped: &'static [u8]) -> Catalogue {
        let mut full_id: LanguageIdentifier = tag.parse().unwrap_or_default();
        let is_right_to_left = full_id.character_direction() == CharacterDirection::RTL;
        full_id.maximize();
        let zero = numbers::zero(tag);
        let bundle = OnceLock::new();
        Catalogue { tag, name, full_id, is_right_to_left, zero, gzipped, bundle, formatted: RwLock::default() }
    }

    /// `None` if the message is missing, empty or broken.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        (errors.is_empty() && !text.trim().is_empty()).then(|| text.into())
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.full_id.clone()]);
        let tag = self.tag;
        let text = io::read_to_string(GzDecoder::new(self.gzipped)).unwrap_or_default();
        // A line that cannot be parsed costs only its own message.
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest));
        // Isolation marks keep `b3-a2` whole in right-to-left text. Elsewhere only what players
        // wrote needs them, and `Language::say` adds those.
        bundle.set_use_isolating(self.is_right_to_left);
        let _ = bundle.add_function("PLURAL", move |arguments, _| numbers::plural(tag, arguments.first()));
        bundle
    }
}
