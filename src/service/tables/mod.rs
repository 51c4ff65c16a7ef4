//! Tables: opening them, loading them, and what can be done at one.

mod actions;
mod commit;
mod greetings;
mod listing;
mod loading;
mod next_game;
mod opening;
mod snapshot;

use std::sync::Arc;

pub use actions::{Action, Request};
pub use greetings::Greeting;
pub use listing::Listing;
pub use opening::Opening;
pub(super) use opening::new_table;
use quick_cache::{Weighter, sync::Cache};
pub use snapshot::Snapshot;
use tokio::sync::Semaphore;

use super::ServiceError;
use crate::{
    store::{Attendance, RowKey},
    table::{Table, TableId},
};

const CACHE_BYTES: u64 = 16 << 20;
/// Replaying more moves than this would hold up the other requests on a thread.
const MOST_MOVES_ON_A_REQUEST_THREAD: usize = 200;

/// What one server remembers about tables.
pub(super) struct Tables {
    /// An entry is never trusted: each read or commit checks its version with the store.
    pub replayed: Cache<TableId, Replayed, RoughBytes>,
    greetings: greetings::Greetings,
    /// Long replays take turns, so that they cannot occupy every core.
    long_replays: Arc<Semaphore>,
}

#[derive(Clone)]
pub(super) struct Replayed {
    key: RowKey,
    table: Arc<Table>,
    /// As it was when the table was last loaded or changed here.
    attendance: Vec<Attendance>,
}

#[derive(Clone)]
pub(super) struct RoughBytes;

impl Weighter<TableId, Replayed> for RoughBytes {
    fn weight(&self, _: &TableId, replayed: &Replayed) -> u64 {
        4096 + 128 * replayed.table.history.count() as u64
    }
}

impl Tables {
    pub fn new() -> Tables {
        Tables {
            replayed: Cache::with_weighter(4096, CACHE_BYTES, RoughBytes),
            greetings: greetings::Greetings::new(),
            long_replays: Arc::new(Semaphore::new(1)),
        }
    }

    /// Runs `work`, which plays about so many moves: here if they are few, else on another thread.
    async fn replaying<T: Send + 'static>(
        &self,
        moves: usize,
        work: impl FnOnce() -> Result<T, ServiceError> + Send + 'static,
    ) -> Result<T, ServiceError> {
        if moves <= MOST_MOVES_ON_A_REQUEST_THREAD {
            return work();
        }
        let turn = self.long_replays.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), turn).0);
        done.await.unwrap_or(Err(ServiceError::Busy))
    }
}
