//! What a game gives the search: its board, its moves in a good order, and what its evaluation counts.

use super::{Book, Weights};
use crate::rules::Verdict;

/// The value of a game that has been won. Each ply on the way there takes one off, so quicker wins are worth more.
pub const WIN: i32 = 30_000;
/// A value beyond this is a win that has been seen to its end.
pub const WON: i32 = WIN - 1000;

/// A board and its side to move. Every value is for that side.
pub trait Position: Clone {
    type Move: Copy + Eq;

    /// How many weights each stage of the game has.
    const FEATURES: usize;
    const STAGES: usize;
    /// The lead that is worth a chance of 73%, which is 1 on the logistic curve.
    const LEAD: i32;
    /// The same between two strong players, which is what the coach goes by. They waste less of a lead than the quick
    /// games did to which the weights were fitted.
    const STRONG_LEAD: i32 = Self::LEAD;
    /// The most that a quiet ply is taken to change a value by. A search gives up a line that is further out of reach.
    const MARGIN: i32;
    /// Whether the evaluation after a move tells better how good it is than the move's own order does.
    const ORDERS_BY_VALUE: bool = false;
    /// For a game with so many moves that most are bad: how many quiet ones are worth trying one ply from the horizon.
    const WIDTH: Option<i32> = None;
    /// What a feature's count is divided by, for a game that counts in parts.
    const WHOLE: i32 = 1;

    /// A hash, all of whose bits are mixed.
    fn key(&self) -> u64;

    /// Adds the moves to `list`, always in the same sequence. It adds none if and only if the game is over.
    fn list_moves(&self, list: &mut Vec<Listed<Self::Move>>);

    fn after(&self, played: Self::Move) -> Self;

    /// The value of a position that has no moves.
    fn final_value(&self) -> i32;

    /// Whether the evaluation can be trusted here. If not, the search goes on, however deep it is.
    fn is_calm(&self) -> bool;

    /// Which set of weights applies.
    fn stage(&self) -> usize;

    /// Calls `count` with each feature that the position has, and how often it has it.
    fn features(&self, count: impl FnMut(usize, i32));

    /// A number below 4096, under which the search remembers how the move has fared elsewhere.
    fn slot(&self, played: Self::Move) -> usize;

    /// The part of the value that is not learnt.
    fn base_value(&self) -> i32 {
        0
    }

    /// A game has its own only to reach the same value more quickly.
    #[inline]
    fn evaluate(&self, weights: Weights) -> i32 {
        weights.evaluate(self)
    }

    /// Where capturing is a choice: whether a move captures. Such a move has its order from what it gains.
    fn is_capture(&self, _played: Self::Move) -> bool {
        false
    }

    /// What a move would lose at once, if the piece were taken.
    fn cost(&self, _played: Self::Move) -> i32 {
        0
    }

    /// Where capturing is a choice: the captures that have to be tried before a calm position's value is believed.
    /// It may leave out those that cannot gain what is `needed`.
    fn list_captures(&self, _needed: i32, _list: &mut Vec<Listed<Self::Move>>) {}

    /// The position with the other side to move, if having to move is hardly ever a burden here.
    fn after_no_move(&self) -> Option<Self> {
        None
    }

    /// How many plies back the same position might have stood.
    fn quiet_plies(&self) -> usize {
        0
    }

    /// Whether the side to move can have a draw for the asking, other than by repetition.
    fn is_drawn(&self) -> bool {
        false
    }

    /// Whether it only passes the turn on, which the rules do not count as a move.
    fn is_skip(_played: Self::Move) -> bool {
        false
    }

    /// True only if the side to move has neither lost, nor will have by its own next move.
    fn survives_a_move(&self) -> bool {
        self.is_calm()
    }

    fn moves(&self) -> Vec<Self::Move> {
        let mut list = Vec::new();
        self.list_moves(&mut list);
        list.into_iter().map(|listed| listed.legal).collect()
    }
}

/// A position of a game whose board fills up, so that it can be searched to the end.
///
/// A score is what best play ends in: above 0 for a win, and the better the win, the higher.
pub trait Finite: Position {
    /// With fewer empty cells than this, it costs more to look in the table than to search again.
    const REMEMBERED_FROM: u32;

    fn empty_cells(&self) -> u32;

    /// What can be told of the score without the solver. It is asked with the `goal` that the score is to be tested
    /// against, and adds the positions that it has looked at to `nodes`. A finished game's score is exact.
    fn bounds(&self, goal: i32, nodes: &mut u64) -> Bounds;

    /// As [`list_moves`](Position::list_moves), in the order that proves soonest. It may leave out moves that
    /// [`bounds`](Finite::bounds) has shown to be no better than the others.
    fn list_for_proof(&self, list: &mut Vec<Listed<Self::Move>>);

    /// What an exact score means to the side to move.
    fn verdict(&self, score: i32) -> Verdict;

    /// The score to expect of a position that the search gives this value.
    fn guess(_value: i32) -> i32 {
        0
    }

    fn book() -> Book<'static> {
        Book::default()
    }
}

/// A move, and how soon it should be tried: the highest first.
#[derive(Clone, Copy)]
pub struct Listed<M> {
    pub legal: M,
    pub order: i32,
}

/// A move of this order or more changes too much to be looked at less deeply than others.
pub const URGENT: i32 = 2000;

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { least: -100, most: 100 };

    pub fn exactly(score: i32) -> Bounds {
        Bounds { least: score, most: score }
    }

    /// What a test against `goal` has shown, if it came back with `found`.
    pub fn tested(goal: i32, found: i32) -> Bounds {
        if found >= goal {
            Bounds { least: found, ..Bounds::UNKNOWN }
        } else {
            Bounds { most: found, ..Bounds::UNKNOWN }
        }
    }

    pub fn exact(self) -> Option<i32> {
        (self.least == self.most).then_some(self.least)
    }

    /// The bound that settles whether the score reaches `goal`, if either does.
    pub fn settle(self, goal: i32) -> Option<i32> {
        if self.least >= goal {
            Some(self.least)
        } else if self.most < goal {
            Some(self.most)
        } else {
            None
        }
    }

    /// What holds if both do.
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub fn for_opponent(self) -> Bounds {
        Bounds { least: -self.most, most: -self.least }
    }
}

/// Spreads the bits of a number over all 64. No two numbers give the same result.
pub fn mixed(bits: u64) -> u64 {
    let once = (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let twice = (once ^ once >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    twice ^ twice >> 32
}

/// The number of each bit that is set, the lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
