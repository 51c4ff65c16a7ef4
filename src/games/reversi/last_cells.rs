//! Playing out the last few empty cells. Most of a proof's nodes are here, where listing moves costs more than it saves.

use super::board::Board;
use crate::games::search::ones;

pub const MOST: u32 = 5;

/// A lead at the end that the side to move can reach, if that is at least `goal`, and otherwise one that it cannot beat.
pub fn test(board: Board, goal: i32, nodes: &mut u64) -> i32 {
    best_move(board, goal, nodes)
        .or_else(|| best_move(board.passed(), 1 - goal, nodes).map(|score| -score))
        .unwrap_or_else(|| board.lead())
}

/// `None` if there is no move.
#[inline]
fn best_move(board: Board, goal: i32, nodes: &mut u64) -> Option<i32> {
    let empty = board.empty();
    let first = empty & odd_quarters(empty);
    let mut best = None;
    for cells in [first, empty ^ first] {
        for cell in ones(cells) {
            let turned = board.enclosed_by(cell);
            if turned == 0 {
                continue;
            }
            *nodes += 1;
            let next = board.with_disc(cell, turned);
            let score = if next.empty() == 0 { -next.lead() } else { -test(next, 1 - goal, nodes) };
            if score >= goal {
                return Some(score);
            }
            best = best.max(Some(score));
        }
    }
    best
}

/// The quarters of the board that have an odd number of empty cells. Whoever plays there first tends to play there last.
#[inline]
pub fn odd_quarters(empty: u64) -> u64 {
    const TOP_LEFT: u64 = 0x0f0f_0f0f;
    // Folding each quarter onto its first cell leaves that bit set if the count is odd.
    let mut folded = empty;
    for distance in [1, 2, 8, 16] {
        folded ^= folded >> distance;
    }
    (folded & 0x11_0000_0011).wrapping_mul(TOP_LEFT)
}
