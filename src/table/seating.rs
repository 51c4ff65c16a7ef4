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

/// Someone at a table, with what follows them from seat to seat over a series of games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub occupant: Occupant,
    /// The N of the default name, "Player N".
    pub number: u8,
    /// At the earlier tables of the series.
    pub wins: u32,
    #[serde(skip)]
    won_here: bool,
    /// Whether they came to the seat at this table, and have yet to get their tally back.
    #[serde(skip)]
    is_newcomer: bool,
    /// Names are events, so that erasing one never rewrites a set-up.
    #[serde(skip)]
    pub name: Option<Name>,
    /// Who has been chosen for this seat in the next game.
    #[serde(skip)]
    pub next: Option<Occupant>,
    /// Whether the host took this seat from someone.
    #[serde(skip)]
    pub reopened: bool,
    /// Whether the computer has made a move for this seat, which the others should know.
    #[serde(skip)]
    pub computer_has_moved: bool,
    /// Whether the seat's clock ran out, so that the computer has it for the rest of the game.
    #[serde(skip)]
    pub timed_out: bool,
}

impl Player {
    pub fn new(seat: Seat, occupant: Occupant) -> Player {
        Player {
            occupant,
            number: seat.number(),
            wins: 0,
            won_here: false,
            is_newcomer: false,
            name: None,
            next: None,
            reopened: false,
            computer_has_moved: false,
            timed_out: false,
        }
    }

    /// Their wins over the series, this game included.
    pub fn tally(&self) -> u32 {
        self.wins + u32::from(self.won_here)
    }

    pub(super) fn for_next_game(&self) -> Player {
        let occupant = self.occupant.owner().filter(|_| self.timed_out).map_or(self.occupant, Occupant::Person);
        Player { number: self.number, wins: self.tally(), ..Player::new(Seat::FIRST, occupant) }
    }

    /// The computer is one player, whatever its level.
    fn is_same_as(&self, other: Occupant) -> bool {
        match (self.occupant, other) {
            (Occupant::Computer(_), Occupant::Computer(_)) => true,
            (own, other) => own.owner().is_some() && own.owner() == other.owner(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Seating {
    /// In seat order.
    pub players: Vec<Player>,
    /// Those who have wins and no seat. Their tally comes back when they do.
    pub bench: Vec<Player>,
}

impl Seating {
    /// Wins belong to whoever won them, so they leave the seat with that player.
    pub(super) fn reseat(&mut self, seat: Seat, occupant: Occupant) {
        let player = &mut self.players[seat.index()];
        if !player.is_same_as(occupant) {
            self.bench.extend(Some(player.clone()).filter(|leaver| leaver.tally() > 0));
            (player.wins, player.won_here, player.is_newcomer) = (0, false, true);
        }
        (player.occupant, player.next) = (occupant, None);
        for newcomer in self.players.iter_mut().filter(|player| player.is_newcomer) {
            if let Some(index) = self.bench.iter().position(|benched| benched.is_same_as(newcomer.occupant)) {
                let benched = self.bench.remove(index);
                (newcomer.wins, newcomer.is_newcomer) = (benched.wins, false);
                newcomer.won_here |= benched.won_here;
            }
        }
    }

    /// Gives this game's win to whoever sits in `winner` when it is first won, and takes it away
    /// again if an undo leaves no winner.
    pub(super) fn credit_win(&mut self, winner: Option<Seat>) {
        let mut everyone = self.players.iter_mut().chain(&mut self.bench);
        match winner {
            None => everyone.for_each(|player| player.won_here = false),
            Some(_) if everyone.any(|player| player.won_here) => {}
            Some(seat) => self.players[seat.index()].won_here = true,
        }
    }

    /// Fits the players to a game with this many seats. Computers of `level` fill the new ones, and
    /// nobody on a device of their own is left out.
    pub(super) fn resize(&mut self, seats: usize, level: Level) -> Result<(), Message> {
        while self.players.len() > seats {
            let players = &self.players;
            let is_second_seat = |at: usize| players[..at].iter().any(|other| other.is_same_as(players[at].occupant));
            let nobodys = players.iter().rposition(|player| player.occupant.owner().is_none());
            let spare = nobodys.or_else(|| (0..players.len()).rfind(|&at| is_second_seat(at)));
            let leaver = self.players.remove(spare.ok_or_else(|| Message::new("refused-too-few-seats"))?);
            self.bench.push(leaver);
        }
        for seat in Seat::all(seats as u8).skip(self.players.len()) {
            let unused =
                Seat::all(Seat::MOST).find(|free| self.players.iter().all(|other| other.number != free.number()));
            self.players.push(Player::new(unused.unwrap_or(seat), Occupant::Computer(level)));
        }
        Ok(())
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

    /// The choices for a table of `seats`. A form may name more seats than the table has.
    pub fn all_in(fields: &Fields, seats: u8) -> Result<Vec<(Seat, SeatChoice)>, Message> {
        let parse = |text| {
            let plain = notation::plain(text);
            let choice = SeatChoice::ALL.into_iter().find(|choice| choice.as_str() == plain);
            match choice.ok_or_else(|| Message::new("refused-bad-seat").quoting(text))? {
                SeatChoice::Friend | SeatChoice::Computer(_) if seats == 1 => Err(Message::new("refused-solo")),
                choice => Ok(choice),
            }
        };
        Seat::all(seats)
            .filter_map(|seat| Some(parse(fields.get(seat.field())?).map(|choice| (seat, choice))))
            .collect()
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
