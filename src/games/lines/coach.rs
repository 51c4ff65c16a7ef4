//! Judging moves and positions. It is counted in nodes, so that a review says the same each time.

use rand::SeedableRng;

use super::{
    LineBoard,
    engine::{
        self, Board, Found, Network, Prover, Spot,
        weights::{VALUE_SCALE, sigmoid},
    },
    solved::SOLVER_NODES,
    solver::Solver,
};
use crate::{
    games::simple_moves::placed,
    rules::{Budget, Defence, Fault, Line, Mistake, Move, Outlook, Random, Verdict},
};

const GLANCE_NODES: u64 = 15_000;
const CLOSE_LOOK_NODES: u64 = 120_000;
/// A position that is worth less than this is taken to be lost. A milder limit would blame earlier moves, whose
/// faults cannot be shown.
const LOST: i32 = -1500;
/// A move that gives away this much is a mistake.
const BLUNDER: i32 = 150;
/// How many of the search's favourites are tried in looking for a move that holds.
const DEFENCES_TRIED: usize = 4;
const LINES_SHOWN: usize = 3;

fn random() -> Random {
    Random::seed_from_u64(0)
}

fn forced_win(board: &mut Board, nodes: u64) -> Option<Spot> {
    Prover::new(board, &mut Budget::nodes(nodes)).winning_move()
}

fn after<T>(board: &mut Board, spot: Spot, look: impl FnOnce(&mut Board) -> T) -> T {
    board.play(spot);
    let seen = look(board);
    board.take_back();
    seen
}

/// In per cent. Only a proof is called certain.
fn chance(value: i32) -> u8 {
    (100.0 * sigmoid(value as f32 / VALUE_SCALE)).round().clamp(1.0, 99.0) as u8
}

impl LineBoard {
    pub fn judge(&self, played: Move) -> Option<Fault> {
        self.solve_both(played).map_or_else(|| self.judge_by_threats(played), |solved| Fault::among(&solved, played))
    }

    pub fn defence(&self, played: Move) -> Option<Defence> {
        if self.solve_both(played).is_some() {
            return None;
        }
        let board = &mut *self.for_engine();
        let mut tried = vec![board.spot_of(placed(played))];
        let is_proven = after(board, tried[0], |board| forced_win(board, 2 * CLOSE_LOOK_NODES)).is_some();
        let rate = |board: &mut Board, tried: &[Spot]| {
            engine::rate(board, Network::tuned(), tried, &mut Budget::nodes(CLOSE_LOOK_NODES))
        };
        let got = match is_proven {
            true => -engine::WIN,
            false => after(board, tried[0], |board| rate(board, &[])).map_or(0, |reply| -reply.value),
        };
        for _ in 0..DEFENCES_TRIED {
            let Some(Found { spot, value, .. }) = rate(board, &tried).filter(|best| best.value > LOST) else { break };
            if value < got + BLUNDER {
                break;
            } else if value >= engine::WIN - 1
                || after(board, spot, |board| forced_win(board, CLOSE_LOOK_NODES)).is_none()
            {
                let mistake = if is_proven { Mistake::MissedDefence } else { Mistake::Slipped };
                return Some(Defence::Missed(Fault::new(mistake, board.move_at(spot)?)));
            }
            tried.push(spot);
        }
        Some(if got < -BLUNDER { Defence::Hopeless } else { Defence::Sound })
    }

    /// The side to move's chance of winning, in per cent. A draw is 50.
    pub fn chance(&self) -> u8 {
        let solved = || Solver::new(self, &mut Budget::nodes(SOLVER_NODES), &mut random())?.advise()?.verdict;
        match (self.is_over(), self.winner()) {
            (true, winner) => winner.map_or(50, |_| 0),
            _ => match solved() {
                Some(verdict) => (50 + 50 * verdict.merit().signum()) as u8,
                None => self.value(&mut Budget::nodes(GLANCE_NODES)).map_or(50, chance),
            },
        }
    }

    /// What the position is worth to the side to move.
    pub fn value(&self, budget: &mut Budget) -> Option<i32> {
        engine::rate(&mut self.for_engine(), Network::tuned(), &[], budget).map(|best| best.value)
    }

    pub fn analyse(&self, budget: &mut Budget) -> Vec<Line> {
        let solved = budget.lend(0.4, |part| {
            part.guarantee(SOLVER_NODES);
            let mut solver = Solver::new(self, part, &mut random())?;
            self.legal_moves()
                .into_iter()
                .map(|legal| Some((legal, solver.verdict(legal)?)))
                .collect::<Option<Vec<_>>>()
        });
        if let Some(solved) = solved {
            return Line::best_among(&solved);
        }
        let board = &mut *self.for_engine();
        let mut found = Vec::<Found>::new();
        for left in (1..=LINES_SHOWN).rev().filter(|_| !self.is_over()) {
            let tried: Vec<Spot> = found.iter().map(|earlier| earlier.spot).collect();
            found.extend(budget.lend(1.0 / left as f64, |part| engine::rate(board, Network::tuned(), &tried, part)));
        }
        found.sort_by_key(|found| -found.value);
        let line = |found: Found| {
            let is_five = found.value >= engine::WIN - 1;
            let outlook = after(board, found.spot, |board| match found.value {
                _ if is_five => Outlook::Proven(Verdict::Win(1)),
                1.. if Prover::new(board, &mut Budget::nodes(CLOSE_LOOK_NODES)).is_lost() => Outlook::Winning,
                _ if forced_win(board, GLANCE_NODES).is_some() => Outlook::Losing,
                value => Outlook::Chance(chance(value)),
            });
            let spots = [found.spot].into_iter().chain(found.sequel);
            Line { moves: spots.filter_map(|spot| board.move_at(spot)).collect(), outlook: Some(outlook) }
        };
        found.into_iter().map(line).collect()
    }

    fn for_engine(&self) -> Box<Board> {
        Board::new(self, &mut random())
    }

    /// The verdicts on `played` and on the best move, if the position can be solved.
    fn solve_both(&self, played: Move) -> Option<[(Move, Verdict); 2]> {
        let budget = &mut Budget::nodes(4 * SOLVER_NODES);
        let mut solver = Solver::new(self, budget, &mut random())?;
        let advice = solver.advise()?;
        Some([(played, solver.verdict(played)?), (advice.best, advice.verdict?)])
    }

    fn judge_by_threats(&self, played: Move) -> Option<Fault> {
        if self.line_through(placed(played), self.to_move).is_some() {
            return None;
        }
        let board = &mut *self.for_engine();
        let spot = board.spot_of(placed(played));
        if let Some(winning) = forced_win(board, GLANCE_NODES) {
            let still_wins = |board: &mut Board| Prover::new(board, &mut Budget::nodes(CLOSE_LOOK_NODES)).is_lost();
            let is_missed = winning != spot && !after(board, spot, still_wins);
            return board.move_at(winning).filter(|_| is_missed).map(|better| Fault::new(Mistake::MissedWin, better));
        }
        after(board, spot, |board| forced_win(board, GLANCE_NODES))?;
        let better = engine::rate(board, Network::tuned(), &[spot], &mut Budget::nodes(CLOSE_LOOK_NODES))
            .filter(|best| best.value > LOST)?
            .spot;
        let holds = after(board, better, |board| forced_win(board, CLOSE_LOOK_NODES)).is_none();
        board.move_at(better).filter(|_| holds).map(|better| Fault::new(Mistake::MissedDefence, better))
    }
}
