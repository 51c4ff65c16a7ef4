use super::board::{Board, GRID};
use crate::{
    games::{
        search::ones,
        simple_moves::{click_to_place, placed, placing},
    },
    rules::{Cell, Click, Diagram, Fields, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps, notation},
};

pub(super) const LAYOUT: Layout = Layout::GridFromTop(GRID);
/// Other programs write a skipped turn in one of these ways. Here it is no move.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

#[derive(Clone, Debug)]
pub struct Reversi {
    given: Option<Diagram>,
    /// Unless the game is over, its side to move has a move.
    pub(super) board: Board,
    pub(super) to_move: Seat,
    pub(super) last_move: Option<LastMove>,
    /// Whether the turn has just gone past the other seat.
    pub(super) has_skipped: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LastMove {
    pub seat: Seat,
    pub cell: Cell,
    pub turned: u64,
    pub followed_a_skip: bool,
}

pub(super) fn bit_of(cell: Cell) -> u64 {
    1 << cell.index()
}

pub(super) fn cell_at(bit: u32) -> Cell {
    Cell::new(bit as usize)
}

impl Reversi {
    pub(super) fn discs_of(&self, seat: Seat) -> u64 {
        if seat == self.to_move { self.board.own } else { self.board.other }
    }

    pub(super) fn owner(&self, cell: Cell) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.discs_of(seat) & bit_of(cell) != 0)
    }

    fn skip_if_stuck(&mut self) {
        self.has_skipped = self.board.playable() == 0 && !self.board.is_over();
        if self.has_skipped {
            self.board = self.board.passed();
            self.to_move = self.to_move.opponent();
        }
    }
}

fn board_of(given: &Diagram) -> Result<Board, Message> {
    given.check_fits_seats(LAYOUT, 2)?;
    let [own, other] = [given.to_move, given.to_move.opponent()].map(|seat| given.cells_of(seat).map(bit_of).sum());
    let board = Board { own, other };
    if board.is_over() { Err(Message::new("position-decided")) } else { Ok(board) }
}

impl Rules for Reversi {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let given = Diagram::given_in(fields)?;
        let board = given.as_ref().map_or(Ok(Board::START), board_of)?;
        let to_move = given.as_ref().map_or(Seat::FIRST, |given| given.to_move);
        let mut game = Reversi { given, board, to_move, last_move: None, has_skipped: false };
        game.skip_if_stuck();
        Ok(game)
    }

    fn fields(&self) -> Fields {
        Fields::default().with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        LAYOUT
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> String {
        Diagram::of_seats(LAYOUT, GRID.cells().map(|cell| self.owner(cell)), self.to_move).to_string()
    }

    fn turn(&self) -> Option<Seat> {
        (self.board.playable() != 0).then_some(self.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        match self.board.lead() {
            _ if self.turn().is_some() => Vec::new(),
            0 => Vec::new(),
            1.. => self.to_move.round(2).collect(),
            _ => self.to_move.opponent().round(2).collect(),
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        ones(self.board.playable()).map(cell_at).map(placing).collect()
    }

    fn steps(&self, legal: Move) -> Steps {
        Steps::on([placed(legal)])
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let refuse = |id| Err(Message::new(id).cells(LAYOUT, attempt));
        let Some([cell]) = attempt.exactly() else { return refuse("reversi-one-cell") };
        if self.owner(cell).is_some() {
            refuse("reversi-taken")
        } else if self.board.playable() & bit_of(cell) == 0 {
            refuse("reversi-turns-nothing")
        } else {
            Ok(placing(cell))
        }
    }

    fn play(&mut self, legal: Move) {
        let cell = placed(legal);
        let turned = self.board.enclosed_by(cell.index() as u32);
        self.last_move = Some(LastMove { seat: self.to_move, cell, turned, followed_a_skip: self.has_skipped });
        self.board = self.board.with_disc(cell.index() as u32, turned);
        self.to_move = self.to_move.opponent();
        self.skip_if_stuck();
    }

    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        if PASSES.contains(&notation::plain(text).as_str()) {
            return Err(Message::new("reversi-no-pass"));
        }
        LAYOUT.parse_move(text).map_err(|_| Message::new("reversi-not-a-cell").quoting(text))
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        // No cell's name holds any of these, so they can go wherever they stand.
        let without_passes = PASSES.iter().fold(notation::plain(list), |list, pass| list.replace(pass, " "));
        notation::split_moves(&without_passes)
    }

    fn click(&self, _: &Selection, cell: Cell) -> Click {
        click_to_place(cell)
    }
}
