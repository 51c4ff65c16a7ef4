//! Who a visitor is at a table or in a room, and when they were last there.

use std::{sync::Arc, time::Duration};

use super::{Commons, Keys, ServiceError, Visitor};
use crate::{
    room::Room,
    rules::Time,
    store::{Authored, GuestWork, Made, RowKey, VisitorId},
    table::{Person, RoomId, Table, TableId},
};

/// An open page is heard from at least every 25 seconds, so someone who is silent for this long has gone.
pub(super) const HERE_MILLIS: i64 = 60_000;
/// A page is worth showing without the note that its reader was seen, so it waits only this long for that.
const PATIENCE_WITH_A_NOTE: Duration = Duration::from_millis(100);

/// Who a visitor is in one place.
#[derive(Clone, Copy)]
pub(super) struct Identity {
    pub person: Person,
    /// The browser whose own person this is. `None` if they came by a key, which is not theirs to list.
    pub owner: Option<VisitorId>,
}

/// A table or a room, as far as it matters for telling who is there.
pub(super) trait Place {
    /// Whether a key that is nobody's private link makes a person of its own, as an embed's does.
    const TAKES_EMBEDS: bool;

    fn code(&self) -> &str;

    fn series(&self, keys: &Keys) -> TableId;

    fn everyone(&self) -> impl Iterator<Item = Person>;

    /// The room whose private links hold here too.
    fn within(&self) -> Option<RoomId>;

    fn has(&self, person: Person) -> bool {
        self.everyone().any(|known| known == person)
    }
}

impl Place for Table {
    const TAKES_EMBEDS: bool = true;

    fn code(&self) -> &str {
        self.id.as_str()
    }

    fn series(&self, _: &Keys) -> TableId {
        self.setup.series
    }

    fn everyone(&self) -> impl Iterator<Item = Person> {
        self.people()
    }

    fn within(&self) -> Option<RoomId> {
        self.setup.room.map(|room| room.id)
    }
}

impl Place for Room {
    const TAKES_EMBEDS: bool = false;

    fn code(&self) -> &str {
        self.id.as_str()
    }

    fn series(&self, keys: &Keys) -> TableId {
        keys.series_of(self.id)
    }

    fn everyone(&self) -> impl Iterator<Item = Person> {
        self.members().map(|member| member.person).chain([self.host])
    }

    fn within(&self) -> Option<RoomId> {
        None
    }
}

/// Where someone has been seen. Being at a room's table is being in the room.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub person: Person,
    pub time: Time,
    pub table: Option<RowKey>,
    pub room: Option<RoomId>,
}

pub(super) struct People {
    commons: Arc<Commons>,
}

impl People {
    pub fn new(commons: &Arc<Commons>) -> People {
        People { commons: commons.clone() }
    }

    /// As [`identify_by_request`](People::identify_by_request), unless that finds a stranger whose
    /// browser has opened a private link to this place before.
    pub async fn identify(&self, visitor: Visitor, place: &impl Place) -> Result<Option<Identity>, ServiceError> {
        let shown = self.identify_by_request(visitor, place);
        if shown.is_some_and(|identity| place.has(identity.person)) {
            return Ok(shown);
        }
        let Some(browser) = self.commons.keys.visitor_id(visitor) else { return Ok(shown) };
        let store = &self.commons.store;
        let mut lent = store.person_on_second_device(browser, place.code()).await?;
        if let (None, Some(room)) = (lent, place.within()) {
            lent = store.person_on_second_device(browser, room.as_str()).await?;
        }
        Ok(lent.map(|person| Identity { person, owner: None }).or(shown))
    }

    /// The holder of the private link, else an embed's person, else the cookie's. It does not ask the store.
    pub fn identify_by_request<P: Place>(&self, visitor: Visitor, place: &P) -> Option<Identity> {
        if let Some(person) = self.link_holder(visitor, place) {
            return Some(Identity { person, owner: None });
        }
        let series = place.series(&self.commons.keys);
        let own = self.identity_in(series, visitor.without_key());
        if !P::TAKES_EMBEDS || visitor.key.is_none() {
            return own;
        }
        let embedded = self.identity_in(series, visitor);
        let belongs = |identity: &Identity| place.has(identity.person);
        embedded.filter(belongs).or(own.filter(belongs)).or(embedded)
    }

    /// The visitor's browser, if they act as a person that is not its own.
    fn guest(&self, visitor: Visitor, identity: Identity) -> Option<VisitorId> {
        if identity.owner.is_some() { None } else { self.commons.keys.visitor_id(visitor) }
    }

    /// Notes who made something, so that "Delete everything" finds it on a second device too.
    pub fn authored(&self, visitor: Visitor, identity: Identity, made: Made) -> Authored {
        Authored { work: GuestWork { person: identity.person, made }, guest: self.guest(visitor, identity) }
    }

    pub fn identity_in(&self, series: TableId, visitor: Visitor) -> Option<Identity> {
        let keys = &self.commons.keys;
        let owner = if visitor.key.is_some() { None } else { keys.visitor_id(visitor) };
        Some(Identity { person: keys.person_in(series, visitor)?, owner })
    }

    /// The visitor going on from `table` to `next`, for which a seat link needs another key.
    pub fn follow(&self, visitor: Visitor, table: &Table, next: TableId) -> Visitor {
        match self.link_holder(visitor, table) {
            Some(person) => Visitor { key: Some(self.commons.keys.seat_key(person, next.as_str())), ..visitor },
            None => visitor,
        }
    }

    /// Lets this browser go on as `person` without the key of the private link that it has opened.
    pub async fn remember_device(
        &self,
        visitor: Visitor,
        place: &impl Place,
        person: Person,
    ) -> Result<(), ServiceError> {
        let keys = &self.commons.keys;
        let is_own = keys.person_in(place.series(keys), visitor.without_key()) == Some(person);
        if let Some(browser) = keys.visitor_id(visitor)
            && place.has(person)
            && !is_own
        {
            self.commons.store.add_second_device(browser, place.code(), person).await?;
        }
        Ok(())
    }

    /// `then` runs once the note is stored, which may be after this has returned.
    pub async fn note_seen(&self, seen: Seen, then: impl FnOnce() + Send + 'static) {
        let commons = self.commons.clone();
        let noting = tokio::spawn(async move {
            match commons.store.note_seen(seen.person, seen.time, seen.table, seen.room).await {
                Ok(()) => then(),
                Err(error) => tracing::warn!(%error, "could not note that someone was seen"),
            }
        });
        let _ = tokio::time::timeout(PATIENCE_WITH_A_NOTE, noting).await;
    }

    fn link_holder(&self, visitor: Visitor, place: &impl Place) -> Option<Person> {
        let key = visitor.key?;
        place.everyone().find(|&person| self.commons.keys.seat_key(person, place.code()) == key)
    }
}
