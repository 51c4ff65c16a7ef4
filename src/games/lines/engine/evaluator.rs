//! Runs the network on the positions of a search. It works out anew only the cells that have changed.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16, prelude::*};
use fearless_simd_macros::simd;

use super::{
    board::Board,
    spots::{SPOTS, Spot, Spots},
    weights::{APPEAL_SCALE, FINENESS, Head, POOLING, VALUE_SCALE, Vector, WIDTH, Weights, dot, joined},
};

/// A head's *taste* is how much it likes each of a cell's features. It is rounded to this many parts of one.
const TASTE_FINENESS: f32 = 256.0;

/// Whole numbers, so that taking a move back is exact. Each half fills one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Features([[i16; WIDTH]; 2]);

/// The weights, in the form that is quickest to run.
pub struct Network {
    rows: Vec<Features>,
    heads: Vec<Head>,
}

impl Network {
    pub fn tuned() -> &'static Network {
        static TUNED: LazyLock<Network> =
            LazyLock::new(|| Network::new(Weights::from_bytes(include_bytes!("weights.bin"))));
        &TUNED
    }

    pub fn new(weights: Weights) -> Network {
        let whole = |vector: Vector| vector.map(|weight| (weight * FINENESS).round() as i16);
        Network { rows: weights.rows.iter().map(|row| Features(row.map(whole))).collect(), heads: weights.heads }
    }
}

/// A position on the way to the current one, of which the features are known.
#[derive(Clone, Copy, Default)]
struct Known {
    marks: usize,
    hash: u64,
    /// The cells whose features are in `pooled`.
    counted: Spots,
    /// For each side.
    pooled: [[[i32; 16]; 2]; 2],
    /// The length of `changes` here.
    changes: usize,
}

/// It serves one board, and follows its moves by itself.
pub struct Evaluator<'n> {
    network: &'n Network,
    level: Level,
    /// The first is all zero, for the cells that do not count. Each change adds one.
    features: Vec<Features>,
    /// Where in `features` each cell's are now, and for each change where they were before.
    latest: [u32; SPOTS],
    changes: Vec<(Spot, u32)>,
    /// The first is the empty board, which stays.
    known: Vec<Known>,
}

impl<'n> Evaluator<'n> {
    pub fn new(network: &'n Network) -> Self {
        Evaluator {
            network,
            level: Level::new(),
            features: vec![Features::default()],
            latest: [0; SPOTS],
            changes: Vec::new(),
            known: vec![Known::default()],
        }
    }

    /// Uses only what every processor has, which must give the same values.
    pub fn with_baseline_instructions(self) -> Self {
        Evaluator { level: Level::baseline(), ..self }
    }

    /// For the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        dispatch!(self.level, simd => self.value_with(simd, board))
    }

    /// Gives each move its appeal: how likely it is to be the best.
    pub fn rate(&mut self, board: &Board, moves: &mut [(Spot, i32)]) {
        dispatch!(self.level, simd => self.rate_with(simd, board, moves))
    }

    #[simd]
    fn value_with<S: Simd>(&mut self, simd: S, board: &Board) -> i32 {
        let head = &self.network.heads[Head::index_for(board)];
        let gathered = self.gathered(simd, board);
        (dot(simd, &head.combined(simd, &gathered), &head.value) * VALUE_SCALE) as i32
    }

    #[simd]
    fn rate_with<S: Simd>(&mut self, simd: S, board: &Board, moves: &mut [(Spot, i32)]) {
        let head = &self.network.heads[Head::index_for(board)];
        let gathered = self.gathered(simd, board);
        let mut taste = [i16x32::splat(simd, 0); 2];
        for (view, layer) in head.appeal.iter().enumerate() {
            let [low, high] = layer.outputs(simd, &gathered);
            let (low, high): (i32x16<S>, i32x16<S>) =
                ((low * TASTE_FINENESS).to_int(), (high * TASTE_FINENESS).to_int());
            taste[view ^ board.side()] = low.saturating_narrow(high);
        }
        let recent = board.recent_moves();
        for (spot, appeal) in moves {
            let Features([black, white]) = &self.features[self.latest[spot.index()] as usize];
            let products = taste[0].pairwise_dot_product(i16x32::load_array_ref(simd, black))
                + taste[1].pairwise_dot_product(i16x32::load_array_ref(simd, white));
            let mut liking = products.reduce_sum() as f32 / (FINENESS * TASTE_FINENESS);
            for (nearness, &earlier) in head.nearness.iter().zip(&recent) {
                liking += nearness[spot.distance_class(earlier)];
            }
            *appeal = (liking * APPEAL_SCALE) as i32;
        }
    }

    #[simd]
    fn gathered<S: Simd>(&mut self, simd: S, board: &Board) -> Vector {
        let known = self.go_back(board);
        let pooled = if known.marks == board.marks() { known.pooled } else { self.go_on(simd, board, known) };
        let mut inputs = [[0.0; WIDTH]; 2];
        for (side, [low, high]) in pooled.iter().enumerate() {
            let low: f32x16<S> = i32x16::load_array_ref(simd, low).to_float();
            let high: f32x16<S> = i32x16::load_array_ref(simd, high).to_float();
            inputs[side ^ board.side()] = joined([low * (POOLING / FINENESS), high * (POOLING / FINENESS)]);
        }
        self.network.heads[Head::index_for(board)].gathered(simd, &inputs)
    }

    /// Returns to the latest known position that leads to the board's.
    #[inline(always)]
    fn go_back(&mut self, board: &Board) -> Known {
        let leads_here = |known: &Known| board.hash_at(known.marks) == Some(known.hash);
        let index = self.known.iter().rposition(leads_here).unwrap_or_default();
        self.known.truncate(index + 1);
        let known = self.known[index];
        for (spot, before) in self.changes.drain(known.changes..).rev() {
            self.latest[spot.index()] = before;
        }
        self.features.truncate(known.changes + 1);
        known
    }

    /// Brings the features from a known position up to the board's.
    #[inline(always)]
    fn go_on<S: Simd>(&mut self, simd: S, board: &Board, known: Known) -> [[[i32; 16]; 2]; 2] {
        let counted = board.near_marks();
        let zero = i16x32::splat(simd, 0);
        let changed = (board.in_line_since(known.marks) & counted) | (counted ^ known.counted);
        let mut gains = [[i32x16::splat(simd, 0); 2]; 2];
        for spot in changed.iter() {
            let mut sums = [zero; 2];
            if counted.contains(spot) {
                for [black, white] in board.rows(spot) {
                    let black = &self.network.rows[usize::from(black)].0;
                    let white = &self.network.rows[usize::from(white)].0;
                    sums[0] += i16x32::load_array_ref(simd, &black[0]) + i16x32::load_array_ref(simd, &white[1]);
                    sums[1] += i16x32::load_array_ref(simd, &white[0]) + i16x32::load_array_ref(simd, &black[1]);
                }
            }
            let sums = [sums[0].max(zero), sums[1].max(zero)];
            let before = std::mem::replace(&mut self.latest[spot.index()], self.features.len() as u32);
            for side in 0..2 {
                let old = i16x32::load_array_ref(simd, &self.features[before as usize].0[side]);
                let (low, high) = (sums[side] - old).widen();
                gains[side] = [gains[side][0] + low, gains[side][1] + high];
            }
            self.features.push(Features([sums[0].to_array(), sums[1].to_array()]));
            self.changes.push((spot, before));
        }
        let mut pooled = known.pooled;
        for (sum, &gain) in pooled.as_flattened_mut().iter_mut().zip(gains.as_flattened()) {
            *sum = (i32x16::load_array_ref(simd, sum) + gain).to_array();
        }
        let marks = board.marks();
        let changes = self.changes.len();
        self.known.push(Known { marks, hash: board.hash_at(marks).unwrap_or_default(), counted, pooled, changes });
        pooled
    }
}
