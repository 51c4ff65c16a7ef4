use super::{
    board::{BOTTOM_ROW, Board, GRID, bit_of, cell_at, column, has_four},
    notation,
};
use crate::{
    games::{
        search::ones,
        simple_moves::{click_to_place, placed, placing},
    },
    rules::{Cell, Click, Diagram, Fields, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps},
};

pub(super) const LAYOUT: Layout = Layout::Grid(GRID);

#[derive(Clone, Debug)]
pub struct FourInARow {
    given: Option<Diagram>,
    pub(super) board: Board,
    pub(super) to_move: Seat,
    pub(super) last_disc: Option<Cell>,
}

impl FourInARow {
    pub(super) fn owner(&self, cell: Cell) -> Option<Seat> {
        let sides = [(self.to_move, self.board.own), (self.to_move.opponent(), self.board.other)];
        sides.into_iter().find(|(_, discs)| discs & bit_of(cell) != 0).map(|(seat, _)| seat)
    }

    /// Where a disc lands in the column that is so many from the left. For a full column it is the top cell.
    pub(super) fn landing(&self, number: u32) -> Cell {
        let playable = ones(self.board.playable() & column(number)).next();
        playable.map_or(Cell::new(number as usize), cell_at)
    }
}

fn board_of(given: &Diagram) -> Result<Board, Message> {
    given.check_fits_seats(LAYOUT, 2)?;
    let [own, other] = [given.to_move, given.to_move.opponent()].map(|seat| given.cells_of(seat).map(bit_of).sum());
    let filled: u64 = own | other;
    if let Some(floating) = ones(filled & !(filled << 1 | BOTTOM_ROW)).next() {
        return Err(Message::new("four-position-floating").text("to", LAYOUT.name(cell_at(floating))));
    }
    let board = Board { own, other, discs: filled.count_ones() };
    if board.is_over() || has_four(own) {
        return Err(Message::new("position-decided"));
    }
    Ok(board)
}

impl Rules for FourInARow {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let given = Diagram::given_in(fields)?;
        let board = given.as_ref().map(board_of).transpose()?.unwrap_or_default();
        let to_move = given.as_ref().map_or(Seat::FIRST, |given| given.to_move);
        Ok(FourInARow { given, board, to_move, last_disc: None })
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
        (!self.board.is_over()).then_some(self.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        if self.board.is_lost() { vec![self.to_move.opponent(), self.to_move] } else { Vec::new() }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let cells = if self.board.is_over() { 0 } else { self.board.playable() };
        ones(cells).map(cell_at).map(placing).collect()
    }

    fn steps(&self, legal: Move) -> Steps {
        Steps::on([placed(legal)])
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let [cell] = attempt.exactly().ok_or_else(|| Message::new("four-one-column"))?;
        let landing = self.landing(GRID.column(cell) as u32);
        let refuse = |id| Err(Message::new(id).text("from", LAYOUT.name(cell)).text("to", LAYOUT.name(landing)));
        if self.owner(landing).is_some() {
            Err(Message::new("four-full-column"))
        } else if self.owner(cell).is_some() {
            refuse("four-taken")
        } else if cell != landing {
            refuse("four-floating")
        } else {
            Ok(placing(cell))
        }
    }

    fn play(&mut self, legal: Move) {
        self.board = self.board.with_disc(bit_of(placed(legal)));
        self.to_move = self.to_move.opponent();
        self.last_disc = Some(placed(legal));
    }

    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        match notation::column_named(text) {
            Some(number) => Ok(Steps::on([self.landing(number)])),
            None => LAYOUT.parse_move(text).map_err(|_| Message::new("four-not-a-column").quoting(text)),
        }
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        notation::split_moves(list)
    }

    fn click(&self, _: &Selection, cell: Cell) -> Click {
        click_to_place(self.landing(GRID.column(cell) as u32))
    }
}
