//! The 8×8 board: dealing, lines and cascades.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::rules::{Cell, Grid, Move};

pub const GRID: Grid = Grid::square(8);
pub const KINDS: u8 = 7;
const SIDE: usize = 8;
const SHORTEST_LINE: u8 = 3;
const GAP: u8 = 0;

/// The jewels to come. Nothing else may draw from it, or stored games would replay differently.
#[derive(Clone, Debug)]
pub struct Supply(SplitMix64);

impl Supply {
    pub fn new(seed: u64) -> Supply {
        Supply(SplitMix64::from_seed(seed.to_le_bytes()))
    }

    fn draw(&mut self) -> u8 {
        1 + (self.0.next_u64() % u64::from(KINDS)) as u8
    }
}

/// Each jewel's kind, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub [u8; SIDE * SIDE]);

/// One round of a cascade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The jewels that vanished, with the points for each.
    pub removed: Vec<(Cell, u64)>,
    pub falls: Vec<Fall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Negative for a new jewel, which comes from above the board.
    pub from_row: i32,
    pub to: Cell,
    pub kind: u8,
}

impl Step {
    pub fn points(&self) -> u64 {
        self.removed.iter().map(|(_, points)| points).sum()
    }
}

impl Board {
    /// A board with no line and at least one legal swap.
    pub fn deal(supply: &mut Supply) -> Board {
        loop {
            let mut kinds = [GAP; SIDE * SIDE];
            for index in 0..kinds.len() {
                kinds[index] = loop {
                    let kind = supply.draw();
                    let third = |stride: usize| kinds[index - stride] == kind && kinds[index - 2 * stride] == kind;
                    if !(index % SIDE >= 2 && third(1) || index / SIDE >= 2 && third(SIDE)) {
                        break kind;
                    }
                };
            }
            if Board(kinds).has_swap() {
                return Board(kinds);
            }
        }
    }

    pub fn kind(&self, cell: Cell) -> u8 {
        self.0[cell.index()]
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(move |side| GRID.step(cell, side, 1))
    }

    pub fn swapped(mut self, one: Cell, other: Cell) -> Board {
        self.0.swap(one.index(), other.index());
        self
    }

    pub fn swap_makes_line(&self, one: Cell, other: Cell) -> bool {
        let swapped = self.swapped(one, other);
        swapped.chain(one).max(swapped.chain(other)) >= SHORTEST_LINE
    }

    /// The legal swaps, each with its left or lower cell first.
    pub fn swaps(&self) -> impl Iterator<Item = Move> {
        GRID.cells()
            .flat_map(|cell| [(1, 0), (0, -1)].map(|side| Some((cell, GRID.step(cell, side, 1)?))))
            .flatten()
            .filter(|&(one, other)| self.swap_makes_line(one, other))
            .map(|(one, other)| Move::Shift(one, other))
    }

    pub fn has_swap(&self) -> bool {
        self.swaps().next().is_some()
    }

    /// The jewels that stand in a line, with the points for each.
    pub fn lined_up(&self) -> Vec<(Cell, u64)> {
        let points = |cell| self.chain(cell).checked_sub(SHORTEST_LINE).map(|extra| (cell, 100 << extra));
        GRID.cells().filter_map(points).collect()
    }

    /// Removes the lines, lets the rest fall and fills the gaps. `None` if there is no line.
    pub fn step(&mut self, supply: &mut Supply) -> Option<Step> {
        let removed = Some(self.lined_up()).filter(|removed| !removed.is_empty())?;
        for (cell, _) in &removed {
            self.0[cell.index()] = GAP;
        }
        let mut falls = Vec::new();
        for column in 0..SIDE {
            let mut land = |board: &mut Board, from_row: i32, row: usize, kind: u8| {
                board.0[row * SIDE + column] = kind;
                falls.push(Fall { from_row, to: Cell::new(row * SIDE + column), kind });
            };
            let mut gaps = 0;
            for row in (0..SIDE).rev() {
                match self.0[row * SIDE + column] {
                    GAP => gaps += 1,
                    kind if gaps > 0 => land(self, row as i32, row + gaps, kind),
                    _ => {}
                }
            }
            for row in 0..gaps {
                land(self, row as i32 - gaps as i32, row, supply.draw());
            }
        }
        Some(Step { removed, falls })
    }

    /// The longer of the cell's horizontal and vertical runs of equal jewels.
    fn chain(&self, cell: Cell) -> u8 {
        let run = |direction| GRID.run(cell, direction, |next| self.kind(next) == self.kind(cell)).length;
        run((1, 0)).max(run((0, 1)))
    }
}
