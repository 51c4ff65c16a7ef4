//! The form that opens a table with any set-up.

use askama::Template;

use super::{Viewer, form::Form, seats::wish_label};
use crate::{
    i18n::Language,
    rules::{Fields, Message, Seat},
    table::{GameType, SeatChoice},
    view::About,
};

#[derive(Template)]
#[template(path = "parts/setup.html")]
pub struct SetupForm {
    language: Language,
    about: &'static About,
    form: Form,
    values: Fields,
    /// The game's own inputs.
    inputs: String,
    /// Shows how a position is written.
    example: String,
    reason: Option<String>,
}

/// Those of a request's fields that set a game up.
pub fn setup_fields(kind: &GameType, given: &Fields) -> Fields {
    let seats = Seat::all(kind.about.most_seats).map(Seat::field);
    let names = kind.about.fields.iter().copied().chain(seats).chain(["moves", "name", "beat"]);
    names.fold(Fields::default(), |fields, name| fields.with_some(name, given.get(name)))
}

impl SetupForm {
    pub fn new(viewer: &Viewer) -> askama::Result<SetupForm> {
        let (about, language) = (viewer.table.kind.about, viewer.language);
        let chosen = viewer.table.chosen_fields(viewer.visit.now);
        let values = if viewer.is_member() { viewer.with_seats(chosen) } else { chosen };
        let inputs = (about.setup_inputs)(&values, language)?;
        let example = (!viewer.table.is_paused()).then(|| viewer.table.history.after(0).position().to_string());
        let (form, example) = (viewer.opening_form(&Fields::default()), example.unwrap_or_default());
        Ok(SetupForm { language, about, form, values, inputs, example, reason: None })
    }

    /// Shows the values that were refused, so that nothing has to be typed again.
    pub fn refuse(&mut self, values: Fields, reason: &Message) -> askama::Result<()> {
        self.inputs = (self.about.setup_inputs)(&values, self.language)?;
        (self.values, self.reason) = (values, Some(self.language.say(reason)));
        Ok(())
    }

    fn seats(&self) -> impl Iterator<Item = (Seat, String)> {
        let label = |seat: Seat| self.language.say(&Message::new("seat-number").number("number", seat.number()));
        Seat::all(self.about.most_seats).filter(|_| self.about.most_seats > 1).map(move |seat| (seat, label(seat)))
    }

    /// Each wish's value and label, and whether it is the chosen one.
    fn wishes(&self, seat: &Seat) -> [(&'static str, &'static str, bool); 5] {
        let default = SeatChoice::usual(*seat, self.about.computer_by_default).as_str();
        let chosen = self.values.get(seat.field()).unwrap_or(default);
        SeatChoice::ALL.map(|wish| (wish.as_str(), self.language.text(wish_label(wish)), wish.as_str() == chosen))
    }

    fn value(&self, name: &str) -> &str {
        self.values.get(name).unwrap_or_default()
    }
}
