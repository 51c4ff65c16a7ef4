use std::sync::Arc;

use super::Greeting;
use crate::{
    rules::{Seat, Selection, Time},
    service::{ScoreStanding, Token, Visitor, identity::Identity},
    store::{Attendance, RowKey},
    table::{Person, Refusal, Table},
};

/// How stale "last seen" may get, which spares most requests a write.
const SEEN_MILLIS: i64 = 15_000;
/// An open page is heard from at least every 25 seconds, so someone who is silent for this long has gone.
const HERE_MILLIS: i64 = 60_000;
/// How long someone must have been gone before others may do anything with their seat.
const AWAY_MILLIS: i64 = 5 * 60 * 1000;

/// A table as one visitor finds it, with all that it takes to draw their page.
#[derive(Clone)]
pub struct Snapshot {
    pub table: Arc<Table>,
    pub now: Time,
    /// Who asked. A seat link's key is renewed when it leads on to another table.
    pub visitor: Visitor,
    /// The table that the request was made at, if it has led on to this one.
    pub came_from: Option<Arc<Table>>,
    /// Why they have just been refused.
    pub refusal: Option<Refusal>,
    /// The key of their private link, if they belong to the table.
    pub seat_key: Option<Token>,
    /// What their key becomes at the next table.
    pub next_key: Option<Token>,
    pub standing: Option<ScoreStanding>,
    /// The latest ready-made phrase, while it is fresh.
    pub greeting: Option<(Seat, Greeting)>,
    /// Whether a running tournament has others still to play this same deal.
    pub is_sealed: bool,
    /// `None` for a board that has no table yet.
    pub(in crate::service) key: Option<RowKey>,
    pub(in crate::service) identity: Option<Identity>,
    pub(in crate::service) attendance: Vec<Attendance>,
}

impl Snapshot {
    pub(super) fn new(table: Arc<Table>, now: Time, visitor: Visitor, identity: Option<Identity>) -> Snapshot {
        Snapshot {
            table,
            now,
            visitor,
            came_from: None,
            refusal: None,
            seat_key: None,
            next_key: None,
            standing: None,
            greeting: None,
            is_sealed: false,
            key: None,
            identity,
            attendance: Vec::new(),
        }
    }

    pub fn refused(self, refusal: Refusal) -> Snapshot {
        Snapshot { refusal: Some(refusal), ..self }
    }

    pub fn is_preview(&self) -> bool {
        self.key.is_none()
    }

    pub fn person(&self) -> Option<Person> {
        self.identity.map(|identity| identity.person)
    }

    /// Whether the full set-up must be kept from everyone.
    pub fn keeps_secret(&self) -> bool {
        self.is_sealed || self.table.keeps_secret(self.now)
    }

    /// A selection lapses when the position changes.
    pub fn selection(&self) -> Selection {
        let selected = self.person().and_then(|person| self.attendance_of(person)?.selected.as_ref());
        let Some((selection, seq)) = selected else { return Selection::NONE };
        let stands = *seq == self.table.position_seq && self.table.is_turn_of(self.person());
        let fits = selection.cells().iter().all(|cell| cell.index() < self.table.game().layout().cell_count());
        if stands && fits { selection.clone() } else { Selection::NONE }
    }

    pub fn unseen_after(&self) -> Option<u32> {
        self.attendance_of(self.person()?)?.unseen_after
    }

    pub fn is_here(&self, person: Person) -> bool {
        Some(person) == self.person() || self.was_seen_within(person, HERE_MILLIS)
    }

    /// The other people at the table who have not been seen for a long while.
    pub fn away(&self) -> Vec<Person> {
        let others = self.table.people().filter(|&person| Some(person) != self.person());
        others.filter(|&person| !self.was_seen_within(person, AWAY_MILLIS)).collect()
    }

    /// Whether the visitor belongs to the table, and should be noted as seen again.
    pub(super) fn is_sighting_due(&self) -> bool {
        self.table.includes(self.person()) && self.person().is_some_and(|own| !self.was_seen_within(own, SEEN_MILLIS))
    }

    /// Whether the others still have the visitor down as gone.
    pub(super) fn has_just_arrived(&self) -> bool {
        self.person().is_some_and(|own| !self.was_seen_within(own, HERE_MILLIS))
    }

    pub(super) fn note(&mut self, noted: Attendance) {
        self.attendance.retain(|other| other.person != noted.person);
        self.attendance.push(noted);
    }

    pub(super) fn attendance_of(&self, person: Person) -> Option<&Attendance> {
        self.attendance.iter().find(|attendance| attendance.person == person)
    }

    fn was_seen_within(&self, person: Person, millis: i64) -> bool {
        self.attendance_of(person).is_some_and(|attendance| self.now.since(attendance.seen_at) < millis)
    }
}
