//! The Swap2 opening. Once the colours are chosen, the shared engine plays.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Gomoku,
    rules::{ADD_TWO, Phase, TAKE_BLACK, TAKE_WHITE},
};
use crate::{
    games::simple_moves::{placed, placing},
    rules::{Advice, Bot, Budget, Cell, Defence, Fault, Level, Line, Move, Random, Rules, Seat},
};

/// How many places are weighed for the stone that has to balance an opening.
const BALANCING_TRIES: usize = 24;

impl Bot for Gomoku {
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        match self.phase {
            Phase::Playing { .. } => self.board.choose(level, budget, random),
            Phase::Placing { until, .. } if level == Level::Hard && self.stones.len() + 1 == until => {
                self.balancing_stone(budget, random).map(placing)
            }
            Phase::Placing { .. } => self.opening_points(2, random).pop().map(placing),
            // White moves next, so the position's value is White's.
            Phase::Choosing(_) if level == Level::Hard => {
                Some(if self.board.value(budget)? >= 0 { TAKE_WHITE } else { TAKE_BLACK })
            }
            Phase::Choosing(_) if self.choices().contains(&ADD_TWO) && random.random_bool(0.2) => Some(ADD_TWO),
            Phase::Choosing(_) => [TAKE_BLACK, TAKE_WHITE].choose(random).copied(),
        }
    }

    fn needs_search(&self, level: Level) -> bool {
        self.board.needs_search(level)
    }

    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        match self.phase {
            Phase::Playing { .. } => self.board.advise(budget, random),
            _ => self.choose(Level::Hard, budget, random).map(|best| Advice { best, verdict: None }),
        }
    }

    fn judge(&self, played: Move) -> Option<Fault> {
        self.has_colours().then(|| self.board.judge(played))?
    }

    fn defence(&self, played: Move) -> Option<Defence> {
        if self.has_colours() { self.board.defence(played) } else { Some(Defence::Sound) }
    }

    fn analyse(&self, budget: &mut Budget, random: &mut Random) -> Vec<Line> {
        match self.has_colours() {
            true => self.board.analyse(budget),
            false => Vec::from_iter(self.advise(budget, random).map(|advice| Line::of(advice.best, None))),
        }
    }

    fn measure(&self) -> Vec<u64> {
        let chance = if self.has_colours() { self.board.chance().into() } else { 50 };
        Seat::all(2).map(|seat| if self.swapped(seat) == self.board.to_move { chance } else { 100 - chance }).collect()
    }
}

impl Gomoku {
    pub(super) fn has_colours(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    /// The legal points within `reach` of the first stone, or without one away from the edge, in random order.
    fn opening_points(&self, reach: i32, random: &mut Random) -> Vec<Cell> {
        let grid = self.board.grid;
        let middle = i32::from(self.board.grid.width) / 2;
        let first = self.stones.first().map(|&first| (grid.column(first), grid.row(first), reach));
        let (column, row, reach) = first.unwrap_or((middle, middle, middle - 3));
        let is_near = |cell: &Cell| (grid.column(*cell) - column).abs().max((grid.row(*cell) - row).abs()) <= reach;
        let mut points: Vec<Cell> = self.legal_moves().into_iter().map(placed).filter(is_near).collect();
        points.shuffle(random);
        points
    }

    /// The opponent takes the better colour, so the best stone leaves neither better. Each round
    /// looks more closely at the more even third.
    fn balancing_stone(&self, budget: &mut Budget, random: &mut Random) -> Option<Cell> {
        let mut points = self.opening_points(5, random);
        points.truncate(BALANCING_TRIES);
        for rounds_left in [3, 2, 1] {
            let mut searches_left = points.len() * rounds_left + 1;
            points.sort_by_cached_key(|&point| {
                let mut after = self.board.clone();
                after.play(point);
                searches_left -= 1;
                budget.lend(1.0 / searches_left as f64, |part| after.value(part)).map_or(i32::MAX, i32::abs)
            });
            points.truncate(points.len().div_ceil(3));
        }
        points.pop()
    }
}
