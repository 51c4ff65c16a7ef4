use std::ops::RangeInclusive;

use crate::{
    games::lines::{Forbidden, LineBoard, Rule},
    rules::{Cell, Click, Fields, Grid, Layout, Message, Move, Position, Rules, Seat, Source, notation},
};

pub(super) const SIZES: RangeInclusive<u8> = 9..=20;
pub(super) const USUAL_SIZE: u8 = 15;
/// The sides of the [`LineBoard`].
pub(super) const BLACK: Seat = Seat::FIRST;
pub(super) const WHITE: Seat = Seat::SECOND;

pub(super) const TAKE_BLACK: Move = Move::Choice(0);
pub(super) const TAKE_WHITE: Move = Move::Choice(1);
pub(super) const ADD_TWO: Move = Move::Choice(2);
const CHOICES: [(Move, &str); 3] = [(TAKE_BLACK, "black"), (TAKE_WHITE, "white"), (ADD_TWO, "more")];

#[derive(Clone, Debug)]
pub struct Gomoku {
    given: Option<Position>,
    pub(super) is_swap2: bool,
    pub board: LineBoard,
    pub(super) phase: Phase,
    /// The stones that were played, in order.
    pub(super) stones: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// In Swap2, one seat places stones of both colours, until there are so many.
    Placing {
        seat: Seat,
        until: usize,
    },
    Choosing(Seat),
    Playing {
        black: Seat,
    },
}

impl Gomoku {
    /// The colour that a seat has, or the seat that has a colour: the one mapping serves both ways.
    /// Until the colours are chosen, seat 1 counts as Black.
    pub(super) fn swapped(&self, seat_or_colour: Seat) -> Seat {
        if self.phase == (Phase::Playing { black: Seat::SECOND }) { seat_or_colour.opponent() } else { seat_or_colour }
    }

    pub(super) fn choices(&self) -> &'static [Move] {
        match self.phase {
            Phase::Choosing(Seat::SECOND) => &[TAKE_BLACK, TAKE_WHITE, ADD_TWO],
            Phase::Choosing(_) => &[TAKE_BLACK, TAKE_WHITE],
            Phase::Placing { .. } | Phase::Playing { .. } => &[],
        }
    }
}

impl Rules for Gomoku {
    fn set_up(fields: &Fields, _: Source) -> Result<Self, Message> {
        let given = fields.position()?;
        let implied = Fields::default().with_some("size", given.as_ref().map(|given| given.size().1));
        let sized = if fields.get("size").is_some() { fields } else { &implied };
        let size = sized.number("size", SIZES, "gomoku-bad-size")?.unwrap_or(USUAL_SIZE);
        let rule = fields.word("rule", &Rule::WORDS, "gomoku-bad-rule")?.unwrap_or(Rule::Freestyle);
        let is_swap2 = fields.word("opening", &[(false, "free"), (true, "swap2")], "gomoku-bad-opening")? == Some(true);
        if rule == Rule::Renju && size != USUAL_SIZE {
            return Err(Message::new("gomoku-renju-size"));
        } else if is_swap2 && given.is_some() {
            return Err(Message::new("gomoku-position-opening"));
        }
        let grid = Grid::square(size);
        given.iter().try_for_each(|given| given.check_fits_seats(Layout::Grid(grid), 2))?;
        let board = LineBoard::new(grid, 5, rule, given.as_ref()).ok_or_else(|| Message::new("position-decided"))?;
        let phase = if is_swap2 {
            Phase::Placing { seat: Seat::FIRST, until: 3 }
        } else {
            Phase::Playing { black: Seat::FIRST }
        };
        Ok(Gomoku { given, is_swap2, board, phase, stones: Vec::new() })
    }

    fn fields(&self) -> Fields {
        let fields = Fields::default().with("size", self.board.grid.width).with("rule", self.board.rule.as_str());
        fields.with("opening", if self.is_swap2 { "swap2" } else { "free" }).with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        Layout::Grid(self.board.grid)
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> Position {
        self.board.position(self.turn().unwrap_or(self.swapped(self.board.to_move)))
    }

    fn turn(&self) -> Option<Seat> {
        match self.phase {
            Phase::Placing { seat, .. } | Phase::Choosing(seat) => Some(seat),
            Phase::Playing { .. } => (!self.board.is_over()).then(|| self.swapped(self.board.to_move)),
        }
    }

    fn places(&self) -> Vec<Seat> {
        self.board.winner().map_or_else(Vec::new, |colour| self.swapped(colour).round(2).collect())
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        let choice = CHOICES.iter().find(|(_, word)| *word == notation::plain(text));
        choice.map_or_else(|| self.layout().parse_move(text), |&(choice, _)| Ok(choice))
    }

    fn write_move(&self, made: Move) -> String {
        let choice = CHOICES.iter().find(|(choice, _)| *choice == made);
        choice.map_or_else(|| self.layout().write_move(made), |&(_, word)| word.to_owned())
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.choices().is_empty() { self.board.legal_moves() } else { self.choices().to_vec() }
    }

    fn check(&self, attempt: Move) -> Result<Move, Message> {
        let refusal = match attempt {
            Move::Choice(_) => (!self.choices().contains(&attempt)).then_some("gomoku-no-choice"),
            _ if !self.choices().is_empty() => Some("gomoku-choose-first"),
            Move::Shift(..) => Some("gomoku-one-point"),
            Move::Place(cell) if self.board.mark(cell).is_some() => Some("gomoku-taken"),
            Move::Place(cell) => self.board.forbidden(cell).map(|forbidden| match forbidden {
                Forbidden::Overline => "gomoku-overline",
                Forbidden::DoubleFour => "gomoku-double-four",
                Forbidden::DoubleThree => "gomoku-double-three",
            }),
        };
        refusal.map_or(Ok(attempt), |id| Err(Message::new(id).cells(self.layout(), attempt)))
    }

    fn play_unchecked(&mut self, legal: Move) {
        if let Move::Place(cell) = legal {
            self.board.play(cell);
            self.stones.push(cell);
        }
        self.phase = match (self.phase, legal) {
            (Phase::Placing { seat, until }, _) if self.stones.len() == until => Phase::Choosing(seat.opponent()),
            (Phase::Choosing(seat), TAKE_BLACK) => Phase::Playing { black: seat },
            (Phase::Choosing(seat), TAKE_WHITE) => Phase::Playing { black: seat.opponent() },
            (Phase::Choosing(seat), _) => Phase::Placing { seat, until: 5 },
            (phase, _) => phase,
        };
    }

    fn click(&self, _: Option<Cell>, cell: Cell) -> Click {
        Click::Try { attempt: Move::Place(cell), keeping: None }
    }
}
