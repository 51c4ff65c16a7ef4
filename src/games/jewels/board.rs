//! The 8×8 board: dealing, runs, swaps and falling.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::jewel::{Jewel, KINDS};
use crate::{
    games::simple_moves::shifting,
    rules::{Cell, Grid, Move},
};

pub const GRID: Grid = Grid::square(8);
const SIDE: usize = 8;
const SHORTEST_RUN: u8 = 3;
const ACROSS_AND_DOWN: [(i32, i32); 2] = [(1, 0), (0, 1)];

/// The jewels to come. Nothing else may draw from it, or stored games would replay differently.
#[derive(Clone, Debug)]
pub struct Supply(SplitMix64);

impl Supply {
    pub fn new(seed: u64) -> Supply {
        Supply(SplitMix64::from_seed(seed.to_le_bytes()))
    }

    fn draw(&mut self) -> Jewel {
        Jewel::Plain(1 + (self.0.next_u64() % u64::from(KINDS)) as u8)
    }
}

/// The jewels in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub [Jewel; SIDE * SIDE]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Negative for a new jewel, which comes from above the board.
    pub from_row: i32,
    pub to: Cell,
    pub jewel: Jewel,
}

impl Board {
    /// A board with no run and at least one legal swap.
    pub fn deal(supply: &mut Supply) -> Board {
        loop {
            let mut jewels = [Jewel::Prism; SIDE * SIDE];
            for index in 0..jewels.len() {
                jewels[index] = loop {
                    let jewel = supply.draw();
                    let third = |stride: usize| jewels[index - stride] == jewel && jewels[index - 2 * stride] == jewel;
                    if !(index % SIDE >= 2 && third(1) || index / SIDE >= 2 && third(SIDE)) {
                        break jewel;
                    }
                };
            }
            if Board(jewels).has_swap() {
                return Board(jewels);
            }
        }
    }

    pub fn at(&self, cell: Cell) -> Jewel {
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

    /// Whether swapping these neighbours makes a run or moves a prism.
    pub fn allows_swap(&self, one: Cell, other: Cell) -> bool {
        let swapped = self.swapped(one, other);
        let is_in_run = |cell| ACROSS_AND_DOWN.iter().any(|&way| swapped.run_length(cell, way) >= SHORTEST_RUN);
        [one, other].into_iter().any(|cell| self.at(cell) == Jewel::Prism || is_in_run(cell))
    }

    /// The legal swaps, each with its left or lower cell first.
    pub fn swaps(&self) -> impl Iterator<Item = Move> {
        GRID.cells()
            .flat_map(|cell| [(1, 0), (0, -1)].map(|side| Some((cell, GRID.step(cell, side, 1)?))))
            .flatten()
            .filter(|&(one, other)| self.allows_swap(one, other))
            .map(|(one, other)| shifting(one, other))
    }

    pub fn has_swap(&self) -> bool {
        self.swaps().next().is_some()
    }

    /// Every line of three or more of one kind, as its cells.
    pub fn runs(&self) -> Vec<Vec<Cell>> {
        let run_from = |(first, way): (Cell, (i32, i32))| {
            let kind = self.at(first).kind();
            let is_first = GRID.step(first, way, -1).is_none_or(|before| self.at(before).kind() != kind);
            let length = is_first.then(|| self.run_length(first, way)).filter(|&length| length >= SHORTEST_RUN)?;
            (0..length).map(|steps| GRID.step(first, way, steps.into())).collect()
        };
        GRID.cells().flat_map(|cell| ACROSS_AND_DOWN.map(|way| (cell, way))).filter_map(run_from).collect()
    }

    /// Lets the jewels fall into the cells that are gaps, and fills the columns up from the supply.
    pub fn fall(&mut self, is_gap: impl Fn(Cell) -> bool, supply: &mut Supply) -> Vec<Fall> {
        let mut falls = Vec::new();
        for column in 0..SIDE {
            let cell = |row: usize| Cell::new(row * SIDE + column);
            let mut gaps = 0;
            for row in (0..SIDE).rev() {
                if is_gap(cell(row)) {
                    gaps += 1;
                } else if gaps > 0 {
                    falls.push(Fall { from_row: row as i32, to: cell(row + gaps), jewel: self.at(cell(row)) });
                }
            }
            let new = |row| Fall { from_row: row as i32 - gaps as i32, to: cell(row), jewel: supply.draw() };
            falls.extend((0..gaps).map(new));
        }
        falls.iter().for_each(|fall| self.0[fall.to.index()] = fall.jewel);
        falls
    }

    fn run_length(&self, cell: Cell, way: (i32, i32)) -> u8 {
        self.at(cell).kind().map_or(0, |kind| GRID.run(cell, way, |next| self.at(next).kind() == Some(kind)).length)
    }
}
