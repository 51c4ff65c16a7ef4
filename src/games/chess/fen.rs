//! A position as FEN. Whatever cannot be played from is refused with its reason.

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves};

use super::{engine::Setting, pieces};
use crate::rules::{Message, notation};

pub fn write(setting: &Setting) -> String {
    let whole = setting.board.to_string();
    let first_three: Vec<&str> = whole.split(' ').take(3).collect();
    let en_passant = setting.en_passant().map_or("-".to_owned(), |square| square.to_string());
    format!("{} {en_passant} {} {}", first_three.join(" "), setting.quiet_plies, setting.board.fullmove_number())
}

/// All but the pieces may be left out. Editors write rights that cannot be used, and those are dropped.
pub fn read(text: &str) -> Result<Setting, Message> {
    let tidy = notation::plain_with_capitals(text);
    let mut words = tidy.split([' ', '_']);
    let mut builder = placed(words.next().unwrap_or_default())?;
    let bad = |word| Message::new("chess-fen-field").quoting(word);
    let side = words.next().unwrap_or("w");
    builder.side_to_move = side.to_ascii_lowercase().parse().map_err(|_| bad(side))?;
    check_pieces(&builder)?;
    let mut board = builder.build().map_err(|_| Message::new("chess-fen-check"))?;
    if board.checkers().len() > 2 || get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
        return Err(Message::new("chess-fen-impossible-check"));
    }

    let rights = words.next().unwrap_or("-");
    for letter in rights.chars().filter(|&letter| letter != '-') {
        let colour = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let is_at_home = board.king(colour) == Square::E1.relative_to(colour);
        board = match letter.to_ascii_lowercase() {
            'k' | 'q' if !is_at_home => board,
            'k' => changed(board, |builder| builder.castle_rights_mut(colour).short = Some(File::H)),
            'q' => changed(board, |builder| builder.castle_rights_mut(colour).long = Some(File::A)),
            // Only there do the rights name the rooks' columns.
            'a'..='h' => return Err(Message::new("portable-variant").quoting("Chess960")),
            _ => return Err(bad(rights)),
        };
    }
    if let Some(word) = words.next().filter(|&word| word != "-") {
        let square = word.to_ascii_lowercase().parse().map_err(|_| bad(word))?;
        board = changed(board, |builder| builder.en_passant = Some(square));
    }
    let mut count = |usual| words.next().map_or(Ok(usual), |word| word.parse::<u16>().map_err(|_| bad(word)));
    let quiet_plies = count(0)?.into();
    board.set_fullmove_number(count(1)?.max(1));
    match words.next() {
        Some(extra) => Err(bad(extra)),
        None => Ok(Setting { board, quiet_plies }),
    }
}

/// The board with that change, if the library finds it possible.
fn changed(board: Board, change: impl FnOnce(&mut BoardBuilder)) -> Board {
    let mut builder = BoardBuilder::from_board(&board);
    change(&mut builder);
    builder.build().unwrap_or(board)
}

fn placed(rows: &str) -> Result<BoardBuilder, Message> {
    if rows.split('/').count() != Rank::NUM {
        return Err(Message::new("chess-fen-rows"));
    }
    let mut builder = BoardBuilder::empty();
    for (row, rank) in rows.split('/').zip(Rank::ALL.into_iter().rev()) {
        let mut contents = Vec::new();
        for sign in row.chars().take(2 * File::NUM) {
            let colour = if sign.is_ascii_uppercase() { Color::White } else { Color::Black };
            match (sign.to_digit(10), pieces::named(sign).filter(|_| sign.is_ascii())) {
                (Some(gap), _) => contents.extend((0..gap).map(|_| None)),
                (_, Some(piece)) => contents.push(Some((piece, colour))),
                _ => return Err(Message::new("chess-fen-piece").quoting(&sign.to_string())),
            }
        }
        if contents.len() != File::NUM {
            return Err(Message::new("position-row-length")
                .number("row", rank as usize + 1)
                .number("count", File::NUM));
        }
        for (content, file) in contents.into_iter().zip(File::ALL) {
            *builder.square_mut(Square::new(file, rank)) = content;
        }
    }
    Ok(builder)
}

fn check_pieces(builder: &BoardBuilder) -> Result<(), Message> {
    for colour in Color::ALL {
        let own = |square| Some((square, builder.square(square).filter(|&(_, owner)| owner == colour)?.0));
        let army: Vec<(Square, Piece)> = Square::ALL.into_iter().filter_map(own).collect();
        let of_kind = |kind| army.iter().filter(move |&&(_, piece)| piece == kind);
        if of_kind(Piece::King).count() != 1 {
            return Err(Message::new("chess-fen-kings"));
        }
        if army.len() > 16 || of_kind(Piece::Pawn).count() > 8 {
            return Err(Message::new("chess-fen-too-many"));
        }
        if of_kind(Piece::Pawn).any(|(square, _)| matches!(square.rank(), Rank::First | Rank::Eighth)) {
            return Err(Message::new("chess-fen-pawn"));
        }
    }
    Ok(())
}
