//! Looking ahead to a depth: alpha-beta, which tries the likely moves first and the unlikely ones less deeply.

use super::{
    Listed, Position, WON, Weights,
    move_stack::{Frame, MoveStack},
    transpositions::{Bound, Entry, Transpositions},
};
use crate::rules::Budget;

/// No line is followed further, whatever is going on in it.
const MOST_PLIES: i32 = 100;
/// A move that was best before goes before all others.
const BEST_BEFORE: i32 = 1 << 20;
/// A move's record elsewhere adds at most this much to its order, or takes it off.
const MOST_RECORD: i32 = 256;
/// Up to this depth, a position that is far better than it needs to be is not searched.
const GIVES_UP_WITHIN: i32 = 4;
/// From this depth, it pays to order the moves by evaluating each.
const ORDERS_BY_VALUE_FROM: i32 = 3;

pub struct AlphaBeta<'a, P: Position> {
    weights: Weights<'a>,
    table: Transpositions,
    stack: MoveStack<P::Move>,
    /// How well each move has done in other positions, by its slot.
    records: Vec<i32>,
    /// The distance from the root.
    ply: i32,
}

/// The values that matter. The side to move can get `alpha` elsewhere, and its opponent will not allow `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a value is above `alpha`, which takes far less than finding it.
    pub fn just_above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}

impl<'a, P: Position> AlphaBeta<'a, P> {
    pub fn new(weights: Weights<'a>, table: Transpositions) -> AlphaBeta<'a, P> {
        AlphaBeta { weights, table, stack: MoveStack::new(), records: vec![0; 4096], ply: 0 }
    }

    /// What a first move is worth, looking `depth` plies ahead in all. `None` if the budget runs out.
    pub fn rate(&mut self, root: &P, first: P::Move, depth: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        self.stack.list.clear();
        self.ply = 0;
        self.go_to(&root.after(first), depth - 1, window, budget)
    }

    /// The best moves from here, as far as the table still has them.
    pub fn expected_play(&self, from: &P, most: usize) -> Vec<P::Move> {
        let mut position = from.clone();
        let mut moves = Vec::new();
        while moves.len() < most
            && let Some(entry) = self.table.find(position.key())
            && entry.bound != Bound::AtMost
            && let Some(&best) = position.moves().get(entry.best)
        {
            moves.push(best);
            position = position.after(best);
        }
        moves
    }

    /// The value of `next` to the side that has moved there.
    #[inline]
    fn go_to(&mut self, next: &P, depth: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        self.ply += 1;
        let value = self.search(next, depth, Window { alpha: -window.beta, beta: -window.alpha }, budget)?;
        self.ply -= 1;
        Some(-value)
    }

    fn search(&mut self, position: &P, depth: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        if !budget.spend() {
            return None;
        }
        let is_calm = position.is_calm();
        if depth <= 0 && is_calm || self.ply >= MOST_PLIES {
            return Some(self.weights.evaluate(position));
        }
        let key = position.key();
        let remembered = self.table.find(key);
        if window.is_narrow() {
            if let Some(value) = remembered.and_then(|entry| self.answer_of(entry, depth, window)) {
                return Some(value);
            }
            if is_calm && depth <= GIVES_UP_WITHIN && window.beta.abs() < WON {
                let value = self.weights.evaluate(position);
                if value - P::MARGIN * depth >= window.beta {
                    return Some(value);
                }
            }
        }
        let frame = self.stack.push(|list| position.list_moves(list));
        if frame.count() == 0 {
            return Some(from_root(position.final_value(), self.ply));
        }
        self.order(position, &frame, depth, remembered);
        let (best, value) = self.best_move(position, &frame, depth, window, budget)?;
        self.stack.pop(frame);
        let bound = match value {
            _ if value >= window.beta => Bound::AtLeast,
            _ if value <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        // When every move falls short, none has been shown to be the best.
        let best = remembered.filter(|_| bound == Bound::AtMost).map_or(best, |entry| entry.best);
        self.table.keep(key, Entry { value: from_root(value, -self.ply), bound, effort: depth, best });
        Some(value)
    }

    fn answer_of(&self, entry: Entry, depth: i32, window: Window) -> Option<i32> {
        let value = from_root(entry.value, self.ply);
        let is_answer = match entry.bound {
            Bound::AtLeast => value >= window.beta,
            Bound::AtMost => value <= window.alpha,
            Bound::Exact => true,
        };
        (is_answer && entry.effort >= depth).then_some(value)
    }

    fn order(&mut self, position: &P, frame: &Frame, depth: i32, remembered: Option<Entry>) {
        let moves = self.stack.moves(frame);
        for listed in moves.iter_mut() {
            if P::ORDERS_BY_VALUE && depth >= ORDERS_BY_VALUE_FROM {
                listed.order = -self.weights.evaluate(&position.after(listed.legal));
            } else {
                listed.order += self.records[position.slot(listed.legal)];
            }
        }
        if let Some(listed) = remembered.and_then(|entry| moves.get_mut(entry.best)) {
            listed.order = BEST_BEFORE;
        }
    }

    /// The place of the best move in the list, and its value.
    #[inline]
    fn best_move(
        &mut self,
        position: &P,
        frame: &Frame,
        depth: i32,
        mut window: Window,
        budget: &mut Budget,
    ) -> Option<(usize, i32)> {
        let is_main_line = !window.is_narrow();
        // A forced move widens the search by nothing, so it is free.
        let next_depth = if frame.count() == 1 { depth } else { depth - 1 };
        let mut best = (0, i32::MIN);
        let mut tried = 0;
        while let Some((place, Listed { legal, .. })) = self.stack.take_next(frame) {
            let next = position.after(legal);
            let value = match tried {
                0 => self.go_to(&next, next_depth, window, budget)?,
                _ => self.try_to_beat(&next, next_depth, reduction(depth, tried, is_main_line), window, budget)?,
            };
            tried += 1;
            if value > best.1 {
                best = (place, value);
            }
            window.alpha = window.alpha.max(value);
            self.record(position.slot(legal), depth, value >= window.beta);
            if value >= window.beta {
                break;
            }
        }
        Some(best)
    }

    /// Most later moves are worse than the first. Each is looked at cheaply, and again only if it seems better.
    #[inline]
    fn try_to_beat(&mut self, next: &P, depth: i32, less: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        let narrow = Window::just_above(window.alpha);
        let mut value = self.go_to(next, depth - less, narrow, budget)?;
        if value > window.alpha && less > 0 {
            value = self.go_to(next, depth, narrow, budget)?;
        }
        if value > window.alpha && value < window.beta {
            value = self.go_to(next, depth, window, budget)?;
        }
        Some(value)
    }

    /// A record moves toward its limit by a share of the way, so recent results count most.
    fn record(&mut self, slot: usize, depth: i32, has_refuted: bool) {
        let limit = if has_refuted { MOST_RECORD } else { -MOST_RECORD };
        let share = if has_refuted { 4 * depth.clamp(0, 16) } else { depth.clamp(0, 16) };
        self.records[slot] += (limit - self.records[slot]) * share / 256;
    }
}

/// How many plies less a move gets that so many others have gone before.
fn reduction(depth: i32, tried: u32, is_main_line: bool) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    let plies = ((depth * depth).ilog2() * (tried * tried).ilog2() + 6) / 14;
    (plies as i32 - i32::from(is_main_line)).clamp(0, depth - 2)
}

/// Counts a win's length from the root, where it was counted from a position so many plies on.
fn from_root(value: i32, plies: i32) -> i32 {
    if value.abs() >= WON { value - value.signum() * plies } else { value }
}
