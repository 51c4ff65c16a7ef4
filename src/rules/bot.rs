use rand::seq::IndexedRandom;

use super::{Budget, Defence, Fault, Line, Move, Rules};

/// The computer's source of variety. It never decides anything in a game's rules.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The computer as an opponent and as a coach.
pub trait Bot: Rules {
    /// A legal move for the seat to move, however small the budget. `None` if the game is over.
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move>;

    /// Whether choosing a move here takes more than a moment.
    fn needs_search(&self, _level: Level) -> bool {
        false
    }

    /// A hint. It uses nothing that the player could not see.
    fn advise(&self, budget: &mut Budget, random: &mut Random) -> Option<Advice> {
        self.choose(Level::Hard, budget, random).map(|best| Advice { best, verdict: None })
    }

    /// What is wrong with playing `played` here, if anything.
    fn judge(&self, _played: Move) -> Option<Fault> {
        None
    }

    /// For the review of a lost game: whether the loser, who played `played` here, could still have held.
    /// `None` for a game that [`judge`](Bot::judge) knows everything about, or nothing.
    fn defence(&self, _played: Move) -> Option<Defence> {
        None
    }

    /// The best few moves, the best first, each with how play would go on.
    fn analyse(&self, budget: &mut Budget, random: &mut Random) -> Vec<Line> {
        Vec::from_iter(self.advise(budget, random).map(|advice| Line::of(advice.best, advice.verdict)))
    }

    /// A figure for each seat, to chart over the game. Empty if the game has no chart.
    fn measure(&self) -> Vec<u64> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Plays like a small child, who follows a plan of their own and often overlooks a threat.
    Beginner,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: &[Level] = <Level as strum::VariantArray>::VARIANTS;

    pub fn as_str(self) -> &'static str {
        self.into()
    }

    pub fn harder(self) -> Option<Level> {
        Level::ALL.iter().copied().skip_while(|&level| level != self).nth(1)
    }

    pub fn easier(self) -> Option<Level> {
        Level::ALL.iter().copied().take_while(|&level| level != self).last()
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
