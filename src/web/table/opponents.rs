//! Who to play: three plain choices, and the seat-by-seat grid for those who want it.

use askama::Template;

use super::{Action, TableScreen};
use crate::{
    i18n::Language,
    rules::{Fields, Level, Message, Seat},
    table::{Occupant, SeatChoice},
    web::widgets::{Button, Choice, Choices, choice_label},
};

#[derive(Template)]
#[template(path = "table/opponents.html")]
pub struct Opponents {
    language: Language,
    /// The computer, a friend or this device, and the computer's levels. Empty if friends have every other seat.
    rows: Vec<Choices>,
    /// For each seat that the host can choose for: the art of its piece, and the choices.
    seats: Vec<(Option<&'static str>, Choices)>,
    /// For each friend: what the button says, and the button that sends them away.
    removals: Vec<(String, Button)>,
}

impl Opponents {
    /// Only the host chooses, and not for a seat that someone else has.
    pub fn new(screen: &TableScreen) -> Option<Opponents> {
        let table = screen.table;
        if !screen.is_host() || table.seat_count() == 1 {
            return None;
        }
        let is_friends =
            |seat: Seat| table.coming_occupant(seat).owner().is_some_and(|owner| Some(owner) != screen.person);
        let own = table.seats().find(|&seat| chosen(screen, seat) == SeatChoice::Me);
        let others: Vec<Seat> = table.seats().filter(|&seat| Some(seat) != own && !is_friends(seat)).collect();
        // With a friend at the table, the host plays their own moves.
        let can_choose = |seat: &Seat| !is_friends(*seat) && (Some(*seat) != own || !screen.is_among_friends());
        let removal = |seat| {
            let button = Button::new("", "remove-confirm", screen.form(Action::Remove).with("seat", seat));
            (screen.language.say(&screen.players().about(seat, "remove-title")), button)
        };
        Some(Opponents {
            language: screen.language,
            rows: if others.is_empty() { Vec::new() } else { plain_choices(screen, &others) },
            seats: table
                .seats()
                .filter(can_choose)
                .map(|seat| (screen.piece(seat), seat_choices(screen, seat)))
                .collect(),
            removals: table.seats().filter(|&seat| is_friends(seat)).map(removal).collect(),
        })
    }
}

fn chosen(screen: &TableScreen, seat: Seat) -> SeatChoice {
    match screen.table.coming_occupant(seat) {
        Occupant::StandIn(_) => SeatChoice::Computer(Occupant::STAND_IN_LEVEL),
        occupant => SeatChoice::for_occupant(occupant, screen.person),
    }
}

fn row(screen: &TableScreen, label: String, choices: Vec<Choice>) -> Choices {
    let form = screen.form(Action::Seat).with_some("name", screen.reader.remembered_name());
    Choices { label, form: Some(form), choices }
}

fn seating(seats: impl IntoIterator<Item = Seat>, choice: SeatChoice) -> Fields {
    seats.into_iter().map(|seat| (seat.field(), choice.as_str())).collect()
}

fn plain_choices(screen: &TableScreen, others: &[Seat]) -> Vec<Choices> {
    let language = screen.language;
    let level = screen.table.coming_level();
    let all = |choice| seating(others.iter().copied(), choice).encode();
    let has_friend = others.iter().any(|&seat| chosen(screen, seat) == SeatChoice::Friend);
    let choice = |label, value, is_chosen| Choice { label: language.text(label).to_owned(), value, is_chosen };
    let kinds = vec![
        choice("who-computer", all(SeatChoice::Computer(level.unwrap_or(Level::Easy))), level.is_some() && !has_friend),
        // One friend is invited at a time, and the other seats stay as they are.
        choice("who-friend", seating([others[0]], SeatChoice::Friend).encode(), has_friend),
        choice("who-here", all(SeatChoice::Me), level.is_none() && !has_friend),
    ];
    let computers: Vec<Seat> =
        others.iter().copied().filter(|&seat| matches!(chosen(screen, seat), SeatChoice::Computer(_))).collect();
    let seats = if computers.is_empty() { others } else { &computers };
    let of_level = |wanted| {
        let fields = seating(seats.iter().copied(), SeatChoice::Computer(wanted));
        choice(choice_label(SeatChoice::Computer(wanted)), fields.encode(), level == Some(wanted))
    };
    let mut rows = vec![row(screen, language.text("panel-who").into(), kinds)];
    if level.is_some() {
        rows.push(row(screen, language.text("who-level").into(), Level::ALL.iter().copied().map(of_level).collect()));
    }
    rows
}

fn seat_choices(screen: &TableScreen, seat: Seat) -> Choices {
    let table = screen.table;
    let now = chosen(screen, seat);
    // Whoever gives their side of a game for two to the computer means to play the other.
    let changes_sides = table.seat_count() == 2
        && now == SeatChoice::Me
        && matches!(chosen(screen, seat.opponent()), SeatChoice::Computer(_));
    let choice = |choice: SeatChoice| Choice {
        label: screen.language.text(choice_label(choice)).to_owned(),
        value: seating([seat], choice).with_some(seat.opponent().field(), changes_sides.then_some("me")).encode(),
        is_chosen: choice == now,
    };
    let label = screen.language.say(&Message::new("seat-number").number("number", seat.number()));
    row(screen, label, SeatChoice::ALL.map(choice).into())
}
