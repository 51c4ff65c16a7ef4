use super::Cell;

/// A move as it is kept in memory. Only its game knows what it means and how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Made by clicking one cell.
    Place(Cell),
    /// Made by clicking one cell and then another.
    Shift(Cell, Cell),
    /// Made by pressing a button. The game numbers its choices as it likes.
    Choice(u8),
}

impl Move {
    /// The cell that the move leaves.
    pub fn from(self) -> Option<Cell> {
        match self {
            Move::Shift(from, _) => Some(from),
            Move::Place(_) | Move::Choice(_) => None,
        }
    }

    /// The cell on which the move ends.
    pub fn to(self) -> Option<Cell> {
        match self {
            Move::Place(to) | Move::Shift(_, to) => Some(to),
            Move::Choice(_) => None,
        }
    }

    /// The cells to click, in order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.from().into_iter().chain(self.to())
    }
}
