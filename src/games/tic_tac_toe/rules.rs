use std::ops::RangeInclusive;

use crate::{
    games::lines::{LineBoard, Rule},
    rules::{Cell, Click, Fields, Grid, Layout, Message, Move, Position, Rules, Seat, Source},
};

pub(super) const SIDES: RangeInclusive<u8> = 3..=19;
pub(super) const LINES: RangeInclusive<u8> = 3..=6;
const DEFAULT: u8 = 3;

#[derive(Clone, Debug)]
pub struct TicTacToe {
    given: Option<Position>,
    pub board: LineBoard,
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
        given.iter().try_for_each(|given| given.check_fits_seats(Layout::Grid(grid), 2))?;
        let board = LineBoard::new(grid, line, Rule::Freestyle, given.as_ref());
        Ok(TicTacToe { given, board: board.ok_or_else(|| Message::new("position-decided"))? })
    }

    fn fields(&self) -> Fields {
        let size = Fields::default().with("width", self.board.grid.width).with("height", self.board.grid.height);
        size.with("line", self.board.line).with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        Layout::Grid(self.board.grid)
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> Position {
        self.board.position(self.board.to_move)
    }

    fn turn(&self) -> Option<Seat> {
        (!self.board.is_over()).then_some(self.board.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        self.board.winner().map_or_else(Vec::new, |winner| winner.round(2).collect())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.board.legal_moves()
    }

    fn check(&self, attempt: Move) -> Result<Move, Message> {
        match attempt {
            Move::Shift(..) | Move::Choice(_) => Err(Message::new("tic-one-cell")),
            Move::Place(cell) if self.board.mark(cell).is_some() => Err(Message::new("tic-taken")),
            Move::Place(_) => Ok(attempt),
        }
    }

    fn play_unchecked(&mut self, legal: Move) {
        legal.cells().for_each(|cell| self.board.play(cell));
    }

    fn click(&self, _: Option<Cell>, cell: Cell) -> Click {
        Click::Try { attempt: Move::Place(cell), keeping: None }
    }
}
