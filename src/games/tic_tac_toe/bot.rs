use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    TicTacToe,
    engine::{self, Board, Prover, Tables, Threat},
    solver::Solver,
};
use crate::rules::{Advice, Bot, Budget, Cell, Fault, Level, Mistake, Move, Random, Rules, Seat, pick_best};

/// The solver may always spend this much, so that a busy server still plays solved boards perfectly.
/// It is about twice what the first moves on 5×5 and 6×5 need.
const SOLVER_NODES: u64 = 80_000;
/// A review is counted in nodes, so that it says the same each time.
const REVIEW_NODES: u64 = 30_000;
/// What a casual player makes of each [`engine::Pattern`].
const CASUAL_APPEAL: [i32; 13] = [0, 1, 2, 4, 9, 10, 11, 12, 26, 30, 22, 40, 40];

impl Bot for TicTacToe {
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        self.turn()?;
        match level {
            Level::Beginner => self.beginners_move(random).map(Move::Place),
            Level::Easy => self.win_or_block(random).or_else(|| self.beside_a_mark(random)).map(Move::Place),
            Level::Medium => self.win_or_block(random).map(Move::Place).or_else(|| self.casual_move(random)),
            Level::Hard => self.advise(budget, random).map(|advice| advice.best),
        }
    }

    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        self.turn()?;
        let solved = budget.lend(0.7, |part| {
            part.guarantee(SOLVER_NODES);
            Solver::new(self, part, random)?.advise()
        });
        if solved.is_some() {
            return solved;
        }
        let best = if self.marks.iter().all(Option::is_none) {
            self.near_the_centre(random)
        } else {
            self.search(budget, random)
        };
        best.map(|best| Advice { best, verdict: None })
    }

    fn judge(&self, played: Move) -> Option<Fault> {
        let random = &mut Random::seed_from_u64(0);
        let budget = &mut Budget::nodes(4 * SOLVER_NODES);
        let solved = Solver::new(self, budget, random).and_then(|mut solver| {
            let advice = solver.advise()?;
            Some([(played, solver.verdict(played)?), (advice.best, advice.verdict?)])
        });
        solved.map_or_else(|| self.judge_by_threats(played, random), |solved| Fault::among(&solved, played))
    }
}

impl TicTacToe {
    fn win_or_block(&self, random: &mut Random) -> Option<Cell> {
        let finishing = |seat| self.empty_cells().filter(move |&cell| self.line_through(cell, seat).is_some());
        self.to_move.round(2).find_map(|seat| finishing(seat).choose(random))
    }

    /// Adds to its own marks, and only now and then sees a line about to be made.
    fn beginners_move(&self, random: &mut Random) -> Option<Cell> {
        let finishing = |seat| self.empty_cells().filter(move |&cell| self.line_through(cell, seat).is_some());
        let [own, other] = [self.to_move, self.to_move.opponent()];
        let seen = [(own, 0.4), (other, 0.2)].map(|(seat, chance)| random.random_bool(chance).then_some(seat));
        let noticed = seen.into_iter().flatten().find_map(|seat| finishing(seat).choose(random));
        let overlooked: Vec<Cell> = finishing(own).chain(finishing(other)).collect();
        let mut ideas = (0..8).filter_map(|_| self.beside_a_mark(random));
        noticed.or_else(|| ideas.find(|cell| !overlooked.contains(cell))).or_else(|| self.beside_a_mark(random))
    }

    fn beside_a_mark(&self, random: &mut Random) -> Option<Cell> {
        let beside = |wanted: &dyn Fn(Seat) -> bool| -> Vec<Cell> {
            let touches = |cell: &Cell| self.grid.around(*cell).any(|next| self.mark(next).is_some_and(wanted));
            self.empty_cells().filter(touches).collect()
        };
        let choices = [beside(&|seat| seat == self.to_move), beside(&|_| true), self.empty_cells().collect()];
        choices.iter().find_map(|cells| cells.choose(random).copied())
    }

    /// Makes and stops open threes, and otherwise goes by the look of single lines.
    fn casual_move(&self, random: &mut Random) -> Option<Move> {
        let board = Board::new(self, Tables::tuned(), random);
        let (own, other) = (board.side(), 1 - board.side());
        let mut urgent = *board.threats(own, Threat::OpenFour);
        // With lines of three an open four is a fork, and seeing every fork would be perfect play.
        if urgent.is_empty() && self.line > 3 && !board.threats(other, Threat::OpenFour).is_empty() {
            urgent = board.defences();
        }
        let look =
            |spot, side| -> i32 { board.shape(spot, side).patterns().map(|p| CASUAL_APPEAL[p as usize]).iter().sum() };
        let whim = if self.line > 3 { 24 } else { 120 };
        let choices = if urgent.is_empty() { board.candidates() } else { urgent };
        let rate = |spot| (spot, 4 * look(spot, own) + 3 * look(spot, other) + random.random_range(0..whim));
        let rated: Vec<_> = choices.iter().map(rate).collect();
        board.move_at(pick_best(rated, |(_, appeal)| appeal, random)?.0)
    }

    fn near_the_centre(&self, random: &mut Random) -> Option<Move> {
        let off = |at: i32, length: u8| (2 * at + 1 - i32::from(length)).abs();
        let slack = if self.grid.width.min(self.grid.height) > 2 * self.line { 2 } else { 0 };
        let distance = |cell| {
            off(self.grid.column(cell), self.grid.width).max(slack)
                + off(self.grid.row(cell), self.grid.height).max(slack)
        };
        pick_best(self.empty_cells(), |cell| -distance(cell), random).map(Move::Place)
    }

    fn search(&self, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        let mut board = Board::new(self, Tables::tuned(), random);
        let found = engine::best_move(&mut board, budget)?;
        board.move_at(found.spot)
    }

    fn judge_by_threats(&self, played: Move, random: &mut Random) -> Option<Fault> {
        if self.line_through(played.to()?, self.to_move).is_some() {
            return None;
        }
        let mut board = Board::new(self, Tables::tuned(), random);
        let forced_win = |board: &mut Board, nodes| Prover::new(board, &mut Budget::nodes(nodes)).winning_move();
        let (spot, winning) = (board.spot_of(played.to()?), forced_win(&mut board, REVIEW_NODES));
        board.play(spot);
        if let Some(winning) = winning {
            let still_wins = winning == spot || Prover::new(&mut board, &mut Budget::nodes(4 * REVIEW_NODES)).is_lost();
            return board
                .move_at(winning)
                .filter(|_| !still_wins)
                .map(|better| Fault { mistake: Mistake::MissedWin, better });
        }
        forced_win(&mut board, REVIEW_NODES)?;
        board.take_back();
        let better = engine::best_move(&mut board, &mut Budget::nodes(4 * REVIEW_NODES))?.spot;
        board.play(better);
        let holds = better != spot && forced_win(&mut board, 4 * REVIEW_NODES).is_none();
        board.move_at(better).filter(|_| holds).map(|better| Fault { mistake: Mistake::MissedDefence, better })
    }
}
