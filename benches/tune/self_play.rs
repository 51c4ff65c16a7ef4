use parlour::{
    games::{
        gomoku::Gomoku,
        lines::engine::{self, Board, Shape, Tables, Threat, Weights},
    },
    rules::{Budget, Fields, Grid, Move, Random, Rules, Source},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::fit::sigmoid;

/// How far a position's label goes by the game's result rather than by the search.
const TRUST_IN_RESULT: f32 = 0.25;
const MOST_MOVES: usize = 90;
/// Searches meet many positions that good play never reaches, so some moves are made at random.
const STRAY_MOVES: f64 = 0.06;

/// A position in which the move was not forced.
pub struct Sample {
    /// Each empty cell's shape for the side to move, and for the other.
    pub cells: Vec<[Shape; 2]>,
    /// Likewise for the moves to choose from, the chosen one first.
    pub moves: Vec<[Shape; 2]>,
    /// The side to move's chance of winning. `None` if it wins by fours, which the search sees by itself.
    pub chance: Option<f32>,
}

pub fn game(tables: &Tables, nodes: u64) -> Vec<Sample> {
    let random = &mut Random::seed_from_u64(rand::random());
    let mut game = opening(random);
    let mut samples = Vec::new();
    let mut last_stray = 0;
    for _ in 0..MOST_MOVES {
        let Some(seat) = game.turn() else { break };
        let mut board = Board::new(&game.board, tables, random);
        let found = engine::best_move(&mut board, &mut Budget::nodes(nodes)).unwrap();
        let (own, other) = (board.side(), 1 - board.side());
        let obvious = [(own, Threat::Five), (other, Threat::Five), (own, Threat::OpenFour)];
        let mut spot = found.spot;
        if obvious.iter().all(|&(side, threat)| board.threats(side, threat).is_empty()) {
            let wins_by_fours = engine::win_by_fours(&mut board, None, 10, &mut Budget::nodes(nodes)).is_some();
            let shapes = |spot| [own, other].map(|side| board.shape(spot, side));
            let choices: Vec<_> = engine::sensible_moves(&board).iter().filter(|&choice| choice != spot).collect();
            let value = (found.depth > 0 && !wins_by_fours).then_some(found.value);
            let is_lost = value.is_some_and(|value| value < -2000);
            let moves = [spot].iter().chain(&choices).filter(|_| !is_lost).map(|&spot| shapes(spot)).collect();
            let chance = value.map(|value| sigmoid(value as f32 / Weights::VALUE_SCALE));
            samples.push((seat, Sample { cells: board.empty().iter().map(shapes).collect(), moves, chance }));
            if let Some(&stray) = choices.sample(random, 8).max_by_key(|&&choice| board.appeal(choice))
                && random.random_bool(STRAY_MOVES)
            {
                (spot, last_stray) = (stray, samples.len());
            }
        }
        game.play_unchecked(board.move_at(spot).unwrap());
    }
    let winner = game.places().first().copied();
    for (seat, sample) in &mut samples[last_stray..] {
        let result = winner.map_or(0.5, |winner| f32::from(winner == *seat));
        sample.chance = sample.chance.map(|chance| chance + TRUST_IN_RESULT * (result - chance));
    }
    samples.into_iter().map(|(_, sample)| sample).collect()
}

fn opening(random: &mut Random) -> Gomoku {
    let mut game = Gomoku::set_up(&Fields::default(), Source::Record).unwrap();
    let [column, row]: [i32; 2] = [(); 2].map(|()| random.random_range(3..12));
    for _ in 0..random.random_range(2..=7) {
        let cell = Grid::square(15).cell(column + random.random_range(-3..=3), row + random.random_range(-3..=3));
        // A cell that is taken just makes the opening shorter.
        let _ = game.play(Move::Place(cell.unwrap()));
    }
    game
}
