//! A position as the computer sees it: what each army still has to pay to get home.

use std::sync::LazyLock;

use super::{
    rules::is_home,
    star::{Corner, HOLES, Holes, Hops, STAR},
};
use crate::{
    games::simple_moves::shifting,
    rules::{Cell, Move},
};

/// About what one step is worth.
const STEP: i32 = 24;

/// The cost of a marble on each hole, for each target.
static COSTS: LazyLock<[[i32; HOLES]; 6]> =
    LazyLock::new(|| std::array::from_fn(|target| std::array::from_fn(|hole| cost(Corner(target), Cell::new(hole)))));

fn cost(target: Corner, hole: Cell) -> i32 {
    let steps = i32::from(target.distance(hole));
    let off_centre = (STAR.place(STAR.seen_from(hole, target.opposite())).0 - 12).abs();
    let trespass = target.sides().contains(hole);
    // The square makes a straggler's step worth more than a leader's.
    20 * steps + steps * steps / 2 + off_centre * off_centre / 2 + if trespass { 4 * STEP } else { 0 }
}

#[derive(Clone, Copy, Debug)]
pub struct Runner {
    pub marbles: Holes,
    pub target: Corner,
    pub hops: Hops,
    pub cost: i32,
}

/// A move and the cost that it saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: Cell,
    pub to: Cell,
    pub gain: i32,
}

impl From<Stride> for Move {
    fn from(stride: Stride) -> Move {
        shifting(stride.from, stride.to)
    }
}

impl Runner {
    pub fn new(marbles: Holes, target: Corner, hops: Hops) -> Runner {
        Runner { marbles, target, hops, cost: marbles.iter().map(|hole| COSTS[target.0][hole.index()]).sum() }
    }

    pub fn for_each_stride(&self, occupied: Holes, mut visit: impl FnMut(Stride)) {
        let star = &*STAR;
        let costs = &COSTS[self.target.0];
        for from in self.marbles.iter() {
            for to in star.reachable(from, occupied, self.hops).iter() {
                visit(Stride { from, to, gain: costs[from.index()] - costs[to.index()] });
            }
        }
    }

    pub fn best_gain(&self, occupied: Holes) -> i32 {
        let mut best = 0;
        self.for_each_stride(occupied, |stride| best = best.max(stride.gain));
        best
    }

    pub fn after(self, stride: Stride) -> Runner {
        Runner { marbles: self.marbles.shifted(stride.from, stride.to), cost: self.cost - stride.gain, ..self }
    }

    /// Whether the move enters a corner that may be someone else's target.
    pub fn trespasses(&self, stride: Stride) -> bool {
        let foreign = self.target.sides() | self.target.opposite().holes();
        foreign.contains(stride.to) && !foreign.contains(stride.from)
    }

    pub fn is_home(&self, occupied: Holes) -> bool {
        is_home(self.marbles, occupied, self.target.holes())
    }

    /// The last marble's steps to the tip.
    pub fn rear(&self) -> u8 {
        self.marbles.iter().map(|hole| self.target.distance(hole)).max().unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub struct Race {
    /// The armies that are not yet home, the computer's own first.
    pub runners: Vec<Runner>,
    /// Also holds the marbles of the armies that are.
    pub occupied: Holes,
}

impl Race {
    pub fn own(&self) -> Runner {
        self.runners[0]
    }

    pub fn rival_marbles(&self) -> Holes {
        self.runners[1..].iter().fold(Holes::default(), |all, rival| all | rival.marbles)
    }
}
