use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Written `h8`.
    Place(Cell),
    /// Written `b3-a2`: a piece moves, or two change places.
    Shift(Cell, Cell),
}

impl Move {
    pub fn from(self) -> Option<Cell> {
        match self {
            Move::Place(_) => None,
            Move::Shift(from, _) => Some(from),
        }
    }

    pub fn to(self) -> Cell {
        match self {
            Move::Place(to) | Move::Shift(_, to) => to,
        }
    }

    /// The cells to click, in order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.from().into_iter().chain([self.to()])
    }
}
