//! A table as a log.

use std::sync::Arc;

use super::attendees::Attendees;
use crate::{
    service::{Commons, ServiceError, log::Logged},
    store::{RowKey, Store, StoreError, Version},
    table::{Setup, StoredEvent, Table, TableId},
};

#[derive(Clone)]
pub(in crate::service) struct LoggedTable {
    pub key: RowKey,
    pub table: Arc<Table>,
    /// As they were when the table was last read or changed here.
    pub attendees: Attendees,
}

impl Logged for LoggedTable {
    type Id = TableId;

    const MISSING: ServiceError = ServiceError::NoSuchTable;
    const CACHE_BYTES: u64 = 64 << 20;

    fn id(&self) -> TableId {
        self.table.id
    }

    fn version(&self) -> Version {
        Version::of_table(&self.table)
    }

    fn rough_bytes(&self) -> u64 {
        4096 + 448 * self.table.history.count() as u64
    }

    async fn read_start(commons: &Commons, id: TableId) -> Result<Option<LoggedTable>, ServiceError> {
        let Some(stored) = commons.store.find_table(id).await? else { return Ok(None) };
        let game_type = commons.games.find(&stored.game).ok_or(ServiceError::Damaged)?;
        let setup: Setup = serde_json::from_str(&stored.setup).map_err(|_| ServiceError::Damaged)?;
        let given_moves = setup.moves.len();
        let open = move || Table::open(id, game_type, setup, stored.opened_at).map_err(|_| ServiceError::Damaged);
        let table = commons.replays.run(given_moves, open).await?;
        Ok(Some(LoggedTable { key: stored.key, table: Arc::new(table), attendees: Attendees::default() }))
    }

    async fn read_head(&mut self, store: &Store) -> Result<Option<Version>, StoreError> {
        let Some(head) = store.head(self.key).await? else { return Ok(None) };
        self.attendees = Attendees(head.attendance);
        Ok(Some(head.version))
    }

    async fn read_events(&self, store: &Store) -> Result<Vec<(u32, StoredEvent)>, StoreError> {
        store.events_from(self.key, self.table.seq).await
    }

    fn replay(&mut self, event: &StoredEvent) -> Option<()> {
        Arc::make_mut(&mut self.table).replay(event).ok()
    }
}
