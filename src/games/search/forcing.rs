//! Whether a win can be forced within so many moves. Every move of both sides is tried, so either answer is proven.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::Position;
use crate::rules::Budget;

/// Bounds the memory at about 9 MB.
const MOST_NOTES: usize = 400_000;

/// Each answer is `None` if the budget runs out.
pub struct Forcing<'a> {
    budget: &'a mut Budget,
    /// By the key of a position with the attacker to move, and the number of moves.
    notes: HashMap<(u64, u8), bool>,
}

impl<'a> Forcing<'a> {
    pub fn new(budget: &'a mut Budget) -> Forcing<'a> {
        Forcing { budget, notes: HashMap::default() }
    }

    /// Whether the side to move wins with at most so many moves.
    pub fn wins<P: Position>(&mut self, position: &P, moves: u8) -> Option<bool> {
        if moves <= 1 {
            return self.try_attacks(position, moves);
        }
        let key = (position.key(), moves);
        if let Some(&known) = self.notes.get(&key) {
            return Some(known);
        }
        // A shorter win costs next to nothing to look for, and most defences allow one.
        let wins = self.wins(position, moves - 1)? || self.try_attacks(position, moves)?;
        if self.notes.len() < MOST_NOTES {
            self.notes.insert(key, wins);
        }
        Some(wins)
    }

    /// Whether the side to move loses to an opponent who has so many moves left.
    pub fn loses<P: Position>(&mut self, position: &P, moves: u8) -> Option<bool> {
        if !self.budget.spend() {
            return None;
        }
        if moves == 0 && position.survives_a_move() {
            return Some(false);
        }
        let mut defences = Vec::with_capacity(64);
        position.list_moves(&mut defences);
        if defences.is_empty() {
            return Some(position.final_value() < 0);
        }
        if position.is_drawn() {
            return Some(false);
        }
        defences.sort_by_key(|defence| Reverse(defence.order));
        for defence in defences {
            if !self.wins(&position.after(defence.legal), moves)? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn try_attacks<P: Position>(&mut self, position: &P, moves: u8) -> Option<bool> {
        let mut attacks = position.moves();
        match attacks[..] {
            [] => return Some(position.final_value() > 0),
            [only] if P::is_skip(only) => return self.loses(&position.after(only), moves),
            _ if moves == 0 => return Some(false),
            _ => {}
        }
        // The fewer answers a move leaves, the less there is to prove.
        if moves > 2 {
            attacks.sort_by_cached_key(|&attack| position.after(attack).moves().len());
        }
        for attack in attacks {
            if self.loses(&position.after(attack), moves - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
