use super::TicTacToe;
use crate::rules::{Advice, Bot, Budget, Defence, Fault, Level, Line, Move, Random, Seat};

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

    fn judge(&self, played: Move) -> Option<Fault> {
        self.board.judge(played)
    }

    fn defence(&self, played: Move) -> Option<Defence> {
        self.board.defence(played)
    }

    fn analyse(&self, budget: &mut Budget, _: &mut Random) -> Vec<Line> {
        self.board.analyse(budget)
    }

    fn measure(&self) -> Vec<u64> {
        let chance = self.board.chance().into();
        Seat::all(2).map(|seat| if seat == self.board.to_move { chance } else { 100 - chance }).collect()
    }
}
