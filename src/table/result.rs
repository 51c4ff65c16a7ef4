//! How a game ended. A table and a room hold the same [`GameResult`].

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Event, Name, Occupant, Person, Table};
use crate::rules::{Purpose, Rules, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub cause: Cause,
    /// In seat order.
    pub seats: Vec<SeatResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatResult {
    /// From 1. A draw places nobody.
    pub place: Option<u8>,
    /// What a tournament counts: for a win or a draw, or in a game for one the score.
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(into = "String", try_from = "String")]
#[strum(serialize_all = "lowercase")]
pub enum Cause {
    Rules,
    Resigned(Seat),
    #[strum(serialize = "time")]
    OutOfTime(Seat),
    /// The players agreed to a draw.
    Agreed,
    /// In a tournament, the seat did not turn up for its game.
    Absent(Seat),
    /// The room's host ended it: against this seat, or with `None` as a draw.
    Decided(Option<Seat>),
    /// The game was called off, and counts for nobody.
    Stopped,
}

/// What a table keeps of its game's end. It changes only if an undo reopens the game.
#[derive(Clone, Debug)]
pub(super) struct Ending {
    result: GameResult,
    /// Who sat in each seat at the end, whoever sits there now.
    occupants: Vec<Occupant>,
}

/// Whose the win is. That is settled at the moment of winning, whoever sits down afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FirstPlace {
    Open,
    Player,
    /// The computer won while it stood in at this seat, so the win is its own.
    StandIn(Seat),
}

impl GameResult {
    pub const WIN_POINTS: u64 = 2;
    pub const DRAW_POINTS: u64 = 1;

    /// For a game between several seats. `places` are the seats that have one, best first.
    pub fn between(seat_count: u8, places: &[Seat], cause: Cause) -> GameResult {
        let is_draw = places.is_empty() && cause != Cause::Stopped;
        let of_seat = |seat| {
            let place = places.iter().position(|&placed| placed == seat).map(|index| index as u8 + 1);
            let points = match place {
                Some(1) => Self::WIN_POINTS,
                _ if is_draw => Self::DRAW_POINTS,
                _ => 0,
            };
            SeatResult { place, points }
        };
        GameResult { cause, seats: Seat::all(seat_count).map(of_seat).collect() }
    }

    pub fn alone(score: u64, cause: Cause) -> GameResult {
        let place = if cause == Cause::Stopped { None } else { Some(1) };
        GameResult { cause, seats: vec![SeatResult { place, points: score }] }
    }

    /// The seats that have a place, best first.
    pub fn places(&self) -> Vec<Seat> {
        (1..=Seat::MOST).map_while(|place| self.seat_in(place)).collect()
    }

    /// `None` in a game for one, where there is nobody to beat.
    pub fn winner(&self) -> Option<Seat> {
        if self.seats.len() > 1 { self.seat_in(1) } else { None }
    }

    pub fn is_draw(&self) -> bool {
        self.seat_in(1).is_none() && self.cause != Cause::Stopped
    }

    /// `None` unless the game was for one.
    pub fn score(&self) -> Option<u64> {
        if let [only] = self.seats[..] { Some(only.points) } else { None }
    }

    fn seat_in(&self, place: u8) -> Option<Seat> {
        let index = self.seats.iter().position(|seat| seat.place == Some(place))?;
        Seat::at(index)
    }
}

impl Cause {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// The seat that lost by it.
    pub fn loser(self) -> Option<Seat> {
        match self {
            Cause::Resigned(seat) | Cause::OutOfTime(seat) | Cause::Absent(seat) => Some(seat),
            Cause::Decided(loser) => loser,
            Cause::Rules | Cause::Agreed | Cause::Stopped => None,
        }
    }

    /// As [`loser`](Cause::loser), but nobody loses on time to someone who could not have won.
    pub fn loser_in(self, game: &(impl Rules + ?Sized)) -> Option<Seat> {
        let is_drawn = matches!(self, Cause::OutOfTime(late) if !game.can_win_on_time(late.opponent()));
        self.loser().filter(|_| !is_drawn)
    }

    /// The event that ends a game in this way. The rules need none.
    pub fn event(self) -> Option<Event> {
        match self {
            Cause::Rules => None,
            Cause::Resigned(seat) => Some(Event::Resign(seat)),
            Cause::OutOfTime(seat) => Some(Event::Expire(seat)),
            Cause::Agreed => Some(Event::Draw),
            Cause::Absent(seat) => Some(Event::Absent(seat)),
            Cause::Decided(loser) => Some(Event::Decide(loser)),
            Cause::Stopped => Some(Event::Stop),
        }
    }
}

/// As a record has it: `agreed`, or with the loser, `resigned 2`.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.loser() {
            Some(loser) => write!(f, "{} {loser}", self.as_str()),
            None => f.write_str(self.as_str()),
        }
    }
}

impl FromStr for Cause {
    type Err = &'static str;

    /// Spaces make no difference.
    fn from_str(text: &str) -> Result<Cause, Self::Err> {
        let mut causes = vec![Cause::Rules, Cause::Agreed, Cause::Decided(None), Cause::Stopped];
        // Only in a game for one or two does a seat's giving up end the game.
        for seat in Seat::all(2) {
            causes.extend([
                Cause::Resigned(seat),
                Cause::OutOfTime(seat),
                Cause::Absent(seat),
                Cause::Decided(Some(seat)),
            ]);
        }
        let wanted = text.replace(' ', "");
        causes.into_iter().find(|cause| cause.to_string().replace(' ', "") == wanted).ok_or("not an ending")
    }
}

impl From<Cause> for String {
    fn from(cause: Cause) -> String {
        cause.to_string()
    }
}

impl TryFrom<String> for Cause {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Cause, Self::Error> {
        text.parse()
    }
}

impl Table {
    /// Whether its result says something about its players: both played every move, from the usual start.
    pub fn is_fair_contest(&self) -> bool {
        let is_given = !self.setup.moves.is_empty() || self.game().fields_for(Purpose::Form).get("position").is_some();
        !is_given && self.computer_moved_for.is_empty()
    }

    /// `Some` once the game is over.
    pub fn result(&self) -> Option<&GameResult> {
        self.ending.as_ref().map(|ending| &ending.result)
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn cause(&self) -> Option<Cause> {
        self.result().map(|result| result.cause)
    }

    /// Whether there is a winner or an end, even if some seats play on for the places.
    pub fn is_decided(&self) -> bool {
        self.is_over() || self.winner().is_some()
    }

    /// Whether the game has a winner, and `person` still has a seat that is playing for a place.
    pub fn plays_on_for_a_place(&self, person: Option<Person>) -> bool {
        if self.is_over() || self.winner().is_none() {
            return false;
        }
        let placed = self.places();
        self.seats_of(person).any(|seat| !placed.contains(&seat))
    }

    pub fn is_drawn(&self) -> bool {
        self.result().is_some_and(GameResult::is_draw)
    }

    /// The seats placed so far, best first.
    pub fn places(&self) -> Vec<Seat> {
        match self.result() {
            Some(result) => result.places(),
            None => self.game().places(),
        }
    }

    /// From 1, once the seat has one. Between two, there is a winner instead.
    pub fn place_among_several(&self, seat: Seat) -> Option<usize> {
        if self.seat_count() <= 2 {
            return None;
        }
        let index = self.places().iter().position(|&placed| placed == seat)?;
        Some(index + 1)
    }

    /// `None` in a game for one, where there is nobody to beat.
    pub fn winner(&self) -> Option<Seat> {
        if self.seat_count() > 1 { self.places().first().copied() } else { None }
    }

    pub(super) fn settle_first_place(&mut self) {
        match (self.winner(), self.first_place) {
            (None, _) => {
                self.first_place = FirstPlace::Open;
                self.seating.take_win_away();
            }
            (Some(winner), FirstPlace::Open) if matches!(self.occupant(winner), Occupant::StandIn(_)) => {
                self.first_place = FirstPlace::StandIn(winner);
            }
            (Some(winner), FirstPlace::Open) => {
                self.first_place = FirstPlace::Player;
                self.seating.credit_win(winner);
            }
            (Some(_), FirstPlace::Player | FirstPlace::StandIn(_)) => {}
        }
    }

    /// Who plays the seat, or who did when the game ended.
    pub fn played_by(&self, seat: Seat) -> Occupant {
        if self.first_place == FirstPlace::StandIn(seat) {
            return Occupant::Computer(Occupant::STAND_IN_LEVEL);
        }
        match &self.ending {
            Some(ending) => ending.occupants[seat.index()],
            None => self.occupant(seat),
        }
    }

    /// The name of whoever [`played_by`](Table::played_by) gives, if they gave one and have not left.
    pub fn name_of(&self, seat: Seat) -> Option<&Name> {
        let has_left = self.played_by(seat).owner() != self.occupant(seat).owner();
        if has_left { None } else { self.player(seat).name.as_ref() }
    }

    pub(super) fn ending_by(&self, cause: Cause) -> Ending {
        let places = match cause.loser_in(self.game()) {
            Some(loser) => self.seats().filter(|&seat| seat != loser).chain([loser]).collect(),
            None if matches!(cause, Cause::Agreed | Cause::Decided(None) | Cause::OutOfTime(_)) => Vec::new(),
            None => self.game().places(),
        };
        let result = match self.score() {
            Some(score) => GameResult::alone(score, cause),
            None => GameResult::between(self.game().seat_count(), &places, cause),
        };
        Ending { result, occupants: self.seats().map(|seat| self.occupant(seat)).collect() }
    }
}
