//! Ranking the first moves: one ply deeper each round, for as long as the budget lasts.

use std::cmp::Reverse;

use super::{
    Position, WIN, WON, Weights,
    alpha_beta::{AlphaBeta, Window},
    transpositions::Transpositions,
};
use crate::rules::Budget;

const TABLE_BYTES: u64 = 8 << 20;
const MOST_DEPTH: i32 = 60;
/// A round that begins later than this would hardly get through its first move.
const LAST_START: f64 = 0.9;
const MOST_SEQUEL: usize = 7;
const ANY_VALUE: Window = Window { alpha: -WIN - 1, beta: WIN + 1 };

pub struct Question<P: Position> {
    pub root: P,
    /// The keys of the positions before it, as far back as they could come again.
    pub earlier: Vec<u64>,
    /// The moves to choose from.
    pub moves: Vec<Rated<P::Move>>,
    /// How many of the best are wanted.
    pub lines: usize,
    /// Whether it matters how play goes on.
    pub wants_sequels: bool,
}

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
    pub fn new(question: Question<P>, weights: Weights<'a>, budget: &Budget) -> Ranking<'a, P> {
        let Question { root, earlier, moves, lines, .. } = question;
        let search = AlphaBeta::new(weights, Transpositions::for_budget(budget, TABLE_BYTES), earlier);
        Ranking { root, search, lines: lines.min(moves.len()), moves, depth: 0 }
    }

    pub fn best(&self) -> &[Rated<P::Move>] {
        &self.moves[..self.lines]
    }

    pub fn deepen(&mut self, budget: &mut Budget) {
        self.deepen_to(MOST_DEPTH, budget);
    }

    pub fn deepen_to(&mut self, most_depth: i32, budget: &mut Budget) {
        if self.depth == 0 {
            // However small the budget, no move is made blind.
            self.first_round(&mut Budget::nodes(20_000));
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
        self.best().iter().all(|rated| 2 * (WIN - rated.value.abs()) <= self.depth)
    }

    /// Gives every move a value of its own, so that later rounds come to the likely ones before time is up.
    fn first_round(&mut self, budget: &mut Budget) {
        for rated in &mut self.moves {
            rated.value = self.search.rate(&self.root, rated.first, 1, ANY_VALUE, budget).unwrap_or(1 - WON);
        }
        self.moves.sort_by_key(|rated| Reverse(rated.standing()));
        self.depth = 1;
    }

    /// The moves keep their order if it is cut short, except for those that have proved better.
    fn round(&mut self, budget: &mut Budget) -> Option<()> {
        let depth = self.depth + 1;
        for place in 0..self.moves.len() {
            let rated = self.moves[place];
            let value = match place < self.lines {
                true => self.value_near(rated, depth, budget)?,
                false => self.value_if_better(place, depth, budget)?,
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

    /// Each test is dearer than the last, and most moves fail the first.
    fn value_if_better(&mut self, place: usize, depth: i32, budget: &mut Budget) -> Option<i32> {
        let rated = self.moves[place];
        let bar = self.moves[self.lines - 1].standing();
        let alpha = if bar.abs() >= WON { bar } else { bar - rated.liking };
        let least = self.search.rate(&self.root, rated.first, depth, Window::just_above(alpha), budget)?;
        if least <= alpha {
            return Some(least);
        }
        // It has proved better, even if the budget ends before its value is known. A loss would be a guess, though.
        self.value_above(rated.first, alpha, depth, budget).or((least > -WON).then_some(least))
    }

    fn value_above(&mut self, first: P::Move, alpha: i32, depth: i32, budget: &mut Budget) -> Option<i32> {
        let near = Window { alpha, beta: alpha + P::LEAD / 2 };
        let value = self.search.rate(&self.root, first, depth, near, budget)?;
        if value < near.beta {
            return Some(value);
        }
        self.search.rate(&self.root, first, depth, Window { alpha, ..ANY_VALUE }, budget)
    }
}
