//! Who may take, give up or hand on a seat.

use super::{Event, Name, Occupant, Person, Refusal, SeatChoice, Table, reseating::Reseating};
use crate::rules::{Seat, Time};

/// Who is holding a game up.
#[derive(Default)]
pub struct Absences {
    /// Those who have not been seen for a long while.
    pub away: Vec<Person>,
    /// The seat whose turn has lasted as long, whether or not its page is open.
    pub slow_seat: Option<Seat>,
}

impl Absences {
    pub const LONG_MILLIS: i64 = 5 * 60 * 1000;
}

impl Table {
    /// The seat to move, if that is a person who has taken a long while.
    pub fn slow_seat(&self, now: Time) -> Option<Seat> {
        let patience = match self.setup.clock {
            Some(control) if control.is_in_days() => control.millis(),
            _ => Absences::LONG_MILLIS,
        };
        let seat = self.turn().filter(|_| now.since(self.turn_began_at) >= patience)?;
        if matches!(self.occupant(seat), Occupant::Person(_)) { Some(seat) } else { None }
    }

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
        let mut own = self.seats().filter(|&seat| self.belongs_to(seat, person)).peekable();
        if own.peek().is_none() {
            return self.open_seat();
        }
        if self.is_over() {
            return None;
        }
        own.find(|&seat| matches!(self.occupant(seat), Occupant::StandIn(_)) && !self.has_timed_out(seat))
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
        let mut events = vec![Event::Seat(seat, Occupant::Person(person))];
        if name.is_some() {
            events.push(Event::Name(seat, name));
        }
        Ok(events)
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
            if self.player(seat).name != *name {
                events.push(Event::Name(seat, name.clone()));
            }
        }
        Ok(events)
    }

    /// Grants all of the choices or none. `name` is for the person's own seat, if they have no name here yet.
    pub fn change_seats(
        &self,
        person: Option<Person>,
        choices: &[(Seat, SeatChoice)],
        absences: &Absences,
        name: Option<Name>,
    ) -> Result<Vec<Event>, Refusal> {
        let person = self.check_included(person)?;
        let placed = self.places();
        let mut now = Vec::new();
        let mut later = Vec::new();
        for &(seat, choice) in choices {
            let after = self.occupant_after(person, seat, choice, absences)?;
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
        let mut reseating = Reseating::new(self, &now);
        if let Some(name) = name {
            reseating.name_if_unnamed(person, name);
        }
        Ok([reseating.events(), later].concat())
    }

    /// Who would sit in `seat` if `person`, who belongs to the table, had their choice.
    pub fn occupant_after(
        &self,
        person: Person,
        seat: Seat,
        choice: SeatChoice,
        absences: &Absences,
    ) -> Result<Occupant, Refusal> {
        if self.is_in_tournament() {
            return Err(Refusal::forbidden("refused-tournament"));
        }
        let before = self.coming_occupant(seat);
        let wanted = choice.granted_to(person);
        if before == wanted {
            return Ok(before);
        }
        if self.has_timed_out(seat) && !self.is_over() {
            return Err(Refusal::conflict("refused-timed-out"));
        }
        match before.owner() {
            Some(owner) if owner != person => self.occupant_instead_of(owner, seat, person, choice, absences),
            // Anyone may take their own seat back from the computer.
            Some(_) if choice == SeatChoice::Me => Ok(wanted),
            _ => self.check_host(person).map(|()| wanted),
        }
    }

    /// [`occupant_after`](Table::occupant_after) for a seat that is someone else's.
    fn occupant_instead_of(
        &self,
        owner: Person,
        seat: Seat,
        asker: Person,
        choice: SeatChoice,
        absences: &Absences,
    ) -> Result<Occupant, Refusal> {
        // With days for a move, only missing them makes someone count as away.
        let is_away =
            if self.has_days_for_a_move() { absences.slow_seat == Some(seat) } else { absences.away.contains(&owner) };
        let too_early =
            Refusal::forbidden(if self.has_days_for_a_move() { "refused-has-time" } else { "refused-not-away" });
        // With more than two seats, anyone may keep the game going.
        if matches!(choice, SeatChoice::Computer(_)) && self.seat_count() > 2 {
            let stand_in = Occupant::StandIn(owner);
            let is_allowed = is_away || absences.slow_seat == Some(seat) || self.coming_occupant(seat) == stand_in;
            return if is_allowed { Ok(stand_in) } else { Err(too_early) };
        }
        self.check_host(asker)?;
        match choice {
            SeatChoice::Friend if is_away => Ok(Occupant::Open),
            SeatChoice::Friend => Err(too_early),
            SeatChoice::Me | SeatChoice::Computer(_) => Err(Refusal::forbidden("refused-seat-taken")),
        }
    }

    fn check_host(&self, person: Person) -> Result<(), Refusal> {
        if person == self.host { Ok(()) } else { Err(Refusal::forbidden("refused-host-only")) }
    }

    /// The host sends away whoever took `seat`, which is open again.
    pub fn remove(&self, person: Option<Person>, seat: Seat) -> Result<Vec<Event>, Refusal> {
        self.check_host(self.check_included(person)?)?;
        if self.is_in_tournament() {
            return Err(Refusal::forbidden("refused-tournament"));
        }
        let owner = self.seating.players.get(seat.index()).and_then(|player| player.occupant.owner());
        if owner.is_none_or(|owner| owner == self.host) {
            return Ok(Vec::new());
        }
        let mut events = Reseating::new(self, &[(seat, Occupant::Open)]).events();
        if self.is_over() {
            events.push(Event::NextSeat(seat, Occupant::Open));
        }
        Ok(events)
    }

    /// Takes `person` and their names off a table that others keep. `None` if nobody else would.
    pub fn leave(&self, person: Person) -> Option<Vec<Event>> {
        let heir = self.people().find(|&other| other != person)?;
        let mut events = Vec::new();
        if self.host == person {
            events.push(Event::Host(heir));
        }
        let mut is_in_play = !self.is_over();
        for seat in self.seats() {
            if self.player(seat).next.and_then(Occupant::owner) == Some(person) {
                events.push(Event::NextSeat(seat, self.occupant(seat)));
            }
            if !self.belongs_to(seat, Some(person)) {
                continue;
            }
            events.push(Event::Name(seat, None));
            if is_in_play && self.seat_count() == 2 && self.occupant(seat.opponent()) != Occupant::Open {
                events.push(Event::Resign(seat));
                is_in_play = false;
            }
            let plays_on = is_in_play && self.seat_count() > 2;
            let successor = if plays_on { Occupant::Computer(Occupant::STAND_IN_LEVEL) } else { Occupant::Open };
            events.push(Event::Seat(seat, successor));
        }
        Some(events)
    }

    /// The events that seat those who were chosen for the next game.
    pub(super) fn taking_next_seats(&self) -> Vec<Event> {
        let chosen: Vec<_> = self.seats().filter_map(|seat| Some((seat, self.player(seat).next?))).collect();
        Reseating::new(self, &chosen).events()
    }
}
