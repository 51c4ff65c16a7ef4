//! The tables of a room: those that members open, and those of its tournaments.

use std::sync::Arc;

use crate::{
    games,
    room::{MemberId, Pairing, Room},
    rules::{Fields, Message, Origin, Seat, Time},
    service::{Opening, Parlour, ServiceError, Snapshot, Visitor, tables::new_table},
    store::NewTable,
    table::{Event, InRoom, Occupant, Refusal, RoomId, Setup, Table, TableId},
};

impl Parlour {
    /// Opens a table for anyone in the room to sit down at, or for the one in the field `member`.
    pub async fn open_table_in_room(
        self: &Arc<Self>,
        room: RoomId,
        id: TableId,
        asked: &Fields,
        visitor: Visitor,
    ) -> Result<(), ServiceError> {
        let room = self.room(room).await?;
        let opener = room.check_member(self.identify_in_room(visitor, &room).await?.map(|identity| identity.person))?;
        if !room.has_space() {
            return Err(Refusal::conflict("room-no-space").into());
        }
        let guest = asked.parsed::<MemberId>("member")?.filter(|&guest| guest != opener.id).map(|guest| {
            room.member(guest).filter(|guest| !guest.has_left).ok_or_else(|| Message::new("room-no-such-member"))
        });
        let game_type = games::required_in(asked)?;
        let mut guest = guest.transpose()?;
        let fields = Setup::fields_in(game_type, asked);
        let (mut setup, history) =
            self.read_setup_fields(id, game_type, &fields, Opening::InRoom, opener.person).await?;
        let mut people = vec![opener];
        let is_unchosen = |seat: &Seat| *seat != Seat::FIRST && fields.get(seat.field()).is_none();
        for seat in Seat::all(setup.players.len() as u8) {
            let occupant = &mut setup.players[seat.index()].occupant;
            if is_unchosen(&seat) || *occupant == Occupant::Open {
                *occupant = guest.map_or(Occupant::Open, |guest| Occupant::Person(guest.person));
                people.extend(guest.take());
            }
        }
        setup.series = self.series_of(room.id);
        setup.room = Some(InRoom { id: room.id, tournament: None });
        let table = Table::with_history(id, game_type, setup, history, self.now())?;
        let names = names_from(&room, &table);
        self.store_new(table, &names, people.iter().map(|member| (member.person, None)).collect()).await?;
        self.announce_room(room.id);
        Ok(())
    }

    /// Whether the table is a try at a board that others have yet to play. If so, it refuses every
    /// visitor who could still learn from it.
    pub(in crate::service) async fn check_seal(&self, snapshot: &Snapshot) -> Result<bool, ServiceError> {
        let Some(InRoom { id, tournament: Some(number) }) = snapshot.table.setup.room else { return Ok(false) };
        let room = self.room(id).await?;
        let Some(running) = room.running_tournament().filter(|running| running.number == number) else {
            return Ok(false);
        };
        let has_finished =
            room.member_of(snapshot.person()).is_some_and(|member| running.has_finished_a_game(member.id));
        let may_look = has_finished || snapshot.table.includes(snapshot.person());
        if may_look { Ok(true) } else { Err(Refusal::forbidden("tournament-sealed").into()) }
    }

    pub(super) fn tournament_table(&self, room: &Room, pairing: Pairing, time: Time) -> Result<NewTable, ServiceError> {
        let tournament = room.tournament.as_ref().ok_or(ServiceError::Damaged)?;
        let plan = &tournament.plan;
        let series = self.series_of(room.id);
        let game_type = games::find(&plan.game).ok_or(ServiceError::Damaged)?;
        let people: Vec<_> = pairing.members().filter_map(|id| Some((room.member(id)?.person, None))).collect();
        let dealer = self.tournament_dealer(room.id, tournament.number, tournament.started_at);
        let (mut setup, history) = Setup::read(game_type, &plan.fields, Origin::Form(&dealer), series, people[0].0)?;
        for (player, &(person, _)) in setup.players.iter_mut().zip(&people) {
            player.occupant = Occupant::Person(person);
        }
        setup.room = Some(InRoom { id: room.id, tournament: Some(tournament.number) });
        let table = Table::with_history(pairing.table, game_type, setup, history, time)?;
        let names = names_from(room, &table);
        Ok(new_table(table, &names, people)?.1)
    }
}

/// Gives each member's first seat the name that they have in the room.
fn names_from(room: &Room, table: &Table) -> Vec<Event> {
    let naming = |seat| {
        let member = room.member_of(table.occupant(seat).owner())?;
        (table.seats_of(Some(member.person)).next() == Some(seat)).then(|| Event::Name(seat, member.name.clone()))
    };
    table.seats().filter_map(naming).collect()
}
