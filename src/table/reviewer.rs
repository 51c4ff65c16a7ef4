//! Going over a finished game, one small step at a time.

use super::{Game, History, PlayOut, Review, hindsight};
use crate::rules::{Alternative, Budget, Care, Seat};

/// For all the moves of the forced win together.
const PLAY_OUT_NODES: u64 = 1_000_000;
/// A close look may clear a move, and another is then blamed, which gets a close look in its turn.
const MOST_CLOSE_LOOKS: usize = 4;

pub struct Reviewer {
    history: History,
    /// Only a game for two has one.
    loser: Option<Seat>,
    /// For each position, as far as they have been gone over.
    alternatives: Vec<Alternative>,
    phase: Phase,
    pub review: Review,
}

enum Phase {
    /// In a game for two, the best other move is looked for at each move. Holds the game before the next.
    Comparing(Box<dyn Game>),
    /// Holds the numbers of the moves that have had a close look.
    LookingClosely(Vec<usize>),
    PlayingOut(PlayOut, Budget),
    /// In any other game, each move is judged and measured by itself. Holds the game before the next.
    Measuring(Box<dyn Game>),
    Done,
}

impl Reviewer {
    pub fn new(history: History, winner: Option<Seat>) -> Reviewer {
        let phase = Phase::Comparing(history.after(0));
        let loser = winner.filter(|_| history.game().seat_count() == 2).map(Seat::opponent);
        Reviewer { history, loser, alternatives: Vec::new(), phase, review: Review::default() }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    pub fn moves_judged(&self) -> usize {
        self.alternatives.len().max(self.review.measures.len()).saturating_sub(1)
    }

    pub fn step(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Comparing(game) => self.compare_next(game),
            Phase::LookingClosely(looked_at) => self.look_closely(looked_at),
            Phase::PlayingOut(play_out, budget) => self.play_on(play_out, budget),
            Phase::Measuring(game) => self.measure_next(game),
            Phase::Done => Phase::Done,
        };
    }

    fn compare_next(&mut self, mut game: Box<dyn Game>) -> Phase {
        let played = self.history.numbered(self.alternatives.len() + 1).map(|played| played.made);
        let alternative = match game.turn() {
            Some(_) => game.alternative(played, Care::Usual),
            None => Some(Alternative::None),
        };
        let Some(alternative) = alternative else { return Phase::Measuring(game) };
        self.alternatives.push(alternative);
        let Some(played) = played else { return Phase::LookingClosely(Vec::new()) };
        game.play(played);
        Phase::Comparing(game)
    }

    /// No move is blamed on the word of a quick search.
    fn look_closely(&mut self, mut looked_at: Vec<usize>) -> Phase {
        self.review = hindsight::review(&self.history, &self.alternatives, self.loser);
        let mut blamed = self.review.turning_point.into_iter().chain(self.review.faults.keys().copied());
        let doubtful = blamed.find(|number| !looked_at.contains(number) && self.is_estimated(number - 1));
        let Some(number) = doubtful.filter(|_| looked_at.len() < MOST_CLOSE_LOOKS) else {
            return self.finish_forced_win();
        };
        let played = self.history.numbered(number).map(|played| played.made);
        if let Some(alternative) = self.history.after(number - 1).alternative(played, Care::Close) {
            self.alternatives[number - 1] = alternative;
        }
        looked_at.push(number);
        Phase::LookingClosely(looked_at)
    }

    fn is_estimated(&self, count: usize) -> bool {
        let Alternative::Best(line) = &self.alternatives[count] else { return false };
        line.outlook.is_some_and(|outlook| !outlook.is_proven())
    }

    /// A search does not always remember a win to its end.
    fn finish_forced_win(&self) -> Phase {
        let Review { turning_point, forced_win, .. } = &self.review;
        let Some((number, loser)) = turning_point.zip(self.loser) else { return Phase::Done };
        let game = self.history.after(number);
        if forced_win.is_empty() || PlayOut::is_whole(game.clone(), forced_win, loser.opponent()) {
            return Phase::Done;
        }
        Phase::PlayingOut(PlayOut::new(game, loser.opponent()), Budget::nodes(PLAY_OUT_NODES))
    }

    fn play_on(&mut self, mut play_out: PlayOut, mut budget: Budget) -> Phase {
        if play_out.step(&mut budget) {
            return Phase::PlayingOut(play_out, budget);
        }
        self.review.forced_win = play_out.win().unwrap_or_default();
        Phase::Done
    }

    fn measure_next(&mut self, mut game: Box<dyn Game>) -> Phase {
        self.review.measures.push(game.measure());
        let number = self.review.measures.len();
        let Some(played) = self.history.numbered(number) else { return Phase::Done };
        if let Some(fault) = game.judge(played.made) {
            self.review.faults.insert(number, fault);
        }
        game.play(played.made);
        Phase::Measuring(game)
    }
}
