//! Becoming a member on this device, by a PIN or a card, and ceasing to be one.

use std::sync::Arc;

use super::{Card, RoomLog};
use crate::{
    room::{MemberId, Room},
    rules::{Message, notation},
    service::{
        Commons, ServiceError, Tables, Visitor,
        browsers::Browser,
        log::{After, Commit, Decided},
        people::People,
    },
    store::{Heard, RoomGuard, Switch, Version, Writes},
    table::{Person, Refusal, RoomId},
};

type DecidedInRoom<T> = Result<Decided<Arc<Room>, T>, ServiceError>;

pub struct SignIns {
    commons: Arc<Commons>,
    people: Arc<People>,
    log: Arc<RoomLog>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardUse {
    SignedIn,
    /// The browser was that person already.
    Unchanged,
    /// It has been replaced, or its member has left.
    Ended,
}

impl SignIns {
    pub(in crate::service) fn new(tables: &Arc<Tables>) -> SignIns {
        SignIns { commons: tables.commons.clone(), people: tables.people.clone(), log: tables.room_log.clone() }
    }

    /// A wrong PIN and one that is off are both refused as forbidden.
    pub async fn by_pin(
        &self,
        id: RoomId,
        visitor: Visitor,
        member: Option<MemberId>,
        pin: Option<&str>,
    ) -> Result<(), ServiceError> {
        let store = &self.commons.store;
        let signing_in = self.log.update(id, |room| async move {
            let member = member.and_then(|id| room.member(id)).filter(|member| !member.has_left);
            let person = member.ok_or_else(|| Message::new("room-no-such-member"))?.person;
            let right =
                Card::of(&self.commons.keys, &room, person).pin.ok_or(Refusal::forbidden("pin-none-for-host"))?;
            let given = notation::plain(pin.ok_or_else(|| Message::new("pin-needed"))?).replace([' ', '-'], "");
            if store.tries_left(id, person).await? == 0 {
                return Err(Refusal::forbidden("pin-off").into());
            }
            if given != right.to_string() {
                return Err(self.count_wrong_try(id, person).await?.into());
            }
            let browser = self.browser(visitor).await?;
            let writes = store.after_right_pin(id, person, self.switching(&room, &browser, Some(person)));
            Ok(self.committing(room, writes, ()))
        });
        signing_in.await
    }

    /// The card is the visitor's `key`.
    pub async fn by_card(&self, id: RoomId, visitor: Visitor) -> Result<CardUse, ServiceError> {
        self.log.update(id, |room| self.decide_on_card(room, visitor)).await
    }

    /// Whether the visitor's `key` is a member's card, and their browser is the host.
    pub async fn would_replace_host(&self, id: RoomId, visitor: Visitor) -> Result<Option<MemberId>, ServiceError> {
        let room = self.log.latest(id).await?;
        let before = self.people.in_room(visitor.without_key(), &room).await?;
        let holder = self.people.card_holder(visitor.key, &room).filter(|&holder| holder != room.host);
        let is_host = before.is_some_and(|identity| identity.person == room.host);
        Ok(room.member_of(holder).filter(|_| is_host).map(|member| member.id))
    }

    /// The member stays in the room. Signing out twice is harmless.
    pub async fn sign_out(&self, id: RoomId, visitor: Visitor) -> Result<(), ServiceError> {
        self.log.latest(id).await?;
        self.part_from_other_devices(visitor).await?;
        let signing_out = self.log.update(id, |room| async move {
            let browser = self.browser(visitor).await?;
            let writes = self.switching(&room, &browser, None);
            Ok(self.committing(room, writes, ()))
        });
        signing_out.await
    }

    /// They would otherwise become whoever joins from this browser next.
    async fn part_from_other_devices(&self, visitor: Visitor) -> Result<(), ServiceError> {
        let store = &self.commons.store;
        // Twice, because the visitor that a link had put aside may have other devices too.
        for _ in 0..2 {
            let device = self.browser(visitor).await?.device;
            if store.count_other_devices(device).await? > 0 {
                self.commons.change_browsers(store.parting(device)).await?;
            }
        }
        Ok(())
    }

    async fn decide_on_card(&self, room: Arc<Room>, visitor: Visitor) -> DecidedInRoom<CardUse> {
        let Some(person) = self.people.card_holder(visitor.key, &room) else {
            return Ok(Decided::Answer(CardUse::Ended));
        };
        let before = self.people.in_room(visitor.without_key(), &room).await?;
        if before.is_some_and(|identity| identity.person == person) {
            return Ok(Decided::Answer(CardUse::Unchanged));
        }
        let writes = self.switching(&room, &*self.browser(visitor).await?, Some(person));
        Ok(self.committing(room, writes, CardUse::SignedIn))
    }

    /// Gives the refusal.
    async fn count_wrong_try(&self, room: RoomId, person: Person) -> Result<Refusal, ServiceError> {
        self.commons.store.count_wrong_pin(room, person).await?;
        let tries_left = self.commons.store.tries_left(room, person).await?;
        if tries_left > 0 {
            let message = Message::new("pin-wrong").number("count", tries_left);
            return Ok(Refusal { message, ..Refusal::forbidden("pin-wrong") });
        }
        // The host's page offers to renew it.
        self.log.announce(room);
        self.commons.store.notify(Heard::RoomChanged(room)).await?;
        Ok(Refusal::forbidden("pin-off"))
    }

    fn switching(&self, room: &Room, browser: &Browser, person: Option<Person>) -> Writes {
        let own = self.people.own_in_room(browser, room.id).person;
        let has_been_here = own == room.host || room.latest_id_of(own).is_some();
        let stays_own = person == Some(own);
        self.commons.store.switching(Switch {
            room: RoomGuard { id: room.id, version: Version::of_room(room) },
            device: browser.device,
            gives_up: if has_been_here && !stays_own { Some(own) } else { None },
            becomes: if stays_own { None } else { person },
            is_handed_on: person.is_none(),
            time: self.commons.clock.now(),
        })
    }

    fn committing<T>(&self, room: Arc<Room>, writes: Writes, answer: T) -> Decided<Arc<Room>, T> {
        let commons = self.commons.clone();
        let log = self.log.clone();
        let id = room.id;
        let then = Box::new(move || {
            commons.note_browsers_changed();
            // Other tabs of the same browser have to follow.
            log.announce(id);
        });
        Decided::Commit(Commit { writes, after: After::Changed(room), then }, answer)
    }

    async fn browser(&self, visitor: Visitor) -> Result<Arc<Browser>, ServiceError> {
        Ok(self.commons.browser(visitor).await?.ok_or(Refusal::forbidden("me-needs-cookie"))?)
    }
}
