//! Logistic regression for the values, and softmax regression for the appeals.

use std::sync::LazyLock;

use parlour::games::lines::engine::{FEATURES, Shape, Weights};
use rand::seq::SliceRandom;

use crate::self_play::Sample;

const EPOCHS: usize = 6;
const BATCH: usize = 256;
/// In the weights' own units.
const FIRST_STEP: f32 = 0.25;

type Rows = [[f32; FEATURES]; 4];

static FEATURES_OF: LazyLock<Vec<Vec<usize>>> =
    LazyLock::new(|| (0..Shape::COUNT as u16).map(|shape| Weights::features(Shape(shape)).collect()).collect());

pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// Returns the last epoch's mean losses.
pub fn improve(weights: &mut Weights, samples: &mut [&Sample]) -> (f32, f32) {
    let mut rows: Rows = weights.0.map(|row| row.map(|weight| f32::from(weight) / Weights::FINENESS as f32));
    let (mut momentum, mut power): (Rows, Rows) = ([[0.0; FEATURES]; 4], [[1.0; FEATURES]; 4]);
    let mut losses = (0.0, 0.0);
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut rand::rng());
        losses = (0.0, 0.0);
        for batch in samples.chunks(BATCH) {
            let mut slopes = [[0.0; FEATURES]; 4];
            for sample in batch {
                losses.0 += fit_value(&rows, sample, &mut slopes);
                losses.1 += fit_move(&rows, sample, &mut slopes);
            }
            // Adam: each weight moves at a pace set by the size of its own slopes.
            let step = FIRST_STEP * 0.45f32.powi(epoch as i32);
            for (row, feature) in (0..4).flat_map(|row| (0..FEATURES).map(move |feature| (row, feature))) {
                let slope = slopes[row][feature];
                momentum[row][feature] += 0.1 * (slope - momentum[row][feature]);
                power[row][feature] += 0.02 * (slope * slope - power[row][feature]);
                rows[row][feature] -= step * momentum[row][feature] / (power[row][feature].sqrt() + 0.05);
            }
        }
    }
    weights.0 = rows.map(|row| row.map(|weight| (weight * Weights::FINENESS as f32).round() as i16));
    (losses.0 / samples.len() as f32, losses.1 / samples.len() as f32)
}

fn sum(row: &[f32; FEATURES], shape: Shape) -> f32 {
    FEATURES_OF[usize::from(shape.0)].iter().map(|&feature| row[feature]).sum()
}

fn add(row: &mut [f32; FEATURES], shape: Shape, amount: f32) {
    FEATURES_OF[usize::from(shape.0)].iter().for_each(|&feature| row[feature] += amount);
}

fn fit_value(rows: &Rows, sample: &Sample, slopes: &mut Rows) -> f32 {
    let Some(chance) = sample.chance else { return 0.0 };
    let value: f32 = sample.cells.iter().map(|&[own, other]| sum(&rows[0], own) - sum(&rows[1], other)).sum();
    let error = sigmoid((value + Weights::TEMPO as f32) / Weights::VALUE_SCALE) - chance;
    for &[own, other] in &sample.cells {
        add(&mut slopes[0], own, error);
        add(&mut slopes[1], other, -error);
    }
    error * error
}

fn fit_move(rows: &Rows, sample: &Sample, slopes: &mut Rows) -> f32 {
    let appeal = |&[own, other]: &[Shape; 2]| (sum(&rows[2], own) + sum(&rows[3], other)) / Weights::APPEAL_SCALE;
    let appeals: Vec<f32> = sample.moves.iter().map(appeal).collect();
    let Some(top) = appeals.iter().copied().reduce(f32::max) else { return 0.0 };
    let total: f32 = appeals.iter().map(|appeal| (appeal - top).exp()).sum();
    for (index, (&[own, other], appeal)) in sample.moves.iter().zip(&appeals).enumerate() {
        let error = (appeal - top).exp() / total - f32::from(index == 0);
        add(&mut slopes[2], own, error);
        add(&mut slopes[3], other, error);
    }
    total.ln() + top - appeals[0]
}
