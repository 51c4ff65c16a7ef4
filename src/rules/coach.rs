//! What the computer says about moves and positions, in a review or an analysis.

use std::cmp::Reverse;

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
    /// The estimate of the chance to win fell, in per cent.
    LostGround { from: u8, to: u8 },
    /// The game was lost anyway, but the better move would not have lost at once.
    HastenedLoss,
    /// In a game for points, the better move would have scored far more.
    MissedPoints,
}

impl Mistake {
    pub fn is_proven(self) -> bool {
        !matches!(self, Mistake::LostGround { .. })
    }
}

/// How long a review looks at one position. It is counted in nodes, so that a review says the same each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    Usual,
    /// For a move that is about to be blamed.
    Close,
}

impl Care {
    const CLOSE_TIMES_USUAL: u64 = 12;
    /// No step of a review should take much longer than an analysis does.
    const MOST_CLOSE_NODES: u64 = 600_000;

    pub fn nodes(self, usual: u64) -> u64 {
        match self {
            Care::Usual => usual,
            Care::Close => (usual * Care::CLOSE_TIMES_USUAL).min(Care::MOST_CLOSE_NODES).max(usual),
        }
    }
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
    /// There was no other move, or it is proven that none was better.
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

    pub fn is_proven(self) -> bool {
        !matches!(self, Outlook::Chance(_))
    }

    pub fn is_proven_win(self) -> bool {
        self.is_proven() && self.chance() > 50
    }

    pub fn is_proven_loss(self) -> bool {
        self.for_opponent().is_proven_win()
    }

    /// Higher is better: first the chance, and then how soon or by how much the game is decided.
    pub fn merit(self) -> (u8, i32) {
        (self.chance(), self.verdict().map_or(0, Verdict::merit))
    }

    /// An estimate from a place on the logistic curve. Only a proof is called certain.
    pub fn estimated(log_odds: f32) -> Outlook {
        Outlook::Chance((100.0 / (1.0 + (-log_odds).exp())).round().clamp(1.0, 99.0) as u8)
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
    /// How many an analysis has.
    pub const SHOWN: usize = 3;

    pub fn of(first: Move, verdict: Option<Verdict>) -> Line {
        Line { moves: vec![first], outlook: verdict.map(Outlook::Proven) }
    }

    /// The best of a solved position's moves.
    pub fn best_among(solved: &[(Move, Verdict)]) -> Vec<Line> {
        Line::best_of(solved.iter().map(|&(first, verdict)| Line::of(first, Some(verdict))).collect())
    }

    /// The best first. Equal ones keep their order.
    pub fn best_of(mut lines: Vec<Line>) -> Vec<Line> {
        lines.sort_by_key(|line| Reverse(line.outlook.map(Outlook::merit)));
        lines.truncate(Line::SHOWN);
        lines
    }
}

impl Alternative {
    /// The best of these lines that does not begin with `played`.
    pub fn among(mut lines: Vec<Line>, played: Option<Move>) -> Alternative {
        lines.retain(|line| line.moves.first() != played.as_ref());
        Line::best_of(lines).into_iter().next().map_or(Alternative::None, Alternative::Best)
    }
}

impl Fault {
    pub fn new(mistake: Mistake, better: Move) -> Fault {
        Fault { mistake, better, win: None }
    }
}
