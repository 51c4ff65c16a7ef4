//! How much of a search each of a position's moves deserves.

use super::{Position, URGENT};

/// A position that is being searched.
pub struct Node<'p, P> {
    pub position: &'p P,
    pub key: u64,
    pub depth: i32,
    /// What it seems to be worth. `None` on the main line, and where the evaluation cannot be trusted.
    pub estimate: Option<i32>,
    pub is_calm: bool,
    /// Whether the side to move stands no better than at its last turn. It then seldom has a good late move.
    pub is_slipping: bool,
    /// Whether only its first move seems to hold. Much hangs on that move, so it is looked at more deeply.
    pub has_one_way: bool,
}

/// A move of this order has often refuted others, and one of its negative has hardly ever.
const GOOD_ORDER: i32 = 128;
/// Further from the horizon than this, no move is left out for how it looks.
const SKIPS_WITHIN: i32 = 6;

impl<P: Position> Node<'_, P> {
    /// If the quiet moves that are left after so many are not worth trying: the most that they are taken to reach.
    #[inline]
    pub fn last_hope(&self, tried: i32, alpha: i32) -> Option<i32> {
        let hope = self.estimate? + P::MARGIN * (self.depth + 1);
        let enough = (P::WIDTH? + self.depth * self.depth) >> u8::from(self.is_slipping);
        let is_out_of_reach = self.depth <= SKIPS_WITHIN && hope <= alpha;
        (is_out_of_reach || tried >= enough).then_some(hope.min(alpha))
    }

    /// Whether a move gives away more than the plies that are left are likely to win back.
    #[inline]
    pub fn is_too_costly(&self, played: P::Move) -> bool {
        self.estimate.is_some() && self.depth <= SKIPS_WITHIN && self.position.cost(played) > P::MARGIN * self.depth
    }

    /// How many plies less a move gets, if so many have gone before it.
    #[inline]
    pub fn reduction(&self, tried: i32, order: i32, next: &P, is_main_line: bool) -> i32 {
        if self.depth < 3 || tried < 2 || order >= URGENT || !self.is_calm {
            return 0;
        }
        let lateness = (((self.depth * self.depth).ilog2() * (tried * tried).ilog2() + 6) / 14) as i32;
        let is_forcing = !next.is_calm();
        let promise = match P::WIDTH {
            Some(_) => (order / GOOD_ORDER).clamp(-1, 2) + i32::from(is_forcing) - i32::from(self.is_slipping),
            None if is_forcing => return 0,
            None => 0,
        };
        (lateness - promise - i32::from(is_main_line)).clamp(0, self.depth - 2)
    }
}
