//! Looking ahead to a depth: alpha-beta, which tries the likely moves first and the unlikely ones less deeply.
//!
//! Whatever it leaves out, it never leaves out a defence against a win that it reports.

mod guesses;

use self::guesses::corrected;
use super::{
    Listed, Position, URGENT, WON, Weights,
    evaluations::Evaluations,
    move_stack::{Frame, MoveStack},
    node::Node,
    ordering::{Failures, Records},
    transpositions::{Bound, Entry, Transpositions},
};
use crate::rules::Budget;

/// No line is followed further, whatever is going on in it.
const MOST_PLIES: i32 = 100;
/// From this depth, it pays to order the moves by evaluating each.
const ORDERS_BY_VALUE_FROM: i32 = 3;

pub struct AlphaBeta<'a, P: Position> {
    evaluations: Evaluations<'a>,
    table: Transpositions,
    stack: MoveStack<P::Move>,
    records: Records,
    /// The keys of the game's earlier positions, and then of those on the way from the root.
    path: Vec<u64>,
    /// What each position on that way seemed to be worth, if it was calm.
    trend: [Option<i32>; MOST_PLIES as usize],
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
    pub fn new(weights: Weights<'a>, table: Transpositions, earlier: Vec<u64>) -> AlphaBeta<'a, P> {
        AlphaBeta {
            evaluations: Evaluations::new(weights),
            table,
            stack: MoveStack::new(),
            records: Records::default(),
            path: earlier,
            trend: [None; _],
            ply: 0,
        }
    }

    /// What a first move is worth, looking `depth` plies ahead in all. `None` if the budget runs out.
    pub fn rate(&mut self, root: &P, first: P::Move, depth: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        self.stack.list.clear();
        self.records.note_move(Some(root.slot(first)), 0);
        self.go_to(root.key(), &root.after(first), depth - 1, window, budget)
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

    /// The value of `next` to the side that has moved there, from the position with this key.
    #[inline]
    fn go_to(&mut self, from: u64, next: &P, depth: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        self.ply += 1;
        self.path.push(from);
        let value = self.search(next, depth, Window { alpha: -window.beta, beta: -window.alpha }, budget);
        self.path.pop();
        self.ply -= 1;
        Some(-value?)
    }

    fn search(&mut self, position: &P, depth: i32, window: Window, budget: &mut Budget) -> Option<i32> {
        if !budget.spend() {
            return None;
        }
        let key = position.key();
        if position.is_drawn() || self.is_repeated(position, key) {
            return Some(0);
        }
        if self.ply >= MOST_PLIES {
            return Some(self.evaluations.of(position, key));
        }
        let is_calm = position.is_calm();
        if depth <= 0 && is_calm {
            return self.settle(position, key, window, budget);
        }
        let depth = depth.max(0);
        let remembered = self.table.find(key);
        if let Some(value) = remembered.and_then(|entry| self.answer_of(entry, depth, window)) {
            return Some(value);
        }
        let evaluation = is_calm.then(|| self.evaluations.of(position, key));
        let may_guess = window.is_narrow() && window.beta.abs() < WON;
        let estimate = evaluation.filter(|_| may_guess).map(|evaluation| corrected::<P>(evaluation, remembered));
        let is_slipping = self.note_trend(evaluation);
        let mut node = Node { position, key, depth, estimate, is_calm, is_slipping, has_one_way: false };
        if self.is_too_good(&node, window.beta, budget)? {
            return Some(window.beta);
        }
        match remembered.filter(|entry| entry.best != Entry::NO_MOVE) {
            _ if P::WIDTH.is_none() => {}
            Some(entry) => node.has_one_way = self.has_one_way(&node, entry, budget)?,
            // Without a best move to begin with, a wide position would take too long. The next round will have one.
            None => node.depth -= i32::from(depth >= 4),
        }
        let frame = self.stack.push(|list| position.list_moves(list));
        if frame.count() == 0 {
            return Some(from_root(position.final_value(), self.ply));
        }
        self.order(&node, &frame, remembered);
        let (best, value) = self.best_move(&node, &frame, window, budget)?;
        self.stack.pop(frame);
        let bound = match value {
            _ if value >= window.beta => Bound::AtLeast,
            _ if value <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        // When every move falls short, none has been shown to be the best.
        let best = if bound == Bound::AtMost { remembered.map_or(Entry::NO_MOVE, |entry| entry.best) } else { best };
        self.table.keep(node.key, Entry { value: from_root(value, -self.ply), bound, effort: node.depth, best });
        Some(value)
    }

    /// Whoever can bring a position back once can do so again, so the first time counts as the draw.
    #[inline]
    fn is_repeated(&self, position: &P, key: u64) -> bool {
        let mut with_same_mover = self.path.iter().rev().take(position.quiet_plies()).skip(1).step_by(2);
        with_same_mover.any(|&earlier| earlier == key)
    }

    /// At the horizon, the side to move may keep the evaluation or capture.
    #[inline]
    fn settle(&mut self, position: &P, key: u64, mut window: Window, budget: &mut Budget) -> Option<i32> {
        let mut best = self.evaluations.of(position, key);
        if best >= window.beta {
            return Some(best);
        }
        let frame = self.stack.push(|list| position.list_captures(window.alpha - best, list));
        if P::WIDTH.is_some() {
            // A capture that was left out might have come this close.
            best = best.max(window.alpha.min(best + P::LEAD));
        }
        while best < window.beta
            && let Some((_, capture)) = self.stack.take_next(&frame)
        {
            window.alpha = window.alpha.max(best);
            best = best.max(self.go_to(key, &position.after(capture.legal), 0, window, budget)?);
        }
        self.stack.pop(frame);
        Some(best)
    }

    /// The main line is always searched, so that the table has all of it.
    fn answer_of(&self, entry: Entry, depth: i32, window: Window) -> Option<i32> {
        let value = from_root(entry.value, self.ply);
        let is_answer = match entry.bound {
            Bound::AtLeast => value >= window.beta,
            Bound::AtMost => value <= window.alpha,
            Bound::Exact => true,
        };
        (is_answer && entry.effort >= depth && window.is_narrow()).then_some(value)
    }

    fn order(&mut self, node: &Node<P>, frame: &Frame, remembered: Option<Entry>) {
        for listed in self.stack.moves(frame) {
            if P::ORDERS_BY_VALUE && node.depth >= ORDERS_BY_VALUE_FROM {
                let next = node.position.after(listed.legal);
                listed.order = -self.evaluations.of(&next, next.key());
            } else {
                listed.order += self.records.of(node.position.slot(listed.legal), self.ply);
            }
        }
        if let Some(entry) = remembered {
            self.stack.put_first(frame, entry.best);
        }
    }

    /// The place of the best move in the list, and its value.
    #[inline]
    fn best_move(
        &mut self,
        node: &Node<P>,
        frame: &Frame,
        mut window: Window,
        budget: &mut Budget,
    ) -> Option<(usize, i32)> {
        let is_main_line = !window.is_narrow();
        // A forced move hardly widens the search, so it is free.
        let next_depth = if frame.count() == 1 || !node.is_calm { node.depth } else { node.depth - 1 };
        let mut best = (0, i32::MIN);
        let mut tried = 0;
        let mut failures = Failures::default();
        while let Some((place, Listed { legal, order })) = self.stack.take_next(frame) {
            // Until a move is known that escapes defeat, every one has to be tried.
            let may_skip = best.1 > -WON && order < URGENT;
            let next = node.position.after(legal);
            if may_skip && next.is_calm() {
                if let Some(hope) = node.last_hope(tried, window.alpha) {
                    best.1 = best.1.max(hope);
                    break;
                }
                if node.is_too_costly(legal) {
                    continue;
                }
            }
            let less = node.reduction(tried, order, &next, is_main_line);
            let slot = node.position.slot(legal);
            self.records.note_move(Some(slot), self.ply);
            let value = match tried {
                0 if node.has_one_way => self.go_to(node.key, &next, node.depth, window, budget)?,
                0 => self.go_to(node.key, &next, next_depth, window, budget)?,
                _ => self.try_to_beat(node.key, &next, [next_depth - less, next_depth], window, budget)?,
            };
            tried += 1;
            if value > best.1 {
                best = (place, value);
            }
            window.alpha = window.alpha.max(value);
            let is_quiet = !node.position.is_capture(legal);
            if value >= window.beta {
                if is_quiet {
                    self.records.note_refutation(slot, &failures, self.ply, node.depth);
                }
                break;
            }
            if is_quiet {
                failures.add(slot);
            }
        }
        Some(best)
    }

    /// Most later moves are worse than the first. Each is looked at cheaply, and again only if it seems better.
    #[inline]
    fn try_to_beat(
        &mut self,
        from: u64,
        next: &P,
        depths: [i32; 2],
        window: Window,
        budget: &mut Budget,
    ) -> Option<i32> {
        let [reduced, full] = depths;
        let narrow = Window::just_above(window.alpha);
        let mut value = self.go_to(from, next, reduced, narrow, budget)?;
        if value > window.alpha && reduced < full {
            value = self.go_to(from, next, full, narrow, budget)?;
        }
        if value > window.alpha && value < window.beta {
            value = self.go_to(from, next, full, window, budget)?;
        }
        Some(value)
    }
}

/// Counts a win's length from the root, where it was counted from a position so many plies on.
fn from_root(value: i32, plies: i32) -> i32 {
    if value.abs() >= WON { value - value.signum() * plies } else { value }
}
