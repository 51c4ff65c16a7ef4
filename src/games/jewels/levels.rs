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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_levels_are_as_the_rules_list_them() {
        assert_eq!([1, 2, 3, 4].map(goal), [1500, 2163, 3175, 4751]);
        assert_eq!([1, 2, 3, 4, 20].map(millis), [60_000, 55_981, 50_884, 45_471, 3000]);
        assert_eq!([0, 1400, 1500, 3100, 4800].map(level_at), [1, 1, 2, 3, 5]);
    }
}
