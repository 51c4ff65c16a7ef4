//! What Tic-tac-toe and Gomoku share: a board on which a line wins, and the computer that plays it.

mod coach;
pub mod engine;
mod levels;
mod renju;
mod solved;
mod solver;

pub use renju::Forbidden;

use crate::{
    games::simple_moves::placing,
    rules::{Cell, Diagram, Grid, Layout, Move, Run, Seat},
};

/// Which lines win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// A longer line wins too.
    Freestyle,
    /// Only a line of exactly the length wins.
    Standard,
    /// Exact for the first side, which also has forbidden points, and free for the second.
    Renju,
}

impl Rule {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    pub fn is_exact_for(self, side: Seat) -> bool {
        self == Rule::Standard || self == Rule::Renju && side == Seat::FIRST
    }
}

/// Two sides take turns to mark a cell. The sides are numbered like seats, but who sits on which is
/// the game's own affair.
#[derive(Clone, Debug)]
pub struct LineBoard {
    pub grid: Grid,
    /// How many in a row win.
    pub line: u8,
    pub rule: Rule,
    pub to_move: Seat,
    pub last_mark: Option<Cell>,
    pub winning_run: Option<Run>,
    marks: Vec<Option<Seat>>,
    is_blocked: bool,
}

impl LineBoard {
    /// `None` if the game is already decided in `given`, which has to fit the grid.
    pub fn new(grid: Grid, line: u8, rule: Rule, given: Option<&Diagram>) -> Option<LineBoard> {
        let marks = given.map_or_else(|| vec![None; grid.area()], |given| given.owners().collect());
        let to_move = given.map_or(Seat::FIRST, |given| given.to_move);
        let board =
            LineBoard { grid, line, rule, to_move, last_mark: None, winning_run: None, marks, is_blocked: false };
        let is_in_line = |cell| board.mark(cell).is_some_and(|side| board.line_through(cell, side).is_some());
        let is_open = board.open_cells().next().is_some() && !grid.cells().any(is_in_line);
        is_open.then_some(board)
    }

    /// Only for drawing, since the marks may be such that no game could go on from them.
    pub fn with_sketch(&self, sketch: &Diagram) -> LineBoard {
        LineBoard { marks: sketch.owners().collect(), to_move: sketch.to_move, ..self.clone() }
    }

    pub fn mark(&self, cell: Cell) -> Option<Seat> {
        self.marks[cell.index()]
    }

    pub fn position(&self, to_move: Seat) -> Diagram {
        Diagram::of_seats(Layout::Grid(self.grid), self.marks.iter().copied(), to_move)
    }

    pub fn is_over(&self) -> bool {
        self.winning_run.is_some() || self.is_blocked
    }

    pub fn winner(&self) -> Option<Seat> {
        self.winning_run.map(|_| self.to_move.opponent())
    }

    /// Why the side to move may not mark this empty cell.
    pub fn forbidden(&self, cell: Cell) -> Option<Forbidden> {
        (self.rule == Rule::Renju && self.to_move == Seat::FIRST).then_some(())?;
        let stone = |column, row| match self.grid.cell(column, row).map(|cell| self.mark(cell)) {
            Some(Some(Seat::FIRST)) => renju::Point::Black,
            Some(None) => renju::Point::Empty,
            _ => renju::Point::Blocked,
        };
        renju::forbidden(&stone, (self.grid.column(cell), self.grid.row(cell)))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.open_cells().filter(|_| !self.is_over()).map(placing).collect()
    }

    pub fn play(&mut self, cell: Cell) {
        self.marks[cell.index()] = Some(self.to_move);
        self.winning_run = self.line_through(cell, self.to_move);
        self.last_mark = Some(cell);
        self.to_move = self.to_move.opponent();
        let is_blocked = self.open_cells().next().is_none();
        self.is_blocked = is_blocked;
    }

    /// All marks but the last, as `drawn` gives them, in bands of three rows. A move changes only one band.
    pub fn earlier_marks_in_bands<T>(&self, drawn: impl Fn(Cell) -> Option<T>) -> Vec<Vec<T>> {
        let cells: Vec<Cell> = self.grid.cells().collect();
        let earlier = |&cell: &Cell| drawn(cell).filter(|_| Some(cell) != self.last_mark);
        cells.chunks(3 * usize::from(self.grid.width)).map(|band| band.iter().filter_map(earlier).collect()).collect()
    }

    /// The ends of the winning line.
    pub fn winning_cells(&self) -> Vec<Cell> {
        self.winning_run.into_iter().flat_map(|run| [run.first, run.last]).collect()
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The cells that the side to move may mark.
    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.empty_cells().filter(|&cell| self.forbidden(cell).is_none())
    }

    /// The winning line that `side` has, or would have, with a mark on `cell`.
    fn line_through(&self, cell: Cell, side: Seat) -> Option<Run> {
        let runs =
            Grid::DIRECTIONS.map(|direction| self.grid.run(cell, direction, |next| self.mark(next) == Some(side)));
        runs.into_iter().find(|run| run.length == self.line || run.length > self.line && !self.rule.is_exact_for(side))
    }
}
