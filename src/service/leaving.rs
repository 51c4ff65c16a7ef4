//! Taking things away: a visitor's tables, rooms and name.

use std::sync::Arc;

use super::{Announcement, Parlour, ServiceError, Topic, Visitor};
use crate::table::{Person, Refusal, TableId};

impl Parlour {
    /// Deletes the table, or if others belong to it too, takes the visitor and their name off it.
    pub async fn leave(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<(), ServiceError> {
        match (self.load(id, visitor).await, self.visitor_id(visitor)) {
            (Ok(snapshot), _) => self.take_off_table(id, snapshot.table.check_included(snapshot.person())?).await,
            (Err(ServiceError::Damaged), Some(own)) if self.store.is_listed_for(id, own).await? => {
                self.delete_table(id, None).await.map(drop)
            }
            (Err(ServiceError::Damaged), _) => Err(Refusal::forbidden("refused-watching").into()),
            (Err(error), _) => Err(error),
        }
    }

    /// Leaves every room and table of this browser's, and deletes the rooms that it hosts.
    pub async fn forget(self: &Arc<Self>, visitor: Visitor) -> Result<(), ServiceError> {
        let Some(own) = self.visitor_id(visitor) else { return Ok(()) };
        let visitor = Visitor { key: None, ..visitor };
        // A seat that this browser took over by a private link stays with the browser that it came from.
        self.store.forget_second_devices(own).await?;
        for room in self.store.rooms_of(own).await? {
            self.abandon_room(room.id, visitor).await?;
        }
        let mut stuck = 0;
        while let tables @ [_, ..] = &self.store.tables_of(own, stuck, 100).await?[..] {
            for &(id, _) in tables {
                match self.leave(id, visitor).await {
                    Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) => stuck += 1,
                    left => left?,
                }
            }
        }
        Ok(self.store.forget_visitor(own).await?)
    }

    pub(super) async fn take_off_table(self: &Arc<Self>, id: TableId, person: Person) -> Result<(), ServiceError> {
        loop {
            let snapshot = self.load(id, Visitor::default()).await?;
            let is_done = match snapshot.table.leave(person) {
                Some(events) => events.is_empty() || self.commit(&snapshot, &events).await?.is_some(),
                None => self.delete_table(id, Some(snapshot.table.seq)).await?,
            };
            if is_done {
                return Ok(());
            }
        }
    }

    async fn delete_table(&self, id: TableId, seq: Option<u32>) -> Result<bool, ServiceError> {
        let is_deleted = self.store.delete_table(id, seq).await?;
        self.tables.replayed.remove(&id);
        self.hub.announce(Topic::Table(id), Announcement::LookAgain);
        Ok(is_deleted)
    }
}
