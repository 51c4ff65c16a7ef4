//! Keeping a room's tables in step with who belongs to it, and under what name.
//!
//! A change to a member is stored with a chore that goes over their tables. A table that is opened,
//! or a seat that is taken, at that very moment would be missed by it. So such a commit holds only
//! while the room is as it was when the commit was decided, and the table catches up with the room first.

use std::sync::Arc;

use super::{DecidedAtTable, LoggedTable, TableChange, Tables, Visit};
use crate::{
    room::Room,
    service::{
        ServiceError, Visitor,
        log::{Commit, Decided},
    },
    table::{Event, TableId},
};

impl Tables {
    /// [`update`](Tables::update) for a decision that may seat or name someone.
    pub(in crate::service) async fn update_with_room<T, F>(
        self: &Arc<Self>,
        id: TableId,
        visitor: Visitor,
        decide: impl Fn(Visit) -> F,
    ) -> Result<T, ServiceError>
    where
        F: Future<Output = DecidedAtTable<T>>,
    {
        let decide = &decide;
        let updating = self.update(id, visitor, |mut visit| async move {
            let Some(in_room) = visit.table.setup.room else { return decide(visit).await };
            let room = match self.room_log.latest(in_room.id).await {
                // The table has gone with its room, which the commit will find.
                Err(ServiceError::NoSuchRoom) => return decide(visit).await,
                room => room?,
            };
            visit.room = Some(room.clone());
            match self.catching_up(&visit, &room)? {
                Some(commit) => Ok(Decided::CommitFirst(commit)),
                None => decide(visit).await,
            }
        });
        updating.await
    }

    pub(in crate::service) async fn follow_room(self: &Arc<Self>, id: TableId) -> Result<(), ServiceError> {
        self.update_with_room(id, Visitor::default(), |_| async { Ok(Decided::Answer(())) }).await
    }

    /// The next step, if the table is behind its room.
    fn catching_up(self: &Arc<Self>, visit: &Visit, room: &Room) -> Result<Option<Commit<LoggedTable>>, ServiceError> {
        let table = &visit.table;
        let events = match table.people().find(|&person| room.member_of(Some(person)).is_none()) {
            Some(leaver) => match table.leave(leaver) {
                Some(events) => events,
                None => return Ok(Some(self.deletion(table.id, Some(table.seq)))),
            },
            None => {
                let mut renaming = Vec::new();
                for seat in table.seats() {
                    let name = &table.player(seat).name;
                    if let Some(member) = room.member_of(table.occupant(seat).owner())
                        && name.is_some()
                        && *name != member.name
                    {
                        renaming.push(Event::Name(seat, member.name.clone()));
                    }
                }
                renaming
            }
        };
        if events.is_empty() {
            return Ok(None);
        }
        let by_nobody = Visit { visitor: Visitor::default(), identity: None, ..visit.clone() };
        let (commit, _) = self.commit_for(&by_nobody, TableChange::of(events))?;
        Ok(Some(commit))
    }
}
