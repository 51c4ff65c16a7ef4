use askama::Template;

use super::TableScreen;
use crate::{
    i18n::Language,
    rules::{Message, Seat},
    service::Greeting,
    table::{Occupant, SeatChoice},
    web::widgets::{Timer, choice_label, presence},
};

/// The strip above the board: who plays, whose turn it is, who is here, the tally and the clocks.
#[derive(Template)]
#[template(path = "table/seats.html")]
pub struct Seats {
    language: Language,
    cards: Vec<Card>,
    draws: Option<String>,
}

struct Card {
    piece: Option<&'static str>,
    name: String,
    /// Short notes: the level, "you", the wins, the place.
    notes: Vec<String>,
    /// What is shown, and what is read out instead.
    progress: Option<(String, String)>,
    to_move: bool,
    /// For a person on another device: whether their page is open.
    is_here: Option<bool>,
    timer: Option<Timer>,
    /// The ready-made phrase that they have just said.
    saying: Option<Greeting>,
}

impl Seats {
    /// `None` in a game for one.
    pub fn new(screen: &TableScreen) -> Option<Seats> {
        let table = screen.table;
        let language = screen.language;
        (table.seat_count() > 1).then(|| Seats {
            language,
            cards: table.seats().map(|seat| card(screen, seat)).collect(),
            draws: (table.draws() > 0).then(|| language.counting("seats-draws", table.draws())),
        })
    }
}

fn card(screen: &TableScreen, seat: Seat) -> Card {
    let table = screen.table;
    let language = screen.language;
    let snapshot = screen.snapshot;
    let place = (table.seat_count() > 2).then(|| table.places().iter().position(|&placed| placed == seat)).flatten();
    let progress = table.game().progress(seat, screen.viewpoint()).filter(|_| place.is_none());
    let place = place.map(|place| Message::new("seats-place").number("number", place + 1));
    let tally = table.player(seat).wins();
    let wins = (tally > 0).then(|| Message::new("seats-wins").number("count", tally));
    let notes = place.into_iter().chain(roles(screen, seat).map(Message::new)).chain(wins);
    let friend = table.occupant(seat).owner().filter(|_| !screen.owns(seat));
    let greeting = snapshot.greeting.filter(|&(speaker, _)| speaker == seat && !screen.reader.preferences.muted);
    Card {
        piece: screen.piece(seat),
        name: screen.players().name(seat),
        notes: notes.map(|note| language.say(&note)).collect(),
        progress: progress.map(|progress| (progress.brief, language.say(&progress.spoken))),
        to_move: table.turn() == Some(seat),
        is_here: friend.map(|friend| snapshot.is_here(friend)),
        timer: table.clocks.as_ref().map(|clocks| Timer {
            millis: clocks.millis_left(seat, snapshot.now),
            is_running: clocks.running_seat() == Some(seat),
            warning: screen.owns(seat).then(|| language.text("clock-low")),
        }),
        saying: greeting.map(|(_, greeting)| greeting),
    }
}

fn roles(screen: &TableScreen, seat: Seat) -> impl Iterator<Item = &'static str> {
    let table = screen.table;
    let player = screen.table.player(seat);
    let role = match table.played_by(seat) {
        Occupant::Open => Some("role-open"),
        Occupant::StandIn(_) => Some("role-stand-in"),
        Occupant::Computer(level) => Some(choice_label(SeatChoice::Computer(level))),
        Occupant::Person(_) => (screen.viewpoint() == Some(seat)).then_some("role-you"),
    };
    // Others should know that some of this player's moves were the computer's.
    let owner = player.occupant.owner();
    let was_helped = table.computer_moved_for.contains(&seat)
        && owner.is_some()
        && table.has_seated_others(owner)
        && owner == Some(table.host);
    role.into_iter()
        .chain(was_helped.then_some("role-helped"))
        .chain(table.reopened_seats.contains(&seat).then_some("role-reopened"))
}
