//! What a tournament's entrants have done so far, in any format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MemberId, Outcome, Pairing, Plan, formats::Schedule};
use crate::{
    rules::Time,
    table::{Cause, GameResult, TableId},
};

#[derive(Clone, Debug)]
pub struct Tournament {
    /// Counts the room's tournaments, from 1.
    pub number: u32,
    pub plan: Plan,
    pub started_at: Time,
    /// `None` if it takes as long as it takes.
    pub ends_at: Option<Time>,
    pub ended_at: Option<Time>,
    /// Whether it has ended before its last round, because its entrants could not be paired again.
    pub has_ended_early: bool,
    /// The latest that has begun, from 1. It stays 0 in a format without rounds.
    pub round: u8,
    /// Whether the host has said that the next round is to begin.
    pub is_round_called: bool,
    /// Those that have begun, in order.
    pub games: Vec<TournamentGame>,
    pub walkovers: Vec<Walkover>,
    pub byes: Vec<Bye>,
    pub(super) entrants: BTreeMap<MemberId, Entrant>,
    /// The start, the last result or the end of the last outage, whichever was latest.
    pub(super) quiet_since: Time,
    pub(super) schedule: Box<dyn Schedule>,
}

#[derive(Clone, Copy, Debug)]
pub struct TournamentGame {
    pub pairing: Pairing,
    pub round: u8,
    /// How it ended. `None` while it is in play.
    pub cause: Option<Cause>,
    /// What each seat got. `None` unless it is over and counts.
    pub points: Option<[u64; 2]>,
    pub winner: Option<MemberId>,
}

/// A game that was lost without ever getting a table.
#[derive(Clone, Copy, Debug)]
pub struct Walkover {
    pub members: [MemberId; 2],
    /// `None` if both were absent.
    pub winner: Option<MemberId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Bye {
    pub round: u8,
    pub member: MemberId,
}

/// Entrants who have stayed away for too long, and lose every game that they have not begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Absentees {
    pub losers: Vec<MemberId>,
    /// All who are away, the losers too. They win nothing by it.
    pub away: Vec<MemberId>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entrant {
    pub member: MemberId,
    pub points: u64,
    /// The games that have counted.
    pub played: u32,
    pub begun: u32,
    pub playing_at: Option<TableId>,
    pub waiting_since: Time,
    /// Whether the wait began with a result, which they need a moment to take in.
    pub has_fresh_result: bool,
    /// Whether they entered after the first round had begun.
    pub is_latecomer: bool,
}

impl Entrant {
    fn new(member: MemberId, time: Time) -> Entrant {
        Entrant {
            member,
            points: 0,
            played: 0,
            begun: 0,
            playing_at: None,
            waiting_since: time,
            has_fresh_result: false,
            is_latecomer: false,
        }
    }
}

impl TournamentGame {
    pub fn is_over(&self) -> bool {
        self.cause.is_some()
    }

    pub fn is_walkover(&self) -> bool {
        matches!(self.cause, Some(Cause::Absent(_)))
    }
}

impl Tournament {
    pub(super) fn new(number: u32, plan: Plan, members: &[MemberId], time: Time) -> Tournament {
        Tournament {
            number,
            started_at: time,
            ends_at: plan.millis.map(|millis| time.plus(millis)),
            ended_at: None,
            has_ended_early: false,
            round: 0,
            is_round_called: false,
            games: Vec::new(),
            walkovers: Vec::new(),
            byes: Vec::new(),
            entrants: members.iter().map(|&member| (member, Entrant::new(member, time))).collect(),
            quiet_since: time,
            schedule: (plan.format.terms().begin)(members),
            plan,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    pub fn has_entered(&self, member: MemberId) -> bool {
        self.entrants.contains_key(&member)
    }

    pub fn entrant_count(&self) -> usize {
        self.entrants.len()
    }

    pub fn has_rounds_to_come(&self) -> bool {
        self.plan.rounds.is_some_and(|rounds| self.round < rounds.count)
    }

    pub fn is_between_rounds(&self) -> bool {
        !self.is_over() && self.has_rounds_to_come() && !self.has_games_in_play()
    }

    /// Whether someone who comes now could still get a game.
    pub fn takes_latecomers(&self, now: Time) -> bool {
        let has_had_last_round = self.plan.rounds.is_some() && !self.has_rounds_to_come();
        self.plan.format.terms().takes_latecomers && !self.is_past_its_time(now) && !has_had_last_round
    }

    pub fn is_past_its_time(&self, now: Time) -> bool {
        self.ends_at.is_some_and(|end| now >= end)
    }

    pub fn games_in_play(&self) -> impl Iterator<Item = Pairing> {
        self.games.iter().filter(|game| !game.is_over()).map(|game| game.pairing)
    }

    pub fn has_games_in_play(&self) -> bool {
        self.entrants.values().any(|entrant| entrant.playing_at.is_some())
    }

    /// Where the member should be playing.
    pub fn table_of(&self, member: MemberId) -> Option<TableId> {
        if self.is_over() { None } else { self.entrants.get(&member)?.playing_at }
    }

    /// Whether the member has a game to come, as far as can be told.
    pub fn has_games_for(&self, member: MemberId, now: Time) -> bool {
        self.entrants.contains_key(&member) && !self.is_past_its_time(now) && self.schedule.has_games_for(self, member)
    }

    /// Whether the member has had their one try, and may watch those of the others.
    pub fn has_finished_a_game(&self, member: MemberId) -> bool {
        self.entrants.get(&member).is_some_and(|entrant| entrant.begun > 0 && entrant.playing_at.is_none())
    }

    /// Makes up for an outage of so many milliseconds, which ended at `time`.
    pub(super) fn give_back(&mut self, millis: i64, time: Time) {
        if !self.is_past_its_time(time.plus(-millis)) {
            self.ends_at = self.ends_at.map(|end| end.plus(millis));
        }
        // Nobody who sits out could have said meanwhile that they are back.
        self.quiet_since = time;
    }

    pub(super) fn enter(&mut self, member: MemberId, time: Time) {
        self.entrants.entry(member).or_insert(Entrant { is_latecomer: self.round > 0, ..Entrant::new(member, time) });
    }

    /// `None` if the bye is for someone who has not entered.
    pub(super) fn begin_round(&mut self, bye: Option<MemberId>) -> Option<()> {
        self.round = self.round.checked_add(1)?;
        self.is_round_called = false;
        if let Some(member) = bye {
            self.entrants.get_mut(&member)?.points += GameResult::WIN_POINTS;
            self.byes.push(Bye { round: self.round, member });
        }
        Some(())
    }

    pub(super) fn start_waiting(&mut self, member: MemberId, time: Time) {
        if let Some(entrant) = self.entrants.get_mut(&member) {
            entrant.waiting_since = time;
            entrant.has_fresh_result = false;
        }
    }

    /// The loser gives up every game that they have not begun. Those who are `away` win nothing by it.
    pub(super) fn forfeit(&mut self, loser: MemberId, away: &[MemberId]) {
        if !self.entrants.contains_key(&loser) {
            return;
        }
        for opponent in self.schedule.forfeit(loser) {
            let winner = if away.contains(&opponent) { None } else { Some(opponent) };
            let members = [opponent, loser];
            self.walkovers.push(Walkover { members, winner });
            for member in members {
                let Some(entrant) = self.entrants.get_mut(&member) else { continue };
                if winner == Some(member) {
                    entrant.points += GameResult::WIN_POINTS;
                }
                if !self.plan.is_of_format_2() {
                    entrant.played += 1;
                }
            }
        }
    }

    /// `None` if either of them is at another board.
    pub(super) fn begin_game(&mut self, pairing: Pairing) -> Option<()> {
        for member in pairing.members() {
            let entrant = self.entrants.get_mut(&member).filter(|entrant| entrant.playing_at.is_none())?;
            entrant.playing_at = Some(pairing.table);
            entrant.begun += 1;
        }
        self.schedule.note_pairing(pairing);
        self.games.push(TournamentGame { pairing, round: self.round, cause: None, points: None, winner: None });
        Some(())
    }

    /// Says whether the game counts. `None` if it is none of this tournament's games in play.
    pub(super) fn end_game(&mut self, outcome: &Outcome, time: Time) -> Option<bool> {
        let game = self.games.iter_mut().rfind(|game| game.pairing.table == outcome.table && !game.is_over())?;
        let result = &outcome.result;
        // A try at a board for one counts with the score that it had when time was called, or the host ended it.
        let counts = match result.score() {
            Some(_) => self.ended_at.is_none() || !self.plan.is_of_format_2(),
            None => self.ended_at.is_none() && result.cause != Cause::Stopped,
        };
        let points = [0, 1].map(|index| outcome.points_of(index));
        game.cause = Some(if counts { result.cause } else { Cause::Stopped });
        if counts {
            game.points = Some(points);
            game.winner = outcome.winner();
        }
        self.quiet_since = time;
        for (index, member) in game.pairing.members().enumerate() {
            let Some(entrant) = self.entrants.get_mut(&member) else { continue };
            entrant.playing_at = None;
            entrant.waiting_since = time;
            entrant.has_fresh_result = true;
            if counts {
                entrant.points += points[index];
                entrant.played += 1;
            }
        }
        Some(counts)
    }
}
