//! What self-play needs to know of each game.

use parlour::{
    games::{four_in_a_row, reversi, search::Position},
    rules::Random,
};

pub trait Pupil: Position {
    const WEIGHTS_FILE: &str;
    /// A game begins with up to so many random moves.
    const RANDOM_PLIES: usize;

    fn start(random: &mut Random) -> Self;

    /// Another position of the same value, so that each game teaches twice as much.
    fn twin(&self) -> Self;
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
