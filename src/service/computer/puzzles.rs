//! Proving the moves of a puzzle right or wrong.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::{Asker, fair_queue::FairQueue, pool::Urgency};
use crate::{
    puzzle::{Attempt, Hint, Judgement},
    rules::Budget,
    service::{Computer, ServiceError},
};

/// Each puzzle was chosen so that any one of its moves takes a twentieth of this at most.
const MOST_NODES: u64 = 60_000_000;
const MOST_REMEMBERED: usize = 2000;

/// The game, the puzzle's number, and the moves.
type Key = (&'static str, u16, String);

/// A class makes much the same attempts, so the answers are remembered.
pub(super) struct Judging {
    judgements: Cache<Key, Judgement>,
    hints: Cache<Key, Hint>,
    queue: Arc<FairQueue>,
}

impl Default for Judging {
    fn default() -> Judging {
        Judging { judgements: Cache::new(MOST_REMEMBERED), hints: Cache::new(MOST_REMEMBERED), queue: Arc::default() }
    }
}

impl Computer {
    pub async fn judge(&self, attempt: &Attempt, asker: Asker) -> Result<Judgement, ServiceError> {
        self.prove(&self.judging.judgements, attempt, asker, Attempt::judge).await
    }

    /// The attempt has to be right so far, and the solver to move.
    pub async fn hint_for(&self, attempt: &Attempt, asker: Asker) -> Result<Hint, ServiceError> {
        self.prove(&self.judging.hints, attempt, asker, |attempt, budget| attempt.task().hint(budget)).await
    }

    async fn prove<T: Clone + Send + 'static>(
        &self,
        known: &Cache<Key, T>,
        attempt: &Attempt,
        asker: Asker,
        proof: fn(&Attempt, &mut Budget) -> Option<T>,
    ) -> Result<T, ServiceError> {
        let key = (attempt.puzzle.slug(), attempt.puzzle.number, attempt.written());
        if let Some(answer) = known.get(&key) {
            return Ok(answer);
        }
        let attempt = attempt.clone();
        let proving = self.pool.run(Urgency::CanWait, move || proof(&attempt, &mut Budget::nodes(MOST_NODES)));
        let answer = self.judging.queue.enter(asker)?.in_turn(proving).await?.ok_or(ServiceError::Busy)?;
        known.insert(key, answer.clone());
        Ok(answer)
    }
}
