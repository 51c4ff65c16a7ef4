use std::ops::RangeInclusive;

use crate::{
    games::lines::{Forbidden, LineBoard, Rule},
    games::simple_moves::{click_to_place, placed, placing},
    rules::{
        Cell, Choice, Click, Diagram, Fields, Grid, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps,
        notation,
    },
};

pub(super) const SIZES: RangeInclusive<u8> = 9..=20;
pub(super) const USUAL_SIZE: u8 = 15;
/// The sides of the [`LineBoard`].
pub(super) const BLACK: Seat = Seat::FIRST;
pub(super) const WHITE: Seat = Seat::SECOND;

// A stone's move has the number of its cell, so these lie beyond any board.
pub(super) const TAKE_BLACK: Move = Move::numbered(1000);
pub(super) const TAKE_WHITE: Move = Move::numbered(1001);
pub(super) const ADD_TWO: Move = Move::numbered(1002);
static CHOICES: [(Move, Choice); 3] = [
    (TAKE_BLACK, Choice { word: "black", label: "gomoku-take-black" }),
    (TAKE_WHITE, Choice { word: "white", label: "gomoku-take-white" }),
    (ADD_TWO, Choice { word: "more", label: "gomoku-add-two" }),
];

#[derive(PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Opening {
    Free,
    Swap2,
}

#[derive(Clone, Debug)]
pub struct Gomoku {
    given: Option<Diagram>,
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
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let given = Diagram::given_in(fields)?;
        let implied = Fields::default().with_some("size", given.as_ref().map(|given| given.size().1));
        let sized = if fields.get("size").is_some() { fields } else { &implied };
        let size = sized.number("size", SIZES, "gomoku-bad-size")?.unwrap_or(USUAL_SIZE);
        let rule = fields.word("rule", "gomoku-bad-rule")?.unwrap_or(Rule::Freestyle);
        let is_swap2 = fields.word("opening", "gomoku-bad-opening")? == Some(Opening::Swap2);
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

    fn position(&self) -> String {
        self.board.position(self.turn().unwrap_or(self.swapped(self.board.to_move))).to_string()
    }

    /// Without Swap2, the seats are the colours.
    fn fields_from_here(&self) -> Fields {
        self.fields().with("opening", "free").with("position", self.board.position(self.board.to_move))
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

    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        let plain = notation::plain(text);
        match CHOICES.iter().find(|(_, choice)| choice.word == plain) {
            Some((_, choice)) => Ok(Steps::choosing(choice)),
            None => self.layout().parse_move(text),
        }
    }

    fn steps(&self, legal: Move) -> Steps {
        match CHOICES.iter().find(|(choosing, _)| *choosing == legal) {
            Some((_, choice)) => Steps::choosing(choice),
            None => Steps::on([placed(legal)]),
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.choices().is_empty() { self.board.legal_moves() } else { self.choices().to_vec() }
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let refuse = |id| Err(Message::new(id).cells(self.layout(), attempt));
        if attempt.choice.is_some() {
            let offered = self.choices().iter().find(|&&choosing| self.steps(choosing) == *attempt);
            return offered.map_or_else(|| refuse("gomoku-no-choice"), |&choosing| Ok(choosing));
        }
        if !self.choices().is_empty() {
            return refuse("gomoku-choose-first");
        }
        let Some([cell]) = attempt.exactly() else { return refuse("gomoku-one-point") };
        if self.board.mark(cell).is_some() {
            return refuse("gomoku-taken");
        }
        match self.board.forbidden(cell) {
            Some(Forbidden::Overline) => refuse("gomoku-overline"),
            Some(Forbidden::DoubleFour) => refuse("gomoku-double-four"),
            Some(Forbidden::DoubleThree) => refuse("gomoku-double-three"),
            None => Ok(placing(cell)),
        }
    }

    fn play(&mut self, legal: Move) {
        if self.choices().is_empty() {
            self.board.play(placed(legal));
            self.stones.push(placed(legal));
        }
        self.phase = match (self.phase, legal) {
            (Phase::Placing { seat, until }, _) if self.stones.len() == until => Phase::Choosing(seat.opponent()),
            (Phase::Choosing(seat), TAKE_BLACK) => Phase::Playing { black: seat },
            (Phase::Choosing(seat), TAKE_WHITE) => Phase::Playing { black: seat.opponent() },
            (Phase::Choosing(seat), _) => Phase::Placing { seat, until: 5 },
            (phase, _) => phase,
        };
    }

    fn click(&self, _: &Selection, cell: Cell) -> Click {
        click_to_place(cell)
    }
}
