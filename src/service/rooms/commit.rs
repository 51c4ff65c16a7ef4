//! Storing a room's events, and then telling everyone.

use std::sync::Arc;

use super::loading::version_of;
use crate::{
    room::{Room, RoomEvent},
    rules::Time,
    service::{Parlour, ServiceError, identity::Identity, to_the_end},
    store::RoomChange,
    table::{Name, RoomId, TableId},
};

impl Parlour {
    /// Stores the events, the tables of their pairings and the end of the `counted` reports, all or
    /// none. `None` if the room had moved on. A room without events is opened by its first commit.
    pub(super) async fn commit_to_room(
        self: &Arc<Self>,
        before: &Room,
        events: &[RoomEvent],
        arrived: Option<Identity>,
        counted: Vec<TableId>,
        time: Time,
    ) -> Result<Option<Arc<Room>>, ServiceError> {
        let mut room = before.clone();
        let mut stored = Vec::new();
        let mut opens = Vec::new();
        let mut departed = Vec::new();
        for event in events {
            room.apply(event, time).ok_or(ServiceError::Damaged)?;
            stored.push(event.to_stored(time).map_err(|_| ServiceError::Damaged)?);
            match event {
                RoomEvent::Pair(pairing) => opens.push(self.tournament_table(&room, *pairing, time)?),
                RoomEvent::Leave(id) => departed.extend(room.member(*id).map(|member| member.person)),
                _ => {}
            }
        }
        departed.retain(|&person| person != room.host);
        let erases_a_name =
            events.iter().any(|event| matches!(event, RoomEvent::Name(id, _) if before.member(*id).is_some()));
        let change = RoomChange {
            id: room.id,
            host: room.host,
            version: (before.seq > 0).then(|| version_of(before)),
            events: stored,
            time: room.changed_at,
            title: Name::or_blank(room.title.as_ref()).to_owned(),
            is_busy: room.is_busy(),
            arrived: arrived.map(|identity| (identity.person, identity.visitor)),
            departed,
            opens,
            counted,
        };
        let parlour = self.clone();
        let room = Arc::new(room);
        to_the_end(async move {
            let opened = change.opens.len();
            if !parlour.store.append_to_room(change).await? {
                return Ok(None);
            }
            parlour.metrics.tables.inc_by(opened as u64);
            erases_a_name.then(|| parlour.store.scrub_soon());
            parlour.rooms.replayed.insert(room.id, room.clone());
            parlour.announce_room(room.id);
            Ok(Some(room))
        })
        .await
    }

    pub(in crate::service) async fn delete_room(&self, id: RoomId) -> Result<(), ServiceError> {
        self.store.delete_room(id).await?;
        self.rooms.replayed.remove(&id);
        // The room's tables have gone with it, and their pages must hear of that too.
        self.hub.announce_gap();
        Ok(())
    }
}
