use std::ops::RangeInclusive;

use crate::{
    games::lines::{LineBoard, Rule},
    games::simple_moves::{click_to_place, placed, placing},
    rules::{Cell, Click, Diagram, Fields, Grid, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps},
};

pub(super) const SIDES: RangeInclusive<u8> = 3..=19;
pub(super) const LINES: RangeInclusive<u8> = 3..=6;
pub(super) const DEFAULT: u8 = 3;

#[derive(Clone, Debug)]
pub struct TicTacToe {
    given: Option<Diagram>,
    pub board: LineBoard,
}

/// A side's length from its field, else from the given position.
fn side(fields: &Fields, name: &str, of_position: Option<usize>, refusal: &'static str) -> Result<u8, Message> {
    let implied = Fields::default().with_some(name, of_position);
    let source = if fields.get(name).is_some() { fields } else { &implied };
    Ok(source.number(name, SIDES, refusal)?.unwrap_or(DEFAULT))
}

impl Rules for TicTacToe {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let given = Diagram::given_in(fields)?;
        let (width, height) = given.as_ref().map(Diagram::size).unzip();
        let grid = Grid {
            width: side(fields, "width", width, "tic-bad-width")?,
            height: side(fields, "height", height, "tic-bad-height")?,
        };
        let line = fields.number("line", LINES, "tic-bad-line-length")?.unwrap_or(DEFAULT);
        if line > grid.width.max(grid.height) {
            let size = format!("{}×{}", grid.width, grid.height);
            return Err(Message::new("tic-line-too-long").number("count", line).digits("size", size));
        }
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

    fn position(&self) -> String {
        self.board.position(self.board.to_move).to_string()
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

    fn steps(&self, legal: Move) -> Steps {
        Steps::on([placed(legal)])
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        match attempt.exactly() {
            None => Err(Message::new("tic-one-cell")),
            Some([cell]) if self.board.mark(cell).is_some() => Err(Message::new("tic-taken")),
            Some([cell]) => Ok(placing(cell)),
        }
    }

    fn play(&mut self, legal: Move) {
        self.board.play(placed(legal));
    }

    fn click(&self, _: &Selection, cell: Cell) -> Click {
        click_to_place(cell)
    }
}
