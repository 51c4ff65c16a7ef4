//! Who can sit in a seat, and how a form asks for them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Person;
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

    /// Whether a tally goes from the one to the other. The computer is one player, whatever its level.
    pub(super) fn is_same_player_as(self, other: Occupant) -> bool {
        match (self, other) {
            (Occupant::Computer(_), Occupant::Computer(_)) => true,
            _ => self.owner().is_some() && self.owner() == other.owner(),
        }
    }

    pub(super) fn parse(text: &str) -> Option<Occupant> {
        match text.split_once(' ') {
            Some(("person", person)) => person.parse().ok().map(Occupant::Person),
            Some(("stand-in", person)) => person.parse().ok().map(Occupant::StandIn),
            _ if text == "open" => Some(Occupant::Open),
            _ => text.parse::<Level>().ok().map(Occupant::Computer),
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

/// The value of a `seatN` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    Me,
    Friend,
    Computer(Level),
}

impl SeatChoice {
    pub const ALL: [SeatChoice; 6] = [
        SeatChoice::Me,
        SeatChoice::Computer(Level::Beginner),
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

    /// The choice that would seat the same kind of player at a table opened by `person`.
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

/// The `seatN` fields of a form. It may name more seats than a table has, and what it says of those is no fault.
#[derive(Clone, Debug)]
pub struct SeatChoices(Vec<(Seat, Result<SeatChoice, Message>)>);

impl SeatChoices {
    pub fn read(fields: &Fields) -> SeatChoices {
        let mut choices = Vec::new();
        for seat in Seat::all(Seat::MOST) {
            let Some(text) = fields.get(seat.field()) else { continue };
            let plain = notation::plain(text);
            let choice = SeatChoice::ALL.into_iter().find(|choice| choice.as_str() == plain);
            choices.push((seat, choice.ok_or_else(|| Message::new("refused-bad-seat").quoting(text))));
        }
        SeatChoices(choices)
    }

    pub fn for_table_of(&self, seat_count: u8) -> Result<Vec<(Seat, SeatChoice)>, Message> {
        let mut choices = Vec::new();
        for (seat, choice) in self.0.iter().filter(|(seat, _)| seat.number() <= seat_count) {
            let choice = choice.clone()?;
            if seat_count == 1 && choice != SeatChoice::Me {
                return Err(Message::new("refused-solo"));
            }
            choices.push((*seat, choice));
        }
        Ok(choices)
    }
}
