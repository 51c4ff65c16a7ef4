use std::sync::Arc;

use tokio::sync::Semaphore;

use super::ServiceError;

/// Runs replays where they hold up nobody else.
pub(super) struct Replays {
    /// Long ones take turns, so that they cannot occupy every core.
    turn: Arc<Semaphore>,
}

impl Default for Replays {
    fn default() -> Replays {
        Replays { turn: Arc::new(Semaphore::new(1)) }
    }
}

impl Replays {
    /// More moves or events than this would hold up the other requests on a thread.
    pub const LONGEST_SHORT: usize = 200;

    /// Runs `work`, which plays about so many moves or events: here if they are few, else on another thread.
    pub async fn run<T: Send + 'static>(
        &self,
        count: usize,
        work: impl FnOnce() -> Result<T, ServiceError> + Send + 'static,
    ) -> Result<T, ServiceError> {
        if count <= Self::LONGEST_SHORT {
            return work();
        }
        let turn = self.turn.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let done = work();
            // The turn lasts as long as the work, even if whoever asked for it has hung up.
            drop(turn);
            done
        });
        done.await.unwrap_or(Err(ServiceError::Busy))
    }
}
