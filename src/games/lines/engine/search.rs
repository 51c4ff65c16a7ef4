//! Iterative-deepening alpha-beta. Threats narrow the moves, and unlikely ones are searched less.

use std::cmp::Reverse;

use super::{
    board::Board,
    evaluator::{Evaluator, Network},
    pattern::Threat,
    pruning::{self, PLY},
    spots::{Spot, Spots},
    threats::{Prover, win_by_fours},
    transpositions::{Bound, Note, Transpositions},
};
use crate::rules::Budget;

/// The value of winning now. A later win is worth one less for each ply.
pub const WIN: i32 = 30_000;
pub const DECIDED: i32 = WIN - 1000;
const MOST_VALUE: i32 = 6000;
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

struct Search<'a> {
    board: &'a mut Board,
    budget: &'a mut Budget,
    evaluator: Evaluator<'a>,
    transpositions: Transpositions,
    /// The moves of every node on the current path, each with its appeal.
    moves: Vec<(Spot, i32)>,
}

/// `None` if there is no legal move. An obvious move is made without a search.
pub fn best_move(board: &mut Board, network: &Network, budget: &mut Budget) -> Option<Found> {
    let choices = root_moves(board, &[]);
    let unsearched = |spot| Found { spot, value: 0, depth: 0, sequel: Vec::new() };
    if choices.len() == 1 || board.is_forced() {
        return choices.first().copied().map(unsearched);
    }
    let winning = budget.lend(0.05, |part| Prover::new(board, part).winning_move());
    winning.map(unsearched).or_else(|| Search::new(board, network, budget).deepen(choices, true))
}

/// The best move that is not one of `tried`, with its value even if it is the only one.
pub fn rate(board: &mut Board, network: &Network, tried: &[Spot], budget: &mut Budget) -> Option<Found> {
    let choices = root_moves(board, tried);
    let five = choices.first().filter(|&&spot| board.threat(spot, board.side()) == Threat::Five);
    let won = five.map(|&spot| Found { spot, value: WIN - 1, depth: 1, sequel: Vec::new() });
    budget.guarantee(LEAST_RATING_NODES);
    won.or_else(|| Search::new(board, network, budget).deepen(choices, false))
}

/// The legal moves of the most urgent kind that there is.
fn root_moves(board: &Board, tried: &[Spot]) -> Vec<Spot> {
    let own = board.side();
    let other = 1 - board.side();
    let fives = [own, other].map(|side| *board.threats(side, Threat::Five));
    // In a lost game the opponent still has to see the win, so some move is made.
    let others =
        [sensible_moves(board) | board.open_fours(own), board.open_fours(other), board.candidates(), board.empty()];
    let untried = |spots| board.allowed(spots, own).iter().filter(|spot| !tried.contains(spot)).collect::<Vec<_>>();
    fives.into_iter().chain(others).map(untried).find(|moves| !moves.is_empty()).unwrap_or_default()
}

/// All but the moves that lose at once to an open four.
pub fn sensible_moves(board: &Board) -> Spots {
    if board.open_fours(1 - board.side()).is_empty() {
        board.candidates()
    } else {
        board.defences() | board.fours(board.side())
    }
}

impl<'a> Search<'a> {
    fn new(board: &'a mut Board, network: &'a Network, budget: &'a mut Budget) -> Self {
        let evaluator = Evaluator::new(network);
        let transpositions = Transpositions::new(budget);
        Search { board, budget, evaluator, transpositions, moves: Vec::new() }
    }

    /// With `is_hasty` it stops once only one move is left that does not lose.
    fn deepen(&mut self, choices: Vec<Spot>, is_hasty: bool) -> Option<Found> {
        let mut choices: Vec<(Spot, i32)> = choices.into_iter().map(|spot| (spot, 0)).collect();
        self.evaluator.rate(self.board, &mut choices);
        choices.sort_by_key(|&(_, appeal)| Reverse(appeal));
        let (spot, top_appeal) = *choices.first()?;
        let mut found = Found { spot, value: 0, depth: 0, sequel: Vec::new() };
        let deepest = DEEPEST.min(2 * self.board.empty().iter().count() as i32);
        'deepening: for depth in (2..=deepest).map(|plies| plies * PLY) {
            let mut best = -WIN;
            let mut lost = Vec::new();
            for index in 0..choices.len() {
                let (spot, appeal) = choices[index];
                let value = if index == 0 {
                    self.try_favourite(spot, depth, found.value)
                } else {
                    let reduction =
                        pruning::reduction(depth, index, top_appeal - appeal) * pruning::ROOT_REDUCTION / 100;
                    self.try_move(spot, false, depth - PLY, reduction, (best, WIN), 0)
                };
                if self.budget.is_exhausted() {
                    break 'deepening;
                }
                lost.extend((value <= -DECIDED).then_some(spot));
                if value > best {
                    best = value;
                    found.spot = spot;
                    found.value = value;
                    found.depth = depth / PLY;
                    choices[..=index].rotate_right(1);
                }
            }
            self.budget.reach(depth / PLY);
            choices.retain(|(spot, _)| !lost.contains(spot));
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
        let board = &*self.board;
        let own = self.board.side();
        let forced = [own, 1 - own].into_iter().find_map(|side| board.threats(side, Threat::Five).first());
        let reply = forced.or(board.open_fours(own).first()).or_else(|| self.transpositions.recall(board.hash())?.best);
        let reply = reply.filter(|&reply| board.empty().contains(reply) && board.allows(reply, own));
        let sequel = reply.map_or_else(Vec::new, |reply| [vec![reply], self.sequel(reply, most - 1)].concat());
        self.board.take_back();
        sequel
    }

    /// A narrow window around the `expected` value is quicker, and mostly wide enough.
    fn try_favourite(&mut self, spot: Spot, depth: i32, expected: i32) -> i32 {
        let low = expected - pruning::WINDOW;
        let high = expected + pruning::WINDOW;
        let narrow = (depth >= 5 * PLY).then(|| self.try_move(spot, true, depth - PLY, 0, (low, high), 0));
        let inside = narrow.filter(|&value| low < value && value < high);
        inside.unwrap_or_else(|| self.try_move(spot, true, depth - PLY, 0, (-WIN, WIN), 0))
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
        let own = self.board.side();
        let other = 1 - self.board.side();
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
        if depth <= 0 || ply >= MOST_PLIES {
            let standing = self.standing();
            return if standing >= beta { standing } else { self.by_fours(ply).unwrap_or(standing) };
        }
        let threatened = !self.board.open_fours(other).is_empty();
        let note = self.transpositions.recall(self.board.hash());
        let is_side_line = beta - alpha == 1;
        if let Some(value) = note.filter(|_| is_side_line).and_then(|note| settles(note, depth, alpha, beta, ply)) {
            return value;
        }
        if is_side_line && beta.abs() < DECIDED {
            let standing = corrected(self.standing(), note);
            if standing - pruning::most_loss(depth, threatened) >= beta {
                return standing;
            } else if standing + pruning::most_gain(depth) <= alpha {
                return self.by_fours(ply).unwrap_or(standing);
            }
        }
        if note.is_none()
            && let Some(win) = self.by_fours(ply)
        {
            return win;
        }
        let hinted = note.and_then(|note| note.best);
        let depth = if hinted.is_none() && depth >= 4 * PLY { depth - pruning::STRANGER_COST } else { depth };
        self.branch(depth, (alpha, beta), ply, hinted, threatened)
    }

    fn standing(&mut self) -> i32 {
        (self.evaluator.value(self.board) + self.board.luck()).clamp(-MOST_VALUE, MOST_VALUE)
    }

    fn branch(&mut self, depth: i32, window: (i32, i32), ply: i32, hinted: Option<Spot>, threatened: bool) -> i32 {
        let start = self.moves.len();
        let (mut alpha, beta) = window;
        self.moves
            .extend(self.board.allowed(sensible_moves(self.board), self.board.side()).iter().map(|spot| (spot, 0)));
        self.evaluator.rate(self.board, &mut self.moves[start..]);
        let top_appeal = self.moves[start..].iter().map(|&(_, appeal)| appeal).max().unwrap_or_default();
        let likely = bring_forward(&mut self.moves[start..], top_appeal - pruning::most_doubt(depth), hinted);
        let cost = if threatened { pruning::DEFENCE_COST } else { PLY };
        let mut best = ply + 4 - WIN;
        let mut best_spot = None;
        let count = self.moves.len() - start;
        for index in 0..count {
            let is_desperate = best <= -DECIDED && (threatened || index < pruning::DESPERATE_MOVES as usize);
            if index >= likely.min(pruning::most_moves(depth)) && !is_desperate {
                break;
            }
            let end = if index < likely { likely } else { count };
            let (spot, appeal) = take_best(&mut self.moves[start + index..start + end], hinted);
            let reduction = if depth > cost { pruning::reduction(depth, index, top_appeal - appeal) } else { 0 };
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

    fn by_fours(&mut self, ply: i32) -> Option<i32> {
        win_by_fours(self.board, None, 10, self.budget).map(|plies| WIN - ply - plies)
    }
}

/// Moves the few with enough appeal to the front, so that picking the best need not look at the others. Counts them.
fn bring_forward(moves: &mut [(Spot, i32)], least_appeal: i32, hinted: Option<Spot>) -> usize {
    let mut count = 0;
    for index in 0..moves.len() {
        if moves[index].1 >= least_appeal || Some(moves[index].0) == hinted {
            moves.swap(count, index);
            count += 1;
        }
    }
    count
}

/// Brings the best move to the front. Most nodes need only a few, so they are not sorted.
fn take_best(moves: &mut [(Spot, i32)], hinted: Option<Spot>) -> (Spot, i32) {
    let rank = |&(spot, appeal): &(Spot, i32)| if Some(spot) == hinted { i32::MAX } else { appeal };
    moves.swap(0, (0..moves.len()).max_by_key(|&at| rank(&moves[at])).unwrap_or_default());
    moves[0]
}

/// An earlier search knows better than the network, as far as its bound goes.
fn corrected(standing: i32, note: Option<Note>) -> i32 {
    note.filter(|note| note.value.abs() < DECIDED).map_or(standing, |note| match note.bound {
        Bound::AtMost => standing.min(note.value),
        Bound::AtLeast => standing.max(note.value),
        Bound::Exact => note.value,
    })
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
