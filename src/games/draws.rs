//! The draws of the games in which play could go round in circles: by repetition, and by too many quiet moves.
//!
//! A move is quiet if it takes nothing, and moves no pawn or man.

use crate::rules::{Choice, Message, Move, Steps};

/// It lies beyond the numbers of any game's own moves.
pub const CLAIM: Move = Move::numbered(1 << 32);
pub static CLAIMING: Choice = Choice { word: "draw", label: "draws-claim" };

const TIMES_TO_CLAIM: usize = 3;
const TIMES_TO_END: usize = 5;
/// For each side.
const QUIET_MOVES_TO_END: usize = 75;

/// What a game says of quiet moves.
#[derive(Clone, Copy, Debug)]
pub struct QuietRule {
    /// For each side.
    pub moves_to_claim: usize,
    /// The piece that cannot go back, as the messages know it: `pawn` or `man`.
    pub piece: &'static str,
}

#[derive(Clone, Debug)]
pub struct Draws {
    /// The keys of the positions since the last move that was not quiet. The last is the present one.
    keys: Vec<u64>,
    rule: QuietRule,
    /// A given position may bring some along.
    quiet_plies: usize,
    is_claimed: bool,
}

impl Draws {
    pub fn new(key: u64, quiet_plies: usize, rule: QuietRule) -> Draws {
        Draws { keys: vec![key], rule, quiet_plies, is_claimed: false }
    }

    /// Notes the position that a move has led to. No earlier one can come again if its `quiet_plies` are none.
    pub fn reach(&mut self, key: u64, quiet_plies: usize) {
        if quiet_plies == 0 {
            self.keys.clear();
        }
        self.keys.push(key);
        self.quiet_plies = quiet_plies;
    }

    pub fn earlier_keys(&self) -> &[u64] {
        &self.keys[..self.keys.len() - 1]
    }

    /// The move that ends the game, if the seat to move has it.
    pub fn claim(&self) -> Option<Move> {
        let is_due = self.times() >= TIMES_TO_CLAIM || self.quiet_plies >= 2 * self.rule.moves_to_claim;
        (is_due && !self.is_drawn()).then_some(CLAIM)
    }

    pub fn check_claim(&self) -> Result<Move, Message> {
        self.claim().ok_or_else(|| self.about_quiet_moves("draws-not-due", self.rule.moves_to_claim))
    }

    pub fn take_claim(&mut self) {
        self.is_claimed = true;
    }

    pub fn is_drawn(&self) -> bool {
        self.is_claimed || self.times() >= TIMES_TO_END || self.quiet_plies >= 2 * QUIET_MOVES_TO_END
    }

    /// Why a draw can be claimed, or has come about.
    pub fn reason(&self) -> Message {
        if self.times() >= TIMES_TO_CLAIM {
            Message::new("draws-repeated").number("count", self.times())
        } else {
            self.about_quiet_moves("draws-quiet", self.quiet_plies / 2)
        }
    }

    pub fn prompt(&self) -> Option<Message> {
        self.claim().map(|_| Message::new("draws-offered").message("reason", self.reason()))
    }

    fn about_quiet_moves(&self, id: &'static str, count: usize) -> Message {
        Message::new(id).number("count", count).text("piece", self.rule.piece)
    }

    /// How often the present position has stood, with the same seat to move.
    fn times(&self) -> usize {
        self.keys.iter().rev().step_by(2).filter(|&key| Some(key) == self.keys.last()).count()
    }
}

pub fn is_claim(steps: &Steps) -> bool {
    steps.choice == Some(&CLAIMING)
}
