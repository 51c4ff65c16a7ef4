//! Forced wins by fours and threes. Every defence is tried, so a win found here is proven.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{
    board::Board,
    pattern::Threat,
    spots::{Spot, Spots, WITHIN_REACH},
};
use crate::rules::Budget;

/// Counting the threes only, since a four leaves no choice.
const MOST_THREES: u8 = 8;
const MOST_FOURS: u8 = 12;
/// Bounds the memory at about 9 MB.
const MOST_NOTES: usize = 400_000;

/// How many plies the side to move needs to win by fours alone. `last` is its latest attack.
pub fn win_by_fours(board: &mut Board, last: Option<Spot>, fours_left: u8, budget: &mut Budget) -> Option<i32> {
    let own = board.side();
    let other = 1 - board.side();
    let mut checks = board.threats(other, Threat::Five).iter();
    let attacks = match (checks.next(), checks.next()) {
        (None, _) if !board.open_fours(own).is_empty() => return Some(3),
        (None, _) => {
            // Against forbidden points, even a bare four may leave no answer.
            let promising = if board.has_forbidden_points(other) {
                board.fours(own)
            } else {
                *board.threats(own, Threat::FourAndMore)
            };
            last.map_or(promising, |last| promising & WITHIN_REACH[last.index()])
        }
        (Some(block), None) if !board.allows(block, own) => return None,
        (Some(block), None) if board.threat(block, own) == Threat::OpenFour => return Some(3),
        (Some(block), None) if board.threat(block, own) >= Threat::Four => Spots::of(block),
        _ => return None,
    };
    for attack in board.allowed(attacks, own).iter().filter(|_| fours_left > 0) {
        budget.spend().then_some(())?;
        board.play(attack);
        let plies = board.threats(own, Threat::Five).first().and_then(|block| {
            if !board.allows(block, other) {
                return Some(1);
            }
            board.play(block);
            let plies = win_by_fours(board, Some(attack), fours_left - 1, budget);
            board.take_back();
            plies
        });
        board.take_back();
        if let Some(plies) = plies {
            return Some(plies + 2);
        }
    }
    None
}

pub(super) fn promise(board: &Board, spot: Spot) -> u32 {
    3 * board.shape(spot, board.side()).promise() + 2 * board.shape(spot, 1 - board.side()).promise()
}

pub struct Prover<'a> {
    board: &'a mut Board,
    budget: &'a mut Budget,
    /// For positions with the attacker to move: the most threes with which no win was found.
    failed: HashMap<u64, u8>,
}

impl<'a> Prover<'a> {
    pub fn new(board: &'a mut Board, budget: &'a mut Budget) -> Self {
        Prover { board, budget, failed: HashMap::default() }
    }

    /// The start of a forced win for the side to move, with as few threes as it takes.
    pub fn winning_move(&mut self) -> Option<Spot> {
        (0..=MOST_THREES).find_map(|threes| self.attack(None, threes, MOST_FOURS))
    }

    /// Whether the side to move is under an attack that it cannot survive.
    pub fn is_lost(&mut self) -> bool {
        (0..=MOST_THREES).any(|threes| self.defend(None, threes, MOST_FOURS))
    }

    fn attack(&mut self, last: Option<Spot>, threes: u8, fours: u8) -> Option<Spot> {
        let own = self.board.side();
        let other = 1 - self.board.side();
        if let Some(five) = self.board.threats(own, Threat::Five).first() {
            return Some(five);
        }
        if let Some(block) = self.board.threats(other, Threat::Five).first() {
            return (self.board.allows(block, own) && self.wins_after(block, last, threes, fours)).then_some(block);
        }
        if let Some(open_four) = self.board.open_fours(own).first() {
            return Some(open_four);
        }
        let hash = self.board.hash();
        if !self.budget.spend() || self.failed.get(&hash).is_some_and(|&tried| tried >= threes) {
            return None;
        }
        let reach = last.map_or(self.board.empty(), |last| self.board.empty() & WITHIN_REACH[last.index()]);
        let is_attack = |spot: &Spot| match self.board.threat(*spot, own) {
            Threat::None => false,
            Threat::Three => threes > 0,
            Threat::Four => fours > 0 && threes > 0,
            _ => fours > 0,
        };
        let mut attacks: Vec<Spot> =
            reach.iter().filter(is_attack).filter(|&spot| self.board.allows(spot, own)).collect();
        attacks.sort_by_cached_key(|&spot| Reverse(promise(self.board, spot)));
        let winning = attacks.into_iter().find(|&spot| match self.board.threat(spot, own) {
            // A bare four counts as a three: there are many, and few lead anywhere.
            Threat::Three | Threat::Four => self.wins_after(spot, Some(spot), threes - 1, fours),
            _ => self.wins_after(spot, Some(spot), threes, fours - 1),
        });
        if winning.is_none() && self.failed.len() < MOST_NOTES {
            self.failed.insert(hash, threes);
        }
        winning
    }

    fn wins_after(&mut self, spot: Spot, last: Option<Spot>, threes: u8, fours: u8) -> bool {
        self.board.play(spot);
        let wins = self.defend(last, threes, fours);
        self.board.take_back();
        wins
    }

    /// Whether the attacker wins against every answer of the side to move.
    fn defend(&mut self, last: Option<Spot>, threes: u8, fours: u8) -> bool {
        let own = self.board.side();
        let attacker = 1 - self.board.side();
        let board = &*self.board;
        let answers = match board.threats(attacker, Threat::Five).first() {
            _ if !board.threats(own, Threat::Five).is_empty() => return false,
            Some(block) => Spots::of(block),
            None if board.open_fours(attacker).is_empty() => return false,
            None if !board.open_fours(own).is_empty() => return false,
            None => board.defences() | board.fours(own),
        };
        let mut answers: Vec<Spot> = board.allowed(answers, own).iter().collect();
        answers.sort_by_cached_key(|&spot| Reverse(promise(board, spot)));
        answers.into_iter().all(|answer| {
            self.board.play(answer);
            let wins = self.budget.spend() && self.attack(last, threes, fours).is_some();
            self.board.take_back();
            wins
        })
    }
}
