//! What can happen in a room, and how it is stored.

use serde::{Deserialize, Serialize};

use super::{MemberId, Plan};
use crate::{
    rules::Time,
    table::{Name, Person, StoredEvent, TableId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum RoomEvent {
    Title(Option<Name>),
    Join(MemberId, Person),
    Name(MemberId, Option<Name>),
    /// The member left, or the host removed them.
    Leave(MemberId),
    Break(MemberId),
    Back(MemberId),
    Close,
    Reopen,
    Start(Plan),
    Pair(Pairing),
    /// In a round robin, the member loses every game that they have not begun.
    Forfeit(MemberId),
    Result(Outcome),
    Finish,
}

/// A tournament's game, as it is about to begin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub table: TableId,
    pub first: MemberId,
    /// `None` in a game for one.
    pub second: Option<MemberId>,
}

impl Pairing {
    /// In seat order.
    pub fn members(self) -> impl Iterator<Item = MemberId> + Clone {
        [self.first].into_iter().chain(self.second)
    }
}

/// What a room keeps of a game that has ended at one of its tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub table: TableId,
    pub game: String,
    /// The members who played, in seat order.
    pub members: Vec<MemberId>,
    pub winner: Option<MemberId>,
    pub is_draw: bool,
    pub score: Option<u64>,
    /// Whoever did not turn up. They sit out until they say that they are back.
    pub absent: Option<MemberId>,
    /// False for a game that was called off or deleted.
    pub counts: bool,
}

impl RoomEvent {
    /// Every kind that can be read. No other is, so a new one cannot be left out of the list.
    pub const KINDS: [&str; 12] =
        ["name", "join", "leave", "break", "back", "close", "reopen", "start", "pair", "forfeit", "result", "finish"];

    pub fn to_stored(&self, time: Time) -> serde_json::Result<StoredEvent> {
        let name = |name: &Option<Name>| Name::or_blank(name.as_ref()).to_owned();
        let (kind, member, text) = match self {
            // The title is the name of no member, so that it is erased as names are.
            RoomEvent::Title(title) => (StoredEvent::NAME, None, name(title)),
            RoomEvent::Name(member, new) => (StoredEvent::NAME, Some(member), name(new)),
            RoomEvent::Join(member, person) => ("join", Some(member), person.to_string()),
            RoomEvent::Leave(member) => ("leave", Some(member), String::new()),
            RoomEvent::Break(member) => ("break", Some(member), String::new()),
            RoomEvent::Back(member) => ("back", Some(member), String::new()),
            RoomEvent::Close => ("close", None, String::new()),
            RoomEvent::Reopen => ("reopen", None, String::new()),
            RoomEvent::Start(plan) => ("start", None, serde_json::to_string(plan)?),
            RoomEvent::Pair(pairing) => ("pair", None, serde_json::to_string(pairing)?),
            RoomEvent::Forfeit(member) => ("forfeit", Some(member), String::new()),
            RoomEvent::Result(outcome) => ("result", None, serde_json::to_string(outcome)?),
            RoomEvent::Finish => ("finish", None, String::new()),
        };
        Ok(StoredEvent { kind: kind.to_owned(), subject: member.map_or(0, |member| member.0), text, time })
    }

    pub fn from_stored(stored: &StoredEvent) -> Option<RoomEvent> {
        let (member, text) = (MemberId(stored.subject), stored.text.as_str());
        Some(match *Self::KINDS.iter().find(|&&kind| kind == stored.kind)? {
            StoredEvent::NAME if stored.subject == 0 => RoomEvent::Title(Name::stored(text)),
            StoredEvent::NAME => RoomEvent::Name(member, Name::stored(text)),
            "join" => RoomEvent::Join(member, text.parse().ok()?),
            "leave" => RoomEvent::Leave(member),
            "break" => RoomEvent::Break(member),
            "back" => RoomEvent::Back(member),
            "close" => RoomEvent::Close,
            "reopen" => RoomEvent::Reopen,
            "start" => RoomEvent::Start(serde_json::from_str(text).ok()?),
            "pair" => RoomEvent::Pair(serde_json::from_str(text).ok()?),
            "forfeit" => RoomEvent::Forfeit(member),
            "result" => RoomEvent::Result(serde_json::from_str(text).ok()?),
            "finish" => RoomEvent::Finish,
            _ => return None,
        })
    }
}
