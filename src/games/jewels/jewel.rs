//! One jewel: its kind, its power, and how a position writes it.

pub const KINDS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jewel {
    /// Each holds its kind, from 1 to 7.
    Plain(u8),
    /// Takes its eight neighbours with it.
    Flame(u8),
    /// Takes its row and its column with it.
    Star(u8),
    /// Takes every jewel of the kind that it is swapped with.
    Prism,
}

impl Jewel {
    pub const PLAIN_SYMBOLS: &str = "1234567";
    pub const ALL_SYMBOLS: &str = "1234567abcdefgtuvwxyz*";

    /// A prism has none, and so is never part of a run.
    pub fn kind(self) -> Option<u8> {
        match self {
            Jewel::Plain(kind) | Jewel::Flame(kind) | Jewel::Star(kind) => Some(kind),
            Jewel::Prism => None,
        }
    }

    /// Its place in [`ALL_SYMBOLS`](Jewel::ALL_SYMBOLS).
    pub fn index(self) -> usize {
        usize::from(match self {
            Jewel::Plain(kind) => kind - 1,
            Jewel::Flame(kind) => KINDS + kind - 1,
            Jewel::Star(kind) => 2 * KINDS + kind - 1,
            Jewel::Prism => 3 * KINDS,
        })
    }

    pub fn symbol(self) -> char {
        Self::ALL_SYMBOLS.as_bytes()[self.index()].into()
    }

    pub fn from_symbol(symbol: char) -> Option<Jewel> {
        let index = Self::ALL_SYMBOLS.find(symbol)? as u8;
        let powers = [Jewel::Plain, Jewel::Flame, Jewel::Star];
        Some(powers.get(usize::from(index / KINDS)).map_or(Jewel::Prism, |power| power(index % KINDS + 1)))
    }
}

/// Which of the two games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Gems {
    Plain,
    /// Long runs make flames, stars and prisms, and each step of a cascade doubles the points.
    Power,
}

impl Gems {
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}
