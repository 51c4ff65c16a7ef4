//! What the evaluation counts. Each feature has a weight for a full board and one for an empty one, and a position
//! takes a mix of the two. Both sides share the weights, and each sees the board from its own end.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves};

use super::pieces::{guarded_by_pawns, reach, shifted, sideways};

/// How full the board is at the start. A light piece counts 1, a rook 2 and a queen 4.
const FULL: i32 = 24;
/// A weight of 1 is worth two hundredths of a pawn, so that a byte is enough.
pub const WHOLE: i32 = FULL / 2;
const OFFICERS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// Each kind has room for 64 values.
#[derive(Clone, Copy)]
pub enum Kind {
    /// One for each of the six pieces, by square. The board is mirrored so that the side's king is on the right.
    Placing = 0,
    /// One for each piece, by how many safe squares it reaches.
    Freedom = 6,
    Material = 12,
    /// By row, and whether its way is free, attacked or blocked.
    PassedPawn,
    /// By row, and by the distance of a king.
    OwnKingNearPassed,
    OtherKingNearPassed,
    /// By row, and whether a pawn is defended, has one beside it, is doubled or is isolated.
    PawnLinks,
    BishopPair,
    /// By how many of its side's pawns stand on its colour.
    BishopsPawns,
    /// A light piece that a pawn defends and no pawn can drive off, by row.
    Outpost,
    /// By whose pawns stand in its column.
    RookColumn,
    /// In the king's column and beside it, by the row of the nearest pawn of its own side and of the other.
    Shelter,
    Storm,
    /// How many squares around the other king each kind of piece attacks, and how many of those only the king defends.
    KingAttack,
    WeakSquares,
    /// By the piece that could give it.
    SafeCheck,
    /// By the attacker, its victim and whether that is defended.
    Threat,
    ToMove,
}

impl Kind {
    /// The feature of one of its values, on a full board. The next feature is the same on an empty one.
    #[inline]
    pub fn feature(self, value: usize) -> usize {
        2 * (64 * self as usize + value)
    }
}

const KINDS: usize = Kind::ToMove as usize + 1;
pub const COUNT: usize = 2 * 64 * KINDS;

/// The squares that one side attacks, with each kind of piece and with any but the king.
#[derive(Default)]
struct Attacks {
    by_kind: [BitBoard; 6],
    by_army: BitBoard,
}

struct Side<'a, C> {
    board: &'a Board,
    colour: Color,
    count: &'a mut C,
}

/// Calls `count` with each feature, and how often the board has it in parts of [`WHOLE`].
pub fn of(board: &Board, mut count: impl FnMut(usize, i32)) {
    let fullness = fullness(board);
    on_full_board(board, |feature, times| {
        count(feature, times * fullness);
        count(feature + 1, times * (FULL - fullness));
    });
}

/// The sum of the weights of all that [`of`] counts. A search spends half its time here, so this mixes only once.
#[inline(always)]
pub fn value(board: &Board, weights: &[u8; COUNT]) -> i32 {
    let [mut full, mut empty] = [0; 2];
    on_full_board(board, |feature, times| {
        full += i32::from(weights[feature].cast_signed()) * times;
        empty += i32::from(weights[feature + 1].cast_signed()) * times;
    });
    let fullness = fullness(board);
    (full * fullness + empty * (FULL - fullness)) / WHOLE
}

#[inline(always)]
fn fullness(board: &Board) -> i32 {
    let light_pieces = (board.pieces(Piece::Knight) | board.pieces(Piece::Bishop)).len();
    FULL.min((light_pieces + 2 * board.pieces(Piece::Rook).len() + 4 * board.pieces(Piece::Queen).len()) as i32)
}

#[inline(always)]
fn on_full_board(board: &Board, mut count: impl FnMut(usize, i32)) {
    let mut attacks = [Attacks::default(), Attacks::default()];
    for colour in Color::ALL {
        attacks[colour as usize] = Side { board, colour, count: &mut count }.note_pieces();
    }
    for colour in Color::ALL {
        let own = &attacks[colour as usize];
        let others = &attacks[!colour as usize];
        let mut side = Side { board, colour, count: &mut count };
        side.note_pawns(others);
        side.note_shelter();
        side.note_threats(own, others);
        side.note_king_attack(own, others);
    }
}

impl<C: FnMut(usize, i32)> Side<'_, C> {
    #[inline(always)]
    fn note(&mut self, kind: Kind, value: usize) {
        self.note_times(kind, value, 1);
    }

    #[inline(always)]
    fn note_times(&mut self, kind: Kind, value: usize, times: u32) {
        let times = if self.is_to_move() { times as i32 } else { -(times as i32) };
        (self.count)(kind.feature(value), times);
    }

    #[inline(always)]
    fn note_pieces(&mut self) -> Attacks {
        let board = self.board;
        let king = board.king(self.colour);
        let mirror = if king.file() < File::E { 7 } else { 0 };
        let safe = !(guarded_by_pawns(board, !self.colour) | self.own(Piece::Pawn) | king.bitboard());
        let mut attacks = Attacks::default();
        for piece in Piece::ALL {
            for square in self.own(piece) {
                self.note(Kind::Placing, 64 * piece as usize + (square.relative_to(self.colour) as usize ^ mirror));
                self.note(Kind::Material, piece as usize);
                if !matches!(piece, Piece::Pawn | Piece::King) {
                    let reached = reach(piece, self.colour, square, board.occupied() ^ self.own(Piece::Queen));
                    self.note(Kind::Freedom, 64 * piece as usize + (reached & safe).len() as usize);
                    self.note_post(piece, square);
                    attacks.by_kind[piece as usize] |= reached;
                }
            }
        }
        attacks.by_kind[Piece::Pawn as usize] = guarded_by_pawns(board, self.colour);
        attacks.by_army = attacks.by_kind.iter().fold(BitBoard::EMPTY, |all, &reached| all | reached);
        attacks.by_kind[Piece::King as usize] = get_king_moves(king);
        let bishops = self.own(Piece::Bishop);
        if !bishops.is_subset(BitBoard::DARK_SQUARES) && !bishops.is_subset(BitBoard::LIGHT_SQUARES) {
            self.note(Kind::BishopPair, 0);
        }
        self.note_times(Kind::ToMove, 0, self.is_to_move().into());
        attacks
    }

    #[inline(always)]
    fn note_post(&mut self, piece: Piece, square: Square) {
        let pawns = self.own(Piece::Pawn);
        if piece == Piece::Rook {
            let has = |pawns: BitBoard| usize::from(!pawns.is_disjoint(square.file().bitboard()));
            return self.note(Kind::RookColumn, 2 * has(pawns) + has(self.others(Piece::Pawn)));
        }
        if piece == Piece::Bishop {
            let colour =
                if BitBoard::DARK_SQUARES.has(square) { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES };
            self.note(Kind::BishopsPawns, (pawns & colour).len() as usize);
        }
        let is_defended = piece != Piece::Queen && guarded_by_pawns(self.board, self.colour).has(square);
        if is_defended && sideways(self.ahead_of(square)).is_disjoint(self.others(Piece::Pawn)) {
            self.note(Kind::Outpost, 8 * piece as usize + self.row_of(square));
        }
    }

    #[inline(always)]
    fn note_pawns(&mut self, others: &Attacks) {
        let pawns = self.own(Piece::Pawn);
        let defended = guarded_by_pawns(self.board, self.colour);
        for pawn in pawns {
            let row = self.row_of(pawn);
            let ahead = self.ahead_of(pawn);
            let is_doubled = !ahead.is_disjoint(pawns);
            let is_isolated = pawn.file().adjacent().is_disjoint(pawns);
            let links = [defended.has(pawn), sideways(pawns).has(pawn), is_doubled, is_isolated];
            for (link, holds) in links.into_iter().enumerate() {
                self.note_times(Kind::PawnLinks, 8 * link + row, holds.into());
            }
            if !is_doubled && (ahead | sideways(ahead)).is_disjoint(self.others(Piece::Pawn)) {
                self.note_passed_pawn(pawn, others);
            }
        }
    }

    #[inline(always)]
    fn note_passed_pawn(&mut self, pawn: Square, others: &Attacks) {
        let row = self.row_of(pawn);
        let next = shifted(pawn.bitboard(), self.colour, 1).next_square().unwrap_or(pawn);
        let is_attacked = (others.by_army | others.by_kind[Piece::King as usize]).has(next);
        let hindrance = if self.board.occupied().has(next) { 2 } else { usize::from(is_attacked) };
        self.note(Kind::PassedPawn, 8 * hindrance + row);
        self.note(Kind::OwnKingNearPassed, 8 * row + distance(next, self.board.king(self.colour)));
        self.note(Kind::OtherKingNearPassed, 8 * row + distance(next, self.board.king(!self.colour)));
    }

    #[inline(always)]
    fn note_shelter(&mut self) {
        let king = self.board.king(self.colour);
        for square in sideways(king.bitboard()) | king.bitboard() {
            let column = self.ahead_of(square) | square.bitboard();
            let from_edge = (square.file() as usize).min(7 - square.file() as usize);
            for (kind, pawns) in [(Kind::Shelter, self.own(Piece::Pawn)), (Kind::Storm, self.others(Piece::Pawn))] {
                let row = (column & pawns).iter().map(|pawn| self.row_of(pawn)).min().unwrap_or_default();
                self.note(kind, 8 * from_edge + row);
            }
        }
    }

    #[inline(always)]
    fn note_threats(&mut self, own: &Attacks, others: &Attacks) {
        let defended = others.by_army | others.by_kind[Piece::King as usize];
        for (attacker, &reached) in own.by_kind.iter().enumerate() {
            for square in reached & self.board.colors(!self.colour) {
                let victim = self.board.piece_on(square).map_or(0, |victim| victim as usize).min(4);
                self.note(Kind::Threat, 10 * attacker + 2 * victim + usize::from(defended.has(square)));
            }
        }
    }

    /// Without a queen, an attack is another matter, so that has weights of its own.
    #[inline(always)]
    fn note_king_attack(&mut self, own: &Attacks, others: &Attacks) {
        let king = self.board.king(!self.colour);
        let around = others.by_kind[Piece::King as usize];
        let zone = around | shifted(around, !self.colour, 1);
        let queen = 32 * usize::from(!self.own(Piece::Queen).is_empty());
        let safe = !(others.by_army | around | self.board.colors(self.colour));
        let mut kinds = 0;
        for piece in OFFICERS {
            let reached = own.by_kind[piece as usize];
            self.note_times(Kind::KingAttack, queen + piece as usize, (reached & zone).len());
            kinds += usize::from(!reached.is_disjoint(zone));
            let checks = reach(piece, !self.colour, king, self.board.occupied()) & reached & safe;
            self.note_times(Kind::SafeCheck, queen + piece as usize, (!checks.is_empty()).into());
        }
        let weak = (around & own.by_army & !others.by_army).len().min(3) as usize;
        self.note(Kind::WeakSquares, queen + 4 * kinds + weak);
    }

    fn is_to_move(&self) -> bool {
        self.colour == self.board.side_to_move()
    }

    fn own(&self, piece: Piece) -> BitBoard {
        self.board.colored_pieces(self.colour, piece)
    }

    fn others(&self, piece: Piece) -> BitBoard {
        self.board.colored_pieces(!self.colour, piece)
    }

    fn row_of(&self, square: Square) -> usize {
        square.rank().relative_to(self.colour) as usize
    }

    /// The rest of its column.
    fn ahead_of(&self, square: Square) -> BitBoard {
        let below = BitBoard(square.bitboard().0 - 1);
        let ahead = if self.colour == Color::White { !below ^ square.bitboard() } else { below };
        ahead & square.file().bitboard()
    }
}

/// In a king's moves.
fn distance(one: Square, other: Square) -> usize {
    (one.file() as usize).abs_diff(other.file() as usize).max((one.rank() as usize).abs_diff(other.rank() as usize))
}
