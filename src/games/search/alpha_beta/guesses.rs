//! What the search guesses about a position before it tries the moves, to save work or to spend it where it counts.

use super::{AlphaBeta, Window};
use crate::{
    games::search::{
        Position, WON,
        move_stack::DONE,
        node::Node,
        transpositions::{Bound, Entry},
    },
    rules::Budget,
};

/// Up to this depth, a position that is far better than it needs to be is not searched.
const GIVES_UP_WITHIN: i32 = 5;
/// From this depth, it pays to find out whether only one move holds.
const SEEKS_ONE_WAY_FROM: i32 = 6;

impl<P: Position> AlphaBeta<'_, P> {
    /// Whether the side to move stands no better than two plies ago.
    #[inline]
    pub(super) fn note_trend(&mut self, evaluation: Option<i32>) -> bool {
        let ply = self.ply as usize;
        self.trend[ply] = evaluation;
        let earlier = ply.checked_sub(2).and_then(|last_turn| self.trend[last_turn]);
        evaluation.zip(earlier).is_some_and(|(now, earlier)| now <= earlier)
    }

    /// Whether a shallow search finds all other moves clearly worse than the one that is remembered as the best.
    pub(super) fn has_one_way(&mut self, node: &Node<P>, entry: Entry, budget: &mut Budget) -> Option<bool> {
        let is_trusted = entry.bound != Bound::AtMost && entry.effort + 3 >= node.depth && entry.value.abs() < WON;
        if node.depth < SEEKS_ONE_WAY_FROM || !node.is_calm || !is_trusted {
            return Some(false);
        }
        let shallow = Node { depth: (node.depth - 1) / 2, ..*node };
        let frame = self.stack.push(|list| node.position.list_moves(list));
        self.order(&shallow, &frame, None);
        if let Some(best) = self.stack.moves(&frame).get_mut(entry.best) {
            best.order = DONE;
        }
        let bar = entry.value - node.depth * P::LEAD / 100;
        let (_, others) = self.best_move(&shallow, &frame, Window::just_above(bar), budget)?;
        self.stack.pop(frame);
        Some(others <= bar)
    }

    /// Whether the side to move stands so well that `beta` is as good as certain: by a wide margin, or even if it
    /// were to let its opponent move twice.
    pub(super) fn is_too_good(&mut self, node: &Node<P>, beta: i32, budget: &mut Budget) -> Option<bool> {
        let Some(lead) = node.estimate.map(|estimate| estimate - beta) else { return Some(false) };
        let is_rising = P::WIDTH.is_some() && !node.is_slipping;
        let margin = P::MARGIN * node.depth - if is_rising { P::MARGIN * 3 / 4 } else { 0 };
        if node.depth <= GIVES_UP_WITHIN && lead >= margin {
            return Some(true);
        }
        if lead >= 0
            && node.depth >= 2
            && let Some(next) = node.position.after_no_move()
        {
            let depth = node.depth - 4 - node.depth / 4 - (lead / P::LEAD).min(2);
            self.records.note_move(None, self.ply);
            return Some(self.go_to(node.key, &next, depth, Window::just_above(beta - 1), budget)? >= beta);
        }
        Some(false)
    }
}

/// The evaluation, unless a shallower search has already shown it to be wrong.
pub fn corrected<P: Position>(evaluation: i32, remembered: Option<Entry>) -> i32 {
    match remembered.filter(|entry| P::WIDTH.is_some() && entry.value.abs() < WON) {
        Some(Entry { value, bound: Bound::AtLeast, .. }) => evaluation.max(value),
        Some(Entry { value, bound: Bound::AtMost, .. }) => evaluation.min(value),
        Some(Entry { value, bound: Bound::Exact, .. }) => value,
        None => evaluation,
    }
}
