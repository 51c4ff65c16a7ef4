//! What self-play needs to know of each game.

use parlour::{
    games::{
        chess,
        draughts::{self, rule::Rule},
        four_in_a_row, reversi,
        search::Position,
    },
    rules::Random,
};
use rand::seq::IndexedRandom;

pub trait Pupil: Position {
    const WEIGHTS_FILE: &str;
    /// A game begins with up to so many random moves.
    const RANDOM_PLIES: usize;
    /// How often a later move is random, so that the weights also learn what follows a mistake.
    const WHIMS: f64 = 0.04;
    /// How much of a position's worth comes from how the game went on. The rest is what the search said at the time.
    const HINDSIGHT: f32 = 0.85;
    /// How far a weight moves at first, in leads of [`Position::LEAD`].
    const PACE: f32 = 0.06;
    /// After each round a weight shrinks toward where it began, by half if the evidence for it is no more than this.
    const DOUBT: f32 = 0.0;

    fn start(random: &mut Random) -> Self;

    fn first_guess() -> Vec<u8> {
        vec![0; Self::STAGES * Self::FEATURES]
    }

    /// Another position of the same value, so that each game teaches twice as much.
    fn twin(&self) -> Self {
        self.clone()
    }
}

impl Pupil for four_in_a_row::board::Board {
    const WEIGHTS_FILE: &str = "src/games/four_in_a_row/weights.bin";
    const RANDOM_PLIES: usize = 10;

    fn start(_: &mut Random) -> Self {
        Self::default()
    }

    fn twin(&self) -> Self {
        self.mirrored()
    }
}

impl Pupil for reversi::board::Board {
    const WEIGHTS_FILE: &str = "src/games/reversi/weights.bin";
    const RANDOM_PLIES: usize = 14;

    fn start(_: &mut Random) -> Self {
        Self::START
    }

    fn twin(&self) -> Self {
        self.transposed()
    }
}

impl Pupil for draughts::board::Board {
    const WEIGHTS_FILE: &str = "src/games/draughts/weights.bin";
    const RANDOM_PLIES: usize = 10;

    fn start(random: &mut Random) -> Self {
        Self::start(*Rule::ALL.choose(random).unwrap())
    }
}

impl Pupil for chess::engine::Setting {
    const WEIGHTS_FILE: &str = "src/games/chess/weights.bin";
    const RANDOM_PLIES: usize = 10;
    const WHIMS: f64 = 0.01;
    const HINDSIGHT: f32 = 0.93;
    const PACE: f32 = 0.005;
    const DOUBT: f32 = 1.0;

    fn first_guess() -> Vec<u8> {
        crate::chess_lore::weights()
    }

    fn start(_: &mut Random) -> Self {
        Self::default()
    }
}
