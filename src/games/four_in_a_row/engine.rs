//! What the shared search needs to know of this game.
//!
//! A score is the number of moves that the winner would still have had, the winning one included. So a win with the
//! last disc scores 1.

use super::{
    board::{
        ALL_CELLS, BOTTOM_ROW, Board, EVEN_ROWS, ODD_ROWS, SIDEWAYS, cells_of_fours, column, completing, fours_along,
        has_four, mirror,
    },
    follow_up,
};
use crate::{
    games::search::{Book, Bounds, Finite, Listed, Position, WIN, mixed, ones},
    rules::Verdict,
};

/// Later positions are too quickly solved to be worth looking up.
pub const LEAST_EMPTY_IN_BOOK: u32 = 28;
const CELLS: u32 = 42;
/// Most lines run through the middle.
const MIDDLE_FIRST: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The kinds of feature, each of which is counted for both sides and on each of 64 bits.
#[derive(Clone, Copy)]
enum Feature {
    Disc,
    Threat,
    /// A threat with none of either side's below it.
    LowestThreat,
    /// A threat that lies on top of another of the same side, which cannot be stopped.
    DoubleThreat,
    /// An empty cell that would make a threat.
    Promise,
}

const KINDS: usize = Feature::Promise as usize + 1;

impl Position for Board {
    /// The bit of the cell on which the disc lands.
    type Move = u64;

    const FEATURES: usize = 2 * KINDS * 64;
    /// Which rows are good depends on who moves last.
    const STAGES: usize = 2;
    const LEAD: i32 = 64;
    const MARGIN: i32 = 120;

    #[inline]
    fn key(&self) -> u64 {
        // The sum marks the top of each column, above the mover's discs. A mirror image has the same score.
        let both = self.own + self.filled();
        mixed(both.min(mirror(both)))
    }

    fn list_moves(&self, list: &mut Vec<Listed<u64>>) {
        if !self.is_lost() {
            let wins = self.own_threats();
            let blocks = self.others_threats();
            let urgency = |cell| 1000 * i32::from(cell & wins != 0) + 500 * i32::from(cell & blocks != 0);
            list_cells(self.playable(), list, urgency);
        }
    }

    #[inline]
    fn after(&self, cell: u64) -> Board {
        self.with_disc(cell)
    }

    fn final_value(&self) -> i32 {
        if self.is_lost() { -WIN } else { 0 }
    }

    fn is_calm(&self) -> bool {
        !self.is_over() && (self.own_threats() | self.others_threats()) & self.playable() == 0
    }

    fn stage(&self) -> usize {
        self.discs as usize % 2
    }

    fn features(&self, mut count: impl FnMut(usize, i32)) {
        let empty = self.empty();
        let all_threats = self.own_threats() | self.others_threats();
        // Taking one from each column leaves only what is below its lowest threat set afresh.
        let guarded = all_threats | BOTTOM_ROW << 6;
        let lowest = all_threats & !(guarded - BOTTOM_ROW);
        for (side, discs) in [self.own, self.other].into_iter().enumerate() {
            let threats = completing(discs) & empty;
            let kinds = [
                (Feature::Disc, discs),
                (Feature::Threat, threats),
                (Feature::LowestThreat, threats & lowest),
                (Feature::DoubleThreat, threats & threats << 1),
                (Feature::Promise, promises(discs, empty)),
            ];
            for (kind, cells) in kinds {
                for bit in ones(cells) {
                    count((side * KINDS + kind as usize) * 64 + bit as usize, 1);
                }
            }
        }
    }

    fn slot(&self, cell: u64) -> usize {
        self.stage() * 64 + cell.trailing_zeros() as usize
    }
}

impl Finite for Board {
    const REMEMBERED_FROM: u32 = 8;

    #[inline]
    fn empty_cells(&self) -> u32 {
        CELLS - self.discs
    }

    #[inline]
    fn bounds(&self, goal: i32, _: &mut u64) -> Bounds {
        let empty = self.empty_cells() as i32;
        if self.is_lost() {
            return Bounds::exactly(-(empty + 2) / 2);
        }
        if self.own_threats() & self.playable() != 0 {
            return Bounds::exactly((empty + 1) / 2);
        }
        let others_threats = self.others_threats();
        if self.safe_cells(others_threats) == 0 {
            return Bounds::exactly(-empty / 2);
        }
        // Neither side wins with its next move.
        let mut bounds = Bounds { least: -(empty - 2).max(0) / 2, most: (empty - 1) / 2 };
        if goal >= 0 {
            bounds.most = follow_up::most_score(*self, others_threats).unwrap_or(bounds.most);
        }
        if goal <= 0 && !has_four(ALL_CELLS ^ self.own) {
            bounds.least = 0;
        }
        bounds
    }

    /// The weights of this order were found by counting the nodes of proofs.
    #[inline]
    fn list_for_proof(&self, list: &mut Vec<Listed<u64>>) {
        let others_threats = self.others_threats();
        let safe = self.safe_cells(others_threats);
        if safe.is_power_of_two() {
            return list.push(Listed { legal: safe, order: 0 });
        }
        let own_threats = self.own_threats();
        let usable = self.empty() & !(others_threats << 1);
        // These are the rows that a side gets when the board fills up evenly.
        let own_rows = if self.discs.is_multiple_of(2) { ODD_ROWS } else { EVEN_ROWS };
        let promise = |cell: u64| {
            let playable = self.with_disc(cell).playable();
            let threats = completing(self.own | cell) & usable & !cell;
            let lasting = threats & !own_threats & !playable;
            let has = |cells: u64| i32::from(cells != 0);
            let threatening = 8 * has(lasting) + 16 * has(lasting & own_rows) + 20 * has(threats & playable);
            let building = 3 * promises(self.own | cell, usable & !cell).count_ones() as i32;
            let placing = 4 * has(cell & own_rows) + 6 * has(cell & BOTTOM_ROW << 5) - 6 * has(cell & BOTTOM_ROW);
            threatening + building + placing - 32 * has(own_threats & cell << 1)
        };
        list_cells(safe, list, promise);
    }

    fn verdict(&self, score: i32) -> Verdict {
        let empty = self.empty_cells() as i32;
        match score {
            0 => Verdict::Draw,
            1.. => Verdict::Win(((empty + 1) / 2 + 1 - score) as u8),
            _ => Verdict::Loss((empty / 2 + 1 + score) as u8),
        }
    }

    fn book() -> Book<'static> {
        Book::read(include_bytes!("book.bin"), LEAST_EMPTY_IN_BOOK)
    }
}

impl Board {
    /// Where a disc does not let the opponent win at once.
    #[inline]
    fn safe_cells(self, others_threats: u64) -> u64 {
        let playable = self.playable();
        let forced = playable & others_threats;
        let choices = match forced {
            0 => playable,
            _ if forced.is_power_of_two() => forced,
            _ => 0,
        };
        choices & !(others_threats >> 1)
    }
}

#[inline]
fn list_cells(cells: u64, list: &mut Vec<Listed<u64>>, order: impl Fn(u64) -> i32) {
    for number in MIDDLE_FIRST {
        let cell = cells & column(number);
        if cell != 0 {
            list.push(Listed { legal: cell, order: order(cell) - 3 * number.abs_diff(3) as i32 });
        }
    }
}

/// The empty cells of every slanting or level line that holds two of `discs` and two empty cells.
#[inline]
pub(super) fn promises(discs: u64, empty: u64) -> u64 {
    let mut found = 0;
    for step in SIDEWAYS {
        let [a, b, c, d] = [0, 1, 2, 3].map(|along| discs >> (along * step));
        let open = fours_along(discs | empty, step);
        let has_two = (a | b) & (c | d) | a & b | c & d;
        found |= cells_of_fours(open & has_two, step);
    }
    found & empty
}
