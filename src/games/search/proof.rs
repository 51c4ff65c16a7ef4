//! Solving the first moves: only as many of them, and only as closely, as the question needs.

use super::{Bounds, Finite, Solver};
use crate::rules::Budget;

/// Each move gets so many nodes at first, and twice as many in each round. One move may take a hundred times as long
/// to prove as another that is just as good.
const FIRST_ALLOWANCE: u64 = 50_000;
/// The likeliest move gets this many allowances.
const FAVOURITES_SHARE: u64 = 4;

pub struct Proof<'s, 'b, P: Finite> {
    root: P,
    solver: &'s mut Solver<'b, P>,
    /// In the order in which they are tried.
    pub moves: Vec<Bounded<P::Move>>,
}

#[derive(Clone, Copy)]
pub struct Bounded<M> {
    pub first: M,
    pub bounds: Bounds,
}

impl<'s, 'b, P: Finite> Proof<'s, 'b, P> {
    pub fn new(root: P, moves: impl IntoIterator<Item = P::Move>, solver: &'s mut Solver<'b, P>) -> Self {
        let bounded = |first| Bounded { first, bounds: root.after(first).bounds(0, &mut 0).for_opponent() };
        let moves = moves.into_iter().map(bounded).collect();
        Proof { root, solver, moves }
    }

    /// Solves one of the best moves for each of the `guesses` at their scores. `None` if the budget runs out.
    pub fn solve_best(&mut self, guesses: &[i32], budget: &mut Budget) -> Option<()> {
        for (skipped, &guess) in guesses.iter().enumerate() {
            // Who wins matters more than by how much, and takes less to find.
            self.find_result(skipped, budget)?;
            let share = 1.0 / (guesses.len() - skipped) as f64;
            if budget.lend(share, |part| self.find_score(skipped, guess, part)).is_none() {
                for skipped in skipped + 1..guesses.len() {
                    self.find_result(skipped, budget)?;
                }
                return None;
            }
        }
        Some(())
    }

    /// Finds out whether the best move after the first `skipped` wins, draws or loses, and puts it next.
    pub fn find_result(&mut self, skipped: usize, budget: &mut Budget) -> Option<()> {
        self.reach(skipped, 0, budget)?;
        self.reach(skipped, 1, budget)
    }

    /// Likewise for its exact score.
    fn find_score(&mut self, skipped: usize, guess: i32, budget: &mut Budget) -> Option<()> {
        while let best = self.best_of(skipped)
            && best.exact().is_none()
        {
            self.reach(skipped, guess.clamp(best.least + 1, best.most), budget)?;
        }
        Some(())
    }

    pub fn bounds_of(&self, first: P::Move) -> Bounds {
        let bounded = self.moves.iter().find(|bounded| bounded.first == first);
        bounded.map_or(Bounds::UNKNOWN, |bounded| bounded.bounds)
    }

    /// What is known of the best of the moves after the first `skipped`.
    pub fn best_of(&self, skipped: usize) -> Bounds {
        let all = self.moves[skipped..].iter().map(|bounded| bounded.bounds);
        let higher =
            |one: Bounds, other: Bounds| Bounds { least: one.least.max(other.least), most: one.most.max(other.most) };
        all.reduce(higher).unwrap_or(Bounds::UNKNOWN)
    }

    /// Best play from a first move whose score is known, to the end of the game or of the budget.
    pub fn line(&mut self, first: P::Move, score: i32, budget: &mut Budget) -> Vec<P::Move> {
        let mut line = vec![first];
        let mut position = self.root.after(first);
        let mut score = -score;
        loop {
            let mut next = Proof::new(position.clone(), position.moves(), self.solver);
            if next.moves.is_empty() || next.reach(0, score, budget).is_none() {
                return line;
            }
            let best = next.moves[0].first;
            line.push(best);
            position = position.after(best);
            score = -score;
        }
    }

    /// Tests moves until one reaches `goal`, or none is left that might. The surest then comes first.
    fn reach(&mut self, skipped: usize, goal: i32, budget: &mut Budget) -> Option<()> {
        let mut allowance = FIRST_ALLOWANCE;
        while self.best_of(skipped).settle(goal).is_none() {
            self.test_each(skipped, goal, allowance, budget)?;
            allowance *= 2;
        }
        let least = self.best_of(skipped).least;
        let surest = self.moves[skipped..].iter().position(|bounded| bounded.bounds.least == least)?;
        self.moves[skipped..=skipped + surest].rotate_right(1);
        Some(())
    }

    fn test_each(&mut self, skipped: usize, goal: i32, allowance: u64, budget: &mut Budget) -> Option<()> {
        let open = self.moves[skipped..].iter_mut().filter(|bounded| bounded.bounds.most >= goal);
        for (place, bounded) in open.enumerate() {
            let next = self.root.after(bounded.first);
            let nodes = if place == 0 { FAVOURITES_SHARE * allowance } else { allowance };
            match budget.within(nodes, |part| self.solver.test(&next, 1 - goal, part)) {
                Some(found) => bounded.bounds = bounded.bounds.and(found.for_opponent()),
                None if budget.is_exhausted() => return None,
                None => {}
            }
            if bounded.bounds.least >= goal {
                break;
            }
        }
        Some(())
    }
}
