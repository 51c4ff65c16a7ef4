//! What the player to move can do.

use super::{Event, Occupant, Person, Refusal, Table};
use crate::rules::{Cell, Click, Message, Move, Seat};

/// As the form sent it.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Cell(&'a str),
    Move(&'a str),
    Nothing,
}

/// What a click or a typed move comes to.
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Play(Event),
    Select(Option<Cell>),
    Reject { reason: Message, attempt: Option<Move>, keeping: Option<Cell> },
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

    /// The seat to move, if `person` may move for it now.
    pub fn turn_of(&self, person: Option<Person>) -> Result<Seat, Refusal> {
        let seat = self.turn().ok_or_else(|| Refusal::conflict("refused-over"))?;
        if self.is_paused() {
            Err(Refusal::conflict("refused-paused"))
        } else if !self.has_seated(person) {
            Err(Refusal::forbidden(if self.seat_to_join(person).is_some() {
                "refused-join"
            } else {
                "refused-watching"
            }))
        } else if !self.is_turn_of(person) {
            Err(Refusal::forbidden("refused-not-your-turn"))
        } else {
            Ok(seat)
        }
    }

    pub fn respond(&self, person: Option<Person>, selected: Option<Cell>, input: Input) -> Result<Response, Refusal> {
        let (seat, game) = (self.turn_of(person)?, self.game());
        let click = match input {
            Input::Cell(name) => game.click(selected, game.layout().parse_cell(name)?),
            Input::Move(written) => Click::Try { attempt: game.layout().parse_move(written)?, keeping: None },
            Input::Nothing => return Err(Message::new("refused-no-input").into()),
        };
        Ok(match click {
            Click::Select(cell) => Response::Select(cell),
            Click::Refuse(reason) => Response::Reject { reason, attempt: None, keeping: None },
            Click::Try { attempt, keeping } => match game.check(attempt) {
                Ok(legal) => Response::Play(Event::Move(seat, legal)),
                Err(reason) => Response::Reject { reason, attempt: Some(attempt), keeping },
            },
        })
    }

    /// Hints are for people who play nobody on another device.
    pub fn offers_hints(&self, person: Option<Person>) -> bool {
        self.has_seated(person) && !self.has_seated_others(person)
    }

    pub fn seat_to_advise(&self, person: Option<Person>) -> Result<Seat, Refusal> {
        let seat = self.turn_of(person)?;
        if self.offers_hints(person) { Ok(seat) } else { Err(Refusal::forbidden("refused-hint")) }
    }

    /// The seat that `person` acts for: the one to move if it is theirs, else their first.
    pub fn acting_seat(&self, person: Option<Person>) -> Result<Seat, Refusal> {
        let seat = self.seats_of(person).min_by_key(|&seat| Some(seat) != self.turn());
        seat.ok_or_else(|| Refusal::forbidden("refused-watching"))
    }

    /// With two seats, resigning loses. With more, the computer takes over.
    pub fn resign(&self, person: Option<Person>, shown: Option<u32>) -> Result<Vec<Event>, Refusal> {
        self.turn().ok_or_else(|| Refusal::conflict("refused-over"))?;
        // Leaving changes no position, so a double click would give up a second seat.
        let has_left = self.seats().any(|seat| Some(self.occupant(seat)) == person.map(Occupant::StandIn));
        if has_left && shown.is_some_and(|seq| seq < self.seating_seq) {
            return Err(Refusal::conflict("refused-stale"));
        }
        let seat = self.acting_seat(person)?;
        match self.players.len() {
            1 => Err(Message::new("refused-solo").into()),
            2 => Ok(vec![Event::Resign(seat)]),
            _ => Ok(person.map(|person| Event::Seat(seat, Occupant::StandIn(person))).into_iter().collect()),
        }
    }

    pub fn set_paused(&self, person: Option<Person>, paused: bool) -> Result<Vec<Event>, Refusal> {
        self.turn().ok_or_else(|| Refusal::conflict("refused-over"))?;
        self.acting_seat(person)?;
        self.clock.ok_or_else(|| Message::new("refused-no-clock"))?;
        let event = if paused { Event::Pause } else { Event::Resume };
        Ok(if paused == self.is_paused() { Vec::new() } else { vec![event] })
    }
}
