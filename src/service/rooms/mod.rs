//! Rooms: keeping them ([`RoomLog`]), what a visitor can do in one ([`Rooms`]), and running its tournament.

mod activity;
mod cards;
mod command;
mod room_log;
mod sign_ins;
mod snapshot;
mod summons;
mod tables;
mod tournaments;

use std::sync::Arc;

pub use cards::Card;
pub use command::{RoomCommand, RoomTableWish, TournamentWish, Whose};
pub(super) use room_log::RoomLog;
pub use sign_ins::{CardUse, SignIns};
pub use snapshot::RoomSnapshot;
pub use summons::Summons;
pub(super) use tournaments::Tournaments;

use self::room_log::{RoomChange, chores_after};
use super::{
    Commons, Given, Opener, Opening, ServiceError, SetupWish, Tables, Visitor,
    chores::Chores,
    log::Decided,
    people::{Identity, People, Seen},
};
use crate::{
    room::{Exhibit, Plan, Room, RoomEvent},
    rules::{Fields, Message, Origin, notation},
    store::{ChoreId, Made},
    table::{GameType, Name, Person, Refusal, RoomId, TableId},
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
        let browser = self.commons.browser(visitor).await?.ok_or(Refusal::forbidden("room-host-only"))?;
        let host = self.people.own_in_room(&browser, id);
        let now = self.commons.clock.now();
        let change = RoomChange { asker: Some(host), ..RoomChange::of(events, now) };
        self.log.open(&Room::open(id, host.person, now), change).await
    }

    /// Serves a GET, with every result counted that has come in, and notes that the visitor was here.
    pub async fn view(&self, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        self.count_results(id).await?;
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

    /// The room as it is, without writing anything.
    pub async fn view_unnoted(&self, id: RoomId, visitor: Visitor) -> Result<RoomSnapshot, ServiceError> {
        let room = self.log.latest(id).await?;
        let identity = self.people.in_room(visitor, &room).await?;
        self.snapshot(room, visitor, identity).await
    }

    pub async fn act(
        &self,
        id: RoomId,
        visitor: Visitor,
        command: &RoomCommand,
        admit: Admit<'_>,
    ) -> Result<ActedInRoom, ServiceError> {
        // A round can only be called once the last result of the one before is counted.
        if matches!(command, RoomCommand::CallRound) {
            self.count_results(id).await?;
        }
        let identity = self.people.in_room(visitor, &*self.log.latest(id).await?).await?;
        let refusal = match self.carry_out(id, identity, command, admit).await {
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
        let snapshot = self.snapshot(self.log.latest(id).await?, visitor, identity).await?;
        Ok(ActedInRoom { snapshot, refusal })
    }

    /// Only a card needs the room to be replayed, so this works however long or damaged the log is.
    pub async fn delete(&self, id: RoomId, visitor: Visitor) -> Result<(), ServiceError> {
        let room = if visitor.key.is_some() { self.log.latest(id).await? } else { self.log.at_its_start(id).await? };
        let identity = self.people.in_room(visitor, &room).await?;
        room.check_host(identity.map(|identity| identity.person))?;
        self.log.delete(id).await
    }

    async fn count_results(&self, id: RoomId) -> Result<(), ServiceError> {
        if self.commons.store.reports_to(id).await?.is_empty() {
            return Ok(());
        }
        self.tournaments.advance_if_it_can(id).await
    }

    async fn snapshot(
        &self,
        room: Arc<Room>,
        visitor: Visitor,
        identity: Option<Identity>,
    ) -> Result<RoomSnapshot, ServiceError> {
        let person = identity.map(|identity| identity.person);
        let belonging = person.filter(|&person| room.has(person));
        let mut was_removed = false;
        if belonging.is_none() {
            let sign_in = self.commons.browser(visitor).await?.and_then(|browser| browser.sign_in_at(room.id));
            was_removed = sign_in.map(|sign_in| sign_in.person).or(person).is_some_and(|last| room.has_removed(last));
        }
        Ok(RoomSnapshot {
            activity: self.log.activities.of(&room, &self.tables).await?,
            now: self.commons.clock.now(),
            person,
            card: belonging.map(|person| Card::of(&self.commons.keys, &room, person)),
            is_own_person: identity.is_some_and(|identity| identity.owner.is_some()),
            was_removed,
            summons: match belonging {
                Some(person) => Summons::find(&self.commons, &room, person).await?,
                None => None,
            },
            room,
        })
    }

    /// Gives the chores that it has added.
    async fn carry_out(
        &self,
        id: RoomId,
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
            let joiner = identity.filter(|_| matches!((command, first), (RoomCommand::Join(_), RoomEvent::Join(..))));
            let authored = joiner.map(|identity| identity.authored(Made::Member(id)));
            let chores = chores_after(&room, &events);
            let ids = chores.iter().map(|&(id, _)| id).collect();
            let change =
                RoomChange { asker: identity, authored, chores, ..RoomChange::of(events, self.commons.clock.now()) };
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
                let person = person.ok_or(Refusal::forbidden("room-members-only"))?;
                let mut events = room.join(person, name.clone()?)?;
                // Their card ended when they left, and whoever has it must not become the new member.
                if !room.has(person) && room.latest_id_of(person).is_some() {
                    events.push(self.renewal(room, person));
                }
                events
            }
            RoomCommand::Break => room.take_break(person)?,
            RoomCommand::Leave => room.leave(person)?,
            RoomCommand::Start(wish) => {
                room.check_host(person)?;
                room.start(person, self.plan(room, wish).await?)?
            }
            RoomCommand::CallRound => room.call_round(person)?,
            RoomCommand::Decide { table, winner } => {
                room.check_host(person)?;
                // The table reports its end, as it does any other.
                self.tournaments.decide(room, table.clone()?, winner.clone()?).await?;
                Vec::new()
            }
            RoomCommand::HideRatings => room.set_ratings_hidden(person, true)?,
            RoomCommand::ShowRatings => room.set_ratings_hidden(person, false)?,
            RoomCommand::Finish => room.finish(person)?,
            RoomCommand::Remove(member) => room.remove(person, *member)?,
            RoomCommand::Rename(member, name) => {
                room.check_host(person)?;
                room.rename(person, *member, name.clone()?)?
            }
            RoomCommand::Add(list) => {
                room.check_host(person)?;
                room.add(list.as_ref().map_err(Refusal::clone)?, Person::random)?
            }
            RoomCommand::Renew { whose, card } => self.renew(room, person, *whose, *card)?,
            RoomCommand::NoteCardKept => {
                room.check_host(person)?;
                if room.is_card_kept { Vec::new() } else { vec![RoomEvent::CardKept] }
            }
            RoomCommand::Close => room.set_closed(person, true)?,
            RoomCommand::Reopen => room.set_closed(person, false)?,
            RoomCommand::SetPuzzles { all, after } => {
                room.check_host(person)?;
                room.set_puzzles(all.clone()?, *after)
            }
            RoomCommand::NotePuzzle(game, note) => room.note_puzzle(person, game, *note),
            RoomCommand::EndPuzzles(number) => room.end_puzzles(person, *number)?,
            RoomCommand::ShowPosition(game_type, fields) => {
                room.check_host(person)?;
                room.show(Some(exhibit_of(game_type.clone()?, fields)?))
            }
            RoomCommand::HidePosition => {
                room.check_host(person)?;
                room.show(None)
            }
        })
    }

    /// Tries the host's set-up out, so that no pairing can fail later.
    async fn plan(&self, room: &Room, wish: &TournamentWish) -> Result<Plan, ServiceError> {
        let game_type = wish.game_type.clone()?;
        let about = game_type.about;
        let mut fields = wish.fields.only(about.fields.iter().copied().chain(["clock"]));
        let has_no_clock = fields.get("clock").is_some_and(|clock| notation::plain(clock) == Plan::NO_CLOCK);
        if has_no_clock {
            fields = fields.without("clock");
        }
        let setup = SetupWish { game_type, fields: &fields, opening: Opening::InRoom };
        let (_, history) = self.opener.read_setup(TableId::random(), setup, room.host).await?;
        if history.game().turn().is_none() {
            return Err(Message::new("position-decided").into());
        }
        let seats = history.game().seat_count();
        if seats > 1 && !has_no_clock && fields.get("clock").is_none() {
            fields.set("clock", about.usual_clock);
        }
        let presence = self.commons.presence_in(room.id).await?;
        Ok(wish.plan.for_game(room, &presence, about.slug, fields, seats)?)
    }
}

fn exhibit_of(game_type: &GameType, fields: &Fields) -> Result<Exhibit, Message> {
    let about = game_type.about;
    if about.most_seats == 1 {
        return Err(Message::new("position-not-here"));
    }
    let game = game_type.set_up(&about.fields_in(fields), Origin::Record)?;
    Ok(Exhibit { game: about.slug.to_owned(), fields: game.fields_from_here() })
}
