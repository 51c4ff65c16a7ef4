//! The levels. The lower ones go wrong as children do: they are busy with their own discs, and see a slanting line last.

use rand::RngExt;

use super::{
    FourInARow,
    board::{Board, SIDEWAYS, UP, bit_of, cell_at, fours_along},
    engine::promises,
};
use crate::{
    games::{
        search::{Answer, Position, Question, Searched, Weights, by_proof},
        simple_moves::placing,
    },
    rules::{Budget, Level, Move, Random, pick_best},
};

impl Searched for FourInARow {
    type Position = Board;

    const WEIGHTS: Weights<'static> = Weights(include_bytes!("weights.bin"));
    const REVIEW_NODES: u64 = 4_000_000;

    fn root(&self) -> Board {
        self.board
    }

    fn move_of(_: &Board, cell: u64) -> Option<Move> {
        Some(placing(cell_at(cell.trailing_zeros())))
    }

    fn casual_move(&self, level: Level, random: &mut Random) -> Option<u64> {
        match level {
            Level::Beginner => self.beginners_move(random),
            Level::Easy => self.easy_move(random),
            _ => self.glance(3, Board::LEAD, random),
        }
    }

    fn study(question: Question<Board>, budget: &mut Budget) -> Vec<Answer<u64>> {
        by_proof(question, Self::WEIGHTS, budget)
    }
}

impl FourInARow {
    /// Plays close to the disc that has just fallen, and only now and then sees a line about to be made.
    fn beginners_move(&self, random: &mut Random) -> Option<u64> {
        let board = self.board;
        let sees_win = random.random_bool(0.35);
        let sees_loss = random.random_bool(0.2);
        let last_column = self.last_disc.map_or(3, |disc| bit_of(disc).trailing_zeros() / 8);
        let whims = [(); 7].map(|()| random.random_range(0..5));
        let appeal = |cell: u64| {
            let column = cell.trailing_zeros() / 8;
            match (cell & board.own_threats() != 0, cell & board.others_threats() != 0) {
                (true, _) if sees_win => 200,
                (_, true) if sees_loss => 100,
                (true, _) | (_, true) => -100,
                _ => whims[column as usize] - column.abs_diff(last_column) as i32,
            }
        };
        pick_best(board.moves(), appeal, random)
    }

    /// Builds lines and stops straight ones, but often misses a slanting one, and never minds what it plays under.
    fn easy_move(&self, random: &mut Random) -> Option<u64> {
        let board = self.board;
        let sees_slants = random.random_bool(0.5);
        let is_straight = |discs: u64| fours_along(discs, UP) | fours_along(discs, SIDEWAYS[0]) != 0;
        let whims = [(); 7].map(|()| random.random_range(0..8));
        let appeal = |cell: u64| {
            let column = cell.trailing_zeros() / 8;
            if cell & board.own_threats() != 0 {
                return 200;
            }
            if cell & board.others_threats() != 0 && (sees_slants || is_straight(board.other | cell)) {
                return 100;
            }
            let building = promises(board.own | cell, board.empty() & !cell).count_ones() as i32 / 2;
            building + whims[column as usize] - column.abs_diff(3) as i32
        };
        pick_best(board.moves(), appeal, random)
    }
}
