//! What the computer says about moves and positions, in a review or an analysis.

use super::{Move, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub mistake: Mistake,
    pub better: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Proven: the position was won, and is no longer.
    ThrewAwayWin,
    /// Proven: the position was drawn, and is now lost.
    ThrewAwayDraw,
    /// The better move is proven to win. No win was found after the move played.
    MissedWin,
    /// The move played is proven to lose. No loss was found after the better move.
    MissedDefence,
    /// Not proven: the better move seems to hold, and the move played does not.
    Slipped,
    /// In a game for points, the better move would have scored far more.
    MissedPoints,
}

impl Mistake {
    pub fn is_proven(self) -> bool {
        self != Mistake::Slipped
    }

    /// Whether it leaves the opponent a forced win.
    pub fn loses(self) -> bool {
        matches!(self, Mistake::ThrewAwayDraw | Mistake::MissedDefence)
    }
}

/// How things stood for the loser before one of their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// Every move loses.
    Hopeless,
    /// Another move would have held.
    Missed(Fault),
    /// The move was as good as any that was found.
    Sound,
}

/// A move and the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// For the seat that makes the first of them.
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Proven(Verdict),
    /// These two are proven too, but their length is not known.
    Winning,
    Losing,
    /// An estimate of the chance to win, in per cent.
    Chance(u8),
}

impl Line {
    pub fn of(first: Move, verdict: Option<Verdict>) -> Line {
        Line { moves: vec![first], outlook: verdict.map(Outlook::Proven) }
    }

    /// The best three of a solved position's moves.
    pub fn best_among(solved: &[(Move, Verdict)]) -> Vec<Line> {
        let mut ranked = solved.to_vec();
        ranked.sort_by_key(|(_, verdict)| -verdict.merit());
        ranked.into_iter().take(3).map(|(first, verdict)| Line::of(first, Some(verdict))).collect()
    }
}

impl Fault {
    /// Compares `played` with the best move of a solved position. A slower win is no fault.
    pub fn among(solved: &[(Move, Verdict)], played: Move) -> Option<Fault> {
        let &(better, best) = solved.iter().max_by_key(|(_, verdict)| verdict.merit())?;
        let &(_, got) = solved.iter().find(|(candidate, _)| *candidate == played)?;
        let mistake = match (best, got) {
            (Verdict::Win(_), Verdict::Draw | Verdict::Loss(_)) => Mistake::ThrewAwayWin,
            (Verdict::Draw, Verdict::Loss(_)) => Mistake::ThrewAwayDraw,
            _ => return None,
        };
        Some(Fault { mistake, better })
    }
}
