//! Cells as the engine numbers them, and sets of them.

use std::{ops, sync::LazyLock};

/// One more than the widest board, so that a step off any edge lands on a wall.
pub const STRIDE: usize = 21;
pub const SPOTS: usize = 512;
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const FIRST: usize = STRIDE + 1;
const WORDS: usize = 7;

/// By the difference of two spots' numbers. On a board wider than 16, a few that lie at opposite edges pass for near.
const DISTANCE_CLASSES: [u8; SPOTS] = {
    let mut classes = [0; SPOTS];
    let mut offset = 0usize;
    while offset < 6 * 11 {
        let down = offset / 11;
        let right = (offset % 11).abs_diff(5);
        let (long, short) = if down > right { (down, right) } else { (right, down) };
        if let Some(difference) = (down * STRIDE + offset % 11).checked_sub(5) {
            classes[difference] = (long * (long + 1) / 2 + short) as u8;
        }
        offset += 1;
    }
    classes
};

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

    fn is_on_board(self) -> bool {
        let (column, row) = self.column_and_row();
        column < 20 && (0..20).contains(&row)
    }

    /// The remainder never bites; it spares the bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    /// Numbers the ways in which two spots can lie to each other, with 0 for all that are far apart.
    #[inline]
    pub fn distance_class(self, other: Option<Spot>) -> usize {
        other.map_or(0, |other| usize::from(DISTANCE_CLASSES[self.index().abs_diff(other.index())]))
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
        let mut words = self.0;
        let mut at = 0;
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

impl ops::BitXor for Spots {
    type Output = Spots;
    fn bitxor(self, other: Spots) -> Spots {
        Spots(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

/// For each spot, the spots that a mark there makes worth a thought.
pub static NEARBY: LazyLock<Vec<Spots>> = LazyLock::new(|| surroundings(2, 3));
/// For each spot, the spots at which an attack from there can go on.
pub static WITHIN_REACH: LazyLock<Vec<Spots>> = LazyLock::new(|| surroundings(2, 4));
/// For each spot, its lines out to four steps, and to five.
pub static IN_LINE: LazyLock<[Vec<Spots>; 2]> = LazyLock::new(|| [4, 5].map(|reach| surroundings(0, reach)));

/// A spot that has another in one of its lines.
#[derive(Clone, Copy, Default)]
pub struct Neighbour {
    pub spot: Spot,
    pub direction: u8,
    /// Which digit of that line's key stands for the other spot.
    pub digit: u8,
}

/// For each spot, eight neighbours at each distance up to five. Beyond the widest board they are a wall.
pub static NEIGHBOURS: LazyLock<Vec<[Neighbour; 40]>> = LazyLock::new(|| {
    let neighbour = |from: Spot, number: usize| {
        let digit = number / 4;
        let direction = number % 4;
        // A spot ahead has the other one behind it, which an odd digit stands for.
        let step = |spot: Spot, _| {
            Some(spot).filter(|spot| spot.is_on_board()).map(|spot| spot.step(direction, digit % 2 == 1))
        };
        let spot = (0..=digit / 2).try_fold(from, step).unwrap_or_default();
        Neighbour { spot, direction: direction as u8, digit: digit as u8 }
    };
    (0..SPOTS as u16).map(|from| std::array::from_fn(|number| neighbour(Spot(from), number))).collect()
});

/// The spots within `square` steps of each spot, and its lines out to `reach`.
fn surroundings(square: i32, reach: i32) -> Vec<Spots> {
    let around = |spot: Spot| {
        let (column, row) = spot.column_and_row();
        let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
        let near =
            offsets.filter(|&(x, y): &(i32, i32)| x.abs().max(y.abs()) <= square || x * y == 0 || x.abs() == y.abs());
        let places = near.map(|(x, y)| (column + x, row + y));
        places.filter(|(x, y)| (0..20).contains(x) && (0..20).contains(y)).map(|(x, y)| Spot::at(x, y)).collect()
    };
    (0..SPOTS as u16).map(|spot| around(Spot(spot))).collect()
}
