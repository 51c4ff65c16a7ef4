//! Logistic regression by AdaGrad, which takes smaller steps for a weight the more it has been moved.
//!
//! A weight is learnt as what all stages have in common, plus a difference. So what one stage seldom sees stays close
//! to what the others have learnt.

use std::marker::PhantomData;

use parlour::{games::search::expectation, rules::Random};
use rand::{RngExt, seq::SliceRandom};

use crate::{pupils::Pupil, self_play::Sample};

/// Keeps a feature that has been seen once from taking a full step.
const CAUTION: f32 = 0.5;
/// Each round forgets this much of how far a weight has been moved, since the play that it learns from has changed.
const MEMORY: f32 = 0.6;

pub struct Fitter<P> {
    /// The stages' differences, and last what is common.
    parts: Vec<Part>,
    game: PhantomData<P>,
}

#[derive(Clone, Copy, Default)]
struct Part {
    first_value: f32,
    value: f32,
    squared_slopes: f32,
}

impl<P: Pupil> Fitter<P> {
    const COMMON: usize = P::STAGES * P::FEATURES;

    pub fn new(weights: &[u8]) -> Fitter<P> {
        let values = weights.iter().map(|weight| f32::from(weight.cast_signed()));
        let mut parts: Vec<Part> =
            values.map(|value| Part { first_value: value, value, squared_slopes: 0.0 }).collect();
        parts.resize(Self::COMMON + P::FEATURES, Part::default());
        Fitter { parts, game: PhantomData }
    }

    pub fn weights(&self) -> Vec<u8> {
        let weight = |index: usize| self.parts[index].value + self.parts[Self::COMMON + index % P::FEATURES].value;
        (0..Self::COMMON).map(|index| (weight(index).round() as i8).cast_unsigned()).collect()
    }

    /// The root of the mean squared miss.
    pub fn error(&self, samples: &[Sample<P>]) -> f32 {
        let squares = samples.iter().map(|sample| f64::from(self.miss(&sample.position, sample.worth).powi(2)));
        (squares.sum::<f64>() / samples.len() as f64).sqrt() as f32
    }

    /// Goes through all samples once.
    pub fn fit(&mut self, rounds: &[Vec<Sample<P>>], random: &mut Random) {
        for part in &mut self.parts {
            part.squared_slopes *= MEMORY;
        }
        let mut samples: Vec<&Sample<P>> = rounds.iter().flatten().collect();
        samples.shuffle(random);
        for sample in samples {
            let position = if random.random() { sample.position.twin() } else { sample.position.clone() };
            self.step(&position, self.miss(&position, sample.worth));
        }
        for part in self.parts.iter_mut().filter(|part| part.squared_slopes > 0.0) {
            part.value += (part.first_value - part.value) * P::DOUBT / (part.squared_slopes + P::DOUBT);
        }
    }

    fn miss(&self, position: &P, worth: f32) -> f32 {
        let stage = position.stage() * P::FEATURES;
        let mut value = 0.0;
        position.features(|feature, count| {
            value += (self.parts[stage + feature].value + self.parts[Self::COMMON + feature].value) * count as f32;
        });
        expectation::<P>(position.base_value() as f32 + value / P::WHOLE as f32) - worth
    }

    fn step(&mut self, position: &P, miss: f32) {
        let stage = position.stage() * P::FEATURES;
        position.features(|feature, count| {
            let slope = miss * count as f32 / P::WHOLE as f32;
            for (index, pace) in [(stage + feature, P::PACE / 2.0), (Self::COMMON + feature, P::PACE)] {
                let part = &mut self.parts[index];
                part.squared_slopes += slope * slope;
                part.value -= pace * P::LEAD as f32 * slope / (part.squared_slopes + CAUTION).sqrt();
            }
            // A weight has to fit a byte.
            let common = self.parts[Self::COMMON + feature].value;
            let own = &mut self.parts[stage + feature].value;
            *own = own.clamp(-127.0 - common, 127.0 - common);
        });
    }
}
