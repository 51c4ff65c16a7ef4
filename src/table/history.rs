use std::sync::Arc;

use super::Game;
use crate::rules::{Message, Move, Seat};

/// Going back replays at most this many moves, however long the game is.
const MOVES_BETWEEN_CHECKPOINTS: usize = 32;

/// The moves that stand, and the game after any number of them.
#[derive(Clone, Debug)]
pub struct History {
    game: Box<dyn Game>,
    moves: Vec<Played>,
    checkpoints: Vec<Arc<dyn Game>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub seat: Seat,
    pub made: Move,
    /// The `seq` of its event, or 0 for a move given in the set-up.
    pub seq: u32,
}

impl History {
    /// Longer than any game but a timed one, which no hand could play for so long.
    const MOST_GIVEN_MOVES: usize = 10_000;

    pub fn new(game: Box<dyn Game>) -> History {
        History { checkpoints: vec![game.clone().into()], game, moves: Vec::new() }
    }

    pub fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    pub fn written(&self) -> Vec<String> {
        self.moves.iter().map(|played| self.game.write_move(played.made)).collect()
    }

    /// The game after its first `count` moves.
    pub fn after(&self, count: usize) -> Box<dyn Game> {
        let count = count.min(self.moves.len());
        let checkpoint = count / MOVES_BETWEEN_CHECKPOINTS;
        let mut game = self.checkpoints[checkpoint].boxed_clone();
        for played in &self.moves[checkpoint * MOVES_BETWEEN_CHECKPOINTS..count] {
            game.play_unchecked(played.made);
        }
        game
    }

    pub fn play(&mut self, attempt: Move, seq: u32) -> Result<(), Message> {
        let seat = self.game.turn().ok_or_else(|| Message::new("refused-over"))?;
        let made = self.game.play(attempt)?;
        self.moves.push(Played { seat, made, seq });
        if self.moves.len().is_multiple_of(MOVES_BETWEEN_CHECKPOINTS) {
            self.checkpoints.push(self.game.clone().into());
        }
        Ok(())
    }

    /// Plays moves as they were written, and names the first that is at fault.
    pub(super) fn play_given(&mut self, moves: &[String]) -> Result<(), Message> {
        if moves.len() > Self::MOST_GIVEN_MOVES {
            return Err(Message::new("refused-many-moves").number("count", Self::MOST_GIVEN_MOVES));
        }
        for (number, written) in (1..).zip(moves) {
            self.game.read_move(written).and_then(|attempt| self.play(attempt, 0)).map_err(|reason| {
                Message::new("refused-given-move").number("number", number).quoting(written).message("reason", reason)
            })?;
        }
        Ok(())
    }

    pub(super) fn keep(&mut self, count: usize) {
        self.game = self.after(count);
        self.moves.truncate(count);
        self.checkpoints.truncate(count / MOVES_BETWEEN_CHECKPOINTS + 1);
    }
}
