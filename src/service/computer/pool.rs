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
    /// The length of the live queue, which running searches read without a lock.
    waiting: Arc<AtomicUsize>,
}

#[derive(Default)]
struct Queues {
    live: VecDeque<Job>,
    background: VecDeque<Job>,
    closed: bool,
}

impl Pool {
    pub fn for_searches() -> Pool {
        Pool::with_threads(threads_for(thread::available_parallelism().map_or(1, usize::from)))
    }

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

    /// Runs a search that someone is waiting for. Time in the queue counts towards `most`, and the
    /// longer the queue, the smaller the budget: an overloaded computer thinks less.
    pub async fn think<T: Send + 'static>(
        &self,
        most: Duration,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let queued_at = Instant::now();
        let waiting = self.0.waiting.clone();
        let left = move || most.saturating_sub(queued_at.elapsed()).max(most / 20);
        self.run(|queues| &mut queues.live, move || search(&mut Budget::time(left()).shared_with(waiting))).await
    }

    /// Runs a short job once no live game is waiting.
    pub async fn when_idle<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.run(|queues| &mut queues.background, job).await
    }

    pub fn waiting(&self) -> usize {
        self.0.waiting.load(Ordering::Relaxed)
    }

    async fn run<T: Send + 'static>(
        &self,
        queue: fn(&mut Queues) -> &mut VecDeque<Job>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let (done, answer) = oneshot::channel();
        {
            let mut queues = self.0.queues.lock();
            if queue(&mut queues).len() >= MOST_QUEUED {
                return Err(ServiceError::Busy);
            }
            queue(&mut queues).push_back(Box::new(move || {
                if !done.is_closed() {
                    let _ = done.send(job());
                }
            }));
            self.0.waiting.store(queues.live.len(), Ordering::Relaxed);
        }
        self.0.work.notify_one();
        answer.await.map_err(|_| ServiceError::Busy)
    }
}

/// One core is left for clicks. Low priority is not enough: on a busy core, a thread that wakes
/// may still wait for the scheduler's next tick.
fn threads_for(cores: usize) -> usize {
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

    fn next_job(&self) -> Option<Job> {
        let mut queues = self.queues.lock();
        self.work
            .wait_while(&mut queues, |queues| queues.live.is_empty() && queues.background.is_empty() && !queues.closed);
        let job = queues.live.pop_front().or_else(|| queues.background.pop_front());
        self.waiting.store(queues.live.len(), Ordering::Relaxed);
        job
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        *self.0.queues.lock() = Queues { closed: true, ..Queues::default() };
        self.0.work.notify_all();
    }
}
