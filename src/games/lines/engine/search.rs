//! Iterative-deepening alpha-beta. Threats narrow the moves, and unlikely ones are searched less.

use std::cmp::Reverse;

use super::{
    board::Board,
    pattern::Threat,
    spots::{Spot, Spots},
    threats::{Prover, win_by_fours},
    transpositions::{Bound, Note, Transpositions},
};
use crate::rules::Budget;

/// The value of winning now. A later win is worth one less for each ply.
pub const WIN: i32 = 30_000;
const DECIDED: i32 = WIN - 1000;
const MOST_VALUE: i32 = 6000;
/// Depth is counted in fractions of a ply.
const PLY: i32 = 8;
const DEEPEST: i32 = 60;
const MOST_PLIES: i32 = 120;
const LEAST_RATING_NODES: u64 = 2000;
const LONGEST_SEQUEL: usize = 7;

#[derive(Clone, Debug)]
pub struct Found {
    pub spot: Spot,
    /// For the side to move. It means nothing if the `depth` is 0.
    pub value: i32,
    /// The plies that the search finished.
    pub depth: i32,
    /// The moves that are expected to follow.
    pub sequel: Vec<Spot>,
}

struct Search<'a, 't> {
    board: &'a mut Board<'t>,
    budget: &'a mut Budget,
    transpositions: Transpositions,
    /// The moves of every node on the current path, each with its appeal.
    moves: Vec<(Spot, i32)>,
}

/// `None` if there is no legal move. An obvious move is made without a search.
pub fn best_move(board: &mut Board, budget: &mut Budget) -> Option<Found> {
    let (own, choices) = (board.side(), root_moves(board, &[]));
    let unsearched = |spot| Found { spot, value: 0, depth: 0, sequel: Vec::new() };
    let is_forced =
        choices.len() == 1 || [own, 1 - own].iter().any(|&side| !board.threats(side, Threat::Five).is_empty());
    if is_forced {
        return choices.first().copied().map(unsearched);
    }
    let winning = budget.lend(0.05, |part| Prover::new(board, part).winning_move());
    winning.map(unsearched).or_else(|| Search::new(board, budget).deepen(choices, true))
}

/// The best move that is not one of `tried`, with its value even if it is the only one.
pub fn rate(board: &mut Board, tried: &[Spot], budget: &mut Budget) -> Option<Found> {
    let choices = root_moves(board, tried);
    let five = choices.first().filter(|&&spot| board.threat(spot, board.side()) == Threat::Five);
    let won = five.map(|&spot| Found { spot, value: WIN - 1, depth: 1, sequel: Vec::new() });
    budget.guarantee(LEAST_RATING_NODES);
    won.or_else(|| Search::new(board, budget).deepen(choices, false))
}

/// The legal moves of the most urgent kind that there is, the most appealing first.
fn root_moves(board: &Board, tried: &[Spot]) -> Vec<Spot> {
    let (own, other) = (board.side(), 1 - board.side());
    let fives = [own, other].map(|side| *board.threats(side, Threat::Five));
    // In a lost game the opponent still has to see the win, so some move is made.
    let others =
        [sensible_moves(board) | board.open_fours(own), board.open_fours(other), board.candidates(), board.empty()];
    let untried = |spots| board.allowed(spots, own).iter().filter(|spot| !tried.contains(spot)).collect::<Vec<_>>();
    let mut moves = fives.into_iter().chain(others).map(untried).find(|moves| !moves.is_empty()).unwrap_or_default();
    moves.sort_by_key(|&spot| Reverse(board.appeal(spot)));
    moves
}

/// All but the moves that lose at once to an open four.
pub fn sensible_moves(board: &Board) -> Spots {
    if board.open_fours(1 - board.side()).is_empty() {
        board.candidates()
    } else {
        board.defences() | board.fours(board.side())
    }
}

impl<'a, 't> Search<'a, 't> {
    fn new(board: &'a mut Board<'t>, budget: &'a mut Budget) -> Self {
        Search { board, budget, transpositions: Transpositions::new(), moves: Vec::new() }
    }

    /// With `is_hasty` it stops once only one move is left that does not lose.
    fn deepen(&mut self, mut choices: Vec<Spot>, is_hasty: bool) -> Option<Found> {
        let mut found = Found { spot: *choices.first()?, value: 0, depth: 0, sequel: Vec::new() };
        let deepest = DEEPEST.min(2 * self.board.empty().iter().count() as i32);
        'deepening: for depth in (2..=deepest).map(|plies| plies * PLY) {
            let (mut best, mut lost) = (-WIN, Vec::new());
            for index in 0..choices.len() {
                let spot = choices[index];
                let reduction = late_reduction(depth, index) / 2;
                let value = self.try_move(spot, index == 0, depth - PLY, reduction, (best, WIN), 0);
                if self.budget.is_exhausted() {
                    break 'deepening;
                }
                lost.extend((value <= -DECIDED).then_some(spot));
                if value > best {
                    (best, found.spot, found.value, found.depth) = (value, spot, value, depth / PLY);
                    choices[..=index].rotate_right(1);
                }
            }
            choices.retain(|spot| !lost.contains(spot));
            if best.abs() >= DECIDED || is_hasty && choices.len() == 1 {
                break;
            }
        }
        found.sequel = self.sequel(found.spot, LONGEST_SEQUEL);
        Some(found)
    }

    /// The replies to `spot` that the search has noted.
    fn sequel(&mut self, spot: Spot, most: usize) -> Vec<Spot> {
        if most == 0 || self.board.threat(spot, self.board.side()) == Threat::Five {
            return Vec::new();
        }
        self.board.play(spot);
        let (board, own) = (&*self.board, self.board.side());
        let forced = [own, 1 - own].into_iter().find_map(|side| board.threats(side, Threat::Five).first());
        let reply = forced.or(board.open_fours(own).first()).or_else(|| self.transpositions.recall(board.hash())?.best);
        let reply = reply.filter(|&reply| board.empty().contains(reply) && board.allows(reply, own));
        let sequel = reply.map_or_else(Vec::new, |reply| [vec![reply], self.sequel(reply, most - 1)].concat());
        self.board.take_back();
        sequel
    }

    /// Searches a first move in full, and a later one only as far as it takes to dismiss it.
    fn try_move(&mut self, spot: Spot, first: bool, depth: i32, reduction: i32, window: (i32, i32), ply: i32) -> i32 {
        let (alpha, beta) = window;
        self.board.play(spot);
        let mut value = alpha + 1;
        if !first {
            value = -self.value(depth - reduction, -alpha - 1, -alpha, ply + 1);
            if value > alpha && reduction > 0 {
                value = -self.value(depth, -alpha - 1, -alpha, ply + 1);
            }
        }
        if first || (value > alpha && value < beta) {
            value = -self.value(depth, -beta, -alpha, ply + 1);
        }
        self.board.take_back();
        value
    }

    fn value(&mut self, depth: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        let (own, other) = (self.board.side(), 1 - self.board.side());
        if !self.budget.spend() || self.board.empty().is_empty() {
            return 0;
        }
        if !self.board.threats(own, Threat::Five).is_empty() {
            return WIN - ply - 1;
        }
        if let Some(block) = self.board.threats(other, Threat::Five).first() {
            let is_allowed = self.board.allows(block, own);
            return if is_allowed { self.try_move(block, true, depth, 0, (alpha, beta), ply) } else { ply + 2 - WIN };
        }
        if !self.board.open_fours(own).is_empty() {
            return WIN - ply - 3;
        }
        let standing = self.board.value().clamp(-MOST_VALUE, MOST_VALUE);
        let on_main_line = beta - alpha > 1;
        let threatened = !self.board.open_fours(other).is_empty();
        if depth <= 0 || ply >= MOST_PLIES {
            return if standing >= beta { standing } else { self.by_fours(ply).unwrap_or(standing) };
        }
        let note = self.transpositions.recall(self.board.hash());
        if let Some(value) = note.filter(|_| !on_main_line).and_then(|note| settles(note, depth, alpha, beta, ply)) {
            return value;
        }
        if !on_main_line && beta.abs() < DECIDED {
            if !threatened && standing - FUTILITY * depth / PLY >= beta {
                return standing;
            }
            if standing + RAZOR_BASE + RAZOR * depth * depth / (PLY * PLY) <= alpha {
                return self.by_fours(ply).unwrap_or(standing);
            }
        }
        if note.is_none()
            && let Some(win) = self.by_fours(ply)
        {
            return win;
        }
        let hinted = note.and_then(|note| note.best);
        let depth = if hinted.is_none() && depth >= 5 * PLY { depth - PLY } else { depth };
        self.branch(depth, (alpha, beta), ply, hinted, threatened)
    }

    fn branch(&mut self, depth: i32, window: (i32, i32), ply: i32, hinted: Option<Spot>, threatened: bool) -> i32 {
        let (start, (mut alpha, beta)) = (self.moves.len(), window);
        let board = &*self.board;
        self.moves.extend(sensible_moves(board).iter().map(|spot| (spot, board.appeal(spot))));
        let top_appeal = self.moves[start..].iter().map(|&(_, appeal)| appeal).max().unwrap_or_default();
        let (mut best, mut best_spot) = (ply + 4 - WIN, None);
        for index in 0..self.moves.len() - start {
            let (spot, appeal) = self.take_best(start + index, hinted);
            if !self.board.allows(spot, self.board.side()) {
                continue;
            }
            let doubt = top_appeal - appeal;
            let is_late = index as i32 >= LATE_BASE + LATE * depth / PLY || doubt > DOUBT_BASE + DOUBT * depth / PLY;
            // While every move so far loses, a few more are tried in case one holds.
            let is_desperate = best <= -DECIDED && (threatened || index < 24);
            if index > 0 && is_late && !is_desperate {
                break;
            }
            let cost = if threatened { DEFENCE_COST } else { PLY };
            let reduction = if depth > PLY { late_reduction(depth, index) + doubt * PLY / DOUBT_PER_PLY } else { 0 };
            let value = self.try_move(spot, index == 0, depth - cost, reduction, (alpha, beta), ply);
            if value > best {
                best = value;
                best_spot = if value > alpha { Some(spot) } else { best_spot };
                alpha = alpha.max(value);
            }
            if alpha >= beta || self.budget.is_exhausted() {
                break;
            }
        }
        self.moves.truncate(start);
        let bound = match best_spot {
            None => Bound::AtMost,
            Some(_) if best >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.transpositions
            .keep(self.board.hash(), Note { best: best_spot.or(hinted), value: moved(best, ply), depth, bound });
        best
    }

    /// Brings the best of the moves from `index` on to the front. Most nodes need only a few.
    fn take_best(&mut self, index: usize, hinted: Option<Spot>) -> (Spot, i32) {
        let rest = &mut self.moves[index..];
        let rank = |&(spot, appeal): &(Spot, i32)| if Some(spot) == hinted { i32::MAX } else { appeal };
        let best = (0..rest.len()).max_by_key(|&at| rank(&rest[at])).unwrap_or_default();
        rest.swap(0, best);
        rest[0]
    }

    fn by_fours(&mut self, ply: i32) -> Option<i32> {
        win_by_fours(self.board, None, 10, self.budget).map(|plies| WIN - ply - plies)
    }
}

/// How much a ply is taken to be able to lose, and to gain.
const FUTILITY: i32 = 70;
const RAZOR_BASE: i32 = 150;
const RAZOR: i32 = 50;
/// How many moves are tried, and how unlikely they may be: a base, and more for each ply of depth.
const LATE_BASE: i32 = 3;
const LATE: i32 = 2;
const DOUBT_BASE: i32 = 70;
const DOUBT: i32 = 16;
const DOUBT_PER_PLY: i32 = 64;
/// Answering a three leaves little choice, so it uses up less depth.
const DEFENCE_COST: i32 = 4;

fn late_reduction(depth: i32, index: usize) -> i32 {
    let log = |number: i32| (number.max(1) as f32).ln();
    (log(depth / PLY) * log(index as i32 + 1) * 0.4 * PLY as f32) as i32
}

/// The table counts a win's plies from the position, and the search counts them from the root.
fn moved(value: i32, plies: i32) -> i32 {
    if value.abs() >= DECIDED { value + value.signum() * plies } else { value }
}

fn settles(note: Note, depth: i32, alpha: i32, beta: i32, ply: i32) -> Option<i32> {
    let value = moved(note.value, -ply);
    let holds = (value >= beta && note.bound != Bound::AtMost) || (value <= alpha && note.bound != Bound::AtLeast);
    let is_won = value >= DECIDED && note.bound != Bound::AtMost;
    (holds && (note.depth >= depth || is_won)).then_some(value)
}
