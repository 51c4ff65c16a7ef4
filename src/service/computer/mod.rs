//! The computer's turns. Nothing about them is stored: any look at a table restarts one that is due.

mod analysis;
mod pool;
mod review;

use std::{sync::Arc, time::Duration};

use foldhash::HashSet;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::time::{Instant, sleep_until, timeout};

pub use self::review::ReviewState;
use self::{pool::Pool, review::Reviews};
use super::{Pace, Parlour, ServiceError, Snapshot, Topic, Visitor};
use crate::{
    rules::{Advice, Level, Random, Time},
    table::{Event, Table, TableId},
};

/// Computers on their own stop this long after the last look at their table.
const AUDIENCE_MILLIS: i64 = 30_000;
/// How long the answer to a plain form waits for the computer.
const FORM_PATIENCE: Duration = Duration::from_secs(3);

pub(super) struct Computer {
    pool: Pool,
    /// A thread of its own for moves that need no search, so that they never wait behind one.
    quick_pool: Pool,
    reviews: Reviews,
    pace: Pace,
    thinking: Mutex<HashSet<Turn>>,
    last_looked_at: Cache<TableId, Time>,
}

/// A reply is stored only if the table is still at the turn that it answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Turn {
    table: TableId,
    position_seq: u32,
    level: Level,
}

impl Turn {
    fn at(table: &Table) -> Option<Turn> {
        Some(Turn { table: table.id, position_seq: table.position_seq, level: table.computer_to_move()? })
    }
}

impl Computer {
    pub fn new(pace: Pace) -> Computer {
        Computer {
            pool: Pool::for_searches(),
            quick_pool: Pool::with_threads(1),
            reviews: Reviews::default(),
            pace,
            thinking: Mutex::default(),
            last_looked_at: Cache::new(4096),
        }
    }

    fn pool_for(&self, table: &Table, level: Level) -> &Pool {
        if table.game().needs_search(level) { &self.pool } else { &self.quick_pool }
    }
}

impl Parlour {
    /// Waits a little for the computers between now and a person's next turn.
    pub async fn await_computer(self: &Arc<Self>, snapshot: &Snapshot) {
        let is_worth_it = |table: &Table| table.computer_to_move().is_some() && !table.only_computers_left();
        if !is_worth_it(&snapshot.table) {
            return;
        }
        let mut subscription = self.hub.subscribe(Topic::Table(snapshot.table.id));
        let _ = timeout(FORM_PATIENCE, async {
            while let Ok(latest) = self.load(snapshot.table.id, Visitor::default()).await
                && is_worth_it(&latest.table)
                && subscription.next().await.is_some()
            {}
        })
        .await;
    }

    pub fn searches_waiting(&self) -> usize {
        self.computer.pool.waiting()
    }

    pub(super) async fn advise(&self, table: &Table) -> Result<Option<Advice>, ServiceError> {
        let game = table.game().boxed_clone();
        self.computer
            .pool_for(table, Level::Hard)
            .think(self.computer.pace.think, move |budget| game.advise(budget, &mut random()))
            .await
    }

    pub(super) fn note_audience(&self, snapshot: &Snapshot) {
        if snapshot.table.computer_to_move().is_some() {
            self.computer.last_looked_at.insert(snapshot.table.id, snapshot.now);
        }
    }

    pub(super) fn wake_computer(self: &Arc<Self>, snapshot: &Snapshot) {
        let Some(turn) = Turn::at(&snapshot.table) else { return };
        let looked_at = || self.computer.last_looked_at.get(&turn.table);
        let has_audience = || {
            self.hub.is_watched(Topic::Table(turn.table))
                || looked_at().is_some_and(|time| snapshot.now.since(time) < AUDIENCE_MILLIS)
        };
        if (!snapshot.table.only_computers_left() || has_audience()) && self.computer.thinking.lock().insert(turn) {
            tokio::spawn(self.clone().take_turn(turn, snapshot.table.clone()));
        }
    }

    /// Boxed, because committing one turn wakes the next.
    fn take_turn(self: Arc<Self>, turn: Turn, table: Arc<Table>) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            match self.reply(turn, table).await {
                Ok(()) | Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) => {}
                Err(error) => tracing::warn!(table = %turn.table, %error, "the computer's move has to wait"),
            }
            self.computer.thinking.lock().remove(&turn);
        })
    }

    async fn reply(self: &Arc<Self>, turn: Turn, table: Arc<Table>) -> Result<(), ServiceError> {
        let (Some(seat), Pace { think, pause }) = (table.turn(), self.computer.pace) else { return Ok(()) };
        let on_clock = table.clocks.as_ref().filter(|clocks| clocks.running_seat() == Some(seat));
        let affordable = on_clock.map_or(u64::MAX, |clocks| clocks.millis_for_a_move(seat, self.now()) as u64);
        let [think, pause] = [think, pause].map(|wanted| wanted.min(Duration::from_millis(affordable)));
        let earliest = Instant::now() + pause;
        let pool = self.computer.pool_for(&table, turn.level);
        let chosen = pool.think(think, move |budget| table.game().choose(turn.level, budget, &mut random()));
        let Some(chosen) = chosen.await? else { return Ok(()) };
        if !pause.is_zero() {
            sleep_until(earliest).await;
        }
        loop {
            let snapshot = self.load(turn.table, Visitor::default()).await?;
            let has_passed = Turn::at(&snapshot.table) != Some(turn);
            if has_passed
                || self.commit(&snapshot, &[Event::Move(seat, snapshot.table.game().verify(chosen)?)]).await?.is_some()
            {
                return Ok(());
            }
        }
    }
}

fn random() -> Random {
    rand::SeedableRng::seed_from_u64(rand::random())
}
