//! Taking things away: a visitor's tables and name, or a score.

use std::sync::Arc;

use super::{Parlour, ServiceError, Visitor};
use crate::table::{Event, Refusal, TableId};

impl Parlour {
    /// Deletes the table, or if others belong to it too, takes the visitor and their name off it.
    pub async fn leave(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<(), ServiceError> {
        loop {
            let visit = self.visit(id, visitor).await?;
            let table = &visit.table;
            let done = match table.leave(table.check_member(visit.person())?) {
                Some(events) => self.commit(&visit, &events, None).await?.is_some(),
                None => self.store.delete_table(id, visit.number()?, table.seq).await?,
            };
            if done {
                self.tables.remove(&id);
                self.hub.announce(id, table.seq + 1);
                return Ok(());
            }
        }
    }

    /// Leaves every table that the visitor belongs to.
    pub async fn forget(self: &Arc<Self>, visitor: Visitor) -> Result<(), ServiceError> {
        let Some(listed_for) = self.visitor_id(visitor) else { return Ok(()) };
        let mut stuck = 0;
        while let tables @ [_, ..] = &self.store.tables_of(listed_for, stuck, 100).await?[..] {
            for table in tables {
                match self.leave(table.id, Visitor { key: None, ..visitor }).await {
                    Ok(()) => {}
                    Err(ServiceError::Damaged) => stuck += usize::from(!self.store.delete_unread(table.id).await?),
                    Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) => stuck += 1,
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    /// Takes a table off its leaderboard, and the name off the table.
    pub async fn remove_score(self: &Arc<Self>, id: TableId) -> Result<(), ServiceError> {
        loop {
            let visit = self.visit(id, Visitor::default()).await?;
            visit.table.summary().ranking.ok_or(Refusal::conflict("rank-none"))?;
            let events: Vec<Event> =
                visit.table.seats().map(|seat| Event::Name(seat, None)).chain([Event::Unrank]).collect();
            if self.commit(&visit, &events, None).await?.is_some() {
                return Ok(());
            }
        }
    }
}
