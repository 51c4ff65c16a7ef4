//! Cells as the engine numbers them, and sets of them.

use std::{ops, sync::LazyLock};

/// One more than the widest board, so that a step off any edge lands on a wall.
pub const STRIDE: usize = 21;
pub const SPOTS: usize = 512;
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const FIRST: usize = STRIDE + 1;
const WORDS: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot(pub u16);

impl Spot {
    pub fn at(column: i32, row: i32) -> Spot {
        Spot((FIRST + row as usize * STRIDE + column as usize) as u16)
    }

    pub fn column_and_row(self) -> (i32, i32) {
        let offset = self.0 as i32 - FIRST as i32;
        (offset.rem_euclid(STRIDE as i32), offset.div_euclid(STRIDE as i32))
    }

    /// The remainder never bites; it spares the bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    pub fn step(self, direction: usize, forwards: bool) -> Spot {
        let step = STEPS[direction] as u16;
        Spot(if forwards { self.0 + step } else { self.0 - step })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots([u64; WORDS]);

impl Spots {
    pub fn of(spot: Spot) -> Spots {
        Spots::from_iter([spot])
    }

    pub fn toggle(&mut self, spot: Spot) {
        self.0[spot.index() / 64] ^= 1 << (spot.index() % 64);
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn first(&self) -> Option<Spot> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = Spot> + use<> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(Spot((at * 64 + bit) as u16))
        })
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Spots {
        let mut set = Spots::default();
        spots.into_iter().for_each(|spot| set.0[spot.index() / 64] |= 1 << (spot.index() % 64));
        set
    }
}

impl ops::BitOr for Spots {
    type Output = Spots;
    fn bitor(self, other: Spots) -> Spots {
        Spots(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl ops::BitAnd for Spots {
    type Output = Spots;
    fn bitand(self, other: Spots) -> Spots {
        Spots(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// For each spot, the spots that a mark there makes worth a thought.
pub static NEARBY: LazyLock<Vec<Spots>> = LazyLock::new(|| surroundings(3));
/// For each spot, the spots at which an attack from there can go on.
pub static WITHIN_REACH: LazyLock<Vec<Spots>> = LazyLock::new(|| surroundings(4));

/// The square of two steps around each spot, and its lines out to `reach`.
fn surroundings(reach: i32) -> Vec<Spots> {
    let around = |spot: Spot| {
        let (column, row) = spot.column_and_row();
        let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
        let near = offsets.filter(|&(x, y): &(i32, i32)| x.abs().max(y.abs()) <= 2 || x * y == 0 || x.abs() == y.abs());
        let places = near.map(|(x, y)| (column + x, row + y));
        places.filter(|(x, y)| (0..20).contains(x) && (0..20).contains(y)).map(|(x, y)| Spot::at(x, y)).collect()
    };
    (0..SPOTS as u16).map(|spot| around(Spot(spot))).collect()
}
