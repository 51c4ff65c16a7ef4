use std::{fmt, str::FromStr};

use super::{Cell, Layout, Message, Seat, notation};

/// A board and the seat to move, written `212/.../121 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    row_lengths: Vec<usize>,
    /// In reading order: 0 for empty, else a seat's number or a piece's kind.
    pub digits: Vec<u8>,
    pub to_move: Seat,
}

impl Position {
    pub fn new(layout: Layout, digits: impl IntoIterator<Item = u8>, to_move: Seat) -> Position {
        let row_lengths = layout.row_lengths().map(usize::from).collect();
        Position { row_lengths, digits: digits.into_iter().collect(), to_move }
    }

    /// The length of the first row, and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        (self.row_lengths[0], self.row_lengths.len())
    }

    /// The cells that hold `digit`.
    pub fn cells_of(&self, digit: u8) -> impl Iterator<Item = Cell> {
        (0..self.digits.len()).filter(move |&index| self.digits[index] == digit).map(Cell::new)
    }

    /// Refuses another shape of board, a digit above `highest`, or a seat that is not at the table.
    pub fn check_fits(&self, layout: Layout, highest: u8, seats: u8) -> Result<(), Message> {
        if self.row_lengths.len() != usize::from(layout.height()) {
            return Err(Message::new("position-rows").number("count", layout.height()));
        }
        for (row, (&found, wanted)) in (1..).zip(self.row_lengths.iter().zip(layout.row_lengths())) {
            if found != usize::from(wanted) {
                return Err(Message::new("position-row-length").number("row", row).number("count", wanted));
            }
        }
        if let Some(digit) = self.digits.iter().find(|&&digit| digit > highest) {
            return Err(Message::new("position-character").quoting(&digit.to_string()));
        }
        if self.to_move.number() > seats {
            return Err(Message::new("position-seat"));
        }
        Ok(())
    }

    /// Refuses a position in which a seat does not have exactly `count` pieces.
    pub fn check_pieces(&self, seats: u8, count: usize) -> Result<(), Message> {
        match Seat::all(seats).find(|seat| self.cells_of(seat.number()).count() != count) {
            Some(seat) => Err(Message::new("position-pieces").number("seat", seat.number()).number("count", count)),
            None => Ok(()),
        }
    }
}

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Position, Message> {
        let plain = notation::plain(text);
        let no_seat = || Message::new("position-seat");
        let (board, seat) = plain.rsplit_once(' ').ok_or_else(no_seat)?;
        let to_move = seat.parse().map_err(|()| no_seat())?;
        let mut position = Position { row_lengths: Vec::new(), digits: Vec::new(), to_move };
        for row in board.split('/') {
            let before = position.digits.len();
            for c in row.chars().filter(|&c| c != ' ') {
                position.digits.push(match c {
                    '.' => 0,
                    '1'..='9' => c as u8 - b'0',
                    _ => return Err(Message::new("position-character").quoting(&c.to_string())),
                });
            }
            position.row_lengths.push(position.digits.len() - before);
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cells = self.digits.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) });
        let rows: Vec<String> = self.row_lengths.iter().map(|&length| cells.by_ref().take(length).collect()).collect();
        write!(f, "{} {}", rows.join("/"), self.to_move)
    }
}
