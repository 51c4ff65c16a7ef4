//! What a list says about a table's players. It is stored beside the events, so that a list replays nothing.

use serde::{Deserialize, Serialize};

use super::{Name, Occupant, Person, Table};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// In seat order.
    seats: Vec<CardSeat>,
    pub is_drawn: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct CardSeat {
    played_by: Occupant,
    number: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    /// From 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    /// Whether an open proposal waits for their answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_asked: bool,
}

/// Who plays each seat, as a table or its card knows it.
pub trait Lineup {
    fn seat_count(&self) -> usize;

    fn played_by(&self, seat: Seat) -> Occupant;

    fn name_of(&self, seat: Seat) -> Option<&Name>;

    /// The N of the default name, "Player N".
    fn number_of(&self, seat: Seat) -> u8;
}

impl Card {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.len() as u8)
    }

    /// From 1.
    pub fn place_of(&self, seat: Seat) -> Option<usize> {
        self.seats[seat.index()].place
    }

    pub fn awaits_answer_of(&self, person: Person) -> bool {
        self.seats.iter().any(|seat| seat.is_asked && seat.played_by.owner() == Some(person))
    }

    pub fn has_others_than(&self, person: Person) -> bool {
        self.seats.iter().filter_map(|seat| seat.played_by.owner()).any(|owner| owner != person)
    }

    /// `None` in a game for one, where there is nobody to beat.
    pub fn winner(&self) -> Option<Seat> {
        self.seats().find(|seat| self.seats.len() > 1 && self.seats[seat.index()].place == Some(1))
    }
}

impl Table {
    pub fn card(&self) -> Card {
        let places = self.places();
        let of_seat = |seat| CardSeat {
            played_by: self.played_by(seat),
            number: self.player(seat).number,
            name: self.name_of(seat).cloned(),
            place: places.iter().position(|&placed| placed == seat).map(|index| index + 1),
            is_asked: self.yet_to_agree().any(|asked| asked == seat),
        };
        Card { seats: self.seats().map(of_seat).collect(), is_drawn: self.is_drawn() }
    }
}

impl Lineup for Card {
    fn seat_count(&self) -> usize {
        self.seats.len()
    }

    fn played_by(&self, seat: Seat) -> Occupant {
        self.seats[seat.index()].played_by
    }

    fn name_of(&self, seat: Seat) -> Option<&Name> {
        self.seats[seat.index()].name.as_ref()
    }

    fn number_of(&self, seat: Seat) -> u8 {
        self.seats[seat.index()].number
    }
}

impl Lineup for Table {
    fn seat_count(&self) -> usize {
        Table::seat_count(self)
    }

    fn played_by(&self, seat: Seat) -> Occupant {
        Table::played_by(self, seat)
    }

    fn name_of(&self, seat: Seat) -> Option<&Name> {
        Table::name_of(self, seat)
    }

    fn number_of(&self, seat: Seat) -> u8 {
        self.player(seat).number
    }
}
