use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::Refusal;
use crate::rules::{Fields, Message, notation};

/// What a player, or a room, asked to be called.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Name(Arc<Written>);

#[derive(Debug)]
struct Written {
    text: String,
    /// Every drawing of a table compares its names, and working this out takes long.
    look: OnceLock<Look>,
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Name {}

impl From<String> for Name {
    fn from(stored: String) -> Name {
        Name(Arc::new(Written { text: stored, look: OnceLock::new() }))
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.as_str().to_owned()
    }
}

impl Name {
    /// Counted as a reader would: an accented letter or a family emoji is one.
    pub const MOST_CHARACTERS: usize = 24;
    /// Room for the longest emoji, but not for a tower of accents.
    const MOST_PARTS_OF_A_CHARACTER: usize = 10;

    /// `None` for a name that shows nothing.
    pub fn parse(text: &str) -> Result<Option<Name>, Message> {
        Name::parse_up_to(text, Self::MOST_CHARACTERS)
    }

    pub fn parse_up_to(text: &str, most_characters: usize) -> Result<Option<Name>, Message> {
        let words = text.split_whitespace().map(|word| word.replace(|c| !notation::is_harmless(c), ""));
        let name = words.filter(|word| !word.chars().all(shows_nothing)).collect::<Vec<_>>().join(" ");
        let is_tower = |character: &str| character.chars().count() > Self::MOST_PARTS_OF_A_CHARACTER;
        if name.graphemes(true).count() > most_characters || name.graphemes(true).any(is_tower) {
            return Err(Message::new("refused-long-name").number("count", most_characters));
        }
        Ok(Name::stored(&name))
    }

    /// The name in one field of a form. A refusal says which field that was.
    pub fn in_field(fields: &Fields, field: &'static str) -> Result<Option<Name>, Refusal> {
        Name::parse(fields.get(field).unwrap_or_default()).map_err(|reason| Refusal::of_field(field, reason))
    }

    /// Takes the text as it is, because what counts as one character changes with Unicode.
    pub fn stored(text: &str) -> Option<Name> {
        (!text.is_empty()).then(|| Name::from(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    pub fn or_blank(name: Option<&Name>) -> &str {
        name.map_or("", Name::as_str)
    }

    pub fn look(&self) -> &Look {
        self.0.look.get_or_init(|| Look::of(self.as_str()))
    }
}

/// What is left of a name once everything is dropped that the eye cannot tell apart.
#[derive(Debug)]
pub struct Look {
    /// The same for "Ala", "ALA" and "Аlа" with Cyrillic letters.
    in_any_case: String,
    /// The same for "Ella" and "EIIa". A capital I passes for a small l, but a small i does not.
    as_written: String,
}

impl Look {
    pub fn of(text: &str) -> Look {
        let shown = text.replace(|c: char| shows_nothing(c) || c == ' ', "");
        let mut letters = String::new();
        for c in shown.chars() {
            let shape = skeleton(&c.to_string());
            let is_capital_i = c.is_uppercase() && shape.starts_with('l');
            if is_capital_i { letters.extend(c.to_lowercase()) } else { letters.push_str(&shape) }
        }
        Look { in_any_case: skeleton(&notation::plain(&letters.to_lowercase())), as_written: skeleton(&shown) }
    }

    pub fn is_like(&self, other: &Look) -> bool {
        self.in_any_case == other.in_any_case || self.as_written == other.as_written
    }
}

/// Has one letter for all those that Unicode lists as looking alike.
fn skeleton(text: &str) -> String {
    unicode_security::skeleton(text).collect()
}

/// Unicode's ignorable characters, and the blank Braille cell. Beside other letters they stay,
/// because family emoji and Persian need some of them.
fn shows_nothing(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
