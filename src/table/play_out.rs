//! Playing a won position to its end, to show how the win is forced.

use rand::SeedableRng;

use super::Game;
use crate::rules::{Budget, Move, Random, Seat};

const LONGEST_WIN: usize = 61;
/// The parts of what is left that each move may use. An attack stops as soon as it has a proof.
const ATTACK_SHARE: f64 = 0.5;
const DEFENCE_SHARE: f64 = 0.01;

pub struct PlayOut {
    game: Box<dyn Game>,
    winner: Seat,
    moves: Vec<Move>,
    random: Random,
}

impl PlayOut {
    pub fn new(game: Box<dyn Game>, winner: Seat) -> PlayOut {
        PlayOut { game, winner, moves: Vec::new(), random: Random::seed_from_u64(0) }
    }

    /// Whether these moves reach the win already.
    pub fn is_whole(mut game: Box<dyn Game>, moves: &[Move], winner: Seat) -> bool {
        for &legal in moves {
            game.play(legal);
        }
        game.places().first() == Some(&winner)
    }

    /// Makes one move. False once there is none to make.
    pub fn step(&mut self, budget: &mut Budget) -> bool {
        let Some(seat) = self.game.turn().filter(|_| self.moves.len() < LONGEST_WIN) else { return false };
        let share = if seat == self.winner { ATTACK_SHARE } else { DEFENCE_SHARE };
        let Some(advice) = budget.lend(share, |part| self.game.advise(part, &mut self.random)) else { return false };
        self.game.play(advice.best);
        self.moves.push(advice.best);
        true
    }

    /// The moves so far, if they have won against the best defence that was found.
    pub fn win(self) -> Option<Vec<Move>> {
        (self.game.places().first() == Some(&self.winner)).then_some(self.moves)
    }
}
