//! Turns a cascade into what CSS can play without a script or an inline style.
//!
//! Each jewel is drawn once, where it ends up, inside one `<g>` for each thing that happens to it.
//! A `<g>`'s classes name a motion and the step at which it starts; until then it holds the jewel
//! back where it came from. With animation switched off, what is left is the end state.

use super::{
    board::{Board, GRID, Step},
    rules::Cascade,
};
use crate::{rules::Cell, view::Point};

/// The style sheet has a delay class for each of these, and for one more.
const ANIMATED_STEPS: usize = 24;

pub struct Animation {
    pub sprites: Vec<Sprite>,
    pub scores: Vec<Score>,
    /// The step at which the last board appears all at once, if the sprites do not end as it.
    pub cut: Option<usize>,
}

pub struct Sprite {
    pub kind: u8,
    pub at: Point,
    /// The classes of the groups around it, outermost first.
    pub motions: Vec<String>,
}

/// The points that rise from a vanishing line.
pub struct Score {
    pub points: u64,
    pub at: Point,
    pub step: usize,
}

impl Animation {
    pub fn still(board: &Board) -> Animation {
        let sprite = |cell| Sprite { kind: board.kind(cell), at: Point::on(GRID, cell), motions: Vec::new() };
        Animation { sprites: GRID.cells().map(sprite).collect(), scores: Vec::new(), cut: None }
    }

    /// Two neighbours lean into each other's cell and swing back.
    pub fn swing(board: &Board, one: Cell, other: Cell) -> Animation {
        Animation::still(board).with_pair("swing", one, other)
    }

    pub fn cascade(cascade: &Cascade) -> Animation {
        let (one, other) = cascade.swap;
        let mut animation = Animation::still(&cascade.before.swapped(one, other)).with_pair("swap", one, other);
        // Which sprite stands on each cell.
        let mut standing: Vec<usize> = (0..GRID.area()).collect();
        for (number, step) in (1..=ANIMATED_STEPS).zip(&cascade.steps) {
            animation.add_step(number, step, &mut standing);
        }
        if cascade.dealt_anew || cascade.steps.len() > ANIMATED_STEPS {
            animation.cut = Some(cascade.steps.len().min(ANIMATED_STEPS) + 1);
        }
        animation
    }

    fn with_pair(mut self, motion: &str, one: Cell, other: Cell) -> Animation {
        for (cell, partner) in [(one, other), (other, one)] {
            let towards = match (GRID.column(partner) - GRID.column(cell), GRID.row(partner) - GRID.row(cell)) {
                (1, 0) => "e",
                (-1, 0) => "w",
                (0, 1) => "s",
                (0, -1) => "n",
                _ => continue,
            };
            self.sprites[cell.index()].motions.push(format!("{motion} {towards}"));
        }
        self
    }

    fn add_step(&mut self, number: usize, step: &Step, standing: &mut [usize]) {
        for line in lines(step, |cell| self.sprites[standing[cell.index()]].kind) {
            let centres = || line.iter().map(|&(cell, _)| Point::on(GRID, cell).centre());
            let count = line.len() as i32;
            let (x, y) = centres().fold((0, 0), |(x, y), centre| (x + centre.x, y + centre.y));
            let points = line.iter().map(|(_, points)| points).sum();
            self.scores.push(Score { points, at: Point { x: x / count, y: y / count }, step: number });
        }
        for (cell, _) in &step.removed {
            self.sprites[standing[cell.index()]].motions.push(format!("pop t{number}"));
        }
        // Falls come lowest first, so no cell is overwritten before its jewel has left.
        for fall in &step.falls {
            let at = Point::on(GRID, fall.to);
            let sprite = GRID.cell(GRID.column(fall.to), fall.from_row).map(|from| standing[from.index()]);
            let sprite = sprite.unwrap_or_else(|| {
                self.sprites.push(Sprite { kind: fall.kind, at, motions: Vec::new() });
                self.sprites.len() - 1
            });
            self.sprites[sprite].at = at;
            self.sprites[sprite].motions.push(format!("fall f{} t{number}", GRID.row(fall.to) - fall.from_row));
            standing[fall.to.index()] = sprite;
        }
    }
}

/// The removed jewels in groups of one kind that touch.
fn lines(step: &Step, kind: impl Fn(Cell) -> u8) -> Vec<Vec<(Cell, u64)>> {
    let mut lines: Vec<Vec<(Cell, u64)>> = Vec::new();
    for &(cell, points) in &step.removed {
        let joins =
            |&(other, _): &(Cell, u64)| kind(other) == kind(cell) && Board::neighbours(cell).any(|n| n == other);
        let mut joined: Vec<_> = lines.extract_if(.., |line| line.iter().any(joins)).flatten().collect();
        joined.push((cell, points));
        lines.push(joined);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::jewels::board::Supply;

    #[test]
    fn steps_after_the_twenty_fourth_appear_at_once() {
        let before = Board::deal(&mut Supply::new(1));
        let step = Board([1; 64]).step(&mut Supply::new(1)).unwrap();
        let animate = |steps| {
            let swap = (Cell::new(0), Cell::new(1));
            Animation::cascade(&Cascade { before, swap, steps: vec![step.clone(); steps], dealt_anew: false })
        };
        assert_eq!(animate(24).cut, None);
        assert_eq!(animate(30).cut, Some(25));
        assert_eq!(animate(30).scores.iter().map(|score| score.step).max(), Some(24));
    }
}
