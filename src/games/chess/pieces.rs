//! The pieces' letters, their reach, and their squares as the site's cells.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use crate::rules::{Cell, Grid, Layout, Seat};

pub const GRID: Grid = Grid::square(8);
pub const LAYOUT: Layout = Layout::Grid(GRID);
/// These are in the order of [`Piece::ALL`].
pub const LETTERS: [char; 6] = ['P', 'N', 'B', 'R', 'Q', 'K'];
pub const FIGURES: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];
pub const BLACK_FIGURES: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];

/// The piece that a letter in either case, or a figure of either colour, stands for.
pub fn named(sign: char) -> Option<Piece> {
    let find = |signs: &[char; 6]| signs.iter().position(|&known| known == sign.to_ascii_uppercase());
    [LETTERS, FIGURES, BLACK_FIGURES].iter().find_map(find).map(Piece::index)
}

/// Squares count from the bottom row, and cells from the top.
pub fn cell_of(square: Square) -> Cell {
    Cell::new(square.flip_rank() as usize)
}

pub fn square_of(cell: Cell) -> Square {
    Square::index(cell.index()).flip_rank()
}

pub fn seat_of(colour: Color) -> Seat {
    if colour == Color::White { Seat::FIRST } else { Seat::SECOND }
}

pub fn colour_of(seat: Seat) -> Color {
    Color::index(seat.index())
}

/// The squares that a piece attacks.
#[inline]
pub fn reach(piece: Piece, colour: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, colour),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

/// The pieces of one colour that attack a square.
#[inline]
pub fn attackers(board: &Board, square: Square, colour: Color, occupied: BitBoard) -> BitBoard {
    let of_kind = |piece| reach(piece, !colour, square, occupied) & board.pieces(piece);
    Piece::ALL.into_iter().fold(BitBoard::EMPTY, |all, piece| all | of_kind(piece)) & board.colors(colour)
}

#[inline]
pub fn guarded_by_pawns(board: &Board, colour: Color) -> BitBoard {
    shifted(sideways(board.colored_pieces(colour, Piece::Pawn)), colour, 1)
}

/// So many rows on, as the pawns of this colour go.
#[inline]
pub fn shifted(squares: BitBoard, colour: Color, rows: u32) -> BitBoard {
    BitBoard(if colour == Color::White { squares.0 << (8 * rows) } else { squares.0 >> (8 * rows) })
}

#[inline]
pub fn sideways(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1)
}
