//! What a room keeps of a game that has ended at one of its tables.

use serde::{Deserialize, Serialize};

use super::MemberId;
use crate::{
    rules::Seat,
    table::{Cause, GameResult, TableId},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub table: TableId,
    pub game: String,
    /// Who played each seat. `None` is the computer, or nobody.
    pub members: Vec<Option<MemberId>>,
    pub result: GameResult,
    /// Whether whoever won by a walkover had not come either, and so wins nothing.
    #[serde(default)]
    pub are_both_absent: bool,
    /// Whether it began from a given position, or the computer moved for someone.
    #[serde(default)]
    pub is_unusual: bool,
}

impl Outcome {
    pub fn new(table: TableId, game: String, members: Vec<Option<MemberId>>, result: GameResult) -> Outcome {
        Outcome { table, game, members, result, are_both_absent: false, is_unusual: false }
    }

    /// For a table that was deleted before its game could end.
    pub fn of_lost_table(table: TableId) -> Outcome {
        let result = GameResult::between(0, &[], Cause::Stopped);
        Outcome::new(table, String::new(), Vec::new(), result)
    }

    pub fn member_in(&self, seat: Seat) -> Option<MemberId> {
        *self.members.get(seat.index())?
    }

    /// The members who played, in seat order. One who had two seats running is there once.
    pub fn players(&self) -> Vec<MemberId> {
        let mut players: Vec<MemberId> = self.members.iter().copied().flatten().collect();
        players.dedup();
        players
    }

    pub fn winner(&self) -> Option<MemberId> {
        if self.are_both_absent { None } else { self.member_in(self.result.winner()?) }
    }

    /// What a tournament counts for the seat with this index.
    pub fn points_of(&self, index: usize) -> u64 {
        if self.are_both_absent { 0 } else { self.result.seats.get(index).map_or(0, |seat| seat.points) }
    }

    /// Those who did not turn up.
    pub fn absentees(&self) -> Vec<MemberId> {
        match self.result.cause {
            _ if self.are_both_absent => self.players(),
            Cause::Absent(seat) => Vec::from_iter(self.member_in(seat)),
            _ => Vec::new(),
        }
    }

    /// The two members, if the ladder counts their game.
    pub(super) fn rated_pair(&self) -> Option<[MemberId; 2]> {
        let [Some(first), Some(second)] = self.members[..] else { return None };
        let was_played = !matches!(self.result.cause, Cause::Absent(_) | Cause::Stopped);
        if was_played && !self.is_unusual && first != second { Some([first, second]) } else { None }
    }
}

/// An outcome as format 2 stored it, with no seats and hardly a cause.
#[derive(Deserialize)]
pub(super) struct Format2Outcome {
    table: TableId,
    game: String,
    members: Vec<MemberId>,
    winner: Option<MemberId>,
    is_draw: bool,
    score: Option<u64>,
    absent: Option<MemberId>,
    counts: bool,
}

impl From<Format2Outcome> for Outcome {
    fn from(old: Format2Outcome) -> Outcome {
        let mut members: Vec<Option<MemberId>> = old.members.into_iter().map(Some).collect();
        // The computer was left out. It needs a seat to win from, and its opponent must not seem to have been alone.
        let computer_won = old.winner.is_none() && !old.is_draw && old.score.is_none() && old.counts;
        if computer_won {
            members.push(None);
        }
        let least_seats = if old.score.is_some() { 1 } else { 2 };
        members.resize(members.len().max(least_seats), None);

        let seat_of = |member| Seat::at(members.iter().position(|&seated| seated == member)?);
        let cause = match old.absent.and_then(|absent| seat_of(Some(absent))) {
            _ if !old.counts => Cause::Stopped,
            Some(seat) => Cause::Absent(seat),
            None => Cause::Rules,
        };
        let winner = if old.winner.is_some() || computer_won { seat_of(old.winner) } else { None };
        let seat_count = members.len() as u8;
        let places: Vec<Seat> = winner.map_or_else(Vec::new, |winner| winner.round(seat_count).collect());
        let result = match old.score {
            Some(score) => GameResult::alone(score, cause),
            None => GameResult::between(seat_count, &places, cause),
        };
        Outcome::new(old.table, old.game, members, result)
    }
}
