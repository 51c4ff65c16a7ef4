//! Going over a finished game, one small step at a time.

use std::collections::BTreeMap;

use super::{Game, History, PlayOut};
use crate::rules::{Budget, Defence, Fault, Move, Seat};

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
    /// Each seat's figure, at the start and after each move.
    pub measures: Vec<Vec<u64>>,
}

pub struct Reviewer {
    history: History,
    /// Only a game for two has one.
    loser: Option<Seat>,
    stage: Stage,
    pub review: Review,
}

enum Stage {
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
        let (start, loser) =
            (history.after(0), winner.filter(|_| history.game().seat_count() == 2).map(Seat::opponent));
        Reviewer { history, loser, stage: Stage::Judging(start), review: Review::default() }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub fn moves_judged(&self) -> usize {
        self.review.measures.len().saturating_sub(1)
    }

    pub fn step(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Judging(game) => self.judge_next(game),
            Stage::WalkingBack { moves_left, has_looked } => self.step_back(moves_left, has_looked),
            Stage::PlayingOut(play_out, budget) => self.play_on(play_out, budget),
            Stage::Done => Stage::Done,
        };
    }

    fn judge_next(&mut self, mut game: Box<dyn Game>) -> Stage {
        self.review.measures.push(game.measure());
        let number = self.review.measures.len();
        let Some(played) = self.history.numbered(number) else {
            return Stage::WalkingBack { moves_left: number - 1, has_looked: false };
        };
        self.review.faults.extend(game.judge(played.made).map(|fault| (number, fault)));
        game.play(played.made);
        Stage::Judging(game)
    }

    /// Looks at the loser's last move among the first `moves_left`.
    fn step_back(&mut self, moves_left: usize, has_looked: bool) -> Stage {
        let mut latest_first =
            (1..=moves_left).rev().filter_map(|number| Some((number, self.history.numbered(number)?)));
        let Some((number, played)) = latest_first.find(|(_, played)| Some(played.seat) == self.loser) else {
            self.review.has_slipped_away = has_looked;
            return Stage::Done;
        };
        let index = number - 1;
        match (self.history.after(index).defence(played.made), self.review.faults.get(&number).copied()) {
            (Some(Defence::Missed(fault)), _) | (None, Some(fault)) => self.turn_at(number, fault),
            (None, None) => Stage::WalkingBack { moves_left: index, has_looked },
            (Some(Defence::Hopeless), _) => {
                // A closer look has found that the move which seemed to hold does not.
                self.review.faults.remove(&number);
                Stage::WalkingBack { moves_left: index, has_looked: true }
            }
            (Some(Defence::Sound), _) => {
                // Someone who resigned or ran out of time in a sound position made no losing move.
                self.review.has_slipped_away = self.history.game().turn().is_none();
                Stage::Done
            }
        }
    }

    fn turn_at(&mut self, number: usize, fault: Fault) -> Stage {
        self.review.faults.insert(number, fault);
        self.review.turning_point = Some(number);
        self.loser.filter(|_| fault.mistake.loses()).map_or(Stage::Done, |loser| {
            Stage::PlayingOut(PlayOut::new(self.history.after(number), loser.opponent()), Budget::nodes(PLAY_OUT_NODES))
        })
    }

    fn play_on(&mut self, mut play_out: PlayOut, mut budget: Budget) -> Stage {
        if play_out.step(&mut budget) {
            return Stage::PlayingOut(play_out, budget);
        }
        self.review.forced_win = play_out.win().unwrap_or_default();
        Stage::Done
    }
}
