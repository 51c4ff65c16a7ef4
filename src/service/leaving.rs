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
#[derive(Clone, Copy, Default)]
pub struct Forgotten {
    /// What a seat link or a host's card had let the browser into stays with the browser that it came from.
    pub spares_what_was_lent: bool,
    /// A member as whom the browser was signed in stays in their room.
    pub spares_a_member: bool,
    /// The browser had used a link, and has its own games back.
    pub spares_own_games: bool,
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

    /// Leaves every room and table of the visitor's, and deletes the rooms that they host.
    pub async fn forget(&self, visitor: Visitor) -> Result<Forgotten, ServiceError> {
        let commons = &self.tables.commons;
        let store = &commons.store;
        let Some(browser) = commons.browser(visitor).await? else { return Ok(Forgotten::default()) };
        let device = browser.device;
        let own = commons.own_visitor(&browser);
        let forgotten = Forgotten {
            spares_what_was_lent: browser.sign_ins.iter().any(|sign_in| sign_in.is_host)
                || store.has_lent_seats(device.browser).await?,
            spares_a_member: browser.sign_ins.iter().any(|sign_in| sign_in.belongs && !sign_in.is_host),
            spares_own_games: own != device.visitor && store.count_belongings(own).await? != (0, 0),
        };
        let chore = ChoreId::random();
        commons.change_browsers(store.beginning_to_forget(device, chore)).await?;
        self.chores.finish(chore).await?;
        Ok(forgotten)
    }

    /// Nobody can tell who sits at such a table, so it goes for anyone on whose list it is.
    async fn delete_damaged(&self, id: TableId, visitor: Visitor) -> Result<(), ServiceError> {
        let commons = &self.tables.commons;
        match commons.device(visitor).await? {
            Some(device) if commons.store.is_listed_for(id, device.visitor).await? => {
                self.tables.log.commit(self.tables.deletion(id, None)).await.map(drop)
            }
            _ => Err(Refusal::forbidden("refused-watching").into()),
        }
    }
}
