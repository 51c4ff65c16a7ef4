use std::fmt;

use super::{Grid, Message, Steps, notation};

/// A place on a board, numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub const fn new(index: usize) -> Cell {
        Cell(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a board's cells lie in rows, and what they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Named by column letter, then row number from the bottom.
    Grid(Grid),
    /// Named by column letter, then row number from the top.
    GridFromTop(Grid),
    /// Centred rows of these lengths, named by row letter, then number from the left.
    Rows(&'static [u8]),
}

impl Layout {
    pub fn height(self) -> u8 {
        match self {
            Layout::Grid(grid) | Layout::GridFromTop(grid) => grid.height,
            Layout::Rows(rows) => rows.len() as u8,
        }
    }

    pub fn width(self) -> u8 {
        self.row_lengths().max().unwrap_or_default()
    }

    /// From the top.
    pub fn row_lengths(self) -> impl Iterator<Item = u8> + Clone {
        (0..usize::from(self.height())).map(move |row| match self {
            Layout::Grid(grid) | Layout::GridFromTop(grid) => grid.width,
            Layout::Rows(rows) => rows[row],
        })
    }

    pub fn cell_count(self) -> usize {
        self.row_lengths().map(usize::from).sum()
    }

    pub fn name(self, cell: Cell) -> CellName {
        match self {
            Layout::Grid(grid) => CellName::new(grid.column(cell) as u8, grid.height - grid.row(cell) as u8),
            Layout::GridFromTop(grid) => CellName::new(grid.column(cell) as u8, grid.row(cell) as u8 + 1),
            Layout::Rows(rows) => {
                let mut row = 0;
                let mut rest = cell.index();
                while rest >= usize::from(rows[row]) {
                    rest -= usize::from(rows[row]);
                    row += 1;
                }
                CellName::new(row as u8, rest as u8 + 1)
            }
        }
    }

    /// The steps joined by dashes, which is how most games write a move.
    pub fn write_move(self, steps: &Steps) -> String {
        let names: Vec<CellName> = steps.cells.iter().map(|&cell| self.name(cell)).collect();
        let mut words: Vec<&str> = names.iter().map(CellName::as_str).collect();
        words.extend(steps.choice.map(|choice| choice.word));
        words.join("-")
    }

    pub fn parse_cell(self, text: &str) -> Result<Cell, Message> {
        self.find(&notation::plain(text)).ok_or_else(|| Message::new("refused-no-such-cell").quoting(text))
    }

    /// Reads `h8` or `b3-a2`, however it is spaced, dashed or capitalised. Legality is not its job.
    pub fn parse_move(self, text: &str) -> Result<Steps, Message> {
        let plain = notation::plain(text);
        match notation::cell_names(&plain).as_deref() {
            Some([cell]) => Ok(Steps::on([self.parse_cell(cell)?])),
            Some([from, to]) => Ok(Steps::on([self.parse_cell(from)?, self.parse_cell(to)?])),
            _ => Err(Message::new("refused-not-a-move").quoting(text)),
        }
    }

    fn find(self, name: &str) -> Option<Cell> {
        let (letter, digits) = name.split_at_checked(1)?;
        let letter = usize::from(letter.as_bytes()[0].checked_sub(b'a')?);
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        match self {
            Layout::Grid(grid) => grid.cell(letter as i32, i32::from(grid.height) - i32::from(number)),
            Layout::GridFromTop(grid) => grid.cell(letter as i32, i32::from(number) - 1),
            Layout::Rows(rows) => (1..=*rows.get(letter)?).contains(&number).then(|| {
                let above: usize = rows[..letter].iter().copied().map(usize::from).sum();
                Cell::new(above + usize::from(number) - 1)
            }),
        }
    }
}

/// A name such as `b3`. A board needs hundreds for each click, so it is kept off the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName([u8; 3]);

impl CellName {
    fn new(letter: u8, number: u8) -> CellName {
        let tens = b'0' + number / 10;
        let ones = b'0' + number % 10;
        CellName(if number < 10 { [b'a' + letter, ones, 0] } else { [b'a' + letter, tens, ones] })
    }

    pub fn as_str(&self) -> &str {
        let length = if self.0[2] == 0 { 2 } else { 3 };
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
