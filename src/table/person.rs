use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Someone at a table. It is a hash that differs at unrelated tables, so it opens and links nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Person(pub u128);

impl Person {
    /// Someone who follows from no cookie.
    pub fn random() -> Person {
        Person(rand::random())
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Person {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Person, Self::Err> {
        u128::from_str_radix(text, 16).map(Person)
    }
}

impl TryFrom<String> for Person {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Person, Self::Error> {
        text.parse()
    }
}

impl From<Person> for String {
    fn from(person: Person) -> String {
        person.to_string()
    }
}
