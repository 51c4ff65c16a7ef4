//! The seats' clocks. They are driven by the times of events, and read no time themselves.

use foldhash::HashSet;

use super::{Countdown, Event, Occupant, Setup, Table, TimeControl};
use crate::rules::{Seat, Time};

/// In a tournament, whoever takes longer over a move before the clocks have started loses.
const FIRST_MOVE_MILLIS: i64 = 45_000;

/// An undo takes no clock below this, or the player would lose by it before they could move.
const LEFT_BY_AN_UNDO_MILLIS: i64 = 5000;

#[derive(Clone, Debug)]
pub struct Clocks {
    control: TimeControl,
    /// In seat order.
    seats: Vec<SeatClock>,
    /// The seat whose clock runs, and since when.
    running: Option<(Seat, Time)>,
    /// Whether they stand still because a seat is open.
    pub(super) is_held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SeatClock {
    /// The seat's first turn has not passed. No clock runs while there is such a seat.
    YetToMove,
    /// Its milliseconds, as they were when it was last stopped.
    Left(i64),
    /// The others play on, and the computer has this seat for the rest of the game.
    RanOut,
}

impl Clocks {
    /// `None` for a table without a clock.
    pub(super) fn of(setup: &Setup) -> Option<Clocks> {
        let control = setup.clock?;
        let is_in_tournament = setup.room.is_some_and(|room| room.tournament.is_some());
        // Nobody is at the board when a slow tournament begins, so its clock has to time the first moves too.
        let start = if control.is_in_days() && is_in_tournament {
            SeatClock::Left(control.millis())
        } else {
            SeatClock::YetToMove
        };
        Some(Clocks { control, seats: vec![start; setup.players.len()], running: None, is_held: false })
    }

    pub fn millis_left(&self, seat: Seat, now: Time) -> i64 {
        let spent = match self.running {
            Some((running, since)) if running == seat => now.since(since).max(0),
            _ => 0,
        };
        (self.millis_when_stopped(seat) - spent).max(0)
    }

    pub fn running_seat(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// How long the computer can afford to take over one move.
    pub fn millis_for_a_move(&self, seat: Seat, now: Time) -> i64 {
        let left = self.millis_left(seat, now);
        (left / 30 + self.control.added_millis() / 2).min(left / 4)
    }

    /// Stops the running clock, and starts that of `turn` if it has time left.
    pub(super) fn switch_to(&mut self, turn: Option<Seat>, time: Time) {
        if let Some(seat) = self.running_seat() {
            self.seats[seat.index()] = SeatClock::Left(self.millis_left(seat, time));
        }
        self.running = match turn {
            Some(seat) if self.have_started() && !self.is_held && self.millis_when_stopped(seat) > 0 => {
                Some((seat, time))
            }
            _ => None,
        };
    }

    /// `turn` is whose it is after the move. A seat may move several times running.
    /// Gives the milliseconds that the move has added.
    pub(super) fn after_move(&mut self, mover: Seat, turn: Option<Seat>, time: Time) -> i64 {
        let was_running = self.running_seat() == Some(mover);
        let has_passed = turn != Some(mover);
        if has_passed && self.seats[mover.index()] == SeatClock::YetToMove {
            self.seats[mover.index()] = SeatClock::Left(self.control.millis());
        }
        self.switch_to(turn, time);
        if self.control.is_in_days() {
            self.fill_up();
        }
        if !was_running || !has_passed {
            return 0;
        }
        self.seats[mover.index()] = SeatClock::Left(self.millis_when_stopped(mover) + self.control.added_millis());
        self.control.added_millis()
    }

    /// A seat that has spent those milliseconds already keeps a few seconds, but never more than it had.
    pub(super) fn take_back(&mut self, seat: Seat, millis: i64) {
        if let SeatClock::Left(left) = &mut self.seats[seat.index()] {
            let least = LEFT_BY_AN_UNDO_MILLIS.min(self.control.millis()).min(*left);
            *left = (*left - millis).max(least);
        }
    }

    pub(super) fn run_out(&mut self, seat: Seat) {
        self.running = None;
        self.seats[seat.index()] = SeatClock::RanOut;
    }

    /// Gives every seat that is still playing its whole time again.
    fn fill_up(&mut self) {
        for clock in &mut self.seats {
            if let SeatClock::Left(left) = clock {
                *left = self.control.millis();
            }
        }
    }

    fn have_started(&self) -> bool {
        !self.seats.contains(&SeatClock::YetToMove)
    }

    fn deadline(&self) -> Option<Time> {
        let (seat, since) = self.running?;
        Some(since.plus(self.millis_when_stopped(seat)))
    }

    fn millis_when_stopped(&self, seat: Seat) -> i64 {
        match self.seats[seat.index()] {
            SeatClock::YetToMove => self.control.millis(),
            SeatClock::Left(millis) => millis,
            SeatClock::RanOut => 0,
        }
    }
}

impl Table {
    pub fn has_days_for_a_move(&self) -> bool {
        self.setup.clock.is_some_and(TimeControl::is_in_days)
    }

    /// Whether it has a clock of minutes, which does not let its players go away.
    pub fn is_quick(&self) -> bool {
        self.clocks.is_some() && !self.has_days_for_a_move()
    }

    /// Whether its people may take their time: they have days for a move, or are two without a clock.
    pub fn is_leisurely(&self) -> bool {
        match self.setup.clock {
            Some(control) => control.is_in_days(),
            None => self.seats().filter_map(|seat| self.occupant(seat).owner()).collect::<HashSet<_>>().len() == 2,
        }
    }

    /// Whether the seat has run out of time, so that the computer has it for the rest of the game.
    pub fn has_timed_out(&self, seat: Seat) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.seats[seat.index()] == SeatClock::RanOut)
    }

    /// The event that stops the clocks because a seat is open, or starts them again, if one is due.
    pub fn change_of_hold(&self) -> Option<Event> {
        let clocks = self.clocks.as_ref().filter(|clocks| clocks.have_started() && !self.is_over())?;
        let has_open_seat = self.seats().any(|seat| self.occupant(seat) == Occupant::Open);
        match (has_open_seat, clocks.is_held) {
            (true, false) => Some(Event::HoldClocks),
            (false, true) => Some(Event::ReleaseClocks),
            _ => None,
        }
    }

    /// If `event` is an undo, the events that take away what the undone moves have added.
    pub(super) fn time_taken_back_by(&self, event: &Event) -> Vec<Event> {
        let Event::Undo(_, keep) = *event else { return Vec::new() };
        let mut events = Vec::new();
        for seat in self.seats() {
            let undone = self.history.moves().skip(keep).filter(|played| played.seat == seat);
            let millis: i64 = undone.map(|played| played.added_millis).sum();
            if millis > 0 {
                events.push(Event::TakeTimeBack(seat, millis));
            }
        }
        events
    }

    /// Moves whichever deadline is running on by so many milliseconds.
    pub(super) fn give_back(&mut self, millis: i64) {
        self.turn_began_at = self.turn_began_at.plus(millis);
        if let Some(Clocks { running: Some((_, since)), .. }) = &mut self.clocks {
            *since = since.plus(millis);
        }
        if let Some(countdown) = &mut self.countdown {
            countdown.give_back(millis);
        }
    }

    /// When the seat to move has to have made its first move in a tournament.
    pub fn first_move_deadline(&self) -> Option<Time> {
        match self.deadline()? {
            (deadline, Event::Absent(_)) => Some(deadline),
            _ => None,
        }
    }

    /// When the seat to move runs out of time, and the event that then happens.
    pub fn deadline(&self) -> Option<(Time, Event)> {
        let seat = self.turn()?;
        let on_clock = self.clocks.as_ref().and_then(Clocks::deadline);
        if let Some(deadline) = on_clock.or(self.countdown.and_then(Countdown::deadline)) {
            return Some((deadline, Event::Expire(seat)));
        }
        let has_moved = || self.history.moves().any(|played| played.seq > 0 && played.seat == seat);
        if self.is_in_tournament() && (self.clocks.is_some() || !has_moved()) {
            return Some((self.turn_began_at.plus(FIRST_MOVE_MILLIS), Event::Absent(seat)));
        }
        None
    }
}
