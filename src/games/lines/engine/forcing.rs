//! Whether five can be forced within so many moves, in freestyle. Unlike the prover it tries quiet moves too, so either
//! answer is proven.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{
    board::Board,
    pattern::{Pattern, Threat},
    spots::{Spot, Spots},
    threats::promise,
};
use crate::rules::Budget;

/// Bounds the memory at about 9 MB.
const MOST_NOTES: usize = 400_000;

/// Each answer is `None` if the budget runs out.
pub struct Forcing<'a> {
    board: &'a mut Board,
    budget: &'a mut Budget,
    /// By the hash of a position with the attacker to move, and the number of moves.
    notes: HashMap<(u64, u8), bool>,
}

impl<'a> Forcing<'a> {
    pub fn new(board: &'a mut Board, budget: &'a mut Budget) -> Forcing<'a> {
        Forcing { board, budget, notes: HashMap::default() }
    }

    /// Whether the side to move makes five with at most so many moves.
    pub fn wins(&mut self, moves: u8) -> Option<bool> {
        let own = self.board.side();
        if !self.board.threats(own, Threat::Five).is_empty() || moves <= 1 {
            return Some(moves > 0 && !self.board.threats(own, Threat::Five).is_empty());
        }
        if let Some(block) = self.board.threats(1 - own, Threat::Five).first() {
            return self.after(block, |forcing| forcing.loses(moves - 1));
        }
        if !self.board.open_fours(own).is_empty() || moves == 2 {
            return Some(!self.board.open_fours(own).is_empty());
        }
        let key = (self.board.hash(), moves);
        if let Some(&known) = self.notes.get(&key) {
            return Some(known);
        }
        // A shorter win costs next to nothing to look for, and most defences allow one.
        let wins = self.wins(moves - 1)? || self.try_attacks(moves)?;
        if self.notes.len() < MOST_NOTES {
            self.notes.insert(key, wins);
        }
        Some(wins)
    }

    /// Whether the side to move loses to an opponent who has so many moves left.
    pub fn loses(&mut self, moves: u8) -> Option<bool> {
        let own = self.board.side();
        let attacker = 1 - own;
        if !self.board.threats(own, Threat::Five).is_empty() || self.board.empty().is_empty() {
            return Some(false);
        }
        let defences = if let Some(block) = self.board.threats(attacker, Threat::Five).first() {
            Spots::of(block)
        } else if moves >= 2 && !self.board.open_fours(attacker).is_empty() {
            self.board.defences() | self.board.fours(own) | self.board.open_fours(own)
        } else if self.wins_after_no_move(moves)? {
            self.board.empty()
        } else {
            // A stone never does its own side harm, so any move holds.
            return Some(false);
        };
        for defence in self.by_promise(defences) {
            if !self.after(defence, |forcing| forcing.wins(moves))? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn try_attacks(&mut self, moves: u8) -> Option<bool> {
        let own = self.board.side();
        let makes = |spot, side, least| self.board.shape(spot, side).patterns().iter().any(|&made| made >= least);
        // A stone that is left out shares no row of five with enough others to matter in the moves that remain.
        let matters = |&spot: &Spot| match moves {
            3 => makes(spot, own, Pattern::Three),
            4 => makes(spot, own, Pattern::Two) || makes(spot, 1 - own, Pattern::Two),
            _ => true,
        };
        for attack in self.by_promise(self.board.empty().iter().filter(matters).collect()) {
            if self.after(attack, |forcing| forcing.loses(moves - 1))? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn wins_after_no_move(&mut self, moves: u8) -> Option<bool> {
        self.board.pass_turn();
        let wins = self.wins(moves);
        self.board.pass_turn();
        wins
    }

    fn after(&mut self, spot: Spot, ask: impl FnOnce(&mut Self) -> Option<bool>) -> Option<bool> {
        if !self.budget.spend() {
            return None;
        }
        self.board.play(spot);
        let answer = ask(self);
        self.board.take_back();
        answer
    }

    fn by_promise(&self, spots: Spots) -> Vec<Spot> {
        let mut spots: Vec<Spot> = spots.iter().collect();
        spots.sort_by_cached_key(|&spot| Reverse(promise(self.board, spot)));
        spots
    }
}
