//! A round robin: those who are there at the start all meet once.

use std::collections::BTreeSet;

use super::{Due, End, Floor, Schedule, Terms, pairing_off::pair_off};
use crate::room::{MemberId, Pairing, Room, Tiebreak, Tournament, tournament::Entrant};

/// How long a round robin with no game in play waits for someone who sits out, unless a move may take days.
const PATIENCE_MILLIS: i64 = 120_000;

pub(super) static TERMS: Terms = Terms {
    label: "tournament-round-robin",
    help: "tournament-round-robin-help",
    seats: 2,
    field: 2..=16,
    takes_latecomers: false,
    has_rounds: false,
    tiebreaks: &[Tiebreak::SonnebornBerger],
    end: End::AfterAllGames,
    begin: |entrants| Box::new(RoundRobin { entrants: entrants.to_vec(), met: BTreeSet::new() }),
};

#[derive(Clone, Debug)]
struct RoundRobin {
    /// In the order of their ids.
    entrants: Vec<MemberId>,
    /// The lower id first. A walkover is a meeting too.
    met: BTreeSet<[MemberId; 2]>,
}

fn in_order(one: MemberId, other: MemberId) -> [MemberId; 2] {
    [one.min(other), one.max(other)]
}

impl RoundRobin {
    fn are_yet_to_meet(&self, one: MemberId, other: MemberId) -> bool {
        one != other && !self.met.contains(&in_order(one, other))
    }

    fn opponents_left(&self, member: MemberId) -> impl Iterator<Item = MemberId> {
        self.entrants.iter().copied().filter(move |&other| self.are_yet_to_meet(member, other))
    }

    /// Going along the entrants, each moves first against every other one.
    fn seated(&self, one: MemberId, other: MemberId) -> (MemberId, Option<MemberId>) {
        let [low, high] = in_order(one, other);
        let between = self.entrants.iter().filter(|&&member| low < member && member < high).count();
        if between.is_multiple_of(2) { (low, Some(high)) } else { (high, Some(low)) }
    }
}

impl Schedule for RoundRobin {
    fn has_games_for(&self, _: &Tournament, member: MemberId) -> bool {
        self.opponents_left(member).next().is_some()
    }

    fn waits_for_newcomers(&self, _: &Room, _: &Tournament) -> bool {
        false
    }

    fn due(&self, floor: Floor) -> Due {
        // Whoever has the most games left should not be kept waiting, or the end drags on.
        let distance = |one: &Entrant, other: &Entrant| {
            if self.are_yet_to_meet(one.member, other.member) { Some(other.begun as usize) } else { None }
        };
        let pairs = pair_off(floor.free, distance);
        if !pairs.is_empty() || floor.tournament.has_games_in_play() {
            return Due::Games(pairs.into_iter().map(|[one, other]| self.seated(one.member, other.member)).collect());
        }
        let days = floor.tournament.plan.clock().filter(|clock| clock.is_in_days());
        let patience = days.map_or(PATIENCE_MILLIS, |days| days.millis());
        let mut losers = Vec::new();
        for (member, since) in floor.sitting_out {
            if floor.now.since(since.max(floor.tournament.quiet_since)) >= patience {
                losers.push(member);
            }
        }
        Due::Forfeits(losers)
    }

    fn note_pairing(&mut self, pairing: Pairing) {
        if let Some(second) = pairing.second {
            self.met.insert(in_order(pairing.first, second));
        }
    }

    fn forfeit(&mut self, loser: MemberId) -> Vec<MemberId> {
        let winners: Vec<MemberId> = self.opponents_left(loser).collect();
        self.met.extend(winners.iter().map(|&winner| in_order(winner, loser)));
        winners
    }

    fn boxed_clone(&self) -> Box<dyn Schedule> {
        Box::new(self.clone())
    }
}
