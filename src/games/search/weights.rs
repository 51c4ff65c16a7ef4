use super::{Position, WON};

/// An evaluation: one signed byte for each of a game's features, stage after stage. The `learn` benchmark makes them.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8]);

impl Weights<'_> {
    #[inline]
    pub fn evaluate<P: Position>(self, position: &P) -> i32 {
        let of_stage = &self.0[position.stage() * P::FEATURES..][..P::FEATURES];
        let mut value = 0;
        position.features(|feature, count| value += i32::from(of_stage[feature].cast_signed()) * count);
        (position.base_value() + value / P::WHOLE).clamp(1 - WON, WON - 1)
    }
}

/// The share of the points that the side to move can expect from a position of this value, from 0 to 1.
pub fn expectation<P: Position>(value: f32) -> f32 {
    1.0 / (1.0 + (-value / P::LEAD as f32).exp())
}

/// Each binary number, read as if its digits were in base three. That gives every way in which two sides' pieces can
/// lie on some cells a number of its own: one side's digits, and twice the other's.
pub const fn in_base_three<const COUNT: usize>() -> [u16; COUNT] {
    let mut table = [0; COUNT];
    let mut bits = 1;
    while bits < COUNT {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
}
