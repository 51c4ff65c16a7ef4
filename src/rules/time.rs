use std::{fmt, str::FromStr, time::SystemTime};

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime},
    tz::TimeZone,
};

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub const HOUR_MILLIS: i64 = 60 * 60 * 1000;
    pub const DAY_MILLIS: i64 = 24 * Time::HOUR_MILLIS;

    pub fn plus(self, millis: i64) -> Time {
        Time(self.0.saturating_add(millis))
    }

    pub fn since(self, earlier: Time) -> i64 {
        self.0.saturating_sub(earlier.0)
    }

    pub fn day_in(self, zone: &TimeZone) -> Day {
        Day(self.on_the_wall_in(zone).date())
    }

    /// Written `2026-12-25 09:30`.
    pub fn minute_in(self, zone: &TimeZone) -> String {
        self.on_the_wall_in(zone).strftime("%Y-%m-%d %H:%M").to_string()
    }

    fn on_the_wall_in(self, zone: &TimeZone) -> DateTime {
        zone.to_datetime(Timestamp::from_millisecond(self.0).unwrap_or_default())
    }
}

impl From<SystemTime> for Time {
    fn from(time: SystemTime) -> Time {
        Time(time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as i64))
    }
}

/// A day of the calendar, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The first moment of the next day, which is not midnight where the clocks skip it.
    pub fn end_in(self, zone: &TimeZone) -> Time {
        let midnight = self.plus(1).0.at(0, 0, 0, 0);
        Time(zone.to_timestamp(midnight).map_or(i64::MAX, Timestamp::as_millisecond))
    }

    /// Counted from the calendar's first day.
    pub fn number(self) -> usize {
        (self.0.duration_since(Date::MIN).as_hours() / 24) as usize
    }

    /// At either end of the calendar, the day stays as it is.
    pub fn plus(self, days: i16) -> Day {
        Day(self.0.saturating_add(days.days()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Day, jiff::Error> {
        Date::strptime("%Y-%m-%d", text).map(Day)
    }
}
