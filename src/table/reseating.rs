//! Changing several seats at once. A name leaves its seat with its person, and goes to their new one.

use super::{Event, Name, Occupant, Person, Table};
use crate::rules::Seat;

pub(super) struct Reseating<'a> {
    table: &'a Table,
    changes: &'a [(Seat, Occupant)],
    /// Each seat's name as it will be, in seat order.
    names: Vec<Option<Name>>,
}

impl<'a> Reseating<'a> {
    pub fn new(table: &'a Table, changes: &'a [(Seat, Occupant)]) -> Reseating<'a> {
        let mut names: Vec<Option<Name>> = table.seats().map(|seat| table.player(seat).name.clone()).collect();
        // All get up before any sit down, so that two can swap.
        let mut standing = Vec::new();
        for &(seat, newcomer) in changes {
            let leaver = table.occupant(seat).owner();
            if leaver != newcomer.owner()
                && let Some(name) = names[seat.index()].take()
                && let Some(leaver) = leaver
            {
                standing.push((leaver, name));
            }
        }
        for (person, name) in standing {
            let mut new_seats = changes.iter().filter(|(_, newcomer)| newcomer.owner() == Some(person));
            if let Some((seat, _)) = new_seats.find(|(seat, _)| names[seat.index()].is_none()) {
                names[seat.index()] = Some(name);
            }
        }
        Reseating { table, changes, names }
    }

    /// Names the person's first seat, unless one of theirs has a name.
    pub fn name_if_unnamed(&mut self, person: Person, name: Name) {
        let own: Vec<Seat> = self.table.seats().filter(|&seat| self.occupant(seat).owner() == Some(person)).collect();
        if let Some(first) = own.first()
            && own.iter().all(|seat| self.names[seat.index()].is_none())
        {
            self.names[first.index()] = Some(name);
        }
    }

    pub fn events(self) -> Vec<Event> {
        let mut events = Vec::new();
        for (seat, name) in self.table.seats().zip(self.names) {
            if self.table.player(seat).name != name {
                events.push(Event::Name(seat, name));
            }
        }
        for &(seat, occupant) in self.changes {
            events.push(Event::Seat(seat, occupant));
        }
        events
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        let change = self.changes.iter().find(|(changed, _)| *changed == seat);
        change.map_or(self.table.occupant(seat), |&(_, occupant)| occupant)
    }
}
