//! The form that opens a table with any set-up.

use askama::Template;

use super::{Action, TableScreen};
use crate::{
    i18n::Language,
    rules::{Fields, Message, Purpose, Seat},
    table::SeatChoice,
    view::About,
    web::widgets::{FormTarget, choice_label},
};

#[derive(Template)]
#[template(path = "table/setup.html")]
pub struct SetupForm {
    language: Language,
    about: &'static About,
    form: FormTarget,
    /// Between friends it is a proposal, and everyone keeps their seat and name.
    is_proposal: bool,
    values: Fields,
    /// The game's own inputs.
    inputs: String,
    /// Shows how a position is written.
    example: String,
    reason: Option<String>,
}

impl SetupForm {
    /// It shows the values that were refused, so that nothing has to be typed again.
    pub fn new(screen: &TableScreen) -> askama::Result<SetupForm> {
        let table = screen.table;
        let about = screen.about();
        let language = screen.language;
        let is_proposal = screen.is_among_friends();
        let chosen = table.fields_for(Purpose::Form).with_some("name", screen.reader.remembered_name());
        let chosen = if screen.belongs() { table.with_seats(chosen, screen.person) } else { chosen };
        let values = screen.refused_setup.cloned().unwrap_or(chosen);
        let example = (!table.is_paused()).then(|| table.history.after(0).position());
        Ok(SetupForm {
            language,
            about,
            form: if is_proposal { screen.form(Action::Propose) } else { screen.opening_form(&Fields::default()) },
            is_proposal,
            inputs: (about.setup_inputs)(&values, language)?,
            values,
            example: example.unwrap_or_default(),
            reason: screen.refused_setup.and(screen.refusal()).map(|refusal| language.say(&refusal.message)),
        })
    }

    fn seats(&self) -> impl Iterator<Item = (Seat, String)> {
        let label = |seat: Seat| self.language.say(&Message::new("seat-number").number("number", seat.number()));
        Seat::all(self.about.most_seats).filter(|_| self.about.most_seats > 1).map(move |seat| (seat, label(seat)))
    }

    /// Each choice's value and label, and whether it is the chosen one.
    fn choices(&self, seat: &Seat) -> [(&'static str, &'static str, bool); 6] {
        let usual = SeatChoice::usual(*seat, self.about.computer_by_default).as_str();
        let chosen = self.values.get(seat.field()).unwrap_or(usual);
        SeatChoice::ALL
            .map(|choice| (choice.as_str(), self.language.text(choice_label(choice)), choice.as_str() == chosen))
    }

    fn value(&self, name: &str) -> &str {
        self.values.get(name).unwrap_or_default()
    }
}
