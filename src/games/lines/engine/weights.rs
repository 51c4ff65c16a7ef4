//! What shapes are worth. `cargo bench --bench tune` fits the weights to games of self-play.

use std::{fmt, sync::LazyLock};

use super::pattern::{PATTERNS, Pattern, Shape, Threat};

/// One for each pattern, and one for each pair of patterns that meet in a cell.
pub const FEATURES: usize = PATTERNS + PATTERNS * (PATTERNS + 1) / 2;

/// Rows of weights, in the order of `Worth`'s fields.
#[derive(Clone, Debug)]
pub struct Weights(pub [[i16; FEATURES]; 4]);

impl Weights {
    /// A lead of this much makes the odds of winning e to 1.
    pub const VALUE_SCALE: f32 = 200.0;
    /// A move with this much more appeal is e times as likely to be the best.
    pub const APPEAL_SCALE: f32 = 32.0;
    /// Weights are in this many parts of a point, since hundreds of small ones add up.
    pub const FINENESS: i32 = 8;
    /// The worth of being the side to move.
    pub const TEMPO: i32 = 40;

    pub fn tuned() -> Weights {
        let lines = include_str!("weights.txt").lines().filter(|line| !line.starts_with('#'));
        let mut weights = Weights([[0; FEATURES]; 4]);
        for (feature, line) in lines.enumerate() {
            for (row, weight) in line.split_whitespace().filter_map(|word| word.parse().ok()).enumerate() {
                weights.0[row][feature] = weight;
            }
        }
        weights
    }

    /// Leaves out what every cell of an empty board has, so that its size does not sway the value.
    pub fn features(shape: Shape) -> impl Iterator<Item = usize> {
        let mut patterns = shape.patterns().map(|pattern| pattern as usize);
        patterns.sort_unstable();
        let pair =
            move |(low, high): (usize, usize)| PATTERNS + patterns[high] * (patterns[high] + 1) / 2 + patterns[low];
        let counts = patterns[3] > Pattern::OpenOne as usize;
        let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(pair);
        patterns.into_iter().chain(pairs).filter(move |_| counts)
    }
}

/// As `weights.txt` holds them.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs =
            Pattern::ALL.iter().flat_map(|high| Pattern::ALL[..=*high as usize].iter().map(move |low| (high, low)));
        let singles = Pattern::ALL.iter().map(|pattern| format!("{pattern:?}"));
        writeln!(f, "# Fitted by `cargo bench --bench tune`.\n{:21}to move waiting  attack defence", "#")?;
        for (feature, name) in singles.chain(pairs.map(|(high, low)| format!("{high:?}+{low:?}"))).enumerate() {
            let [to_move, waiting, attack, defence] = self.0.map(|row| row[feature]);
            writeln!(f, "{name:20}{to_move:8}{waiting:8}{attack:8}{defence:8}")?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    /// What an empty cell of this shape adds to its side's position.
    pub to_move: i16,
    pub waiting: i16,
    /// The appeal of playing there, to its own side and to the other.
    pub attack: i16,
    pub defence: i16,
    pub threat: Threat,
}

/// The weights added up for every shape.
pub struct Tables(Vec<Worth>);

impl Tables {
    pub fn tuned() -> &'static Tables {
        static TUNED: LazyLock<Tables> = LazyLock::new(|| Tables::new(&Weights::tuned()));
        &TUNED
    }

    pub fn new(weights: &Weights) -> Tables {
        let worth = |shape: Shape| {
            let sum = |row: &[i16; FEATURES]| Weights::features(shape).map(|at| row[at]).fold(0, i16::saturating_add);
            let [to_move, waiting, attack, defence] = weights.0.each_ref().map(sum);
            Worth { to_move, waiting, attack, defence, threat: shape.threat() }
        };
        Tables((0..Shape::COUNT as u16).map(|shape| worth(Shape(shape))).collect())
    }

    pub fn worth(&self, shape: Shape) -> &Worth {
        &self.0[usize::from(shape.0)]
    }
}
