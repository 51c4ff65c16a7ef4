//! What the search learns about moves as it goes: one that has refuted a position is likely to refute its neighbours.

/// Each of a move's records adds at most this much to its order, or takes it off.
const MOST_RECORD: i32 = 192;
/// Records are kept this much more finely than they are used.
const FINENESS: i32 = 64;
const SLOTS: usize = 4096;
/// Pairs of moves share so many records.
const PAIRS: usize = 1 << 15;
const MOST_PLIES: usize = 128;

pub struct Records {
    /// For each slot by itself, and then for each pair of a move and one that has come just before it.
    fortunes: Vec<i16>,
    /// The slot of the latest refutation at each distance from the root.
    latest: [Option<usize>; MOST_PLIES],
    /// The slot of the move that led to the position at each distance.
    line: [usize; MOST_PLIES],
}

impl Default for Records {
    fn default() -> Records {
        Records { fortunes: vec![0; SLOTS + PAIRS], latest: [None; MOST_PLIES], line: [0; MOST_PLIES] }
    }
}

impl Records {
    #[inline]
    pub fn of(&self, slot: usize, ply: i32) -> i32 {
        let fortune: i32 = self.places(slot, ply).iter().map(|&place| i32::from(self.fortunes[place])).sum();
        fortune / FINENESS + if self.latest[ply as usize] == Some(slot) { 2 * MOST_RECORD } else { 0 }
    }

    /// Notes the move that is about to be searched. `None` lets the opponent move twice.
    #[inline]
    pub fn note_move(&mut self, slot: Option<usize>, ply: i32) {
        self.line[ply as usize + 1] = slot.unwrap_or(SLOTS);
    }

    /// Where no move refutes, none is to blame. So only those that were tried before a refutation lose by it.
    #[inline]
    pub fn note_refutation(&mut self, slot: usize, failures: &Failures, ply: i32, depth: i32) {
        self.latest[ply as usize] = Some(slot);
        self.move_toward(MOST_RECORD, slot, ply, depth);
        for &failed in &failures.slots[..failures.count] {
            self.move_toward(-MOST_RECORD, failed.into(), ply, depth);
        }
    }

    /// A record goes a share of the way to its limit, so recent results count most.
    #[inline]
    fn move_toward(&mut self, limit: i32, slot: usize, ply: i32, depth: i32) {
        for place in self.places(slot, ply) {
            let gap = limit * FINENESS - i32::from(self.fortunes[place]);
            self.fortunes[place] += (gap * depth.min(7) / 14) as i16;
        }
    }

    #[inline]
    fn places(&self, slot: usize, ply: i32) -> [usize; 3] {
        let after = |earlier: i32| SLOTS + (self.line[earlier.max(0) as usize] * 1237 + slot) % PAIRS;
        [slot, after(ply), after(ply - 1)]
    }
}

/// The slots of the first quiet moves that have failed to refute one position.
#[derive(Default)]
pub struct Failures {
    slots: [u16; 24],
    count: usize,
}

impl Failures {
    #[inline]
    pub fn add(&mut self, slot: usize) {
        if let Some(free) = self.slots.get_mut(self.count) {
            *free = slot as u16;
            self.count += 1;
        }
    }
}
