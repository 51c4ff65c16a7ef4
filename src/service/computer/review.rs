//! Reviews wait their turn, run in short slices for as long as someone asks for them, and are remembered.

use std::{
    convert::Infallible,
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::{sync::watch, time::timeout};

use super::{Asker, fair_queue::FairQueue, pool::Urgency};
use crate::{
    service::{Computer, ServiceError},
    table::{Refusal, Review, Reviewer, Table, TableId},
};

const MOST_REMEMBERED: usize = 300;
/// An analysis, or a review from another address, waits this long for the thread, and for the move in hand.
const SLICE: Duration = Duration::from_millis(20);
/// How long a request waits before it says that the review is under way.
const PATIENCE: Duration = Duration::from_secs(2);
/// A review that nobody has asked for in this time is put aside. A page that waits asks more often.
const WANTED_FOR: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum ReviewState {
    Waiting,
    /// Holds how many moves have been gone over.
    Working(usize),
    Ready(Arc<Review>),
}

pub(super) struct Reviews {
    /// By table and `position_seq`.
    known: Cache<(TableId, u32), Arc<Order>>,
    pub queue: Arc<FairQueue>,
}

/// One review that has been asked for.
struct Order {
    state: watch::Sender<ReviewState>,
    work: Mutex<Work>,
}

enum Work {
    /// Nobody is working on it. It goes on from here when it is next asked for.
    PutAside(Box<Reviewer>),
    Taken {
        asked_at: Instant,
    },
    Failed,
}

impl Default for Reviews {
    fn default() -> Reviews {
        Reviews { known: Cache::new(MOST_REMEMBERED), queue: Arc::default() }
    }
}

impl Order {
    fn new(table: &Table) -> Order {
        let reviewer = Reviewer::new(table.history.clone(), table.winner());
        Order { state: watch::Sender::new(ReviewState::Waiting), work: Mutex::new(Work::PutAside(Box::new(reviewer))) }
    }

    /// Gives the reviewer back if it is still wanted, and otherwise puts it aside.
    fn if_wanted(&self, reviewer: Box<Reviewer>) -> Option<Box<Reviewer>> {
        let mut work = self.work.lock();
        if matches!(*work, Work::Taken { asked_at } if asked_at.elapsed() < WANTED_FOR) {
            return Some(reviewer);
        }
        *work = Work::PutAside(reviewer);
        self.state.send_replace(ReviewState::Waiting);
        None
    }
}

impl Computer {
    /// Starts the review if it is not under way, and waits a moment for it.
    pub async fn review(self: &Arc<Self>, table: &Table, asker: Asker) -> Result<ReviewState, ServiceError> {
        if !table.is_over() {
            return Err(Refusal::conflict("refused-not-over").into());
        }
        let key = (table.id, table.position_seq);
        let Ok(order) =
            self.reviews.known.get_or_insert_with(&key, || Ok::<_, Infallible>(Arc::new(Order::new(table))));
        if matches!(*order.work.lock(), Work::Failed) {
            self.reviews.known.remove(&key);
            return Err(ServiceError::Busy);
        }
        self.ask_for(&order, asker)?;
        let mut state = order.state.subscribe();
        let _ = timeout(PATIENCE, state.wait_for(|state| matches!(state, ReviewState::Ready(_)))).await;
        Ok(state.borrow().clone())
    }

    /// The review, if it has been worked out already.
    pub fn ready_review(&self, table: &Table) -> Option<Arc<Review>> {
        let order = self.reviews.known.get(&(table.id, table.position_seq))?;
        let ReviewState::Ready(review) = order.state.borrow().clone() else { return None };
        Some(review)
    }

    fn ask_for(self: &Arc<Self>, order: &Arc<Order>, asker: Asker) -> Result<(), ServiceError> {
        let mut work = order.work.lock();
        let place = match *work {
            Work::PutAside(_) => Some(self.reviews.queue.enter(asker)?),
            Work::Taken { .. } => None,
            Work::Failed => return Err(ServiceError::Busy),
        };
        let before = mem::replace(&mut *work, Work::Taken { asked_at: Instant::now() });
        if let (Work::PutAside(reviewer), Some(place)) = (before, place) {
            tokio::spawn(place.in_turn(self.clone().work_on(order.clone(), reviewer)));
        }
        Ok(())
    }

    async fn work_on(self: Arc<Self>, order: Arc<Order>, mut reviewer: Box<Reviewer>) {
        while !reviewer.is_done() {
            let Some(wanted) = order.if_wanted(reviewer) else { return };
            order.state.send_replace(ReviewState::Working(wanted.moves_judged()));
            let Ok(further) = self.study_pool.run(Urgency::CanWait, move || work_a_slice(wanted)).await else {
                *order.work.lock() = Work::Failed;
                return;
            };
            reviewer = further;
        }
        order.state.send_replace(ReviewState::Ready(Arc::new(reviewer.review)));
    }
}

fn work_a_slice(mut reviewer: Box<Reviewer>) -> Box<Reviewer> {
    let start = Instant::now();
    while !reviewer.is_done() && start.elapsed() < SLICE {
        reviewer.step();
    }
    reviewer
}
