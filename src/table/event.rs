//! What can happen at a table, and how it is stored.

use super::{Game, Name, Occupant, Person, Proposal, TableId};
use crate::rules::{Advice, Fields, Move, Seat, Time, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Seat, Move),
    /// Takes back all but this many moves.
    Undo(Seat, usize),
    Propose(Seat, Proposal),
    Agree(Seat),
    /// Turns the open proposal down, or withdraws it.
    Decline(Seat),
    Resign(Seat),
    /// The players agreed to a draw.
    Draw,
    /// The seat's time ran out.
    Expire(Seat),
    /// The seat did not turn up for its game in a tournament.
    Absent(Seat),
    /// The room's host ended the game: against this seat, or with `None` as a draw.
    Decide(Option<Seat>),
    /// The game was called off.
    Stop,
    Seat(Seat, Occupant),
    /// Chooses who takes the seat in the next game, because this one is settled.
    NextSeat(Seat, Occupant),
    Name(Seat, Option<Name>),
    Hint(Seat, Advice),
    Pause,
    Resume,
    /// This table was opened as the next game.
    Next(TableId),
    /// The server's host struck the score out.
    Unrank,
    /// The table's host left, and this person runs it now.
    Host(Person),
    /// No server could store a move for so many milliseconds, up to this event.
    Outage(i64),
    /// The clocks stand still, because a seat is open.
    HoldClocks,
    ReleaseClocks,
    /// The seat loses so many milliseconds, which moves that were just undone had added.
    TakeTimeBack(Seat, i64),
}

/// An event as the store holds it. Every kind and text that was ever written must stay readable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredEvent {
    pub kind: String,
    /// The seat at a table, or the member in a room, that it is about. 0 if there is none.
    pub subject: u32,
    pub text: String,
    pub time: Time,
}

impl StoredEvent {
    /// The kind whose earlier texts are erased when a new one is stored for the same subject.
    pub const NAME: &str = "name";
}

/// What the store calls each event. A released one is never renamed or removed.
#[derive(Clone, Copy, Debug, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    Move,
    Undo,
    AskUndo,
    AskDraw,
    AskNext,
    Agree,
    Decline,
    /// Only format 1 wrote this and the next. An undo was then all that could be proposed.
    AgreeUndo,
    DeclineUndo,
    Resign,
    Draw,
    Expire,
    Absent,
    Decide,
    Stop,
    Seat,
    NextSeat,
    Name,
    Hint,
    Pause,
    Resume,
    Next,
    Unrank,
    Host,
    Outage,
    HoldClocks,
    ReleaseClocks,
    TakeTimeBack,
}

impl Event {
    /// `game` is as it stands before the event.
    pub fn to_stored(&self, game: &dyn Game, time: Time) -> StoredEvent {
        let (kind, seat, text) = match self {
            Event::Move(seat, made) => (EventKind::Move, Some(seat), game.write_move(*made)),
            Event::Undo(seat, keep) => (EventKind::Undo, Some(seat), keep.to_string()),
            Event::Propose(seat, Proposal::Undo { keep }) => (EventKind::AskUndo, Some(seat), keep.to_string()),
            Event::Propose(seat, Proposal::Draw) => (EventKind::AskDraw, Some(seat), String::new()),
            Event::Propose(seat, Proposal::NextGame(fields)) => (EventKind::AskNext, Some(seat), fields.encode()),
            Event::Agree(seat) => (EventKind::Agree, Some(seat), String::new()),
            Event::Decline(seat) => (EventKind::Decline, Some(seat), String::new()),
            Event::Resign(seat) => (EventKind::Resign, Some(seat), String::new()),
            Event::Draw => (EventKind::Draw, None, String::new()),
            Event::Expire(seat) => (EventKind::Expire, Some(seat), String::new()),
            Event::Absent(seat) => (EventKind::Absent, Some(seat), String::new()),
            Event::Decide(loser) => (EventKind::Decide, loser.as_ref(), String::new()),
            Event::Stop => (EventKind::Stop, None, String::new()),
            Event::Seat(seat, occupant) => (EventKind::Seat, Some(seat), occupant.to_string()),
            Event::NextSeat(seat, occupant) => (EventKind::NextSeat, Some(seat), occupant.to_string()),
            Event::Name(seat, name) => (EventKind::Name, Some(seat), Name::or_blank(name.as_ref()).to_owned()),
            Event::Hint(seat, advice) => (EventKind::Hint, Some(seat), write_advice(*advice, game)),
            Event::Pause => (EventKind::Pause, None, String::new()),
            Event::Resume => (EventKind::Resume, None, String::new()),
            Event::Next(id) => (EventKind::Next, None, id.to_string()),
            Event::Unrank => (EventKind::Unrank, None, String::new()),
            Event::Host(person) => (EventKind::Host, None, person.to_string()),
            Event::Outage(millis) => (EventKind::Outage, None, millis.to_string()),
            Event::HoldClocks => (EventKind::HoldClocks, None, String::new()),
            Event::ReleaseClocks => (EventKind::ReleaseClocks, None, String::new()),
            Event::TakeTimeBack(seat, millis) => (EventKind::TakeTimeBack, Some(seat), millis.to_string()),
        };
        let subject = seat.map_or(0, |seat| seat.number().into());
        StoredEvent { kind: <&str>::from(kind).to_owned(), subject, text, time }
    }

    /// `None` if it makes no sense in `game`, which is as it stood before the event.
    pub fn from_stored(stored: &StoredEvent, game: &dyn Game) -> Option<Event> {
        let seat = Seat::all(game.seat_count()).find(|seat| u32::from(seat.number()) == stored.subject);
        let text = stored.text.as_str();
        Some(match stored.kind.parse().ok()? {
            EventKind::Move => Event::Move(seat?, game.find_move(text).ok()?),
            EventKind::Undo => Event::Undo(seat?, text.parse().ok()?),
            EventKind::AskUndo => Event::Propose(seat?, Proposal::Undo { keep: text.parse().ok()? }),
            EventKind::AskDraw => Event::Propose(seat?, Proposal::Draw),
            EventKind::AskNext => Event::Propose(seat?, Proposal::NextGame(Fields::parse(text))),
            EventKind::Agree | EventKind::AgreeUndo => Event::Agree(seat?),
            EventKind::Decline | EventKind::DeclineUndo => Event::Decline(seat?),
            EventKind::Resign => Event::Resign(seat?),
            EventKind::Draw => Event::Draw,
            // Format 1 named no seat, because only games for one could run out of time.
            EventKind::Expire => Event::Expire(seat.unwrap_or(Seat::FIRST)),
            EventKind::Absent => Event::Absent(seat?),
            EventKind::Decide => Event::Decide(seat),
            EventKind::Stop => Event::Stop,
            EventKind::Seat => Event::Seat(seat?, Occupant::parse(text)?),
            EventKind::NextSeat => Event::NextSeat(seat?, Occupant::parse(text)?),
            EventKind::Name => Event::Name(seat?, Name::stored(text)),
            EventKind::Hint => Event::Hint(seat?, read_advice(text, game)?),
            EventKind::Pause => Event::Pause,
            EventKind::Resume => Event::Resume,
            EventKind::Next => Event::Next(text.parse().ok()?),
            EventKind::Unrank => Event::Unrank,
            EventKind::Host => Event::Host(text.parse().ok()?),
            EventKind::Outage => Event::Outage(text.parse().ok()?),
            EventKind::HoldClocks => Event::HoldClocks,
            EventKind::ReleaseClocks => Event::ReleaseClocks,
            EventKind::TakeTimeBack => Event::TakeTimeBack(seat?, text.parse().ok()?),
        })
    }
}

fn write_advice(advice: Advice, game: &dyn Game) -> String {
    let best = game.write_move(advice.best);
    match advice.verdict {
        None => best,
        Some(Verdict::Win(moves)) => format!("{best} win {moves}"),
        Some(Verdict::WinBy(pieces)) => format!("{best} win-by {pieces}"),
        Some(Verdict::LossBy(pieces)) => format!("{best} loss-by {pieces}"),
        Some(Verdict::Draw) => format!("{best} draw"),
        Some(Verdict::Loss(moves)) => format!("{best} loss {moves}"),
    }
}

fn read_advice(text: &str, game: &dyn Game) -> Option<Advice> {
    let words: Vec<&str> = text.split(' ').collect();
    let verdict = match words[1..] {
        [] => None,
        ["win", moves] => Some(Verdict::Win(moves.parse().ok()?)),
        ["win-by", pieces] => Some(Verdict::WinBy(pieces.parse().ok()?)),
        ["loss-by", pieces] => Some(Verdict::LossBy(pieces.parse().ok()?)),
        ["draw"] => Some(Verdict::Draw),
        ["loss", moves] => Some(Verdict::Loss(moves.parse().ok()?)),
        _ => return None,
    };
    Some(Advice { best: game.find_move(words[0]).ok()?, verdict })
}
