//! Best-reply search: between two of our moves, only the one rival move that hurts most is made.
//! With a single rival that is plain alpha-beta.

use std::cmp::Reverse;

use super::race::{Race, Stride};
use crate::rules::Budget;

const HOME: i32 = 1_000_000;
const DEEPEST: u32 = 16;

struct Search<'a> {
    race: Race,
    budget: &'a mut Budget,
}

/// The best of `choices`, by iterative deepening.
pub fn best_stride(race: &Race, mut choices: Vec<Stride>, budget: &mut Budget) -> Option<Stride> {
    let mut search = Search { race: race.clone(), budget };
    choices.sort_by_key(|stride| Reverse(stride.gain));
    for depth in 2..=DEEPEST {
        let mut best = -2 * HOME;
        for index in 0..choices.len() {
            let value = search.value_after(0, choices[index], depth, best, 2 * HOME);
            if search.budget.is_exhausted() {
                return choices.first().copied();
            }
            if value > best {
                best = value;
                choices[..=index].rotate_right(1);
            }
        }
        if best.abs() >= HOME || choices.len() == 1 {
            break;
        }
    }
    choices.first().copied()
}

/// The lead that the computer's own army can count on after `stride`, looking so many moves ahead. `None` if the budget
/// runs out.
pub fn lead_after(race: &Race, stride: Stride, depth: u32, budget: &mut Budget) -> Option<i32> {
    let lead = Search { race: race.clone(), budget }.value_after(0, stride, depth, -2 * HOME, 2 * HOME);
    if budget.is_exhausted() { None } else { Some(lead) }
}

impl Search<'_> {
    /// The value to its maker of `stride`, with `depth` moves to look at, this one included.
    fn value_after(&mut self, runner: usize, stride: Stride, depth: u32, alpha: i32, beta: i32) -> i32 {
        let before = (self.race.runners[runner], self.race.occupied);
        self.race.runners[runner] = before.0.after(stride);
        self.race.occupied = before.1.shifted(stride.from, stride.to);
        let value = if self.race.runners[runner].is_home(self.race.occupied) {
            HOME + depth as i32
        } else {
            -self.value(runner != 0, depth - 1, -beta, -alpha)
        };
        (self.race.runners[runner], self.race.occupied) = before;
        value
    }

    /// The value to the side to move, which is us or the rivals together.
    fn value(&mut self, ours: bool, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        if !self.budget.spend() {
            return 0;
        }
        let movers = if ours { 0..1 } else { 1..self.race.runners.len() };
        let standing = if ours { self.lead() } else { -self.lead() };
        if depth <= 1 {
            // The last move is simply the longest, so it need not be made.
            let gains =
                movers.map(|runner| self.race.runners[runner].best_gain(self.race.occupied) * self.weight(runner));
            return standing + gains.max().unwrap_or_default();
        }
        let mut strides = Vec::with_capacity(64);
        for runner in movers {
            self.race.runners[runner].for_each_stride(self.race.occupied, |stride| {
                strides.extend((stride.gain > 0).then_some((runner, stride)));
            });
        }
        strides.sort_unstable_by_key(|(_, stride)| Reverse(stride.gain));
        // Near the leaves a short move has no time to pay off.
        strides.truncate(if depth == 2 { 6 } else { 16 });
        if strides.is_empty() {
            return standing;
        }
        for (runner, stride) in strides {
            alpha = alpha.max(self.value_after(runner, stride, depth, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    /// How far we are ahead of the average rival, times their number.
    fn lead(&self) -> i32 {
        let rivals: i32 = self.race.runners[1..].iter().map(|rival| rival.cost).sum();
        rivals - self.race.own().cost * self.weight(0)
    }

    fn weight(&self, runner: usize) -> i32 {
        if runner == 0 { self.race.runners.len() as i32 - 1 } else { 1 }
    }
}
