use crate::rules::{Period, Time};

/// The time that a game for one is played against. It is driven by the times of events, and reads no time itself.
#[derive(Clone, Copy, Debug)]
pub struct Countdown {
    period: Period,
    /// `None` until the first move.
    ends_at: Option<Time>,
    stopped_at: Option<Time>,
}

impl Countdown {
    pub(super) fn new(period: Period) -> Countdown {
        Countdown { period, ends_at: None, stopped_at: None }
    }

    /// When time runs out, if it is running.
    pub fn deadline(self) -> Option<Time> {
        self.ends_at.filter(|_| self.stopped_at.is_none())
    }

    pub fn is_stopped(self) -> bool {
        self.stopped_at.is_some()
    }

    pub fn period_millis(self) -> i64 {
        self.period.millis
    }

    pub fn millis_left(self, now: Time) -> i64 {
        let left = |ends_at: Time| ends_at.since(self.stopped_at.unwrap_or(now)).clamp(0, self.period.millis);
        self.ends_at.map_or(self.period.millis, left)
    }

    pub(super) fn after_move(&mut self, period: Period, time: Time) {
        if self.ends_at.is_none() || period.number != self.period.number {
            *self = Countdown { period, ends_at: Some(time.plus(period.millis)), stopped_at: None };
        }
    }

    pub(super) fn give_back(&mut self, millis: i64) {
        self.ends_at = self.ends_at.map(|ends_at| ends_at.plus(millis));
    }

    pub(super) fn stop(&mut self, time: Time) {
        self.stopped_at.get_or_insert(time);
    }

    pub(super) fn restart(&mut self, time: Time) {
        if let Some(stopped_at) = self.stopped_at.take() {
            self.give_back(time.since(stopped_at));
        }
    }
}
