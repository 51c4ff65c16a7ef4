//! The game is small enough to solve outright, so the levels differ in how much of that they see.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use rand::RngExt;

use super::{
    ThreeInARow,
    rules::{Board, GRID},
};
use crate::{
    games::simple_moves::shifted,
    rules::{Advice, Alternative, Bot, Budget, Care, Level, Line, Move, Random, Rules, Seat, Verdict, pick_best},
};

/// Every board that is won or lost. The others are drawn.
struct Solution(HashMap<Board, Verdict>);

static WITHOUT_REPETITION: LazyLock<Solution> = LazyLock::new(|| Solution::new(&HashSet::default()));

impl Solution {
    /// Works back from the finished boards. Reaching one of `drawing` ends the game in a draw.
    fn new(drawing: &HashSet<Board>) -> Solution {
        let (finished, mut open): (Vec<Board>, Vec<Board>) = all_boards().partition(|board| board.winner().is_some());
        let mut solution = Solution(finished.into_iter().map(|board| (board, Verdict::Loss(0))).collect());
        open.retain(|board| !drawing.contains(board));
        // Each round settles the boards that end one move later, so the counts come out exact.
        loop {
            let best = |board: Board| solution.moves(board).map(|(_, verdict)| verdict).max_by_key(|v| v.merit());
            let settled: Vec<(Board, Verdict)> = open
                .iter()
                .filter_map(|&board| Some((board, best(board).filter(|&verdict| verdict != Verdict::Draw)?)))
                .collect();
            if settled.is_empty() {
                return solution;
            }
            solution.0.extend(settled);
            open.retain(|board| !solution.0.contains_key(board));
        }
    }

    fn moves(&self, board: Board) -> impl Iterator<Item = (Move, Verdict)> {
        board.moves().map(move |legal| (legal, self.0.get(&board.after(legal)).map_or(Verdict::Draw, |v| v.before())))
    }
}

fn all_boards() -> impl Iterator<Item = Board> {
    let threes = || (0..1u16 << 9).filter(|cells| cells.count_ones() == 3);
    threes()
        .flat_map(move |blue| threes().filter(move |red| blue & red == 0).map(move |red| [blue, red]))
        .flat_map(|cells| Seat::all(2).map(move |to_move| Board { cells, to_move }))
}

impl ThreeInARow {
    /// Huddles its pieces together, and only now and then sees a line about to be made.
    fn beginners_move(&self, random: &mut Random) -> Option<Move> {
        let sees_win = random.random_bool(0.3);
        let sees_loss = random.random_bool(0.15);
        let own = |cell| self.board.owner(cell) == Some(self.board.to_move);
        let merit = |(legal, verdict): (Move, Verdict)| {
            let [_, to] = shifted(legal);
            let has_company = GRID.around(to).filter(|&cell| own(cell)).count() > 1;
            match verdict {
                Verdict::Win(1) if sees_win => 2,
                Verdict::Win(1) => 0,
                Verdict::Loss(1) if sees_loss => -1,
                _ => i32::from(has_company),
            }
        };
        pick_best(self.solved_moves(), merit, random).map(|(chosen, _)| chosen)
    }

    /// What each legal move leads to, counting the draws that this game's past has made possible.
    fn solved_moves(&self) -> Vec<(Move, Verdict)> {
        let mut seen = HashSet::default();
        let drawing: HashSet<Board> = self.boards.iter().copied().filter(|&board| !seen.insert(board)).collect();
        match self.turn() {
            None => Vec::new(),
            Some(_) if drawing.is_empty() => WITHOUT_REPETITION.moves(self.board).collect(),
            Some(_) => Solution::new(&drawing).moves(self.board).collect(),
        }
    }
}

impl Bot for ThreeInARow {
    fn choose(&self, level: Level, _: &mut Budget, random: &mut Random) -> Option<Move> {
        // How many moves ahead the level sees its own wins, and its opponent's.
        let (wins, losses) = match level {
            Level::Beginner => return self.beginners_move(random),
            Level::Easy => (1, u8::from(random.random_bool(0.5))),
            Level::Medium => (2, 1),
            Level::Hard => (u8::MAX, u8::MAX),
        };
        let merit = |(_, verdict): (Move, Verdict)| match verdict {
            Verdict::Win(moves) if moves <= wins => verdict.merit(),
            Verdict::Loss(moves) if moves <= losses => verdict.merit(),
            _ => Verdict::Draw.merit(),
        };
        pick_best(self.solved_moves(), merit, random).map(|(chosen, _)| chosen)
    }

    fn advise(&self, _: &mut Budget, random: &mut Random) -> Option<Advice> {
        Advice::best_of(&self.solved_moves(), random)
    }

    fn analyse(&self, _: &mut Budget, _: &mut Random) -> Vec<Line> {
        Line::best_among(&self.solved_moves())
    }

    fn alternative(&self, played: Option<Move>, _: Care) -> Option<Alternative> {
        Some(Alternative::among(Line::best_among(&self.solved_moves()), played))
    }
}
