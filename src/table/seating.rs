//! Who sits where.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Name, Person};
use crate::rules::{Fields, Level, Message, Seat, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Occupant {
    Person(Person),
    /// Waiting for a friend.
    Open,
    Computer(Level),
    /// The computer, until this person takes the seat back.
    StandIn(Person),
}

impl Occupant {
    pub const STAND_IN_LEVEL: Level = Level::Medium;

    /// Whose seat it is, even if the computer is minding it.
    pub fn owner(self) -> Option<Person> {
        match self {
            Occupant::Person(person) | Occupant::StandIn(person) => Some(person),
            Occupant::Open | Occupant::Computer(_) => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Occupant::Computer(level) => Some(level),
            Occupant::StandIn(_) => Some(Self::STAND_IN_LEVEL),
            Occupant::Person(_) | Occupant::Open => None,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Occupant> {
        match text.split_once(' ') {
            Some(("person", person)) => person.parse().ok().map(Occupant::Person),
            Some(("stand-in", person)) => person.parse().ok().map(Occupant::StandIn),
            _ if text == "open" => Some(Occupant::Open),
            _ => Level::parse(text).map(Occupant::Computer),
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Occupant::Person(person) => write!(f, "person {person}"),
            Occupant::StandIn(person) => write!(f, "stand-in {person}"),
            Occupant::Open => f.write_str("open"),
            Occupant::Computer(level) => f.write_str(level.as_str()),
        }
    }
}

impl From<Occupant> for String {
    fn from(occupant: Occupant) -> String {
        occupant.to_string()
    }
}

impl TryFrom<String> for Occupant {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Occupant, Self::Error> {
        Occupant::parse(&text).ok_or("not an occupant")
    }
}

/// What follows a player from seat to seat over a series of games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub occupant: Occupant,
    /// The N of the default name, "Player N".
    pub number: u8,
    /// At the earlier tables of the series.
    pub wins: u32,
    /// Names are events, so that erasing one never rewrites a set-up.
    #[serde(skip)]
    pub name: Option<Name>,
    /// Whether the host took this seat from someone who was away.
    #[serde(skip)]
    pub reopened: bool,
}

/// The value of a `seatN` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    Me,
    Friend,
    Computer(Level),
}

impl SeatChoice {
    pub const ALL: [SeatChoice; 5] = [
        SeatChoice::Me,
        SeatChoice::Computer(Level::Easy),
        SeatChoice::Computer(Level::Medium),
        SeatChoice::Computer(Level::Hard),
        SeatChoice::Friend,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            SeatChoice::Me => "me",
            SeatChoice::Friend => "friend",
            SeatChoice::Computer(level) => level.as_str(),
        }
    }

    /// For a seat that the set-up says nothing about.
    pub fn usual(seat: Seat, against_computer: bool) -> SeatChoice {
        if against_computer && seat != Seat::FIRST { SeatChoice::Computer(Level::Easy) } else { SeatChoice::Me }
    }

    /// The wishes for a table of `seats`. A form may name more seats than the table has.
    pub fn all_in(fields: &Fields, seats: u8) -> Result<Vec<(Seat, SeatChoice)>, Message> {
        let parse = |text| {
            let plain = notation::plain(text);
            let wish = SeatChoice::ALL.into_iter().find(|wish| wish.as_str() == plain);
            match wish.ok_or_else(|| Message::new("refused-bad-seat").quoting(text))? {
                SeatChoice::Friend | SeatChoice::Computer(_) if seats == 1 => Err(Message::new("refused-solo")),
                wish => Ok(wish),
            }
        };
        Seat::all(seats).filter_map(|seat| Some(parse(fields.get(seat.field())?).map(|wish| (seat, wish)))).collect()
    }

    /// The wish that would seat the same kind of player at a table opened by `person`.
    pub fn for_occupant(occupant: Occupant, person: Option<Person>) -> SeatChoice {
        match occupant {
            Occupant::Computer(level) => SeatChoice::Computer(level),
            _ if occupant.owner().is_some() && occupant.owner() == person => SeatChoice::Me,
            _ => SeatChoice::Friend,
        }
    }

    pub fn granted_to(self, person: Person) -> Occupant {
        match self {
            SeatChoice::Me => Occupant::Person(person),
            SeatChoice::Friend => Occupant::Open,
            SeatChoice::Computer(level) => Occupant::Computer(level),
        }
    }
}
