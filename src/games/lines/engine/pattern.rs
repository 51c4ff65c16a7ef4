//! What a mark on an empty cell would make: along one line, and on all four together.

use std::{
    cmp::Ordering,
    sync::{LazyLock, OnceLock},
};

/// *Open* means that it still works after one block; *wide*, that it can grow in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

pub const PATTERNS: usize = 13;
/// A line's key has a base-3 digit for each neighbour, the nearest first and the two sides in turn.
pub const OWN: u16 = 1;
pub const BLOCKED: u16 = 2;
pub const DIGITS: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

impl Pattern {
    pub const ALL: [Pattern; PATTERNS] = {
        use Pattern::*;
        [Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four, OpenFour, Five]
    };

    /// The pattern of every key, for lines of this length. It is as long as a `u16` can index.
    /// If only an `exact` five wins, a key holds one more neighbour to each side.
    pub fn table(line: u8, exact: bool) -> &'static [Pattern; 1 << 16] {
        static TABLES: [OnceLock<Box<[Pattern; 1 << 16]>>; 14] = [const { OnceLock::new() }; 14];
        TABLES[2 * usize::from(line) + usize::from(exact)].get_or_init(|| {
            let digits = &DIGITS[..2 * usize::from(line - 1 + u8::from(exact))];
            let keys = 3usize.pow(digits.len() as u32);
            let mut table = Box::new([Pattern::Dead; 1 << 16]);
            // Adding a mark raises the key, so going down meets each key after all that it can grow into.
            for key in (0..keys).rev() {
                table[key] = match run(key as u16, digits).cmp(&usize::from(line)) {
                    Ordering::Less => classify(key as u16, digits, |grown| table[usize::from(grown)]),
                    Ordering::Greater if exact => Pattern::Dead,
                    _ => Pattern::Five,
                };
            }
            // Neighbours that are further away make no difference.
            (keys..table.len()).for_each(|key| table[key] = table[key % keys]);
            table
        })
    }
}

/// How many own marks stand in a row, with one on the cell itself.
pub fn run(key: u16, digits: &[u16]) -> usize {
    let own = |side| digits.iter().skip(side).step_by(2).take_while(|&&digit| key / digit % 3 == OWN).count();
    own(0) + 1 + own(1)
}

fn classify(key: u16, digits: &[u16], known: impl Fn(u16) -> Pattern) -> Pattern {
    use Pattern::*;
    let grown =
        || digits.iter().filter(|&&digit| (key / digit).is_multiple_of(3)).map(|&digit| known(key + OWN * digit));
    let ways_to = |least: Pattern| grown().filter(|&pattern| pattern >= least).count();
    match grown().max().unwrap_or(Dead) {
        Five if ways_to(Five) > 1 => OpenFour,
        Five => Four,
        OpenFour if ways_to(OpenFour) > 1 => WideThree,
        OpenFour => OpenThree,
        Four => Three,
        OpenThree | WideThree => [OpenTwo, WideTwo, WidestTwo][ways_to(OpenThree).clamp(2, 4) - 2],
        Three => Two,
        OpenTwo | WideTwo | WidestTwo => OpenOne,
        Two | OpenOne | One => One,
        Dead => Dead,
    }
}

/// A cell's four patterns for one side, as a base-13 number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(pub u16);

impl Shape {
    const PLACES: [u16; 4] = [1, 13, 169, 2197];

    pub fn patterns(self) -> [Pattern; 4] {
        Self::PLACES.map(|place| Pattern::ALL[usize::from(self.0 / place) % PATTERNS])
    }

    pub fn replacing(self, direction: usize, old: Pattern, new: Pattern) -> Shape {
        Shape(self.0 - old as u16 * Self::PLACES[direction] + new as u16 * Self::PLACES[direction])
    }

    /// A rough guess at how much a mark would achieve, for when the network takes too long.
    pub fn promise(self) -> u32 {
        self.patterns().into_iter().map(|pattern| (pattern as u32).pow(2)).sum()
    }

    fn threat(self) -> Threat {
        let mut patterns = self.patterns();
        patterns.sort_unstable();
        match (patterns[3], patterns[2]) {
            (Pattern::Five, _) => Threat::Five,
            (Pattern::OpenFour, _) | (Pattern::Four, Pattern::Four) => Threat::OpenFour,
            (Pattern::Four, second) if second >= Pattern::OpenTwo => Threat::FourAndMore,
            (Pattern::Four, _) => Threat::Four,
            (Pattern::OpenThree | Pattern::WideThree, _) | (Pattern::Three, Pattern::Three) => Threat::Three,
            _ => Threat::None,
        }
    }
}

/// How forcing a mark would be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// It may threaten an open four.
    Three,
    Four,
    /// A four that also builds on another line.
    FourAndMore,
    /// Two ways to make five, on one line or two.
    OpenFour,
    Five,
}

impl Threat {
    /// The threat of every shape. It is as long as a `u16` can index.
    pub fn table() -> &'static [Threat; 1 << 16] {
        static TABLE: LazyLock<Box<[Threat; 1 << 16]>> =
            LazyLock::new(|| Box::new(std::array::from_fn(|shape| Shape(shape as u16).threat())));
        &TABLE
    }
}
