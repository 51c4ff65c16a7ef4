//! The evaluation's features: every way in which discs can lie along an edge, in a corner, a row or a diagonal.
//!
//! Each shape is read from the top left of the board, and the board is turned to show it all four sides.

use super::board::{Board, around};
use crate::games::search::in_base_three;

/// A shape's cells, gathered into the lowest bits.
type Shape = fn(u64) -> u64;

const SHAPES: [(Shape, u32); 10] = [
    (|discs| discs & 0xff | discs >> 1 & 0x100 | discs >> 5 & 0x200, 10),
    (|discs| discs & 0o7 | discs >> 5 & 0o70 | discs >> 10 & 0o700, 9),
    (|discs| discs >> 8 & 0xff, 8),
    (|discs| discs >> 16 & 0xff, 8),
    (|discs| discs >> 24 & 0xff, 8),
    (|discs| diagonal(discs, 8), 8),
    (|discs| diagonal(discs, 7), 7),
    (|discs| diagonal(discs, 6), 6),
    (|discs| diagonal(discs, 5), 5),
    (|discs| diagonal(discs, 4), 4),
];

const PATTERNS: usize = 59_049 + 19_683 + 4 * 6561 + 2187 + 729 + 243 + 81;
/// After the patterns come five counts of 0 to 63, with a weight for each value.
pub const FEATURES: usize = PATTERNS + 5 * 64;

static IN_BASE_THREE: [u16; 1024] = in_base_three();

#[inline]
pub fn features(board: Board, mut count: impl FnMut(usize, i32)) {
    let mut turned = board;
    for _ in 0..4 {
        let mut first = 0;
        for (shape, cells) in SHAPES {
            let digits = |discs| usize::from(IN_BASE_THREE[shape(discs) as usize % 1024]);
            count(first + digits(turned.own) + 2 * digits(turned.other), 1);
            first += 3usize.pow(cells);
        }
        turned = turned.transposed().upside_down();
    }
    let empty = board.empty();
    let counted =
        [empty, board.playable(), board.passed().playable(), around(board.own) & empty, around(board.other) & empty];
    for (kind, cells) in counted.into_iter().enumerate() {
        count(PATTERNS + 64 * kind + cells.count_ones() as usize % 64, 1);
    }
}

/// The diagonal that runs from the top row down to the left edge. Multiplying adds all rows up in the last one.
#[inline]
fn diagonal(discs: u64, length: u32) -> u64 {
    let cells = 0x0102_0408_1020_4080 >> (8 * (8 - length));
    (discs & cells).wrapping_mul(0x0101_0101_0101_0101) >> 56
}
