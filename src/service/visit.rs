//! Loading a table as it stands now, for one visitor.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use super::{Parlour, ServiceError, Visitor, identity::Identity};
use crate::{
    games,
    rules::{Cell, Time},
    store::{Attendance, RowKey},
    table::{AWAY_MILLIS, Event, Person, Table, TableId},
};

const CACHE_BYTES: u64 = 16 << 20;
/// How stale "last seen" may get, which spares most requests a write.
const SEEN_MILLIS: i64 = 15_000;

/// Replayed tables. An entry is never trusted: each read or commit checks its `seq` with the store.
pub(super) type TableCache = Cache<TableId, Replayed, RoughBytes>;

pub(super) fn table_cache() -> TableCache {
    Cache::with_weighter(4096, CACHE_BYTES, RoughBytes)
}

#[derive(Clone)]
pub(super) struct Replayed {
    pub number: RowKey,
    pub table: Arc<Table>,
}

#[derive(Clone)]
pub(super) struct RoughBytes;

impl Weighter<TableId, Replayed> for RoughBytes {
    fn weight(&self, _: &TableId, replayed: &Replayed) -> u64 {
        4096 + 128 * replayed.table.history.moves().len() as u64
    }
}

/// A table as one visitor finds it.
#[derive(Clone)]
pub struct Snapshot {
    pub table: Arc<Table>,
    pub now: Time,
    /// `None` for a board that has no table yet.
    pub(super) number: Option<RowKey>,
    pub(super) identity: Option<Identity>,
    pub(super) attendance: Option<Attendance>,
}

impl Snapshot {
    pub fn is_preview(&self) -> bool {
        self.number.is_none()
    }

    pub fn person(&self) -> Option<Person> {
        self.identity.map(|identity| identity.person)
    }

    /// A selection lapses when the position changes.
    pub fn selected(&self) -> Option<Cell> {
        let (index, seq) = self.attendance?.selected?;
        let stands = seq == self.table.position_seq && self.table.is_turn_of(self.person());
        (stands && index < self.table.game().layout().cell_count()).then(|| Cell::new(index))
    }

    pub fn unseen_after(&self) -> Option<u32> {
        self.attendance?.unseen_after
    }

    pub(super) fn is_sighting_due(&self) -> bool {
        self.attendance.is_none_or(|attendance| self.now.since(attendance.seen_at) >= SEEN_MILLIS)
    }

    pub(super) fn number(&self) -> Result<RowKey, ServiceError> {
        self.number.ok_or(ServiceError::NoSuchTable)
    }
}

impl Parlour {
    /// Serves a GET: starts a computer's move that is due, and notes that the visitor was here.
    pub async fn look(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        let visit = self.visit(id, visitor).await?;
        self.note_audience(&visit);
        self.wake_computer(&visit);
        if visit.is_sighting_due() {
            self.note_seen(&visit).await;
        }
        Ok(visit)
    }

    /// A page is worth showing even if this cannot be stored.
    pub async fn note_seen(&self, visit: &Snapshot) {
        if let (Some(number), Some(attendance)) = (visit.number, visit.attendance)
            && let Err(error) = self.store.note_seen(number, attendance.person, visit.now).await
        {
            tracing::warn!(%error, "could not note a visit");
        }
    }

    /// The other people at the table who have not been seen for a while.
    pub async fn away(&self, visit: &Snapshot) -> Result<Vec<Person>, ServiceError> {
        let is_host = visit.person() == Some(visit.table.host);
        if !is_host || visit.table.members().all(|member| member == visit.table.host) {
            return Ok(Vec::new());
        }
        Ok(self.store.unseen_since(visit.number()?, visit.now.plus(-AWAY_MILLIS)).await?)
    }

    /// Also ends the game if its time has run out.
    pub(super) async fn visit(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        loop {
            let visit = self.load(id, visitor).await?;
            let Some(deadline) = visit.table.deadline().filter(|&deadline| deadline <= visit.now) else {
                return Ok(visit);
            };
            self.commit(&Snapshot { now: deadline, ..visit }, &[Event::Expire], None).await?;
        }
    }

    /// The table as this server last knew it, which may be out of date.
    pub(super) fn remembered(&self, id: TableId, visitor: Visitor) -> Option<Snapshot> {
        let Replayed { number, table } = self.tables.get(&id)?;
        let identity = self.identify(visitor, &table);
        Some(Snapshot { table, now: self.now(), number: Some(number), identity, attendance: None })
    }

    async fn load(&self, id: TableId, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        let Replayed { number, mut table } = match self.tables.get(&id) {
            Some(replayed) => replayed,
            None => self.read_setup(id).await?,
        };
        let mut missing_entries = false;
        loop {
            let identity = self.identify(visitor, &table);
            let head = self.store.head(number, identity.map(|identity| identity.person)).await?;
            let head = head.ok_or(ServiceError::NoSuchTable).inspect_err(|_| drop(self.tables.remove(&id)))?;
            if head.seq == table.seq {
                return Ok(Snapshot {
                    table,
                    now: self.now(),
                    number: Some(number),
                    identity,
                    attendance: head.attendance,
                });
            }
            if missing_entries {
                self.tables.remove(&id);
                return Err(damaged(id, "its events and its summary disagree"));
            }
            let entries = self.store.entries_after(number, table.seq).await?;
            missing_entries = entries.is_empty();
            let behind = Arc::make_mut(&mut table);
            for (seq, entry) in entries {
                if behind.replay(&entry).is_err() || behind.seq != seq {
                    return Err(damaged(id, &format!("event {seq} does not replay")));
                }
            }
            self.tables.insert(id, Replayed { number, table: table.clone() });
        }
    }

    async fn read_setup(&self, id: TableId) -> Result<Replayed, ServiceError> {
        let stored = self.store.find_table(id).await?.ok_or(ServiceError::NoSuchTable)?;
        let kind = games::find(&stored.game).ok_or_else(|| damaged(id, "its game is unknown"))?;
        let setup = serde_json::from_str(&stored.setup).ok();
        let table = setup.and_then(|setup| Table::open(id, kind, setup, stored.opened_at).ok());
        let table = Arc::new(table.ok_or_else(|| damaged(id, "its set-up does not open"))?);
        let replayed = Replayed { number: stored.number, table };
        self.tables.insert(id, replayed.clone());
        Ok(replayed)
    }
}

fn damaged(table: TableId, cause: &str) -> ServiceError {
    tracing::error!(%table, cause, "a table cannot be replayed");
    ServiceError::Damaged
}
