use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{Message, notation};

/// What a player asked to be called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    /// Counted as a reader would: an accented letter or a family emoji is one.
    pub const MOST_CHARACTERS: usize = 24;
    /// Room for the longest emoji, but not for a tower of accents.
    const MOST_PARTS_OF_A_CHARACTER: usize = 10;

    /// `None` for a blank name.
    pub fn parse(text: &str) -> Result<Option<Name>, Message> {
        let words = text.split_whitespace().map(|word| word.replace(|c| !notation::is_harmless(c), ""));
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let is_tower = |character: &str| character.chars().count() > Self::MOST_PARTS_OF_A_CHARACTER;
        if name.graphemes(true).count() > Self::MOST_CHARACTERS || name.graphemes(true).any(is_tower) {
            return Err(Message::new("refused-long-name").number("count", Self::MOST_CHARACTERS));
        }
        Ok(Name::stored(&name))
    }

    /// Takes the text as it is, because what counts as one character changes with Unicode.
    pub(super) fn stored(text: &str) -> Option<Name> {
        (!text.is_empty()).then(|| Name(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
