//! What the shared search needs to know of this game. A pawn is worth 100.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Rank, Square};

use super::{features, pieces};
use crate::games::search::{Listed, Position, URGENT, WIN, WON, Weights};

pub const PAWN: i32 = 100;
pub const QUIET_MOVES_TO_CLAIM: usize = 50;
/// What every beginner is told. The weights learn how far that is off.
const WORTH: [i32; 6] = [PAWN, 320, 330, 500, 950, 0];
/// A check goes before the quiet moves, so that it is not left out with the last of them.
const CHECK_ORDER: i32 = 500;

/// A board with its own count of quiet moves, because the library stops counting at 100.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub board: Board,
    pub quiet_plies: usize,
}

impl Setting {
    /// The piece that a legal move takes.
    pub fn victim(&self, legal: Move) -> Option<Piece> {
        let board = &self.board;
        if board.colors(!board.side_to_move()).has(legal.to) {
            return board.piece_on(legal.to);
        }
        let is_en_passant = board.pieces(Piece::Pawn).has(legal.from) && legal.from.file() != legal.to.file();
        is_en_passant.then_some(Piece::Pawn)
    }

    /// The library writes castling as the king's taking its own rook.
    pub fn is_castling(&self, legal: Move) -> bool {
        self.board.colors(self.board.side_to_move()).has(legal.to)
    }

    pub fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    pub fn can_move(&self) -> bool {
        self.board.generate_moves(|_| true)
    }

    /// The square on which a pawn can be taken en passant, if that is a legal move.
    pub fn en_passant(&self) -> Option<Square> {
        let mover = self.board.side_to_move();
        let to = Square::new(self.board.en_passant()?, Rank::Sixth.relative_to(mover));
        let takers = cozy_chess::get_pawn_attacks(to, !mover) & self.board.colored_pieces(mover, Piece::Pawn);
        takers.iter().any(|from| self.board.is_legal(Move { from, to, promotion: None })).then_some(to)
    }

    /// Whether the pieces are too few for any mate.
    pub fn is_dead(&self) -> bool {
        if !self.board.pieces(Piece::Pawn).is_empty() {
            return false;
        }
        let others = self.board.occupied() ^ self.board.pieces(Piece::King);
        let bishops = self.board.pieces(Piece::Bishop);
        let is_one_colour = bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
        others == bishops && is_one_colour || others == self.board.pieces(Piece::Knight) && others.len() == 1
    }

    /// What a move wins at once.
    fn gain(&self, legal: Move) -> i32 {
        let victim = self.victim(legal).map_or(0, |victim| WORTH[victim as usize]);
        victim + legal.promotion.map_or(0, |piece| WORTH[piece as usize] - PAWN)
    }

    /// The best victim first, by the least attacker. `None` if taking and taking back would end in a loss.
    fn order_of_capture(&self, attacker: Piece, legal: Move) -> Option<i32> {
        let gain = self.gain(legal);
        let at_stake = legal.promotion.unwrap_or(attacker);
        let others = self.board.occupied() ^ legal.from.bitboard();
        let is_safe = WORTH[at_stake as usize] <= gain
            || self.exchange(legal.to, at_stake, !self.board.side_to_move(), others) <= gain + PAWN / 2;
        is_safe.then_some(2 * URGENT + 8 * gain - 64 * attacker as i32)
    }

    /// What `taker` can win on a square, if both sides take there with their least piece for as long as it pays.
    fn exchange(&self, square: Square, at_stake: Piece, taker: Color, occupied: BitBoard) -> i32 {
        let attackers = pieces::attackers(&self.board, square, taker, occupied) & occupied;
        let least = |piece| Some((piece, (attackers & self.board.pieces(piece)).next_square()?));
        let Some((piece, from)) = Piece::ALL.into_iter().find_map(least) else { return 0 };
        let prize = if at_stake == Piece::King { WIN } else { WORTH[at_stake as usize] };
        (prize - self.exchange(square, piece, !taker, occupied ^ from.bitboard())).max(0)
    }
}

impl Position for Setting {
    type Move = Move;

    const FEATURES: usize = features::COUNT;
    const STAGES: usize = 1;
    const LEAD: i32 = 2 * PAWN;
    const STRONG_LEAD: i32 = PAWN;
    const MARGIN: i32 = 85;
    const WIDTH: Option<i32> = Some(4);
    const WHOLE: i32 = features::WHOLE;

    #[inline]
    fn key(&self) -> u64 {
        if self.en_passant().is_some() { self.board.hash() } else { self.board.hash_without_ep() }
    }

    fn list_moves(&self, list: &mut Vec<Listed<Move>>) {
        let opponent = !self.board.side_to_move();
        let others = self.board.colors(opponent);
        let guarded = pieces::guarded_by_pawns(&self.board, opponent);
        self.board.generate_moves(|moves| {
            let checks = pieces::reach(moves.piece, opponent, self.board.king(opponent), self.board.occupied());
            for legal in moves {
                let order = match legal.promotion {
                    None if !others.has(legal.to) && moves.piece != Piece::Pawn => {
                        100 * i32::from(guarded.has(legal.from)) - 400 * i32::from(guarded.has(legal.to))
                    }
                    None if !others.has(legal.to) => 0,
                    None | Some(Piece::Queen) => self.order_of_capture(moves.piece, legal).unwrap_or(-64),
                    Some(_) => -URGENT,
                };
                list.push(Listed { legal, order: order + CHECK_ORDER * i32::from(checks.has(legal.to)) });
            }
            false
        });
    }

    fn list_captures(&self, needed: i32, list: &mut Vec<Listed<Move>>) {
        let others = self.board.colors(!self.board.side_to_move());
        let last_rows = Rank::First.bitboard() | Rank::Eighth.bitboard();
        self.board.generate_moves(|mut moves| {
            moves.to &= if moves.piece == Piece::Pawn { others | last_rows } else { others };
            for legal in moves.into_iter().filter(|legal| matches!(legal.promotion, None | Some(Piece::Queen))) {
                if self.gain(legal) * 5 / 4 + 2 * PAWN >= needed {
                    list.extend(self.order_of_capture(moves.piece, legal).map(|order| Listed { legal, order }));
                }
            }
            false
        });
    }

    #[inline]
    fn after(&self, legal: Move) -> Setting {
        let mut board = self.board.clone();
        board.play_unchecked(legal);
        let quiet_plies = if board.halfmove_clock() == 0 { 0 } else { self.quiet_plies + 1 };
        Setting { board, quiet_plies }
    }

    /// With only pawns left, having to move often loses.
    fn after_no_move(&self) -> Option<Setting> {
        let board = &self.board;
        let officers = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn) - board.pieces(Piece::King);
        if officers.is_empty() {
            return None;
        }
        Some(Setting { board: board.null_move()?, quiet_plies: 0 })
    }

    fn final_value(&self) -> i32 {
        if self.is_check() { -WIN } else { 0 }
    }

    /// Stalemate is looked for only where it is at all likely.
    #[inline]
    fn is_calm(&self) -> bool {
        let has_few = self.board.colors(self.board.side_to_move()).len() <= 3;
        !self.is_check() && (!has_few || self.can_move())
    }

    fn quiet_plies(&self) -> usize {
        self.quiet_plies
    }

    #[inline]
    fn is_drawn(&self) -> bool {
        self.quiet_plies >= 2 * QUIET_MOVES_TO_CLAIM && self.can_move() || self.is_dead()
    }

    fn stage(&self) -> usize {
        0
    }

    fn evaluate(&self, weights: Weights) -> i32 {
        let weights = weights.0.try_into().expect("there should be a weight for each feature");
        let value = with_quick_bits(
            #[inline(always)]
            || self.base_value() + features::value(&self.board, weights),
        );
        value.clamp(1 - WON, WON - 1)
    }

    #[inline]
    fn is_capture(&self, legal: Move) -> bool {
        self.board.colors(!self.board.side_to_move()).has(legal.to)
    }

    fn cost(&self, legal: Move) -> i32 {
        let Some(piece) = self.board.piece_on(legal.from).filter(|&piece| piece != Piece::King) else { return 0 };
        let others = self.board.occupied() ^ legal.from.bitboard();
        self.exchange(legal.to, piece, !self.board.side_to_move(), others) - self.gain(legal)
    }

    #[inline(always)]
    fn base_value(&self) -> i32 {
        let mover = self.board.side_to_move();
        let material = |colour| -> i32 {
            let of_kind = |piece: Piece| self.board.colored_pieces(colour, piece).len() as i32 * WORTH[piece as usize];
            Piece::ALL.into_iter().map(of_kind).sum()
        };
        let own = material(mover);
        let other = material(!mover);
        let leader = if own > other { mover } else { !mover };
        let lead = own - other;
        if !self.board.colored_pieces(leader, Piece::Pawn).is_empty() {
            lead
        } else if lead.abs() < 4 * PAWN {
            // Without a pawn, one light piece more seldom wins.
            lead / 8
        } else {
            lead + lead.signum() * cornering(self.board.king(!leader), self.board.king(leader))
        }
    }

    #[inline]
    fn features(&self, count: impl FnMut(usize, i32)) {
        features::of(&self.board, count);
    }

    #[inline]
    fn slot(&self, legal: Move) -> usize {
        let piece = self.board.piece_on(legal.from).map_or(0, |piece| piece as usize);
        let takes = usize::from(self.board.occupied().has(legal.to));
        64 * (4 * piece + 2 * takes + self.board.side_to_move() as usize) + legal.to as usize
    }
}

/// Lets `work` count bits in one instruction, where the processor has it. That holds only for what is inlined into it.
#[inline]
fn with_quick_bits(work: impl FnOnce() -> i32) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(processor) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(processor, work);
    }
    work()
}

/// A mate is too far off to be seen until the hunted king is at the edge, and the other close by.
fn cornering(hunted: Square, hunter: Square) -> i32 {
    let from_centre = |line: usize| (2 * line as i32 - 7).abs();
    let outward = from_centre(hunted.file() as usize) + from_centre(hunted.rank() as usize);
    let apart = (hunted.file() as usize).abs_diff(hunter.file() as usize)
        + (hunted.rank() as usize).abs_diff(hunter.rank() as usize);
    10 * outward + 12 * (14 - apart as i32)
}
