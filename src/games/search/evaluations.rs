//! Each round of a search comes to most of the last one's positions again, so their values are kept.

use super::{Position, Weights};

/// So few fit in the processor's own cache.
const SLOTS: usize = 1 << 14;

pub struct Evaluations<'a> {
    weights: Weights<'a>,
    /// The top of a position's key, and its value. The bottom of the key picks the slot.
    slots: Vec<(u16, i16)>,
}

impl<'a> Evaluations<'a> {
    pub fn new(weights: Weights<'a>) -> Evaluations<'a> {
        Evaluations { weights, slots: vec![(0, 0); SLOTS] }
    }

    #[inline]
    pub fn of<P: Position>(&mut self, position: &P, key: u64) -> i32 {
        // An empty slot has an even mark, and so is no position's.
        let mark = (key >> 48) as u16 | 1;
        let slot = &mut self.slots[key as usize % SLOTS];
        if slot.0 != mark {
            *slot = (mark, position.evaluate(self.weights) as i16);
        }
        slot.1.into()
    }
}
