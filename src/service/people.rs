//! Who a visitor is at a table or in a room, and when they were last there.

use std::{sync::Arc, time::Duration};

use super::{Commons, Keys, ServiceError, Token, Visitor, browsers::Browser};
use crate::{
    room::Room,
    rules::Time,
    store::{Authored, BrowserId, GuestWork, Made, RowKey, SignIn, VisitorId},
    table::{Person, RoomId, Table, TableId},
};

/// A page is worth showing without the note that its reader was seen, so it waits only this long for that.
const PATIENCE_WITH_A_NOTE: Duration = Duration::from_millis(100);

/// Who a visitor is in one place.
#[derive(Clone, Copy)]
pub(super) struct Identity {
    pub person: Person,
    /// The visitor whose own person this is. `None` if they came by a key or a PIN.
    pub owner: Option<VisitorId>,
    /// The browser that a seat link or a host's card has let in, whose "Delete everything" undoes what it makes.
    /// What is made after a member's sign-in is the member's.
    pub guest: Option<BrowserId>,
}

impl Identity {
    pub fn authored(self, made: Made) -> Authored {
        Authored { work: GuestWork { person: self.person, made }, guest: self.guest }
    }

    fn of_guest(person: Person, browser: Option<&Browser>) -> Identity {
        Identity { person, owner: None, guest: browser.map(|browser| browser.device.browser) }
    }

    fn signed_in(person: Person, is_host: bool, browser: Option<&Browser>) -> Identity {
        Identity::of_guest(person, browser.filter(|_| is_host))
    }
}

/// Where someone has been seen. Being at a room's table is being in the room.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub person: Person,
    pub time: Time,
    /// With the `seq` that they have seen.
    pub table: Option<(RowKey, u32)>,
    pub room: Option<RoomId>,
}

pub(super) struct People {
    commons: Arc<Commons>,
}

impl People {
    pub fn new(commons: &Arc<Commons>) -> People {
        People { commons: commons.clone() }
    }

    /// The holder of the card, else whoever the browser has signed in as, else the visitor's own person.
    pub async fn in_room(&self, visitor: Visitor, room: &Room) -> Result<Option<Identity>, ServiceError> {
        let browser = self.commons.browser(visitor).await?;
        let browser = browser.as_deref();
        let signed_in = browser.and_then(|browser| browser.sign_in_at(room.id)).map(|sign_in| sign_in.person);
        let lent = self.card_holder(visitor.key, room).or(signed_in.filter(|&person| room.has(person)));
        Ok(match lent {
            Some(person) => Some(Identity::signed_in(person, person == room.host, browser)),
            None => browser.map(|browser| self.own_in_room(browser, room.id)),
        })
    }

    /// As [`at_table_from_memory`](People::at_table_from_memory), unless that finds a stranger whose
    /// browser has opened a seat link to this table before.
    pub async fn at_table(&self, visitor: Visitor, table: &Table) -> Result<Option<Identity>, ServiceError> {
        let browser = self.commons.browser(visitor).await?;
        let shown = self.at_table_from_memory(visitor, browser.as_deref(), table);
        let Some(browser) = browser.filter(|_| !table.includes(shown.map(|identity| identity.person))) else {
            return Ok(shown);
        };
        let lent = self.commons.store.lent_seat(browser.device.browser, table.id).await?;
        Ok(lent.map(|person| Identity::of_guest(person, Some(&browser))).or(shown))
    }

    /// The holder of the seat link. Else the first of these who belongs to the table, or failing that the
    /// first of them: an embed's person, whoever the browser is signed in as in its room, the visitor's own.
    pub fn at_table_from_memory(&self, visitor: Visitor, browser: Option<&Browser>, table: &Table) -> Option<Identity> {
        if let Some(person) = self.link_holder(visitor, table) {
            return Some(Identity::of_guest(person, browser));
        }
        let keys = &self.commons.keys;
        let embedded = visitor.key.map(|key| Identity::of_guest(keys.person_of_key(table.setup.series, key), browser));
        let room = table.setup.room.map(|room| room.id);
        let sign_in = room.and_then(|room| browser?.sign_in_at(room)).filter(|sign_in| sign_in.belongs);
        let signed_in = sign_in.map(|SignIn { person, is_host, .. }| Identity::signed_in(person, is_host, browser));
        let own = browser.map(|browser| match room {
            Some(room) => self.own_in_room(browser, room),
            None => own_in(keys, browser, table.setup.series),
        });
        let mut candidates = [embedded, signed_in, own].into_iter().flatten();
        candidates.clone().find(|identity| table.includes(Some(identity.person))).or(candidates.next())
    }

    /// Who the visitor is as the host of a table that begins a series.
    pub async fn at_new_table(&self, visitor: Visitor, id: TableId) -> Result<Option<Identity>, ServiceError> {
        let keys = &self.commons.keys;
        let browser = self.commons.browser(visitor).await?;
        Ok(match visitor.key {
            Some(key) => Some(Identity::of_guest(keys.person_of_key(id, key), browser.as_deref())),
            None => browser.map(|browser| own_in(keys, &browser, id)),
        })
    }

    pub fn own_in_room(&self, browser: &Browser, room: RoomId) -> Identity {
        let keys = &self.commons.keys;
        match browser.fresh_start_in(room) {
            Some(person) => Identity { person, owner: Some(browser.device.visitor), guest: None },
            None => own_in(keys, browser, keys.series_of(room)),
        }
    }

    /// `None` for a card that has been replaced, and for that of someone who has left.
    pub fn card_holder(&self, key: Option<Token>, room: &Room) -> Option<Person> {
        let key = key?;
        let mut everyone = room.members().map(|member| member.person).chain([room.host]);
        everyone.find(|&person| self.commons.keys.card_key(room, person) == key)
    }

    /// The visitor going on from `table` to `next`, for which a seat link needs another key.
    pub fn follow(&self, visitor: Visitor, table: &Table, next: TableId) -> Visitor {
        match self.link_holder(visitor, table) {
            Some(person) => Visitor { key: Some(self.commons.keys.seat_key(person, next.as_str())), ..visitor },
            None => visitor,
        }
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

    fn link_holder(&self, visitor: Visitor, table: &Table) -> Option<Person> {
        let key = visitor.key?;
        table.people().find(|&person| self.commons.keys.seat_key(person, table.id.as_str()) == key)
    }
}

fn own_in(keys: &Keys, browser: &Browser, series: TableId) -> Identity {
    Identity { person: keys.person_in(series, browser.token), owner: Some(browser.device.visitor), guest: None }
}
