//! Algebraic notation: written as the standard has it, and read as people and programs really write it.

use cozy_chess::{File, Piece, Rank, Square};

use super::{
    Chess,
    pieces::{self, cell_of},
    refusals,
    rules::{Shift, choice_of},
};
use crate::rules::{Message, Rules, Steps, notation};

/// `signs` has one for each kind of piece: letters or figures.
pub fn write(game: &Chess, shift: Shift, signs: [char; 6]) -> String {
    let standard = cozy_chess::util::display_san_move(&game.setting.board, shift).to_string();
    let sign_for = |letter: char| pieces::named(letter).filter(|_| letter.is_ascii_uppercase());
    standard.chars().map(|letter| sign_for(letter).map_or(letter, |piece| signs[piece as usize])).collect()
}

/// What a written move says. Any of it but the target may be missing.
struct Written {
    piece: Option<Piece>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Piece>,
}

pub fn read(game: &Chess, text: &str) -> Result<Steps, Message> {
    let mut bare = notation::plain_with_capitals(text).replace("e.p.", "");
    bare.retain(|sign| !" -x×X:=()/+#†‡!?".contains(sign));
    let lower = bare.to_lowercase();
    let castlings = [("oo", File::G), ("ooo", File::C)];
    if let Some((_, file)) = castlings.into_iter().find(|(word, _)| *word == lower.replace('0', "o")) {
        let king = game.setting.board.king(game.mover());
        let is_at_home = king == Square::E1.relative_to(game.mover());
        let steps = Steps::on([king, Square::new(file, king.rank())].map(cell_of));
        return if is_at_home { Ok(steps) } else { Err(Message::new("chess-castling-moved")) };
    }
    // A b may be a bishop or a column. Its case says which to try first, but phones change that.
    let mut readings = [Written::parse(&lower, false), Written::parse(&lower, true)];
    if bare.starts_with('B') {
        readings.reverse();
    }
    let mut outcomes: Vec<_> = readings.iter().flatten().map(|written| written.steps_in(game, text)).collect();
    let is_legal = |steps: &Steps| game.check(steps).is_ok();
    // In a record that has capitals at all, they are meant.
    let is_exact = bare.starts_with('B') && bare[1..].contains(|sign: char| sign.is_ascii_lowercase());
    let legal = outcomes.iter().position(|outcome| outcome.as_ref().is_ok_and(is_legal)).filter(|_| !is_exact);
    match outcomes.is_empty() {
        true => Err(Message::new("chess-not-a-move").quoting(text)),
        false => outcomes.swap_remove(legal.unwrap_or_default()),
    }
}

impl Written {
    fn parse(lower: &str, names_piece: bool) -> Option<Written> {
        let mut signs: Vec<char> = lower.trim_end_matches("ep").chars().collect();
        let promotion = signs.last().copied().and_then(pieces::named);
        if promotion.is_some() {
            signs.pop();
        }
        let (piece, rest) = match names_piece {
            true => (Some(pieces::named(*signs.first()?)?), &signs[1..]),
            false => (None, &signs[..]),
        };
        let [origin @ .., to_file, to_rank] = rest else { return None };
        let to = Square::new((*to_file).try_into().ok()?, (*to_rank).try_into().ok()?);
        let (file, rank) = match *origin {
            [] => (None, None),
            [digit @ '1'..='8'] => (None, Some(digit.try_into().ok()?)),
            [letter] => (Some(letter.try_into().ok()?), None),
            [letter, digit] => (Some(letter.try_into().ok()?), Some(digit.try_into().ok()?)),
            _ => return None,
        };
        Some(Written { piece, file, rank, to, promotion })
    }

    /// An illegal move still has steps if it is plain which piece is meant, so that the rules can say what is wrong.
    fn steps_in(&self, game: &Chess, text: &str) -> Result<Steps, Message> {
        let choice = self.promotion.map(|piece| choice_of(piece).ok_or_else(|| Message::new("chess-name-promotion")));
        let choice = choice.transpose()?;
        let steps_from = |from| Steps { cells: [from, self.to].map(cell_of).into(), choice };
        if let (None, Some(file), Some(rank)) = (self.piece, self.file, self.rank) {
            return Ok(steps_from(Square::new(file, rank)));
        }
        let board = &game.setting.board;
        let piece = self.piece.unwrap_or(Piece::Pawn);
        // A pawn that names no column stays in its own.
        let file = self.file.or((piece == Piece::Pawn).then_some(self.to.file()));
        let fits = |from: &Square| {
            file.is_none_or(|file| file == from.file()) && self.rank.is_none_or(|rank| rank == from.rank())
        };
        let mut origins: Vec<Square> = board.colored_pieces(game.mover(), piece).iter().filter(fits).collect();
        if origins.len() > 1 {
            origins.retain(|&from| refusals::targets(board, piece, from).has(self.to));
        }
        let is_legal = |from: &Square| board.generate_moves_for(from.bitboard(), |moves| moves.to.has(self.to));
        let legal: Vec<Square> = origins.iter().copied().filter(is_legal).collect();
        match (&legal[..], &origins[..]) {
            ([from], _) | ([], [from, ..]) => Ok(steps_from(*from)),
            ([], []) => Err(Message::new("chess-no-such-move").text("to", self.to)),
            _ => Err(Message::new("chess-ambiguous").quoting(text)),
        }
    }
}
