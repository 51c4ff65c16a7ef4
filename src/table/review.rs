//! Going over a finished game, one small step at a time.

use std::collections::BTreeMap;

use super::{Game, History, PlayOut, hindsight};
use crate::rules::{Alternative, Budget, Defence, Fault, Move, Seat};

/// For all the moves of the forced win together.
const PLAY_OUT_NODES: u64 = 1_000_000;

#[derive(Debug, Default)]
pub struct Review {
    /// By the number of the move, from 1.
    pub faults: BTreeMap<usize, Fault>,
    /// The number of the move that lost the game.
    pub turning_point: Option<usize>,
    /// How the winner could force the win after the turning point.
    pub forced_win: Vec<Move>,
    /// Whether the game was lost without any one move being to blame.
    pub has_slipped_away: bool,
    /// Whether the loser never had a chance.
    pub was_lost_from_start: bool,
    /// Each seat's figure, at the start and after each move.
    pub measures: Vec<Vec<u64>>,
}

pub struct Reviewer {
    history: History,
    /// Only a game for two has one.
    loser: Option<Seat>,
    phase: Phase,
    pub review: Review,
}

enum Phase {
    /// The best other move is looked for at each move, from the start. Holds the game before the next.
    Comparing(Box<dyn Game>, Vec<Alternative>),
    /// Each move is judged, from the start. Holds the game before the next.
    Judging(Box<dyn Game>),
    /// The loser's moves are gone through from the end, for the last at which another would have held.
    WalkingBack {
        moves_left: usize,
        has_looked: bool,
    },
    PlayingOut(PlayOut, Budget),
    Done,
}

impl Reviewer {
    pub fn new(history: History, winner: Option<Seat>) -> Reviewer {
        let start = history.after(0);
        let loser = winner.filter(|_| history.game().seat_count() == 2).map(Seat::opponent);
        Reviewer { history, loser, phase: Phase::Comparing(start, Vec::new()), review: Review::default() }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    pub fn moves_judged(&self) -> usize {
        match &self.phase {
            Phase::Comparing(_, alternatives) => alternatives.len(),
            _ => self.review.measures.len().saturating_sub(1),
        }
    }

    pub fn step(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Comparing(game, alternatives) => self.compare_next(game, alternatives),
            Phase::Judging(game) => self.judge_next(game),
            Phase::WalkingBack { moves_left, has_looked } => self.step_back(moves_left, has_looked),
            Phase::PlayingOut(play_out, budget) => self.play_on(play_out, budget),
            Phase::Done => Phase::Done,
        };
    }

    fn compare_next(&mut self, mut game: Box<dyn Game>, mut alternatives: Vec<Alternative>) -> Phase {
        let played = self.history.numbered(alternatives.len() + 1).map(|played| played.made);
        let Some(alternative) = game.alternative(played) else { return Phase::Judging(game) };
        alternatives.push(alternative);
        let Some(played) = played else {
            self.review = hindsight::review(&self.history, alternatives, self.loser);
            return self.finish_forced_win();
        };
        game.play(played);
        Phase::Comparing(game, alternatives)
    }

    /// A search does not always remember a win to its end.
    fn finish_forced_win(&self) -> Phase {
        let Review { turning_point, forced_win, .. } = &self.review;
        match turning_point.filter(|_| !forced_win.is_empty()) {
            Some(number) if !PlayOut::is_whole(self.history.after(number), forced_win) => self.play_out_from(number),
            _ => Phase::Done,
        }
    }

    fn judge_next(&mut self, mut game: Box<dyn Game>) -> Phase {
        self.review.measures.push(game.measure());
        let number = self.review.measures.len();
        let Some(played) = self.history.numbered(number) else {
            return Phase::WalkingBack { moves_left: number - 1, has_looked: false };
        };
        if let Some(fault) = game.judge(played.made) {
            self.review.faults.insert(number, fault);
        }
        game.play(played.made);
        Phase::Judging(game)
    }

    /// Looks at the loser's last move among the first `moves_left`.
    fn step_back(&mut self, moves_left: usize, has_looked: bool) -> Phase {
        let mut latest_first =
            (1..=moves_left).rev().filter_map(|number| Some((number, self.history.numbered(number)?)));
        let Some((number, played)) = latest_first.find(|(_, played)| Some(played.seat) == self.loser) else {
            self.review.has_slipped_away = has_looked;
            return Phase::Done;
        };
        let index = number - 1;
        match (self.history.after(index).defence(played.made), self.review.faults.get(&number).copied()) {
            (Some(Defence::Missed(fault)), _) | (None, Some(fault)) => self.turn_at(number, fault),
            (None, None) => Phase::WalkingBack { moves_left: index, has_looked },
            (Some(Defence::Hopeless), _) => {
                // A closer look has found that the move which seemed to hold does not.
                self.review.faults.remove(&number);
                Phase::WalkingBack { moves_left: index, has_looked: true }
            }
            (Some(Defence::Sound), _) => {
                // Someone who resigned or ran out of time in a sound position made no losing move.
                self.review.has_slipped_away = self.history.game().turn().is_none();
                Phase::Done
            }
        }
    }

    fn turn_at(&mut self, number: usize, fault: Fault) -> Phase {
        self.review.faults.insert(number, fault);
        self.review.turning_point = Some(number);
        if fault.mistake.loses() { self.play_out_from(number) } else { Phase::Done }
    }

    fn play_out_from(&self, number: usize) -> Phase {
        let Some(loser) = self.loser else { return Phase::Done };
        Phase::PlayingOut(PlayOut::new(self.history.after(number), loser.opponent()), Budget::nodes(PLAY_OUT_NODES))
    }

    fn play_on(&mut self, mut play_out: PlayOut, mut budget: Budget) -> Phase {
        if play_out.step(&mut budget) {
            return Phase::PlayingOut(play_out, budget);
        }
        self.review.forced_win = play_out.win().unwrap_or_default();
        Phase::Done
    }
}
