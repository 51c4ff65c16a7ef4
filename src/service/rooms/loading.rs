//! Loading a room as it stands now, for one visitor.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Lobby, RoomSnapshot};
use crate::{
    room::{MemberId, Room},
    service::{Announcement, Parlour, ServiceError, Token, Topic, Visitor, identity::Identity, note_in_passing},
    store::{RoomHead, Version},
    table::{Person, RoomId},
};

/// An open page is heard from at least every 25 seconds, so someone who is silent for this long has gone.
const HERE_MILLIS: i64 = 60_000;
const LOBBY_LIFE: Duration = Duration::from_secs(2);
const TABLES_SHOWN: usize = 24;

impl Parlour {
    /// Serves a GET, with every result counted that has come in, and notes that the visitor was here.
    pub async fn look_at_room(self: &Arc<Self>, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        if !self.store.reports_to(id).await?.is_empty() {
            self.advance(id).await?;
        }
        let snapshot = self.glance_at_room(id, visitor).await?;
        if let Some(person) = snapshot.person.filter(|_| snapshot.key.is_some()) {
            let parlour = self.clone();
            let now = snapshot.now;
            let has_arrived = !snapshot.lobby.here.contains(&person);
            note_in_passing(async move {
                parlour.store.note_seen_in_room(id, person, now).await?;
                has_arrived.then(|| parlour.announce_room(id));
                Ok(())
            })
            .await;
        }
        Ok(snapshot)
    }

    /// The room as it is, without writing anything.
    pub async fn glance_at_room(self: &Arc<Self>, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        let room = self.room(id).await?;
        let person = self.identify_in_room(visitor, &room).await?.map(|identity| identity.person);
        self.room_snapshot(room, person).await
    }

    /// Lets this browser go on without the key of the private link that it has opened.
    pub async fn remember_device_in_room(&self, snapshot: &RoomSnapshot, visitor: Visitor) -> Result<(), ServiceError> {
        let id = snapshot.room.id;
        let by_cookie = self.identity_in(self.series_of(id), Visitor { key: None, ..visitor });
        let is_new = |person: &Person| snapshot.key.is_some() && by_cookie.is_some_and(|own| own.person != *person);
        if let (Some(own), Some(person)) = (self.visitor_id(visitor), snapshot.person.filter(is_new)) {
            self.store.add_second_device(own, id.as_str(), person).await?;
        }
        Ok(())
    }

    /// The key with which the host gives a member their place back.
    pub fn key_of_member(&self, snapshot: &RoomSnapshot, member: MemberId) -> Result<Token, ServiceError> {
        let member = snapshot.room.member_for_host(snapshot.person, Some(member))?;
        Ok(self.seat_key(member.person, snapshot.room.id.as_str()))
    }

    pub(in crate::service) fn announce_room(&self, id: RoomId) {
        // In a tournament the room changes all the time, and a lobby that is a moment old will do.
        if self.rooms.replayed.peek(&id).is_none_or(|room| room.running_tournament().is_none()) {
            self.rooms.lobbies.remove(&id);
        }
        self.hub.announce(Topic::Room(id), Announcement::LookAgain);
    }

    pub(super) async fn room_snapshot(
        self: &Arc<Self>,
        room: Arc<Room>,
        person: Option<Person>,
    ) -> Result<RoomSnapshot, ServiceError> {
        let key = person.filter(|&person| belongs(&room, person)).map(|person| self.seat_key(person, room.id.as_str()));
        Ok(RoomSnapshot { lobby: self.lobby(&room).await?, room, now: self.now(), person, key, refusal: None })
    }

    /// The holder of the key, else the cookie's own person, else whoever this browser was lent to.
    pub(super) async fn identify_in_room(
        &self,
        visitor: Visitor,
        room: &Room,
    ) -> Result<Option<Identity>, ServiceError> {
        let mut people = room.members().map(|member| member.person).chain([room.host]);
        let by_key = visitor.key.and_then(|key| people.find(|&person| self.seat_key(person, room.id.as_str()) == key));
        let own = self.identity_in(self.series_of(room.id), Visitor { key: None, ..visitor });
        let lent = match (by_key, own) {
            (None, Some(Identity { person, visitor: Some(browser) })) if !belongs(room, person) => {
                self.store.person_on_second_device(browser, room.id.as_str()).await?
            }
            _ => by_key,
        };
        Ok(lent.map(|person| Identity { person, visitor: None }).or(own))
    }

    pub(in crate::service) async fn room(&self, id: RoomId) -> Result<Arc<Room>, ServiceError> {
        let head = self.store.room_head(id).await?.ok_or(ServiceError::NoSuchRoom)?;
        let remembered = self.rooms.replayed.get(&id);
        if let Some(room) = remembered.as_ref().filter(|room| version_of(room) == head.version) {
            return Ok(room.clone());
        }
        // A store that was restored from a backup has another past than the one remembered.
        let caught_up = match remembered {
            Some(room) => Box::pin(self.catch_up_room(Room::clone(&room), &head)).await.ok(),
            None => None,
        };
        let room = Arc::new(match caught_up {
            Some(room) => room,
            None => Box::pin(self.catch_up_room(Room::open(id, head.host, head.opened_at), &head)).await?,
        });
        self.rooms.replayed.insert(id, room.clone());
        Ok(room)
    }

    /// Reads a page of events at a time, and lets other requests run in between.
    async fn catch_up_room(&self, mut room: Room, head: &RoomHead) -> Result<Room, ServiceError> {
        loop {
            let before = room.seq;
            let mut events = self.store.room_events_from(room.id, room.seq).await?.into_iter();
            let has_same_past = before == 0 || events.next().is_some_and(|(_, last)| last.time == room.changed_at);
            let is_sound = has_same_past && events.all(|(seq, event)| room.replay(&event).is_some() && room.seq == seq);
            if is_sound && room.seq >= head.version.seq {
                return Ok(room);
            } else if !is_sound || room.seq == before {
                return Err(ServiceError::Damaged);
            }
            tokio::task::yield_now().await;
        }
    }

    async fn lobby(self: &Arc<Self>, room: &Room) -> Result<Arc<Lobby>, ServiceError> {
        if let Some((_, lobby)) = self.rooms.lobbies.get(&room.id).filter(|(made, _)| made.elapsed() < LOBBY_LIFE) {
            return Ok(lobby);
        }
        let here = self.store.seen_in_room_since(room.id, self.now().plus(-HERE_MILLIS)).await?.into_iter().collect();
        let unfinished = self.store.unfinished_tables_in(room.id).await?;
        let mut tables = Vec::new();
        for &(id, _) in unfinished.iter().take(TABLES_SHOWN) {
            match Box::pin(self.load(id, Visitor::default())).await {
                Ok(snapshot) => tables.extend(Some(snapshot.table).filter(|table| table.next.is_none())),
                Err(ServiceError::NoSuchTable | ServiceError::Damaged) => {}
                Err(error) => return Err(error),
            }
        }
        let waiting = unfinished.into_iter().filter_map(|(id, person)| Some((id, person?))).collect();
        let lobby = Arc::new(Lobby { here, tables, waiting });
        self.rooms.lobbies.insert(room.id, (Instant::now(), lobby.clone()));
        Ok(lobby)
    }
}

fn belongs(room: &Room, person: Person) -> bool {
    person == room.host || room.member_of(Some(person)).is_some()
}

pub(super) fn version_of(room: &Room) -> Version {
    Version { seq: room.seq, changed_at: room.changed_at }
}
