//! What the coach makes of a finished game.

use std::collections::BTreeMap;

use crate::rules::{Fault, Line, Move, Outlook, Seat};

#[derive(Debug, Default)]
pub struct Review {
    /// By the number of the move, from 1.
    pub faults: BTreeMap<usize, Fault>,
    /// The number of the loser's move that gave away the most.
    pub turning_point: Option<usize>,
    /// How the winner could force the win after the turning point.
    pub forced_win: Vec<Move>,
    /// Whether the loser never had more than a slim chance. They may still have given that away.
    pub was_lost_from_start: bool,
    /// Each seat's figure, at the start and after each move. In a game for two it is their chance, in per cent.
    pub measures: Vec<Vec<u64>>,
    /// Only in a game for two: what the chances rest on, for each position that has a seat to move.
    pub comparisons: Vec<Comparison>,
}

#[derive(Debug, Default)]
pub struct Comparison {
    /// `None` where the game was broken off.
    pub played: Option<Line>,
    pub best_other: Option<Line>,
}

impl Review {
    pub fn is_of_chances(&self) -> bool {
        !self.comparisons.is_empty()
    }

    /// After how many moves there is most to see. `None` for the end.
    pub fn opens_at(&self) -> Option<usize> {
        self.turning_point.or(self.was_lost_from_start.then_some(0))
    }

    /// In per cent.
    pub fn best_chance_of(&self, seat: Seat) -> u64 {
        self.measures.iter().map(|chances| chances[seat.index()]).max().unwrap_or_default()
    }

    /// Brings an analysis of the position after `count` moves into line with the review, which knows how the game
    /// went on. The analysis only adds the moves that the review has not named.
    pub fn correct(&self, count: usize, analysis: Vec<Line>) -> Vec<Line> {
        let Some(Comparison { played, best_other }) = self.comparisons.get(count) else { return analysis };
        let mut lines: Vec<Line> = played.iter().chain(best_other).cloned().collect();
        let ceiling = best_other.as_ref().and_then(|line| line.outlook);
        for line in analysis {
            if lines.iter().all(|known| known.moves.first() != line.moves.first()) {
                lines.push(Line { outlook: line.outlook.map(|outlook| at_most(outlook, ceiling)), ..line });
            }
        }
        Line::best_of(lines)
    }
}

/// The review has tried the move too, and found it no better than the `ceiling`. Only a proof outweighs that.
fn at_most(outlook: Outlook, ceiling: Option<Outlook>) -> Outlook {
    match (outlook, ceiling) {
        (Outlook::Chance(_), Some(ceiling)) if ceiling.is_proven_loss() => Outlook::Losing,
        (Outlook::Chance(chance), Some(ceiling)) => Outlook::Chance(chance.min(ceiling.chance())),
        _ => outlook,
    }
}
