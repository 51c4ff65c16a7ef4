//! What can happen in a room, and how it is stored.

use serde::{Deserialize, Serialize};

use super::{Absentees, MemberId, Outcome, Plan, PuzzleChoice, PuzzleNote, outcome::Format2Outcome};
use crate::{
    rules::{Fields, Time},
    table::{Name, Person, StoredEvent, TableId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum RoomEvent {
    Title(Option<Name>),
    Join(MemberId, Person),
    Name(MemberId, Option<Name>),
    /// The member left. In format 2, the host may have removed them.
    Leave(MemberId),
    Remove(MemberId),
    /// The person's PIN and card are now those with this number.
    Renew(Person, u32),
    /// The host has put their card in a safe place.
    CardKept,
    Break(MemberId),
    Back(MemberId),
    Close,
    Reopen,
    Start(Plan),
    /// A latecomer enters the tournament.
    Enter(MemberId),
    /// The host says that the next round is to begin.
    CallRound,
    /// The next round begins, with this member's bye. Its pairings follow.
    Round(Option<MemberId>),
    Pair(Pairing),
    /// The member loses every game that they have not begun. Only a tournament of format 2 does it so.
    Forfeit(MemberId),
    Absentees(Absentees),
    Outcome(Outcome),
    /// No server could store a move for so many milliseconds, up to this event.
    Outage(i64),
    Finish,
    /// The tournament ends because its entrants cannot be paired again.
    FinishEarly,
    HideRatings,
    ShowRatings,
    SetPuzzles(PuzzleChoice),
    Puzzle(MemberId, PuzzleNote),
    EndPuzzles,
    Show(Option<Exhibit>),
}

/// A position for the projector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exhibit {
    pub game: String,
    pub fields: Fields,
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

/// What the store calls each event. A released one is never renamed or removed.
#[derive(Clone, Copy, Debug, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RoomEventKind {
    Name,
    Join,
    Leave,
    Remove,
    Renew,
    CardKept,
    Break,
    Back,
    Close,
    Reopen,
    Start,
    Enter,
    CallRound,
    Round,
    Pair,
    Forfeit,
    Absentees,
    /// Only format 2 wrote this.
    Result,
    Outcome,
    Outage,
    Finish,
    FinishEarly,
    HideRatings,
    ShowRatings,
    SetPuzzles,
    Puzzle,
    EndPuzzles,
    Show,
}

impl RoomEvent {
    pub fn to_stored(&self, time: Time) -> serde_json::Result<StoredEvent> {
        use RoomEventKind as Kind;
        let text_of = |name: &Option<Name>| Name::or_blank(name.as_ref()).to_owned();
        let (kind, member, text) = match self {
            // The title is the name of no member, so that it is erased as names are.
            RoomEvent::Title(title) => (Kind::Name, None, text_of(title)),
            RoomEvent::Name(member, name) => (Kind::Name, Some(member), text_of(name)),
            RoomEvent::Join(member, person) => (Kind::Join, Some(member), person.to_string()),
            RoomEvent::Leave(member) => (Kind::Leave, Some(member), String::new()),
            RoomEvent::Remove(member) => (Kind::Remove, Some(member), String::new()),
            RoomEvent::Renew(person, number) => (Kind::Renew, None, format!("{person} {number}")),
            RoomEvent::CardKept => (Kind::CardKept, None, String::new()),
            RoomEvent::Break(member) => (Kind::Break, Some(member), String::new()),
            RoomEvent::Back(member) => (Kind::Back, Some(member), String::new()),
            RoomEvent::Close => (Kind::Close, None, String::new()),
            RoomEvent::Reopen => (Kind::Reopen, None, String::new()),
            RoomEvent::Start(plan) => (Kind::Start, None, serde_json::to_string(plan)?),
            RoomEvent::Pair(pairing) => (Kind::Pair, None, serde_json::to_string(pairing)?),
            RoomEvent::Forfeit(member) => (Kind::Forfeit, Some(member), String::new()),
            RoomEvent::Outcome(outcome) => (Kind::Outcome, None, serde_json::to_string(outcome)?),
            RoomEvent::Outage(millis) => (Kind::Outage, None, millis.to_string()),
            RoomEvent::Finish => (Kind::Finish, None, String::new()),
            RoomEvent::FinishEarly => (Kind::FinishEarly, None, String::new()),
            RoomEvent::Enter(member) => (Kind::Enter, Some(member), String::new()),
            RoomEvent::CallRound => (Kind::CallRound, None, String::new()),
            RoomEvent::Round(bye) => (Kind::Round, bye.as_ref(), String::new()),
            RoomEvent::Absentees(absentees) => (Kind::Absentees, None, serde_json::to_string(absentees)?),
            RoomEvent::HideRatings => (Kind::HideRatings, None, String::new()),
            RoomEvent::ShowRatings => (Kind::ShowRatings, None, String::new()),
            RoomEvent::SetPuzzles(choice) => (Kind::SetPuzzles, None, serde_json::to_string(choice)?),
            RoomEvent::Puzzle(member, note) => (Kind::Puzzle, Some(member), serde_json::to_string(note)?),
            RoomEvent::EndPuzzles => (Kind::EndPuzzles, None, String::new()),
            RoomEvent::Show(exhibit) => (Kind::Show, None, serde_json::to_string(exhibit)?),
        };
        let subject = member.map_or(0, |member| member.0);
        Ok(StoredEvent { kind: <&str>::from(kind).to_owned(), subject, text, time })
    }

    pub fn from_stored(stored: &StoredEvent) -> Option<RoomEvent> {
        use RoomEventKind as Kind;
        let member = MemberId(stored.subject);
        let text = stored.text.as_str();
        Some(match stored.kind.parse().ok()? {
            Kind::Name if stored.subject == 0 => RoomEvent::Title(Name::stored(text)),
            Kind::Name => RoomEvent::Name(member, Name::stored(text)),
            Kind::Join => RoomEvent::Join(member, text.parse().ok()?),
            Kind::Leave => RoomEvent::Leave(member),
            Kind::Remove => RoomEvent::Remove(member),
            Kind::Renew => {
                let (person, number) = text.split_once(' ')?;
                RoomEvent::Renew(person.parse().ok()?, number.parse().ok()?)
            }
            Kind::CardKept => RoomEvent::CardKept,
            Kind::Break => RoomEvent::Break(member),
            Kind::Back => RoomEvent::Back(member),
            Kind::Close => RoomEvent::Close,
            Kind::Reopen => RoomEvent::Reopen,
            Kind::Start => RoomEvent::Start(serde_json::from_str(text).ok()?),
            Kind::Pair => RoomEvent::Pair(serde_json::from_str(text).ok()?),
            Kind::Forfeit => RoomEvent::Forfeit(member),
            Kind::Result => RoomEvent::Outcome(serde_json::from_str::<Format2Outcome>(text).ok()?.into()),
            Kind::Outcome => RoomEvent::Outcome(serde_json::from_str(text).ok()?),
            Kind::Outage => RoomEvent::Outage(text.parse().ok()?),
            Kind::Finish => RoomEvent::Finish,
            Kind::FinishEarly => RoomEvent::FinishEarly,
            Kind::Enter => RoomEvent::Enter(member),
            Kind::CallRound => RoomEvent::CallRound,
            Kind::Round => RoomEvent::Round(if stored.subject == 0 { None } else { Some(member) }),
            Kind::Absentees => RoomEvent::Absentees(serde_json::from_str(text).ok()?),
            Kind::HideRatings => RoomEvent::HideRatings,
            Kind::ShowRatings => RoomEvent::ShowRatings,
            Kind::SetPuzzles => RoomEvent::SetPuzzles(serde_json::from_str(text).ok()?),
            Kind::Puzzle => RoomEvent::Puzzle(member, serde_json::from_str(text).ok()?),
            Kind::EndPuzzles => RoomEvent::EndPuzzles,
            Kind::Show => RoomEvent::Show(serde_json::from_str(text).ok()?),
        })
    }
}
