//! Going over a finished game, a little at a time, behind the live games.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;
use tokio::{
    sync::{Semaphore, watch},
    time::timeout,
};

use super::analysis::play_out;
use crate::{
    rules::{Defence, Fault, Move, Seat},
    service::{Parlour, ServiceError},
    table::{Game, Refusal, Table, TableId},
};

/// The others wait their turn, so that in a class the first reviews are ready early.
const MOST_AT_ONCE: usize = 2;
const MOST_WAITING: usize = 500;
/// A live game that needs the thread waits this long, and for the move in hand.
const SLICE: Duration = Duration::from_millis(20);
/// How long a request waits before it says that the review is under way.
const PATIENCE: Duration = Duration::from_secs(2);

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

#[derive(Clone)]
pub enum ReviewState {
    Waiting,
    /// Holds how many moves have been gone over.
    Working(usize),
    Ready(Arc<Review>),
}

pub(super) struct Reviews {
    /// By table and `position_seq`.
    known: Cache<(TableId, u32), watch::Receiver<ReviewState>>,
    places: Arc<Semaphore>,
    turns: Semaphore,
}

impl Default for Reviews {
    fn default() -> Reviews {
        let places = Arc::new(Semaphore::new(MOST_WAITING));
        Reviews { known: Cache::new(2 * MOST_WAITING), places, turns: Semaphore::new(MOST_AT_ONCE) }
    }
}

impl Parlour {
    /// Starts the review if nobody has, and waits a moment for it.
    pub async fn review(self: &Arc<Self>, table: &Arc<Table>) -> Result<ReviewState, ServiceError> {
        table.is_over().then_some(()).ok_or(Refusal::conflict("refused-not-over"))?;
        let (key, known) = ((table.id, table.position_seq), &self.computer.reviews.known);
        let mut state = known.get_or_insert_with(&key, || self.start_review(table.clone()))?;
        let ready = timeout(PATIENCE, state.wait_for(|state| matches!(state, ReviewState::Ready(_))));
        if ready.await.is_ok_and(|waited| waited.is_err()) {
            known.remove(&key);
            return Err(ServiceError::Busy);
        }
        Ok(state.borrow().clone())
    }

    fn start_review(self: &Arc<Self>, table: Arc<Table>) -> Result<watch::Receiver<ReviewState>, ServiceError> {
        let place = self.computer.reviews.places.clone().try_acquire_owned().map_err(|_| ServiceError::Busy)?;
        let ((progress, state), parlour) = (watch::channel(ReviewState::Waiting), self.clone());
        tokio::spawn(async move {
            let (_place, _turn) = (place, parlour.computer.reviews.turns.acquire().await);
            let (game, walk) = (table.history.after(0), Some(table.history.moves().len()));
            let mut work = Work { table, game, walk, review: Review::default() };
            while work.walk.is_some() {
                progress.send_replace(ReviewState::Working(work.review.measures.len().saturating_sub(1)));
                let Ok(further) = parlour.computer.pool.when_idle(move || work.slice()).await else { return };
                work = further;
            }
            progress.send_replace(ReviewState::Ready(Arc::new(work.review)));
        });
        Ok(state)
    }
}

/// First it judges each move, from the start. Then it walks back from the end, to the turning point.
struct Work {
    table: Arc<Table>,
    game: Box<dyn Game>,
    /// The number of the move that the walk back has come to. `None` once all is done.
    walk: Option<usize>,
    review: Review,
}

impl Work {
    fn slice(mut self) -> Work {
        let start = Instant::now();
        while let Some(number) = self.walk.filter(|_| start.elapsed() < SLICE) {
            if self.review.measures.len() <= self.table.history.moves().len() {
                self.judge_next();
            } else {
                self.walk = self.step_back(number);
            }
        }
        self
    }

    fn judge_next(&mut self) {
        let number = self.review.measures.len();
        if let Some(played) = number.checked_sub(1).map(|index| self.table.history.moves()[index]) {
            self.review.faults.extend(self.game.judge(played.made).map(|fault| (number, fault)));
            self.game.play_unchecked(played.made);
        }
        self.review.measures.push(self.game.measure());
    }

    fn loser(&self) -> Option<Seat> {
        self.table.winner().filter(|_| self.table.seat_count() == 2).map(Seat::opponent)
    }

    /// Looks at the loser's last move up to `number`, and says where to look next.
    fn step_back(&mut self, number: usize) -> Option<usize> {
        let (table, loser) = (self.table.clone(), self.loser()?);
        let Some(index) = table.history.moves()[..number].iter().rposition(|played| played.seat == loser) else {
            self.review.has_slipped_away = number < table.history.moves().len().saturating_sub(1);
            return None;
        };
        let (number, judged) = (index + 1, self.review.faults.get(&(index + 1)).copied());
        match table.history.after(index).defence(table.history.moves()[index].made) {
            // A closer look has found that the move which seemed to hold does not.
            Some(Defence::Hopeless) => _ = self.review.faults.remove(&number),
            Some(Defence::Missed(fault)) => return self.turn_at(number, fault),
            Some(Defence::Sound) => {
                // Someone who resigned or ran out of time in a sound position made no losing move.
                self.review.has_slipped_away = table.game().turn().is_none();
                return None;
            }
            None => judged.map_or(Some(0), |fault| self.turn_at(number, fault)).map(drop)?,
        }
        Some(index)
    }

    fn turn_at(&mut self, number: usize, fault: Fault) -> Option<usize> {
        self.review.faults.insert(number, fault);
        self.review.turning_point = Some(number);
        if fault.mistake.loses() {
            self.review.forced_win = play_out(self.table.history.after(number), self.table.winner()?);
        }
        None
    }
}
