//! What a game supplies so that the site can show it.

mod about;
mod scene;

pub use about::{About, Preset};
pub use scene::{Point, Scene};

use crate::rules::{Cell, Fields, Message, Move, Rules, Seat};

/// How a game looks and what it has to say. The site lays a labelled button over each cell.
pub trait Appearance: Rules {
    /// The board as one `<svg>`, in which a cell is [`Point::CELL`] wide.
    fn draw(&self, scene: &Scene) -> askama::Result<String>;

    /// How a cell that holds this digit of the position reads without the picture.
    fn content(&self, digit: u8) -> Content;

    /// The cell drawn at `place`, for a board that turns to face `viewpoint`.
    fn cell_drawn_at(&self, place: Cell, _viewpoint: Option<Seat>) -> Cell {
        place
    }

    /// The cells to offer the seat to move.
    fn offer(&self, selected: Option<Cell>) -> Clickable {
        let mut offer = Clickable::default();
        for legal in self.legal_moves() {
            match legal {
                Move::Place(cell) => offer.clickable.push(cell),
                Move::Shift(from, to) => {
                    offer.clickable.push(from);
                    offer.targets.extend((selected == Some(from)).then_some(to));
                }
            }
        }
        offer
    }

    /// Announces a move.
    fn describe(&self, seat: Seat, played: Move) -> Message;

    /// Anything else that the last move brought about.
    fn news(&self) -> Vec<Message> {
        Vec::new()
    }

    /// What to click next. `first` holds until the reader has moved.
    fn prompt(&self, selected: bool, first: bool) -> Option<Message>;

    /// How a seat is getting on, shown beside its name.
    fn progress(&self, _seat: Seat, _viewpoint: Option<Seat>) -> Option<Progress> {
        None
    }

    /// The set-up that lets someone else try to beat this finished game's score.
    fn challenge(&self, _seed_is_hidden: bool) -> Option<Fields> {
        None
    }

    /// Figures shown above the board.
    fn gauges(&self) -> Vec<Gauge> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Content {
    /// A message that takes `$cell`.
    pub label: &'static str,
    /// For browsers without CSS.
    pub glyph: &'static str,
}

impl Content {
    pub const EMPTY: Content = Content { label: "cell-empty", glyph: "." };
}

#[derive(Debug, Default)]
pub struct Clickable {
    pub clickable: Vec<Cell>,
    /// Where the selected piece can go.
    pub targets: Vec<Cell>,
}

#[derive(Debug)]
pub struct Progress {
    /// Figures and arrows, the same in every language.
    pub brief: String,
    pub spoken: Message,
}

#[derive(Debug)]
pub struct Gauge {
    pub label: &'static str,
    pub value: u64,
    /// How much is done of a whole, for a bar under the figure.
    pub bar: Option<(u64, u64)>,
}
