//! A lasting place for a group: its events, replayed. Nothing here does I/O.
//!
//! As at a table, methods such as [`Room::join`] decide on events, and [`Room::apply`] carries them out.

mod class_list;
mod due;
mod event;
mod formats;
mod history;
mod ladder;
mod members;
mod outcome;
mod pin;
mod plan;
mod puzzles;
mod replay;
mod roll;
mod standings;
mod tournament;

use std::sync::{Arc, OnceLock};

pub use class_list::ClassList;
pub use due::GameToEnd;
pub use event::{Exhibit, Pairing, RoomEvent, RoomEventKind};
use foldhash::{HashMap, HashSet};
pub use formats::{Format, Terms, swiss_pairing};
pub use history::{History, PastGame};
pub use ladder::Rating;
pub use members::{Member, MemberId};
pub use outcome::Outcome;
pub use pin::Pin;
pub use plan::{Plan, PlanWish, RoundPace, Rounds};
pub use puzzles::{Deed, PuzzleChoice, PuzzleNote, PuzzleSet, Tries};
pub use standings::{Halves, Standing, Tiebreak};
pub use tournament::{Absentees, Bye, Tournament, TournamentGame, Walkover};

use crate::{
    rules::{Message, Time},
    table::{Name, Person, Refusal, RoomId},
};

/// Those who have been on the site in the last few minutes.
pub type Presence = HashSet<Person>;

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
    /// Those before it, in order.
    earlier: Vec<Arc<Tournament>>,
    pub history: History,
    ladders: ladder::Ladders,
    /// Whether only the host sees the ladder's numbers.
    pub are_ratings_hidden: bool,
    /// In order.
    pub puzzle_sets: Vec<Arc<PuzzleSet>>,
    /// What the projector shows in place of all else.
    pub exhibit: Option<Arc<Exhibit>>,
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

    /// In order.
    pub fn tournaments(&self) -> impl DoubleEndedIterator<Item = &Tournament> {
        self.earlier.iter().map(|earlier| &**earlier).chain(&self.tournament)
    }

    /// The one with this number, or without a number the latest.
    pub fn find_tournament(&self, number: Option<u32>) -> Result<&Tournament, Refusal> {
        let Some(number) = number else { return self.tournament.as_ref().ok_or(Refusal::conflict("tournament-none")) };
        let found = self.tournaments().find(|tournament| tournament.number == number);
        Ok(found.ok_or_else(|| Message::new("tournament-no-such").number("number", number))?)
    }

    pub fn set_ratings_hidden(&self, person: Option<Person>, hidden: bool) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let event = if hidden { RoomEvent::HideRatings } else { RoomEvent::ShowRatings };
        Ok(if hidden == self.are_ratings_hidden { Vec::new() } else { vec![event] })
    }

    /// With `None`, the projector goes back to the room.
    pub fn show(&self, exhibit: Option<Exhibit>) -> Vec<RoomEvent> {
        if exhibit.as_ref() == self.exhibit.as_deref() { Vec::new() } else { vec![RoomEvent::Show(exhibit)] }
    }

    pub fn running_tournament(&self) -> Option<&Tournament> {
        self.tournament.as_ref().filter(|tournament| !tournament.is_over())
    }

    /// Whether anything may happen here without anyone asking.
    pub fn is_busy(&self) -> bool {
        self.tournament.as_ref().is_some_and(|latest| !latest.is_over() || latest.has_games_in_play())
    }
}
