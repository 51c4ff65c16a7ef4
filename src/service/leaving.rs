//! Taking things away: a visitor's tables, rooms and name.

use std::sync::Arc;

use super::{ServiceError, Tables, Visitor, chores::Chores};
use crate::{
    store::ChoreId,
    table::{Refusal, TableId},
};

pub struct Leaving {
    tables: Arc<Tables>,
    chores: Arc<Chores>,
}

/// What "Delete everything" has come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Forgotten {
    Everything,
    /// What a private link had let the browser into stays with the browser that the link came from.
    AllButWhatWasLent,
}

impl Leaving {
    pub(super) fn new(tables: &Arc<Tables>, chores: &Arc<Chores>) -> Leaving {
        Leaving { tables: tables.clone(), chores: chores.clone() }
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
    pub async fn forget(&self, visitor: Visitor) -> Result<Forgotten, ServiceError> {
        let store = &self.tables.commons.store;
        let Some(browser) = self.tables.commons.keys.visitor_id(visitor) else { return Ok(Forgotten::Everything) };
        let was_lent_something = store.is_second_device(browser).await?;
        let chore = ChoreId::random();
        store.begin_forgetting(browser, chore).await?;
        self.chores.finish(chore).await?;
        Ok(if was_lent_something { Forgotten::AllButWhatWasLent } else { Forgotten::Everything })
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
