use rand::seq::IndexedRandom;

use super::{Alternative, Budget, Care, Fault, Line, Move, Rules, Seat};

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

    /// For the review of a game for two: the best move other than `played`, which is `None` where the game was
    /// broken off. Any other game answers `None`, and has [`judge`](Bot::judge) and [`measure`](Bot::measure) instead.
    fn alternative(&self, _played: Option<Move>, _care: Care) -> Option<Alternative> {
        None
    }

    /// What is wrong with playing `played` here, if anything.
    fn judge(&self, _played: Move) -> Option<Fault> {
        None
    }

    /// For puzzles: whether `winner` can force a win with at most so many more of its own moves, against every defence.
    /// It is asked only while the game goes on. `None` if the budget runs out, or the game cannot tell.
    fn wins_within(&self, _winner: Seat, _moves: u8, _budget: &mut Budget) -> Option<bool> {
        None
    }

    /// By how many pieces a finished game was won, if it is won by having more.
    fn margin(&self) -> Option<u8> {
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

/// What best play gives the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This and `Loss` count the winner's own moves.
    Win(u8),
    /// This and `LossBy` count how many more pieces the winner ends with.
    WinBy(u8),
    Draw,
    LossBy(u8),
    Loss(u8),
}

impl Verdict {
    /// Higher is better: the quickest or largest win, then a draw, then the longest or closest defence.
    pub fn merit(self) -> i32 {
        match self {
            Verdict::Win(moves) => 1000 - i32::from(moves),
            Verdict::WinBy(pieces) => 500 + i32::from(pieces),
            Verdict::Draw => 0,
            Verdict::Loss(_) | Verdict::LossBy(_) => -self.for_opponent().merit(),
        }
    }

    pub fn for_opponent(self) -> Verdict {
        match self {
            Verdict::Win(moves) => Verdict::Loss(moves),
            Verdict::WinBy(pieces) => Verdict::LossBy(pieces),
            Verdict::Draw => Verdict::Draw,
            Verdict::LossBy(pieces) => Verdict::WinBy(pieces),
            Verdict::Loss(moves) => Verdict::Win(moves),
        }
    }

    /// The same seat's verdict one of its own moves earlier.
    pub fn a_move_earlier(self) -> Verdict {
        if let Verdict::Win(moves) = self { Verdict::Win(moves.saturating_add(1)) } else { self }
    }

    /// The verdict on the move that left the opponent with this one.
    pub fn before(self) -> Verdict {
        self.for_opponent().a_move_earlier()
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
