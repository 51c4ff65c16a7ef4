//! The kinds of clock that a table can have, and how they are written.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{Message, Time, notation};

const MINUTES: RangeInclusive<f64> = 0.05..=180.0;
const ADDED_SECONDS: RangeInclusive<f64> = 0.0..=180.0;
const DAYS: RangeInclusive<u8> = 1..=14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TimeControl {
    /// Each seat's time for the whole game, and what is added when its turn passes. It is written `5+3`.
    ForTheGame { millis: i64, added_millis: i64 },
    /// So many days for each move. It is written `3d`.
    ForEachMove { days: u8 },
}

impl TimeControl {
    /// What a seat starts with.
    pub fn millis(self) -> i64 {
        match self {
            TimeControl::ForTheGame { millis, .. } => millis,
            TimeControl::ForEachMove { days } => i64::from(days) * Time::DAY_MILLIS,
        }
    }

    pub fn added_millis(self) -> i64 {
        match self {
            TimeControl::ForTheGame { added_millis, .. } => added_millis,
            TimeControl::ForEachMove { .. } => 0,
        }
    }

    pub fn is_in_days(self) -> bool {
        matches!(self, TimeControl::ForEachMove { .. })
    }

    /// As a list of a game's terms has it.
    pub fn description(self) -> Message {
        match self {
            TimeControl::ForTheGame { .. } => Message::new("clock-of").text("clock", self),
            TimeControl::ForEachMove { days } => Message::new("clock-days-a-move").number("count", days),
        }
    }
}

impl FromStr for TimeControl {
    type Err = Message;

    /// A plus in an address arrives as a space, and many languages write a decimal comma.
    fn from_str(text: &str) -> Result<TimeControl, Message> {
        let plain = notation::plain(text).replace(',', ".");
        if let Some(days) = ["d", "day", "days"].iter().find_map(|unit| plain.strip_suffix(unit)) {
            return match days.trim().parse() {
                Ok(days) if DAYS.contains(&days) => Ok(TimeControl::ForEachMove { days }),
                _ => Err(Message::new("refused-bad-days").quoting(text)),
            };
        }
        let refusal = || Message::new("refused-bad-clock").quoting(text);
        let millis = |number: &str, range: RangeInclusive<f64>, unit: f64| match number.parse::<f64>() {
            Ok(number) if range.contains(&number) => Ok((number * unit).round() as i64),
            _ => Err(refusal()),
        };
        let numbers: Vec<&str> = plain.split(['+', ' ']).filter(|number| !number.is_empty()).collect();
        let [minutes, seconds] = numbers[..] else { return Err(refusal()) };
        Ok(TimeControl::ForTheGame {
            millis: millis(minutes, MINUTES, 60_000.0)?,
            added_millis: millis(seconds, ADDED_SECONDS, 1000.0)?,
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            TimeControl::ForTheGame { millis, added_millis } => {
                write!(f, "{}+{}", millis as f64 / 60_000.0, added_millis as f64 / 1000.0)
            }
            TimeControl::ForEachMove { days } => write!(f, "{days}d"),
        }
    }
}
