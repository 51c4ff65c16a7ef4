use std::{cell::RefCell, collections::HashMap, fmt, sync::LazyLock};

use askama::filters::{Html, escape};
use fluent_templates::{Loader, StaticLoader, fluent_bundle::FluentValue};
use parking_lot::RwLock;
use quick_cache::{Equivalent, unsync::Cache};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::{CATALOGUES, Phrase, numbers};
use crate::rules::{Argument, Message};

/// One of the languages that the site speaks.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

struct Catalogue {
    id: LanguageIdentifier,
    tag: String,
    /// With its likely script and region: `zh-Hant` is `zh-Hant-TW`.
    full: LanguageIdentifier,
    /// Texts that never vary. Their ids are literals, so this cannot outgrow the catalogue.
    formatted: RwLock<foldhash::HashMap<&'static str, &'static str>>,
}

static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut all: Vec<Catalogue> = CATALOGUES.locales().map(Catalogue::new).collect();
    all.sort_by_key(|catalogue| (catalogue.id != *CATALOGUES.fallback(), catalogue.tag.clone()));
    all
});

thread_local! {
    /// Most clicks say the same few sentences, such as "Player 1: Your move."
    static SAID: RefCell<Cache<(&'static str, Message), String>> = RefCell::new(Cache::new(1024));
}

/// Finds a sentence without copying its message.
#[derive(Hash)]
struct Saying<'a>(&'static str, &'a Message);

impl Equivalent<(&'static str, Message)> for Saying<'_> {
    fn equivalent(&self, (tag, message): &(&'static str, Message)) -> bool {
        self.0 == *tag && self.1 == message
    }
}

impl Catalogue {
    fn new(id: &LanguageIdentifier) -> Catalogue {
        let mut full = id.clone();
        full.maximize();
        Catalogue { id: id.clone(), tag: id.to_string(), full, formatted: RwLock::default() }
    }
}

impl Language {
    pub fn english() -> Language {
        Language(&ALL[0])
    }

    /// English first, then by tag.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        ALL.iter().map(Language)
    }

    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    pub(super) fn full_id(self) -> &'static LanguageIdentifier {
        &self.0.full
    }

    /// The value for HTML's `dir`.
    pub fn direction(self) -> &'static str {
        if self.0.id.character_direction() == CharacterDirection::RTL { "rtl" } else { "ltr" }
    }

    /// A message that has no arguments.
    pub fn text(self, id: &'static str) -> &'static str {
        self.remembered(id, || self.format(&Message::new(id)))
    }

    /// A message whose only argument is `$cell`.
    pub fn phrase(self, id: &'static str) -> Phrase {
        Phrase::around_gap(self.remembered(id, || {
            let Ok(escaped) = escape(self.format(&Message::new(id).text("cell", Phrase::GAP)), Html);
            escaped.to_string()
        }))
    }

    pub fn say(self, message: &Message) -> String {
        if message.is_personal() {
            return self.format(message);
        }
        SAID.with_borrow(|said| said.get(&Saying(self.tag(), message)).cloned()).unwrap_or_else(|| {
            let text = self.format(message);
            SAID.with_borrow_mut(|said| said.insert((self.tag(), message.clone()), text.clone()));
            text
        })
    }

    pub fn number(self, number: u64) -> String {
        numbers::format(self.tag(), number)
    }

    /// A message whose only argument is `$count`.
    pub fn counting(self, id: &'static str, count: impl TryInto<u64>) -> String {
        self.say(&Message::new(id).number("count", count))
    }

    fn remembered(self, id: &'static str, format: impl FnOnce() -> String) -> &'static str {
        let known = self.0.formatted.read().get(id).copied();
        known.unwrap_or_else(|| self.0.formatted.write().entry(id).or_insert_with(|| format().leak()))
    }

    fn format(self, message: &Message) -> String {
        let values = message.arguments.iter().map(|(name, argument)| (*name, self.value(argument)));
        look_up(&CATALOGUES, &self.0.id, message.id, &values.collect())
    }

    fn value(self, argument: &Argument) -> FluentValue<'_> {
        match argument {
            Argument::Number(number) => self.number(*number).into(),
            Argument::Text(text) => text.into(),
            Argument::Written(text) => format!("\u{2068}{text}\u{2069}").into(),
            Argument::Message(message) => self.say(message).into(),
        }
    }
}

/// The message in `language`, or in English where it is missing, empty or broken.
fn look_up(
    catalogues: &StaticLoader,
    language: &LanguageIdentifier,
    id: &str,
    values: &HashMap<&str, FluentValue>,
) -> String {
    [language, catalogues.fallback()]
        .into_iter()
        .filter_map(|language| catalogues.lookup_single_language(language, id, Some(values)).ok())
        .find(|text| !text.trim().is_empty())
        .unwrap_or_else(|| {
            debug_assert!(false, "{id} does not format in English");
            id.to_owned()
        })
}

impl Default for Language {
    fn default() -> Language {
        Language::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fluent_templates::static_loader! {
        static UNFINISHED = { locales: "./tests/fixtures/locales", fallback_language: "en" };
    }

    #[test]
    fn a_missing_empty_or_broken_message_comes_in_english() {
        let polish = |id| look_up(&UNFINISHED, &"pl".parse().unwrap(), id, &HashMap::new());
        assert_eq!(polish("translated"), "Przetłumaczone");
        assert_eq!(polish("missing"), "Missing");
        assert_eq!(polish("empty"), "Empty");
        assert_eq!(polish("broken"), "Broken");
    }
}
