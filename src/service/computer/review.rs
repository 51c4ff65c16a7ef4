//! Reviews wait in a queue, run in short slices behind the live games, and are remembered.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;
use tokio::{
    sync::{Semaphore, watch},
    time::timeout,
};

use crate::{
    service::{Computer, ServiceError},
    table::{Refusal, Review, Reviewer, Table, TableId},
};

/// The others wait their turn, so that in a class the first reviews are ready early.
const MOST_AT_ONCE: usize = 2;
const MOST_WAITING: usize = 500;
/// A live game that needs the thread waits this long, and for the move in hand.
const SLICE: Duration = Duration::from_millis(20);
/// How long a request waits before it says that the review is under way.
const PATIENCE: Duration = Duration::from_secs(2);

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

impl Computer {
    /// Starts the review if nobody has, and waits a moment for it.
    pub async fn review(self: &Arc<Self>, table: &Arc<Table>) -> Result<ReviewState, ServiceError> {
        if !table.is_over() {
            return Err(Refusal::conflict("refused-not-over").into());
        }
        let key = (table.id, table.position_seq);
        let known = &self.reviews.known;
        let mut state = known.get_or_insert_with(&key, || self.start_review(table.clone()))?;
        let ready = timeout(PATIENCE, state.wait_for(|state| matches!(state, ReviewState::Ready(_))));
        if ready.await.is_ok_and(|waited| waited.is_err()) {
            known.remove(&key);
            return Err(ServiceError::Busy);
        }
        Ok(state.borrow().clone())
    }

    fn start_review(self: &Arc<Self>, table: Arc<Table>) -> Result<watch::Receiver<ReviewState>, ServiceError> {
        let place = self.reviews.places.clone().try_acquire_owned().map_err(|_| ServiceError::Busy)?;
        let (progress, state) = watch::channel(ReviewState::Waiting);
        let computer = self.clone();
        tokio::spawn(async move {
            let _place = place;
            let _turn = computer.reviews.turns.acquire().await;
            let mut reviewer = Reviewer::new(table.history.clone(), table.winner());
            while !reviewer.is_done() {
                progress.send_replace(ReviewState::Working(reviewer.moves_judged()));
                let Ok(further) = computer.pool.when_idle(move || work_a_slice(reviewer)).await else { return };
                reviewer = further;
            }
            progress.send_replace(ReviewState::Ready(Arc::new(reviewer.review)));
        });
        Ok(state)
    }
}

fn work_a_slice(mut reviewer: Reviewer) -> Reviewer {
    let start = Instant::now();
    while !reviewer.is_done() && start.elapsed() < SLICE {
        reviewer.step();
    }
    reviewer
}
