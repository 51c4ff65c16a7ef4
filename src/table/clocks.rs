//! The seats' clocks. They are driven by the times of events, and read no time themselves.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Event, Table};
use crate::rules::{Message, Seat, Time, notation};

const MINUTES: RangeInclusive<f64> = 0.05..=180.0;
const ADDED_SECONDS: RangeInclusive<f64> = 0.0..=180.0;
/// In a tournament, whoever takes longer over a move before the clocks have started loses.
const FIRST_MOVE_MILLIS: i64 = 45_000;

/// Each seat's time, and what is added when its turn passes. It is written `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub millis: i64,
    pub added_millis: i64,
}

impl FromStr for TimeControl {
    type Err = Message;

    /// A plus in an address arrives as a space, and many languages write a decimal comma.
    fn from_str(text: &str) -> Result<TimeControl, Message> {
        let plain = notation::plain(text).replace(',', ".");
        let numbers: Vec<&str> = plain.split(['+', ' ']).filter(|number| !number.is_empty()).collect();
        let millis = |number: &str, range: RangeInclusive<f64>, unit: f64| {
            number.parse().ok().filter(|number| range.contains(number)).map(|number| (number * unit).round() as i64)
        };
        let read = || {
            let [minutes, seconds] = numbers[..] else { return None };
            let added_millis = millis(seconds, ADDED_SECONDS, 1000.0)?;
            Some(TimeControl { millis: millis(minutes, MINUTES, 60_000.0)?, added_millis })
        };
        read().ok_or_else(|| Message::new("refused-bad-clock").quoting(text))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", self.millis as f64 / 60_000.0, self.added_millis as f64 / 1000.0)
    }
}

#[derive(Clone, Debug)]
pub struct Clocks {
    control: TimeControl,
    /// Each seat's time when the running clock was started.
    left: Vec<i64>,
    /// The seats whose first turn has not passed. The clocks start when there are none.
    yet_to_move: Vec<Seat>,
    running: Option<(Seat, Time)>,
}

impl Clocks {
    pub(super) fn new(control: TimeControl, seats: u8) -> Clocks {
        Clocks {
            control,
            left: vec![control.millis; seats.into()],
            yet_to_move: Seat::all(seats).collect(),
            running: None,
        }
    }

    pub fn millis_left(&self, seat: Seat, now: Time) -> i64 {
        let spent =
            self.running.filter(|&(running, _)| running == seat).map_or(0, |(_, since)| now.since(since).max(0));
        (self.left[seat.index()] - spent).max(0)
    }

    pub fn running_seat(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// How long the computer can afford to take over one move.
    pub fn millis_for_a_move(&self, seat: Seat, now: Time) -> i64 {
        let left = self.millis_left(seat, now);
        (left / 30 + self.control.added_millis / 2).min(left / 4)
    }

    /// Stops the running clock, and starts that of `turn` if it has time left.
    pub(super) fn switch_to(&mut self, turn: Option<Seat>, time: Time) {
        if let Some(seat) = self.running_seat() {
            self.left[seat.index()] = self.millis_left(seat, time);
        }
        let runs = |seat: &Seat| self.yet_to_move.is_empty() && self.left[seat.index()] > 0;
        self.running = turn.filter(runs).map(|seat| (seat, time));
    }

    pub(super) fn after_move(&mut self, mover: Seat, turn: Option<Seat>, time: Time) {
        let (was_running, has_passed) = (self.running_seat() == Some(mover), turn != Some(mover));
        self.yet_to_move.retain(|&seat| seat != mover || !has_passed);
        self.switch_to(turn, time);
        if was_running && has_passed {
            self.left[mover.index()] += self.control.added_millis;
        }
    }
}

impl Table {
    /// When the seat to move runs out of time, and the event that then happens.
    pub fn deadline(&self) -> Option<(Time, Event)> {
        let seat = self.turn()?;
        let on_clock = self.clocks.as_ref().and_then(|clocks| {
            let (seat, since) = clocks.running?;
            Some(since.plus(clocks.left[seat.index()]))
        });
        if let Some(deadline) = on_clock.or_else(|| self.countdown?.deadline()) {
            return Some((deadline, Event::Expire(seat)));
        }
        let is_starting = self.clocks.is_some() || !self.has_begun();
        let absence = (self.position_time.plus(FIRST_MOVE_MILLIS), Event::Absent(seat));
        (self.is_in_tournament() && is_starting).then_some(absence)
    }
}
