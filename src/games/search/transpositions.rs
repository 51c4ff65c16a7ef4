//! What a search has found out, kept for when another order of moves leads to the same position.

use crate::rules::Budget;

/// Each key has a bucket of two entries. One keeps what cost most to find, and the other the latest.
pub struct Transpositions {
    buckets: Vec<[u64; 2]>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    pub bound: Bound,
    /// What it took to find, up to 63: a depth, or the logarithm of a number of nodes.
    pub effort: i32,
    /// The place of the best move in the position's list.
    pub best: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

impl Transpositions {
    const BUCKET_BYTES: u64 = 16;
    const LEAST_BYTES: u64 = 4096;

    /// Clearing a large table would take longer than a small search does.
    pub fn for_budget(budget: &Budget, most_bytes: u64) -> Transpositions {
        let wanted = budget.most_nodes().map_or(most_bytes, |nodes| nodes.saturating_mul(4));
        Transpositions::of_bytes(wanted.clamp(Self::LEAST_BYTES, most_bytes))
    }

    pub fn of_bytes(bytes: u64) -> Transpositions {
        Transpositions { buckets: vec![[0; 2]; (bytes / Self::BUCKET_BYTES).next_power_of_two() as usize] }
    }

    /// The low half of a key picks the bucket, and the high half tells the positions in it apart.
    #[inline]
    fn place(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<Entry> {
        let bucket = self.buckets[self.place(key)];
        bucket.into_iter().find(|&packed| is_for(packed, key)).and_then(Entry::unpack)
    }

    #[inline]
    pub fn keep(&mut self, key: u64, entry: Entry) {
        let place = self.place(key);
        let [costly, latest] = &mut self.buckets[place];
        let packed = entry.pack(key);
        if is_for(*costly, key) {
            *costly = packed;
        } else if effort_of(packed) >= effort_of(*costly) {
            *latest = std::mem::replace(costly, packed);
        } else {
            *latest = packed;
        }
    }
}

fn is_for(packed: u64, key: u64) -> bool {
    (packed ^ key) >> 32 == 0
}

fn effort_of(packed: u64) -> i32 {
    (packed >> 2 & 63) as i32
}

/// From the top: 32 bits of the key, 16 of the value, 8 of the move, 6 of the effort, and 2 of the bound.
impl Entry {
    /// A place that no list reaches.
    pub const NO_MOVE: usize = u8::MAX as usize;

    fn pack(self, key: u64) -> u64 {
        let value = u64::from(self.value as u16);
        let best = u64::from(self.best as u8);
        let effort = self.effort.clamp(0, 63) as u64;
        key >> 32 << 32 | value << 16 | best << 8 | effort << 2 | self.bound as u64
    }

    fn unpack(packed: u64) -> Option<Entry> {
        let bound = match packed & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let value = i32::from((packed >> 16) as i16);
        Some(Entry { value, bound, effort: effort_of(packed), best: usize::from((packed >> 8) as u8) })
    }
}
