//! Turns a cascade into what CSS can play without a script or an inline style.
//!
//! Each jewel is drawn once, where it ends up, inside one `<g>` for each thing that happens to it.
//! A `<g>`'s classes name a motion and the step at which it starts; until then it holds the jewel
//! back where it came from. With animation switched off, what is left is the end state.

use super::{
    board::{Board, GRID},
    cascade::{Cascade, Step},
    jewel::Jewel,
};
use crate::{rules::Cell, view::Point};

/// The style sheet has a delay class for each of these, and for one more.
const ANIMATED_STEPS: usize = 24;

#[derive(Default)]
pub struct Animation {
    pub sprites: Vec<Sprite>,
    pub effects: Vec<Effect>,
    pub scores: Vec<Score>,
    /// Each step, with its multiplier.
    pub multipliers: Vec<(usize, u64)>,
    /// The step at which the last board appears all at once, if the sprites do not end as it.
    pub cut: Option<usize>,
}

pub struct Sprite {
    pub jewel: Jewel,
    pub at: Point,
    /// The classes of the groups around it, outermost first.
    pub motions: Vec<String>,
}

/// What a power jewel does as it goes off.
pub struct Effect {
    pub power: Jewel,
    /// The centre of its cell.
    pub at: Point,
    /// The centres of the jewels that a prism reaches out to.
    pub reaching: Vec<Point>,
    pub step: usize,
}

/// The points that rise from vanishing jewels.
pub struct Score {
    pub points: u64,
    pub at: Point,
    pub step: usize,
}

impl Sprite {
    fn new(jewel: Jewel, cell: Cell) -> Sprite {
        Sprite { jewel, at: Point::on(GRID, cell), motions: Vec::new() }
    }

    /// Its id in the art.
    pub fn art(&self) -> String {
        match self.jewel {
            Jewel::Plain(kind) => format!("j{kind}"),
            Jewel::Flame(kind) => format!("flame{kind}"),
            Jewel::Star(kind) => format!("star{kind}"),
            Jewel::Prism => "j-prism".to_owned(),
        }
    }
}

impl Animation {
    pub fn still(board: &Board) -> Animation {
        let sprites = GRID.cells().map(|cell| Sprite::new(board.at(cell), cell)).collect();
        Animation { sprites, ..Animation::default() }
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
            animation.add_scores(number, step);
            animation.add_clearing(number, step, &mut standing);
            animation.add_falls(number, step, &mut standing);
        }
        if cascade.dealt_anew || cascade.steps.len() > ANIMATED_STEPS {
            animation.cut = Some(cascade.steps.len().min(ANIMATED_STEPS) + 1);
        }
        animation
    }

    fn with_pair(mut self, motion: &str, one: Cell, other: Cell) -> Animation {
        if Board::neighbours(one).any(|neighbour| neighbour == other) {
            for (cell, partner) in [(one, other), (other, one)] {
                self.sprites[cell.index()].motions.push(format!("{motion} {}", towards(cell, partner)));
            }
        }
        self
    }

    fn add_scores(&mut self, number: usize, step: &Step) {
        self.multipliers.push((number, step.multiplier));
        for patch in patches(step) {
            let count = patch.len() as i32;
            let centres = patch.iter().map(|&cell| Point::on(GRID, cell).centre());
            let (x, y) = centres.fold((0, 0), |(x, y), centre| (x + centre.x, y + centre.y));
            let points = patch.iter().map(|cell| step.clearing.removed[cell] * step.multiplier).sum();
            self.scores.push(Score { points, at: Point { x: x / count, y: y / count }, step: number });
        }
    }

    fn add_clearing(&mut self, number: usize, step: &Step, standing: &mut [usize]) {
        let clearing = &step.clearing;
        let centre = |cell: &Cell| Point::on(GRID, *cell).centre();
        let effect = |power, cell, reaching| Effect { power, at: centre(cell), reaching, step: number };
        self.effects.extend(clearing.blasts.iter().map(|(cell, power)| effect(*power, cell, Vec::new())));
        if let Some((prism, taken)) = &clearing.prism {
            self.effects.push(effect(Jewel::Prism, prism, taken.iter().map(centre).collect()));
        }
        for &cell in clearing.removed.keys() {
            let motion = match clearing.made.iter().find(|made| made.from.contains(&cell)) {
                Some(made) => format!("gather {} step-{number}", towards(cell, made.at)),
                None => format!("pop step-{number}"),
            };
            self.sprites[standing[cell.index()]].motions.push(motion);
        }
        for made in &clearing.made {
            standing[made.at.index()] = self.sprites.len();
            self.sprites
                .push(Sprite { motions: vec![format!("form step-{number}")], ..Sprite::new(made.jewel, made.at) });
        }
    }

    fn add_falls(&mut self, number: usize, step: &Step, standing: &mut [usize]) {
        // Falls come lowest first, so no cell is overwritten before its jewel has left.
        for fall in &step.falls {
            let sprite = GRID.cell(GRID.column(fall.to), fall.from_row).map(|from| standing[from.index()]);
            let sprite = sprite.unwrap_or_else(|| {
                self.sprites.push(Sprite::new(fall.jewel, fall.to));
                self.sprites.len() - 1
            });
            self.sprites[sprite].at = Point::on(GRID, fall.to);
            self.sprites[sprite].motions.push(format!("fall up-{} step-{number}", GRID.row(fall.to) - fall.from_row));
            standing[fall.to.index()] = sprite;
        }
    }
}

/// The classes that say where `other` lies from `cell`.
fn towards(cell: Cell, other: Cell) -> String {
    let across = (GRID.column(other) - GRID.column(cell), "right", "left");
    let down = (GRID.row(other) - GRID.row(cell), "down", "up");
    let class = |(cells, forwards, backwards): (i32, &str, &str)| {
        (cells != 0).then(|| format!("{}-{}", if cells > 0 { forwards } else { backwards }, cells.abs()))
    };
    [across, down].into_iter().filter_map(class).collect::<Vec<_>>().join(" ")
}

/// The removed cells, in groups that touch.
fn patches(step: &Step) -> Vec<Vec<Cell>> {
    let mut patches: Vec<Vec<Cell>> = Vec::new();
    if step.clearing.prism.is_some() {
        return vec![step.clearing.removed.keys().copied().collect()];
    }
    for &cell in step.clearing.removed.keys() {
        let touches = |patch: &mut Vec<Cell>| Board::neighbours(cell).any(|neighbour| patch.contains(&neighbour));
        let mut joined: Vec<Cell> = patches.extract_if(.., touches).flatten().collect();
        joined.push(cell);
        patches.push(joined);
    }
    patches
}
