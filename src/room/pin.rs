//! The four pictures with which a member signs in on any device.

use std::fmt;

/// Each picture is a digit from 1 to 9. None comes twice, so that a double tap is never meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin([u8; Pin::LENGTH]);

impl Pin {
    pub const LENGTH: usize = 4;
    pub const PICTURES: u8 = 9;
    /// After so many running, the PIN is off until the host renews it.
    pub const MOST_WRONG_TRIES: u32 = 5;

    pub fn from_bits(mut bits: u64) -> Pin {
        let mut unused: Vec<u8> = (1..=Pin::PICTURES).collect();
        Pin(std::array::from_fn(|_| {
            let choices = unused.len() as u64;
            let picked = unused.remove((bits % choices) as usize);
            bits /= choices;
            picked
        }))
    }

    pub fn digits(self) -> [u8; Pin::LENGTH] {
        self.0
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|digit| digit.fmt(f))
    }
}
