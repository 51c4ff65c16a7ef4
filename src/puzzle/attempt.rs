use super::{Puzzle, Task};
use crate::{
    rules::{Budget, Message, Move},
    table::History,
};

/// Far more than any puzzle's line has.
const MOST_MOVES: usize = 40;

/// The moves that have been made in a puzzle, replies included. They are legal, and need not be right.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub start: Task,
    pub history: History,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub ruling: Ruling,
    /// The longest defence, or what refutes a wrong move. It is one move, unless a turn is skipped or the game is over.
    pub reply: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Holds how many moves came before the wrong one.
    Wrong(usize),
    GoOn,
    Solved,
}

impl Attempt {
    pub fn read(puzzle: Puzzle, written: &str) -> Result<Attempt, Message> {
        let start = puzzle.task()?;
        let moves = start.game.split_moves(written);
        if moves.len() > MOST_MOVES {
            return Err(Message::new("refused-many-moves").number("count", MOST_MOVES));
        }
        let mut history = History::new(start.game.clone());
        history.play_given(&moves)?;
        Ok(Attempt { puzzle, start, history })
    }

    /// As [`read`](Attempt::read) takes them.
    pub fn written(&self) -> String {
        self.history.written().join(" ")
    }

    /// Its first so many moves.
    pub fn up_to(&self, count: usize) -> Attempt {
        let mut shorter = self.clone();
        shorter.history.keep(count);
        shorter
    }

    /// Makes a move that is legal here.
    pub fn play(&mut self, legal: Move) -> Result<(), Message> {
        self.history.play(legal, 0)
    }

    /// How things stand after all of its moves.
    pub fn task(&self) -> Task {
        self.history.moves().fold(self.start.clone(), |task, played| task.after(played.made))
    }

    /// `None` if the budget runs out.
    pub fn judge(&self, budget: &mut Budget) -> Option<Judgement> {
        let mut task = self.start.clone();
        let mut wrong = None;
        for (count, played) in self.history.moves().enumerate() {
            let is_wrong = task.is_solvers_turn() && !task.is_right(played.made, budget)?;
            task = task.after(played.made);
            if is_wrong {
                wrong = Some(Ruling::Wrong(count));
                break;
            }
        }
        let mut reply = Vec::new();
        while task.game.turn().is_some() && !task.is_solvers_turn() {
            let defence = task.best_defence(budget)?;
            task = task.after(defence);
            reply.push(defence);
        }
        let ruling = wrong.unwrap_or(if task.is_solved() { Ruling::Solved } else { Ruling::GoOn });
        Some(Judgement { ruling, reply })
    }
}
