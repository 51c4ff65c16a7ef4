//! The computer's turns. Nothing about them is stored: any view of a table restarts one that is due.

use std::{sync::Arc, time::Duration};

use foldhash::HashSet;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::time::timeout;

use super::Tables;
use crate::{
    rules::{Level, Time},
    service::{ServiceError, Topic},
    table::{Event, Table, TableId},
};

/// Computers on their own stop this long after their table was last viewed.
const AUDIENCE_MILLIS: i64 = 30_000;
/// How long the answer to a plain form waits for the computer.
const FORM_PATIENCE: Duration = Duration::from_secs(3);
const MOST_AUDIENCES: usize = 4096;

pub(super) struct ComputerTurns {
    under_way: Mutex<HashSet<Turn>>,
    last_viewed: Cache<TableId, Time>,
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

impl Default for ComputerTurns {
    fn default() -> ComputerTurns {
        ComputerTurns { under_way: Mutex::default(), last_viewed: Cache::new(MOST_AUDIENCES) }
    }
}

impl Tables {
    /// Waits a little for the computers between now and a person's next turn.
    pub async fn await_computer(self: &Arc<Self>, table: &Table) {
        let is_worth_it = |table: &Table| table.computer_to_move().is_some() && !table.only_computers_left();
        if !is_worth_it(table) {
            return;
        }
        let mut subscription = self.commons.hub.subscribe(Topic::Table(table.id));
        let waiting = async {
            while self.latest(table.id).await.is_ok_and(|latest| is_worth_it(&latest)) {
                if subscription.next().await.is_none() {
                    break;
                }
            }
        };
        let _ = timeout(FORM_PATIENCE, waiting).await;
    }

    pub(super) fn wake_computer_for_viewer(self: &Arc<Self>, table: &Arc<Table>) {
        if table.computer_to_move().is_some() {
            self.computer_turns.last_viewed.insert(table.id, self.commons.clock.now());
            self.wake_computer(table);
        }
    }

    pub(in crate::service) fn wake_computer(self: &Arc<Self>, table: &Arc<Table>) {
        let Some(turn) = Turn::at(table) else { return };
        if table.only_computers_left() && !self.has_audience(table.id) {
            return;
        }
        let is_new = self.computer_turns.under_way.lock().insert(turn);
        if is_new {
            tokio::spawn(self.clone().take_turn(turn, table.clone()));
        }
    }

    fn has_audience(&self, id: TableId) -> bool {
        let last_viewed = self.computer_turns.last_viewed.get(&id);
        let now = self.commons.clock.now();
        self.commons.hub.is_watched(Topic::Table(id))
            || last_viewed.is_some_and(|time| now.since(time) < AUDIENCE_MILLIS)
    }

    /// Boxed, because committing one turn wakes the next.
    fn take_turn(self: Arc<Self>, turn: Turn, table: Arc<Table>) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            match self.reply(turn, table).await {
                Ok(()) | Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) => {}
                Err(error) => tracing::warn!(table = %turn.table, %error, "the computer's move has to wait"),
            }
            self.computer_turns.under_way.lock().remove(&turn);
        })
    }

    async fn reply(self: &Arc<Self>, turn: Turn, table: Arc<Table>) -> Result<(), ServiceError> {
        let Some(seat) = table.turn() else { return Ok(()) };
        let affordable = match &table.clocks {
            Some(clocks) if clocks.running_seat() == Some(seat) => {
                Duration::from_millis(clocks.millis_for_a_move(seat, self.commons.clock.now()) as u64)
            }
            _ => Duration::MAX,
        };
        let Some(chosen) = self.computer.choose(table, turn.level, affordable).await? else { return Ok(()) };
        let moving = self.change(turn.table, move |table| {
            if Turn::at(table) != Some(turn) {
                return Ok(Vec::new());
            }
            Ok(vec![Event::Move(seat, table.game().verify(chosen)?)])
        });
        moving.await
    }
}
