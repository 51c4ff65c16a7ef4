//! A move in its three forms: as far as it has been clicked, as it was asked for, and as it is played.

use std::{fmt, num::ParseIntError, str::FromStr};

use super::Cell;

/// A legal move. Only its game makes one, and only its game knows what the number means.
///
/// It holds for one position. Whatever is to be said about it has to be asked of the game before
/// the move is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    pub const fn numbered(number: u64) -> Move {
        Move(number)
    }

    pub const fn number(self) -> u64 {
        self.0
    }
}

/// How a person makes a move: cells, and then perhaps a choice.
///
/// This is also what a typed move is read as, so it need not be legal.
/// [`Rules::check`](super::Rules::check) turns it into a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    pub cells: Vec<Cell>,
    pub choice: Option<&'static Choice>,
}

/// A step that is a button beside the board, such as the piece that a pawn becomes.
#[derive(Debug, PartialEq, Eq)]
pub struct Choice {
    /// How it is typed.
    pub word: &'static str,
    /// The message id of its button.
    pub label: &'static str,
}

impl Steps {
    pub fn on(cells: impl Into<Vec<Cell>>) -> Steps {
        Steps { cells: cells.into(), choice: None }
    }

    pub fn choosing(choice: &'static Choice) -> Steps {
        Steps { cells: Vec::new(), choice: Some(choice) }
    }

    /// The cells, if there are exactly so many and nothing follows them.
    pub fn exactly<const COUNT: usize>(&self) -> Option<[Cell; COUNT]> {
        if self.choice.is_some() {
            return None;
        }
        self.cells.as_slice().try_into().ok()
    }

    pub fn last_cell(&self) -> Option<Cell> {
        self.cells.last().copied()
    }
}

/// The steps of a move so far. They are all cells, because a choice completes a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(Vec<Cell>);

impl Selection {
    pub const NONE: Selection = Selection(Vec::new());

    pub fn of(cells: impl Into<Vec<Cell>>) -> Selection {
        Selection(cells.into())
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last(&self) -> Option<Cell> {
        self.0.last().copied()
    }
}

/// As the store holds it: the cells' indexes, with spaces between them.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let indexes: Vec<String> = self.0.iter().map(|cell| cell.index().to_string()).collect();
        f.write_str(&indexes.join(" "))
    }
}

impl FromStr for Selection {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Selection, ParseIntError> {
        let mut cells = Vec::new();
        for index in text.split_whitespace() {
            cells.push(Cell::new(index.parse()?));
        }
        Ok(Selection(cells))
    }
}
