use std::{fmt, iter::Sum, time::Duration};

/// One player's points in each game, and both players' times for each move.
#[derive(Default)]
pub struct Tally {
    points: Vec<f64>,
    times: [Vec<Duration>; 2],
}

impl Tally {
    pub fn add(&mut self, points: f64) {
        self.points.push(points);
    }

    pub fn time_move(&mut self, player: usize, time: Duration) {
        self.times[player].push(time);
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
            all.times.iter_mut().zip(part.times).for_each(|(all, part)| all.extend(part));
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
        write!(f, "won {won} and lost {lost} of {games}; ms a move, mean and most:")?;
        self.times.iter().try_for_each(|times| {
            let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
            write!(f, " {}/{}", mean.as_millis(), times.iter().max().copied().unwrap_or_default().as_millis())
        })
    }
}
