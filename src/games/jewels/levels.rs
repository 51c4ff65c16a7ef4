//! The levels of a timed game.

/// The total score at which `level` is left.
pub fn goal(level: u32) -> u64 {
    1500f64.powf(1.05f64.powf(f64::from(level) - 1.0)).ceil() as u64
}

pub fn level_at(score: u64) -> u32 {
    (1..).find(|&level| score < goal(level)).unwrap_or(u32::MAX)
}

pub fn millis(level: u32) -> i64 {
    let level = f64::from(level);
    (60_000.0 * level.powf(-level / 20.0)) as i64
}
