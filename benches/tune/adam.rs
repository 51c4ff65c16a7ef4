//! Gradient descent with Adam, which gives each weight a pace of its own.
//!
//! A row is learnt as its pattern's row plus a difference, and a head as the first head plus a difference.
//! So what is seldom seen stays close to what is often seen.

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use parlour::games::lines::engine::{
    rows::{self, ROWS},
    weights::{Weights, halves, joined},
};

use crate::learn::add;

pub const FIRST_PACE: f32 = 0.003;
/// Weights that are already good need only small steps.
pub const LATER_PACE: f32 = 0.001;
/// How strongly each step pulls all weights toward zero. A row's difference is pulled far harder, since thousands of
/// rows would otherwise learn the games by heart.
const PULL: f32 = 0.01;
const ROW_PULL: f32 = 1.0;

pub struct Adam {
    /// The common rows and head, and the differences from them.
    parts: Weights,
    momentum: Weights,
    power: Weights,
    steps_done: usize,
    steps: usize,
    pace: f32,
}

impl Adam {
    pub fn new(weights: &Weights, pace: f32, steps: usize) -> Adam {
        let mut parts = weights.clone();
        dispatch!(Level::new(), simd => add_common(simd, &mut parts, -1.0));
        Adam { parts, momentum: Weights::default(), power: Weights::default(), steps_done: 0, steps, pace }
    }

    /// Moves `weights` against their `slopes`, and clears those.
    #[simd]
    pub fn step<S: Simd>(&mut self, simd: S, slopes: &mut Weights, weights: &mut Weights) {
        add_to_common(simd, slopes);
        self.steps_done += 1;
        // The pace rises quickly, and falls evenly to nothing.
        let pace = self.pace * (self.steps_done as f32 / 200.0).min(1.0 - self.steps_done as f32 / self.steps as f32);
        let averages = self.momentum.vectors().zip(self.power.vectors());
        for ((part, slope), (momentum, power)) in self.parts.vectors().zip(slopes.vectors()).zip(averages) {
            let (mut parts, slopes) = (halves(simd, part), halves(simd, slope));
            let (mut momenta, mut powers) = (halves(simd, momentum), halves(simd, power));
            for half in 0..2 {
                // The tiny constants keep the numbers from growing so small that the processor slows down.
                momenta[half] = momenta[half] * 0.9 + slopes[half] * 0.1 + 1e-20;
                powers[half] = powers[half] * 0.998 + slopes[half] * slopes[half] * 0.002 + 1e-20;
                parts[half] -= (parts[half] * PULL + momenta[half] / (powers[half].sqrt() + 0.02)) * pace;
            }
            (*part, *momentum, *power, *slope) = (joined(parts), joined(momenta), joined(powers), Default::default());
        }
        for (row, _) in differences() {
            for vector in &mut self.parts.rows[row] {
                add(simd, vector, &vector.clone(), -pace * ROW_PULL);
            }
        }
        weights.clone_from(&self.parts);
        add_common(simd, weights, 1.0);
    }
}

/// Each row that is a difference, with its pattern's row.
fn differences() -> impl Iterator<Item = (usize, usize)> {
    (0..ROWS).map(|row| (row, rows::general(row))).filter(|(row, common)| row != common)
}

/// Turns differences into whole weights, or with `times` -1 back again.
#[simd]
pub fn add_common<S: Simd>(simd: S, weights: &mut Weights, times: f32) {
    for (row, common) in differences() {
        let common = weights.rows[common];
        (0..2).for_each(|view| add(simd, &mut weights.rows[row][view], &common[view], times));
    }
    let (common, others) = weights.heads.split_first_mut().unwrap();
    for other in others {
        other.vectors().zip(common.vectors()).for_each(|(sum, common)| add(simd, sum, common, times));
    }
}

/// What is common has a share in every slope.
#[simd]
fn add_to_common<S: Simd>(simd: S, slopes: &mut Weights) {
    for (row, common) in differences() {
        let slope = slopes.rows[row];
        (0..2).for_each(|view| add(simd, &mut slopes.rows[common][view], &slope[view], 1.0));
    }
    let (common, others) = slopes.heads.split_first_mut().unwrap();
    for other in others {
        common.vectors().zip(other.vectors()).for_each(|(sum, slope)| add(simd, sum, slope, 1.0));
    }
}
