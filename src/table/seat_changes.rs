//! Who may take, give up or hand on a seat.

use super::{Event, Name, Occupant, Person, Refusal, SeatChoice, Table};
use crate::rules::Seat;

impl Table {
    /// Refuses someone who only watches.
    pub fn check_included(&self, person: Option<Person>) -> Result<Person, Refusal> {
        person.filter(|_| self.includes(person)).ok_or(Refusal::forbidden("refused-watching"))
    }

    /// Who has the seat, or has been chosen to have it in the next game.
    pub fn coming_occupant(&self, seat: Seat) -> Occupant {
        self.player(seat).next.unwrap_or(self.occupant(seat))
    }

    /// The first seat that waits for a friend. Once the game is over, it does so for the next one.
    pub fn open_seat(&self) -> Option<Seat> {
        let is_open = |seat: &Seat| match self.player(*seat).next {
            Some(next) => self.is_over() && next == Occupant::Open,
            // A seat that someone left at the end of the game invites nobody.
            None => self.occupant(*seat) == Occupant::Open && self.played_by(*seat) == Occupant::Open,
        };
        self.seats().find(is_open)
    }

    /// The seat that joining would give `person`: their own back, else the first open one.
    pub fn seat_to_join(&self, person: Option<Person>) -> Option<Seat> {
        let is_minded =
            |seat: &Seat| Some(self.occupant(*seat)) == person.map(Occupant::StandIn) && !self.player(*seat).timed_out;
        let open = || self.open_seat().filter(|_| !self.seats().any(|seat| self.belongs_to(seat, person)));
        self.seats().find(is_minded).filter(|_| !self.is_over()).or_else(open)
    }

    /// Takes a seat in this game.
    pub fn join(&self, person: Person, name: Option<Name>) -> Result<Vec<Event>, Refusal> {
        let Some(seat) = self.seat_to_join(Some(person)).filter(|_| !self.is_over()) else {
            return match self.seats_of(Some(person)).next() {
                Some(_) => Ok(Vec::new()),
                None if self.is_over() => Err(Refusal::conflict("refused-over")),
                None => Err(Refusal::conflict("refused-full")),
            };
        };
        let naming = name.map(|name| Event::Name(seat, Some(name)));
        Ok([Event::Seat(seat, Occupant::Person(person))].into_iter().chain(naming).collect())
    }

    /// Names seats of `person`'s. Where no seat is given, it is their first.
    pub fn rename(
        &self,
        person: Option<Person>,
        names: &[(Option<Seat>, Option<Name>)],
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        for (seat, name) in names {
            let seat = self.seats_of(person).find(|&own| seat.is_none_or(|seat| seat == own));
            let seat = seat.ok_or(Refusal::forbidden("refused-watching"))?;
            events.extend((self.player(seat).name != *name).then(|| Event::Name(seat, name.clone())));
        }
        Ok(events)
    }

    /// Grants all of the choices or none. `away` are the people who have not been seen for a while,
    /// and `name` is for the person's own seat, if they have no name here yet.
    pub fn change_seats(
        &self,
        person: Option<Person>,
        choices: &[(Seat, SeatChoice)],
        away: &[Person],
        name: Option<Name>,
    ) -> Result<Vec<Event>, Refusal> {
        let (person, placed) = (self.check_included(person)?, self.places());
        let (mut now, mut later) = (Vec::new(), Vec::new());
        for &(seat, choice) in choices {
            let after = self.occupant_after(person, seat, choice, away)?;
            if after == self.coming_occupant(seat) {
                continue;
            }
            // A result is a fact, so a seat that has its place can only be chosen for the next game.
            if self.is_over() || placed.contains(&seat) {
                later.push(Event::NextSeat(seat, after));
            } else {
                now.push((seat, after));
            }
        }
        Ok([self.reseating(&now, name.map(|name| (person, name))), later].concat())
    }

    /// Who would sit in `seat` if `person`, who belongs to the table, had their choice.
    pub fn occupant_after(
        &self,
        person: Person,
        seat: Seat,
        choice: SeatChoice,
        away: &[Person],
    ) -> Result<Occupant, Refusal> {
        let (before, wanted) = (self.coming_occupant(seat), choice.granted_to(person));
        match (before.owner().filter(|&owner| owner != person), choice) {
            _ if self.is_in_tournament() => Err(Refusal::forbidden("refused-tournament")),
            _ if before == wanted => Ok(before),
            _ if self.player(seat).timed_out && !self.is_over() => Err(Refusal::conflict("refused-timed-out")),
            (None, SeatChoice::Me) if before == Occupant::StandIn(person) => Ok(wanted),
            (Some(owner), SeatChoice::Computer(_)) if self.seat_count() > 2 => {
                let allowed = away.contains(&owner) || before == Occupant::StandIn(owner);
                allowed.then_some(Occupant::StandIn(owner)).ok_or(Refusal::forbidden("refused-not-away"))
            }
            _ if person != self.host => Err(Refusal::forbidden("refused-host-only")),
            (None, _) => Ok(wanted),
            (Some(owner), SeatChoice::Friend) if away.contains(&owner) => Ok(Occupant::Open),
            (Some(_), SeatChoice::Friend) => Err(Refusal::forbidden("refused-not-away")),
            (Some(_), _) => Err(Refusal::forbidden("refused-seat-taken")),
        }
    }

    /// The host sends away whoever took `seat`, which is open again.
    pub fn remove(&self, person: Option<Person>, seat: Seat) -> Result<Vec<Event>, Refusal> {
        if self.check_included(person)? != self.host {
            return Err(Refusal::forbidden("refused-host-only"));
        }
        match self.seats().find(|&known| known == seat).and_then(|seat| self.occupant(seat).owner()) {
            _ if self.is_in_tournament() => Err(Refusal::forbidden("refused-tournament")),
            Some(owner) if owner != self.host => {
                let inviting = self.is_over().then_some(Event::NextSeat(seat, Occupant::Open));
                Ok(self.reseating(&[(seat, Occupant::Open)], None).into_iter().chain(inviting).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    /// Takes `person` and their names off a table that others keep. `None` if nobody else would.
    pub fn leave(&self, person: Person) -> Option<Vec<Event>> {
        let heir = self.people().find(|&other| other != person)?;
        let mut events = Vec::from_iter((self.host == person).then_some(Event::Host(heir)));
        for seat in self.seats() {
            if self.player(seat).next.and_then(Occupant::owner) == Some(person) {
                events.push(Event::NextSeat(seat, self.occupant(seat)));
            }
            if !self.belongs_to(seat, Some(person)) {
                continue;
            }
            events.push(Event::Name(seat, None));
            let has_opponent = self.seat_count() == 2 && self.occupant(seat.opponent()) != Occupant::Open;
            let has_resigned = events.iter().any(|event| matches!(event, Event::Resign(_)));
            events.extend((has_opponent && !has_resigned && !self.is_over()).then_some(Event::Resign(seat)));
            let plays_on = self.seat_count() > 2 && !self.is_over();
            let successor = if plays_on { Occupant::Computer(Occupant::STAND_IN_LEVEL) } else { Occupant::Open };
            events.push(Event::Seat(seat, successor));
        }
        Some(events)
    }

    /// The events that seat those who were chosen for the next game.
    pub(super) fn taking_next_seats(&self) -> Vec<Event> {
        let chosen: Vec<_> = self.seats().filter_map(|seat| Some((seat, self.player(seat).next?))).collect();
        self.reseating(&chosen, None)
    }

    /// The events for these changes. A name leaves its seat with its person, and goes to their new one.
    fn reseating(&self, changes: &[(Seat, Occupant)], given: Option<(Person, Name)>) -> Vec<Event> {
        let mut after: Vec<_> =
            self.seating.players.iter().map(|player| (player.occupant, player.name.clone())).collect();
        let mut carried = Vec::new();
        for &(seat, occupant) in changes {
            let (before, name) = &mut after[seat.index()];
            if before.owner() != occupant.owner() {
                carried.extend(before.owner().zip(name.take()));
            }
            *before = occupant;
        }
        for (person, name) in carried {
            let moved_to =
                changes.iter().find(|(seat, new)| new.owner() == Some(person) && after[seat.index()].1.is_none());
            moved_to.inspect(|(seat, _)| after[seat.index()].1 = Some(name));
        }
        if let Some((person, name)) = given {
            let mut own: Vec<_> = after.iter_mut().filter(|(occupant, _)| occupant.owner() == Some(person)).collect();
            if own.iter().all(|(_, name)| name.is_none()) {
                own.first_mut().into_iter().for_each(|(_, unnamed)| *unnamed = Some(name.clone()));
            }
        }
        let renamed = self.seats().zip(after).filter(|(seat, (_, name))| self.player(*seat).name != *name);
        let seated = changes.iter().map(|&(seat, occupant)| Event::Seat(seat, occupant));
        renamed.map(|(seat, (_, name))| Event::Name(seat, name)).chain(seated).collect()
    }
}
