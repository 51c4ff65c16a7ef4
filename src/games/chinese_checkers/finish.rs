//! The shortest way home once nobody else matters: a beam search with the other marbles frozen.

use foldhash::HashSet;

use super::{
    race::{Race, Runner, Stride},
    star::Holes,
};
use crate::rules::Budget;

/// Wide enough to be exact over the last few moves, which keeps every level from shuffling there.
const NARROWEST: usize = 48;
/// Bounds the memory of a search at about 20 MB.
const WIDEST: usize = 6144;
const LONGEST: usize = 48;

#[derive(Clone, Copy)]
struct Plan {
    runner: Runner,
    first: Stride,
    /// Lower is better.
    outlook: i32,
}

/// The first move of the shortest finish found, with ever wider beams while the budget lasts.
pub fn first_stride(race: &Race, budget: &mut Budget) -> Option<Stride> {
    let mut best = beam(race, NARROWEST, LONGEST, &mut Budget::unlimited())?;
    let mut width = NARROWEST;
    while width < WIDEST && best.1 > 2 && budget.used() < 0.4 {
        width = (width * 3).min(WIDEST);
        best = beam(race, width, best.1, budget).unwrap_or(best);
    }
    Some(best.0)
}

/// The first move and the length of a finish in at most `longest` moves.
fn beam(race: &Race, width: usize, longest: usize, budget: &mut Budget) -> Option<(Stride, usize)> {
    let frozen = race.occupied - race.own().marbles;
    let mut plans = Vec::new();
    for_each_onward(race.own(), frozen, |first| {
        plans.push(Plan { runner: race.own().after(first), first, outlook: 0 })
    });
    let mut kept: HashSet<Holes> = HashSet::from_iter([race.own().marbles]);
    for length in 1..=longest {
        if let Some(plan) = plans.iter().find(|plan| plan.runner.is_home(frozen | plan.runner.marbles)) {
            return Some((plan.first, length));
        }
        keep_best(&mut plans, 3 * width, |plan| plan.runner.cost);
        for plan in &mut plans {
            // A ladder that is ready to climb counts for most of what it will save.
            plan.outlook = 4 * plan.runner.cost - 3 * plan.runner.best_gain(frozen | plan.runner.marbles);
            budget.spend().then_some(())?;
        }
        keep_best(&mut plans, width, |plan| plan.outlook);
        kept.extend(plans.iter().map(|plan| plan.runner.marbles));
        let mut next = Vec::new();
        let mut reached = HashSet::default();
        for plan in &plans {
            budget.spend().then_some(())?;
            for_each_onward(plan.runner, frozen, |stride| {
                let runner = plan.runner.after(stride);
                if !kept.contains(&runner.marbles) && reached.insert(runner.marbles) {
                    next.push(Plan { runner, ..*plan });
                }
            });
        }
        plans = next;
    }
    None
}

fn keep_best(plans: &mut Vec<Plan>, count: usize, key: impl Fn(&Plan) -> i32) {
    if plans.len() > count {
        plans.select_nth_unstable_by_key(count, key);
        plans.truncate(count);
    }
}

/// Visits the moves that go forwards or sideways.
fn for_each_onward(runner: Runner, frozen: Holes, mut visit: impl FnMut(Stride)) {
    runner.for_each_stride(frozen | runner.marbles, |stride| {
        if runner.target.distance(stride.to) <= runner.target.distance(stride.from) && !runner.trespasses(stride) {
            visit(stride);
        }
    });
}
