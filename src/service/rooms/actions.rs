//! What a visitor can do in a room.

use std::sync::Arc;

use super::RoomSnapshot;
use crate::{
    games,
    room::{Plan, PlanWish, Room, RoomEvent},
    rules::{Fields, Message},
    service::{Opening, Parlour, ServiceError, Visitor, identity::Identity},
    table::{Event, Name, Person, Refusal, RoomId, Table, TableId},
};

/// Each is posted to `/r/{id}/` and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    Join,
    Break,
    Leave,
    Start,
    Finish,
    Remove,
    Rename,
    Close,
    Reopen,
}

impl RoomAction {
    pub const NAMED: [(RoomAction, &str); 9] = [
        (RoomAction::Join, "join"),
        (RoomAction::Break, "break"),
        (RoomAction::Leave, "leave"),
        (RoomAction::Start, "start"),
        (RoomAction::Finish, "finish"),
        (RoomAction::Remove, "remove"),
        (RoomAction::Rename, "rename"),
        (RoomAction::Close, "close"),
        (RoomAction::Reopen, "reopen"),
    ];

    pub fn named(name: &str) -> Option<RoomAction> {
        Self::NAMED.iter().find(|(_, known)| *known == name).map(|&(action, _)| action)
    }

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }
}

impl Parlour {
    /// Opens a room, unless the visitor has just opened one with this id. The opener is its host.
    pub async fn open_room(self: &Arc<Self>, id: RoomId, title: &str, visitor: Visitor) -> Result<(), ServiceError> {
        let title = Name::parse_up_to(title, Room::MOST_TITLE_CHARACTERS)
            .map_err(|reason| Refusal::of_field("title", reason))?;
        let host = self.identity_in(self.series_of(id), Visitor { key: None, ..visitor });
        let host = host.ok_or(Refusal::forbidden("room-host-only"))?;
        let now = self.now();
        let room = Room::open(id, host.person, now);
        self.commit_to_room(&room, &[RoomEvent::Title(title)], Some(host), Vec::new(), now).await.map(drop)
    }

    /// The room afterwards. A refusal comes with it, because it is shown on the room's page.
    pub async fn act_in_room(
        self: &Arc<Self>,
        id: RoomId,
        visitor: Visitor,
        action: RoomAction,
        fields: &Fields,
    ) -> Result<RoomSnapshot, ServiceError> {
        let identity = self.identify_in_room(visitor, &*self.room(id).await?).await?;
        let refusal = match self.change_room(id, identity, action, fields).await {
            Err(ServiceError::Refused(refusal)) => Some(refusal),
            done => done.map(|()| None)?,
        };
        let snapshot = self.room_snapshot(self.room(id).await?, identity.map(|identity| identity.person)).await?;
        Ok(RoomSnapshot { refusal, ..snapshot })
    }

    pub async fn delete_room_of(&self, id: RoomId, visitor: Visitor) -> Result<(), ServiceError> {
        let room = self.room(id).await?;
        room.check_host(self.identify_in_room(visitor, &room).await?.map(|identity| identity.person))?;
        self.delete_room(id).await
    }

    /// Deletes the room if the visitor hosts it, and otherwise leaves it.
    pub(in crate::service) async fn abandon_room(
        self: &Arc<Self>,
        id: RoomId,
        visitor: Visitor,
    ) -> Result<(), ServiceError> {
        match self.delete_room_of(id, visitor).await {
            Err(ServiceError::Refused(_)) => {
                self.act_in_room(id, visitor, RoomAction::Leave, &Fields::default()).await.map(drop)
            }
            Err(ServiceError::NoSuchRoom | ServiceError::Damaged) => Ok(()),
            deleted => deleted,
        }
    }

    async fn change_room(
        self: &Arc<Self>,
        id: RoomId,
        identity: Option<Identity>,
        action: RoomAction,
        fields: &Fields,
    ) -> Result<(), ServiceError> {
        let turn = self.rooms.turn_at(id);
        let taken = turn.lock().await;
        let (room, events) = loop {
            let room = self.room(id).await?;
            let events = self.decide_in_room(&room, identity.map(|identity| identity.person), action, fields).await?;
            let arrived = identity.filter(|_| action == RoomAction::Join);
            if events.is_empty()
                || self.commit_to_room(&room, &events, arrived, Vec::new(), self.now()).await?.is_some()
            {
                break (room, events);
            }
        };
        drop(taken);
        for event in &events {
            if let RoomEvent::Name(member, name) = event
                && let Some(member) = room.member(*member)
            {
                self.rename_at_tables(id, member.person, name.clone()).await?;
            }
        }
        // Joining is left to the next tick, so that a class that arrives at once is paired together.
        if action == RoomAction::Join { Ok(()) } else { self.advance(id).await }
    }

    async fn decide_in_room(
        &self,
        room: &Room,
        person: Option<Person>,
        action: RoomAction,
        fields: &Fields,
    ) -> Result<Vec<RoomEvent>, ServiceError> {
        if !room.has_space() && !matches!(action, RoomAction::Leave | RoomAction::Remove | RoomAction::Finish) {
            return Err(Refusal::conflict("room-no-space").into());
        }
        let member = || fields.parsed("member").ok().flatten();
        Ok(match action {
            RoomAction::Join => {
                room.join(person.ok_or(Refusal::forbidden("room-members-only"))?, Name::in_field(fields, "name")?)?
            }
            RoomAction::Break => room.take_break(person)?,
            RoomAction::Leave => room.leave(person)?,
            RoomAction::Start => {
                room.check_host(person)?;
                room.start(person, self.plan(room, fields).await?)?
            }
            RoomAction::Finish => room.finish(person)?,
            RoomAction::Remove => room.remove(person, member())?,
            RoomAction::Rename => {
                room.rename(person, member(), room.check_host(person).and(Name::in_field(fields, "name"))?)?
            }
            RoomAction::Close => room.set_closed(person, true)?,
            RoomAction::Reopen => room.set_closed(person, false)?,
        })
    }

    /// Reads the host's form, and tries its set-up out, so that no pairing can fail later.
    async fn plan(&self, room: &Room, asked: &Fields) -> Result<Plan, ServiceError> {
        let game_type = games::required_in(asked)?;
        let about = game_type.about;
        let fields = asked.only(about.fields.iter().copied().chain(["clock"]));
        let (_, history) =
            self.read_setup_fields(TableId::random(), game_type, &fields, Opening::InRoom, room.host).await?;
        let seats = history.game().seat_count();
        history.game().turn().ok_or_else(|| Message::new("position-decided"))?;
        let usual_clock = (fields.get("clock").is_none() && seats > 1).then_some(about.usual_clock);
        Ok(PlanWish::read(asked).for_game(about.slug, fields.with_some("clock", usual_clock), seats)?)
    }

    /// Gives the person their new name at every table of the room. Without one, they leave them all.
    async fn rename_at_tables(
        self: &Arc<Self>,
        id: RoomId,
        person: Person,
        name: Option<Name>,
    ) -> Result<(), ServiceError> {
        let rename = |table: &Table| {
            let named =
                table.seats().filter(|&seat| table.belongs_to(seat, Some(person)) && table.player(seat).name.is_some());
            Ok(named.map(|seat| Event::Name(seat, name.clone())).collect())
        };
        for table in self.store.tables_in_room_of(id, person).await? {
            let changed = if name.is_some() {
                self.change(table, rename).await
            } else {
                self.take_off_table(table, person).await
            };
            // Any other failure means that the table has been deleted meanwhile, or is damaged or full.
            if let Err(error @ ServiceError::Store(_)) = changed {
                return Err(error);
            }
        }
        Ok(())
    }
}
