//! What the home page lists for a visitor.

use std::sync::Arc;

use crate::{
    service::{Parlour, ServiceError, Visitor},
    store::ListedRoom,
    table::{Person, Table, TableId},
};

#[derive(Default)]
pub struct Listing {
    /// Each with who the visitor is there. A table that cannot be replayed is listed by its id.
    pub tables: Vec<(Result<Arc<Table>, TableId>, Person)>,
    pub has_more: bool,
    /// How many wait for the visitor's move, on whichever page.
    pub waiting: usize,
    pub rooms: Vec<ListedRoom>,
}

impl Parlour {
    pub async fn listing(
        self: &Arc<Self>,
        visitor: Visitor,
        skip: usize,
        take: usize,
    ) -> Result<Listing, ServiceError> {
        let Some(own) = self.visitor_id(visitor) else { return Ok(Listing::default()) };
        let listed = self.store.tables_of(own, skip, take + 1).await?;
        let mut tables = Vec::new();
        for &(id, person) in listed.iter().take(take) {
            match self.load(id, Visitor::default()).await {
                Ok(snapshot) => tables.push((Ok(snapshot.table), person)),
                Err(ServiceError::Damaged) => tables.push((Err(id), person)),
                Err(ServiceError::NoSuchTable) => {}
                Err(error) => return Err(error),
            }
        }
        let waiting = self.store.count_waiting_for(own).await?;
        let rooms = self.store.rooms_of(own).await?;
        Ok(Listing { tables, has_more: listed.len() > take, waiting, rooms })
    }
}
