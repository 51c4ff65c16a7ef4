//! The choice of a game for several, its set-up and a clock, for the forms that open a table in a room.

use askama::Template;

use crate::{
    i18n::Language,
    rules::Fields,
    table::GameType,
    web::{
        reader::Reader,
        widgets::{CLOCKS, Choice, DAYS},
    },
};

#[derive(Template)]
#[template(path = "room/setups.html")]
pub struct Setups {
    language: Language,
    /// Each game's name, and its set-ups.
    games: Vec<(&'static str, Vec<Choice>)>,
    clock: String,
}

impl Setups {
    /// `posted` is a form that was refused, whose choices are kept.
    pub fn new(reader: &Reader, posted: Option<&Fields>) -> Setups {
        let language = reader.language;
        let chosen = |name| posted.and_then(|posted| posted.get(name)).unwrap_or_default();
        let of_game = |game_type: &GameType| {
            let about = game_type.about;
            let name = language.text(game_type.about.name);
            let choice = |label: String, query| {
                let fields = Fields::default().with("game", about.slug).with_all(Fields::parse(about.featured));
                let value = fields.with_all(Fields::parse(query)).encode();
                Choice { label, is_chosen: value == chosen("with"), value }
            };
            // The first preset of each row is the usual set-up.
            let presets =
                about.presets.iter().flat_map(|row| &row.presets[1..]).filter(|preset| !preset.query.is_empty());
            let presets =
                presets.map(|preset| choice(format!("{name} · {}", language.text(preset.name)), preset.query));
            (name, [choice(name.to_owned(), "")].into_iter().chain(presets).collect())
        };
        Setups {
            language,
            games: reader.site.games.0.iter().filter(|game_type| game_type.about.most_seats > 1).map(of_game).collect(),
            clock: chosen("clock").to_owned(),
        }
    }
}
