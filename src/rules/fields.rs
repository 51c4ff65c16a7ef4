use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Day, Message, Position, notation};

/// Named values from a form, a query or a record. A blank field counts as not given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields(BTreeMap<String, String>);

/// Where a set-up comes from, which decides how far it is trusted.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// A visitor's form. The server offers seeds that nobody can work out.
    Form { table_seed: u64, day: Day, day_seed: u64 },
    /// A record, which has to say everything itself and earns no rank.
    Record,
    /// What [`Rules::fields`](super::Rules::fields) gave when the table opened.
    Store,
}

impl Fields {
    /// Reads a query string or a form body. Of two fields with one name, the later wins.
    pub fn parse(encoded: impl AsRef<[u8]>) -> Fields {
        let pairs = form_urlencoded::parse(encoded.as_ref());
        Fields(pairs.map(|(name, value)| (name.into_owned(), value.into_owned())).collect())
    }

    pub fn encode(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(self.iter()).finish()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        self.0.insert(name.to_owned(), value.to_string());
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Fields {
        self.set(name, value);
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl Display>) -> Fields {
        value.into_iter().fold(self, |fields, value| fields.with(name, value))
    }

    pub fn without(mut self, name: &str) -> Fields {
        self.0.remove(name);
        self
    }

    /// A whole number in `range`. `refusal` is a message that takes `$least` and `$most`.
    pub fn number(&self, name: &str, range: RangeInclusive<u8>, refusal: &'static str) -> Result<Option<u8>, Message> {
        let parse = |text| {
            let number = notation::plain(text).parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| Message::new(refusal).number("least", *range.start()).number("most", *range.end()))
        };
        self.get(name).map(parse).transpose()
    }

    pub fn position(&self) -> Result<Option<Position>, Message> {
        self.get("position").map(str::parse).transpose()
    }
}
