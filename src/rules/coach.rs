//! What the computer says about moves and positions, in a review or an analysis.

use super::{Move, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub mistake: Mistake,
    pub better: Move,
    /// How long or how large the win is that was missed or allowed, where that is known.
    pub win: Option<Verdict>,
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
    /// The estimate of the chance to win fell, in per cent.
    LostGround { from: u8, to: u8 },
    /// The game was lost anyway, but the better move would not have lost at once.
    HastenedLoss,
    /// In a game for points, the better move would have scored far more.
    MissedPoints,
}

impl Mistake {
    pub fn is_proven(self) -> bool {
        !matches!(self, Mistake::Slipped | Mistake::LostGround { .. })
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

/// The best that could have been played instead of some move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alternative {
    Best(Line),
    /// The move was the only one.
    None,
}

impl Outlook {
    pub fn verdict(self) -> Option<Verdict> {
        if let Outlook::Proven(verdict) = self { Some(verdict) } else { None }
    }

    /// In per cent. A draw is 50.
    pub fn chance(self) -> u8 {
        match self {
            Outlook::Proven(verdict) => (50 + 50 * verdict.merit().signum()) as u8,
            Outlook::Winning => 100,
            Outlook::Losing => 0,
            Outlook::Chance(chance) => chance,
        }
    }

    pub fn for_opponent(self) -> Outlook {
        match self {
            Outlook::Proven(verdict) => Outlook::Proven(verdict.for_opponent()),
            Outlook::Winning => Outlook::Losing,
            Outlook::Losing => Outlook::Winning,
            Outlook::Chance(chance) => Outlook::Chance(100 - chance),
        }
    }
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
    pub fn new(mistake: Mistake, better: Move) -> Fault {
        Fault { mistake, better, win: None }
    }

    pub fn of_win(self, win: Verdict) -> Fault {
        Fault { win: Some(win), ..self }
    }

    /// Compares `played` with the best move of a solved position. A slower win is no fault.
    pub fn among(solved: &[(Move, Verdict)], played: Move) -> Option<Fault> {
        let &(better, best) = solved.iter().max_by_key(|(_, verdict)| verdict.merit())?;
        let &(_, got) = solved.iter().find(|(candidate, _)| *candidate == played)?;
        match (best, got) {
            _ if best.is_win() && !got.is_win() => Some(Fault::new(Mistake::ThrewAwayWin, better).of_win(best)),
            (Verdict::Draw, _) if got.is_loss() => {
                Some(Fault::new(Mistake::ThrewAwayDraw, better).of_win(got.for_opponent()))
            }
            _ => None,
        }
    }
}
