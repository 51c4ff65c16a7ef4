use super::TicTacToe;
use crate::rules::{Advice, Alternative, Bot, Budget, Care, Level, Line, Move, Random};

impl Bot for TicTacToe {
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        self.board.choose(level, budget, random)
    }

    fn needs_search(&self, level: Level) -> bool {
        self.board.needs_search(level)
    }

    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        self.board.advise(budget, random)
    }

    fn alternative(&self, played: Option<Move>, care: Care) -> Option<Alternative> {
        Some(self.board.alternative(played, care))
    }

    fn analyse(&self, budget: &mut Budget, _: &mut Random) -> Vec<Line> {
        self.board.analyse(budget)
    }
}
