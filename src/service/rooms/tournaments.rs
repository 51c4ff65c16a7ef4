//! Moving a room on by itself: counting results, pairing, and ending games that must not go on.
//!
//! Every step starts from what is stored, so any server can take it, at any time and after any crash.

use std::sync::Arc;

use super::{room_log::RoomChange, tables::tournament_table};
use crate::{
    room::{GameToEnd, Outcome, Room, RoomEvent},
    rules::Seat,
    service::{
        ServiceError, Tables,
        error::unless_store_failed,
        jobs::{Jobs, several_at_once},
        log::Decided,
    },
    table::{Event, RoomId, TableId},
};

pub(in crate::service) struct Tournaments {
    tables: Arc<Tables>,
    jobs: Jobs<RoomId>,
}

impl Tournaments {
    pub fn new(tables: &Arc<Tables>) -> Tournaments {
        Tournaments { tables: tables.clone(), jobs: Jobs::new("move a tournament on") }
    }

    /// Starts a task for each room that has work, so that no room waits for another.
    pub async fn advance_all(self: &Arc<Self>) -> Result<(), ServiceError> {
        let ids = self.tables.commons.store.rooms_with_work().await?;
        self.jobs.run_each(ids, |id| {
            let tournaments = self.clone();
            async move { tournaments.advance(id).await }
        });
        Ok(())
    }

    /// For a request, which is answered even if the tournament is stuck. The next tick logs why.
    pub async fn advance_if_it_can(&self, id: RoomId) -> Result<(), ServiceError> {
        unless_store_failed(self.advance(id).await).map(drop)
    }

    async fn advance(&self, id: RoomId) -> Result<(), ServiceError> {
        match self.tables.room_log.update(id, |room| self.next_step(room)).await {
            // A table that ended just as its room was deleted has left a report to nobody.
            Err(ServiceError::NoSuchRoom) => Ok(self.tables.commons.store.drop_reports_to(id).await?),
            advanced => advanced,
        }
    }

    async fn next_step(&self, room: Arc<Room>) -> Result<Decided<Arc<Room>, ()>, ServiceError> {
        let commons = &self.tables.commons;
        let now = commons.clock.now();
        // The reports are read after the room, so one that another server has counted since fails the commit.
        let mut counted = commons.store.reports_to(room.id).await?;
        let to_end = room.games_to_end(now);
        several_at_once(to_end.iter().map(|game| self.end(game))).await?;
        for game in to_end {
            if !counted.contains(&game.pairing.table) {
                counted.push(game.pairing.table);
            }
        }
        let mut after = Room::clone(&room);
        let mut events = Vec::new();
        for outcome in several_at_once(counted.iter().map(|&table| self.outcome(&room, table))).await? {
            let event = RoomEvent::Outcome(outcome);
            after.apply(&event, now).ok_or(ServiceError::Damaged)?;
            events.push(event);
        }
        let mut opens = Vec::new();
        for event in after.due(now, TableId::random) {
            if let RoomEvent::Pair(pairing) = event {
                opens.push(tournament_table(commons, &after, pairing, now)?);
            }
            events.push(event);
        }
        if events.is_empty() {
            return Ok(Decided::Answer(()));
        }
        let change = RoomChange { opens, counted, ..RoomChange::of(events, now) };
        Ok(Decided::Commit(self.tables.room_log.commit_for(&room, change)?, ()))
    }

    async fn end(&self, game: &GameToEnd) -> Result<(), ServiceError> {
        let event = match game.leaver {
            Some(leaver) if leaver == game.pairing.first => Event::Resign(Seat::FIRST),
            Some(_) => Event::Resign(Seat::SECOND),
            None => Event::Stop,
        };
        let ending = self.tables.change(game.pairing.table, move |table| {
            Ok(if table.is_over() { Vec::new() } else { vec![event.clone()] })
        });
        unless_store_failed(ending.await).map(drop)
    }

    async fn outcome(&self, room: &Room, id: TableId) -> Result<Outcome, ServiceError> {
        let Some(table) = unless_store_failed(self.tables.latest(id).await)? else {
            return Ok(Outcome::of_lost_table(id));
        };
        let Some(result) = table.result().cloned() else { return Ok(Outcome::of_lost_table(id)) };
        let pairing =
            room.tournament.as_ref().and_then(|latest| latest.games_in_play().find(|pairing| pairing.table == id));
        let member_in = |seat: Seat| match pairing {
            Some(pairing) => pairing.members().nth(seat.index()),
            None => room.latest_id_of(table.played_by(seat).owner()?),
        };
        let game = table.game_type.about.slug.to_owned();
        Ok(Outcome { table: id, game, members: table.seats().map(member_in).collect(), result })
    }
}
