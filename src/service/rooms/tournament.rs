//! Moving a room on by itself: counting results, pairing, and ending games that must not go on.
//!
//! Every step starts from what is stored, so any server can take it, at any time and after any crash.

use std::sync::Arc;

use crate::{
    room::{GameToEnd, Outcome, Room, RoomEvent},
    rules::Seat,
    service::{Parlour, ServiceError, Visitor},
    table::{Event, RoomId, Table, TableId},
};

impl Parlour {
    pub(in crate::service) async fn advance_rooms(self: &Arc<Self>) -> Result<(), ServiceError> {
        for id in self.store.rooms_with_work().await? {
            match self.advance(id).await {
                Err(error @ ServiceError::Store(_)) => return Err(error),
                // A table that ended just as its room was deleted has left a report to nobody.
                Err(ServiceError::NoSuchRoom) => self.store.drop_reports_to(id).await?,
                // One room's trouble must not hold up the others.
                Ok(()) | Err(_) => {}
            }
        }
        Ok(())
    }

    pub(super) async fn advance(self: &Arc<Self>, id: RoomId) -> Result<(), ServiceError> {
        let turn = self.rooms.turn_at(id);
        let _taken = turn.lock().await;
        loop {
            let room = self.room(id).await?;
            let now = self.now();
            let mut counted = self.store.reports_to(id).await?;
            // The reports are read after the room, so one that another server has counted since fails the commit.
            for GameToEnd { pairing, leaver } in room.games_to_end(now) {
                let seat = leaver.map(|leaver| if leaver == pairing.first { Seat::FIRST } else { Seat::SECOND });
                let ending =
                    |table: &Table| Ok(Vec::from_iter(table.turn().map(|_| seat.map_or(Event::Stop, Event::Resign))));
                match self.change(pairing.table, ending).await {
                    Err(error @ ServiceError::Store(_)) => return Err(error),
                    _ if counted.contains(&pairing.table) => {}
                    _ => counted.push(pairing.table),
                }
            }
            let mut after = Room::clone(&room);
            let mut events = Vec::new();
            for &table in &counted {
                events.push(RoomEvent::Outcome(self.outcome(&room, table).await?));
            }
            events.iter().try_for_each(|result| after.apply(result, now)).ok_or(ServiceError::Damaged)?;
            events.extend(after.due(now, TableId::random));
            if events.is_empty() || self.commit_to_room(&room, &events, None, counted, now).await?.is_some() {
                return Ok(());
            }
        }
    }

    async fn outcome(self: &Arc<Self>, room: &Room, id: TableId) -> Result<Outcome, ServiceError> {
        let table = match self.load(id, Visitor::default()).await {
            Err(error @ ServiceError::Store(_)) => return Err(error),
            loaded => loaded.ok().map(|snapshot| snapshot.table),
        };
        let Some(table) = table else { return Ok(Outcome::of_lost_table(id)) };
        let Some(result) = table.result().cloned() else { return Ok(Outcome::of_lost_table(id)) };
        let paired =
            room.tournament.iter().flat_map(|latest| latest.games_in_play()).find(|pairing| pairing.table == id);
        let member = |seat: Seat| match paired {
            Some(pairing) => pairing.members().nth(seat.index()),
            None => room.latest_id_of(table.played_by(seat).owner()?),
        };
        Ok(Outcome {
            table: id,
            game: table.game_type.about.slug.to_owned(),
            members: table.seats().map(member).collect(),
            result,
        })
    }
}
