use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::notation;

/// Leaves out 0, 1, i, l and o, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";

/// A table's public name. Whoever has it may watch.
pub type TableId = Code<10>;
/// A room's public name. It is shorter, because a class copies it from a screen.
pub type RoomId = Code<8>;

/// Random letters and digits that are easy to read out and to type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

impl<const LENGTH: usize> Code<LENGTH> {
    pub fn random() -> Self {
        Self::from_bits(rand::random())
    }

    pub fn from_bits(mut bits: u64) -> Self {
        Code(std::array::from_fn(|_| {
            let digit = bits % ALPHABET.len() as u64;
            bits /= ALPHABET.len() as u64;
            ALPHABET[digit as usize]
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// In two groups of capitals, to read out.
    pub fn spelled(&self) -> String {
        let (first, second) = self.as_str().split_at(LENGTH / 2);
        format!("{first} {second}").to_uppercase()
    }

    /// The code that `text` starts with. In Chinese or Japanese, no space parts a link from the next word.
    pub fn at_start_of(text: &str) -> Option<Self> {
        text.parse().ok().or_else(|| text.split(|c: char| !c.is_ascii_alphanumeric()).next()?.parse().ok())
    }

    /// From a typed code, or from a pasted link to a table or a room.
    pub fn typed_or_pasted(text: &str) -> Option<Self> {
        let in_link = ["/t/", "/r/"].iter().find_map(|start| text.rsplit_once(start));
        Self::at_start_of(in_link.map_or(text, |(_, rest)| rest))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not an id")]
pub struct NotAnId;

impl<const LENGTH: usize> FromStr for Code<LENGTH> {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        let exact = |text: &str| {
            let id: [u8; LENGTH] = text.as_bytes().try_into().ok()?;
            id.iter().all(|byte| ALPHABET.contains(byte)).then_some(Code(id))
        };
        exact(text).or_else(|| exact(&notation::plain(text).replace([' ', '-'], ""))).ok_or(NotAnId)
    }
}

impl<const LENGTH: usize> TryFrom<String> for Code<LENGTH> {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<Self, NotAnId> {
        text.parse()
    }
}

impl<const LENGTH: usize> From<Code<LENGTH>> for String {
    fn from(id: Code<LENGTH>) -> String {
        id.as_str().to_owned()
    }
}

impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<const LENGTH: usize> fmt::Debug for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
