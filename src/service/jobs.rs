//! Work on many rooms, tables or chores, none of which may hold up another.

use std::{
    fmt::Display,
    hash::Hash,
    sync::Arc,
    time::{Duration, Instant},
};

use foldhash::{HashMap, HashSet};
use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;

use super::ServiceError;

/// The pause after a failure. It doubles with each further one, up to a minute.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// So many tables are read or changed at once. They then share their flushes to disk, and their waits for the database.
const AT_ONCE: usize = 8;

pub(super) struct Jobs<Id> {
    /// What they do, for the log.
    purpose: &'static str,
    states: Arc<Mutex<HashMap<Id, State>>>,
}

#[derive(Clone, Copy)]
enum State {
    Running,
    Failed { at: Instant, pause: Duration },
}

impl<Id: Copy + Eq + Hash + Display + Send + 'static> Jobs<Id> {
    pub fn new(purpose: &'static str) -> Jobs<Id> {
        Jobs { purpose, states: Arc::default() }
    }

    /// Starts a task for each id, unless its last one is still running or has only just failed.
    pub fn run_each<F>(&self, ids: Vec<Id>, work: impl Fn(Id) -> F)
    where
        F: Future<Output = Result<(), ServiceError>> + Send + 'static,
    {
        let mut states = self.states.lock();
        let wanted: HashSet<Id> = ids.iter().copied().collect();
        states.retain(|id, state| matches!(state, State::Running) || wanted.contains(id));
        for id in ids {
            let next_pause = match states.get(&id) {
                None => FIRST_PAUSE,
                Some(State::Failed { at, pause }) if at.elapsed() >= *pause => LONGEST_PAUSE.min(*pause * 2),
                Some(_) => continue,
            };
            states.insert(id, State::Running);
            // The work is a task of its own, so that even a panic in it counts as a failure.
            let working = tokio::spawn(work(id));
            let states = self.states.clone();
            let purpose = self.purpose;
            tokio::spawn(async move {
                let Err(error) = working.await.unwrap_or(Err(ServiceError::Busy)) else {
                    states.lock().remove(&id);
                    return;
                };
                // A store that is back must be noticed at once, and its failure is no fault of this job's.
                let pause = if matches!(error, ServiceError::Store(_)) { FIRST_PAUSE } else { next_pause };
                tracing::warn!(%id, %error, retry_in_seconds = pause.as_secs(), "could not {purpose}");
                states.lock().insert(id, State::Failed { at: Instant::now(), pause });
            });
        }
    }
}

/// The results, in the order of the steps. It stops at the first failure.
pub(super) fn several_at_once<T, F, S>(steps: S) -> impl Future<Output = Result<Vec<T>, ServiceError>>
where
    S: Iterator<Item = F>,
    F: Future<Output = Result<T, ServiceError>>,
{
    let steps: Vec<F> = steps.collect();
    stream::iter(steps).buffered(AT_ONCE).try_collect()
}
