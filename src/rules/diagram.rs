use std::{fmt, str::FromStr};

use super::{Cell, Fields, Layout, Message, Seat, notation};

/// A board and the seat to move, written `212/.../121 1`.
///
/// It is one way for a game to write its position. Shared code knows a position only as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    row_lengths: Vec<usize>,
    /// What stands on each cell, in reading order. Each game has its own symbols.
    pub symbols: Vec<char>,
    pub to_move: Seat,
}

impl Diagram {
    pub const EMPTY: char = '.';

    /// The one in the field `position`.
    pub fn given_in(fields: &Fields) -> Result<Option<Diagram>, Message> {
        fields.get("position").map(str::parse).transpose()
    }

    pub fn new(layout: Layout, symbols: impl IntoIterator<Item = char>, to_move: Seat) -> Diagram {
        let row_lengths = layout.row_lengths().map(usize::from).collect();
        Diagram { row_lengths, symbols: symbols.into_iter().collect(), to_move }
    }

    /// A position in which each piece is written as its seat's number.
    pub fn of_seats(layout: Layout, owners: impl IntoIterator<Item = Option<Seat>>, to_move: Seat) -> Diagram {
        Diagram::new(layout, owners.into_iter().map(|owner| owner.map_or(Self::EMPTY, Seat::digit)), to_move)
    }

    /// The reverse of [`of_seats`](Diagram::of_seats).
    pub fn owners(&self) -> impl Iterator<Item = Option<Seat>> {
        self.symbols.iter().map(|symbol| Seat::new(symbol.to_digit(10)? as u8))
    }

    /// The length of the first row, and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        (self.row_lengths[0], self.row_lengths.len())
    }

    pub fn cells_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        (0..self.symbols.len()).filter(move |&index| self.symbols[index] == seat.digit()).map(Cell::new)
    }

    /// Refuses another shape of board, a symbol that is not `allowed`, or a seat that is not at the table.
    pub fn check_fits(&self, layout: Layout, allowed: &str, seats: u8) -> Result<(), Message> {
        if let Some(symbol) = self.symbols.iter().find(|&&symbol| !allowed.contains(symbol)) {
            return Err(Message::new("position-character").quoting(&symbol.to_string()));
        }
        if self.row_lengths.len() != usize::from(layout.height()) {
            return Err(Message::new("position-rows").number("count", layout.height()));
        }
        for (row, (&found, wanted)) in (1..).zip(self.row_lengths.iter().zip(layout.row_lengths())) {
            if found != usize::from(wanted) {
                return Err(Message::new("position-row-length").number("row", row).number("count", wanted));
            }
        }
        if self.to_move.number() > seats {
            return Err(Message::new("position-seat"));
        }
        Ok(())
    }

    /// [`check_fits`](Diagram::check_fits) for a game whose pieces are written as seats' numbers.
    pub fn check_fits_seats(&self, layout: Layout, seats: u8) -> Result<(), Message> {
        self.check_fits(layout, &".123456"[..=usize::from(seats)], seats)
    }

    /// Refuses a position in which a seat does not have exactly `count` pieces.
    pub fn check_pieces(&self, seats: u8, count: usize) -> Result<(), Message> {
        match Seat::all(seats).find(|&seat| self.cells_of(seat).count() != count) {
            Some(seat) => Err(Message::new("position-pieces").number("seat", seat.number()).number("count", count)),
            None => Ok(()),
        }
    }
}

impl FromStr for Diagram {
    type Err = Message;

    fn from_str(text: &str) -> Result<Diagram, Message> {
        let plain = notation::plain(text);
        let no_seat = || Message::new("position-seat");
        let (board, seat) = plain.rsplit_once(' ').ok_or_else(no_seat)?;
        let to_move = seat.parse().map_err(|()| no_seat())?;
        let board = board.replace(' ', "");
        let row_lengths = board.split('/').map(|row| row.chars().count()).collect();
        Ok(Diagram { row_lengths, symbols: board.chars().filter(|&c| c != '/').collect(), to_move })
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cells = self.symbols.iter();
        let rows: Vec<String> = self.row_lengths.iter().map(|&length| cells.by_ref().take(length).collect()).collect();
        write!(f, "{} {}", rows.join("/"), self.to_move)
    }
}
