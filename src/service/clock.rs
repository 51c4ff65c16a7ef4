use std::{sync::Arc, time::SystemTime};

use jiff::tz::TimeZone;

use crate::rules::{Day, Time};

/// Where the time comes from. Tests put their own in its place.
#[derive(Clone)]
pub struct TimeSource {
    pub now: Arc<dyn Fn() -> Time + Send + Sync>,
    /// A longer time in which no server stores anything is an outage.
    pub longest_gap_millis: i64,
}

impl TimeSource {
    pub fn system() -> TimeSource {
        TimeSource { now: Arc::new(|| SystemTime::now().into()), longest_gap_millis: 5000 }
    }
}

#[derive(Clone)]
pub struct Clock {
    pub source: TimeSource,
    /// Where the host is, which decides when a day ends.
    pub zone: TimeZone,
}

impl Clock {
    pub fn now(&self) -> Time {
        (self.source.now)()
    }

    pub fn today(&self) -> Day {
        self.now().day_in(&self.zone)
    }
}
