use std::{fmt, iter::Sum};

use crate::effort::Effort;

/// One player's points in each game, and both players' efforts.
#[derive(Default)]
pub struct Tally {
    points: Vec<f64>,
    pub efforts: [Effort; 2],
}

impl Tally {
    pub fn add(&mut self, points: f64) {
        self.points.push(points);
    }

    /// The 95% Wilson interval, which stays honest near 0% and 100%.
    fn interval(&self, score: f64) -> (f64, f64) {
        let (games, z) = (self.points.len() as f64, 1.96f64);
        let spread = z * (score * (1.0 - score) / games + z * z / (4.0 * games * games)).sqrt();
        let [low, high] = [-spread, spread].map(|side| (score + z * z / (2.0 * games) + side) / (1.0 + z * z / games));
        (low, high)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(parts: I) -> Tally {
        parts.fold(Tally::default(), |mut all, part| {
            all.points.extend(part.points);
            all.efforts.iter_mut().zip(part.efforts).for_each(|(all, part)| *all += part);
            all
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = self.points.len();
        let score = self.points.iter().sum::<f64>() / games as f64;
        let (low, high) = self.interval(score);
        let [won, lost] = [1.0, 0.0].map(|points| self.points.iter().filter(|&&got| got == points).count());
        write!(f, "{:.1}% (95%: {:.0} to {:.0}), ", 100.0 * score, 100.0 * low, 100.0 * high)?;
        write!(f, "won {won} and lost {lost} of {games}")?;
        write!(f, "\n    player:   {}\n    opponent: {}", self.efforts[0], self.efforts[1])
    }
}
