use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap};

use super::{MemberId, Room, Tournament};
use crate::table::GameResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Counts from 1. Those who cannot be parted share one.
    pub place: usize,
    pub member: MemberId,
    pub points: u64,
    pub played: u32,
    /// What parts equal points, in the order of the tournament's [`tiebreaks`](Tournament::tiebreaks).
    pub tiebreaks: [Halves; 2],
}

/// A number of points that may end in a half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    /// The points of those beaten. Only format 2 used it.
    Beaten,
    /// The points of those beaten, and half the points of those drawn with.
    SonnebornBerger,
    /// The points of all opponents.
    Buchholz,
}

impl Halves {
    pub fn whole(self) -> u64 {
        self.0 / 2
    }

    pub fn has_half(self) -> bool {
        !self.0.is_multiple_of(2)
    }
}

impl Tiebreak {
    /// What one meeting adds for someone who got `own` points from it.
    fn of_meeting(self, own: u64, opponents_points: u64) -> Halves {
        Halves(match (self, own) {
            (Tiebreak::Buchholz, _) | (_, GameResult::WIN_POINTS) => 2 * opponents_points,
            (Tiebreak::SonnebornBerger, GameResult::DRAW_POINTS) => opponents_points,
            _ => 0,
        })
    }
}

impl Tournament {
    /// The weightier first.
    pub fn tiebreaks(&self) -> &'static [Tiebreak] {
        if self.plan.is_of_format_2() { &[Tiebreak::Beaten] } else { self.plan.format.terms().tiebreaks }
    }

    /// Each meeting that counts: its two members, and the points that each got.
    fn meetings(&self) -> impl Iterator<Item = ([MemberId; 2], [u64; 2])> {
        let games =
            self.games.iter().filter_map(|game| Some(([game.pairing.first, game.pairing.second?], game.points?)));
        let walkovers = self.walkovers.iter().map(|walkover| {
            let points = |member| if walkover.winner == Some(member) { GameResult::WIN_POINTS } else { 0 };
            (walkover.members, walkover.members.map(points))
        });
        games.chain(walkovers)
    }
}

impl Room {
    /// Those of the latest tournament, best first.
    pub fn standings(&self) -> &[Standing] {
        self.standings.get_or_init(|| self.tournament.as_ref().map_or_else(Vec::new, |latest| self.rank(latest)))
    }

    pub fn standings_of(&self, tournament: &Tournament) -> Cow<'_, [Standing]> {
        if self.tournament.as_ref().is_some_and(|latest| latest.number == tournament.number) {
            Cow::Borrowed(self.standings())
        } else {
            Cow::Owned(self.rank(tournament))
        }
    }

    fn rank(&self, tournament: &Tournament) -> Vec<Standing> {
        let mut tiebreaks = BTreeMap::<MemberId, [Halves; 2]>::new();
        for (members, points) in tournament.meetings() {
            for (own, other) in [(0, 1), (1, 0)] {
                let opponents_points = tournament.entrants.get(&members[other]).map_or(0, |opponent| opponent.points);
                let sums = tiebreaks.entry(members[own]).or_default();
                for (sum, tiebreak) in sums.iter_mut().zip(tournament.tiebreaks()) {
                    sum.0 += tiebreak.of_meeting(points[own], opponents_points).0;
                }
            }
        }
        let mut standings = Vec::new();
        for (&member, entrant) in &tournament.entrants {
            if entrant.played > 0 || self.member(member).is_some_and(|member| !member.has_left) {
                let tiebreaks = tiebreaks.get(&member).copied().unwrap_or_default();
                standings.push(Standing {
                    place: 1,
                    member,
                    points: entrant.points,
                    played: entrant.played,
                    tiebreaks,
                });
            }
        }
        let merit = |standing: &Standing| Reverse((standing.points, standing.tiebreaks));
        standings.sort_by_key(merit);
        for index in 1..standings.len() {
            let is_level = merit(&standings[index]) == merit(&standings[index - 1]);
            standings[index].place = if is_level { standings[index - 1].place } else { index + 1 };
        }
        standings
    }
}
