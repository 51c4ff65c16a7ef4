//! How a game ended.

use super::{Event, Name, Occupant, Table};
use crate::rules::Seat;

/// It changes only if an undo reopens the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Best first. A draw places nobody.
    pub places: Vec<Seat>,
    pub cause: Cause,
    /// Who sat in each seat at the end, whoever sits there now.
    pub occupants: Vec<Occupant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rules,
    Resigned(Seat),
    OutOfTime(Seat),
    /// The players agreed to a draw.
    Agreed,
    /// In a tournament, the seat did not turn up for its game.
    Absent(Seat),
    /// The game was called off, and counts for nobody.
    Stopped,
}

impl Cause {
    pub fn as_str(self) -> &'static str {
        match self {
            Cause::Rules => "rules",
            Cause::Resigned(_) => "resigned",
            Cause::OutOfTime(_) => "time",
            Cause::Agreed => "agreed",
            Cause::Absent(_) => "absent",
            Cause::Stopped => "stopped",
        }
    }

    /// The seat that lost by it.
    pub fn loser(self) -> Option<Seat> {
        match self {
            Cause::Resigned(seat) | Cause::OutOfTime(seat) | Cause::Absent(seat) => Some(seat),
            Cause::Rules | Cause::Agreed | Cause::Stopped => None,
        }
    }

    /// The event that ends a game in this way. The rules need none.
    pub fn event(self) -> Option<Event> {
        Some(match self {
            Cause::Rules => return None,
            Cause::Resigned(seat) => Event::Resign(seat),
            Cause::OutOfTime(seat) => Event::Expire(seat),
            Cause::Agreed => Event::Draw,
            Cause::Absent(seat) => Event::Absent(seat),
            Cause::Stopped => Event::Stop,
        })
    }
}

impl Table {
    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    pub fn cause(&self) -> Option<Cause> {
        self.result.as_ref().map(|result| result.cause)
    }

    /// Whether there is a winner or an end, even if some seats play on for the places.
    pub fn is_decided(&self) -> bool {
        self.is_over() || self.winner().is_some()
    }

    pub fn is_drawn(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.places.is_empty() && result.cause != Cause::Stopped)
    }

    /// The seats placed so far, best first.
    pub fn places(&self) -> Vec<Seat> {
        self.result.as_ref().map_or_else(|| self.game().places(), |result| result.places.clone())
    }

    /// `None` in a game for one, where there is nobody to beat.
    pub fn winner(&self) -> Option<Seat> {
        self.places().first().copied().filter(|_| self.seat_count() > 1)
    }

    /// Who plays the seat, or who did when the game ended.
    pub fn played_by(&self, seat: Seat) -> Occupant {
        self.result.as_ref().map_or(self.occupant(seat), |result| result.occupants[seat.index()])
    }

    /// The name of whoever [`played_by`](Table::played_by) gives, if they gave one and have not left.
    pub fn name_of(&self, seat: Seat) -> Option<&Name> {
        self.player(seat).name.as_ref().filter(|_| self.played_by(seat).owner() == self.occupant(seat).owner())
    }

    pub(super) fn result_by(&self, cause: Cause) -> GameResult {
        let places = match cause.loser() {
            Some(loser) => self.seats().filter(|&seat| seat != loser).chain([loser]).collect(),
            None if cause == Cause::Agreed => Vec::new(),
            None => self.game().places(),
        };
        GameResult { places, cause, occupants: self.seats().map(|seat| self.occupant(seat)).collect() }
    }
}
