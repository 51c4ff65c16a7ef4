use std::sync::Arc;

use super::{
    board::{Board, GRID, Supply},
    cascade::Cascade,
    settings::{Mode, Settings},
};
use crate::{
    games::simple_moves::{shifted, shifting},
    rules::{
        Cell, Click, Diagram, Fields, Layout, Message, Move, Origin, Purpose, Rules, Seat, Selection, Solitaire, Steps,
        notation,
    },
};

/// The length of a game that has no clock.
const MOVES: u64 = 30;

#[derive(Clone, Debug)]
pub struct Jewels {
    pub(super) settings: Settings,
    pub(super) board: Board,
    pub(super) score: u64,
    supply: Supply,
    moves_made: u64,
    /// The points of each of the first moves, as many as a game without a clock has.
    pub(super) early_points: Vec<u64>,
    last_cascade: Option<Arc<Cascade>>,
}

impl Jewels {
    pub fn last_cascade(&self) -> Option<&Cascade> {
        self.last_cascade.as_deref()
    }

    pub(super) fn moves_left(&self) -> Option<u64> {
        (self.settings.mode != Mode::Timed).then(|| MOVES - self.moves_made)
    }
}

impl Rules for Jewels {
    fn set_up(fields: &Fields, source: Origin) -> Result<Self, Message> {
        let settings = Settings::parse(fields, source)?;
        let mut supply = Supply::new(settings.seed);
        let board = settings.given_board()?.filter(Board::has_swap).unwrap_or_else(|| Board::deal(&mut supply));
        Ok(Jewels { settings, board, score: 0, supply, moves_made: 0, early_points: Vec::new(), last_cascade: None })
    }

    fn fields(&self) -> Fields {
        self.settings.fields()
    }

    fn fields_for(&self, purpose: Purpose) -> Fields {
        self.settings.fields_for(purpose)
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        notation::split_two_cell_moves(list)
    }

    fn layout(&self) -> Layout {
        Layout::Grid(GRID)
    }

    fn seat_count(&self) -> u8 {
        1
    }

    fn position(&self) -> String {
        Diagram::new(self.layout(), self.board.0.map(|jewel| jewel.symbol()), Seat::FIRST).to_string()
    }

    fn turn(&self) -> Option<Seat> {
        (self.moves_left() != Some(0)).then_some(Seat::FIRST)
    }

    fn places(&self) -> Vec<Seat> {
        self.turn().map_or(vec![Seat::FIRST], |_| Vec::new())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.turn().map_or_else(Vec::new, |_| self.board.swaps().collect())
    }

    fn steps(&self, legal: Move) -> Steps {
        Steps::on(shifted(legal))
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let Some([one, other]) = attempt.exactly() else {
            return Err(Message::new("refused-needs-two-cells"));
        };
        if !Board::neighbours(one).any(|neighbour| neighbour == other) {
            return Err(Message::new("jewels-not-neighbours"));
        }
        if !self.board.allows_swap(one, other) {
            return Err(Message::new("jewels-no-line"));
        }
        let left_or_lower = GRID.column(one) < GRID.column(other) || GRID.row(one) > GRID.row(other);
        Ok(if left_or_lower { shifting(one, other) } else { shifting(other, one) })
    }

    fn play(&mut self, legal: Move) {
        let [one, other] = shifted(legal);
        let cascade = Cascade::play(&mut self.board, (one, other), self.settings.gems, &mut self.supply);
        self.score += cascade.points();
        self.early_points.extend((self.moves_made < MOVES).then(|| cascade.points()));
        self.moves_made += 1;
        self.last_cascade = Some(Arc::new(cascade));
    }

    fn click(&self, selection: &Selection, cell: Cell) -> Click {
        match selection.last() {
            Some(first) if first == cell => Click::Select(Selection::NONE),
            Some(first) if Board::neighbours(first).any(|neighbour| neighbour == cell) => {
                Click::Try { attempt: Steps::on([first, cell]), keeping: Selection::NONE }
            }
            _ => Click::Select(Selection::of([cell])),
        }
    }

    fn solitaire(&self) -> Option<&dyn Solitaire> {
        Some(self)
    }
}
