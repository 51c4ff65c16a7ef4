//! The network's errors on one position, and how each weight adds to them.

use std::ops::AddAssign;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use parlour::games::lines::engine::weights::{
    Head, Layer, POOLING, Vector, WIDTH, Weights, dot, halves, joined, sigmoid,
};

use crate::sample::Sample;

/// How much an error in the choice of move counts, against one in the value.
const MOVE_WEIGHT: f32 = 0.25;

/// Sums over some positions.
#[derive(Default)]
pub struct Errors {
    /// Squared, in chances.
    pub value: f32,
    /// The surprise at the chosen move, in nats.
    pub choice: f32,
    pub values: usize,
    pub choices: usize,
}

impl AddAssign for Errors {
    fn add_assign(&mut self, other: Errors) {
        (self.value, self.values) = (self.value + other.value, self.values + other.values);
        (self.choice, self.choices) = (self.choice + other.choice, self.choices + other.choices);
    }
}

/// Adds the errors' slopes to `slopes`. Each of the sample's rows is first looked up in `row_of`.
#[simd]
pub fn from<S: Simd>(simd: S, sample: &Sample, row_of: &[usize], weights: &Weights, slopes: &mut Weights) -> Errors {
    let (mut features, mut pooled) = (Vec::with_capacity(sample.cells.len()), [[0.0; WIDTH]; 2]);
    for cell in &sample.cells {
        let mut sums = [[0.0; WIDTH]; 2];
        for rows in cell.rows {
            for (side, row) in rows.into_iter().enumerate() {
                let row = &weights.rows[row_of[usize::from(row)]];
                add(simd, &mut sums[side], &row[0], 1.0);
                add(simd, &mut sums[1 - side], &row[1], 1.0);
            }
        }
        for (sum, pooled) in sums.iter_mut().zip(&mut pooled) {
            *sum = where_active(simd, sum, sum);
            add(simd, pooled, sum, POOLING);
        }
        features.push(sums);
    }

    let (head, head_slopes) = (&weights.heads[sample.head], &mut slopes.heads[sample.head]);
    let gathered = head.gathered(simd, &pooled);
    let (mut errors, mut gathered_slope) = (Errors::default(), [0.0; WIDTH]);
    if let Some(chance) = sample.chance {
        let combined = head.combined(simd, &gathered);
        let error = sigmoid(dot(simd, &combined, &head.value)) - chance;
        (errors.value, errors.values) = (error * error, 1);
        add(simd, &mut head_slopes.value, &combined, error);
        let slope = where_active(simd, &head.value.map(|weight| weight * error), &combined);
        gathered_slope = back(simd, &head.combine, &gathered, &slope, &mut head_slopes.combine);
    }

    let taste = [0, 1].map(|view| joined(head.appeal[view].outputs(simd, &gathered)));
    let mut move_slopes = shares(simd, sample, head, &taste, &features);
    if let Some(chosen) = move_slopes.first_mut() {
        (errors.choice, errors.choices) = (-chosen.ln(), 1);
        *chosen -= 1.0;
    }
    let mut taste_slopes = [[0.0; WIDTH]; 2];
    for ((slope, cell), features) in move_slopes.iter_mut().zip(&sample.cells).zip(&features) {
        *slope *= MOVE_WEIGHT;
        for view in 0..2 {
            add(simd, &mut taste_slopes[view], &features[view], *slope);
            head_slopes.nearness[view][usize::from(cell.distance_classes[view])] += *slope;
        }
    }
    for (view, taste_slope) in taste_slopes.iter().enumerate() {
        let slope = back(simd, &head.appeal[view], &gathered, taste_slope, &mut head_slopes.appeal[view]);
        add(simd, &mut gathered_slope, &slope, 1.0);
    }

    let (gathered_slope, mut cell_slope) = (where_active(simd, &gathered_slope, &gathered), [[0.0; WIDTH]; 2]);
    for view in 0..2 {
        let slope = back(simd, &head.gather[view], &pooled[view], &gathered_slope, &mut head_slopes.gather[view]);
        add(simd, &mut cell_slope[view], &slope, POOLING);
    }
    for (index, (cell, features)) in sample.cells.iter().zip(&features).enumerate() {
        let mut slope = cell_slope;
        for view in 0..2 {
            add(simd, &mut slope[view], &taste[view], move_slopes.get(index).copied().unwrap_or_default());
            slope[view] = where_active(simd, &slope[view], &features[view]);
        }
        for rows in cell.rows {
            for (side, row) in rows.into_iter().enumerate() {
                let row = &mut slopes.rows[row_of[usize::from(row)]];
                add(simd, &mut row[0], &slope[side], 1.0);
                add(simd, &mut row[1], &slope[1 - side], 1.0);
            }
        }
    }
    errors
}

/// How likely the network takes each move to be the best.
#[inline(always)]
fn shares<S: Simd>(simd: S, sample: &Sample, head: &Head, taste: &[Vector; 2], features: &[[Vector; 2]]) -> Vec<f32> {
    let mut shares = vec![0.0; sample.moves];
    for ((share, cell), features) in shares.iter_mut().zip(&sample.cells).zip(features) {
        for view in 0..2 {
            *share += dot(simd, &taste[view], &features[view])
                + head.nearness[view][usize::from(cell.distance_classes[view])];
        }
    }
    let top = shares.iter().copied().fold(f32::MIN, f32::max);
    shares.iter_mut().for_each(|share| *share = (*share - top).max(-20.0).exp());
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

/// Takes the slope at a layer's outputs back to its weights, and returns the slope at its inputs.
#[inline(always)]
fn back<S: Simd>(simd: S, layer: &Layer, inputs: &Vector, slope: &Vector, slopes: &mut Layer) -> Vector {
    add(simd, &mut slopes.bias, slope, 1.0);
    let mut input_slope = [0.0; WIDTH];
    for index in 0..WIDTH {
        add(simd, &mut slopes.weights[index], slope, inputs[index]);
        input_slope[index] = dot(simd, &layer.weights[index], slope);
    }
    input_slope
}

#[inline(always)]
pub fn add<S: Simd>(simd: S, sum: &mut Vector, part: &Vector, times: f32) {
    let (before, part) = (halves(simd, sum), halves(simd, part));
    *sum = joined([before[0] + part[0] * times, before[1] + part[1] * times]);
}

/// Keeps the numbers at which `outputs` is above zero.
#[inline(always)]
fn where_active<S: Simd>(simd: S, numbers: &Vector, outputs: &Vector) -> Vector {
    let (numbers, outputs, zero) = (halves(simd, numbers), halves(simd, outputs), 0.0.simd_into(simd));
    joined([outputs[0].simd_gt(0.0).select(numbers[0], zero), outputs[1].simd_gt(0.0).select(numbers[1], zero)])
}
