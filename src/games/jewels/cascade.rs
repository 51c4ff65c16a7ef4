//! Everything that one swap sets off, step by step.

use std::collections::BTreeMap;

use super::{
    board::{Board, Fall, GRID, Supply},
    jewel::{Gems, Jewel},
};
use crate::rules::Cell;

const POINTS_OF_A_JEWEL: u64 = 100;
const MOST_DOUBLINGS: usize = 3;

#[derive(Debug)]
pub struct Cascade {
    pub before: Board,
    pub swap: (Cell, Cell),
    pub steps: Vec<Step>,
    /// Whether it left no legal swap, so that a new board was dealt.
    pub dealt_anew: bool,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub clearing: Clearing,
    pub multiplier: u64,
    pub falls: Vec<Fall>,
}

/// What vanishes and appears in one step. A player could work it out from the board alone.
#[derive(Clone, Debug, Default)]
pub struct Clearing {
    /// The cells that are emptied, with the points for each.
    pub removed: BTreeMap<Cell, u64>,
    /// The flames and stars that went off.
    pub blasts: Vec<(Cell, Jewel)>,
    /// The prism that was swapped, and the jewels that it took.
    pub prism: Option<(Cell, Vec<Cell>)>,
    pub made: Vec<Made>,
}

/// A power jewel that a group of runs has made.
#[derive(Clone, Debug)]
pub struct Made {
    pub jewel: Jewel,
    pub at: Cell,
    pub from: Vec<Cell>,
}

impl Cascade {
    /// Makes a legal swap on `board`, and carries on until no run is left.
    pub fn play(board: &mut Board, swap: (Cell, Cell), gems: Gems, supply: &mut Supply) -> Cascade {
        let before = *board;
        let mut steps = Vec::new();
        *board = before.swapped(swap.0, swap.1);
        while let Some(clearing) = Clearing::on(board, gems, steps.is_empty().then_some(swap)) {
            clearing.made.iter().for_each(|made| board.0[made.at.index()] = made.jewel);
            let is_gap = |cell| clearing.removed.contains_key(&cell) && clearing.made.iter().all(|new| new.at != cell);
            let falls = board.fall(is_gap, supply);
            let multiplier = if gems == Gems::Power { 1 << steps.len().min(MOST_DOUBLINGS) } else { 1 };
            steps.push(Step { clearing, multiplier, falls });
        }
        let dealt_anew = !board.has_swap();
        if dealt_anew {
            *board = Board::deal(supply);
        }
        Cascade { before, swap, steps, dealt_anew }
    }

    pub fn points(&self) -> u64 {
        self.steps.iter().map(Step::points).sum()
    }
}

impl Step {
    pub fn points(&self) -> u64 {
        self.clearing.points() * self.multiplier
    }
}

impl Clearing {
    /// `swap` is the swap that has just been made, in a move's first step. `None` if nothing vanishes.
    pub fn on(board: &Board, gems: Gems, swap: Option<(Cell, Cell)>) -> Option<Clearing> {
        let swapped: Vec<Cell> = swap.into_iter().flat_map(|(one, other)| [one, other]).collect();
        let mut clearing = match swapped.iter().position(|&cell| board.at(cell) == Jewel::Prism) {
            Some(prism) => Clearing::by_prism(board, swapped[prism], swapped[1 - prism]),
            None => Clearing::by_runs(board, gems, &swapped),
        };
        clearing.set_off_powers(board);
        Some(clearing).filter(|clearing| !clearing.removed.is_empty())
    }

    pub fn points(&self) -> u64 {
        self.removed.values().sum()
    }

    fn by_prism(board: &Board, prism: Cell, partner: Cell) -> Clearing {
        let is_taken = |cell: &Cell| board.at(partner).kind().is_none_or(|kind| board.at(*cell).kind() == Some(kind));
        let taken: Vec<Cell> = GRID.cells().filter(is_taken).collect();
        let removed = taken.iter().chain([&prism]).map(|&cell| (cell, POINTS_OF_A_JEWEL)).collect();
        Clearing { removed, prism: Some((prism, taken)), ..Clearing::default() }
    }

    fn by_runs(board: &Board, gems: Gems, swapped: &[Cell]) -> Clearing {
        let runs = board.runs();
        let mut clearing = Clearing::default();
        for run in &runs {
            for &cell in run {
                let points = clearing.removed.entry(cell).or_default();
                *points = (POINTS_OF_A_JEWEL << (run.len() - 3)).max(*points);
            }
        }
        if gems == Gems::Power {
            clearing.made = groups(runs).iter().filter_map(|group| Made::by(group, board, swapped)).collect();
        }
        clearing
    }

    fn set_off_powers(&mut self, board: &Board) {
        let mut waiting: Vec<Cell> = self.removed.keys().copied().collect();
        while let Some(cell) = waiting.pop() {
            let is_in_line =
                |other: &Cell| GRID.row(*other) == GRID.row(cell) || GRID.column(*other) == GRID.column(cell);
            let taken: Vec<Cell> = match board.at(cell) {
                Jewel::Flame(_) => GRID.around(cell).collect(),
                Jewel::Star(_) => GRID.cells().filter(is_in_line).collect(),
                Jewel::Plain(_) | Jewel::Prism => continue,
            };
            self.blasts.push((cell, board.at(cell)));
            for other in taken {
                self.removed.entry(other).or_insert_with(|| {
                    waiting.push(other);
                    POINTS_OF_A_JEWEL
                });
            }
        }
    }
}

/// Runs that share a cell belong together.
fn groups(runs: Vec<Vec<Cell>>) -> Vec<Vec<Vec<Cell>>> {
    let mut groups: Vec<Vec<Vec<Cell>>> = Vec::new();
    for run in runs {
        let meeting = groups.extract_if(.., |group| group.iter().flatten().any(|cell| run.contains(cell)));
        let mut joined: Vec<Vec<Cell>> = meeting.flatten().collect();
        joined.push(run);
        groups.push(joined);
    }
    groups
}

impl Made {
    fn by(group: &[Vec<Cell>], board: &Board, swapped: &[Cell]) -> Option<Made> {
        let mut from = group.concat();
        from.sort_unstable();
        from.dedup();
        let kind = board.at(from[0]).kind()?;
        let jewel = match (group.iter().map(Vec::len).max()?, group.len()) {
            (5.., _) => Jewel::Prism,
            (_, 2..) => Jewel::Star(kind),
            (4, _) => Jewel::Flame(kind),
            _ => return None,
        };
        let lowest = from.iter().max_by_key(|&&cell| (GRID.row(cell), -GRID.column(cell)));
        let at = *swapped.iter().find(|cell| from.contains(cell)).or(lowest)?;
        Some(Made { jewel, at, from })
    }
}
