use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::notation;

/// Leaves out 0, 1, i, l and o, which are mistaken for each other.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
const LENGTH: usize = 10;

/// A table's public name. Whoever has it may watch.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TableId([u8; LENGTH]);

impl TableId {
    pub fn random() -> TableId {
        TableId::from_bits(rand::random())
    }

    pub fn from_bits(mut bits: u64) -> TableId {
        TableId(std::array::from_fn(|_| {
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
}

#[derive(Debug, thiserror::Error)]
#[error("not a table id")]
pub struct NotAnId;

impl FromStr for TableId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<TableId, NotAnId> {
        let exact = |text: &str| {
            let id: [u8; LENGTH] = text.as_bytes().try_into().ok()?;
            id.iter().all(|byte| ALPHABET.contains(byte)).then_some(TableId(id))
        };
        exact(text).or_else(|| exact(&notation::plain(text).replace([' ', '-'], ""))).ok_or(NotAnId)
    }
}

impl TryFrom<String> for TableId {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<TableId, NotAnId> {
        text.parse()
    }
}

impl From<TableId> for String {
    fn from(id: TableId) -> String {
        id.as_str().to_owned()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for TableId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
