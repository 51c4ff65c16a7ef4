use std::{cell::RefCell, fmt, sync::LazyLock};

use askama::filters::{Html, escape};
use fluent_templates::fluent_bundle::{FluentArgs, FluentValue};
use quick_cache::{Equivalent, unsync::Cache};
use unic_langid::LanguageIdentifier;

use super::{Phrase, catalogue::Catalogue, lists, numbers};
use crate::rules::{Argument, Message};

/// One of the languages that the site speaks.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let sources: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
    let mut all: Vec<Catalogue> =
        sources.iter().map(|(tag, name, gzipped)| Catalogue::new(tag, name, gzipped)).collect();
    all.sort_by_key(|catalogue| (catalogue.tag != "en", catalogue.tag));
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

impl Language {
    pub fn english() -> Language {
        Language(&ALL[0])
    }

    /// A language that is none of the site's. It stays in memory for good.
    pub fn of_catalogue(tag: &'static str, gzipped: &'static [u8]) -> Language {
        Language(Box::leak(Box::new(Catalogue::new(tag, tag, gzipped))))
    }

    /// English first, then by tag.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        ALL.iter().map(Language)
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name with a label before it, as the link to the picker reads.
    pub fn labelled_name(self) -> String {
        self.say(&Message::new("language-current").text("name", self.name()))
    }

    pub(super) fn full_id(self) -> &'static LanguageIdentifier {
        &self.0.full_id
    }

    /// The value for HTML's `dir`.
    pub fn direction(self) -> &'static str {
        if self.0.is_right_to_left { "rtl" } else { "ltr" }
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
        // What players wrote must not linger in a cache. The sentence around one name may.
        if let Some((around, written)) = message.around_written(Phrase::GAP) {
            return self.remembered_sentence(&around).replace(Phrase::GAP, written);
        }
        if message.is_personal() { self.format(message) } else { self.remembered_sentence(message) }
    }

    fn remembered_sentence(self, message: &Message) -> String {
        SAID.with_borrow(|said| said.get(&Saying(self.tag(), message)).cloned()).unwrap_or_else(|| {
            let text = self.format(message);
            SAID.with_borrow_mut(|said| said.insert((self.tag(), message.clone()), text.clone()));
            text
        })
    }

    pub fn number(self, number: u64) -> String {
        numbers::format(self.tag(), self.0.zero, number)
    }

    /// A date, a time, a rating or the like, with the language's digits and nothing else changed. Notation, such as
    /// `b3` or `5+3`, keeps the Latin ones.
    pub fn digits(self, value: impl fmt::Display) -> String {
        numbers::with_digits_from(self.0.zero, value.to_string())
    }

    /// For the scripts. `None` if it is the Latin one.
    pub fn own_zero(self) -> Option<char> {
        Some(self.0.zero).filter(|&zero| zero != '0')
    }

    /// "Ann, Bea and Cy". Each name may run in its own direction.
    pub fn names(self, names: &[impl AsRef<str>]) -> String {
        lists::of_names(self.tag(), names)
    }

    /// What stands between two sentences. In Chinese and Japanese that is nothing.
    pub fn gap(self) -> &'static str {
        self.remembered("two-sentences", || {
            let both = self.format(&Message::new("two-sentences").text("first", "").text("second", "."));
            both.matches(' ').collect()
        })
    }

    pub fn has_decimal_comma(self) -> bool {
        numbers::has_decimal_comma(self.tag())
    }

    /// A message whose only argument is `$count`.
    pub fn counting(self, id: &'static str, count: impl TryInto<u64>) -> String {
        self.say(&Message::new(id).number("count", count))
    }

    fn remembered(self, id: &'static str, format: impl FnOnce() -> String) -> &'static str {
        let known = self.0.formatted.read().get(id).copied();
        known.unwrap_or_else(|| self.0.formatted.write().entry(id).or_insert_with(|| format().leak()))
    }

    /// `None` if this language's own message is missing, empty or broken.
    pub fn translation(self, message: &Message) -> Option<String> {
        let arguments: FluentArgs =
            message.arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        self.0.format(message.id, &arguments)
    }

    fn format(self, message: &Message) -> String {
        self.translation(message).or_else(|| Language::english().translation(message)).unwrap_or_else(|| {
            debug_assert!(false, "{} does not format in English", message.id);
            message.id.to_owned()
        })
    }

    fn value(self, argument: &Argument) -> FluentValue<'_> {
        match argument {
            Argument::Number(number) => self.number(*number).into(),
            Argument::Digits(text) => self.digits(text).into(),
            Argument::Text(text) => text.into(),
            Argument::Written(text) => format!("\u{2068}{text}\u{2069}").into(),
            Argument::Message(message) => self.say(message).into(),
        }
    }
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
