//! The nine pictures of which a PIN is made.

use askama::Template;

use crate::{i18n::Language, room::Pin, web::reader::Reader};

/// Each one's message, in the order of their digits. Printed cards depend on that order.
const NAMES: [&str; Pin::PICTURES as usize] = [
    "picture-sun",
    "picture-cat",
    "picture-apple",
    "picture-fish",
    "picture-house",
    "picture-tree",
    "picture-boat",
    "picture-flower",
    "picture-car",
];

pub struct Picture {
    pub digit: u8,
    pub name: &'static str,
    pub address: String,
}

impl Picture {
    pub fn all(reader: &Reader) -> impl Iterator<Item = Picture> {
        (1..=Pin::PICTURES).map(|digit| Picture::of(reader, digit))
    }

    fn of(reader: &Reader, digit: u8) -> Picture {
        let id = NAMES[usize::from(digit) - 1];
        let file = format!("pictures/{}.svg", id.trim_start_matches("picture-"));
        Picture { digit, name: reader.language.text(id), address: reader.links.asset(&file) }
    }
}

#[derive(Template)]
#[template(path = "room/pin.html")]
pub struct PinPictures {
    language: Language,
    pictures: [Picture; Pin::LENGTH],
}

impl PinPictures {
    pub fn new(reader: &Reader, pin: Pin) -> PinPictures {
        PinPictures { language: reader.language, pictures: pin.digits().map(|digit| Picture::of(reader, digit)) }
    }
}
