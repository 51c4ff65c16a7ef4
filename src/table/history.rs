//! The moves that stand, and the game after any number of them.

use std::sync::Arc;

use super::Game;
use crate::rules::{Message, Move, Seat, Steps};

/// Going back replays at most this many moves, however long the game is.
const MOVES_IN_A_STRETCH: usize = 32;
/// Longer than any game but a timed one, which no hand could play for so long.
const MOST_GIVEN_MOVES: usize = 10_000;

#[derive(Clone, Debug)]
pub struct History {
    game: Box<dyn Game>,
    /// Every commit copies the history, and the copies share these. All but the last are full.
    stretches: Vec<Arc<Stretch>>,
}

#[derive(Clone, Debug)]
struct Stretch {
    start: Arc<dyn Game>,
    moves: Vec<Arc<Played>>,
}

/// A move, with all that the game had to say about it before it was played.
#[derive(Clone, Debug)]
pub struct Played {
    pub seat: Seat,
    pub made: Move,
    pub steps: Steps,
    /// For records and programs.
    pub written: String,
    /// For pages.
    pub shown: String,
    pub description: Message,
    /// How many moves have been made on the board by now. A bare choice, such as of a colour, is not counted.
    /// A game may [count for itself](crate::rules::Rules::move_number).
    pub number: usize,
    /// The `seq` of its event, or 0 for a move that has none.
    pub seq: u32,
    /// What it added to its seat's clock.
    pub added_millis: i64,
}

impl Played {
    /// Plays a legal move in `game`.
    pub fn in_game(game: &mut dyn Game, legal: Move, seq: u32) -> Result<Played, Message> {
        let played = Played {
            seat: game.turn().ok_or_else(|| Message::new("refused-over"))?,
            made: legal,
            steps: game.steps(legal),
            written: game.write_move(legal),
            shown: game.show_move(legal),
            description: game.describe(legal),
            number: game.move_number().unwrap_or_default(),
            seq,
            added_millis: 0,
        };
        game.play(legal);
        Ok(played)
    }

    pub fn is_on_board(&self) -> bool {
        !self.steps.cells.is_empty()
    }
}

impl Stretch {
    fn starting_at(game: &dyn Game) -> Arc<Stretch> {
        Arc::new(Stretch { start: game.boxed_clone().into(), moves: Vec::new() })
    }
}

impl History {
    pub fn new(game: Box<dyn Game>) -> History {
        History { stretches: vec![Stretch::starting_at(game.as_ref())], game }
    }

    pub fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    pub fn count(&self) -> usize {
        let full = self.stretches.len() - 1;
        full * MOVES_IN_A_STRETCH + self.stretches[full].moves.len()
    }

    /// As [`count`](History::count), but as pages number the moves.
    pub fn count_on_board(&self) -> usize {
        self.number_after(self.count())
    }

    /// The number that pages give to the position after the first `count` moves.
    pub fn number_after(&self, count: usize) -> usize {
        self.numbered(count).map_or(0, |played| played.number)
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Played> + Clone {
        self.stretches.iter().flat_map(|stretch| &stretch.moves).map(Arc::as_ref)
    }

    /// Moves are numbered from 1.
    pub fn numbered(&self, number: usize) -> Option<&Played> {
        let index = number.checked_sub(1)?;
        let stretch = self.stretches.get(index / MOVES_IN_A_STRETCH)?;
        stretch.moves.get(index % MOVES_IN_A_STRETCH).map(Arc::as_ref)
    }

    pub fn last(&self) -> Option<&Played> {
        self.moves().next_back()
    }

    /// The number of the last move for which `holds` does.
    pub fn last_number_where(&self, holds: impl Fn(&Played) -> bool) -> Option<usize> {
        let later_moves = self.moves().rev().position(holds)?;
        Some(self.count() - later_moves)
    }

    pub fn written(&self) -> Vec<String> {
        self.moves().map(|played| played.written.clone()).collect()
    }

    /// The game after its first `count` moves.
    pub fn after(&self, count: usize) -> Box<dyn Game> {
        let count = count.min(self.count());
        let stretch = &self.stretches[count / MOVES_IN_A_STRETCH];
        let mut game = stretch.start.boxed_clone();
        for played in &stretch.moves[..count % MOVES_IN_A_STRETCH] {
            game.play(played.made);
        }
        game
    }

    /// Other moves than the table's, as they would be played after its first `count`.
    pub fn side_line(&self, count: usize, moves: &[Move]) -> Vec<Played> {
        let mut game = self.after(count);
        moves.iter().map_while(|&legal| Played::in_game(game.as_mut(), legal, 0).ok()).collect()
    }

    /// The first `count` moves, and then others.
    pub fn branch(&self, count: usize, others: &[Played]) -> Result<History, Message> {
        let mut branch = self.clone();
        branch.keep(count);
        for played in others {
            branch.play(played.made, 0)?;
        }
        Ok(branch)
    }

    pub fn play(&mut self, legal: Move, seq: u32) -> Result<(), Message> {
        let mut played = Played::in_game(self.game.as_mut(), legal, seq)?;
        if self.game.move_number().is_none() || !played.is_on_board() {
            played.number = self.count_on_board() + usize::from(played.is_on_board());
        }
        let open = self.open_stretch();
        open.moves.push(Arc::new(played));
        if open.moves.len() == MOVES_IN_A_STRETCH {
            self.stretches.push(Stretch::starting_at(self.game.as_ref()));
        }
        Ok(())
    }

    /// Plays moves as they were written, and names the first that is at fault.
    pub fn play_given(&mut self, moves: &[String]) -> Result<(), Message> {
        if moves.len() > MOST_GIVEN_MOVES {
            return Err(Message::new("refused-many-moves").number("count", MOST_GIVEN_MOVES));
        }
        for (number, written) in (1..).zip(moves) {
            let number = self.game.move_number().unwrap_or(number);
            let blame = |reason| {
                Message::new("refused-given-move").number("number", number).quoting(written).message("reason", reason)
            };
            let legal = self.game.find_move(written).map_err(blame)?;
            self.play(legal, 0)?;
        }
        Ok(())
    }

    /// Notes what the last move has added to its seat's clock.
    pub(super) fn note_added_time(&mut self, millis: i64) {
        let filled = self.stretches.iter_mut().rfind(|stretch| !stretch.moves.is_empty());
        if let Some(last) = filled.and_then(|stretch| Arc::make_mut(stretch).moves.last_mut()) {
            Arc::make_mut(last).added_millis = millis;
        }
    }

    /// Takes back all but the first `count` moves.
    pub fn keep(&mut self, count: usize) {
        let count = count.min(self.count());
        self.game = self.after(count);
        self.stretches.truncate(count / MOVES_IN_A_STRETCH + 1);
        self.open_stretch().moves.truncate(count % MOVES_IN_A_STRETCH);
    }

    fn open_stretch(&mut self) -> &mut Stretch {
        let last = self.stretches.len() - 1;
        Arc::make_mut(&mut self.stretches[last])
    }
}
