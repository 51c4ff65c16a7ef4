//! The hint and the review. Both look only at the board, so they give away nothing that is to come.

use rand::SeedableRng;

use super::{Jewels, board::GRID, cascade::Clearing, jewel::Jewel};
use crate::{
    games::simple_moves::shifted,
    rules::{Bot, Budget, Fault, Level, Mistake, Move, Random, Rules, pick_best},
};

/// The review points out a swap that was this much better, at first sight, than the one played.
const WORTH_A_REMARK: u64 = 1000;

impl Jewels {
    /// The same game once `hard` has played it to its end. The same `seed` gives the same moves.
    pub(super) fn played_by_computer(mut self, seed: u64) -> Jewels {
        let mut random = Random::seed_from_u64(seed);
        while let Some(swap) = self.choose(Level::Hard, &mut Budget::nodes(0), &mut random) {
            self.play(swap);
        }
        self
    }

    /// The points of a swap's first step, and about what the powers that it makes will bring.
    fn promise(&self, swap: Move) -> u64 {
        let [one, other] = shifted(swap);
        let clearing = Clearing::on(&self.board.swapped(one, other), self.settings.gems, Some((one, other)));
        let later = |jewel| match jewel {
            Jewel::Plain(_) => 0,
            Jewel::Flame(_) => 600,
            Jewel::Star(_) => 1200,
            Jewel::Prism => 1500,
        };
        clearing
            .map_or(0, |clearing| clearing.points() + clearing.made.iter().map(|made| later(made.jewel)).sum::<u64>())
    }
}

impl Bot for Jewels {
    fn choose(&self, level: Level, _: &mut Budget, random: &mut Random) -> Option<Move> {
        // A low swap shakes more of the board, and so sets off more cascades.
        let depth = |swap: Move| GRID.row(shifted(swap)[1]);
        let merit = |swap: Move| match level {
            Level::Beginner => (0, -depth(swap)),
            Level::Easy => (0, 0),
            Level::Medium => (self.promise(swap), 0),
            Level::Hard => (self.promise(swap), depth(swap)),
        };
        pick_best(self.legal_moves(), merit, random)
    }

    fn judge(&self, played: Move) -> Option<Fault> {
        let better = self.legal_moves().into_iter().max_by_key(|&swap| self.promise(swap))?;
        let is_much_better = self.promise(better) >= self.promise(played) + WORTH_A_REMARK;
        is_much_better.then_some(Fault::new(Mistake::MissedPoints, better))
    }

    fn measure(&self) -> Vec<u64> {
        vec![self.score]
    }
}
