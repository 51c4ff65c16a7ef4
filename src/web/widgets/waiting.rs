use askama::Template;

use super::Players;
use crate::{
    i18n::Language,
    rules::{Message, Time},
    table::{Card, Person, TableId},
    view::About,
    web::reader::Reader,
};

/// A table that waits for the reader, with a small picture of its board.
#[derive(Template)]
#[template(path = "widgets/waiting.html")]
pub struct WaitingGame {
    language: Language,
    link: String,
    picture: String,
    game: &'static str,
    /// The opponents, or in a game for one whatever else sets it apart.
    pub note: Option<String>,
    /// What is wanted of the reader, or how the game went.
    tag: String,
}

impl WaitingGame {
    pub fn new(reader: &Reader, id: TableId, about: &About, changed_at: Time, tag: &Message) -> WaitingGame {
        WaitingGame {
            language: reader.language,
            link: reader.links.other_table(id),
            // The time only keeps a browser from showing an older picture.
            picture: reader.links.plain(&format!("/t/{id}/picture?at={}", changed_at.0)),
            game: reader.language.text(about.name),
            note: None,
            tag: reader.language.say(tag),
        }
    }

    pub fn of_damaged(reader: &Reader, id: TableId) -> WaitingGame {
        WaitingGame {
            language: reader.language,
            link: reader.links.other_table(id),
            picture: reader.links.asset("icon.svg"),
            game: reader.language.text("home-damaged"),
            note: Some(id.spelled()),
            tag: reader.language.text("home-find-go").to_owned(),
        }
    }

    pub fn against(self, card: &Card, person: Person) -> WaitingGame {
        let opponents = Players { lineup: card, language: self.language }.opponents_of(person);
        WaitingGame { note: opponents.map(|opponents| self.language.say(&opponents)), ..self }
    }
}
