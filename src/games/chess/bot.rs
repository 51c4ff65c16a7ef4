//! The levels. The lower ones look less far, and overlook things: `beginner` never asks what the answer will be.

use cozy_chess::Piece;
use rand::RngExt;

use super::{
    Chess,
    engine::{PAWN, Setting},
    rules::{Shift, numbered},
};
use crate::{
    games::{
        draws::Draws,
        search::{Position, Searched, Weights},
    },
    rules::{Level, Move, Random, pick_best},
};

impl Searched for Chess {
    type Position = Setting;

    const WEIGHTS: Weights<'static> = Weights(include_bytes!("weights.bin"));
    const REVIEW_NODES: u64 = 100_000;

    fn root(&self) -> Setting {
        self.setting.clone()
    }

    fn move_of(_: &Setting, shift: Shift) -> Option<Move> {
        Some(numbered(shift))
    }

    fn draws(&self) -> Option<&Draws> {
        Some(&self.draws)
    }

    fn casual_move(&self, level: Level, random: &mut Random) -> Option<Shift> {
        match level {
            Level::Beginner => self.hasty_move(0.6, random),
            Level::Easy if random.random_bool(0.25) => self.hasty_move(1.0, random),
            Level::Easy => self.glance(1, PAWN / 2, random),
            _ => self.glance(3, PAWN / 2, random),
        }
    }
}

impl Chess {
    /// Takes what it notices, likes to give check and to go forward, and does not look at what that leaves open.
    fn hasty_move(&self, attention: f64, random: &mut Random) -> Option<Shift> {
        let setting = &self.setting;
        let sees_captures = random.random_bool(attention);
        let sees_mate = random.random_bool(attention);
        let mut appeal = |shift: Shift| {
            let next = setting.after(shift);
            let [from, to] = [shift.from, shift.to].map(|square| square.rank().relative_to(self.mover()) as i32);
            let liking = match setting.victim(shift) {
                _ if next.is_check() && !next.can_move() => return if sees_mate { 100 } else { -100 },
                Some(victim) if sees_captures => 20 + 4 * victim as i32,
                Some(_) => -20,
                None if setting.board.pieces(Piece::King).has(shift.from) && !setting.is_castling(shift) => -3,
                None => (to - from).signum() + i32::from(next.is_check()),
            };
            liking + shift.promotion.map_or(0, |piece| 10 * (piece as i32 - 3)) + random.random_range(0..10)
        };
        let rated: Vec<(Shift, i32)> = setting.moves().into_iter().map(|shift| (shift, appeal(shift))).collect();
        pick_best(rated, |(_, appeal)| appeal, random).map(|(shift, _)| shift)
    }
}
