//! Taking things away: a visitor's tables, rooms and name.

use std::sync::Arc;

use super::{RoomCommand, Rooms, ServiceError, Tables, Visitor};
use crate::table::{Refusal, RoomId, TableId};

const TABLES_AT_A_TIME: usize = 100;

pub struct Leaving {
    tables: Arc<Tables>,
    rooms: Arc<Rooms>,
}

impl Leaving {
    pub(super) fn new(tables: &Arc<Tables>, rooms: &Arc<Rooms>) -> Leaving {
        Leaving { tables: tables.clone(), rooms: rooms.clone() }
    }

    /// Deletes the table, or if others belong to it too, takes the visitor and their name off it.
    pub async fn leave_table(&self, id: TableId, visitor: Visitor) -> Result<(), ServiceError> {
        match self.tables.visit(id, visitor).await {
            Ok(visit) => self.tables.take_off(id, visit.table.check_included(visit.person())?).await,
            Err(ServiceError::Damaged) => self.delete_damaged(id, visitor).await,
            Err(error) => Err(error),
        }
    }

    /// Leaves every room and table of this browser's, and deletes the rooms that it hosts.
    pub async fn forget(&self, visitor: Visitor) -> Result<(), ServiceError> {
        let store = &self.tables.commons.store;
        let Some(browser) = self.tables.commons.keys.visitor_id(visitor) else { return Ok(()) };
        let visitor = visitor.without_key();
        // A seat that this browser took over by a private link stays with the browser that it came from.
        store.forget_second_devices(browser).await?;
        for room in store.rooms_of(browser).await? {
            self.abandon_room(room.id, visitor).await?;
        }
        let mut stuck = 0;
        while let tables @ [_, ..] = &store.tables_of(browser, stuck, TABLES_AT_A_TIME).await?[..] {
            for table in tables {
                match self.leave_table(table.id, visitor).await {
                    Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) => stuck += 1,
                    left => left?,
                }
            }
        }
        Ok(store.forget_visitor(browser).await?)
    }

    /// Deletes the room if the visitor hosts it, and otherwise leaves it.
    async fn abandon_room(&self, id: RoomId, visitor: Visitor) -> Result<(), ServiceError> {
        match self.rooms.delete(id, visitor).await {
            Err(ServiceError::Refused(_)) => self.rooms.act(id, visitor, &RoomCommand::Leave).await.map(drop),
            Err(ServiceError::NoSuchRoom | ServiceError::Damaged) => Ok(()),
            deleted => deleted,
        }
    }

    /// Nobody can tell who sits at such a table, so it goes for anyone on whose list it is.
    async fn delete_damaged(&self, id: TableId, visitor: Visitor) -> Result<(), ServiceError> {
        let commons = &self.tables.commons;
        match commons.keys.visitor_id(visitor) {
            Some(browser) if commons.store.is_listed_for(id, browser).await? => {
                self.tables.log.commit(self.tables.deletion(id, None)).await.map(drop)
            }
            _ => Err(Refusal::forbidden("refused-watching").into()),
        }
    }
}
