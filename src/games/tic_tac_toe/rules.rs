use std::ops::RangeInclusive;

use crate::rules::{Cell, Click, Fields, Grid, Layout, Message, Move, Position, Rules, Run, Seat, Source};

pub(super) const SIDES: RangeInclusive<u8> = 3..=19;
pub(super) const LINES: RangeInclusive<u8> = 3..=6;
const DEFAULT: u8 = 3;

#[derive(Clone, Debug)]
pub struct TicTacToe {
    given: Option<Position>,
    pub(super) grid: Grid,
    /// How many in a row win.
    pub(super) line: u8,
    pub(super) marks: Vec<Option<Seat>>,
    pub(super) to_move: Seat,
    pub(super) last_mark: Option<Cell>,
    pub(super) winning_run: Option<Run>,
    empty_count: usize,
}

impl TicTacToe {
    pub(super) fn mark(&self, cell: Cell) -> Option<Seat> {
        self.marks[cell.index()]
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The line that `seat` has, or would have, with a mark on `cell`.
    pub(super) fn line_through(&self, cell: Cell, seat: Seat) -> Option<Run> {
        Grid::DIRECTIONS
            .into_iter()
            .map(|direction| self.grid.run(cell, direction, |next| self.mark(next) == Some(seat)))
            .find(|run| run.length >= self.line)
    }
}

/// A side's length from its field, else from the given position.
fn side(fields: &Fields, name: &str, of_position: Option<usize>, refusal: &'static str) -> Result<u8, Message> {
    let implied = Fields::default().with_some(name, of_position);
    let source = if fields.get(name).is_some() { fields } else { &implied };
    Ok(source.number(name, SIDES, refusal)?.unwrap_or(DEFAULT))
}

impl Rules for TicTacToe {
    fn set_up(fields: &Fields, _: Source) -> Result<Self, Message> {
        let given = fields.position()?;
        let (width, height) = given.as_ref().map(Position::size).unzip();
        let grid = Grid {
            width: side(fields, "width", width, "tic-bad-width")?,
            height: side(fields, "height", height, "tic-bad-height")?,
        };
        let longest = grid.width.max(grid.height).min(*LINES.end());
        let line = fields.number("line", *LINES.start()..=longest, "tic-bad-line")?.unwrap_or(DEFAULT);
        let start = given
            .clone()
            .unwrap_or_else(|| Position::of_seats(Layout::Grid(grid), vec![None; grid.area()], Seat::FIRST));
        start.check_fits_seats(Layout::Grid(grid), 2)?;
        let game = TicTacToe {
            given,
            grid,
            line,
            marks: start.owners().collect(),
            to_move: start.to_move,
            last_mark: None,
            winning_run: None,
            empty_count: start.owners().filter(Option::is_none).count(),
        };
        let in_line = |cell| game.mark(cell).is_some_and(|seat| game.line_through(cell, seat).is_some());
        if game.empty_count == 0 || grid.cells().any(in_line) {
            return Err(Message::new("position-decided"));
        }
        Ok(game)
    }

    fn fields(&self) -> Fields {
        let size = Fields::default().with("width", self.grid.width).with("height", self.grid.height);
        size.with("line", self.line).with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        Layout::Grid(self.grid)
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> Position {
        Position::of_seats(self.layout(), self.marks.iter().copied(), self.to_move)
    }

    fn turn(&self) -> Option<Seat> {
        (self.winning_run.is_none() && self.empty_count > 0).then_some(self.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        self.winning_run.map_or_else(Vec::new, |_| self.to_move.opponent().round(2).collect())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.turn().map_or_else(Vec::new, |_| self.empty_cells().map(Move::Place).collect())
    }

    fn check(&self, attempt: Move) -> Result<Move, Message> {
        match attempt {
            Move::Shift(..) | Move::Choice(_) => Err(Message::new("tic-one-cell")),
            Move::Place(cell) if self.mark(cell).is_some() => Err(Message::new("tic-taken")),
            Move::Place(_) => Ok(attempt),
        }
    }

    fn play_unchecked(&mut self, legal: Move) {
        let Move::Place(cell) = legal else { return };
        self.marks[cell.index()] = Some(self.to_move);
        self.winning_run = self.line_through(cell, self.to_move);
        self.empty_count -= 1;
        self.last_mark = Some(cell);
        self.to_move = self.to_move.opponent();
    }

    fn click(&self, _: Option<Cell>, cell: Cell) -> Click {
        Click::Try { attempt: Move::Place(cell), keeping: None }
    }
}
