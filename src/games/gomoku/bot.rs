//! The Swap2 opening. Once the colours are chosen, the shared engine plays.

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Gomoku,
    rules::{ADD_TWO, Phase, TAKE_BLACK, TAKE_WHITE},
};
use crate::{
    games::{
        lines::{Rule, engine::Forcing},
        simple_moves::{placed, placing},
    },
    rules::{Advice, Alternative, Bot, Budget, Care, Cell, Level, Line, Move, Outlook, Random, Rules, Seat},
};

/// How many places are weighed for the stone that has to balance an opening.
const BALANCING_TRIES: usize = 24;
/// What a review spends on a choice of colour, or on the stone before it.
const OPENING_NODES: u64 = 100_000;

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

    fn alternative(&self, played: Option<Move>, care: Care) -> Option<Alternative> {
        let budget = &mut Budget::nodes(care.nodes(OPENING_NODES));
        Some(match self.phase {
            Phase::Playing { .. } => self.board.alternative(played, care),
            _ => Alternative::among(self.opening_lines(budget), played),
        })
    }

    fn analyse(&self, budget: &mut Budget, _: &mut Random) -> Vec<Line> {
        if self.has_colours() { self.board.analyse(budget) } else { Line::best_of(self.opening_lines(budget)) }
    }

    fn wins_within(&self, winner: Seat, moves: u8, budget: &mut Budget) -> Option<bool> {
        if self.board.rule != Rule::Freestyle || !self.has_colours() {
            return None;
        }
        let board = &mut *self.board.for_engine();
        let mut forcing = Forcing::new(board, budget);
        if self.turn() == Some(winner) { forcing.wins(moves) } else { forcing.loses(moves) }
    }
}

impl Gomoku {
    pub(super) fn has_colours(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    /// The choices of colour, or a good stone. Only the last stone before a choice can be a poor one.
    fn opening_lines(&self, budget: &mut Budget) -> Vec<Line> {
        let line = |first, outlook| Line { moves: vec![first], outlook };
        if matches!(self.phase, Phase::Choosing(_)) {
            let for_white = self.board.estimate(budget);
            return vec![line(TAKE_WHITE, Some(for_white)), line(TAKE_BLACK, Some(for_white.for_opponent()))];
        }
        let random = &mut Random::seed_from_u64(0);
        let Some(stone) = budget.lend(0.7, |part| self.choose(Level::Hard, part, random)) else { return Vec::new() };
        let mut after = self.clone();
        after.play(stone);
        if !matches!(after.phase, Phase::Choosing(_)) {
            return vec![line(stone, None)];
        }
        let for_white = after.board.estimate(budget).chance();
        vec![line(stone, Some(Outlook::Chance(for_white.min(100 - for_white))))]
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
