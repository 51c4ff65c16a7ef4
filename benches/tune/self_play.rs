//! Games of the engine against itself, from random openings.

use parlour::{
    games::lines::{
        LineBoard, Rule,
        engine::{self, Board, Evaluator, Network, Spot},
    },
    games::simple_moves::placed,
    rules::{Budget, Cell, Random},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::record::{Record, Turn, Variant};

/// They are played in turn.
pub const VARIANTS: [Variant; 6] = [
    Variant { rule: Rule::Freestyle, size: 15, line: 5 },
    Variant { rule: Rule::Standard, size: 15, line: 5 },
    Variant { rule: Rule::Renju, size: 15, line: 5 },
    Variant { rule: Rule::Freestyle, size: 6, line: 4 },
    Variant { rule: Rule::Freestyle, size: 8, line: 4 },
    Variant { rule: Rule::Freestyle, size: 17, line: 6 },
];

const MOST_MOVES: usize = 110;
/// Searches meet many positions that good play never reaches, so some moves are not the best.
const STRAY_MOVES: f64 = 0.08;
/// Most random openings are won from the start, and teach little.
const EVEN: i32 = 150;
const UNEVEN_KEPT: f64 = 0.03;

pub fn game(variant: Variant, network: &Network, nodes: u64, random: &mut Random) -> Record {
    let (mut record, mut game) = opening(variant, network, random);
    while !game.is_over() && record.turns.len() < MOST_MOVES {
        let board = &mut *Board::new(&game, random);
        let is_forced = board.is_forced();
        let budget = &mut Budget::nodes(nodes);
        let found = if is_forced {
            engine::best_move(board, network, budget)
        } else {
            engine::rate(board, network, &[], budget)
        };
        let found = found.unwrap();
        let strays = !is_forced && found.value.abs() < engine::DECIDED && random.random_bool(STRAY_MOVES);
        let spot = strays.then(|| stray_move(board, network, random)).flatten().unwrap_or(found.spot);
        let [played, best] = [spot, found.spot].map(|spot| board.move_at(spot).map(placed).unwrap());
        record.turns.push(Turn { played, best: Some(best), value: (!is_forced).then_some(found.value) });
        game.play(played);
    }
    record
}

/// The most appealing of a few moves that are picked at random.
fn stray_move(board: &Board, network: &Network, random: &mut Random) -> Option<Spot> {
    let choices: Vec<Spot> = board.allowed(engine::sensible_moves(board), board.side()).iter().collect();
    let mut few: Vec<_> = choices.sample(random, choices.len().div_ceil(4)).map(|&spot| (spot, 0)).collect();
    Evaluator::new(network).rate(board, &mut few);
    few.into_iter().max_by_key(|&(_, appeal)| appeal).map(|(spot, _)| spot)
}

/// A few stones somewhere on the board.
fn opening(variant: Variant, network: &Network, random: &mut Random) -> (Record, LineBoard) {
    loop {
        let (mut record, mut game, grid) = (Record { variant, turns: Vec::new() }, variant.start(), variant.grid());
        let [column, row]: [i32; 2] = [(); 2].map(|()| random.random_range(3..=i32::from(variant.size - 4).max(3)));
        let is_near = |&cell: &Cell| (grid.column(cell) - column).abs().max((grid.row(cell) - row).abs()) <= 3;
        let near: Vec<Cell> = grid.cells().filter(is_near).collect();
        // With three stones at most, nobody makes a line or a forbidden move.
        let stones = random.random_range(2..=6);
        for &played in near.sample(random, stones) {
            game.play(played);
            record.turns.push(Turn { played, best: None, value: None });
        }
        let value = Evaluator::new(network).value(&Board::new(&game, random));
        if value.abs() <= EVEN || random.random_bool(UNEVEN_KEPT) {
            return (record, game);
        }
    }
}
