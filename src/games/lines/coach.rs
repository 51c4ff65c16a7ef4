//! The best lines of a position, for an analysis and for a review alike.

use rand::SeedableRng;

use super::{
    LineBoard,
    engine::{self, Board, Found, Network, Prover, Spot, Threat, weights::VALUE_SCALE},
    solved::SOLVER_NODES,
    solver::Solver,
};
use crate::{
    games::simple_moves::placed,
    rules::{Alternative, Budget, Care, Line, Move, Outlook, Random, Verdict},
};

/// What a review usually spends on each move.
const REVIEW_NODES: u64 = 50_000;
/// For each attempt at a proof.
const PROOF_NODES: u64 = 30_000;
/// How many of the search's favourites are tried in looking for a move that is not proven to lose.
const DEFENCES_TRIED: usize = 3;
/// Where the moves that were tried lose, but not all were tried.
const HARDLY_A_CHANCE: Outlook = Outlook::Chance(1);

fn random() -> Random {
    Random::seed_from_u64(0)
}

fn forced_win(board: &mut Board) -> Option<Spot> {
    Prover::new(board, &mut Budget::nodes(PROOF_NODES)).winning_move()
}

fn is_lost(board: &mut Board) -> bool {
    Prover::new(board, &mut Budget::nodes(PROOF_NODES)).is_lost()
}

fn estimated(value: i32) -> Outlook {
    Outlook::estimated(value as f32 / VALUE_SCALE)
}

/// The search's value of a move, unless more can be proven.
fn outlook_of(board: &mut Board, found: &Found) -> Outlook {
    if board.threat(found.spot, board.side()) == Threat::Five {
        return Outlook::Proven(Verdict::Win(1));
    }
    board.play(found.spot);
    let outlook = if !board.threats(board.side(), Threat::Five).is_empty() {
        Outlook::Proven(Verdict::Loss(1))
    } else if found.value > 0 && is_lost(board) {
        Outlook::Winning
    } else if forced_win(board).is_some() {
        Outlook::Losing
    } else {
        estimated(found.value)
    };
    board.take_back();
    outlook
}

/// The best move that has not been `tried`, which it then has.
fn next_line(board: &mut Board, tried: &mut Vec<Spot>, budget: &mut Budget) -> Option<Line> {
    let proven = forced_win(board).filter(|spot| !tried.contains(spot));
    let found = match proven {
        Some(spot) => Found { spot, value: engine::WIN, depth: 0, sequel: Vec::new() },
        None => engine::rate(board, Network::tuned(), tried, budget)?,
    };
    tried.push(found.spot);
    let outlook = match outlook_of(board, &found) {
        Outlook::Chance(_) if proven.is_some() => Outlook::Winning,
        outlook => outlook,
    };
    let spots = [found.spot].into_iter().chain(found.sequel);
    Some(Line { moves: spots.filter_map(|spot| board.move_at(spot)).collect(), outlook: Some(outlook) })
}

impl LineBoard {
    pub fn alternative(&self, played: Option<Move>, care: Care) -> Alternative {
        if let Some(best) = self.solved_line() {
            return Alternative::among(vec![best], played);
        }
        let board = &mut *self.for_engine();
        let mut tried = Vec::from_iter(played.map(|played| board.spot_of(placed(played))));
        let is_hopeless = is_lost(board);
        let mut favourite = None;
        for _ in 0..DEFENCES_TRIED {
            let budget = &mut Budget::nodes(care.nodes(REVIEW_NODES));
            let Some(line) = next_line(board, &mut tried, budget) else { break };
            if line.outlook == Some(Outlook::Proven(Verdict::Loss(1))) && favourite.is_some() {
                break;
            }
            if line.outlook != Some(Outlook::Losing) || is_hopeless {
                return Alternative::Best(line);
            }
            favourite.get_or_insert(Line { outlook: Some(HARDLY_A_CHANCE), ..line });
        }
        favourite.map_or(Alternative::None, Alternative::Best)
    }

    /// What the position is worth to the side to move.
    pub fn value(&self, budget: &mut Budget) -> Option<i32> {
        engine::rate(&mut self.for_engine(), Network::tuned(), &[], budget).map(|best| best.value)
    }

    /// The same as a chance.
    pub fn estimate(&self, budget: &mut Budget) -> Outlook {
        estimated(self.value(budget).unwrap_or_default())
    }

    pub fn analyse(&self, budget: &mut Budget) -> Vec<Line> {
        if self.is_over() {
            return Vec::new();
        }
        if let Some(solved) = budget.lend(0.4, |part| self.solved_moves(part)) {
            return Line::best_among(&solved);
        }
        let board = &mut *self.for_engine();
        let mut tried = Vec::new();
        let mut lines = Vec::new();
        for left in (1..=Line::SHOWN).rev() {
            lines.extend(budget.lend(1.0 / left as f64, |part| next_line(board, &mut tried, part)));
        }
        Line::best_of(lines)
    }

    pub fn for_engine(&self) -> Box<Board> {
        Board::new(self, &mut random())
    }

    /// The best move, if the position can be solved.
    fn solved_line(&self) -> Option<Line> {
        let advice = Solver::new(self, &mut Budget::nodes(4 * SOLVER_NODES), &mut random())?.advise()?;
        Some(Line::of(advice.best, Some(advice.verdict?)))
    }

    fn solved_moves(&self, budget: &mut Budget) -> Option<Vec<(Move, Verdict)>> {
        budget.guarantee(SOLVER_NODES);
        let mut solver = Solver::new(self, budget, &mut random())?;
        self.legal_moves().into_iter().map(|legal| Some((legal, solver.verdict(legal)?))).collect()
    }
}
