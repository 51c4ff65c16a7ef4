//! The threads on which the computer thinks: few, of low priority, and behind a bounded queue.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::{rules::Budget, service::ServiceError};

const MOST_QUEUED: usize = 1024;
/// Each search may take 32 MB.
const MOST_THREADS: usize = 8;

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queues: Mutex<Queues>,
    work: Condvar,
    /// How many urgent jobs are queued, and how many of any kind. Running searches read these without a lock.
    urgent_waiting: Arc<AtomicUsize>,
    all_waiting: Arc<AtomicUsize>,
}

#[derive(Default)]
struct Queues {
    urgent: VecDeque<Job>,
    others: VecDeque<Job>,
    closed: bool,
}

#[derive(Clone, Copy)]
pub enum Urgency {
    /// A clock may be running, so it goes before all others and gives them none of its time.
    Urgent,
    CanWait,
}

impl Pool {
    pub fn with_threads(count: usize) -> Pool {
        let shared = Arc::new(Shared::default());
        for _ in 0..count {
            let shared = shared.clone();
            if let Err(error) = thread::Builder::new().name("computer".into()).spawn(move || shared.serve()) {
                tracing::error!(%error, "could not start a thread for the computer");
            }
        }
        Pool(shared)
    }

    /// Runs a search. Time in the queue counts towards `most`, and the longer the queue, the smaller
    /// the budget: an overloaded computer thinks less.
    pub async fn think<T: Send + 'static>(
        &self,
        urgency: Urgency,
        most: Duration,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let queued_at = Instant::now();
        let sharers = match urgency {
            Urgency::Urgent => self.0.urgent_waiting.clone(),
            Urgency::CanWait => self.0.all_waiting.clone(),
        };
        let job = move || {
            let left = most.saturating_sub(queued_at.elapsed()).max(most / 20);
            search(&mut Budget::time(left).shared_with(sharers))
        };
        self.run(urgency, job).await
    }

    /// A job whose caller has gone by the time that its turn comes is skipped.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let (done, answer) = oneshot::channel();
        let job = move || {
            if !done.is_closed() {
                let _ = done.send(job());
            }
        };
        self.0.add(urgency, Box::new(job))?;
        answer.await.map_err(|_| ServiceError::Busy)
    }

    pub fn waiting(&self) -> usize {
        self.0.all_waiting.load(Ordering::Relaxed)
    }
}

/// One core is left for clicks. Low priority is not enough: on a busy core, a thread that wakes
/// may still wait for the scheduler's next tick.
pub fn threads_for_searches() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    (cores - 1).clamp(1, MOST_THREADS)
}

impl Shared {
    fn serve(&self) {
        if let Err(error) = thread_priority::set_current_thread_priority(thread_priority::ThreadPriority::Min) {
            tracing::warn!(?error, "the computer thinks at normal priority");
        }
        while let Some(job) = self.next_job() {
            // The panic is logged, and whoever waits for the job hears that it failed.
            let _ = catch_unwind(AssertUnwindSafe(job));
        }
    }

    fn add(&self, urgency: Urgency, job: Job) -> Result<(), ServiceError> {
        let mut queues = self.queues.lock();
        let queue = match urgency {
            Urgency::Urgent => &mut queues.urgent,
            Urgency::CanWait => &mut queues.others,
        };
        if queue.len() >= MOST_QUEUED {
            return Err(ServiceError::Busy);
        }
        queue.push_back(job);
        self.count(&queues);
        self.work.notify_one();
        Ok(())
    }

    /// `None` once the pool has been dropped.
    fn next_job(&self) -> Option<Job> {
        let mut queues = self.queues.lock();
        while !queues.closed {
            if let Some(job) = queues.urgent.pop_front().or_else(|| queues.others.pop_front()) {
                self.count(&queues);
                return Some(job);
            }
            self.work.wait(&mut queues);
        }
        None
    }

    fn count(&self, queues: &Queues) {
        self.urgent_waiting.store(queues.urgent.len(), Ordering::Relaxed);
        self.all_waiting.store(queues.urgent.len() + queues.others.len(), Ordering::Relaxed);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        *self.0.queues.lock() = Queues { closed: true, ..Queues::default() };
        self.0.work.notify_all();
    }
}
