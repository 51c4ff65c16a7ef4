use crate::{
    games::simple_moves::{Holding, OnMiss, click_to_shift, shifted, shifting},
    rules::{
        Cell, Click, Diagram, Fields, Grid, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps, notation,
    },
};

pub(super) const GRID: Grid = Grid::square(3);
const START: &str = "212/.../121 1";
/// Rows, columns and diagonals. Bit N stands for cell N, so an octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const REPETITIONS_TO_DRAW: usize = 3;

/// A position as one set of cells for each seat: all that repetition and search look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub cells: [u16; 2],
    pub to_move: Seat,
}

impl Board {
    pub fn owner(self, cell: Cell) -> Option<Seat> {
        Seat::all(2).find(|seat| self.cells[seat.index()] & bit(cell) != 0)
    }

    pub fn winner(self) -> Option<Seat> {
        Seat::all(2).find(|seat| LINES.contains(&self.cells[seat.index()]))
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        GRID.cells().filter(move |&from| self.owner(from) == Some(self.to_move)).flat_map(move |from| {
            GRID.around(from).filter(move |&to| self.owner(to).is_none()).map(move |to| shifting(from, to))
        })
    }

    pub fn after(mut self, legal: Move) -> Board {
        self.cells[self.to_move.index()] ^= shifted(legal).into_iter().map(bit).sum::<u16>();
        Board { to_move: self.to_move.opponent(), ..self }
    }
}

fn bit(cell: Cell) -> u16 {
    1 << cell.index()
}

#[derive(Clone, Debug)]
pub struct ThreeInARow {
    given: Option<Diagram>,
    pub(super) board: Board,
    /// Every board so far, this one included.
    pub(super) boards: Vec<Board>,
    /// Each piece keeps its place in this list, so that the page can glide it.
    pub(super) pieces: Vec<(Seat, Cell)>,
    pub(super) last_move: Option<Move>,
    pub(super) drawn: bool,
}

impl Rules for ThreeInARow {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let given = Diagram::given_in(fields)?;
        let start = given.clone().map_or_else(|| START.parse(), Ok)?;
        start.check_fits_seats(Layout::Grid(GRID), 2)?;
        start.check_pieces(2, 3)?;
        let board = Board {
            cells: [Seat::FIRST, Seat::SECOND].map(|seat| start.cells_of(seat).map(bit).sum()),
            to_move: start.to_move,
        };
        if board.winner().is_some() {
            return Err(Message::new("position-decided"));
        }
        let pieces = GRID.cells().filter_map(|cell| Some((board.owner(cell)?, cell))).collect();
        Ok(ThreeInARow { given, board, boards: vec![board], pieces, last_move: None, drawn: false })
    }

    fn fields(&self) -> Fields {
        Fields::default().with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        Layout::Grid(GRID)
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> String {
        Diagram::of_seats(self.layout(), GRID.cells().map(|cell| self.board.owner(cell)), self.board.to_move)
            .to_string()
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        notation::split_two_cell_moves(list)
    }

    fn turn(&self) -> Option<Seat> {
        (!self.drawn && self.board.winner().is_none()).then_some(self.board.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        self.board.winner().map_or_else(Vec::new, |winner| winner.round(2).collect())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.turn().map_or_else(Vec::new, |_| self.board.moves().collect())
    }

    fn steps(&self, legal: Move) -> Steps {
        Steps::on(shifted(legal))
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let [from, to] = attempt.exactly().ok_or_else(|| Message::new("refused-needs-two-cells"))?;
        if self.board.owner(from) != Some(self.board.to_move) {
            return Err(Message::new("refused-not-your-piece"));
        }
        self.board.moves().find(|&legal| legal == shifting(from, to)).ok_or_else(|| Message::new("three-illegal"))
    }

    fn play(&mut self, legal: Move) {
        let [from, to] = shifted(legal);
        if let Some((_, cell)) = self.pieces.iter_mut().find(|(_, cell)| *cell == from) {
            *cell = to;
        }
        self.board = self.board.after(legal);
        self.boards.push(self.board);
        self.drawn = self.boards.iter().filter(|&&board| board == self.board).count() >= REPETITIONS_TO_DRAW;
        self.last_move = Some(legal);
    }

    fn click(&self, selection: &Selection, cell: Cell) -> Click {
        click_to_shift(selection, cell, Holding::of(self.board.owner(cell), self.board.to_move), OnMiss::DropSelection)
    }
}
