//! Doing the work that commits have left to be done.
//!
//! The request that adds a chore does it before it answers. If that is cut short, by a hang-up or
//! a crash, the chore is still in the store, and the next tick of any server takes it up.

use std::sync::Arc;

use super::{
    ServiceError, Tables,
    error::unless_store_failed,
    jobs::{Jobs, several_at_once},
    turns::Turns,
};
use crate::{
    store::{Chore, ChoreId, Device, GuestWork, Made},
    table::{Event, Person, RoomId, Table, TableId},
};

pub(super) struct Chores {
    tables: Arc<Tables>,
    doing: Turns<ChoreId>,
    jobs: Jobs<ChoreId>,
}

impl Chores {
    pub fn new(tables: &Arc<Tables>) -> Chores {
        Chores { tables: tables.clone(), doing: Turns::default(), jobs: Jobs::new("finish a chore") }
    }

    pub async fn start_all(self: &Arc<Self>) -> Result<(), ServiceError> {
        let ids = self.tables.commons.store.chores().await?;
        self.jobs.run_each(ids, |id| {
            let chores = self.clone();
            async move { chores.finish(id).await }
        });
        Ok(())
    }

    /// Returns once the chore is done, by whomever.
    pub async fn finish(&self, id: ChoreId) -> Result<(), ServiceError> {
        let _turn = self.doing.take(id).await;
        let store = &self.tables.commons.store;
        match store.chore(id).await? {
            None => return Ok(()),
            Some(Chore::FollowMember { room, person }) => self.follow_member(room, person).await?,
            Some(Chore::Forget(device)) => self.forget(device).await?,
        }
        Ok(store.finish_chore(id).await?)
    }

    async fn follow_member(&self, room: RoomId, person: Person) -> Result<(), ServiceError> {
        let tables = self.tables.commons.store.tables_in_room_of(room, person).await?;
        let follow = |id| async move { unless_store_failed(self.tables.follow_room(id).await) };
        several_at_once(tables.into_iter().map(follow)).await.map(drop)
    }

    async fn forget(&self, device: Device) -> Result<(), ServiceError> {
        let store = &self.tables.commons.store;
        for (room, person) in store.own_rooms(device.visitor).await? {
            unless_store_failed(self.abandon_room(room, person).await)?;
        }
        for GuestWork { person, made } in store.guest_work_of(device.browser).await? {
            let undone = match made {
                Made::Table(id) => self.abandon_guest_table(id, person).await,
                Made::Name(id) => self.tables.change(id, move |table| Ok(erasing_names(table, person))).await,
                Made::Member(room) => self.leave_room(room, person).await,
            };
            unless_store_failed(undone)?;
        }
        let mut after = 0;
        loop {
            let tables = store.own_tables(device.visitor, after).await?;
            let Some(last) = tables.last() else { break };
            after = last.number;
            several_at_once(tables.into_iter().map(|table| self.abandon_table(table.id, table.person))).await?;
        }
        Ok(store.finish_forgetting(device).await?)
    }

    /// Deletes the room if the person hosts it, and otherwise leaves it.
    async fn abandon_room(&self, id: RoomId, person: Person) -> Result<(), ServiceError> {
        let rooms = &self.tables.room_log;
        if rooms.at_its_start(id).await?.host == person {
            rooms.delete(id).await
        } else {
            self.leave_room(id, person).await
        }
    }

    async fn leave_room(&self, id: RoomId, person: Person) -> Result<(), ServiceError> {
        self.tables.room_log.remove(id, person).await?;
        // Leaving has added a chore for this, but the visitor is about to be told that all is gone.
        self.follow_member(id, person).await
    }

    /// A game that is being played with others is not given up, because the person goes on with it in their own browser.
    async fn abandon_guest_table(&self, id: TableId, person: Person) -> Result<(), ServiceError> {
        match self.tables.latest(id).await {
            Ok(table) if !table.is_over() && table.has_seated_others(Some(person)) => Ok(()),
            Err(ServiceError::Store(error)) => Err(error.into()),
            _ => self.abandon_table(id, person).await,
        }
    }

    async fn abandon_table(&self, id: TableId, person: Person) -> Result<(), ServiceError> {
        match self.tables.take_off(id, person).await {
            Err(ServiceError::Damaged) => self.tables.log.commit(self.tables.deletion(id, None)).await.map(drop),
            left => unless_store_failed(left).map(drop),
        }
    }
}

fn erasing_names(table: &Table, person: Person) -> Vec<Event> {
    let named = table.seats().filter(|&seat| table.belongs_to(seat, Some(person)) && table.player(seat).name.is_some());
    named.map(|seat| Event::Name(seat, None)).collect()
}
