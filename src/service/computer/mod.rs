//! The computer's thinking: moves, hints, analyses and reviews. It stores nothing.

mod analysis;
mod pool;
mod review;

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until};

pub use self::review::ReviewState;
use self::{pool::Pool, review::Reviews};
use super::ServiceError;
use crate::{
    rules::{Advice, Level, Move, Random},
    table::Table,
};

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The most that the computer thinks.
    pub think: Duration,
    /// The least time before its move, so that people can follow.
    pub pause: Duration,
}

pub struct Computer {
    pool: Pool,
    /// A thread of its own for moves that need no search, so that they never wait behind one.
    quick_pool: Pool,
    reviews: Reviews,
    pace: Pace,
}

impl Computer {
    pub(super) fn new(pace: Pace) -> Computer {
        Computer { pool: Pool::for_searches(), quick_pool: Pool::with_threads(1), reviews: Reviews::default(), pace }
    }

    pub fn searches_waiting(&self) -> usize {
        self.pool.waiting()
    }

    /// A move for the seat to move, at the usual pace unless its clock leaves less time.
    pub(super) async fn choose(
        &self,
        table: Arc<Table>,
        level: Level,
        affordable: Duration,
    ) -> Result<Option<Move>, ServiceError> {
        let pause = self.pace.pause.min(affordable);
        let earliest = Instant::now() + pause;
        let pool = self.pool_for(&table, level);
        let choosing = pool
            .think(self.pace.think.min(affordable), move |budget| table.game().choose(level, budget, &mut random()));
        let chosen = choosing.await?;
        // Even a sleep of no length waits for the timer's next tick.
        if !pause.is_zero() {
            sleep_until(earliest).await;
        }
        Ok(chosen)
    }

    pub(super) async fn advise(&self, table: Arc<Table>) -> Result<Option<Advice>, ServiceError> {
        let pool = self.pool_for(&table, Level::Hard);
        pool.think(self.pace.think, move |budget| table.game().advise(budget, &mut random())).await
    }

    fn pool_for(&self, table: &Table, level: Level) -> &Pool {
        if table.game().needs_search(level) { &self.pool } else { &self.quick_pool }
    }
}

fn random() -> Random {
    rand::SeedableRng::seed_from_u64(rand::random())
}
