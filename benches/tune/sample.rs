//! Positions as the network sees them, each with what it should say there.

use parlour::{
    games::lines::engine::{
        self, Board, Spot,
        weights::{Head, VALUE_SCALE, sigmoid},
    },
    rules::{Budget, Random},
};
use rand::SeedableRng;

use crate::record::{Record, Turn};

/// How far a position's label goes by what came later in the game, rather than by its own search.
const TRUST_IN_LATER: f32 = 0.5;

pub struct Sample {
    pub head: usize,
    /// The moves to choose from come first, and of those the chosen one.
    pub cells: Vec<Candidate>,
    /// How many moves there are. 0 if the choice says nothing, because they all lose.
    pub moves: usize,
    /// The side to move's chance of winning.
    pub chance: Option<f32>,
}

pub struct Candidate {
    /// For each direction: the row of the side to move, and of the other.
    pub rows: [[u16; 2]; 4],
    pub distance_classes: [u8; 2],
}

pub fn all_of(record: &Record) -> Vec<Sample> {
    let board = &mut *Board::new(&record.variant.start(), &mut Random::seed_from_u64(0));
    let sample_and_play = |(turn, chance): (&Turn, Option<f32>)| {
        let sample = sample(board, turn, chance);
        board.play(board.spot_of(turn.played));
        sample
    };
    record.turns.iter().zip(chances(record)).filter_map(sample_and_play).collect()
}

/// Later searches see further, so each chance leans on the next, unless a stray move lies between.
fn chances(record: &Record) -> Vec<Option<f32>> {
    let mut later: Option<f32> = None;
    let step_back = |turn: &Turn| {
        let after = later.filter(|_| turn.best.is_none_or(|best| best == turn.played)).map(|later| 1.0 - later);
        later = match turn.value.map(|value| (value, sigmoid(value as f32 / VALUE_SCALE))) {
            Some((value, own)) if value.abs() >= engine::DECIDED => Some(own),
            Some((_, own)) => Some(own + TRUST_IN_LATER * (after.unwrap_or(own) - own)),
            None => after,
        };
        later
    };
    let mut chances: Vec<_> = record.turns.iter().rev().map(step_back).collect();
    chances.reverse();
    chances
}

/// `None` where the search does not ask the network: when a move is forced, or fours alone win.
fn sample(board: &mut Board, turn: &Turn, chance: Option<f32>) -> Option<Sample> {
    let (best, side) = (board.spot_of(turn.best?), board.side());
    if board.is_forced() || engine::win_by_fours(board, None, 10, &mut Budget::nodes(2000)).is_some() {
        return None;
    }
    let (moves, recent) = (board.allowed(engine::sensible_moves(board), side), board.recent_moves());
    let mut spots: Vec<Spot> = board.near_marks().iter().collect();
    spots.sort_by_key(|&spot| (spot != best, !moves.contains(spot)));
    let has_choice =
        spots.first() == Some(&best) && moves.contains(best) && turn.value.is_none_or(|value| value > -engine::DECIDED);
    let candidate = |&spot: &Spot| Candidate {
        rows: board.rows(spot).map(|rows| [rows[side], rows[1 - side]]),
        distance_classes: recent.map(|earlier| spot.distance_class(earlier) as u8),
    };
    Some(Sample {
        head: Head::index_for(board),
        moves: spots.iter().filter(|&&spot| has_choice && moves.contains(spot)).count(),
        cells: spots.iter().map(candidate).collect(),
        chance,
    })
}
