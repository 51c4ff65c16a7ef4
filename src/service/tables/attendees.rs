//! What is noted about the people at a table, and what follows from it.

use crate::{
    rules::{Selection, Time},
    store::Attendance,
    table::{Absences, Person, Table},
};

/// How stale "last seen" may get, which spares most requests a write.
const FRESH_MILLIS: i64 = 15_000;

#[derive(Clone, Default)]
pub(in crate::service) struct Attendees(pub Vec<Attendance>);

impl Attendees {
    pub fn of(&self, person: Person) -> Option<&Attendance> {
        self.0.iter().find(|attendance| attendance.person == person)
    }

    pub fn note(&mut self, noted: Attendance) {
        self.0.retain(|other| other.person != noted.person);
        self.0.push(noted);
    }

    /// Leaves their selection as it is.
    pub fn note_seen(&mut self, person: Person, time: Time, seq: u32) {
        if let Some(own) = self.0.iter_mut().find(|attendance| attendance.person == person) {
            own.seen_at = time;
            own.seen_seq = Some(seq);
            own.unseen_after = None;
        }
    }

    /// A selection lapses when the position changes.
    pub fn selection(&self, table: &Table, person: Option<Person>) -> Selection {
        let noted = person.and_then(|person| self.of(person)?.selected.as_ref());
        let Some((selection, seq)) = noted else { return Selection::NONE };
        let stands = *seq == table.position_seq && table.is_turn_of(person);
        let fits = selection.cells().iter().all(|cell| cell.index() < table.game().layout().cell_count());
        if stands && fits { selection.clone() } else { Selection::NONE }
    }

    pub fn is_freshly_seen(&self, person: Person, now: Time) -> bool {
        self.was_seen_since(person, now.plus(-FRESH_MILLIS))
    }

    pub fn is_here(&self, person: Person, now: Time) -> bool {
        self.was_seen_since(person, now.plus(-Attendance::HERE_MILLIS))
    }

    /// Who, other than `asker`, is holding the game up.
    pub fn absences(&self, table: &Table, asker: Option<Person>, now: Time) -> Absences {
        let long_ago = now.plus(-Absences::LONG_MILLIS);
        let others = table.people().filter(|&person| Some(person) != asker);
        Absences {
            away: others.filter(|&person| !self.was_seen_since(person, long_ago)).collect(),
            slow_seat: table.slow_seat(now).filter(|&seat| !table.belongs_to(seat, asker)),
        }
    }

    fn was_seen_since(&self, person: Person, time: Time) -> bool {
        self.of(person).is_some_and(|attendance| attendance.seen_at > time)
    }
}
