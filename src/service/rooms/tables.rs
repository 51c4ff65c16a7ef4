//! The tables of a room: those that members open, and those of its tournaments.

use super::{RoomTableWish, Rooms};
use crate::{
    room::{Member, Pairing, Room},
    rules::{Fields, Message, Origin, Seat, Time},
    service::{
        Commons, Opening, ServiceError, SetupWish, Visitor, log::Decided, people::Identity, scores::Claim,
        tables::new_table,
    },
    store::{Made, NewTable},
    table::{Event, InRoom, Occupant, Refusal, RoomId, Setup, Table, TableId},
};

impl Rooms {
    /// Opens a table for anyone in the room to sit down at, or for one guest.
    pub async fn open_table(
        &self,
        room: RoomId,
        id: TableId,
        wish: &RoomTableWish,
        visitor: Visitor,
    ) -> Result<(), ServiceError> {
        let opening = self.log.update(room, |room| async move {
            let identity = self.people.in_room(visitor, &room).await?;
            let new = self.new_table(&room, id, wish, visitor, identity).await?;
            // The second press of a double click finds its table open.
            if self.commons.store.is_id_taken(id).await? {
                return Ok(Decided::Answer(()));
            }
            let authored = identity.map(|identity| identity.authored(Made::Table(id)));
            Ok(Decided::Commit(self.log.commit_for_table(room, new, authored), ()))
        });
        opening.await
    }

    async fn new_table(
        &self,
        room: &Room,
        id: TableId,
        wish: &RoomTableWish,
        visitor: Visitor,
        identity: Option<Identity>,
    ) -> Result<NewTable, ServiceError> {
        let opener = room.check_member(identity.map(|identity| identity.person))?;
        room.check_space()?;
        let guest = wish.guest.clone()?.filter(|&guest| guest != opener.id);
        let game_type = wish.game_type.clone()?;
        let guest = match guest.map(|guest| room.member(guest)) {
            None => None,
            Some(Some(guest)) if !guest.has_left => Some(guest),
            Some(_) => return Err(Message::new("room-no-such-member").into()),
        };
        let fields = Setup::fields_in(game_type, &wish.fields);
        let asked = SetupWish { game_type, fields: &fields, opening: Opening::InRoom };
        let (mut setup, history) = self.opener.read_setup(id, asked, opener.person).await?;
        // A daily board takes the one try here too, or it could be rehearsed in a room.
        let claim =
            self.opener.scores.claim_rank(id, &setup, history.game(), Opening::InRoom, visitor, identity).await?;
        if let Claim::UnderWay(_) = claim {
            return Err(Refusal::conflict("daily-under-way").into());
        }
        setup.series = self.commons.keys.series_of(room.id);
        setup.room = Some(InRoom { id: room.id, tournament: None });
        invite(&mut setup, &fields, guest);
        let table = Table::with_history(id, game_type, setup, history, self.commons.clock.now())?;
        with_names_from(room, table)
    }
}

/// Opens every seat but the first that the fields leave unsaid. The guest gets the first open one.
fn invite(setup: &mut Setup, fields: &Fields, mut guest: Option<&Member>) {
    for (seat, player) in Seat::all(Seat::MOST).zip(&mut setup.players) {
        let is_unsaid = seat != Seat::FIRST && fields.get(seat.field()).is_none();
        if is_unsaid || player.occupant == Occupant::Open {
            player.occupant = guest.take().map_or(Occupant::Open, |guest| Occupant::Person(guest.person));
        }
    }
}

pub(super) fn tournament_table(
    commons: &Commons,
    room: &Room,
    pairing: Pairing,
    time: Time,
) -> Result<NewTable, ServiceError> {
    let tournament = room.tournament.as_ref().ok_or(ServiceError::Damaged)?;
    let person_of = |id| room.member(id).map(|member| member.person).ok_or(ServiceError::Damaged);
    let game_type = commons.games.find(&tournament.plan.game).ok_or(ServiceError::Damaged)?;
    let dealer = commons.keys.tournament_dealer(&commons.clock, room.id, tournament);
    let series = commons.keys.series_of(room.id);
    let host = person_of(pairing.first)?;
    let (mut setup, history) = Setup::read(game_type, &tournament.plan.fields, Origin::Form(&dealer), series, host)?;
    for (player, member) in setup.players.iter_mut().zip(pairing.members()) {
        player.occupant = Occupant::Person(person_of(member)?);
    }
    setup.room = Some(InRoom { id: room.id, tournament: Some(tournament.number) });
    let table = Table::with_history(pairing.table, game_type, setup, history, time)?;
    with_names_from(room, table)
}

/// Gives each member's first seat the name that they have in the room.
fn with_names_from(room: &Room, table: Table) -> Result<NewTable, ServiceError> {
    let mut names = Vec::new();
    let mut people = vec![(table.host, None)];
    for seat in table.seats() {
        let Some(member) = room.member_of(table.occupant(seat).owner()) else { continue };
        if table.seats_of(Some(member.person)).next() != Some(seat) {
            continue;
        }
        names.push(Event::Name(seat, member.name.clone()));
        if member.person != table.host {
            people.push((member.person, None));
        }
    }
    let (_, new) = new_table(table, &names, people)?;
    Ok(new)
}
