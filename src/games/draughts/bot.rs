//! The levels. The lower ones look less far, and overlook things. `beginner` never guards a piece.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Draughts,
    board::{Board, Shift},
    engine::MAN,
};
use crate::{
    games::{
        draws::Draws,
        search::{Position, Searched, Weights},
    },
    rules::{Level, Move, Random, pick_best},
};

impl Searched for Draughts {
    type Position = Board;

    const WEIGHTS: Weights<'static> = Weights(include_bytes!("weights.bin"));
    const REVIEW_NODES: u64 = 200_000;

    fn root(&self) -> Board {
        self.board
    }

    fn move_of(board: &Board, shift: Shift) -> Option<Move> {
        board.moves().iter().position(|&legal| legal == shift).map(|place| Move::numbered(place as u64))
    }

    fn draws(&self) -> Option<&Draws> {
        Some(&self.draws)
    }

    fn casual_move(&self, level: Level, random: &mut Random) -> Option<Shift> {
        match level {
            Level::Beginner if random.random_bool(0.1) => {
                gift(self.board, random).or_else(|| hasty_move(self.board, random))
            }
            Level::Beginner => hasty_move(self.board, random),
            Level::Easy if random.random_bool(0.3) => hasty_move(self.board, random),
            Level::Easy => self.glance(1, MAN / 2, random),
            _ => self.glance(3, MAN / 3, random),
        }
    }
}

/// Hurries its foremost men toward a crown, and does not look at what can take them.
fn hasty_move(board: Board, random: &mut Random) -> Option<Shift> {
    let mut appeal = |shift: Shift| {
        let is_man = board.kings >> shift.from & 1 == 0;
        (if is_man { i32::from(shift.to) } else { 24 }) + random.random_range(0..160)
    };
    let rated: Vec<(Shift, i32)> = board.moves().into_iter().map(|shift| (shift, appeal(shift))).collect();
    pick_best(rated, |(_, appeal)| appeal, random).map(|(shift, _)| shift)
}

/// A move after which a piece can be taken. Capturing is compulsory, so without these a child who does not look ahead
/// would only be a match for `beginner`, and lose every second game.
fn gift(board: Board, random: &mut Random) -> Option<Shift> {
    let mut gifts = board.moves();
    gifts.retain(|&shift| board.after(shift).moves().iter().any(|answer| answer.taken != 0));
    gifts.choose(random).copied()
}
