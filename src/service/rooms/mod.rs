//! Rooms: keeping them ([`RoomLog`]), what a visitor can do in one ([`Rooms`]), and running its tournament.

mod activity;
mod command;
mod room_log;
mod snapshot;
mod tables;
mod tournaments;

use std::sync::Arc;

pub use command::{RoomCommand, RoomTableWish, TournamentWish};
pub(super) use room_log::RoomLog;
pub use snapshot::RoomSnapshot;
pub(super) use tournaments::Tournaments;

use self::room_log::{RoomChange, chores_after};
use super::{
    Commons, Given, Opener, Opening, ServiceError, SetupWish, Tables, Token, Visitor,
    chores::Chores,
    log::Decided,
    people::{Identity, People, Place, Seen},
};
use crate::{
    room::{MemberId, Plan, Room, RoomEvent},
    rules::Message,
    store::{ChoreId, Made},
    table::{Name, Person, Refusal, RoomId, TableId},
};

pub struct Rooms {
    commons: Arc<Commons>,
    people: Arc<People>,
    log: Arc<RoomLog>,
    tables: Arc<Tables>,
    opener: Arc<Opener>,
    tournaments: Arc<Tournaments>,
    chores: Arc<Chores>,
}

/// Asks the limits on the visitor's address whether the event may be added to the room.
pub type Admit<'a> = &'a dyn Fn(&Room, &RoomEvent) -> Result<(), ServiceError>;

/// What came of a command. A refusal is no error, because it is shown on the room's page.
pub struct ActedInRoom {
    pub snapshot: RoomSnapshot,
    pub refusal: Option<Refusal>,
}

impl Rooms {
    pub(super) fn new(
        tables: &Arc<Tables>,
        opener: &Arc<Opener>,
        tournaments: &Arc<Tournaments>,
        chores: &Arc<Chores>,
    ) -> Rooms {
        Rooms {
            commons: tables.commons.clone(),
            people: tables.people.clone(),
            log: tables.room_log.clone(),
            tables: tables.clone(),
            opener: opener.clone(),
            tournaments: tournaments.clone(),
            chores: chores.clone(),
        }
    }

    /// Opens a room, unless the visitor has just opened one with this id. The opener is its host.
    pub async fn open(&self, id: RoomId, title: Given<Option<Name>>, visitor: Visitor) -> Result<(), ServiceError> {
        let events = vec![RoomEvent::Title(title?)];
        let host = self.people.identity_in(self.commons.keys.series_of(id), visitor.without_key());
        let host = host.ok_or(Refusal::forbidden("room-host-only"))?;
        let now = self.commons.clock.now();
        let change = RoomChange { arrived: Some(host), ..RoomChange::of(events, now) };
        self.log.open(&Room::open(id, host.person, now), change).await
    }

    /// Serves a GET, with every result counted that has come in, and notes that the visitor was here.
    pub async fn view(&self, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        if !self.commons.store.reports_to(id).await?.is_empty() {
            self.tournaments.advance_if_it_can(id).await?;
        }
        let snapshot = self.view_unnoted(id, visitor).await?;
        if let Some(person) = snapshot.person.filter(|&person| snapshot.room.has(person)) {
            let log = self.log.clone();
            let is_news = !snapshot.activity.here.contains(&person);
            let seen = Seen { person, time: snapshot.now, table: None, room: Some(id) };
            let noting = self.people.note_seen(seen, move || {
                if is_news {
                    log.announce(id);
                }
            });
            noting.await;
        }
        Ok(snapshot)
    }

    /// [`view`](Rooms::view) for the room's own page, which is also how a private link is opened.
    pub async fn view_page(&self, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        let snapshot = self.view(id, visitor).await?;
        if let (Some(person), Some(_)) = (snapshot.person, visitor.key) {
            self.people.remember_device(visitor, &*snapshot.room, person).await?;
        }
        Ok(snapshot)
    }

    /// The room as it is, without writing anything.
    pub async fn view_unnoted(&self, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        let room = self.log.latest(id).await?;
        let identity = self.people.identify(visitor, &*room).await?;
        self.snapshot(room, identity).await
    }

    pub async fn act(
        &self,
        id: RoomId,
        visitor: Visitor,
        command: &RoomCommand,
        admit: Admit<'_>,
    ) -> Result<ActedInRoom, ServiceError> {
        let identity = self.people.identify(visitor, &*self.log.latest(id).await?).await?;
        let refusal = match self.carry_out(id, visitor, identity, command, admit).await {
            Ok(chores) => {
                // They are stored, so if the visitor hangs up now, the next tick does them.
                for chore in chores {
                    self.chores.finish(chore).await?;
                }
                // Joining is left to the next tick, so that a class that arrives at once is paired together.
                if !matches!(command, RoomCommand::Join(_)) {
                    self.tournaments.advance_if_it_can(id).await?;
                }
                None
            }
            Err(ServiceError::Refused(refusal)) => Some(refusal),
            Err(error) => return Err(error),
        };
        let snapshot = self.snapshot(self.log.latest(id).await?, identity).await?;
        Ok(ActedInRoom { snapshot, refusal })
    }

    /// It replays nothing, so it works however long or damaged the log is.
    pub async fn delete(&self, id: RoomId, visitor: Visitor) -> Result<(), ServiceError> {
        let room = self.log.at_its_start(id).await?;
        let identity = self.people.identify(visitor, &*room).await?;
        room.check_host(identity.map(|identity| identity.person))?;
        self.log.delete(id).await
    }

    /// The key with which the host gives a member their place back.
    pub fn key_of_member(&self, snapshot: &RoomSnapshot, member: MemberId) -> Result<Token, ServiceError> {
        let member = snapshot.room.member_for_host(snapshot.person, Some(member))?;
        Ok(self.commons.keys.seat_key(member.person, snapshot.room.id.as_str()))
    }

    async fn snapshot(&self, room: Arc<Room>, identity: Option<Identity>) -> Result<RoomSnapshot, ServiceError> {
        let person = identity.map(|identity| identity.person);
        let belonging = person.filter(|&person| room.has(person));
        Ok(RoomSnapshot {
            activity: self.log.activities.of(&room, &self.tables).await?,
            now: self.commons.clock.now(),
            person,
            key: belonging.map(|person| self.commons.keys.seat_key(person, room.id.as_str())),
            room,
        })
    }

    /// Gives the chores that it has added.
    async fn carry_out(
        &self,
        id: RoomId,
        visitor: Visitor,
        identity: Option<Identity>,
        command: &RoomCommand,
        admit: Admit<'_>,
    ) -> Result<Vec<ChoreId>, ServiceError> {
        let changing = self.log.update(id, |room| async move {
            let person = identity.map(|identity| identity.person);
            let events = self.decide(&room, person, command).await?;
            let Some(first) = events.first() else { return Ok(Decided::Answer(Vec::new())) };
            if person != Some(room.host) {
                admit(&room, first)?;
            }
            let arrived = if matches!(first, RoomEvent::Join(..)) { identity } else { None };
            let authored = arrived.map(|identity| self.people.authored(visitor, identity, Made::Member(id)));
            let chores = chores_after(&room, &events);
            let ids = chores.iter().map(|&(id, _)| id).collect();
            let change = RoomChange { arrived, authored, chores, ..RoomChange::of(events, self.commons.clock.now()) };
            Ok(Decided::Commit(self.log.commit_for(&room, change)?, ids))
        });
        changing.await
    }

    async fn decide(
        &self,
        room: &Room,
        person: Option<Person>,
        command: &RoomCommand,
    ) -> Result<Vec<RoomEvent>, ServiceError> {
        if command.needs_space() {
            room.check_space()?;
        }
        Ok(match command {
            RoomCommand::Join(name) => {
                room.join(person.ok_or(Refusal::forbidden("room-members-only"))?, name.clone()?)?
            }
            RoomCommand::Break => room.take_break(person)?,
            RoomCommand::Leave => room.leave(person)?,
            RoomCommand::Start(wish) => {
                room.check_host(person)?;
                room.start(person, self.plan(room, wish).await?)?
            }
            RoomCommand::Finish => room.finish(person)?,
            RoomCommand::Remove(member) => room.remove(person, *member)?,
            RoomCommand::Rename(member, name) => {
                room.check_host(person)?;
                room.rename(person, *member, name.clone()?)?
            }
            RoomCommand::Close => room.set_closed(person, true)?,
            RoomCommand::Reopen => room.set_closed(person, false)?,
        })
    }

    /// Tries the host's set-up out, so that no pairing can fail later.
    async fn plan(&self, room: &Room, wish: &TournamentWish) -> Result<Plan, ServiceError> {
        let game_type = wish.game_type.clone()?;
        let about = game_type.about;
        let mut fields = wish.fields.only(about.fields.iter().copied().chain(["clock"]));
        let setup = SetupWish { game_type, fields: &fields, opening: Opening::InRoom };
        let (_, history) = self.opener.read_setup(TableId::random(), setup, room.host).await?;
        if history.game().turn().is_none() {
            return Err(Message::new("position-decided").into());
        }
        let seats = history.game().seat_count();
        if seats > 1 && fields.get("clock").is_none() {
            fields.set("clock", about.usual_clock);
        }
        Ok(wish.plan.for_game(about.slug, fields, seats)?)
    }
}
