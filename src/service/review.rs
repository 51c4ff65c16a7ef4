//! Going over a finished game, a little at a time, behind the live games.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;
use tokio::{
    sync::{Semaphore, watch},
    time::timeout,
};

use super::{Parlour, ServiceError};
use crate::{
    rules::Fault,
    table::{Game, Table, TableId},
};

const MOST_AT_ONCE: usize = 16;
/// A live game that needs the thread waits this long, and for the move in hand.
const SLICE: Duration = Duration::from_millis(20);
/// How long a request waits before the page says that the review is under way.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub struct Review {
    /// For each move.
    pub faults: Vec<Option<Fault>>,
    /// Each seat's figure, at the start and after each move.
    pub measures: Vec<Vec<u64>>,
}

type Pending = watch::Receiver<Option<Arc<Review>>>;

pub(super) struct Reviews {
    /// By table and `position_seq`.
    known: Cache<(TableId, u32), Pending>,
    slots: Arc<Semaphore>,
}

impl Default for Reviews {
    fn default() -> Reviews {
        Reviews { known: Cache::new(64), slots: Arc::new(Semaphore::new(MOST_AT_ONCE)) }
    }
}

impl Parlour {
    /// `None` while the work is still going on.
    pub async fn review(self: &Arc<Self>, table: &Arc<Table>) -> Result<Option<Arc<Review>>, ServiceError> {
        let key = (table.id, table.position_seq);
        let mut pending = self.reviews.known.get_or_insert_with(&key, || self.start_review(table.clone()))?;
        match timeout(PATIENCE, pending.wait_for(Option::is_some)).await {
            Ok(Ok(review)) => Ok(review.clone()),
            Ok(Err(_)) => {
                self.reviews.known.remove(&key);
                Err(ServiceError::Busy)
            }
            Err(_) => Ok(None),
        }
    }

    fn start_review(self: &Arc<Self>, table: Arc<Table>) -> Result<Pending, ServiceError> {
        let slot = self.reviews.slots.clone().try_acquire_owned().map_err(|_| ServiceError::Busy)?;
        let (done, pending) = watch::channel(None);
        let parlour = self.clone();
        tokio::spawn(async move {
            let game = table.history.after(0);
            let review = Review { faults: Vec::new(), measures: vec![game.measure()] };
            let mut work = Work { table, game, review };
            while !work.is_done() {
                let Ok(further) = parlour.computer.pool.when_idle(move || work.slice()).await else { return };
                work = further;
            }
            done.send_replace(Some(Arc::new(work.review)));
            drop(slot);
        });
        Ok(pending)
    }
}

struct Work {
    table: Arc<Table>,
    game: Box<dyn Game>,
    review: Review,
}

impl Work {
    fn is_done(&self) -> bool {
        self.review.faults.len() == self.table.history.moves().len()
    }

    fn slice(mut self) -> Work {
        let start = Instant::now();
        while !self.is_done() && start.elapsed() < SLICE {
            let made = self.table.history.moves()[self.review.faults.len()].made;
            self.review.faults.push(self.game.judge(made));
            self.game.play_unchecked(made);
            self.review.measures.push(self.game.measure());
        }
        self
    }
}
