//! The board as bits. Each column is one byte, with its lowest cell in the lowest bit and two bits to spare on top,
//! so that no line can run from the top of one column into the next.

use crate::rules::{Cell, Grid};

pub const GRID: Grid = Grid { width: 7, height: 6 };
pub const BOTTOM_ROW: u64 = 0x01_01_01_01_01_01_01;
pub const ALL_CELLS: u64 = BOTTOM_ROW * 0b11_1111;
/// Rows are counted from 1 at the bottom.
pub const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM_ROW * 0b10_1010;
/// How many bits apart two neighbours are: upward, sideways, and along each diagonal.
pub const UP: u32 = 1;
pub const SIDEWAYS: [u32; 3] = [8, 9, 7];

/// The position as the side to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
    /// How many discs there are. Counting bits would be slower.
    pub discs: u32,
}

impl Board {
    pub fn filled(self) -> u64 {
        self.own | self.other
    }

    pub fn empty(self) -> u64 {
        ALL_CELLS ^ self.filled()
    }

    /// The lowest empty cell of each column.
    pub fn playable(self) -> u64 {
        (self.filled() + BOTTOM_ROW) & ALL_CELLS
    }

    pub fn with_disc(self, cell: u64) -> Board {
        Board { own: self.other, other: self.own | cell, discs: self.discs + 1 }
    }

    pub fn is_lost(self) -> bool {
        has_four(self.other)
    }

    pub fn is_over(self) -> bool {
        self.is_lost() || self.empty() == 0
    }

    /// The empty cells that would complete a line for the side to move.
    pub fn own_threats(self) -> u64 {
        completing(self.own) & self.empty()
    }

    pub fn others_threats(self) -> u64 {
        completing(self.other) & self.empty()
    }

    pub fn mirrored(self) -> Board {
        Board { own: mirror(self.own), other: mirror(self.other), ..self }
    }
}

pub fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// All cells of the column that is so many from the left.
pub const fn column(number: u32) -> u64 {
    0b11_1111 << (8 * number)
}

pub fn bit_of(cell: Cell) -> u64 {
    1 << (8 * GRID.column(cell) + 5 - GRID.row(cell))
}

/// The reverse of [`bit_of`], for the bit with this number.
pub fn cell_at(bit: u32) -> Cell {
    Cell::new(((5 - bit % 8) * 7 + bit / 8) as usize)
}

/// The first cell of each four in a row whose cells are `step` bits apart.
#[inline]
pub fn fours_along(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Every cell of those fours.
#[inline]
pub fn cells_of_fours(first_cells: u64, step: u32) -> u64 {
    let pairs = first_cells | first_cells << step;
    pairs | pairs << (2 * step)
}

#[inline]
pub fn has_four(cells: u64) -> bool {
    SIDEWAYS.iter().fold(fours_along(cells, UP), |found, &step| found | fours_along(cells, step)) != 0
}

/// Every cell that would make four with three of these. The result may hold bits that are not on the board.
#[inline]
pub fn completing(cells: u64) -> u64 {
    let mut found = cells << 1 & cells << 2 & cells << 3;
    for step in SIDEWAYS {
        let two_before = cells << step & cells << (2 * step);
        let two_after = cells >> step & cells >> (2 * step);
        found |= two_before & (cells << (3 * step) | cells >> step);
        found |= two_after & (cells >> (3 * step) | cells << step);
    }
    found
}
