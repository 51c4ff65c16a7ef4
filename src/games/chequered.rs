//! The picture of a chequered board, on which pieces travel and are taken.

use askama::Template;

use crate::{
    rules::{Cell, Diagram, Grid},
    view::{Point, Scene, Token},
};

/// The style sheet times no more hops than this, and any further ones go with the last.
const MOST_HOPS: usize = 9;

#[derive(Template)]
#[template(path = "games/chequered.svg")]
pub struct Chequered {
    grid: Grid,
    is_upside_down: bool,
    is_animated: bool,
    /// The art of the piece on each cell, unless it has just arrived.
    pub resting: Vec<(Cell, &'static str)>,
    pub travellers: Vec<Traveller>,
    /// Each has the number of the hop that takes it, from 1.
    pub leaving: Vec<(Cell, &'static str, usize)>,
    /// Each is drawn under the pieces, as the art with this id.
    pub marks: Vec<(Cell, &'static str)>,
    /// Likewise, over the pieces.
    pub stamps: Vec<(Cell, &'static str)>,
    /// The pieces that each seat has lost.
    pub taken: [Vec<&'static str>; 2],
    pub numbers: Vec<(Cell, u8)>,
}

pub struct Traveller {
    pub art: &'static str,
    /// Where it began, and every landing.
    pub path: Vec<Cell>,
}

impl Chequered {
    pub fn new(grid: Grid, scene: &Scene) -> Chequered {
        Chequered {
            grid,
            is_upside_down: scene.is_upside_down(),
            is_animated: scene.unseen > 0,
            resting: Vec::new(),
            travellers: Vec::new(),
            leaving: Vec::new(),
            marks: Vec::new(),
            stamps: Vec::new(),
            taken: Default::default(),
            numbers: Vec::new(),
        }
    }

    pub fn of_sketch(grid: Grid, sketch: &Diagram, tokens: &[Token], scene: &Scene) -> Chequered {
        let piece = |(cell, &symbol)| Some((cell, tokens.iter().find(|token| token.symbol == symbol)?.art));
        Chequered {
            resting: grid.cells().zip(&sketch.symbols).filter_map(piece).collect(),
            ..Chequered::new(grid, scene)
        }
    }

    fn side(&self) -> i32 {
        i32::from(self.grid.width) * Point::CELL
    }

    fn at(&self, cell: &Cell) -> Point {
        Point::on(self.grid, if self.is_upside_down { self.grid.opposite(*cell) } else { *cell })
    }

    /// The resting pieces, two rows to a band, so that a move changes few bands.
    fn bands(&self) -> Vec<Vec<(Point, &'static str)>> {
        let mut bands = vec![Vec::new(); usize::from(self.grid.height) / 2];
        for (cell, art) in &self.resting {
            bands[self.grid.row(*cell) as usize / 2].push((self.at(cell), *art));
        }
        bands
    }

    /// The way of each hop, and its number.
    fn hops(&self, traveller: &Traveller) -> Vec<(Point, usize)> {
        let points: Vec<Point> = traveller.path.iter().map(|cell| self.at(cell)).collect();
        let way = |pair: &[Point]| Point { x: pair[1].x - pair[0].x, y: pair[1].y - pair[0].y };
        points.windows(2).map(way).zip((1..).map(|number| MOST_HOPS.min(number))).collect()
    }

    /// Each seat's losses fill half of the tray, from its outer end.
    fn tray(&self) -> Vec<(i32, &'static str)> {
        let mut tray = Vec::new();
        for (index, pieces) in self.taken.iter().enumerate() {
            let gap = 44.min((self.side() / 2 - 70) / pieces.len().max(1) as i32);
            let place = |number: i32| if index == 0 { self.side() - 60 - number * gap } else { number * gap };
            tray.extend((0..).map(place).zip(pieces.iter().copied()));
        }
        tray
    }
}
