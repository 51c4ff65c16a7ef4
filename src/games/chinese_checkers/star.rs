//! The 121 holes: their neighbours, their corners, and the hops between them.

use std::{ops, sync::LazyLock};

use crate::rules::{Cell, Layout};

pub const ROWS: [u8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
pub const LAYOUT: Layout = Layout::Rows(&ROWS);
pub const HOLES: usize = 121;
pub const CORNER_HOLES: usize = 10;
/// As (x, y), clockwise from the east. x goes up by two along a row.
pub const DIRECTIONS: [(i32, i32); 6] = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)];
const CENTRE: (i32, i32) = (12, 8);

pub static STAR: LazyLock<Star> = LazyLock::new(Star::new);

/// How far away the marble that is hopped over may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hops {
    Short,
    Long,
}

impl Hops {
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// A set of holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Holes(pub u128);

impl Holes {
    pub fn of(hole: Cell) -> Holes {
        Holes(1 << hole.index())
    }

    pub fn contains(self, hole: Cell) -> bool {
        self.0 >> hole.index() & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// With the marble on `from` moved to `to`, or back again.
    pub fn shifted(self, from: Cell, to: Cell) -> Holes {
        Holes(self.0 ^ Holes::of(from).0 ^ Holes::of(to).0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Cell::new(self.0.trailing_zeros() as usize))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Cell> for Holes {
    fn from_iter<I: IntoIterator<Item = Cell>>(holes: I) -> Holes {
        holes.into_iter().fold(Holes::default(), |set, hole| set | Holes::of(hole))
    }
}

impl ops::BitOr for Holes {
    type Output = Holes;
    fn bitor(self, other: Holes) -> Holes {
        Holes(self.0 | other.0)
    }
}

impl ops::BitAnd for Holes {
    type Output = Holes;
    fn bitand(self, other: Holes) -> Holes {
        Holes(self.0 & other.0)
    }
}

impl ops::Sub for Holes {
    type Output = Holes;
    fn sub(self, other: Holes) -> Holes {
        Holes(self.0 & !other.0)
    }
}

/// A point of the star, counted clockwise from the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner(pub usize);

impl Corner {
    pub fn all() -> impl Iterator<Item = Corner> {
        (0..6).map(Corner)
    }

    pub fn opposite(self) -> Corner {
        Corner((self.0 + 3) % 6)
    }

    /// Where this corner lies when the star is turned to have `bottom` in the south.
    pub fn seen_from(self, bottom: Corner) -> Corner {
        Corner((self.0 + 6 - bottom.0) % 6)
    }

    pub fn holes(self) -> Holes {
        STAR.corners[self.0]
    }

    /// The holes of the four corners that are neither this one nor its opposite.
    pub fn sides(self) -> Holes {
        let corners = &STAR.corners;
        [1, 2, 4, 5].iter().fold(Holes::default(), |all, turns| all | corners[(self.0 + turns) % 6])
    }

    /// The steps from `hole` to this corner's tip.
    pub fn distance(self, hole: Cell) -> u8 {
        STAR.to_tip[self.0][hole.index()]
    }
}

pub struct Star {
    places: Vec<(i32, i32)>,
    neighbours: Vec<Holes>,
    /// For each hole, the (passed, landing) holes of every hop from it.
    hops: Vec<Vec<(Cell, Cell)>>,
    /// For each hole, the holes along each direction, nearest first.
    rays: Vec<[Vec<Cell>; 6]>,
    /// Where each hole goes when the star turns clockwise by a number of corners.
    turned: [Vec<Cell>; 6],
    corners: [Holes; 6],
    to_tip: [Vec<u8>; 6],
}

impl Star {
    fn new() -> Star {
        let row = |(y, length): (i32, u8)| (0..i32::from(length)).map(move |n| (13 - i32::from(length) + 2 * n, y));
        let places: Vec<(i32, i32)> = (0..).zip(ROWS).flat_map(row).collect();
        let find = |place| places.iter().position(|&known| known == place).map(Cell::new);
        let along = |(x, y): (i32, i32), steps: i32| DIRECTIONS.map(|(dx, dy)| find((x + dx * steps, y + dy * steps)));
        let neighbours = places.iter().map(|&place| along(place, 1).into_iter().flatten().collect()).collect();
        let hops_from =
            |&place| along(place, 1).into_iter().zip(along(place, 2)).filter_map(|(a, b)| a.zip(b)).collect();
        let hops = places.iter().map(hops_from).collect();
        let ray = |place, direction: usize| (1..).map_while(|steps| along(place, steps)[direction]).collect();
        let rays = places.iter().map(|&place| std::array::from_fn(|direction| ray(place, direction))).collect();
        let turned: [Vec<Cell>; 6] = std::array::from_fn(|turns| {
            places.iter().filter_map(|&place| find((0..turns).fold(place, |place, _| turn_clockwise(place)))).collect()
        });
        let corners = turned.each_ref().map(|turned| turned[HOLES - CORNER_HOLES..].iter().copied().collect());
        let to_tip = turned.each_ref().map(|turned| {
            places.iter().map(|&place| steps_between(place, places[turned[HOLES - 1].index()])).collect()
        });
        Star { places, neighbours, hops, rays, turned, corners, to_tip }
    }

    pub fn place(&self, hole: Cell) -> (i32, i32) {
        self.places[hole.index()]
    }

    pub fn neighbours(&self, hole: Cell) -> Holes {
        self.neighbours[hole.index()]
    }

    /// Where `hole` lies when the star is turned to have `bottom` in the south.
    pub fn seen_from(&self, hole: Cell, bottom: Corner) -> Cell {
        self.turned[Corner(0).seen_from(bottom).0][hole.index()]
    }

    /// The reverse of [`seen_from`](Star::seen_from).
    pub fn hole_seen_at(&self, place: Cell, bottom: Corner) -> Cell {
        self.turned[bottom.0][place.index()]
    }

    /// Every hole in which the marble on `from` can finish a move.
    pub fn reachable(&self, from: Cell, occupied: Holes, hops: Hops) -> Holes {
        let others = occupied - Holes::of(from);
        let mut landed = Holes::of(from);
        let mut unexplored = Holes::of(from);
        while let Some(hole) = unexplored.iter().next() {
            let fresh = self.landings(hole, others, hops) - landed;
            landed = landed | fresh;
            unexplored = (unexplored - Holes::of(hole)) | fresh;
        }
        (landed | self.neighbours(from)) - others - Holes::of(from)
    }

    /// A shortest way for a legal move, with its first and last hole.
    pub fn path(&self, from: Cell, to: Cell, occupied: Holes, hops: Hops) -> Vec<Cell> {
        if self.neighbours(from).contains(to) {
            return vec![from, to];
        }
        let mut came_from = [from; HOLES];
        let mut landed = Holes::of(from);
        let mut latest = Holes::of(from);
        while !latest.is_empty() && !landed.contains(to) {
            for hole in std::mem::take(&mut latest).iter() {
                let fresh = self.landings(hole, occupied - Holes::of(from), hops) - landed;
                fresh.iter().for_each(|landing| came_from[landing.index()] = hole);
                landed = landed | fresh;
                latest = latest | fresh;
            }
        }
        let back = |&hole: &Cell| (hole != from).then(|| came_from[hole.index()]);
        let mut path: Vec<Cell> = std::iter::successors(Some(to), back).collect();
        path.reverse();
        path
    }

    /// Where one hop from `hole` can end, among `others`, which leave out the marble that is moving.
    pub fn landings(&self, hole: Cell, others: Holes, hops: Hops) -> Holes {
        if hops == Hops::Short {
            let passing = self.hops[hole.index()].iter().filter(|(passed, _)| others.contains(*passed));
            return passing.map(|&(_, landing)| landing).collect::<Holes>() - others;
        }
        let landing = |ray: &Vec<Cell>| {
            let pivot = ray.iter().position(|&passed| others.contains(passed))?;
            let behind = ray.get(pivot + 1..=2 * pivot + 1)?;
            behind.last().copied().filter(|_| behind.iter().all(|&passed| !others.contains(passed)))
        };
        self.rays[hole.index()].iter().filter_map(landing).collect()
    }
}

fn turn_clockwise((x, y): (i32, i32)) -> (i32, i32) {
    let dx = x - CENTRE.0;
    let dy = y - CENTRE.1;
    (CENTRE.0 + (dx - 3 * dy) / 2, CENTRE.1 + (dx + dy) / 2)
}

fn steps_between(one: (i32, i32), other: (i32, i32)) -> u8 {
    let dx = one.0.abs_diff(other.0);
    let dy = one.1.abs_diff(other.1);
    dy.max((dx + dy) / 2) as u8
}
