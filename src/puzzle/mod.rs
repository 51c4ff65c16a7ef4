//! A position that is won, its proof, and the judging of an attempt. Nothing here does I/O.
//!
//! No solution is stored. Each move is proven right or wrong when it is made, so any move that wins in time counts.

mod attempt;
mod shelf;
mod task;

pub use attempt::{Attempt, Judgement, Ruling};
pub use shelf::Shelf;
pub use task::{Hint, Task};

use crate::{
    rules::{Fields, Message, Origin},
    table::GameType,
};

/// One line of a game's `puzzles.tsv`: the number of moves, the rule if the game has several, and the position.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub game_type: &'static GameType,
    /// From 1.
    pub number: u16,
    /// The solver's own moves. No win is shorter against the best defence.
    pub win_in: u8,
    /// Empty unless the game has puzzles for several rules.
    pub rule: &'static str,
    position: &'static str,
}

impl Puzzle {
    pub const LONGEST: u8 = 5;

    /// In the order of their numbers.
    pub fn all(game_type: &'static GameType) -> impl Iterator<Item = Puzzle> + Clone {
        (1..).zip(game_type.about.puzzles.lines()).filter_map(move |(number, line)| {
            let (win_in, rest) = line.split_once('\t')?;
            let (rule, position) = rest.split_once('\t')?;
            Some(Puzzle { game_type, number, win_in: win_in.parse().ok()?, rule, position })
        })
    }

    pub fn numbered(game_type: &'static GameType, number: u16) -> Option<Puzzle> {
        Puzzle::all(game_type).find(|puzzle| puzzle.number == number)
    }

    pub fn slug(self) -> &'static str {
        self.game_type.about.slug
    }

    /// The fields that open it as a table.
    pub fn setup(self) -> Fields {
        self.shelf().fields().with("position", self.position)
    }

    pub fn task(self) -> Result<Task, Message> {
        let game = self.game_type.set_up(&self.setup(), Origin::Record)?;
        Task::new(game, self.win_in).ok_or_else(|| Message::new("position-decided"))
    }

    pub fn shelf(self) -> Shelf {
        Shelf { game_type: self.game_type, rule: self.rule }
    }
}
