//! The levels. The lower ones go wrong as new players do: they turn as many discs as they can, and give corners away.

use rand::RngExt;

use super::{
    Reversi,
    board::{Board, CORNERS, around},
    engine::{DISC, PASS, WEIGHTS},
    rules::cell_at,
};
use crate::{
    games::{
        search::{Answer, Finite, Position, Question, Searched, Weights, by_proof, by_search},
        simple_moves::placing,
    },
    rules::{Budget, Level, Move, Outlook, Random, pick_best},
};

/// With more empty cells, a proof would seldom be finished in time.
const MOST_EMPTY_TO_SOLVE: u32 = 20;
const EDGES: u64 = 0xff81_8181_8181_81ff;

impl Searched for Reversi {
    type Position = Board;

    const WEIGHTS: Weights<'static> = WEIGHTS;
    const REVIEW_NODES: u64 = 300_000;

    fn root(&self) -> Board {
        self.board
    }

    fn move_of(_: &Board, cell: u32) -> Option<Move> {
        (cell != PASS).then(|| placing(cell_at(cell)))
    }

    fn casual_move(&self, level: Level, random: &mut Random) -> Option<u32> {
        match level {
            Level::Beginner => beginners_move(self.board, random),
            Level::Easy => easy_move(self.board, random),
            _ => self.glance(2, 5 * DISC, random),
        }
    }

    fn study(question: Question<Board>, budget: &mut Budget) -> Vec<Answer<u32>> {
        if question.root.empty_cells() <= MOST_EMPTY_TO_SOLVE {
            return by_proof(question, WEIGHTS, budget);
        }
        let root = question.root;
        let mut answers = by_search(question, WEIGHTS, budget);
        for answer in &mut answers {
            let next = root.after(answer.moves[0]);
            if next.is_over() {
                answer.outlook = Outlook::Proven(root.verdict(-next.lead()));
            }
        }
        answers
    }

    fn won_by(&self) -> Option<u8> {
        Some(self.board.lead().unsigned_abs() as u8)
    }
}

/// Has heard that corners are good, so walks right up to them, and then mostly fails to see that it may take one.
fn beginners_move(board: Board, random: &mut Random) -> Option<u32> {
    let corner = if random.random_bool(0.1) { 20 } else { -20 };
    greedy_move(board, [corner, 6, 0], random)
}

/// Takes corners and likes edges, but forgets now and then what a disc beside a corner gives away.
fn easy_move(board: Board, random: &mut Random) -> Option<u32> {
    let beside_corner = if random.random_bool(0.75) { -8 } else { 0 };
    greedy_move(board, [20, beside_corner, 2], random)
}

/// The likings are for a corner, a cell beside an empty corner and any other on the edge, and count as so many discs.
fn greedy_move(board: Board, likings: [i32; 3], random: &mut Random) -> Option<u32> {
    let places = [CORNERS, around(CORNERS & board.empty()), EDGES];
    let mut appeal = |cell: u32| {
        let liking = places.iter().position(|place| place >> cell & 1 != 0).map_or(0, |place| likings[place]);
        board.enclosed_by(cell).count_ones() as i32 + liking + random.random_range(0..6)
    };
    let rated: Vec<(u32, i32)> = board.moves().into_iter().map(|cell| (cell, appeal(cell))).collect();
    pick_best(rated, |(_, appeal)| appeal, random).map(|(cell, _)| cell)
}
