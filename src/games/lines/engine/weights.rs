//! The network's weights. `cargo bench --bench tune` fits them to games of self-play.
//!
//! Each line through an empty cell picks a row of weights for each side. The rows add up to the cell's
//! *features*, and the features of all cells near a mark add up to the input of a small *head*. That gives the
//! position's value, and says which features make a move appealing there.

use fearless_simd::{f32x16, prelude::*};

use super::{board::Board, rows::ROWS};

pub const WIDTH: usize = 32;
pub type Vector = [f32; WIDTH];

/// A lead of this much makes the odds of winning e to 1.
pub const VALUE_SCALE: f32 = 200.0;
/// A move with this much more appeal is e times as likely to be the best.
pub const APPEAL_SCALE: f32 = 32.0;
/// The file holds each weight as a little-endian `i16`, in this many parts of one.
pub const FINENESS: f32 = 1024.0;
/// Brings the sum of some hundred cells' features down to the size of a head's other numbers.
pub const POOLING: f32 = 1.0 / 8.0;

/// The chance of winning, if the odds are e to the power of `lead`.
pub fn sigmoid(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

#[derive(Clone, Default)]
pub struct Layer {
    /// What each input adds to the outputs.
    pub weights: [Vector; WIDTH],
    pub bias: Vector,
}

/// The pairs are for the features of the side to move, and of the other.
#[derive(Clone, Default)]
pub struct Head {
    pub gather: [Layer; 2],
    pub combine: Layer,
    pub value: Vector,
    pub appeal: [Layer; 2],
    /// The appeal of each class of distance from the last move, and from the one before.
    pub nearness: [Vector; 2],
}

#[derive(Clone)]
pub struct Weights {
    /// What a side's line adds to its own features, and to the other side's.
    pub rows: Vec<[Vector; 2]>,
    /// For freestyle and Standard; for Black and for White to move in Renju; for shorter and for longer lines.
    pub heads: Vec<Head>,
}

impl Default for Weights {
    fn default() -> Weights {
        Weights { rows: vec![Default::default(); ROWS], heads: vec![Head::default(); 5] }
    }
}

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Weights {
        let mut weights = Weights::default();
        for (weight, &bytes) in weights.vectors().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / FINENESS;
        }
        weights
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.vectors().flatten().flat_map(|weight| ((*weight * FINENESS).round() as i16).to_le_bytes()).collect()
    }

    pub fn vectors(&mut self) -> impl Iterator<Item = &mut Vector> {
        self.rows.iter_mut().flatten().chain(self.heads.iter_mut().flat_map(Head::vectors))
    }
}

impl Head {
    /// Which of the heads judges this position.
    pub fn index_for(board: &Board) -> usize {
        match board.line() {
            5 if board.has_forbidden_points(0) => 1 + board.side(),
            5 => 0,
            ..5 => 3,
            _ => 4,
        }
    }

    pub fn vectors(&mut self) -> impl Iterator<Item = &mut Vector> {
        let layers = self.gather.iter_mut().chain([&mut self.combine]).chain(&mut self.appeal);
        let layers = layers.flat_map(|layer| layer.weights.iter_mut().chain([&mut layer.bias]));
        layers.chain([&mut self.value]).chain(&mut self.nearness)
    }

    /// The first hidden layer, from the pooled features.
    #[inline(always)]
    pub fn gathered<S: Simd>(&self, simd: S, pooled: &[Vector; 2]) -> Vector {
        let own = self.gather[0].outputs(simd, &pooled[0]);
        let other = self.gather[1].outputs(simd, &pooled[1]);
        joined([(own[0] + other[0]).max(0.0), (own[1] + other[1]).max(0.0)])
    }

    /// The second hidden layer.
    #[inline(always)]
    pub fn combined<S: Simd>(&self, simd: S, gathered: &Vector) -> Vector {
        let [low, high] = self.combine.outputs(simd, gathered);
        joined([low.max(0.0), high.max(0.0)])
    }
}

impl Layer {
    /// It multiplies and adds in two steps, so that every processor rounds alike.
    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, inputs: &Vector) -> [f32x16<S>; 2] {
        let [mut low, mut high] = halves(simd, &self.bias);
        for (weights, &input) in self.weights.iter().zip(inputs) {
            let weights = halves(simd, weights);
            low += weights[0] * input;
            high += weights[1] * input;
        }
        [low, high]
    }
}

#[inline(always)]
pub fn dot<S: Simd>(simd: S, left: &Vector, right: &Vector) -> f32 {
    let left = halves(simd, left);
    let right = halves(simd, right);
    (left[0] * right[0] + left[1] * right[1]).reduce_sum()
}

#[inline(always)]
pub fn halves<S: Simd>(simd: S, vector: &Vector) -> [f32x16<S>; 2] {
    [f32x16::from_slice(simd, &vector[..16]), f32x16::from_slice(simd, &vector[16..])]
}

#[inline(always)]
pub fn joined<S: Simd>([low, high]: [f32x16<S>; 2]) -> Vector {
    let mut vector = [0.0; WIDTH];
    low.store_slice(&mut vector[..16]);
    high.store_slice(&mut vector[16..]);
    vector
}
