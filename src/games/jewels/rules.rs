use std::sync::Arc;

use super::{
    board::{Board, GRID, Step, Supply},
    levels,
    settings::{Mode, Settings},
};
use crate::rules::{
    Cell, Click, Day, Fields, Layout, Leaderboard, Message, Move, Period, Position, Rules, Seat, Source, Time,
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
    last_cascade: Option<Arc<Cascade>>,
}

/// Everything that one move set off.
#[derive(Debug)]
pub struct Cascade {
    pub before: Board,
    pub swap: (Cell, Cell),
    pub steps: Vec<Step>,
    /// Whether it left no legal swap, so that a new board was dealt.
    pub dealt_anew: bool,
}

impl Cascade {
    pub fn points(&self) -> u64 {
        self.steps.iter().map(Step::points).sum()
    }
}

impl Jewels {
    pub fn last_cascade(&self) -> Option<&Cascade> {
        self.last_cascade.as_deref()
    }

    pub(super) fn moves_left(&self) -> Option<u64> {
        (self.settings.mode != Mode::Timed).then(|| MOVES - self.moves_made)
    }
}

pub(super) fn daily_key(day: Day) -> String {
    format!("daily/{day}")
}

impl Rules for Jewels {
    fn set_up(fields: &Fields, source: Source) -> Result<Self, Message> {
        let settings = Settings::parse(fields, source)?;
        let mut supply = Supply::new(settings.seed);
        let board = settings.given_board()?.filter(Board::has_swap).unwrap_or_else(|| Board::deal(&mut supply));
        Ok(Jewels { settings, board, score: 0, supply, moves_made: 0, last_cascade: None })
    }

    fn fields(&self) -> Fields {
        self.settings.fields()
    }

    fn layout(&self) -> Layout {
        Layout::Grid(GRID)
    }

    fn seat_count(&self) -> u8 {
        1
    }

    fn position(&self) -> Position {
        Position::new(self.layout(), self.board.0, Seat::FIRST)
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

    fn check(&self, attempt: Move) -> Result<Move, Message> {
        let Move::Shift(one, other) = attempt else {
            return Err(Message::new("refused-needs-two-cells"));
        };
        if !Board::neighbours(one).any(|neighbour| neighbour == other) {
            return Err(Message::new("jewels-not-neighbours"));
        }
        if !self.board.swap_makes_line(one, other) {
            return Err(Message::new("jewels-no-line"));
        }
        let left_or_lower = GRID.column(one) < GRID.column(other) || GRID.row(one) > GRID.row(other);
        Ok(if left_or_lower { attempt } else { Move::Shift(other, one) })
    }

    fn play_unchecked(&mut self, legal: Move) {
        let Move::Shift(one, other) = legal else { return };
        let before = self.board;
        self.board = before.swapped(one, other);
        let steps = std::iter::from_fn(|| self.board.step(&mut self.supply)).collect();
        let cascade = Cascade { before, swap: (one, other), steps, dealt_anew: !self.board.has_swap() };
        if cascade.dealt_anew {
            self.board = Board::deal(&mut self.supply);
        }
        self.score += cascade.points();
        self.moves_made += 1;
        self.last_cascade = Some(Arc::new(cascade));
    }

    fn click(&self, selected: Option<Cell>, cell: Cell) -> Click {
        match selected {
            Some(first) if first == cell => Click::Select(None),
            Some(first) if Board::neighbours(first).any(|neighbour| neighbour == cell) => {
                Click::Try { attempt: Move::Shift(first, cell), keeping: None }
            }
            _ => Click::Select(Some(cell)),
        }
    }

    /// Taking a move back would show the jewels to come.
    fn allows_undo(&self) -> bool {
        false
    }

    fn period(&self) -> Option<Period> {
        let level = (self.settings.mode == Mode::Timed).then(|| levels::level_at(self.score))?;
        Some(Period { number: level, millis: levels::millis(level) })
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn leaderboard(&self) -> Option<Leaderboard> {
        let day = self.settings.dealt.filter(|_| self.settings.position.is_none())?;
        Some(match self.settings.mode {
            Mode::Daily => Leaderboard { key: daily_key(day), closes: Some(day.end()) },
            mode => Leaderboard { key: mode.as_str().to_owned(), closes: None },
        })
    }

    fn hides_seed(&self, over: bool, now: Time) -> bool {
        self.settings.dealt.is_some_and(|day| if self.settings.mode == Mode::Daily { now < day.end() } else { !over })
    }
}
