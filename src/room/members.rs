//! Who belongs to a room, and how they come and go.

use std::{collections::BTreeMap, fmt, num::ParseIntError, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Room, RoomEvent};
use crate::{
    rules::{Message, Time},
    table::{Name, Person, Refusal},
};

/// Counts from 1 in the order of joining, and is never given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MemberId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<MemberId, ParseIntError> {
        text.parse().map(MemberId)
    }
}

#[derive(Clone, Debug)]
pub struct Member {
    pub id: MemberId,
    /// Who they are at every table of the room.
    pub person: Person,
    /// `None` once they have left.
    pub name: Option<Name>,
    pub joined_at: Time,
    pub has_left: bool,
    /// Whether it was the host who made them leave.
    pub was_removed: bool,
    pub on_break_since: Option<Time>,
    /// Such a break ends when the next tournament starts.
    pub break_began_in_tournament: bool,
    /// When they last lost by not turning up.
    pub missed_game_at: Option<Time>,
    /// How often they have beaten each other member. It is shared, because each commit copies the room.
    pub beaten: Arc<BTreeMap<MemberId, u32>>,
}

impl Member {
    /// Whether it was a missed game that began their break.
    pub fn has_missed_a_game(&self) -> bool {
        self.on_break_since.is_some() && self.on_break_since == self.missed_game_at
    }
}

impl Room {
    /// Those who have not left.
    pub fn members(&self) -> impl ExactSizeIterator<Item = &Member> {
        self.roll.present()
    }

    /// Those who have left included.
    pub fn ever_joined(&self) -> usize {
        self.roll.everyone().len()
    }

    /// Also finds someone who has left.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.roll.get(id)
    }

    pub fn member_of(&self, person: Option<Person>) -> Option<&Member> {
        self.member(self.roll.id_of(person?)?)
    }

    /// The id that `person` has, or had last.
    pub fn latest_id_of(&self, person: Person) -> Option<MemberId> {
        let former = || self.roll.everyone().iter().rfind(|member| member.person == person);
        self.member_of(Some(person)).or_else(former).map(|member| member.id)
    }

    /// The member whose name looks like this one.
    pub fn member_named(&self, name: &Name) -> Option<&Member> {
        self.member(self.roll.lookalikes(name).next()?)
    }

    /// Whether the host has removed the person, who has not joined again.
    pub fn has_removed(&self, person: Person) -> bool {
        person != self.host
            && self.latest_id_of(person).and_then(|id| self.member(id)).is_some_and(|last| last.was_removed)
    }

    /// Whether the member would get no game now, or in a tournament that started now.
    pub fn is_sitting_out(&self, member: &Member) -> bool {
        member.on_break_since.is_some() && (self.running_tournament().is_some() || !member.break_began_in_tournament)
    }

    /// Whether the person is the host or a member.
    pub fn has(&self, person: Person) -> bool {
        person == self.host || self.roll.id_of(person).is_some()
    }

    pub fn check_member(&self, person: Option<Person>) -> Result<&Member, Refusal> {
        self.member_of(person).ok_or(Refusal::forbidden("room-members-only"))
    }

    /// Joins under `name`, or comes back from a break.
    pub fn join(&self, person: Person, name: Option<Name>) -> Result<Vec<RoomEvent>, Refusal> {
        if let Some(member) = self.member_of(Some(person)) {
            return Ok(if member.on_break_since.is_some() { vec![RoomEvent::Back(member.id)] } else { Vec::new() });
        }
        if self.is_closed && person != self.host {
            return Err(Refusal::forbidden("room-closed"));
        }
        if let Some(twin) = name.as_ref().and_then(|name| self.member_named(name))
            && person != self.host
        {
            let id = if twin.person == self.host { "room-name-is-the-hosts" } else { "room-name-is-a-members" };
            return Err(Refusal { field: Some("name"), ..Refusal::conflict(id) });
        }
        if self.members().len() >= Self::MOST_MEMBERS {
            return Err(Room::refusal_when_full());
        }
        let id = self.roll.next_id();
        Ok(vec![RoomEvent::Join(id, person), self.naming(id, name)?])
    }

    pub(super) fn refusal_when_full() -> Refusal {
        let message = Message::new("room-full").number("count", Self::MOST_MEMBERS);
        Refusal { message, ..Refusal::conflict("room-full") }
    }

    pub fn take_break(&self, person: Option<Person>) -> Result<Vec<RoomEvent>, Refusal> {
        let member = self.check_member(person)?;
        Ok(if member.on_break_since.is_none() { vec![RoomEvent::Break(member.id)] } else { Vec::new() })
    }

    /// Leaving twice is harmless.
    pub fn leave(&self, person: Option<Person>) -> Result<Vec<RoomEvent>, Refusal> {
        let id = person.and_then(|person| self.latest_id_of(person));
        Ok(self.leaving(id.ok_or(Refusal::forbidden("room-members-only"))?, RoomEvent::Leave))
    }

    pub fn remove(&self, person: Option<Person>, member: Option<MemberId>) -> Result<Vec<RoomEvent>, Refusal> {
        Ok(self.leaving(self.member_for_host(person, member)?.id, RoomEvent::Remove))
    }

    pub fn rename(
        &self,
        person: Option<Person>,
        member: Option<MemberId>,
        name: Option<Name>,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        let member = self.member_for_host(person, member)?;
        if member.has_left || member.name == name {
            return Ok(Vec::new());
        }
        Ok(vec![self.naming(member.id, name)?])
    }

    pub fn set_closed(&self, person: Option<Person>, closed: bool) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let event = if closed { RoomEvent::Close } else { RoomEvent::Reopen };
        Ok(if closed == self.is_closed { Vec::new() } else { vec![event] })
    }

    /// The member that the host has named in a request.
    pub fn member_for_host(&self, person: Option<Person>, member: Option<MemberId>) -> Result<&Member, Refusal> {
        self.check_host(person)?;
        Ok(member.and_then(|id| self.member(id)).ok_or_else(|| Message::new("room-no-such-member"))?)
    }

    fn leaving(&self, id: MemberId, going: fn(MemberId) -> RoomEvent) -> Vec<RoomEvent> {
        let is_here = self.member(id).is_some_and(|member| !member.has_left);
        if is_here { vec![RoomEvent::Name(id, None), going(id)] } else { Vec::new() }
    }

    fn naming(&self, id: MemberId, name: Option<Name>) -> Result<RoomEvent, Refusal> {
        let name = name.ok_or_else(|| Refusal::of_field("name", Message::new("room-needs-name")))?;
        if self.roll.lookalikes(&name).any(|other| other != id) {
            return Err(Refusal { field: Some("name"), ..Refusal::conflict("room-name-taken") });
        }
        Ok(RoomEvent::Name(id, Some(name)))
    }
}
