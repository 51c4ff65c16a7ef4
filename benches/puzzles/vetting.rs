//! Which of the won positions make good puzzles.

use parlour::{
    puzzle::Task,
    rules::{Budget, Move, Outlook, Random},
};
use rand::SeedableRng;

use crate::finding::Candidate;

/// For judging any one move, so that a solver never waits long.
const MOST_NODES: u64 = 3_000_000;
const GLANCE_NODES: u64 = 20_000;
/// On a board with this many moves, two ends of a line are one idea.
const MANY_MOVES: usize = 100;

/// Takes the best of this length out, and with them all others from their games. Their positions become `known`.
pub fn choose(candidates: &mut Vec<Candidate>, win_in: u8, count: usize, known: &mut String) -> Vec<Candidate> {
    let mut fitting: Vec<Candidate> = candidates.extract_if(.., |found| found.task.moves_left == win_in).collect();
    fitting.sort_by_cached_key(|candidate| second_best_chance(&candidate.task));
    let mut chosen: Vec<Candidate> = Vec::new();
    for candidate in fitting {
        let position = candidate.task.game.position();
        let is_new = !known.contains(&position) && chosen.iter().all(|other| other.from_game != candidate.from_game);
        if chosen.len() < count && is_new && is_good(&candidate.task) == Some(true) {
            known.push_str(&position);
            chosen.push(candidate);
        }
    }
    candidates.retain(|candidate| chosen.iter().all(|other| other.from_game != candidate.from_game));
    chosen
}

/// The less the other moves offer, the more of a find the right one is.
fn second_best_chance(task: &Task) -> u8 {
    let lines = task.game.analyse(&mut Budget::nodes(GLANCE_NODES), &mut Random::seed_from_u64(0));
    lines.get(1).and_then(|line| line.outlook).map_or(100, Outlook::chance)
}

fn is_good(task: &Task) -> Option<bool> {
    let choices = task.game.legal_moves().len();
    if choices < if task.moves_left == 1 { 2 } else { 3 } {
        return Some(false);
    }
    let most_right = if choices >= MANY_MOVES { 2 } else { 1 };
    is_fair(task, most_right)
}

/// Whether, however it is solved, the players take turns and the solver makes the last move.
fn is_fair(task: &Task, most_right: usize) -> Option<bool> {
    let mut right = Vec::new();
    for legal in task.game.legal_moves() {
        if task.is_right(legal, &mut Budget::nodes(MOST_NODES))? {
            right.push(legal);
        } else if wins_on_points(task, legal)? {
            return Some(false);
        }
        if right.len() > most_right {
            return Some(false);
        }
    }
    for next in right.into_iter().map(|legal| task.after(legal)).filter(|next| !next.is_solved()) {
        if next.is_solvers_turn() {
            return Some(false);
        }
        let next = next.after(next.best_defence(&mut Budget::nodes(MOST_NODES))?);
        if !next.is_solvers_turn() || !is_fair(&next, usize::MAX)? {
            return Some(false);
        }
    }
    Some(true)
}

/// Where the most pieces win, nobody would understand that a win can come too late.
fn wins_on_points(task: &Task, legal: Move) -> Option<bool> {
    if task.game.margin().is_none() {
        return Some(false);
    }
    Task { moves_left: 4 * task.moves_left, ..task.after(legal) }.can_be_won(&mut Budget::nodes(MOST_NODES))
}
