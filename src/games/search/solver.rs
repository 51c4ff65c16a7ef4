//! Searching to the end of the game. Nothing here is a guess, so what it finds is proven.

use super::{
    Book, Bounds, Finite,
    move_stack::{DONE, Frame, MoveStack},
    transpositions::{Bound, Entry, Transpositions},
};
use crate::rules::Budget;

pub struct Solver<'a, P: Finite> {
    table: Transpositions,
    stack: MoveStack<P::Move>,
    pub book: Book<'a>,
}

impl<'a, P: Finite> Solver<'a, P> {
    pub fn new(table: Transpositions, book: Book<'a>) -> Solver<'a, P> {
        Solver { table, stack: MoveStack::new(), book }
    }

    /// Finds out whether the score reaches `goal`. `None` if the budget runs out first, and then the table still
    /// holds the work that was done.
    pub fn test(&mut self, position: &P, goal: i32, budget: &mut Budget) -> Option<Bounds> {
        self.stack.list.clear();
        let known = self.known(position, goal, budget)?;
        if known.settle(goal).is_some() {
            return Some(known);
        }
        let found = self.search(position, goal, budget)?;
        Some(known.and(Bounds::tested(goal, found)))
    }

    /// All that can be told without trying moves.
    #[inline]
    fn known(&self, position: &P, goal: i32, budget: &mut Budget) -> Option<Bounds> {
        let mut nodes = 1;
        let bounds = position.bounds(goal, &mut nodes);
        if !budget.spend_many(nodes) {
            return None;
        }
        if bounds.settle(goal).is_some() || position.empty_cells() < P::REMEMBERED_FROM {
            return Some(bounds);
        }
        let key = position.key();
        let remembered = self.table.find(key).map_or(Bounds::UNKNOWN, bounds_of);
        Some(bounds.and(remembered).and(self.book.find(key, position.empty_cells())))
    }

    /// Returns a score that the position reaches, if that is at least `goal`, and otherwise one that it cannot beat.
    fn search(&mut self, position: &P, goal: i32, budget: &mut Budget) -> Option<i32> {
        let nodes_before = budget.nodes_spent();
        let frame = self.stack.push(|list| position.list_for_proof(list));
        let (best, score) = self.best_move(position, goal, &frame, budget)?;
        self.stack.pop(frame);
        if position.empty_cells() >= P::REMEMBERED_FROM {
            let nodes = budget.nodes_spent() - nodes_before;
            let bound = if score >= goal { Bound::AtLeast } else { Bound::AtMost };
            let key = position.key();
            self.table.keep(key, Entry { value: score, bound, effort: (nodes | 1).ilog2() as i32, best });
            self.book.learn(key, position.empty_cells(), Bounds::tested(goal, score), nodes);
        }
        Some(score)
    }

    /// The first move that reaches `goal` or else the one that comes nearest, as its place in the list and its score.
    #[inline]
    fn best_move(&mut self, position: &P, goal: i32, frame: &Frame, budget: &mut Budget) -> Option<(usize, i32)> {
        let opponents_goal = 1 - goal;
        let mut best = (0, Bounds::UNKNOWN.least);
        // One move that is already known to be enough saves searching any.
        for place in 0..frame.count() {
            let next = position.after(self.stack.moves(frame)[place].legal);
            let Some(settled) = self.known(&next, opponents_goal, budget)?.settle(opponents_goal) else { continue };
            if -settled >= goal {
                return Some((place, -settled));
            }
            self.stack.moves(frame)[place].order = DONE;
            best.1 = best.1.max(-settled);
        }
        self.promote_earlier_best(position, frame);
        while let Some((place, listed)) = self.stack.take_next(frame) {
            let score = -self.search(&position.after(listed.legal), opponents_goal, budget)?;
            if score > best.1 {
                best = (place, score);
            }
            if score >= goal {
                break;
            }
        }
        Some(best)
    }

    #[inline]
    fn promote_earlier_best(&mut self, position: &P, frame: &Frame) {
        if position.empty_cells() >= P::REMEMBERED_FROM
            && let Some(entry) = self.table.find(position.key())
            && entry.bound == Bound::AtLeast
        {
            self.stack.put_first(frame, entry.best);
        }
    }
}

fn bounds_of(entry: Entry) -> Bounds {
    match entry.bound {
        Bound::AtLeast => Bounds { least: entry.value, ..Bounds::UNKNOWN },
        Bound::AtMost => Bounds { most: entry.value, ..Bounds::UNKNOWN },
        Bound::Exact => Bounds::exactly(entry.value),
    }
}
