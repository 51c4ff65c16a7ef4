//! Who sits where, and whose wins are whose.

use serde::{Deserialize, Serialize};

use super::{Name, Occupant};
use crate::rules::{Level, Message, Seat};

/// A player as a set-up has them. Names are events, so that erasing one never rewrites a set-up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Starter {
    pub occupant: Occupant,
    /// The N of the default name, "Player N".
    pub number: u8,
    /// At the earlier tables of the series.
    pub wins: u32,
}

/// Someone at a table, with what follows them from seat to seat over a series of games.
#[derive(Clone, Debug)]
pub struct Player {
    pub occupant: Occupant,
    /// The N of the default name, "Player N".
    pub number: u8,
    pub name: Option<Name>,
    /// Who has been chosen for this seat in the next game.
    pub next: Option<Occupant>,
    tally: Tally,
}

/// A player's wins over a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tally {
    /// They have taken the seat at this table, and any wins of theirs are still on the bench.
    Unclaimed,
    /// So many at the earlier tables, and none here.
    Earlier(u32),
    /// So many at the earlier tables, and this game as well.
    EarlierAndThis(u32),
}

#[derive(Clone, Debug)]
pub struct Seating {
    /// In seat order.
    pub players: Vec<Player>,
    /// Those who have wins and no seat. Their tally comes back when they do.
    pub bench: Vec<Player>,
}

impl Starter {
    pub fn new(seat: Seat, occupant: Occupant) -> Starter {
        Starter { occupant, number: seat.number(), wins: 0 }
    }
}

impl From<Starter> for Player {
    fn from(Starter { occupant, number, wins }: Starter) -> Player {
        Player { occupant, number, name: None, next: None, tally: Tally::Earlier(wins) }
    }
}

impl Player {
    /// Over the series, this game included.
    pub fn wins(&self) -> u32 {
        match self.tally {
            Tally::Unclaimed => 0,
            Tally::Earlier(wins) => wins,
            Tally::EarlierAndThis(wins) => wins + 1,
        }
    }

    pub(super) fn for_next_game(&self) -> Starter {
        Starter { occupant: self.occupant, number: self.number, wins: self.wins() }
    }
}

impl Seating {
    pub(super) fn new(players: &[Starter], bench: &[Starter]) -> Seating {
        let seat = |starters: &[Starter]| starters.iter().copied().map(Player::from).collect();
        Seating { players: seat(players), bench: seat(bench) }
    }

    /// Wins belong to whoever won them, so they leave the seat with that player.
    pub(super) fn reseat(&mut self, seat: Seat, occupant: Occupant) {
        let player = &mut self.players[seat.index()];
        if !player.occupant.is_same_player_as(occupant) {
            if player.wins() > 0 {
                self.bench.push(player.clone());
            }
            player.tally = Tally::Unclaimed;
        }
        player.occupant = occupant;
        player.next = None;
        // When two swap seats, the first to move finds their tally only once the second has moved too.
        for newcomer in self.players.iter_mut().filter(|player| player.tally == Tally::Unclaimed) {
            let own = self.bench.iter().position(|benched| benched.occupant.is_same_player_as(newcomer.occupant));
            if let Some(index) = own {
                newcomer.tally = self.bench.remove(index).tally;
            }
        }
    }

    /// Gives this game's win to whoever sits in `winner`.
    pub(super) fn credit_win(&mut self, winner: Seat) {
        let player = &mut self.players[winner.index()];
        player.tally = Tally::EarlierAndThis(player.wins());
    }

    /// For when an undo leaves no winner.
    pub(super) fn take_win_away(&mut self) {
        for player in self.players.iter_mut().chain(&mut self.bench) {
            if let Tally::EarlierAndThis(wins) = player.tally {
                player.tally = Tally::Earlier(wins);
            }
        }
    }

    /// Fits the players to a game with this many seats. Computers of `level` fill the new ones, and
    /// nobody on a device of their own is left out.
    pub(super) fn resize(&mut self, seat_count: u8, level: Level) -> Result<(), Message> {
        while self.players.len() > usize::from(seat_count) {
            let spare = self.spare_seat().ok_or_else(|| Message::new("refused-too-few-seats"))?;
            let leaver = self.players.remove(spare);
            self.bench.push(leaver);
        }
        for seat in Seat::all(seat_count).skip(self.players.len()) {
            let is_unused = |free: &Seat| self.players.iter().all(|other| other.number != free.number());
            let numbered_as = Seat::all(Seat::MOST).find(is_unused).unwrap_or(seat);
            self.players.push(Starter::new(numbered_as, Occupant::Computer(level)).into());
        }
        Ok(())
    }

    /// Seats these occupants instead. Each of them who has played here keeps their wins.
    pub(super) fn replace_players(&mut self, starters: &[Starter]) {
        self.players.sort_by_key(|player| player.number);
        self.bench.splice(..0, self.players.drain(..));
        for &starter in starters {
            let known = self.bench.iter().position(|benched| benched.occupant.is_same_player_as(starter.occupant));
            let wins = known.map_or(0, |index| self.bench.remove(index).wins());
            self.players.push(Starter { wins, ..starter }.into());
        }
    }

    /// The index of the last seat that is nobody's, or else of the last whose person has an earlier one too.
    fn spare_seat(&self) -> Option<usize> {
        let owner = |index: usize| self.players[index].occupant.owner();
        let indexes = 0..self.players.len();
        let nobodys = indexes.clone().rfind(|&index| owner(index).is_none());
        nobodys.or_else(|| indexes.clone().rfind(|&index| (0..index).any(|earlier| owner(earlier) == owner(index))))
    }
}
