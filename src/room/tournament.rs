//! What a tournament's entrants have done so far, in any format.

use std::collections::BTreeMap;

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
    pub is_over: bool,
    /// Those that have begun, in order.
    pub games: Vec<TournamentGame>,
    pub(super) entrants: BTreeMap<MemberId, Entrant>,
    pub(super) walkovers: Vec<Walkover>,
    /// The start, the last result or the end of the last outage, whichever was latest.
    pub(super) quiet_since: Time,
    pub(super) schedule: Box<dyn Schedule>,
}

#[derive(Clone, Copy, Debug)]
pub struct TournamentGame {
    pub pairing: Pairing,
    pub is_over: bool,
    pub winner: Option<MemberId>,
}

/// A game that was lost without being played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walkover {
    pub winner: MemberId,
    pub loser: MemberId,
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
        }
    }
}

impl Tournament {
    pub(super) fn new(number: u32, plan: Plan, members: &[MemberId], time: Time) -> Tournament {
        Tournament {
            number,
            started_at: time,
            ends_at: plan.millis.map(|millis| time.plus(millis)),
            is_over: false,
            games: Vec::new(),
            entrants: members.iter().map(|&member| (member, Entrant::new(member, time))).collect(),
            walkovers: Vec::new(),
            quiet_since: time,
            schedule: (plan.format.terms().begin)(members),
            plan,
        }
    }

    pub fn is_past_its_time(&self, now: Time) -> bool {
        self.ends_at.is_some_and(|end| now >= end)
    }

    pub fn games_in_play(&self) -> impl Iterator<Item = Pairing> {
        self.games.iter().filter(|game| !game.is_over).map(|game| game.pairing)
    }

    pub fn has_games_in_play(&self) -> bool {
        self.entrants.values().any(|entrant| entrant.playing_at.is_some())
    }

    /// Where the member should be playing.
    pub fn table_of(&self, member: MemberId) -> Option<TableId> {
        if self.is_over { None } else { self.entrants.get(&member)?.playing_at }
    }

    /// Whether the member has a game to come, as far as can be told.
    pub fn has_games_for(&self, member: MemberId, now: Time) -> bool {
        self.entrants.contains_key(&member) && !self.is_past_its_time(now) && self.schedule.has_games_for(member)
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

    pub(super) fn admit_latecomer(&mut self, member: MemberId, time: Time) {
        if self.plan.format.terms().fixed_field.is_none() {
            self.entrants.insert(member, Entrant::new(member, time));
        }
    }

    pub(super) fn start_waiting(&mut self, member: MemberId, time: Time) {
        if let Some(entrant) = self.entrants.get_mut(&member) {
            entrant.waiting_since = time;
            entrant.has_fresh_result = false;
        }
    }

    pub(super) fn forfeit(&mut self, loser: MemberId) {
        if !self.entrants.contains_key(&loser) {
            return;
        }
        for winner in self.schedule.forfeit(loser) {
            self.walkovers.push(Walkover { winner, loser });
            if let Some(entrant) = self.entrants.get_mut(&winner) {
                entrant.points += GameResult::WIN_POINTS;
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
        self.games.push(TournamentGame { pairing, is_over: false, winner: None });
        Some(())
    }

    /// Says whether the game counts. `None` if it is none of this tournament's games in play.
    pub(super) fn end_game(&mut self, outcome: &Outcome, time: Time) -> Option<bool> {
        let game = self.games.iter_mut().rfind(|game| game.pairing.table == outcome.table && !game.is_over)?;
        let result = &outcome.result;
        // A try at a board for one counts with the score that it had when time was called.
        let counts = !self.is_over && (result.cause != Cause::Stopped || result.score().is_some());
        game.is_over = true;
        if counts {
            game.winner = outcome.winner();
        }
        self.quiet_since = time;
        for (index, member) in game.pairing.members().enumerate() {
            let Some(entrant) = self.entrants.get_mut(&member) else { continue };
            entrant.playing_at = None;
            entrant.waiting_since = time;
            entrant.has_fresh_result = true;
            if counts {
                entrant.points += result.seats.get(index).map_or(0, |seat| seat.points);
                entrant.played += 1;
            }
        }
        Some(counts)
    }
}
