//! The best lines of a position, which is what a move, a hint, an analysis and a review all start from.

use std::cmp::Reverse;

use super::{
    Bounds, Finite, Position, Solver, Transpositions, WIN, WON, Weights,
    deepening::{Question, Ranking, Rated},
    proof::Proof,
};
use crate::rules::{Budget, Outlook, Verdict};

/// Before the solver starts, a short search tells it which moves to try first.
const FIRST_LOOK: f64 = 0.03;
/// If the solver does not finish, the rest is for choosing among the moves that it has left open.
const PROVING: f64 = 0.9;
const SOLVER_BYTES: u64 = 16 << 20;

pub struct Answer<M> {
    pub moves: Vec<M>,
    pub outlook: Outlook,
}

/// The best first.
pub fn by_search<P: Position>(question: Question<P>, weights: Weights, budget: &mut Budget) -> Vec<Answer<P::Move>> {
    let mut ranking = Ranking::new(question, weights, budget);
    ranking.deepen(budget);
    let answer = |rated: &Rated<P::Move>| Answer { moves: ranking.line(rated.first), outlook: seen::<P>(rated.value) };
    ranking.best().iter().map(answer).collect()
}

/// As [`by_search`], but exact wherever the budget allows. Only then does it give a verdict.
pub fn by_proof<P: Finite>(question: Question<P>, weights: Weights, budget: &mut Budget) -> Vec<Answer<P::Move>> {
    let root = question.root.clone();
    let wants_sequels = question.wants_sequels;
    let mut ranking = Ranking::new(question, weights, budget);
    budget.lend(FIRST_LOOK, |part| ranking.deepen(part));

    let mut solver = Solver::new(Transpositions::for_budget(budget, SOLVER_BYTES), P::book());
    let mut proof = Proof::new(root.clone(), ranking.moves.iter().map(|rated| rated.first), &mut solver);
    let guesses: Vec<i32> = ranking.best().iter().map(|rated| P::guess(rated.value)).collect();
    if budget.lend(PROVING, |part| proof.solve_best(&guesses, part)).is_none() {
        // The search would not see why the others lose, and might choose one of them.
        let may_hold = |rated: &Rated<P::Move>| proof.bounds_of(rated.first).most >= 0;
        if ranking.moves.iter().filter(|rated| may_hold(rated)).count() >= guesses.len() {
            ranking.moves.retain(may_hold);
        }
        ranking.deepen(budget);
    }

    // The sort is stable, so the search decides wherever the solver has not.
    ranking.moves.sort_by_key(|rated| Reverse(Standing::of(proof.bounds_of(rated.first), rated.value)));
    let answer = |&Rated { first, value, .. }: &Rated<P::Move>| {
        let bounds = proof.bounds_of(first);
        let Some(score) = bounds.exact() else {
            return Answer { moves: ranking.line(first), outlook: estimate::<P>(value, bounds) };
        };
        let moves = if wants_sequels { proof.line(first, score, budget) } else { vec![first] };
        Answer { moves, outlook: Outlook::Proven(root.verdict(score)) }
    };
    ranking.best().iter().map(answer).collect()
}

/// What the solver knows of a move, from the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Loses { most: i32, is_exact: bool },
    Open,
    Holds { least: i32, most: i32 },
}

impl Standing {
    fn of(bounds: Bounds, value: i32) -> Standing {
        let Bounds { least, most } = bounds;
        let is_exact = least == most;
        match bounds {
            // A loss that the search has seen is quick, even if the solver has yet to come to it.
            _ if value <= -WON && !is_exact => Standing::Loses { most: least, is_exact },
            Bounds { most: ..0, .. } => Standing::Loses { most, is_exact },
            Bounds { least: 0.., .. } => Standing::Holds { least, most },
            _ => Standing::Open,
        }
    }
}

fn seen<P: Position>(value: i32) -> Outlook {
    let own_moves = ((WIN - value.abs() + 1) / 2) as u8;
    match value {
        WON.. => Outlook::Proven(Verdict::Win(own_moves)),
        _ if value <= -WON => Outlook::Proven(Verdict::Loss(own_moves)),
        _ => estimate::<P>(value, Bounds::UNKNOWN),
    }
}

/// Only a verdict is called certain.
fn estimate<P: Position>(value: i32, bounds: Bounds) -> Outlook {
    let chance_of = |score: i32| 50 + 49 * score.signum();
    let chance = i32::from(Outlook::estimated(value as f32 / P::STRONG_LEAD as f32).chance());
    Outlook::Chance(chance.max(chance_of(bounds.least)).min(chance_of(bounds.most)) as u8)
}
