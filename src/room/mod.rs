//! A lasting place for a group: its events, replayed. Nothing here does I/O.
//!
//! As at a table, methods such as [`Room::join`] decide on events, and [`Room::apply`] carries them out.

mod class_list;
mod due;
mod event;
mod formats;
mod members;
mod outcome;
mod pin;
mod plan;
mod replay;
mod roll;
mod standings;
mod tournament;

use std::{collections::VecDeque, sync::OnceLock};

pub use class_list::ClassList;
pub use due::GameToEnd;
pub use event::{Pairing, RoomEvent, RoomEventKind};
use foldhash::HashMap;
pub use formats::{Format, Terms};
pub use members::{Member, MemberId};
pub use outcome::Outcome;
pub use pin::Pin;
pub use plan::{Plan, PlanWish};
pub use standings::Standing;
pub use tournament::{Tournament, TournamentGame};

use crate::{
    rules::Time,
    table::{Name, Person, Refusal, RoomId},
};

#[derive(Clone, Debug)]
pub struct Room {
    pub id: RoomId,
    /// The number of events so far.
    pub seq: u32,
    pub changed_at: Time,
    pub title: Option<Name>,
    pub host: Person,
    /// Whether newcomers are turned away.
    pub is_closed: bool,
    /// Whether the host has said that they have their card in a safe place.
    pub is_card_kept: bool,
    roll: roll::Roll,
    /// For those whose first card has been replaced.
    card_numbers: HashMap<Person, u32>,
    /// The latest one, running or over.
    pub tournament: Option<Tournament>,
    /// The last few games that ended, the latest first.
    pub recent: VecDeque<Outcome>,
    /// Worked out once for each `seq`, however many read them.
    standings: OnceLock<Vec<Standing>>,
}

impl Room {
    pub const MOST_MEMBERS: usize = 500;
    pub const MOST_EVENTS: u32 = 500_000;
    pub const MOST_TITLE_CHARACTERS: usize = 60;

    pub fn check_host(&self, person: Option<Person>) -> Result<(), Refusal> {
        if person == Some(self.host) { Ok(()) } else { Err(Refusal::forbidden("room-host-only")) }
    }

    /// The number from which the person's PIN and card follow.
    pub fn card_number(&self, person: Person) -> u32 {
        self.card_numbers.get(&person).copied().unwrap_or_default()
    }

    pub fn running_tournament(&self) -> Option<&Tournament> {
        self.tournament.as_ref().filter(|tournament| !tournament.is_over)
    }

    /// Whether anything may happen here without anyone asking.
    pub fn is_busy(&self) -> bool {
        self.tournament.as_ref().is_some_and(|latest| !latest.is_over || latest.has_games_in_play())
    }
}
