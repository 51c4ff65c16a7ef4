//! What can happen at a table, and how it is stored.

use super::{Name, Occupant, Person, TableId};
use crate::rules::{Advice, Layout, Move, Seat, Time, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Seat, Move),
    /// Takes back all but this many moves.
    Undo(Seat, usize),
    AskUndo(Seat, usize),
    AgreeUndo(Seat),
    DeclineUndo(Seat),
    Resign(Seat),
    Seat(Seat, Occupant),
    Name(Seat, Option<Name>),
    Hint(Seat, Advice),
    Pause,
    Resume,
    /// Time ran out.
    Expire,
    /// "Play again" opened this table.
    Next(TableId),
    /// The server's host struck the score out.
    Unrank,
    /// The table's host left, and this person runs it now.
    Host(Person),
}

/// An event as the store holds it. Every kind and text that was ever written must stay readable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredEvent {
    pub kind: String,
    /// 0 if the event belongs to no seat.
    pub seat: u8,
    pub text: String,
    pub time: Time,
}

impl StoredEvent {
    /// The kind whose earlier texts are erased when a new one is stored for the seat.
    pub const NAME: &str = "name";
}

impl Event {
    pub fn to_entry(&self, layout: Layout, time: Time) -> StoredEvent {
        let (kind, seat, text) = match self {
            Event::Move(seat, made) => ("move", Some(seat), layout.write_move(*made)),
            Event::Undo(seat, keep) => ("undo", Some(seat), keep.to_string()),
            Event::AskUndo(seat, keep) => ("ask-undo", Some(seat), keep.to_string()),
            Event::AgreeUndo(seat) => ("agree-undo", Some(seat), String::new()),
            Event::DeclineUndo(seat) => ("decline-undo", Some(seat), String::new()),
            Event::Resign(seat) => ("resign", Some(seat), String::new()),
            Event::Seat(seat, occupant) => ("seat", Some(seat), occupant.to_string()),
            Event::Name(seat, name) => {
                (StoredEvent::NAME, Some(seat), name.as_ref().map_or("", Name::as_str).to_owned())
            }
            Event::Hint(seat, advice) => ("hint", Some(seat), write_advice(*advice, layout)),
            Event::Pause => ("pause", None, String::new()),
            Event::Resume => ("resume", None, String::new()),
            Event::Expire => ("expire", None, String::new()),
            Event::Next(id) => ("next", None, id.to_string()),
            Event::Unrank => ("unrank", None, String::new()),
            Event::Host(person) => ("host", None, person.to_string()),
        };
        StoredEvent { kind: kind.to_owned(), seat: seat.map_or(0, |seat| seat.number()), text, time }
    }

    pub fn from_entry(entry: &StoredEvent, layout: Layout, seats: u8) -> Option<Event> {
        let (seat, text) = (Seat::new(entry.seat).filter(|_| entry.seat <= seats), entry.text.as_str());
        Some(match entry.kind.as_str() {
            "move" => Event::Move(seat?, layout.parse_move(text).ok()?),
            "undo" => Event::Undo(seat?, text.parse().ok()?),
            "ask-undo" => Event::AskUndo(seat?, text.parse().ok()?),
            "agree-undo" => Event::AgreeUndo(seat?),
            "decline-undo" => Event::DeclineUndo(seat?),
            "resign" => Event::Resign(seat?),
            "seat" => Event::Seat(seat?, Occupant::parse(text)?),
            StoredEvent::NAME => Event::Name(seat?, Name::stored(text)),
            "hint" => Event::Hint(seat?, read_advice(text, layout)?),
            "pause" => Event::Pause,
            "resume" => Event::Resume,
            "expire" => Event::Expire,
            "next" => Event::Next(text.parse().ok()?),
            "unrank" => Event::Unrank,
            "host" => Event::Host(text.parse().ok()?),
            _ => return None,
        })
    }
}

fn write_advice(advice: Advice, layout: Layout) -> String {
    let best = layout.write_move(advice.best);
    match advice.verdict {
        None => best,
        Some(Verdict::Win(moves)) => format!("{best} win {moves}"),
        Some(Verdict::Draw) => format!("{best} draw"),
        Some(Verdict::Loss(moves)) => format!("{best} loss {moves}"),
    }
}

fn read_advice(text: &str, layout: Layout) -> Option<Advice> {
    let words: Vec<&str> = text.split(' ').collect();
    let verdict = match words[1..] {
        [] => None,
        ["win", moves] => Some(Verdict::Win(moves.parse().ok()?)),
        ["draw"] => Some(Verdict::Draw),
        ["loss", moves] => Some(Verdict::Loss(moves.parse().ok()?)),
        _ => return None,
    };
    Some(Advice { best: layout.parse_move(words[0]).ok()?, verdict })
}
