//! The board as bits, in reading order: bit 0 is a1 at the top left, and each row is one byte.

use crate::rules::Grid;

pub const GRID: Grid = Grid::square(8);
pub const CORNERS: u64 = 0x81 << 56 | 0x81;
/// A run that is enclosed sideways or slantwise never touches the left or the right edge.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each cell and direction, the cells from there to the edge. The first four go toward higher bits.
static RAYS: [[u64; 8]; 64] = rays();

/// The position as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    /// Black has d5 and e4.
    pub const START: Board = Board { own: 1 << 35 | 1 << 28, other: 1 << 27 | 1 << 36 };

    #[inline]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    /// How many more discs the side to move has.
    #[inline]
    pub fn lead(self) -> i32 {
        self.own.count_ones() as i32 - self.other.count_ones() as i32
    }

    #[inline]
    pub fn passed(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    pub fn is_over(self) -> bool {
        self.playable() == 0 && self.passed().playable() == 0
    }

    /// The cells on which a disc would enclose something.
    #[inline]
    pub fn playable(self) -> u64 {
        let inner = self.other & INNER_COLUMNS;
        let mut ends = 0;
        for (step, others) in [(1, inner), (7, inner), (8, self.other), (9, inner)] {
            let mut forward = others & self.own << step;
            let mut backward = others & self.own >> step;
            forward |= others & forward << step;
            backward |= others & backward >> step;
            // A run has at most six discs, and these rounds add two at a time.
            let pairs = others & others << step;
            for _ in 0..2 {
                forward |= pairs & forward << (2 * step);
                backward |= pairs >> step & backward >> (2 * step);
            }
            ends |= forward << step | backward >> step;
        }
        ends & self.empty()
    }

    /// The discs that a disc on this empty cell would turn.
    #[inline]
    pub fn enclosed_by(self, cell: u32) -> u64 {
        let rays = &RAYS[cell as usize % 64];
        let mut enclosed = 0;
        // On each ray, the nearest cell without a disc of the other colour has to hold one of the mover's.
        for &ray in &rays[..4] {
            let stops = ray & !self.other;
            let end = stops & stops.wrapping_neg() & self.own;
            enclosed |= ray & end.saturating_sub(1);
        }
        for &ray in &rays[4..] {
            let stops = ray & !self.other;
            let end = 1 << (stops | 1).ilog2() & stops & self.own;
            enclosed |= ray & end.wrapping_neg() << 1;
        }
        enclosed
    }

    #[inline]
    pub fn with_disc(self, cell: u32, turned: u64) -> Board {
        Board { own: self.other ^ turned, other: self.own | turned | 1 << cell }
    }

    /// Mirrored along the diagonal from a1 to h8.
    #[inline]
    pub fn transposed(self) -> Board {
        Board { own: transpose(self.own), other: transpose(self.other) }
    }

    #[inline]
    pub fn upside_down(self) -> Board {
        Board { own: self.own.swap_bytes(), other: self.other.swap_bytes() }
    }
}

/// The cells that touch any of these, and perhaps these too.
#[inline]
pub fn around(cells: u64) -> u64 {
    let sideways = cells | (cells & !0x8080_8080_8080_8080) << 1 | (cells & !0x0101_0101_0101_0101) >> 1;
    sideways | sideways << 8 | sideways >> 8
}

/// Swaps the off-diagonal quarters of every block of 2×2, then of 4×4, and then of the whole.
#[inline]
fn transpose(mut cells: u64) -> u64 {
    for (distance, upper_right) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)] {
        let differing = (cells ^ cells >> distance) & upper_right;
        cells ^= differing | differing << distance;
    }
    cells
}

const fn rays() -> [[u64; 8]; 64] {
    const WAYS: [(i32, i32); 8] = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (right, down) = WAYS[index % 8];
        let mut column = (index / 8 % 8) as i32 + right;
        let mut row = (index / 64) as i32 + down;
        while column >= 0 && column < 8 && row >= 0 && row < 8 {
            rays[index / 8][index % 8] |= 1 << (8 * row + column);
            column += right;
            row += down;
        }
        index += 1;
    }
    rays
}
