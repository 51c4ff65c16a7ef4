//! From a table's forms to commands.

use strum::VariantNames;

use crate::{
    rules::{Fields, Message, Seat},
    service::{Given, Greeting, Names, NextGameWish, SeatWish, TableCommand},
    table::{Name, SeatChoices},
    web::{
        error::WebError,
        extract::{extractor, segment},
        reader::Reader,
    },
};

/// Each is posted to `/t/{id}/` and its name, or named by the field `then` on a board that has no table yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    /// Does nothing but open the table.
    Start,
    Undo,
    Draw,
    Propose,
    Agree,
    Decline,
    Resign,
    Again,
    Hint,
    Join,
    Seat,
    Remove,
    Name,
    Pause,
    Resume,
    Say,
}

extractor!(Action, |request| segment(request, "action").parse().map_err(|_| WebError::NoSuchPage));

impl Action {
    pub const NAMES: &[&str] = Action::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether its form says which `seq` the page shows.
    pub fn sends_seq(self) -> bool {
        use Action::*;
        matches!(self, Undo | Draw | Agree | Decline | Resign | Hint)
    }

    pub fn command(self, form: &Fields, reader: &Reader) -> TableCommand {
        let has = |name| form.get(name).is_some();
        match self {
            Action::Start => TableCommand::Start,
            Action::Undo if has("agree") => TableCommand::AgreeToUndo,
            Action::Undo if has("ask") => TableCommand::AskToUndo,
            Action::Undo => TableCommand::Undo,
            Action::Draw => TableCommand::Draw,
            Action::Propose => {
                let game_type = reader.site.games.in_field(form).map_err(Into::into);
                TableCommand::Propose(NextGameWish { game_type, fields: form.clone() })
            }
            Action::Agree => TableCommand::Agree,
            Action::Decline => TableCommand::Decline,
            Action::Resign => TableCommand::Resign,
            Action::Again if has("early") => TableCommand::PlayAgainEarly,
            Action::Again => TableCommand::PlayAgain,
            Action::Hint => TableCommand::Hint,
            Action::Join if has("as-shown") => TableCommand::JoinAsShown(Name::in_field(form, "name")),
            Action::Join => TableCommand::Join(Name::in_field(form, "name")),
            Action::Seat if has("again") => TableCommand::ChangeSeatsAndPlayAgain(seat_wish(form)),
            Action::Seat => TableCommand::ChangeSeats(seat_wish(form)),
            Action::Remove => TableCommand::Remove(seat(form).map(|seat| seat.unwrap_or(Seat::SECOND))),
            Action::Name => TableCommand::Rename(names(form)),
            Action::Pause => TableCommand::Pause,
            Action::Resume => TableCommand::Resume,
            Action::Say => TableCommand::Say(greeting(form)),
        }
    }
}

/// A click or a whole move. It is posted to the table's own address.
pub fn playing(form: &Fields, reader: &Reader) -> TableCommand {
    let taps = reader.taps(form);
    let after = form.mentions("selected").then(|| form.parsed("selected").ok().flatten().unwrap_or_default());
    match (form.get("cell"), form.get("move")) {
        (Some(cell), _) => TableCommand::Click { cell: cell.to_owned(), taps, after },
        (None, Some(written)) => TableCommand::Move(Ok(written.to_owned())),
        (None, None) => TableCommand::Move(Err(Message::new("refused-no-input").into())),
    }
}

/// What a form that opens a table asks to be done there.
pub fn on_opening(form: &Fields, reader: &Reader) -> Result<TableCommand, Message> {
    if let Some(action) = form.parsed::<Action>("then")? {
        return Ok(action.command(form, reader));
    }
    let has_move = form.get("cell").is_some() || form.get("move").is_some();
    Ok(if has_move { playing(form, reader) } else { TableCommand::Start })
}

fn seat(form: &Fields) -> Given<Option<Seat>> {
    Ok(form.parsed("seat")?)
}

fn seat_wish(form: &Fields) -> SeatWish {
    SeatWish { choices: SeatChoices::read(form), name: Name::in_field(form, "name") }
}

/// The fields `name1` to `name6`, and `name` for the field `seat`.
fn names(form: &Fields) -> Names {
    let named = Seat::all(Seat::MOST).filter(|seat| form.mentions(seat.name_field()));
    Names {
        by_seat: named.map(|seat| (seat, Name::in_field(form, seat.name_field()))).collect(),
        single: seat(form).and_then(|seat| Ok((seat, Name::in_field(form, "name")?))),
    }
}

fn greeting(form: &Fields) -> Given<Greeting> {
    let word = form.get("phrase").unwrap_or_default();
    match Greeting::ALL.into_iter().find(|greeting| greeting.word == word) {
        Some(greeting) => Ok(greeting),
        None => Err(Message::new("refused-field").text("field", "phrase").quoting(word).into()),
    }
}
