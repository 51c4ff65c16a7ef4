use std::{cmp::Reverse, collections::BTreeMap};

use super::{MemberId, Room, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Counts from 1. Those who cannot be parted share one.
    pub place: usize,
    pub member: MemberId,
    pub points: u64,
    pub played: u32,
    /// The sum of the beaten opponents' points, which parts equal points.
    pub tiebreak: u64,
}

impl Room {
    /// Those of the latest tournament, best first.
    pub fn standings(&self) -> &[Standing] {
        self.standings.get_or_init(|| self.tournament.as_ref().map_or_else(Vec::new, |latest| self.rank(latest)))
    }

    fn rank(&self, tournament: &Tournament) -> Vec<Standing> {
        let mut tiebreaks = BTreeMap::<MemberId, u64>::new();
        let mut add_win = |winner, loser| {
            *tiebreaks.entry(winner).or_default() += tournament.entrants.get(&loser).map_or(0, |loser| loser.points);
        };
        for game in &tournament.games {
            if let Some(winner) = game.winner
                && let Some(loser) = game.pairing.members().find(|&other| other != winner)
            {
                add_win(winner, loser);
            }
        }
        for walkover in &tournament.walkovers {
            add_win(walkover.winner, walkover.loser);
        }
        let mut standings = Vec::new();
        for (&member, entrant) in &tournament.entrants {
            if entrant.played > 0 || self.member(member).is_some_and(|member| !member.has_left) {
                let tiebreak = tiebreaks.get(&member).copied().unwrap_or_default();
                standings.push(Standing { place: 1, member, points: entrant.points, played: entrant.played, tiebreak });
            }
        }
        let merit = |standing: &Standing| Reverse((standing.points, standing.tiebreak));
        standings.sort_by_key(merit);
        for index in 1..standings.len() {
            let is_level = merit(&standings[index]) == merit(&standings[index - 1]);
            standings[index].place = if is_level { standings[index - 1].place } else { index + 1 };
        }
        standings
    }
}
