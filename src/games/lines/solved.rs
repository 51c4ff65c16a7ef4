//! The solver's answers that took long, kept for the next game that comes to the same position.

use std::sync::LazyLock;

use quick_cache::sync::Cache;

use super::{LineBoard, solver::Solver};
use crate::{
    games::simple_moves::{placed, placing},
    rules::{Advice, Budget, Cell, Random},
};

/// The solver may always spend this much, so that a busy server still plays solved boards perfectly.
/// It is about twice what the first moves on 5×5 and 6×5 need.
pub const SOLVER_NODES: u64 = 80_000;
/// A quicker answer is worked out afresh, which keeps the play varied.
const WORTH_KEEPING: u64 = 1500;

/// The width, the height, the line, and the cells of the side to move and of the other.
type Key = (u8, u8, u8, u64, u64);

static KNOWN: LazyLock<Cache<Key, Advice>> = LazyLock::new(|| Cache::new(20_000));

/// One of the four ways to mirror a board. Each undoes itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mirror(bool, bool);

impl LineBoard {
    /// The solver's move, if the position is within its reach.
    pub(super) fn solve(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        // A search that is counted in nodes has to repeat, so it does without what others have found.
        let key = self.key().filter(|_| budget.is_timed());
        if let Some((known, mirror)) = key.and_then(|(key, mirror)| Some((KNOWN.get(&key)?, mirror))) {
            return Some(self.mirrored_advice(known, mirror));
        }
        budget.guarantee(SOLVER_NODES);
        let advice = Solver::new(self, budget, random)?.advise()?;
        if let Some((key, mirror)) = key.filter(|_| budget.nodes_spent() >= WORTH_KEEPING) {
            KNOWN.insert(key, self.mirrored_advice(advice, mirror));
        }
        Some(advice)
    }

    pub(super) fn is_remembered(&self) -> bool {
        self.key().is_some_and(|(key, _)| KNOWN.contains_key(&key))
    }

    /// The same for all mirror images of a position, with the mirror that leads to it.
    fn key(&self) -> Option<(Key, Mirror)> {
        (self.grid.area() <= 64).then_some(())?;
        let key = |mirror| {
            let cells = |side| self.grid.cells().filter(move |&cell| self.mark(cell) == Some(side));
            let bits = |side| cells(side).map(|cell| 1 << self.mirrored(cell, mirror).index()).sum();
            ((self.grid.width, self.grid.height, self.line, bits(self.to_move), bits(self.to_move.opponent())), mirror)
        };
        [Mirror(false, false), Mirror(false, true), Mirror(true, false), Mirror(true, true)].map(key).into_iter().min()
    }

    fn mirrored(&self, cell: Cell, Mirror(across, down): Mirror) -> Cell {
        let flip = |at, length: u8, flips| if flips { i32::from(length) - 1 - at } else { at };
        let column = flip(self.grid.column(cell), self.grid.width, across);
        let row = flip(self.grid.row(cell), self.grid.height, down);
        self.grid.cell(column, row).unwrap_or(cell)
    }

    fn mirrored_advice(&self, advice: Advice, mirror: Mirror) -> Advice {
        Advice { best: placing(self.mirrored(placed(advice.best), mirror)), ..advice }
    }
}
