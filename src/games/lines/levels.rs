//! How each of the computer's levels chooses its move.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    LineBoard,
    engine::{self, Board, Network, Spots},
};
use crate::{
    games::simple_moves::placing,
    rules::{Advice, Budget, Cell, Level, Move, Random, Seat, pick_best},
};

/// With this few empty cells, the solver answers in a moment.
const QUICKLY_SOLVED: usize = 12;
/// What a casual player makes of each [`engine::Pattern`].
const CASUAL_APPEAL: [i32; 13] = [0, 1, 2, 4, 9, 10, 11, 12, 26, 30, 22, 40, 40];

impl LineBoard {
    pub fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        (!self.is_over()).then_some(())?;
        match level {
            Level::Beginner => self.beginners_move(random).map(placing),
            Level::Easy => self.win_or_block(random).or_else(|| self.beside_a_mark(random)).map(placing),
            Level::Medium => self.win_or_block(random).map(placing).or_else(|| self.casual_move(random)),
            Level::Hard => self.advise(budget, random).map(|advice| advice.best),
        }
    }

    pub fn needs_search(&self, level: Level) -> bool {
        level == Level::Hard && self.empty_cells().count() > QUICKLY_SOLVED && !self.is_remembered()
    }

    pub fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        (!self.is_over()).then_some(())?;
        let solved = budget.lend(0.7, |part| self.solve(part, random));
        if solved.is_some() {
            return solved;
        }
        let best = if self.marks.iter().all(Option::is_none) {
            self.near_the_centre(random)
        } else {
            self.search(budget, random)
        };
        best.map(|best| Advice { best, verdict: None })
    }

    /// The cells on which `side` would finish a line, as far as the side to move may mark them.
    fn finishing(&self, side: Seat) -> impl Iterator<Item = Cell> {
        self.empty_cells()
            .filter(move |&cell| self.line_through(cell, side).is_some() && self.forbidden(cell).is_none())
    }

    fn win_or_block(&self, random: &mut Random) -> Option<Cell> {
        self.to_move.round(2).find_map(|seat| self.finishing(seat).choose(random))
    }

    /// Adds to its own marks, and only now and then sees a line about to be made.
    fn beginners_move(&self, random: &mut Random) -> Option<Cell> {
        let [own, other] = [self.to_move, self.to_move.opponent()];
        let seen = [(own, 0.4), (other, 0.2)].map(|(seat, chance)| random.random_bool(chance).then_some(seat));
        let noticed = seen.into_iter().flatten().find_map(|seat| self.finishing(seat).choose(random));
        let overlooked: Vec<Cell> = self.finishing(own).chain(self.finishing(other)).collect();
        let mut ideas = (0..8).filter_map(|_| self.beside_a_mark(random));
        noticed.or_else(|| ideas.find(|cell| !overlooked.contains(cell))).or_else(|| self.beside_a_mark(random))
    }

    fn beside_a_mark(&self, random: &mut Random) -> Option<Cell> {
        let beside = |wanted: &dyn Fn(Seat) -> bool| -> Vec<Cell> {
            let touches = |cell: &Cell| self.grid.around(*cell).any(|next| self.mark(next).is_some_and(wanted));
            self.empty_cells().filter(touches).filter(|&cell| self.forbidden(cell).is_none()).collect()
        };
        let choices = [beside(&|seat| seat == self.to_move), beside(&|_| true), self.open_cells().collect()];
        choices.iter().find_map(|cells| cells.choose(random).copied())
    }

    /// Makes and stops open threes, and otherwise goes by the look of single lines.
    fn casual_move(&self, random: &mut Random) -> Option<Move> {
        let board = Board::new(self, random);
        let own = board.side();
        let other = 1 - board.side();
        let mut urgent = board.open_fours(own);
        // With lines of three an open four is a fork, and seeing every fork would be perfect play.
        if urgent.is_empty() && self.line > 3 && !board.open_fours(other).is_empty() {
            urgent = board.defences();
        }
        let look =
            |spot, side| -> i32 { board.shape(spot, side).patterns().map(|p| CASUAL_APPEAL[p as usize]).iter().sum() };
        let whim = if self.line > 3 { 24 } else { 120 };
        let choices = [urgent, board.candidates(), board.empty()].into_iter().map(|spots| board.allowed(spots, own));
        let choices: Spots = choices.into_iter().find(|spots| !spots.is_empty())?;
        let rate = |spot| (spot, 4 * look(spot, own) + 3 * look(spot, other) + random.random_range(0..whim));
        let rated: Vec<_> = choices.iter().map(rate).collect();
        board.move_at(pick_best(rated, |(_, appeal)| appeal, random)?.0)
    }

    fn near_the_centre(&self, random: &mut Random) -> Option<Move> {
        let off = |at: i32, length: u8| (2 * at + 1 - i32::from(length)).abs();
        let slack = if self.grid.width.min(self.grid.height) > 2 * self.line { 2 } else { 0 };
        let distance = |cell| {
            off(self.grid.column(cell), self.grid.width).max(slack)
                + off(self.grid.row(cell), self.grid.height).max(slack)
        };
        pick_best(self.empty_cells(), |cell| -distance(cell), random).map(placing)
    }

    fn search(&self, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        let mut board = Board::new(self, random);
        let spot = engine::best_move(&mut board, Network::tuned(), budget)?.spot;
        board.move_at(spot)
    }
}
