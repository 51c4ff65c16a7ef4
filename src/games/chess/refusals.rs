//! Why a move is not legal, as a teacher would say it.

use cozy_chess::{BitBoard, Board, File, Piece, Square, get_between_rays, get_pawn_quiets};

use super::{engine::Setting, pieces::reach};
use crate::rules::Message;

pub const HOW_EACH_MOVES: [&str; 6] =
    ["chess-how-pawn", "chess-how-knight", "chess-how-bishop", "chess-how-rook", "chess-how-queen", "chess-how-king"];

pub fn reason(setting: &Setting, from: Square, to: Square) -> Message {
    let board = &setting.board;
    let mover = board.side_to_move();
    let Some(piece) = board.piece_on(from) else { return Message::new("refused-no-piece") };
    if let Some(behind) = setting.en_passant()
        && piece == Piece::Pawn
        && reach(piece, mover, from, BitBoard::EMPTY).has(behind)
        && to == Square::new(behind.file(), from.rank())
    {
        return Message::new("chess-take-en-passant").text("to", behind);
    }
    let rook = rook_for(board, from, to);
    Message::new(match rook {
        _ if !board.colors(mover).has(from) => "refused-not-your-piece",
        Some(rook) if !has_right(board, rook) => "chess-castling-moved",
        Some(rook) if !could_castle_with(board, from, rook) => "chess-castling-blocked",
        Some(_) if setting.is_check() => "chess-castling-in-check",
        Some(_) => "chess-castling-through-check",
        None if board.colors(mover).has(to) => "chess-own-piece",
        None if !targets(board, piece, from).has(to) => {
            let is_blocked = piece != Piece::Pawn && reach(piece, mover, from, BitBoard::EMPTY).has(to);
            if is_blocked { "chess-blocked" } else { HOW_EACH_MOVES[piece as usize] }
        }
        None if piece == Piece::King => "chess-into-check",
        None if setting.is_check() => "chess-still-check",
        None => "chess-pinned",
    })
}

/// Why the piece on `from` has no move at all.
pub fn why_stuck(setting: &Setting, from: Square) -> Message {
    let board = &setting.board;
    let Some(piece) = board.piece_on(from) else { return Message::new("refused-no-piece") };
    let has_room = !targets(board, piece, from).is_subset(board.colors(board.side_to_move()));
    Message::new(match piece {
        Piece::King if has_room => "chess-king-stuck",
        _ if setting.is_check() => "chess-cannot-help",
        _ if has_room => "chess-stuck-pinned",
        _ => "chess-stuck",
    })
}

/// Where a piece of the side to move could go, if check did not matter.
pub fn targets(board: &Board, piece: Piece, from: Square) -> BitBoard {
    let mover = board.side_to_move();
    let attacked = reach(piece, mover, from, board.occupied());
    if piece != Piece::Pawn {
        return attacked;
    }
    let behind_passer = board.en_passant().map(|file| Square::new(file, cozy_chess::Rank::Sixth.relative_to(mover)));
    let victims = board.colors(!mover) | behind_passer.map_or(BitBoard::EMPTY, Square::bitboard);
    attacked & victims | get_pawn_quiets(from, mover, board.occupied())
}

/// Whether nothing but check could stop the king on `from` from castling with this rook.
pub fn could_castle_with(board: &Board, from: Square, rook: Square) -> bool {
    let is_clear = get_between_rays(from, rook).is_disjoint(board.occupied());
    rook_for(board, from, rook) == Some(rook) && has_right(board, rook) && is_clear
}

/// The corner of the rook that a move of the king is an attempt to castle with.
fn rook_for(board: &Board, from: Square, to: Square) -> Option<Square> {
    let home = Square::E1.relative_to(board.side_to_move());
    if from != home || board.king(board.side_to_move()) != home || to.rank() != home.rank() {
        return None;
    }
    match to.file() {
        File::A | File::C => Some(Square::new(File::A, home.rank())),
        File::G | File::H => Some(Square::new(File::H, home.rank())),
        _ => None,
    }
}

fn has_right(board: &Board, rook: Square) -> bool {
    let rights = board.castle_rights(board.side_to_move());
    [rights.short, rights.long].contains(&Some(rook.file()))
}
