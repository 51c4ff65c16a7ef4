//! The transposition table.

use super::spots::Spot;
use crate::rules::Budget;

/// 8 MB. The system hands out its pages only as they are touched.
const MOST_SLOTS: u64 = 1 << 20;
const CHECK_BITS: u32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub best: Option<Spot>,
    pub value: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// Each slot packs a note with some bits of the hash. A false match is rare, and costs strength only.
pub struct Transpositions(Vec<u64>);

impl Transpositions {
    /// A short search gets a small table, which is quicker to clear.
    pub fn new(budget: &Budget) -> Transpositions {
        let slots = budget.most_nodes().map_or(MOST_SLOTS, |nodes| nodes.clamp(1 << 12, MOST_SLOTS / 2) * 2);
        Transpositions(vec![0; slots.next_power_of_two() as usize])
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub fn recall(&self, hash: u64) -> Option<Note> {
        let slot = self.0[self.index(hash)];
        (slot != 0 && (slot ^ hash) >> (64 - CHECK_BITS) == 0).then(|| Note {
            value: i32::from(slot as i16),
            best: Some(Spot((slot >> 16) as u16 & 0x1ff)).filter(|spot| spot.0 != 0),
            depth: (slot >> 25) as i32 & 0xfff,
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][(slot >> 37) as usize & 3],
        })
    }

    pub fn keep(&mut self, hash: u64, note: Note) {
        let index = self.index(hash);
        self.0[index] = hash >> (64 - CHECK_BITS) << (64 - CHECK_BITS)
            | u64::from(note.value as u16)
            | u64::from(note.best.unwrap_or_default().0) << 16
            | (note.depth.clamp(0, 0xfff) as u64) << 25
            | (note.bound as u64) << 37;
    }
}
