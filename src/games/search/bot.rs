//! The computer, for any game that the shared search can play.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Position, Weights,
    deepening::{Ranking, Rated},
    study::{Answer, Question, by_search},
};
use crate::rules::{Advice, Alternative, Bot, Budget, Level, Line, Move, Outlook, Random, Rules};

const LINES_SHOWN: usize = 3;
/// Far more than a level that looks a few plies ahead ever needs.
const GLANCE_NODES: u64 = 50_000;

pub type SearchMove<G> = <<G as Searched>::Position as Position>::Move;

/// A game has a [`Bot`] by having this.
pub trait Searched: Rules {
    type Position: Position;

    const WEIGHTS: Weights<'static>;
    /// What a review spends on each move. It is counted in nodes, so that it says the same each time.
    const REVIEW_NODES: u64;

    fn root(&self) -> Self::Position;

    /// The rules' number for one of the search's moves. `None` if they do not count it as a move.
    fn move_of(position: &Self::Position, searched: SearchMove<Self>) -> Option<Move>;

    /// The move of a level below `hard`.
    fn casual_move(&self, level: Level, random: &mut Random) -> Option<SearchMove<Self>>;

    fn study(question: Question<Self::Position>, budget: &mut Budget) -> Vec<Answer<SearchMove<Self>>> {
        by_search(question, Self::WEIGHTS, budget)
    }

    /// See [`Bot::margin`].
    fn won_by(&self) -> Option<u8> {
        None
    }

    /// Looks `depth` plies ahead, and misjudges each move by up to `blur`.
    fn glance(&self, depth: i32, blur: i32, random: &mut Random) -> Option<SearchMove<Self>> {
        let budget = &mut Budget::nodes(GLANCE_NODES);
        let mut ranking =
            Ranking::new(self.root(), blurred(self.root().moves(), blur, random), 1, Self::WEIGHTS, budget);
        ranking.deepen_to(depth, budget);
        ranking.moves.first().map(|best| best.first)
    }
}

impl<G: Searched> Bot for G {
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        match self.legal_moves()[..] {
            [] => None,
            [only] => Some(only),
            _ if level == Level::Hard => self.advise(budget, random).map(|advice| advice.best),
            _ => G::move_of(&self.root(), self.casual_move(level, random)?),
        }
    }

    fn needs_search(&self, level: Level) -> bool {
        level == Level::Hard
    }

    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        // This is too little to make a move worse, and enough that no two games are the same.
        let moves = blurred(self.root().moves(), G::Position::LEAD / 32, random);
        let question = Question { root: self.root(), moves, lines: 1, wants_sequels: false };
        let line = best_lines(self, question, budget).pop()?;
        Some(Advice { best: *line.moves.first()?, verdict: line.outlook.and_then(Outlook::verdict) })
    }

    fn analyse(&self, budget: &mut Budget, _: &mut Random) -> Vec<Line> {
        let moves = self.root().moves().into_iter().map(Rated::new).collect();
        best_lines(self, Question { root: self.root(), moves, lines: LINES_SHOWN, wants_sequels: true }, budget)
    }

    fn alternative(&self, played: Option<Move>) -> Option<Alternative> {
        let root = self.root();
        let others = root.moves().into_iter().filter(|&searched| G::move_of(&root, searched) != played);
        let question =
            Question { root: self.root(), moves: others.map(Rated::new).collect(), lines: 1, wants_sequels: true };
        let best = best_lines(self, question, &mut Budget::nodes(G::REVIEW_NODES)).pop();
        Some(best.map_or(Alternative::None, Alternative::Best))
    }

    fn margin(&self) -> Option<u8> {
        self.won_by()
    }
}

fn best_lines<G: Searched>(game: &G, question: Question<G::Position>, budget: &mut Budget) -> Vec<Line> {
    if game.turn().is_none() || question.moves.is_empty() {
        return Vec::new();
    }
    let line_of = |answer: Answer<SearchMove<G>>| {
        let mut position = game.root();
        let mut moves = Vec::new();
        for searched in answer.moves {
            moves.extend(G::move_of(&position, searched));
            position = position.after(searched);
        }
        Line { moves, outlook: Some(answer.outlook) }
    };
    G::study(question, budget).into_iter().map(line_of).collect()
}

fn blurred<M>(mut moves: Vec<M>, blur: i32, random: &mut Random) -> Vec<Rated<M>> {
    moves.shuffle(random);
    moves.into_iter().map(|first| Rated { liking: random.random_range(-blur..=blur), ..Rated::new(first) }).collect()
}
