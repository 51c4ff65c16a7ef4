use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Dealer, Message, digits::with_ascii_digits, notation};

/// No form comes near it. A body as long as a record could otherwise fill the memory with empty fields.
const MOST_FIELDS: usize = 1 << 16;

/// Named values from a form, a query or a record. A blank field counts as not given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields(BTreeMap<String, String>);

/// Where a set-up comes from, which decides how far it is trusted.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// A visitor's form. The server deals whatever is left to chance.
    Form(&'a dyn Dealer),
    /// A record, which has to say everything itself and earns no rank.
    Record,
    /// What [`Rules::fields`](super::Rules::fields) gave when the table opened.
    Store,
}

/// What a copy of a set-up is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To play the same game again. With `secret`, it must not give away what is dealt next.
    Record { secret: bool },
    /// To fill a form with what a person chose, which leaves out what the server did.
    Form,
    /// To deal a fresh game of the same kind.
    NextGame,
    /// To deal a fresh game once this one has been played to its end.
    AfterResult,
}

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Fields {
    /// Of two fields with one name, the later wins.
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Fields {
        Fields(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl Fields {
    /// Reads a query string or a form body.
    pub fn parse(encoded: impl AsRef<[u8]>) -> Fields {
        form_urlencoded::parse(encoded.as_ref()).take(MOST_FIELDS).collect()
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
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// Adds all of `others`, which win over those that are here.
    pub fn with_all(mut self, others: Fields) -> Fields {
        self.0.extend(others.0);
        self
    }

    /// Those of the fields that have one of these names.
    pub fn only<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Fields {
        names.into_iter().filter_map(|name| Some((name, self.get(name)?))).collect()
    }

    /// The field with its spaces and blank lines.
    pub fn untrimmed(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// Whether the field is there, even if it is blank.
    pub fn mentions(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// A field that has to parse if it is given.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<Option<T>, Message> {
        let refusal = |text| Message::new("refused-field").text("field", name).quoting(text);
        let parse = |text: &str| text.parse().or_else(|_| with_ascii_digits(text).parse());
        self.get(name).map(|text| parse(text).map_err(|_| refusal(text))).transpose()
    }

    /// One of a few words, in any case. `refusal` is a message that takes `$text`.
    pub fn word<T: FromStr>(&self, name: &str, refusal: &'static str) -> Result<Option<T>, Message> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match notation::plain(text).parse() {
            Ok(meaning) => Ok(Some(meaning)),
            Err(_) => Err(Message::new(refusal).quoting(text)),
        }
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
}
