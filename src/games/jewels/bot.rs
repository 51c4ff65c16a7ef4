use super::{Jewels, board::GRID};
use crate::rules::{Bot, Budget, Level, Move, Random, Rules, pick_best};

impl Bot for Jewels {
    /// Looks only at the board, never at the supply, so a hint gives away nothing to come.
    fn choose(&self, level: Level, _: &mut Budget, random: &mut Random) -> Option<Move> {
        let merit = |swap: Move| {
            let swapped = self.board.swapped(swap.from().unwrap_or(swap.to()), swap.to());
            let points: u64 = swapped.lined_up().iter().map(|(_, points)| points).sum();
            // A low swap shakes more of the board, and so sets off more cascades.
            let depth = GRID.row(swap.to());
            match level {
                Level::Easy => (0, 0),
                Level::Medium => (points, 0),
                Level::Hard => (points, depth),
            }
        };
        pick_best(self.legal_moves(), merit, random)
    }

    fn measure(&self) -> Vec<u64> {
        vec![self.score]
    }
}
