use crate::{
    i18n::Language,
    rules::{Cell, Grid, Seat, Selection, Steps},
};

/// What one reader's picture of a board shows besides the position.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub language: Language,
    /// The reader's seat, if they have exactly one.
    pub viewpoint: Option<Seat>,
    /// Whether the reader has asked to see the board from the other side.
    pub is_turned: bool,
    pub selection: Selection,
    /// The move that the reader has just been refused.
    pub refused: Option<Steps>,
    /// How many of the latest moves are new to the reader. Only those are animated.
    pub unseen: usize,
    /// Whether the reader wants each piece to show the number of its move.
    pub numbered: bool,
    /// Differs between replies, for the id of an animation that must start afresh each time.
    pub reply_number: u32,
}

impl Scene {
    /// For a board that [can be turned](super::Appearance::can_be_turned).
    pub fn is_upside_down(&self) -> bool {
        (self.viewpoint == Some(Seat::SECOND)) != self.is_turned
    }
}

/// The top left corner of a cell in a board's SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const CELL: i32 = 100;

    pub fn on(grid: Grid, cell: Cell) -> Point {
        Point { x: grid.column(cell) * Self::CELL, y: grid.row(cell) * Self::CELL }
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + Self::CELL / 2, y: self.y + Self::CELL / 2 }
    }
}
