use rand::SeedableRng;

use crate::{
    rules::{Budget, Cell, Move, Random, Seat},
    table::Game,
};

/// For asking the computer which moves look natural. Proofs decide which of them will do.
const GLANCE_NODES: u64 = 30_000;

/// A game that one seat has to win within so many of its own moves.
///
/// Whatever takes a budget answers `None` if that runs out.
#[derive(Clone, Debug)]
pub struct Task {
    pub game: Box<dyn Game>,
    pub solver: Seat,
    pub moves_left: u8,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub right: Move,
    /// Half of the answer: the piece to move, or a few cells of which one is right.
    pub clue: Vec<Cell>,
}

impl Task {
    /// It is for the seat to move. `None` if the game is over.
    pub fn new(game: Box<dyn Game>, moves_left: u8) -> Option<Task> {
        Some(Task { solver: game.turn()?, game, moves_left })
    }

    pub fn is_solvers_turn(&self) -> bool {
        self.game.turn() == Some(self.solver)
    }

    pub fn is_solved(&self) -> bool {
        self.game.places().first() == Some(&self.solver)
    }

    pub fn after(&self, legal: Move) -> Task {
        let moves_left = self.moves_left.saturating_sub(self.is_solvers_turn().into());
        let mut game = self.game.clone();
        game.play(legal);
        Task { game, solver: self.solver, moves_left }
    }

    pub fn can_be_won(&self, budget: &mut Budget) -> Option<bool> {
        self.wins_within(self.moves_left, budget)
    }

    /// Whether the solver's move still wins in time.
    pub fn is_right(&self, legal: Move, budget: &mut Budget) -> Option<bool> {
        Some(self.moves_left > 0 && self.after(legal).can_be_won(budget)?)
    }

    /// How many moves the win takes against the best defence. It is one more than are left if there is none in time.
    pub fn moves_needed(&self, budget: &mut Budget) -> Option<u8> {
        for moves in 0..=self.moves_left {
            if self.wins_within(moves, budget)? {
                return Some(moves);
            }
        }
        Some(self.moves_left + 1)
    }

    /// The defender's move that refutes the attack if any does, and otherwise the one that holds out longest.
    pub fn best_defence(&self, budget: &mut Budget) -> Option<Move> {
        let most = self.moves_needed(budget)?;
        for defence in self.natural_moves() {
            if most == 0 || !self.after(defence).wins_within(most - 1, budget)? {
                return Some(defence);
            }
        }
        None
    }

    /// `None` too if no move is right.
    pub fn hint(&self, budget: &mut Budget) -> Option<Hint> {
        for legal in self.natural_moves() {
            if self.is_right(legal, budget)? {
                return Some(Hint { right: legal, clue: self.clue(legal) });
            }
        }
        None
    }

    fn clue(&self, right: Move) -> Vec<Cell> {
        let cells = self.game.steps(right).cells;
        if cells.len() > 1 {
            return vec![cells[0]];
        }
        let mut others = self.natural_moves();
        others.retain(|&other| other != right);
        // Marking every move would tell nothing.
        others.truncate(others.len().saturating_sub(1).min(2));
        let mut cells: Vec<Cell> =
            others.into_iter().flat_map(|other| self.game.steps(other).cells).chain(cells).collect();
        cells.sort_by_key(|cell| cell.index());
        cells
    }

    fn wins_within(&self, moves: u8, budget: &mut Budget) -> Option<bool> {
        if self.game.turn().is_none() {
            return Some(self.is_solved());
        }
        self.game.wins_within(self.solver, moves, budget)
    }

    /// Every legal move, and the computer's favourites first.
    fn natural_moves(&self) -> Vec<Move> {
        let lines = self.game.analyse(&mut Budget::nodes(GLANCE_NODES), &mut Random::seed_from_u64(0));
        let place = |legal: &Move| lines.iter().position(|line| line.moves.first() == Some(legal));
        let mut moves = self.game.legal_moves();
        moves.sort_by_key(|legal| place(legal).unwrap_or(lines.len()));
        moves
    }
}
