//! What a game that is played alone, for points, adds to its rules.

use super::{Day, Fields, Message, Time};

/// A game for one, on a board that is dealt by chance, whose score can be ranked. Its moves cannot be
/// taken back, because that would show what is dealt next.
///
/// A game for two that merely counts its pieces is none.
pub trait Solitaire {
    fn score(&self) -> u64;

    /// The score of whoever passed this board on.
    fn target(&self) -> Option<u64>;

    /// The stretch of time that the player is racing against.
    fn period(&self) -> Option<Period>;

    /// Where the score is ranked, or why the set-up is not a fair one.
    fn leaderboard(&self) -> Result<Leaderboard, Message>;

    /// What the computer scores on this board, without seeing what is dealt next. `None` where speed decides.
    fn par(&self) -> Option<u64>;

    /// Whether the full set-up would still give away what is dealt next.
    fn keeps_secret(&self, over: bool, now: Time) -> bool;

    /// The set-up with which someone else can try to beat this finished game.
    fn challenge(&self, secret: bool) -> Fields;

    /// The figures to show above the board.
    fn gauges(&self) -> Vec<Gauge>;

    /// A few symbols that show how the game went, and nothing of the board.
    fn emblems(&self) -> String;
}

/// A stretch of play with a countdown of its own: a new `number` starts a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub number: u32,
    pub millis: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub name: &'static str,
    /// A daily leaderboard ranks one table for each visitor, if it is finished before it closes.
    pub daily: Option<Daily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub closes: Time,
}

impl Leaderboard {
    /// What the store calls it.
    pub fn key(&self) -> String {
        Leaderboard::key_of(self.name, self.daily.map(|daily| daily.day))
    }

    pub fn key_of(name: &str, day: Option<Day>) -> String {
        day.map_or_else(|| name.to_owned(), |day| format!("{name}/{day}"))
    }

    /// The name and the day in a key. A list that is not daily has the empty text for its day.
    pub fn read_key(key: &str) -> (&str, &str) {
        key.split_once('/').unwrap_or((key, ""))
    }
}

#[derive(Debug)]
pub struct Gauge {
    /// A message id.
    pub label: &'static str,
    pub value: u64,
    /// How much is done of a whole, for a bar under the figure.
    pub bar: Option<(u64, u64)>,
    /// The value before each step of the last move, for counting up.
    pub rising: Vec<u64>,
}

/// The server's source of seeds, which no visitor can work out.
pub trait Dealer {
    /// A seed for this table alone.
    fn table_seed(&self) -> u64;

    /// The seed that everyone gets on `day`. Each `variant` of a game has its own.
    fn daily_seed(&self, day: Day, variant: Option<&str>) -> u64;

    fn today(&self) -> Day;

    /// When `day` ends in the host's time zone.
    fn end_of(&self, day: Day) -> Time;
}
