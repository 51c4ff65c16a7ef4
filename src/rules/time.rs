use std::{fmt, str::FromStr};

use time::{Date, Month};

const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub fn plus(self, millis: i64) -> Time {
        Time(self.0.saturating_add(millis))
    }

    pub fn since(self, earlier: Time) -> i64 {
        self.0.saturating_sub(earlier.0)
    }

    pub fn day(self) -> Day {
        Day(Date::MIN).at(self.0.div_euclid(DAY_MILLIS))
    }
}

/// A UTC day, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    pub fn end(self) -> Time {
        Time((self.number() + 1) * DAY_MILLIS)
    }

    /// Stays put at the ends of the calendar.
    pub fn plus(self, days: i64) -> Day {
        self.at(self.number() + days)
    }

    fn number(self) -> i64 {
        i64::from(self.0.to_julian_day() - JULIAN_DAY_OF_1970)
    }

    fn at(self, number: i64) -> Day {
        let julian = i32::try_from(number + i64::from(JULIAN_DAY_OF_1970)).ok();
        julian.and_then(|julian| Date::from_julian_day(julian).ok()).map_or(self, Day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Day, ()> {
        let parse = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        parse().map(Day).ok_or(())
    }
}
