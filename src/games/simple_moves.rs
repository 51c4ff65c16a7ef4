//! What the games share whose moves are one cell or two: how they number them, and how they are clicked.

use crate::rules::{Cell, Click, Message, Move, Seat, Selection, Steps};

/// A cell's index fits in this many bits.
const CELL_BITS: u32 = 16;

pub fn placing(cell: Cell) -> Move {
    Move::numbered(cell.index() as u64)
}

/// The reverse of [`placing`].
pub fn placed(legal: Move) -> Cell {
    Cell::new(legal.number() as usize)
}

pub fn shifting(from: Cell, to: Cell) -> Move {
    Move::numbered((from.index() as u64) << CELL_BITS | to.index() as u64)
}

/// The reverse of [`shifting`].
pub fn shifted(legal: Move) -> [Cell; 2] {
    let from = legal.number() >> CELL_BITS;
    let to = legal.number() % (1 << CELL_BITS);
    [Cell::new(from as usize), Cell::new(to as usize)]
}

pub fn click_to_place(cell: Cell) -> Click {
    Click::Try { attempt: Steps::on([cell]), keeping: Selection::NONE }
}

/// What stands on a cell, as the seat to move sees it.
#[derive(Clone, Copy)]
pub enum Holding {
    OwnPiece,
    OthersPiece,
    Nothing,
}

/// What becomes of the selection when its piece cannot go where the click was.
#[derive(Clone, Copy)]
pub enum OnMiss {
    KeepSelection,
    DropSelection,
}

/// First an own piece, and then where it goes.
pub fn click_to_shift(selection: &Selection, cell: Cell, holding: Holding, on_miss: OnMiss) -> Click {
    let trying = |from, keeping| Click::Try { attempt: Steps::on([from, cell]), keeping };
    match (holding, selection.last(), on_miss) {
        (Holding::OwnPiece, Some(selected), _) if selected == cell => Click::Select(Selection::NONE),
        (Holding::OwnPiece, _, _) => Click::Select(Selection::of([cell])),
        (_, Some(from), OnMiss::KeepSelection) => trying(from, selection.clone()),
        (Holding::Nothing, Some(from), OnMiss::DropSelection) => trying(from, Selection::NONE),
        (Holding::Nothing, None, _) => Click::Refuse(Message::new("refused-no-piece")),
        (Holding::OthersPiece, _, _) => Click::Refuse(Message::new("refused-not-your-piece")),
    }
}

impl Holding {
    pub fn of(owner: Option<Seat>, mover: Seat) -> Holding {
        match owner {
            Some(owner) if owner == mover => Holding::OwnPiece,
            Some(_) => Holding::OthersPiece,
            None => Holding::Nothing,
        }
    }
}
