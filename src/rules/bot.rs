use rand::seq::IndexedRandom;

use super::{Budget, Move, Rules};

/// The computer's source of variety. It never decides anything in a game's rules.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The computer as an opponent and as a coach.
pub trait Bot: Rules {
    /// A legal move for the seat to move, however small the budget. `None` if the game is over.
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move>;

    /// A hint. It uses nothing that the player could not see.
    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        self.choose(Level::Hard, budget, random).map(|best| Advice { best, verdict: None })
    }

    /// What is wrong with playing `played` here, if anything.
    fn judge(&self, _played: Move) -> Option<Fault> {
        None
    }

    /// A figure for each seat, to chart over the game. Empty if the game has no chart.
    fn measure(&self) -> Vec<u64> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn as_str(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }

    pub fn parse(text: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.as_str() == text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub best: Move,
    /// Only where the position is solved.
    pub verdict: Option<Verdict>,
}

/// What best play gives the seat to move. The number counts the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Verdict {
    /// Higher is better: the quickest win, then a draw, then the longest defence.
    pub fn merit(self) -> i32 {
        match self {
            Verdict::Win(moves) => 1000 - i32::from(moves),
            Verdict::Draw => 0,
            Verdict::Loss(moves) => i32::from(moves) - 1000,
        }
    }

    /// The verdict on the move that left the opponent with this one.
    pub fn before(self) -> Verdict {
        match self {
            Verdict::Win(moves) => Verdict::Loss(moves),
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss(moves) => Verdict::Win(moves + 1),
        }
    }
}

impl Advice {
    /// One of the best moves of a solved position.
    pub fn best_of(solved: &[(Move, Verdict)], random: &mut Random) -> Option<Advice> {
        let (best, verdict) = pick_best(solved.iter().copied(), |(_, verdict)| verdict.merit(), random)?;
        Some(Advice { best, verdict: Some(verdict) })
    }
}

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

/// One of the items of highest merit, each as likely as the others.
pub fn pick_best<T: Copy, M: Ord + Copy>(
    items: impl IntoIterator<Item = T>,
    mut merit: impl FnMut(T) -> M,
    random: &mut Random,
) -> Option<T> {
    let mut rated: Vec<(T, M)> = items.into_iter().map(|item| (item, merit(item))).collect();
    let best = rated.iter().map(|&(_, merit)| merit).max()?;
    rated.retain(|&(_, merit)| merit == best);
    rated.choose(random).map(|&(item, _)| item)
}
