use super::{
    board::{Board, Shift},
    captures, notation, position, refusals,
    rule::Rule,
};
use crate::{
    games::{
        draws::{self, CLAIM, CLAIMING, Draws, QuietRule},
        portable,
        search::{Position, ones},
    },
    rules::{
        Cell, Click, Diagram, Fields, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps, notation::plain,
    },
};

#[derive(Clone, Debug)]
pub struct Draughts {
    given: Option<Diagram>,
    pub(super) board: Board,
    pub(super) to_move: Seat,
    pub(super) draws: Draws,
    /// Both seats' moves count as one, as in a record.
    move_number: usize,
    pub(super) last_move: Option<LastMove>,
    /// How many pieces each seat has lost.
    pub(super) losses: [usize; 2],
}

#[derive(Clone, Debug)]
pub(super) struct LastMove {
    pub path: Vec<Cell>,
    /// Each with whether it was a king.
    pub taken: Vec<(Cell, bool)>,
    pub has_crowned: bool,
}

/// One way to make a move: its first square and every landing.
pub(super) struct Route {
    /// The number of a move is its place in the engine's list.
    pub legal: Move,
    pub shift: Shift,
    pub path: Vec<Cell>,
}

impl Draughts {
    pub(super) fn rule(&self) -> Rule {
        self.board.rule
    }

    /// The cell of one of the board's bits.
    pub(super) fn cell_at(&self, square: u32) -> Cell {
        position::cell_at(self.rule(), self.to_move, square)
    }

    /// Whose piece stands there, and whether it is a king.
    pub(super) fn piece_on(&self, cell: Cell) -> Option<(Seat, bool)> {
        let bit = position::bit_of(self.rule(), self.to_move, cell);
        let owner = if self.board.own & bit != 0 { self.to_move } else { self.to_move.opponent() };
        ((self.board.own | self.board.other) & bit != 0).then_some((owner, self.board.kings & bit != 0))
    }

    /// Every path of every legal move, in the alphabetical order of their squares.
    pub(super) fn routes(&self) -> Vec<Route> {
        let shifts = self.board.moves();
        let mut routes = Vec::new();
        let mut add = |shift: Shift, path: &[u8]| {
            let Some(place) = shifts.iter().position(|&legal| legal == shift) else { return };
            let path = path.iter().map(|&square| self.cell_at(square.into())).collect();
            routes.push(Route { legal: Move::numbered(place as u64), shift, path });
        };
        self.board.each_step(|shift| add(shift, &[shift.from, shift.to]));
        captures::each_path(self.board, captures::takers(self.board), &mut add);
        routes.sort_by_cached_key(|route| notation::in_letters(self.rule(), route));
        routes
    }

    /// The pieces of which one has to capture now.
    pub(super) fn takers(&self) -> Vec<Cell> {
        if captures::takers(self.board) == 0 || self.turn().is_none() {
            return Vec::new();
        }
        let mut cells: Vec<Cell> = self.routes().iter().map(|route| route.path[0]).collect();
        cells.dedup();
        cells
    }

    /// The path by which a move is written. `None` for the claim of a draw.
    pub(super) fn route_of(&self, legal: Move) -> Option<Route> {
        self.routes().into_iter().find(|route| route.legal == legal)
    }
}

impl Route {
    /// Whether it begins with all but the last of these cells, and ends on that.
    pub fn is_shortened_to(&self, cells: &[Cell]) -> bool {
        matches!(cells, [start @ .., end] if !start.is_empty() && self.path.starts_with(start) && self.path.last() == Some(end))
    }
}

/// The move that these cells make: as one of its paths, or else by leaving out landings that are in no doubt.
pub(super) fn move_along(routes: &[Route], cells: &[Cell]) -> Option<Move> {
    if let Some(whole) = routes.iter().find(|route| route.path == cells) {
        return Some(whole.legal);
    }
    let mut fitting = routes.iter().filter(|route| route.is_shortened_to(cells)).map(|route| route.legal);
    let first = fitting.next()?;
    fitting.all(|other| other == first).then_some(first)
}

impl Rules for Draughts {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let written = fields.get("position");
        let rule = fields.word("rule", "draughts-bad-rule")?.unwrap_or_else(|| position::rule_implied_by(written));
        let given = written.map(|text| position::read(rule, text)).transpose()?;
        let board = given.as_ref().map_or(Ok(Board::start(rule)), |given| position::board_of(rule, given))?;
        Ok(Draughts {
            to_move: given.as_ref().map_or(Seat::FIRST, |given| given.to_move),
            given,
            board,
            draws: Draws::new(board.key(), 0, QuietRule { moves_to_claim: rule.quiet_moves_to_claim(), piece: "man" }),
            move_number: 1,
            last_move: None,
            losses: [0; 2],
        })
    }

    fn fields(&self) -> Fields {
        Fields::default().with("rule", self.rule().as_str()).with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        self.rule().layout()
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> String {
        let symbols = self.rule().grid().cells().map(|cell| position::symbol_of(self.piece_on(cell)));
        Diagram::new(self.layout(), symbols, self.to_move).to_string()
    }

    fn turn(&self) -> Option<Seat> {
        (self.board.can_move() && !self.draws.is_drawn()).then_some(self.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        if self.board.can_move() { Vec::new() } else { self.to_move.opponent().round(2).collect() }
    }

    fn move_number(&self) -> Option<usize> {
        Some(self.move_number)
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.turn().is_none() {
            return Vec::new();
        }
        (0..self.board.moves().len() as u64).map(Move::numbered).chain(self.draws.claim()).collect()
    }

    fn steps(&self, legal: Move) -> Steps {
        self.route_of(legal).map_or(Steps::choosing(&CLAIMING), |route| Steps::on(route.path))
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        if draws::is_claim(attempt) {
            return self.draws.check_claim();
        }
        move_along(&self.routes(), &attempt.cells).ok_or_else(|| refusals::reason(self, &attempt.cells))
    }

    fn play(&mut self, legal: Move) {
        let Some(Route { shift, path, .. }) = self.route_of(legal) else { return self.draws.take_claim() };
        let taken = ones(shift.taken).map(|square| (self.cell_at(square), self.board.kings >> square & 1 != 0));
        let has_crowned = shift.ends_as_king && self.board.kings >> shift.from & 1 == 0;
        self.last_move = Some(LastMove { path, taken: taken.collect(), has_crowned });
        self.move_number += self.to_move.index();
        self.to_move = self.to_move.opponent();
        self.losses[self.to_move.index()] += shift.taken.count_ones() as usize;
        self.board = self.board.with(shift);
        self.draws.reach(self.board.key(), self.board.quiet_plies());
    }

    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        if plain(text) == CLAIMING.word {
            return Ok(self.steps(CLAIM));
        }
        let short = |reason| notation::read_short(self.rule(), text, &self.routes()).ok_or(reason);
        notation::read(self.rule(), text).or_else(short).map(Steps::on)
    }

    fn write_move(&self, legal: Move) -> String {
        self.route_of(legal).map_or(CLAIMING.word.to_owned(), |route| notation::in_letters(self.rule(), &route))
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        portable::split_moves(list)
    }

    /// A capture can be clicked landing by landing, and its last square is enough once that decides it.
    fn click(&self, selection: &Selection, cell: Cell) -> Click {
        if let [earlier @ .., last] = selection.cells()
            && *last == cell
        {
            return Click::Select(Selection::of(earlier));
        }
        let routes = self.routes();
        let leads_on = |cells: &[Cell]| routes.iter().any(|route| route.path.starts_with(cells) && route.path != cells);
        let going_on = [selection.cells(), &[cell]].concat();
        let is_own = self.piece_on(cell).is_some_and(|(owner, _)| owner == self.to_move);
        if leads_on(&going_on) {
            Click::Select(Selection::of(going_on))
        } else if !selection.is_empty() && (!is_own || move_along(&routes, &going_on).is_some()) {
            Click::Try { attempt: Steps::on(going_on), keeping: selection.clone() }
        } else if leads_on(&[cell]) {
            Click::Select(Selection::of([cell]))
        } else {
            Click::Refuse(refusals::reason(self, &[cell]))
        }
    }
}
