//! The computer, for any game that the shared search can play.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Position, Weights,
    deepening::{Question, Ranking, Rated},
    forcing::Forcing,
    study::{Answer, by_search},
};
use crate::games::draws::Draws;
use crate::rules::{Advice, Alternative, Bot, Budget, Care, Level, Line, Move, Outlook, Random, Rules, Seat};

/// Far more than a level that looks a few plies ahead ever needs.
const GLANCE_NODES: u64 = 50_000;
/// With a chance of no more than this, in per cent, the computer takes a draw that it can have.
const LEVEL: u8 = 55;

pub type SearchMove<G> = <<G as Searched>::Position as Position>::Move;

/// A game has a [`Bot`] by having this.
pub trait Searched: Rules + Clone {
    type Position: Position;

    const WEIGHTS: Weights<'static>;
    /// What a review spends on each move.
    const REVIEW_NODES: u64;

    fn root(&self) -> Self::Position;

    /// The rules' number for one of the search's moves. `None` if they do not count it as a move.
    fn move_of(position: &Self::Position, searched: SearchMove<Self>) -> Option<Move>;

    /// The move of a level below `hard`.
    fn casual_move(&self, level: Level, random: &mut Random) -> Option<SearchMove<Self>>;

    fn study(question: Question<Self::Position>, budget: &mut Budget) -> Vec<Answer<SearchMove<Self>>> {
        by_search(question, Self::WEIGHTS, budget)
    }

    /// For a game in which positions can come again.
    fn draws(&self) -> Option<&Draws> {
        None
    }

    /// See [`Bot::margin`].
    fn won_by(&self) -> Option<u8> {
        None
    }

    /// Looks `depth` plies ahead, and misjudges each move by up to `blur`.
    fn glance(&self, depth: i32, blur: i32, random: &mut Random) -> Option<SearchMove<Self>> {
        let budget = &mut Budget::nodes(GLANCE_NODES);
        let question = question_on(self, blurred(self.root().moves(), blur, random));
        let mut ranking = Ranking::new(question, Self::WEIGHTS, budget);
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
            _ if claim_of(self).is_some() && G::WEIGHTS.evaluate(&self.root()) < G::Position::LEAD / 2 => {
                claim_of(self)
            }
            _ => G::move_of(&self.root(), self.casual_move(level, random)?),
        }
    }

    fn needs_search(&self, level: Level) -> bool {
        level == Level::Hard
    }

    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        // This is too little to make a move worse, and enough that no two games are the same.
        let moves = blurred(self.root().moves(), G::Position::LEAD / 32, random);
        let line = best_lines(self, question_on(self, moves), claim_of(self), budget).pop()?;
        Some(Advice { best: *line.moves.first()?, verdict: line.outlook.and_then(Outlook::verdict) })
    }

    fn analyse(&self, budget: &mut Budget, _: &mut Random) -> Vec<Line> {
        let moves = self.root().moves().into_iter().map(Rated::new).collect();
        let question = Question { lines: Line::SHOWN, wants_sequels: true, ..question_on(self, moves) };
        best_lines(self, question, claim_of(self), budget)
    }

    fn alternative(&self, played: Option<Move>, care: Care) -> Option<Alternative> {
        let root = self.root();
        let others = root.moves().into_iter().filter(|&searched| G::move_of(&root, searched) != played);
        let question = Question { wants_sequels: true, ..question_on(self, others.map(Rated::new).collect()) };
        let claim = claim_of(self).filter(|&claim| Some(claim) != played);
        let best = best_lines(self, question, claim, &mut Budget::nodes(care.nodes(G::REVIEW_NODES))).pop();
        Some(best.map_or(Alternative::None, Alternative::Best))
    }

    fn wins_within(&self, winner: Seat, moves: u8, budget: &mut Budget) -> Option<bool> {
        let mut forcing = Forcing::new(budget);
        if self.turn() == Some(winner) { forcing.wins(&self.root(), moves) } else { forcing.loses(&self.root(), moves) }
    }

    fn margin(&self) -> Option<u8> {
        self.won_by()
    }
}

/// Asks for the best of these moves.
fn question_on<G: Searched>(game: &G, moves: Vec<Rated<SearchMove<G>>>) -> Question<G::Position> {
    let earlier = game.draws().map_or_else(Vec::new, |draws| draws.earlier_keys().to_vec());
    Question { root: game.root(), earlier, moves, lines: 1, wants_sequels: false }
}

fn claim_of(game: &impl Searched) -> Option<Move> {
    game.draws()?.claim()
}

/// The search knows nothing of claiming a draw, so the `claim` is put in among its lines.
fn best_lines<G: Searched>(
    game: &G,
    question: Question<G::Position>,
    claim: Option<Move>,
    budget: &mut Budget,
) -> Vec<Line> {
    if game.turn().is_none() {
        return Vec::new();
    }
    let wanted = question.lines;
    let answers = if question.moves.is_empty() { Vec::new() } else { G::study(question, budget) };
    let mut lines: Vec<Line> = answers.into_iter().map(|answer| line_of(game, answer)).collect();
    if let Some(claim) = claim {
        let better = lines.partition_point(|line| line.outlook.is_some_and(|outlook| outlook.chance() > LEVEL));
        lines.insert(better, Line { moves: vec![claim], outlook: Some(Outlook::Chance(50)) });
        lines.truncate(wanted);
    }
    lines
}

fn line_of<G: Searched>(game: &G, answer: Answer<SearchMove<G>>) -> Line {
    let mut position = game.root();
    let mut moves = Vec::new();
    for searched in answer.moves {
        moves.extend(G::move_of(&position, searched));
        position = position.after(searched);
    }
    // The search may go on where the rules have ended the game.
    let mut rest = game.clone();
    let is_played = |&legal: &Move| {
        let goes_on = rest.turn().is_some();
        if goes_on {
            rest.play(legal);
        }
        goes_on
    };
    Line { moves: moves.into_iter().take_while(is_played).collect(), outlook: Some(answer.outlook) }
}

fn blurred<M>(mut moves: Vec<M>, blur: i32, random: &mut Random) -> Vec<Rated<M>> {
    moves.shuffle(random);
    moves.into_iter().map(|first| Rated { liking: random.random_range(-blur..=blur), ..Rated::new(first) }).collect()
}
