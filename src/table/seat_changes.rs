//! Who may take, give up or hand on a seat.

use super::{Event, Name, Occupant, Person, Refusal, SeatChoice, Table};
use crate::rules::{Seat, Time};

/// How long someone must have been gone before others may do anything with their seat.
pub const AWAY_MILLIS: i64 = 5 * 60 * 1000;

impl Table {
    pub fn check_member(&self, person: Option<Person>) -> Result<Person, Refusal> {
        person.filter(|_| self.has_member(person)).ok_or_else(|| Refusal::forbidden("refused-watching"))
    }

    /// The seat that joining would give `person`: their own back, else the first open one.
    pub fn seat_to_join(&self, person: Option<Person>) -> Option<Seat> {
        let minded = self.seats().find(|&seat| Some(self.occupant(seat)) == person.map(Occupant::StandIn));
        let open = || self.open_seat().filter(|_| !self.has_seated(person));
        minded.or_else(open).filter(|_| !self.is_over())
    }

    pub fn join(&self, person: Person, name: Option<Name>) -> Result<Vec<Event>, Refusal> {
        let Some(seat) = self.seat_to_join(Some(person)) else {
            return match self.seats_of(Some(person)).next() {
                Some(_) => Ok(Vec::new()),
                None if self.is_over() => Err(Refusal::conflict("refused-over")),
                None => Err(Refusal::conflict("refused-full")),
            };
        };
        let naming = name.map(|name| Event::Name(seat, Some(name)));
        Ok([Event::Seat(seat, Occupant::Person(person))].into_iter().chain(naming).collect())
    }

    /// Names one of `person`'s seats: the one asked for, else their first.
    pub fn rename(
        &self,
        person: Option<Person>,
        seat: Option<Seat>,
        name: Option<Name>,
    ) -> Result<Vec<Event>, Refusal> {
        let seat = self.seats_of(person).find(|&own| seat.is_none_or(|seat| seat == own));
        let seat = seat.ok_or_else(|| Refusal::forbidden("refused-watching"))?;
        Ok(if self.player(seat).name == name { Vec::new() } else { vec![Event::Name(seat, name)] })
    }

    /// Grants all of the wishes or none. `away` are the people who have not been seen for a while.
    pub fn change_seats(
        &self,
        person: Option<Person>,
        wishes: &[(Seat, SeatChoice)],
        away: &[Person],
        now: Time,
    ) -> Result<Vec<Event>, Refusal> {
        let person = self.check_member(person)?;
        let mut events = Vec::new();
        for &(seat, wish) in wishes {
            let before = self.occupant(seat);
            let after = self.occupant_after(person, seat, wish, away, now)?;
            if after.owner() != before.owner() && self.player(seat).name.is_some() {
                events.push(Event::Name(seat, None));
            }
            events.extend((after != before).then_some(Event::Seat(seat, after)));
        }
        Ok(events)
    }

    /// Who would sit in `seat` if `person`, who belongs to the table, had their wish.
    pub fn occupant_after(
        &self,
        person: Person,
        seat: Seat,
        wish: SeatChoice,
        away: &[Person],
        now: Time,
    ) -> Result<Occupant, Refusal> {
        let (before, wanted) = (self.occupant(seat), wish.granted_to(person));
        let stalling = self.turn() == Some(seat) && now.since(self.position_time) >= AWAY_MILLIS;
        match (before.owner().filter(|&owner| owner != person), wish) {
            _ if before == wanted => Ok(before),
            (None, SeatChoice::Me) if before == Occupant::StandIn(person) => Ok(wanted),
            (Some(owner), SeatChoice::Computer(_)) if self.players.len() > 2 => {
                let allowed = stalling || before == Occupant::StandIn(owner);
                allowed.then_some(Occupant::StandIn(owner)).ok_or_else(|| Refusal::forbidden("refused-not-away"))
            }
            _ if person != self.host => Err(Refusal::forbidden("refused-host-only")),
            (None, _) => Ok(wanted),
            (Some(owner), SeatChoice::Friend) if away.contains(&owner) => Ok(Occupant::Open),
            (Some(_), SeatChoice::Friend) => Err(Refusal::forbidden("refused-not-away")),
            (Some(_), _) => Err(Refusal::forbidden("refused-seat-taken")),
        }
    }

    /// The seat that "invite a friend" opens: the computer's, else a spare one of the host's.
    pub fn seat_to_offer(&self, person: Option<Person>) -> Option<Seat> {
        let computers = self.seats().find(|&seat| matches!(self.occupant(seat), Occupant::Computer(_)));
        computers.or_else(|| self.seats_of(person).nth(1)).filter(|_| person == Some(self.host))
    }

    /// Takes `person` and their names off a table that others keep. `None` if nobody else would.
    pub fn leave(&self, person: Person) -> Option<Vec<Event>> {
        let heir = self.members().find(|&member| member != person)?;
        let mut events = Vec::from_iter((self.host == person).then_some(Event::Host(heir)));
        for seat in self.seats().filter(|&seat| self.occupant(seat).owner() == Some(person)) {
            events.push(Event::Name(seat, None));
            events.extend((self.players.len() == 2 && !self.is_over()).then_some(Event::Resign(seat)));
            let plays_on = self.players.len() > 2 && !self.is_over();
            let successor = if plays_on { Occupant::Computer(Occupant::STAND_IN_LEVEL) } else { Occupant::Open };
            events.push(Event::Seat(seat, successor));
        }
        Some(events)
    }
}
