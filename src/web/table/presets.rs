//! The set-ups that are one tap away: the game's own, and a clock.

use askama::Template;

use super::{Action, TableScreen};
use crate::{
    i18n::Language,
    rules::{Fields, Purpose},
    view::Preset,
    web::widgets::{CLOCKS, Choice, Choices, FormTarget},
};

#[derive(Template)]
#[template(path = "table/presets.html")]
pub struct Presets {
    language: Language,
    rows: Vec<Choices>,
    /// The form for a clock of one's own, and what its field holds.
    custom_clock: Option<(FormTarget, String)>,
}

impl Presets {
    pub fn new(screen: &TableScreen) -> Presets {
        let table = screen.table;
        let language = screen.language;
        let current = table.fields_for(Purpose::Form);
        let clock = table.setup.clock.map(|clock| clock.to_string());
        // A given position would not fit another size of board.
        let kept = table.fields_for(Purpose::NextGame).without("position");
        let row = |label, presets: Vec<(String, Fields)>| {
            let choice = |(label, preset): (String, Fields)| {
                let is_chosen = preset.iter().all(|(name, value)| current.get(name).unwrap_or_default() == value);
                let fields = kept.clone().with_all(preset);
                let link = || screen.reader.links.game(screen.about().slug, &with_seats(screen, fields.clone()));
                Choice { label, value: if screen.proposes_changes() { fields.encode() } else { link() }, is_chosen }
            };
            let form = screen.proposes_changes().then(|| screen.form(Action::Propose));
            Choices { label: language.text(label).to_owned(), form, choices: presets.into_iter().map(choice).collect() }
        };
        let own = |preset: &Preset| (language.text(preset.name).to_owned(), Fields::parse(preset.query));
        let mut rows: Vec<Choices> = screen
            .about()
            .presets
            .iter()
            .map(|presets| row("panel-presets", presets.iter().map(own).collect()))
            .collect();
        if table.seat_count() == 1 {
            return Presets { language, rows, custom_clock: None };
        }
        let timed = |clock: &str| Fields::default().with("clock", clock);
        let clocks = CLOCKS.map(|clock| (format!("\u{2066}{clock}\u{2069}"), timed(clock)));
        rows.push(row(
            "clock-title",
            [(language.text("clock-none").to_owned(), timed(""))].into_iter().chain(clocks).collect(),
        ));
        let kept = kept.without("clock");
        let form = match screen.proposes_changes() {
            true => screen.form(Action::Propose).with_fields(&kept),
            false => screen.opening_form(&with_seats(screen, kept)).with_some("name", screen.reader.remembered_name()),
        };
        Presets { language, rows, custom_clock: Some((form, clock.unwrap_or_default())) }
    }
}

fn with_seats(screen: &TableScreen, fields: Fields) -> Fields {
    let fields: Fields = fields.iter().filter(|(_, value)| !value.is_empty()).collect();
    if screen.belongs() { screen.table.with_seats(fields, screen.person) } else { fields }
}
