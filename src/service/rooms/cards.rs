//! What lets someone back into a room on any device, and replacing it.

use super::{RoomSnapshot, Rooms, Whose};
use crate::{
    room::{Member, Pin, Room, RoomEvent},
    rules::Message,
    service::{Keys, Token},
    table::{Person, Refusal},
};

#[derive(Clone, Copy)]
pub struct Card {
    /// What its link and its QR code hold.
    pub key: Token,
    /// The host has none, because four pictures can be guessed.
    pub pin: Option<Pin>,
    pub number: u32,
}

impl Card {
    pub(in crate::service) fn of(keys: &Keys, room: &Room, person: Person) -> Card {
        let number = room.card_number(person);
        let pin = if person == room.host { None } else { Some(keys.pin(person, number)) };
        Card { key: keys.card_key(room, person), pin, number }
    }
}

impl Rooms {
    /// `None` unless the reader is the host or that very member.
    pub fn card_of(&self, snapshot: &RoomSnapshot, member: &Member) -> Option<Card> {
        let may_see = snapshot.is_host() || snapshot.person == Some(member.person);
        may_see.then(|| Card::of(&self.commons.keys, &snapshot.room, member.person))
    }

    pub(super) fn renew(
        &self,
        room: &Room,
        asker: Option<Person>,
        whose: Whose,
        card: Option<u32>,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        room.check_host(asker)?;
        let person = match whose {
            Whose::Hosts => room.host,
            Whose::Members(id) => {
                let member = id.and_then(|id| room.member(id)).filter(|member| !member.has_left);
                member.ok_or_else(|| Message::new("room-no-such-member"))?.person
            }
        };
        let is_second_press = card.is_some_and(|card| card != room.card_number(person));
        Ok(if is_second_press { Vec::new() } else { vec![self.renewal(room, person)] })
    }

    /// It passes over a number that would give the same pictures again.
    pub(super) fn renewal(&self, room: &Room, person: Person) -> RoomEvent {
        let keys = &self.commons.keys;
        let old = room.card_number(person);
        let mut new = old + 1;
        while keys.pin(person, new) == keys.pin(person, old) {
            new += 1;
        }
        RoomEvent::Renew(person, new)
    }
}
