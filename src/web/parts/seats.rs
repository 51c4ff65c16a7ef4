use askama::Template;

use super::Viewer;
use crate::{
    i18n::Language,
    rules::{Level, Message, Seat},
    table::{Occupant, SeatChoice},
};

/// The strip above the board: who plays, whose turn it is, and the tally.
#[derive(Template)]
#[template(path = "parts/seats.html")]
pub struct Seats {
    language: Language,
    piece: &'static str,
    cards: Vec<Card>,
    draws: Option<String>,
}

struct Card {
    seat: Seat,
    name: String,
    /// Short notes: the level, "you", the wins, the place.
    notes: Vec<String>,
    /// What is shown, and what is read out instead.
    progress: Option<(String, String)>,
    to_move: bool,
}

impl Seats {
    /// `None` in a game for one.
    pub fn new(viewer: &Viewer) -> Option<Seats> {
        let (table, language) = (viewer.table, viewer.language);
        let has_tally = table.draws() > 0 || table.seats().any(|seat| table.wins(seat) > 0);
        let places = if table.players.len() > 2 { table.places() } else { Vec::new() };
        let viewpoint = viewer.viewpoint();
        let card = |seat| {
            let place = places.iter().position(|&placed| placed == seat);
            let progress = table.game().progress(seat, viewpoint).filter(|_| place.is_none());
            let place = place.map(|place| Message::new("seats-place").number("number", place + 1));
            let shows_wins = if table.players.len() > 2 { table.wins(seat) > 0 } else { has_tally };
            let wins = shows_wins.then(|| Message::new("seats-wins").number("count", table.wins(seat)));
            let notes = place.into_iter().chain(roles(viewer, seat).map(Message::new)).chain(wins);
            Card {
                seat,
                name: viewer.name(seat),
                notes: notes.map(|note| language.say(&note)).collect(),
                progress: progress.map(|progress| (progress.brief, language.say(&progress.spoken))),
                to_move: table.turn() == Some(seat),
            }
        };
        (table.players.len() > 1).then(|| Seats {
            language,
            piece: table.kind.about.piece_id,
            cards: table.seats().map(card).collect(),
            draws: (table.draws() > 0)
                .then(|| language.say(&Message::new("seats-draws").number("count", table.draws()))),
        })
    }
}

fn roles(viewer: &Viewer, seat: Seat) -> impl Iterator<Item = &'static str> {
    let player = viewer.table.player(seat);
    let role = match player.occupant {
        Occupant::Open => Some("role-open"),
        Occupant::StandIn(_) => Some("role-stand-in"),
        Occupant::Computer(level) => Some(wish_label(SeatChoice::Computer(level))),
        Occupant::Person(_) => (viewer.viewpoint() == Some(seat)).then_some("role-you"),
    };
    role.into_iter().chain(player.reopened.then_some("role-reopened"))
}

pub fn wish_label(wish: SeatChoice) -> &'static str {
    match wish {
        SeatChoice::Me => "wish-me",
        SeatChoice::Friend => "wish-friend",
        SeatChoice::Computer(Level::Easy) => "wish-easy",
        SeatChoice::Computer(Level::Medium) => "wish-medium",
        SeatChoice::Computer(Level::Hard) => "wish-hard",
    }
}
