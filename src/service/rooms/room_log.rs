//! A room as a log: reading it, storing its events, and then telling everyone.

use std::sync::Arc;

use super::activity::Activities;
use crate::{
    room::{Room, RoomEvent, Tournament},
    rules::Time,
    service::{
        Announcement, Commons, ServiceError, Topic,
        log::{After, Commit, Decided, Log, Logged},
        people::Identity,
        turns::Turns,
    },
    store::{self, Arrival, Authored, Chore, ChoreId, NewTable, RoomGuard, Store, StoreError, Version},
    table::{Name, Person, RoomId, StoredEvent, TableId},
};

pub(in crate::service) struct RoomLog {
    commons: Arc<Commons>,
    log: Log<Arc<Room>>,
    /// This server's changes to a room take turns. The store would settle their races too, but a
    /// class that joins at once would then decide everything many times over.
    changing: Turns<RoomId>,
    pub(super) activities: Activities,
}

/// Events, and what is stored with them or not at all.
pub(super) struct RoomChange {
    pub events: Vec<RoomEvent>,
    pub time: Time,
    /// Whoever has asked for it. Anyone else who joins with these events has been put on the list.
    pub asker: Option<Identity>,
    /// The tables of the pairings among the events.
    pub opens: Vec<NewTable>,
    /// The tables whose outcomes are among the events.
    pub counted: Vec<TableId>,
    pub chores: Vec<(ChoreId, Chore)>,
    pub authored: Option<Authored>,
}

impl RoomChange {
    pub fn of(events: Vec<RoomEvent>, time: Time) -> RoomChange {
        RoomChange {
            events,
            time,
            asker: None,
            opens: Vec::new(),
            counted: Vec::new(),
            chores: Vec::new(),
            authored: None,
        }
    }
}

impl Logged for Arc<Room> {
    type Id = RoomId;

    const MISSING: ServiceError = ServiceError::NoSuchRoom;
    const CACHE_BYTES: u64 = 32 << 20;

    fn id(&self) -> RoomId {
        self.id
    }

    fn version(&self) -> Version {
        Version::of_room(self)
    }

    fn rough_bytes(&self) -> u64 {
        let of_tournament = |tournament: &Tournament| 64 * tournament.games.len() + 96 * tournament.entrant_count();
        let tournaments: usize = self.tournaments().map(of_tournament).sum();
        (4096 + 256 * self.ever_joined() + 256 * self.history.count() + tournaments) as u64
    }

    async fn read_start(commons: &Commons, id: RoomId) -> Result<Option<Arc<Room>>, ServiceError> {
        let head = commons.store.room_head(id).await?;
        Ok(head.map(|head| Arc::new(Room::open(id, head.host, head.opened_at))))
    }

    async fn read_head(&mut self, store: &Store) -> Result<Option<Version>, StoreError> {
        Ok(store.room_head(self.id).await?.map(|head| head.version))
    }

    async fn read_events(&self, store: &Store) -> Result<Vec<(u32, StoredEvent)>, StoreError> {
        store.room_events_from(self.id, self.seq).await
    }

    fn replay(&mut self, event: &StoredEvent) -> Option<()> {
        Arc::make_mut(self).replay(event)
    }
}

impl RoomLog {
    pub fn new(commons: &Arc<Commons>) -> RoomLog {
        RoomLog {
            commons: commons.clone(),
            log: Log::new(commons),
            changing: Turns::default(),
            activities: Activities::default(),
        }
    }

    pub async fn latest(&self, id: RoomId) -> Result<Arc<Room>, ServiceError> {
        self.log.latest(id).await
    }

    /// The room before its first event, which knows only its host.
    pub async fn at_its_start(&self, id: RoomId) -> Result<Arc<Room>, ServiceError> {
        Arc::<Room>::read_start(&self.commons, id).await?.ok_or(ServiceError::NoSuchRoom)
    }

    /// Takes the person out of the room. Their tables follow by a chore.
    pub async fn remove(self: &Arc<Self>, id: RoomId, person: Person) -> Result<(), ServiceError> {
        let removing = self.update(id, |room| async move {
            let events = room.leave(Some(person))?;
            if events.is_empty() {
                return Ok(Decided::Answer(()));
            }
            let chores = chores_after(&room, &events);
            let change = RoomChange { chores, ..RoomChange::of(events, self.commons.clock.now()) };
            Ok(Decided::Commit(self.commit_for(&room, change)?, ()))
        });
        removing.await
    }

    /// Tells this server's streams that the room, or something that its page shows, has changed.
    pub fn announce(&self, id: RoomId) {
        // In a tournament the room changes all the time, and activity that is a moment old will do.
        if self.log.cached(id).is_none_or(|room| room.running_tournament().is_none()) {
            self.activities.forget(id);
        }
        self.commons.hub.announce(Topic::Room(id), Announcement::LookAgain);
    }

    /// Deletes the room with all of its tables.
    pub async fn delete(&self, id: RoomId) -> Result<(), ServiceError> {
        let commons = self.commons.clone();
        let then = Box::new(move || {
            commons.store.scrub_soon();
            commons.hub.announce_deletion(id);
        });
        let writes = self.commons.store.deleting_room(id);
        self.log.commit(Commit { writes, after: After::Deleted(id), then }).await.map(drop)
    }

    /// Stores a room's first events, unless its id is taken.
    pub(super) async fn open(self: &Arc<Self>, room: &Room, change: RoomChange) -> Result<(), ServiceError> {
        self.log.commit(self.commit_for(room, change)?).await.map(drop)
    }

    /// Decides on the room once its tournament has been given back any outage.
    pub(super) async fn update<T, F>(
        self: &Arc<Self>,
        id: RoomId,
        decide: impl Fn(Arc<Room>) -> F,
    ) -> Result<T, ServiceError>
    where
        F: Future<Output = Result<Decided<Arc<Room>, T>, ServiceError>>,
    {
        let _turn = self.changing.take(id).await;
        let decide = &decide;
        let updating = self.log.update(id, |room| async move {
            match self.outage_of(&room).await? {
                Some(change) => Ok(Decided::CommitFirst(self.commit_for(&room, change)?)),
                None => decide(room).await,
            }
        });
        updating.await
    }

    async fn outage_of(&self, room: &Room) -> Result<Option<RoomChange>, ServiceError> {
        if room.running_tournament().is_none() {
            return Ok(None);
        }
        let commons = &self.commons;
        commons.pulse.make_current(commons, commons.clock.now()).await?;
        let Some(outage) = commons.pulse.outage_since(commons, room.changed_at) else { return Ok(None) };
        let event = RoomEvent::Outage(outage.ended_at.since(outage.began_at));
        Ok(Some(RoomChange::of(vec![event], outage.ended_at)))
    }

    /// Opens a table in the room, if that is still as it is here.
    pub(super) fn commit_for_table(
        self: &Arc<Self>,
        room: Arc<Room>,
        new: NewTable,
        authored: Option<Authored>,
    ) -> Commit<Arc<Room>> {
        let guard = RoomGuard { id: room.id, version: room.version() };
        let rooms = self.clone();
        let then = Box::new(move || {
            rooms.commons.metrics.tables.inc();
            rooms.announce(guard.id);
        });
        Commit { writes: self.commons.store.opening(new, Some(guard), authored), after: After::Changed(room), then }
    }

    pub(super) fn commit_for(
        self: &Arc<Self>,
        before: &Room,
        change: RoomChange,
    ) -> Result<Commit<Arc<Room>>, ServiceError> {
        let mut room = before.clone();
        let mut stored = Vec::new();
        let is_new = before.seq == 0;
        let arrival = |person, member| {
            let asker = change.asker.filter(|asker| asker.person == person);
            Arrival { person, member, visitor: asker.and_then(|asker| asker.owner), is_here: asker.is_some() }
        };
        let mut arrived = if is_new { vec![arrival(room.host, None)] } else { Vec::new() };
        let mut departed = Vec::new();
        let mut renewed = Vec::new();
        let mut erases_a_name = false;
        for event in &change.events {
            room.apply(event, change.time).ok_or(ServiceError::Damaged)?;
            stored.push(event.to_stored(change.time).map_err(|_| ServiceError::Damaged)?);
            match event {
                RoomEvent::Join(id, person) => arrived.push(arrival(*person, Some(*id))),
                RoomEvent::Leave(id) | RoomEvent::Remove(id) => {
                    departed.extend(room.member(*id).map(|member| member.person));
                }
                RoomEvent::Renew(person, _) => renewed.push(*person),
                RoomEvent::Name(id, _) => erases_a_name |= before.member(*id).is_some(),
                _ => {}
            }
        }
        // A host who stops playing still belongs to the room.
        departed.retain(|&person| person != room.host);

        let id = room.id;
        let opened = change.opens.len();
        let change = store::RoomChange {
            id,
            host: room.host,
            version: if is_new { None } else { Some(Version::of_room(before)) },
            events: stored,
            time: room.changed_at,
            title: Name::or_blank(room.title.as_ref()).to_owned(),
            is_busy: room.is_busy(),
            arrived,
            departed,
            renewed,
            asked_by: change.asker.and_then(|asker| asker.guest),
            opens: change.opens,
            counted: change.counted,
            chores: change.chores,
            authored: change.authored,
        };
        let concerns_browsers = change.concerns_browsers();
        let writes = self.commons.store.appending_to_room(change);
        let rooms = self.clone();
        let then = Box::new(move || {
            rooms.commons.metrics.tables.inc_by(opened as u64);
            if concerns_browsers {
                rooms.commons.note_browsers_changed();
            }
            if erases_a_name {
                rooms.commons.store.scrub_soon();
            }
            rooms.announce(id);
        });
        Ok(Commit { writes, after: After::Changed(Arc::new(room)), then })
    }
}

/// A chore for each member whose name the events change or erase.
pub(super) fn chores_after(room: &Room, events: &[RoomEvent]) -> Vec<(ChoreId, Chore)> {
    let mut chores = Vec::new();
    for event in events {
        if let RoomEvent::Name(id, _) = event
            && let Some(member) = room.member(*id)
        {
            chores.push((ChoreId::random(), Chore::FollowMember { room: room.id, person: member.person }));
        }
    }
    chores
}
