use askama::Template;

use super::TableScreen;
use crate::{
    i18n::Language,
    rules::{Message, Seat, Time},
    service::Said,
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
    /// The picture of the computer's level.
    face: Option<String>,
    place: Option<String>,
    is_own: bool,
    /// Short notes: the level, "you", the wins.
    notes: Vec<String>,
    /// What is shown, and what is read out instead.
    progress: Option<(String, String)>,
    to_move: bool,
    /// For a person on another device: whether their page is open.
    is_here: Option<bool>,
    /// Whether it keeps room for a time, which in a tournament may come and go.
    is_timed: bool,
    time_left: Option<TimeLeft>,
    /// The ready-made phrase that they have just said.
    saying: Option<Said>,
}

enum TimeLeft {
    Digits(Timer),
    /// With days for a move, until the last hour.
    Words(String),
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
    let place = table.place_among_several(seat);
    let progress = if place.is_some() { None } else { table.game().progress(seat, screen.viewpoint()) };
    let mut notes: Vec<Message> = roles(screen, seat).into_iter().map(Message::new).collect();
    let wins = table.player(seat).wins();
    if wins > 0 {
        notes.push(Message::new("seats-wins").number("count", wins));
    }
    let friend = table.occupant(seat).owner().filter(|_| !screen.owns(seat));
    Card {
        piece: screen.piece(seat),
        name: screen.players().name(seat),
        face: table
            .played_by(seat)
            .level()
            .filter(|_| table.seat_count() == 2)
            .map(|level| screen.reader.links.face(level)),
        place: place.map(|place| language.say(&Message::new("seats-place").number("number", place))),
        is_own: screen.viewpoint() == Some(seat),
        notes: notes.iter().map(|note| language.say(note)).collect(),
        progress: progress.map(|progress| (progress.brief, language.say(&progress.spoken))),
        to_move: table.turn() == Some(seat),
        is_here: friend.map(|friend| snapshot.is_here(friend)),
        is_timed: table.clocks.is_some() || table.is_in_tournament(),
        time_left: time_left(screen, seat),
        saying: snapshot.said.filter(|said| said.seat == seat && !screen.reader.preferences.muted),
    }
}

fn time_left(screen: &TableScreen, seat: Seat) -> Option<TimeLeft> {
    let table = screen.table;
    if let Some(deadline) = table.first_move_deadline().filter(|_| table.turn() == Some(seat)) {
        let millis = deadline.since(screen.snapshot.now);
        return Some(TimeLeft::Digits(Timer { millis, is_running: true, warns: screen.owns(seat) }));
    }
    let clocks = table.clocks.as_ref()?;
    let millis = clocks.millis_left(seat, screen.snapshot.now);
    if !screen.table.has_days_for_a_move() || millis < Time::HOUR_MILLIS {
        let is_running = clocks.running_seat() == Some(seat);
        return Some(TimeLeft::Digits(Timer { millis, is_running, warns: screen.owns(seat) }));
    }
    let days = millis / Time::DAY_MILLIS;
    let hours = millis % Time::DAY_MILLIS / Time::HOUR_MILLIS;
    let words = match (days, hours) {
        (0, _) => Message::new("clock-left-hours").number("hours", hours),
        (_, 0) => Message::new("clock-left-days").number("days", days),
        _ => Message::new("clock-left-days-hours").number("days", days).number("hours", hours),
    };
    Some(TimeLeft::Words(screen.language.say(&words)))
}

fn roles(screen: &TableScreen, seat: Seat) -> Vec<&'static str> {
    let table = screen.table;
    let mut roles = Vec::new();
    match table.played_by(seat) {
        Occupant::Open => roles.push("role-open"),
        Occupant::StandIn(_) => roles.push("role-stand-in"),
        Occupant::Computer(level) => roles.push(choice_label(SeatChoice::Computer(level))),
        Occupant::Person(_) if screen.viewpoint() == Some(seat) => roles.push("role-you"),
        Occupant::Person(_) => {}
    }
    // Others should know that some of the host's moves were the computer's.
    let host = Some(table.host);
    if table.computer_moved_for.contains(&seat) && table.belongs_to(seat, host) && table.has_seated_others(host) {
        roles.push("role-helped");
    }
    if table.reopened_seats.contains(&seat) {
        roles.push("role-reopened");
    }
    roles
}
