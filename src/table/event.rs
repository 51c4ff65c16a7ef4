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

impl Event {
    /// Every kind that can be read. No other is, so a new one cannot be left out of the list.
    pub const KINDS: [&str; 23] = [
        "move",
        "undo",
        "ask-undo",
        "ask-draw",
        "ask-next",
        "agree",
        "agree-undo",
        "decline",
        "decline-undo",
        "resign",
        "draw",
        "expire",
        "absent",
        "stop",
        "seat",
        "next-seat",
        "name",
        "hint",
        "pause",
        "resume",
        "next",
        "unrank",
        "host",
    ];

    /// `game` is as it stands before the event.
    pub fn to_stored(&self, game: &dyn Game, time: Time) -> StoredEvent {
        let (kind, seat, text) = match self {
            Event::Move(seat, made) => ("move", Some(seat), game.write_move(*made)),
            Event::Undo(seat, keep) => ("undo", Some(seat), keep.to_string()),
            Event::Propose(seat, Proposal::Undo { keep }) => ("ask-undo", Some(seat), keep.to_string()),
            Event::Propose(seat, Proposal::Draw) => ("ask-draw", Some(seat), String::new()),
            Event::Propose(seat, Proposal::NextGame(fields)) => ("ask-next", Some(seat), fields.encode()),
            Event::Agree(seat) => ("agree", Some(seat), String::new()),
            Event::Decline(seat) => ("decline", Some(seat), String::new()),
            Event::Resign(seat) => ("resign", Some(seat), String::new()),
            Event::Draw => ("draw", None, String::new()),
            Event::Expire(seat) => ("expire", Some(seat), String::new()),
            Event::Absent(seat) => ("absent", Some(seat), String::new()),
            Event::Stop => ("stop", None, String::new()),
            Event::Seat(seat, occupant) => ("seat", Some(seat), occupant.to_string()),
            Event::NextSeat(seat, occupant) => ("next-seat", Some(seat), occupant.to_string()),
            Event::Name(seat, name) => (StoredEvent::NAME, Some(seat), Name::or_blank(name.as_ref()).to_owned()),
            Event::Hint(seat, advice) => ("hint", Some(seat), write_advice(*advice, game)),
            Event::Pause => ("pause", None, String::new()),
            Event::Resume => ("resume", None, String::new()),
            Event::Next(id) => ("next", None, id.to_string()),
            Event::Unrank => ("unrank", None, String::new()),
            Event::Host(person) => ("host", None, person.to_string()),
        };
        StoredEvent { kind: kind.to_owned(), subject: seat.map_or(0, |seat| seat.number().into()), text, time }
    }

    pub fn from_stored(stored: &StoredEvent, game: &dyn Game) -> Option<Event> {
        let seat = Seat::all(game.seat_count()).find(|seat| u32::from(seat.number()) == stored.subject);
        let text = stored.text.as_str();
        Some(match *Self::KINDS.iter().find(|&&kind| kind == stored.kind)? {
            "move" => Event::Move(seat?, game.find_move(text).ok()?),
            "undo" => Event::Undo(seat?, text.parse().ok()?),
            "ask-undo" => Event::Propose(seat?, Proposal::Undo { keep: text.parse().ok()? }),
            "ask-draw" => Event::Propose(seat?, Proposal::Draw),
            "ask-next" => Event::Propose(seat?, Proposal::NextGame(Fields::parse(text))),
            // In format 1, an undo was the only thing that could be proposed.
            "agree" | "agree-undo" => Event::Agree(seat?),
            "decline" | "decline-undo" => Event::Decline(seat?),
            "resign" => Event::Resign(seat?),
            "draw" => Event::Draw,
            // Format 1 named no seat, because only games for one could run out of time.
            "expire" => Event::Expire(seat.unwrap_or(Seat::FIRST)),
            "absent" => Event::Absent(seat?),
            "stop" => Event::Stop,
            "seat" => Event::Seat(seat?, Occupant::parse(text)?),
            "next-seat" => Event::NextSeat(seat?, Occupant::parse(text)?),
            StoredEvent::NAME => Event::Name(seat?, Name::stored(text)),
            "hint" => Event::Hint(seat?, read_advice(text, game)?),
            "pause" => Event::Pause,
            "resume" => Event::Resume,
            "next" => Event::Next(text.parse().ok()?),
            "unrank" => Event::Unrank,
            "host" => Event::Host(text.parse().ok()?),
            _ => return None,
        })
    }
}

fn write_advice(advice: Advice, game: &dyn Game) -> String {
    let best = game.write_move(advice.best);
    match advice.verdict {
        None => best,
        Some(Verdict::Win(moves)) => format!("{best} win {moves}"),
        Some(Verdict::Draw) => format!("{best} draw"),
        Some(Verdict::Loss(moves)) => format!("{best} loss {moves}"),
    }
}

fn read_advice(text: &str, game: &dyn Game) -> Option<Advice> {
    let words: Vec<&str> = text.split(' ').collect();
    let verdict = match words[1..] {
        [] => None,
        ["win", moves] => Some(Verdict::Win(moves.parse().ok()?)),
        ["draw"] => Some(Verdict::Draw),
        ["loss", moves] => Some(Verdict::Loss(moves.parse().ok()?)),
        _ => return None,
    };
    Some(Advice { best: game.find_move(words[0]).ok()?, verdict })
}
