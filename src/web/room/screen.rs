use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::RoomAction;
use crate::{
    i18n::Language,
    room::{MemberId, Room},
    rules::Fields,
    service::RoomSnapshot,
    table::Refusal,
    web::{
        reader::Reader,
        widgets::{FormTarget, Live, TextField},
    },
};

/// One reader looking at one room. Every part of its pages is drawn from this, and from nothing else.
#[derive(Clone, Copy)]
pub struct RoomScreen<'a> {
    pub reader: &'a Reader,
    pub language: Language,
    pub snapshot: &'a RoomSnapshot,
    pub room: &'a Room,
    /// The form that they have just been refused.
    pub posted: Option<&'a Fields>,
    pub refused: Option<&'a Refusal>,
}

impl<'a> RoomScreen<'a> {
    pub fn new(reader: &'a Reader, snapshot: &'a RoomSnapshot) -> RoomScreen<'a> {
        RoomScreen { reader, language: reader.language, snapshot, room: &snapshot.room, posted: None, refused: None }
    }

    pub fn title(self) -> &'a str {
        self.room.title.as_ref().map_or(self.language.text("room-untitled"), |title| title.as_str())
    }

    pub fn name_of(self, id: MemberId) -> &'a str {
        let name = self.room.member(id).and_then(|member| member.name.as_ref());
        name.map_or(self.language.text("room-has-left"), |name| name.as_str())
    }

    pub fn own_id(self) -> Option<MemberId> {
        self.snapshot.member().map(|member| member.id)
    }

    pub fn link(self, rest: &str) -> String {
        self.reader.links.room(self.room.id, rest)
    }

    /// The address that everyone may be given.
    pub fn invitation(self) -> String {
        self.reader.shareable(&format!("/r/{}", self.room.id))
    }

    pub fn form(self, action: RoomAction) -> FormTarget {
        FormTarget::to(self.link(&["/", action.name()].concat())).with_some("ticket", self.reader.ticket)
    }

    /// Why they have just been refused.
    pub fn refusal(self) -> Option<String> {
        let refusal = self.refused.filter(|refusal| !refusal.is_silent)?;
        Some(self.language.say(&refusal.message))
    }

    pub fn name_field(self, usual: Option<&str>) -> TextField {
        let is_refused = self.refused.is_some_and(|refusal| refusal.field == Some("name"));
        let value = self.posted.and_then(|posted| posted.get("name")).or(usual).unwrap_or_default().to_owned();
        TextField { name: "name", value, reason: self.refusal().filter(|_| is_refused) }
    }

    /// Stands for what the page shows that changes without an event of the room's.
    pub fn stamp(self) -> u32 {
        let activity = &self.snapshot.activity;
        let hasher = FixedState::default();
        let here = activity.here.iter().map(|person| hasher.hash_one(person));
        let casual = activity.tables.iter().filter(|table| !table.is_in_tournament());
        let tables = casual.map(|table| hasher.hash_one((table.id, table.seating_seq)));
        let waiting = self.snapshot.waiting_tables().map(|table| hasher.hash_one((table.id, table.changed_at.0)));
        here.chain(tables).chain(waiting).fold(0, u64::wrapping_add) as u32
    }

    /// For a page of the room's that has no stream, and asks at `rest`.
    pub fn asking(self, rest: &str) -> Live {
        Live { poll: Some(self.link(rest)), stream: None, ..self.live() }
    }

    pub fn live(self) -> Live {
        let still = if self.reader.wants_stillness { "?still=1" } else { "" };
        let seq = self.room.seq;
        let stamp = self.stamp();
        let stream = Some(self.link(&["/events", still].concat()));
        let poll = Some(self.link(still));
        Live { seq, stamp, poll, stream, is_known: self.snapshot.person.is_some(), ..Live::default() }
    }
}
