//! The computer's thinking: moves, hints, puzzles, analyses and reviews. It stores nothing.
//!
//! Moves come first, and hints and puzzles next. Analyses and reviews, the studies, have threads of their own.

mod analysis;
mod fair_queue;
mod pool;
mod puzzles;
mod review;

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until};

use self::{
    analysis::Analyses,
    pool::{Pool, Urgency, threads_for_searches},
    puzzles::Judging,
    review::Reviews,
};
pub use self::{fair_queue::Asker, review::ReviewState};
use super::{ServiceError, Token, Visitor, turns::Turns};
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
    study_pool: Pool,
    /// By cookie. A visitor is given one hint at a time.
    hinting: Turns<Option<Token>>,
    analyses: Analyses,
    judging: Judging,
    reviews: Reviews,
    pace: Pace,
}

impl Computer {
    pub(super) fn new(pace: Pace) -> Computer {
        let threads = threads_for_searches();
        Computer {
            pool: Pool::with_threads(threads),
            quick_pool: Pool::with_threads(1),
            study_pool: Pool::with_threads(threads.div_ceil(4)),
            hinting: Turns::default(),
            analyses: Analyses::default(),
            judging: Judging::default(),
            reviews: Reviews::default(),
            pace,
        }
    }

    pub fn searches_waiting(&self) -> usize {
        self.pool.waiting()
    }

    /// The analyses and reviews that are under way or wait their turn.
    pub fn studies(&self) -> usize {
        self.analyses.queue.length() + self.reviews.queue.length()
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
        let most = self.pace.think.min(affordable);
        let chosen =
            pool.think(Urgency::Urgent, most, move |budget| table.game().choose(level, budget, &mut random())).await?;
        // Even a sleep of no length waits for the timer's next tick.
        if !pause.is_zero() {
            sleep_until(earliest).await;
        }
        Ok(chosen)
    }

    pub(super) async fn advise(&self, table: Arc<Table>, visitor: Visitor) -> Result<Option<Advice>, ServiceError> {
        let _turn = self.hinting.take(visitor.cookie).await;
        let pool = self.pool_for(&table, Level::Hard);
        pool.think(Urgency::CanWait, self.pace.think, move |budget| table.game().advise(budget, &mut random())).await
    }

    fn pool_for(&self, table: &Table, level: Level) -> &Pool {
        if table.game().needs_search(level) { &self.pool } else { &self.quick_pool }
    }
}

fn random() -> Random {
    rand::SeedableRng::seed_from_u64(rand::random())
}
