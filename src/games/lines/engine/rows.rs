//! Which row of the network's weights a line picks.
//!
//! In a game of five in a row, each arrangement of the eight nearest cells has a row, which it shares with its
//! mirror image. Other lengths of line, and lines that a sixth mark spoils, go by their pattern alone.

use std::sync::{LazyLock, OnceLock};

use super::pattern::{DIGITS, PATTERNS, Pattern};

const ARRANGEMENTS: usize = 3usize.pow(8);
/// The patterns' rows come first. Of the arrangements, 3⁴ are their own mirror image.
pub const ROWS: usize = PATTERNS + (ARRANGEMENTS + 3usize.pow(4)) / 2;

/// Of each arrangement and its mirror image, the lower key, in the order of their rows.
static KEYS: LazyLock<Vec<u16>> =
    LazyLock::new(|| (0..ARRANGEMENTS as u16).filter(|&key| key <= mirrored(key)).collect());

fn mirrored(key: u16) -> u16 {
    (0..8).map(|digit| key / DIGITS[digit] % 3 * DIGITS[digit ^ 1]).sum()
}

/// The row of every key. It is as long as a `u16` can index.
pub fn table(line: u8, exact: bool) -> &'static [u16; 1 << 16] {
    static TABLES: [OnceLock<Box<[u16; 1 << 16]>>; 14] = [const { OnceLock::new() }; 14];
    TABLES[2 * usize::from(line) + usize::from(exact)].get_or_init(|| {
        let patterns = Pattern::table(line, exact);
        let plain = Pattern::table(5, false);
        Box::new(std::array::from_fn(|key| {
            let nearest = (key % ARRANGEMENTS) as u16;
            match KEYS.binary_search(&nearest.min(mirrored(nearest))) {
                Ok(index) if line == 5 && patterns[key] == plain[key] => (PATTERNS + index) as u16,
                _ => patterns[key] as u16,
            }
        }))
    })
}

/// The row of the pattern that a row's line makes.
pub fn general(row: usize) -> usize {
    row.checked_sub(PATTERNS).map_or(row, |index| Pattern::table(5, false)[usize::from(KEYS[index])] as usize)
}
