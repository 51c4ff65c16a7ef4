//! What the player to move can do.

use super::{Event, Game, Occupant, Person, Played, Refusal, Table};
use crate::rules::{Cell, Click, Message, Seat, Selection, Steps};

/// What a request comes to at the table as it stands.
#[derive(Debug, Default)]
pub struct Decision {
    pub events: Vec<Event>,
    /// What the person has selected afterwards.
    pub selection: Selection,
    /// A click can be refused and still change the selection.
    pub refusal: Option<Refusal>,
}

/// How many taps make a move of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taps {
    One,
    /// The first only selects, so that a finger can miss without harm.
    Two,
}

impl Taps {
    /// A whole move is selected only while it waits for its second tap.
    pub fn awaits_second(game: &dyn Game, selection: &Selection) -> bool {
        selection.cells().len() == 1 && game.check(&Steps::on(selection.cells())).is_ok()
    }

    /// What a tap on `cell` by the seat to move means.
    pub fn click(self, game: &dyn Game, selection: &Selection, cell: Cell) -> Click {
        // The wait for a second tap is none of the game's concern.
        let so_far = if Taps::awaits_second(game, selection) { &Selection::NONE } else { selection };
        let click = game.click(so_far, cell);
        let Click::Try { attempt, .. } = &click else { return click };
        let is_first_tap = self == Taps::Two && attempt.cells == [cell] && selection.cells() != [cell];
        if is_first_tap && game.check(attempt).is_ok() { Click::Select(Selection::of([cell])) } else { click }
    }
}

impl Table {
    /// Refuses a request made from a page that showed another position.
    pub fn check_fresh(&self, shown: Option<u32>) -> Result<(), Refusal> {
        match shown {
            Some(seq) if !(self.position_seq..=self.seq).contains(&seq) => {
                Err(Refusal::conflict(if self.is_over() { "refused-over" } else { "refused-stale" }))
            }
            _ => Ok(()),
        }
    }

    /// Whether every event after this `seq` is a move of the computer's.
    pub fn has_only_the_computer_moved_since(&self, shown: u32) -> bool {
        let since = self.history.moves().rev().take_while(|played| played.seq > shown);
        let by_computer = since.filter(|played| matches!(self.occupant(played.seat), Occupant::Computer(_)));
        self.seq.checked_sub(shown) == Some(by_computer.count() as u32)
    }

    /// The seat to move, if `person` may move for it now.
    pub fn turn_of(&self, person: Option<Person>) -> Result<Seat, Refusal> {
        let seat = self.turn().ok_or(Refusal::conflict("refused-over"))?;
        if self.is_paused() {
            Err(Refusal::conflict("refused-paused"))
        } else if !self.has_seated(person) {
            let can_join = self.seat_to_join(person).is_some();
            Err(Refusal::forbidden(if can_join { "refused-join" } else { "refused-watching" }))
        } else if !self.is_turn_of(person) {
            Err(Refusal::forbidden("refused-not-your-turn"))
        } else {
            Ok(seat)
        }
    }

    /// A click on the cell with this name.
    pub fn click(
        &self,
        person: Option<Person>,
        selection: &Selection,
        name: &str,
        taps: Taps,
    ) -> Result<Decision, Refusal> {
        let seat = self.turn_of(person)?;
        let cell = self.game().layout().parse_cell(name)?;
        Ok(match taps.click(self.game(), selection, cell) {
            Click::Select(selection) => Decision { selection, ..Decision::default() },
            Click::Refuse(reason) => Decision { refusal: Some(reason.into()), ..Decision::default() },
            Click::Try { attempt, keeping } => self.try_move(seat, attempt, keeping),
        })
    }

    /// A whole move, as it was typed or as its button sent it.
    pub fn play(&self, person: Option<Person>, written: &str) -> Result<Decision, Refusal> {
        let seat = self.turn_of(person)?;
        Ok(self.try_move(seat, self.game().read_move(written)?, Selection::NONE))
    }

    fn try_move(&self, seat: Seat, attempt: Steps, keeping: Selection) -> Decision {
        match self.game().check(&attempt) {
            Ok(legal) => Decision { events: vec![Event::Move(seat, legal)], ..Decision::default() },
            Err(reason) => {
                let refusal = Refusal { attempt: Some(attempt), ..reason.into() };
                Decision { events: Vec::new(), selection: keeping, refusal: Some(refusal) }
            }
        }
    }

    /// Whether `person` has made this move, or one over its last cell, since the page that was `shown`.
    pub fn has_just_played(&self, person: Option<Person>, shown: u32, written: &str) -> bool {
        let asked = self.game().read_move(written).ok();
        let last_cell = asked.as_ref().and_then(Steps::last_cell);
        let is_asked_for = |played: &Played| {
            played.written == written
                || played.shown == written
                || Some(&played.steps) == asked.as_ref()
                || last_cell.is_some_and(|cell| played.steps.cells.contains(&cell))
        };
        let mut since = self.history.moves().rev().take_while(|played| played.seq > shown);
        since.any(|played| self.belongs_to(played.seat, person) && is_asked_for(played))
    }

    /// Hints are for people who play nobody on another device, and outside tournaments.
    pub fn offers_hints(&self, person: Option<Person>) -> bool {
        self.has_seated(person) && !self.has_seated_others(person) && !self.is_in_tournament()
    }

    pub fn seat_to_advise(&self, person: Option<Person>) -> Result<Seat, Refusal> {
        let seat = self.turn_of(person)?;
        if self.offers_hints(person) { Ok(seat) } else { Err(Refusal::forbidden("refused-hint")) }
    }

    /// The seat that `person` acts for: the one to move if it is theirs, else their first.
    pub fn acting_seat(&self, person: Option<Person>) -> Result<Seat, Refusal> {
        let to_move = self.turn().filter(|_| self.is_turn_of(person));
        to_move.or(self.seats_of(person).next()).ok_or(Refusal::forbidden("refused-watching"))
    }

    /// With two seats, resigning loses. With more, the computer takes over.
    pub fn resign(&self, person: Option<Person>, shown: Option<u32>) -> Result<Vec<Event>, Refusal> {
        self.check_in_play()?;
        // Leaving changes no position, so a double click would give up a second seat.
        let has_left = self.seats().any(|seat| Some(self.occupant(seat)) == person.map(Occupant::StandIn));
        if has_left && shown.is_some_and(|seq| seq < self.seating_seq) {
            return Err(Refusal::conflict("refused-stale").silently());
        }
        let seat = self.acting_seat(person)?;
        match self.seat_count() {
            1 => Err(Message::new("refused-solo").into()),
            2 if self.occupant(seat.opponent()) == Occupant::Open => Err(Refusal::conflict("refused-no-opponent")),
            2 => Ok(vec![Event::Resign(seat)]),
            _ => Ok(person.map(|person| Event::Seat(seat, Occupant::StandIn(person))).into_iter().collect()),
        }
    }

    pub fn set_paused(&self, person: Option<Person>, paused: bool) -> Result<Vec<Event>, Refusal> {
        self.check_in_play()?;
        self.acting_seat(person)?;
        if self.countdown.is_none() {
            return Err(Message::new("refused-no-pause").into());
        }
        let event = if paused { Event::Pause } else { Event::Resume };
        Ok(if paused == self.is_paused() { Vec::new() } else { vec![event] })
    }
}
