use cozy_chess::{Color, File, Piece, Square};

use super::{
    engine::{QUIET_MOVES_TO_CLAIM, Setting},
    fen,
    pieces::{LAYOUT, cell_of, colour_of, seat_of, square_of},
    refusals, san,
};
use crate::{
    games::{
        draws::{self, CLAIM, CLAIMING, Draws, QuietRule},
        portable,
        search::Position,
        simple_moves::{Holding, OnMiss, click_to_shift},
    },
    rules::{Cell, Choice, Click, Fields, Layout, Message, Move, Origin, Rules, Seat, Selection, Steps, notation},
};

/// A move as the library has it.
pub(super) type Shift = cozy_chess::Move;

pub(super) static PROMOTIONS: [(Piece, Choice); 4] = [
    (Piece::Queen, Choice { word: "q", label: "chess-queen" }),
    (Piece::Rook, Choice { word: "r", label: "chess-rook" }),
    (Piece::Bishop, Choice { word: "b", label: "chess-bishop" }),
    (Piece::Knight, Choice { word: "n", label: "chess-knight" }),
];

#[derive(Clone, Debug)]
pub struct Chess {
    given: Option<String>,
    pub(super) setting: Setting,
    pub(super) draws: Draws,
    /// Where each piece that the last move moved came from, and where it went.
    pub(super) last_shifts: Vec<[Square; 2]>,
    pub(super) taken: Vec<(Color, Piece)>,
}

/// Promotions count from the queen down, so that she is offered first.
pub(super) fn numbered(shift: Shift) -> Move {
    let promotion = shift.promotion.map_or(0, |piece| Piece::King as u64 - piece as u64);
    Move::numbered((shift.from as u64) << 9 | (shift.to as u64) << 3 | promotion)
}

/// The reverse of [`numbered`]. `None` for the claim of a draw.
pub(super) fn shift_of(legal: Move) -> Option<Shift> {
    let number = legal.number() as usize;
    let promotion = Piece::try_index(Piece::King as usize - number % 8).filter(|&piece| piece != Piece::King);
    Some(Shift { from: Square::try_index(number >> 9)?, to: Square::index(number / 8 % 64), promotion })
}

pub(super) fn choice_of(piece: Piece) -> Option<&'static Choice> {
    PROMOTIONS.iter().find(|(offered, _)| *offered == piece).map(|(_, choice)| choice)
}

impl Chess {
    pub(super) fn mover(&self) -> Color {
        self.setting.board.side_to_move()
    }

    pub(super) fn is_mate(&self) -> bool {
        self.setting.is_check() && !self.setting.can_move()
    }

    /// The way of the piece that moves, and in castling that of the rook after it.
    pub(super) fn ways(&self, shift: Shift) -> Vec<[Square; 2]> {
        if !self.setting.is_castling(shift) {
            return vec![[shift.from, shift.to]];
        }
        let files = if shift.to.file() > shift.from.file() { [File::G, File::F] } else { [File::C, File::D] };
        let [king, rook] = files.map(|file| Square::new(file, shift.from.rank()));
        vec![[shift.from, king], [shift.to, rook]]
    }

    /// The legal moves from one square to another. Castling goes to the king's new square, or to the rook's old one.
    fn shifts_between(&self, from: Square, to: Square) -> Vec<Shift> {
        let mut shifts = self.setting.moves();
        shifts.retain(|&shift| shift.from == from && (shift.to == to || self.ways(shift)[0][1] == to));
        shifts
    }
}

impl Rules for Chess {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let given = fields.get("position").map(fen::read).transpose()?;
        let setting = given.clone().unwrap_or_default();
        let quiet_rule = QuietRule { moves_to_claim: QUIET_MOVES_TO_CLAIM, piece: "pawn" };
        let draws = Draws::new(setting.key(), setting.quiet_plies, quiet_rule);
        let given = given.as_ref().map(fen::write);
        let game = Chess { given, setting, draws, last_shifts: Vec::new(), taken: Vec::new() };
        if game.turn().is_none() { Err(Message::new("position-decided")) } else { Ok(game) }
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
        fen::write(&self.setting)
    }

    fn turn(&self) -> Option<Seat> {
        let goes_on = self.setting.can_move() && !self.setting.is_dead() && !self.draws.is_drawn();
        goes_on.then(|| seat_of(self.mover()))
    }

    fn places(&self) -> Vec<Seat> {
        if self.is_mate() { seat_of(!self.mover()).round(2).collect() } else { Vec::new() }
    }

    fn can_win_on_time(&self, seat: Seat) -> bool {
        self.setting.board.colors(colour_of(seat)).len() > 1
    }

    fn move_number(&self) -> Option<usize> {
        Some(self.setting.board.fullmove_number().into())
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.turn().is_none() {
            return Vec::new();
        }
        let mut moves: Vec<Move> = self.setting.moves().into_iter().map(numbered).chain(self.draws.claim()).collect();
        moves.sort_by_key(|legal| legal.number());
        moves
    }

    fn steps(&self, legal: Move) -> Steps {
        let Some(shift) = shift_of(legal) else { return Steps::choosing(&CLAIMING) };
        Steps { cells: self.ways(shift)[0].map(cell_of).into(), choice: shift.promotion.and_then(choice_of) }
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        if draws::is_claim(attempt) {
            return self.draws.check_claim();
        }
        let [from, to] = attempt.cells[..] else { return Err(Message::new("chess-two-squares")) };
        let shifts = self.shifts_between(square_of(from), square_of(to));
        match shifts.iter().find(|shift| shift.promotion.and_then(choice_of) == attempt.choice) {
            Some(&shift) => Ok(numbered(shift)),
            None if shifts.is_empty() => Err(refusals::reason(&self.setting, square_of(from), square_of(to))),
            None if attempt.choice.is_none() => Err(Message::new("chess-name-promotion")),
            None => Err(Message::new("chess-no-promotion")),
        }
    }

    fn play(&mut self, legal: Move) {
        let Some(shift) = shift_of(legal) else { return self.draws.take_claim() };
        self.last_shifts = self.ways(shift);
        self.taken.extend(self.setting.victim(shift).map(|piece| (!self.mover(), piece)));
        self.setting = self.setting.after(shift);
        self.draws.reach(self.setting.key(), self.setting.quiet_plies);
    }

    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        if notation::plain(text) == CLAIMING.word { Ok(self.steps(CLAIM)) } else { san::read(self, text) }
    }

    /// As UCI has it.
    fn write_move(&self, legal: Move) -> String {
        LAYOUT.write_move(&self.steps(legal)).replace('-', "")
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        portable::split_moves(list)
    }

    fn click(&self, selection: &Selection, cell: Cell) -> Click {
        let board = &self.setting.board;
        let holding = Holding::of(board.color_on(square_of(cell)).map(seat_of), seat_of(self.mover()));
        // A selection of two squares waits for a promotion's piece, and its pawn may still go elsewhere.
        let piece = Selection::of(&selection.cells()[..selection.cells().len().min(1)]);
        if let Some(from) = piece.last() {
            let attempt = Steps::on([from, cell]);
            if self.shifts_between(square_of(from), square_of(cell)).len() > 1 {
                return Click::Select(Selection::of(attempt.cells));
            }
            if refusals::could_castle_with(board, square_of(from), square_of(cell)) {
                return Click::Try { attempt, keeping: Selection::NONE };
            }
        }
        let can_move = |from: Square| board.generate_moves_for(from.bitboard(), |_| true);
        match click_to_shift(&piece, cell, holding, OnMiss::KeepSelection) {
            Click::Select(chosen) if !chosen.is_empty() && !can_move(square_of(cell)) => {
                Click::Refuse(refusals::why_stuck(&self.setting, square_of(cell)))
            }
            // A tap beside the choice of a promotion only closes it.
            Click::Try { .. } if selection.cells().len() > 1 => Click::Select(Selection::NONE),
            click => click,
        }
    }
}
