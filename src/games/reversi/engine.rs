//! What the shared search needs to know of this game. A score is the lead in discs at the end.

use super::{
    board::{Board, CORNERS, around},
    last_cells, patterns,
};
use crate::{
    games::search::{Bounds, Finite, Listed, Position, Weights, mixed, ones},
    rules::Verdict,
};

pub const WEIGHTS: Weights = Weights(include_bytes!("weights.bin"));
/// A lead of one disc, as a value.
pub const DISC: i32 = 16;
/// To the search, a turn that is skipped is a move like any other. The others are the numbers of their cells.
pub const PASS: u32 = 64;
/// With this many empty cells, a proof is large enough that evaluating its moves pays.
const ORDERED_BY_VALUE_FROM: u32 = 12;

impl Position for Board {
    type Move = u32;

    const FEATURES: usize = patterns::FEATURES;
    const STAGES: usize = 5;
    const LEAD: i32 = 6 * DISC;
    const STRONG_LEAD: i32 = 3 * DISC / 2;
    const MARGIN: i32 = 3 * DISC;
    const ORDERS_BY_VALUE: bool = true;

    #[inline]
    fn key(&self) -> u64 {
        mixed(self.own ^ mixed(self.other))
    }

    #[inline]
    fn list_moves(&self, list: &mut Vec<Listed<u32>>) {
        let playable = self.playable();
        list.extend(ones(playable).map(|cell| Listed { legal: cell, order: 32 * appeal(cell) }));
        if playable == 0 && self.passed().playable() != 0 {
            list.push(Listed { legal: PASS, order: 0 });
        }
    }

    #[inline]
    fn after(&self, cell: u32) -> Board {
        if cell == PASS { self.passed() } else { self.with_disc(cell, self.enclosed_by(cell)) }
    }

    fn final_value(&self) -> i32 {
        // The empty cells count for the winner, or a lead that is only hoped for would outweigh an early win.
        DISC * (self.lead() + self.lead().signum() * self.empty_cells() as i32)
    }

    #[inline]
    fn is_calm(&self) -> bool {
        self.playable() != 0
    }

    fn is_skip(cell: u32) -> bool {
        cell == PASS
    }

    /// The last move of a game may well be the loser's.
    fn survives_a_move(&self) -> bool {
        false
    }

    #[inline]
    fn stage(&self) -> usize {
        match self.empty_cells() {
            ..=12 => 0,
            13..=21 => 1,
            22..=31 => 2,
            32..=42 => 3,
            _ => 4,
        }
    }

    #[inline]
    fn features(&self, count: impl FnMut(usize, i32)) {
        patterns::features(*self, count);
    }

    #[inline]
    fn slot(&self, cell: u32) -> usize {
        cell as usize + 128 * (self.empty_cells() as usize % 2)
    }
}

impl Finite for Board {
    const REMEMBERED_FROM: u32 = 8;

    #[inline]
    fn empty_cells(&self) -> u32 {
        self.empty().count_ones()
    }

    #[inline]
    fn bounds(&self, goal: i32, nodes: &mut u64) -> Bounds {
        if self.is_over() {
            Bounds::exactly(self.lead())
        } else if self.empty_cells() <= last_cells::MOST {
            Bounds::tested(goal, last_cells::test(*self, goal, nodes))
        } else {
            Bounds { least: -64, most: 64 }
        }
    }

    /// The fewer answers a move leaves, the less there is to prove.
    #[inline]
    fn list_for_proof(&self, list: &mut Vec<Listed<u32>>) {
        let start = list.len();
        self.list_moves(list);
        let odd_quarters = last_cells::odd_quarters(self.empty());
        let is_large = self.empty_cells() >= ORDERED_BY_VALUE_FROM;
        for listed in list[start..].iter_mut().filter(|listed| listed.legal != PASS) {
            let next = self.after(listed.legal);
            let answers = next.playable();
            let answer_count = (answers.count_ones() + (answers & CORNERS).count_ones()) as i32;
            let guess = match is_large {
                true => -WEIGHTS.evaluate(&next),
                false => 6 * appeal(listed.legal) + 12 * (odd_quarters >> listed.legal & 1) as i32,
            };
            listed.order = guess - 32 * answer_count;
        }
        // The solver settles the last cells in the sequence of the list.
        list[start..].sort_unstable_by_key(|listed| -listed.order);
    }

    fn verdict(&self, score: i32) -> Verdict {
        match score {
            0 => Verdict::Draw,
            1.. => Verdict::WinBy(score as u8),
            _ => Verdict::LossBy(-score as u8),
        }
    }

    fn guess(value: i32) -> i32 {
        value / DISC
    }
}

/// A corner can never be turned, and the cells beside it let the opponent in.
#[inline]
fn appeal(cell: u32) -> i32 {
    let bit = 1 << cell;
    if bit & CORNERS != 0 { 3 } else { -i32::from(bit & around(CORNERS) != 0) }
}
