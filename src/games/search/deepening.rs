//! Ranking the first moves: one ply deeper each round, for as long as the budget lasts.

use super::{
    Position, WIN, WON, Weights,
    alpha_beta::{AlphaBeta, Window},
    transpositions::Transpositions,
};
use crate::rules::Budget;

const TABLE_BYTES: u64 = 8 << 20;
const MOST_DEPTH: i32 = 60;
/// A round that begins later than this would hardly get through its first move.
const LAST_START: f64 = 0.75;
const MOST_SEQUEL: usize = 7;
const ANY_VALUE: Window = Window { alpha: -WIN - 1, beta: WIN + 1 };

pub struct Ranking<'a, P: Position> {
    root: P,
    search: AlphaBeta<'a, P>,
    /// The best first.
    pub moves: Vec<Rated<P::Move>>,
    /// How many of the best get values of their own. Of the others it is only known that they are no better.
    lines: usize,
    depth: i32,
}

#[derive(Clone, Copy)]
pub struct Rated<M> {
    pub first: M,
    pub value: i32,
    /// Added to the value in ranking, for variety or to play less well.
    pub liking: i32,
}

impl<M> Rated<M> {
    pub fn new(first: M) -> Rated<M> {
        Rated { first, value: 0, liking: 0 }
    }

    fn standing(&self) -> i32 {
        if self.value.abs() >= WON { self.value } else { self.value + self.liking }
    }
}

impl<'a, P: Position> Ranking<'a, P> {
    pub fn new(root: P, moves: Vec<Rated<P::Move>>, lines: usize, weights: Weights<'a>, budget: &Budget) -> Self {
        let search = AlphaBeta::new(weights, Transpositions::for_budget(budget, TABLE_BYTES));
        Ranking { root, search, moves, lines, depth: 0 }
    }

    pub fn deepen(&mut self, budget: &mut Budget) {
        self.deepen_to(MOST_DEPTH, budget);
    }

    pub fn deepen_to(&mut self, most_depth: i32, budget: &mut Budget) {
        if self.depth == 0 {
            // However small the budget, no move is made blind.
            self.round(&mut Budget::nodes(20_000));
        }
        while self.depth < most_depth && !self.has_seen_the_end() && budget.used() < LAST_START {
            if self.round(budget).is_none() {
                break;
            }
            budget.reach(self.depth);
        }
    }

    /// The move, and what is expected to follow it.
    pub fn line(&self, first: P::Move) -> Vec<P::Move> {
        [vec![first], self.search.expected_play(&self.root.after(first), MOST_SEQUEL)].concat()
    }

    /// Twice the depth of a win is enough to find a shorter one that was at first looked at less deeply.
    fn has_seen_the_end(&self) -> bool {
        self.moves.iter().take(self.lines).all(|rated| 2 * (WIN - rated.value.abs()) <= self.depth)
    }

    /// The moves keep their order if it is cut short, except for those that have proved better.
    fn round(&mut self, budget: &mut Budget) -> Option<()> {
        let depth = self.depth + 1;
        for place in 0..self.moves.len() {
            let rated = self.moves[place];
            let value = match place < self.lines {
                true => self.value_near(rated, depth, budget)?,
                false => self.value_if_better(rated, self.moves[self.lines - 1].standing(), depth, budget)?,
            };
            self.moves[place].value = value;
            let standing = self.moves[place].standing();
            let contenders = &self.moves[..place.min(self.lines)];
            if let Some(beaten) = contenders.iter().position(|other| standing > other.standing()) {
                self.moves[beaten..=place].rotate_right(1);
            }
        }
        self.depth = depth;
        Some(())
    }

    /// A value seldom moves far in one round, and a narrow search is quicker.
    fn value_near(&mut self, rated: Rated<P::Move>, depth: i32, budget: &mut Budget) -> Option<i32> {
        for reach in [P::LEAD / 6, P::LEAD] {
            let window = Window { alpha: rated.value - reach, beta: rated.value + reach };
            let value = self.search.rate(&self.root, rated.first, depth, window, budget)?;
            if window.alpha < value && value < window.beta {
                return Some(value);
            }
        }
        self.search.rate(&self.root, rated.first, depth, ANY_VALUE, budget)
    }

    fn value_if_better(&mut self, rated: Rated<P::Move>, bar: i32, depth: i32, budget: &mut Budget) -> Option<i32> {
        let alpha = if bar.abs() >= WON { bar } else { bar - rated.liking };
        let value = self.search.rate(&self.root, rated.first, depth, Window::just_above(alpha), budget)?;
        if value <= alpha {
            return Some(value);
        }
        self.search.rate(&self.root, rated.first, depth, Window { alpha, ..ANY_VALUE }, budget)
    }
}
