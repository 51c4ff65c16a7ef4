//! Loading a table as it stands now, for one visitor.

use std::sync::Arc;

use super::{Replayed, Snapshot};
use crate::{
    games,
    service::{Announcement, Parlour, ServiceError, Topic, Visitor, identity::Identity, note_in_passing},
    store::{Attendance, Version},
    table::{Setup, Table, TableId},
};

impl Parlour {
    /// Serves a GET: starts a computer's move that is due, and notes that the visitor was here.
    pub async fn look(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        let snapshot = self.complete(self.load(id, visitor).await?).await?;
        self.note_audience(&snapshot);
        self.wake_computer(&snapshot);
        if snapshot.is_sighting_due() {
            self.note_seen(&snapshot).await;
        }
        Ok(snapshot)
    }

    /// [`look`](Parlour::look) for a stream that has heard of a commit up to `seq`. If this server
    /// made it, the table is in memory and the store need not be asked.
    pub async fn look_after_commit(
        self: &Arc<Self>,
        id: TableId,
        visitor: Visitor,
        seq: u32,
    ) -> Result<Snapshot, ServiceError> {
        match self.remembered(id, visitor).filter(|snapshot| snapshot.table.seq >= seq) {
            Some(snapshot) if snapshot.table.includes(snapshot.person()) && !snapshot.is_sighting_due() => {
                self.complete(snapshot).await
            }
            _ => Box::pin(self.look(id, visitor)).await,
        }
    }

    /// Also tells the others, if they had the visitor down as gone.
    pub async fn note_seen(self: &Arc<Self>, snapshot: &Snapshot) {
        let (Some(key), Some(person)) = (snapshot.key, snapshot.person()) else { return };
        let parlour = self.clone();
        let id = snapshot.table.id;
        let now = snapshot.now;
        let is_news = snapshot.has_just_arrived() && snapshot.table.has_seated_others(Some(person));
        let room = snapshot.table.setup.room;
        note_in_passing(async move {
            parlour.store.note_seen(key, person, now).await?;
            if let Some(mut replayed) = parlour.tables.replayed.get(&id) {
                let own = replayed.attendance.iter_mut().filter(|attendance| attendance.person == person);
                own.for_each(|own| *own = Attendance { seen_at: now, unseen_after: None, ..own.clone() });
                parlour.remember(replayed);
            }
            is_news.then(|| parlour.hub.announce(Topic::Table(id), Announcement::LookAgain));
            match room {
                Some(room) => parlour.store.note_seen_in_room(room.id, person, now).await,
                None => Ok(()),
            }
        })
        .await;
    }

    /// Lets this browser go on without the key of the private link that it has opened.
    pub async fn remember_device(&self, snapshot: &Snapshot) -> Result<(), ServiceError> {
        let by_cookie = self.identify(Visitor { key: None, ..snapshot.visitor }, &snapshot.table);
        let is_new =
            |person: &_| snapshot.table.includes(Some(*person)) && by_cookie.is_none_or(|own| own.person != *person);
        if let (Some(own), Some(person)) = (self.visitor_id(snapshot.visitor), snapshot.person().filter(is_new)) {
            self.store.add_second_device(own, snapshot.table.id.as_str(), person).await?;
        }
        Ok(())
    }

    pub async fn has_table(&self, id: TableId) -> Result<bool, ServiceError> {
        Ok(self.store.find_table(id).await?.is_some())
    }

    /// Adds what only a page needs.
    pub(in crate::service) async fn complete(
        self: &Arc<Self>,
        mut snapshot: Snapshot,
    ) -> Result<Snapshot, ServiceError> {
        let table = snapshot.table.clone();
        let own = snapshot.person().filter(|_| table.includes(snapshot.person()) && !snapshot.is_preview());
        snapshot.seat_key = own.map(|person| self.seat_key(person, table.id.as_str()));
        snapshot.next_key = table.next.and_then(|next| self.follow(snapshot.visitor, &table, next).key);
        snapshot.greeting = self.tables.greetings.latest(table.id, snapshot.now);
        if table.game().solitaire().is_some() {
            // Boxed, to keep these rare paths out of the future of every click and every stream.
            snapshot.is_sealed = Box::pin(self.check_seal(&snapshot)).await?;
            snapshot.standing = Box::pin(self.standing(&snapshot)).await?;
        }
        Ok(snapshot)
    }

    /// Also does what is due at a deadline that has passed.
    pub(in crate::service) async fn load(
        self: &Arc<Self>,
        id: TableId,
        visitor: Visitor,
    ) -> Result<Snapshot, ServiceError> {
        loop {
            let mut snapshot = self.snapshot_of(self.replay(id).await?, visitor);
            if !snapshot.table.includes(snapshot.person()) {
                snapshot.identity = self.second_device(visitor, &snapshot.table).await?.or(snapshot.identity);
            }
            match snapshot.table.deadline() {
                Some((deadline, event)) if deadline <= snapshot.now => {
                    self.commit(&Snapshot { now: deadline, visitor: Visitor::default(), ..snapshot }, &[event]).await?;
                }
                _ => return Ok(snapshot),
            }
        }
    }

    /// The table as this server last knew it, which may be out of date.
    pub(super) fn remembered(&self, id: TableId, visitor: Visitor) -> Option<Snapshot> {
        Some(self.snapshot_of(self.tables.replayed.get(&id)?, visitor))
    }

    /// Two requests may finish out of order, and the later version must stay.
    pub(super) fn remember(&self, replayed: Replayed) {
        let cache = &self.tables.replayed;
        let id = replayed.table.id;
        if cache.peek(&id).is_none_or(|known| known.table.seq <= replayed.table.seq) {
            cache.insert(id, replayed);
        }
    }

    pub(super) fn snapshot_of(&self, Replayed { key, table, attendance }: Replayed, visitor: Visitor) -> Snapshot {
        let identity = self.identify(visitor, &table);
        Snapshot { key: Some(key), attendance, ..Snapshot::new(table, self.now(), visitor, identity) }
    }

    async fn second_device(&self, visitor: Visitor, table: &Table) -> Result<Option<Identity>, ServiceError> {
        let Some(own) = self.visitor_id(visitor) else { return Ok(None) };
        let mut person = self.store.person_on_second_device(own, table.id.as_str()).await?;
        if let (None, Some(room)) = (person, table.setup.room) {
            person = self.store.person_on_second_device(own, room.id.as_str()).await?;
        }
        Ok(person.map(|person| Identity { person, visitor: None }))
    }

    /// What is remembered, brought up to date. If the store has another past, as it has after being
    /// restored from a backup, the table is read afresh.
    async fn replay(&self, id: TableId) -> Result<Replayed, ServiceError> {
        if let Some(remembered) = self.tables.replayed.get(&id) {
            match self.catch_up(remembered).await {
                Err(ServiceError::NoSuchTable | ServiceError::Damaged) => drop(self.tables.replayed.remove(&id)),
                replayed => return replayed,
            }
        }
        let replayed = Box::pin(async { self.catch_up(self.read_setup(id).await?).await }).await;
        if let Err(ServiceError::Damaged) = replayed {
            tracing::error!(table = %id, "a table cannot be replayed");
        }
        replayed
    }

    async fn catch_up(&self, mut replayed: Replayed) -> Result<Replayed, ServiceError> {
        let head = self.store.head(replayed.key).await?.ok_or(ServiceError::NoSuchTable)?;
        replayed.attendance = head.attendance;
        if head.version != version_of(&replayed.table) {
            let mut events = self.store.events_from(replayed.key, replayed.table.seq).await?.into_iter();
            let mut table = replayed.table;
            let count = events.len();
            let has_same_past = table.seq == 0 || events.next().is_some_and(|(_, last)| last.time == table.changed_at);
            let replay = move || {
                let behind = Arc::make_mut(&mut table);
                let is_sound =
                    has_same_past && events.all(|(seq, event)| behind.replay(&event).is_ok() && behind.seq == seq);
                (is_sound && table.seq >= head.version.seq).then_some(table).ok_or(ServiceError::Damaged)
            };
            replayed.table = self.tables.replaying(count, replay).await?;
        }
        self.remember(replayed.clone());
        Ok(replayed)
    }

    async fn read_setup(&self, id: TableId) -> Result<Replayed, ServiceError> {
        let stored = self.store.find_table(id).await?.ok_or(ServiceError::NoSuchTable)?;
        let game_type = games::find(&stored.game).ok_or(ServiceError::Damaged)?;
        let setup: Setup = serde_json::from_str(&stored.setup).map_err(|_| ServiceError::Damaged)?;
        let moves = setup.moves.len();
        let time = stored.opened_at;
        let open = move || Table::open(id, game_type, setup, time).map_err(|_| ServiceError::Damaged);
        let table = Arc::new(self.tables.replaying(moves, open).await?);
        Ok(Replayed { key: stored.key, table, attendance: Vec::new() })
    }
}

pub(super) fn version_of(table: &Table) -> Version {
    Version { seq: table.seq, changed_at: table.changed_at }
}
