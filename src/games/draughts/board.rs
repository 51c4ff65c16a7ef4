//! The board as bits, turned so that the side to move is at the bottom.
//!
//! A dark square's bit is half of 11 × its row + its column. So on either size of board, a step up is 5 bits to the
//! left or 6 to the right, and a step over the side lands on a bit that is no square.

use super::{captures, rule::Rule};
use crate::games::search::ones;

pub const FORWARD: [i32; 2] = [5, 6];
pub const ALL_WAYS: [i32; 4] = [5, 6, -5, -6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rule: Rule,
    pub own: u64,
    pub other: u64,
    /// Of both sides.
    pub kings: u64,
    pub quiet_plies: u8,
}

/// A move. The squares are the numbers of their bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: u8,
    pub to: u8,
    pub taken: u64,
    pub ends_as_king: bool,
}

/// The dark squares of these rows, on a board of this width.
const fn rows(first: u32, count: u32, width: u32) -> u64 {
    let mut squares = 0;
    let mut row = first;
    while row < first + count {
        squares |= ((1 << (width / 2)) - 1) << (11 * row).div_ceil(2);
        row += 1;
    }
    squares
}

/// Moves each square one step. What leaves the board still has to be masked off.
#[inline]
pub fn stepped(squares: u64, way: i32) -> u64 {
    if way > 0 { squares << way } else { squares >> -way }
}

impl Board {
    pub fn start(rule: Rule) -> Board {
        let width = u32::from(rule.grid().width);
        let depth = width / 2 - 1;
        Board { rule, own: rows(0, depth, width), other: rows(width - depth, depth, width), kings: 0, quiet_plies: 0 }
    }

    #[inline]
    pub fn squares(self) -> u64 {
        if self.rule == Rule::International { const { rows(0, 10, 10) } } else { const { rows(0, 8, 8) } }
    }

    #[inline]
    pub fn last_row(self) -> u64 {
        if self.rule == Rule::International { const { rows(9, 1, 10) } } else { const { rows(7, 1, 8) } }
    }

    #[inline]
    pub fn empty(self) -> u64 {
        self.squares() ^ self.own ^ self.other
    }

    /// The squares as the other side sees them.
    #[inline]
    pub fn turn_round(self, squares: u64) -> u64 {
        squares.reverse_bits() >> self.squares().leading_zeros()
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub fn passed(self) -> Board {
        let [own, other, kings] = [self.other, self.own, self.kings].map(|squares| self.turn_round(squares));
        Board { own, other, kings, ..self }
    }

    #[inline]
    pub fn with(self, shift: Shift) -> Board {
        let from = 1 << shift.from;
        let to = 1 << shift.to;
        let is_quiet = shift.taken == 0 && self.kings & from != 0;
        let moved = Board {
            rule: self.rule,
            own: self.own & !from | to,
            other: self.other ^ shift.taken,
            kings: self.kings & !(from | shift.taken) | if shift.ends_as_king { to } else { 0 },
            quiet_plies: if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 },
        };
        moved.passed()
    }

    /// About how many single steps the side to move has, captures aside. It is 0 only if there is none.
    #[inline]
    pub fn step_count(self) -> u32 {
        let steps = |way| stepped(if way > 0 { self.own } else { self.own & self.kings }, way) & self.empty();
        (steps(5) | steps(-5)).count_ones() + (steps(6) | steps(-6)).count_ones()
    }

    pub fn can_move(self) -> bool {
        self.step_count() > 0 || captures::takers(self) != 0
    }

    /// The moves that take nothing. They are legal only if there is no capture.
    #[inline]
    pub fn each_step(self, mut visit: impl FnMut(Shift)) {
        let empty = self.empty();
        for way in FORWARD {
            for to in ones(stepped(self.own & !self.kings, way) & empty) {
                let ends_as_king = self.last_row() >> to & 1 != 0;
                visit(Shift { from: (to as i32 - way) as u8, to: to as u8, taken: 0, ends_as_king });
            }
        }
        for from in ones(self.own & self.kings) {
            for way in ALL_WAYS {
                for to in ones(run(1 << from, way, empty, self.rule.has_flying_kings())) {
                    visit(Shift { from: from as u8, to: to as u8, taken: 0, ends_as_king: true });
                }
            }
        }
    }
}

/// The empty squares that follow each of `starts` in one direction: all of them, or only the first.
#[inline]
pub fn run(starts: u64, way: i32, empty: u64, flies: bool) -> u64 {
    let mut next = stepped(starts, way) & empty;
    let mut reached = next;
    while flies && next != 0 {
        next = stepped(next, way) & empty;
        reached |= next;
    }
    reached
}
