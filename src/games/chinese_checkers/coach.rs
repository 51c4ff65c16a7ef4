//! The best lines of a race between two, for an analysis and for a review alike.

use std::cmp::Reverse;

use super::{
    race::{Race, Stride},
    search,
};
use crate::rules::{Budget, Line, Outlook, Verdict};

/// Each looks at fewer moves than the one before, and further. All are even, so that both armies move as often.
const DEPTHS_AND_WIDTHS: [(u32, usize); 4] = [(2, usize::MAX), (4, 12), (6, 6), (8, 4)];
/// These three were fitted to the results of `hard` and `medium`, playing each other and themselves.
/// The first is what being the next to move is worth.
const TEMPO: f32 = 40.0;
/// The lead that is worth a chance of 73% grows with what both armies have left to pay.
const SPREAD_FOR_EACH_COST: f32 = 0.032;
const SPREAD_AT_NO_COST: f32 = -14.0;

/// The best of `strides` first.
pub fn best_lines(race: &Race, strides: Vec<Stride>, budget: &mut Budget) -> Vec<Line> {
    let mut rated: Vec<(Stride, i32)> = strides.into_iter().map(|stride| (stride, 0)).collect();
    budget.guarantee(1000);
    for (depth, width) in DEPTHS_AND_WIDTHS {
        let rate = |&(stride, _): &(Stride, i32)| Some((stride, search::lead_after(race, stride, depth, budget)?));
        let Some(deeper) = rated.iter().take(width).map(rate).collect() else { break };
        rated = deeper;
        rated.sort_by_key(|&(_, lead)| Reverse(lead));
    }
    let line = |(stride, lead)| Line { moves: vec![Stride::into(stride)], outlook: Some(outlook(race, stride, lead)) };
    Line::best_of(rated.into_iter().map(line).collect())
}

/// The search leaves moves out, so only a win at once is proven.
fn outlook(race: &Race, stride: Stride, lead: i32) -> Outlook {
    if race.own().after(stride).is_home(race.occupied.shifted(stride.from, stride.to)) {
        return Outlook::Proven(Verdict::Win(1));
    }
    // The longer the way, the more can still happen.
    let to_pay: i32 = race.runners.iter().map(|runner| runner.cost).sum();
    let spread = SPREAD_AT_NO_COST + SPREAD_FOR_EACH_COST * to_pay as f32;
    Outlook::estimated((lead as f32 + TEMPO) / spread.max(1.0))
}
