//! The choice of a game for several, its set-up and a clock, for the forms that open a table in a room.

use askama::Template;

use crate::{
    i18n::Language,
    rules::Fields,
    table::GameType,
    view::Preset,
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
            let named = |preset: &Preset| choice(format!("{name} · {}", language.text(preset.name)), preset.query);
            // Where the rule differs from language to language, none goes without saying.
            let has_usual = (about.usual_in)(language).is_empty();
            let mut choices = Vec::from_iter(has_usual.then(|| choice(name.to_owned(), "")));
            for row in about.presets {
                let others = about.presets_for(row, language).into_iter().skip(usize::from(has_usual));
                choices.extend(others.filter(|(_, preset)| !preset.query.is_empty()).map(|(_, preset)| named(preset)));
            }
            (name, choices)
        };
        Setups {
            language,
            games: reader.site.games.0.iter().filter(|game_type| game_type.about.most_seats > 1).map(of_game).collect(),
            clock: chosen("clock").to_owned(),
        }
    }
}
