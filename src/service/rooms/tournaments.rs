//! Moving a room on by itself: counting results, pairing, and ending games that must not go on.
//!
//! Every step starts from what is stored, so any server can take it, at any time and after any crash.

use std::sync::Arc;

use super::{room_log::RoomChange, tables::tournament_table};
use crate::{
    room::{GameToEnd, MemberId, Outcome, Presence, Room, RoomEvent},
    rules::{Message, Seat, Time},
    service::{
        ServiceError, Tables,
        error::unless_store_failed,
        jobs::{Jobs, several_at_once},
        log::Decided,
    },
    table::{Cause, Event, Refusal, RoomId, Table, TableId},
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
        let presence = if after.running_tournament().is_some() {
            commons.presence_in(room.id).await?
        } else {
            Presence::default()
        };
        // Pairing a large round would hold up the other requests on this thread.
        let to_pair = after.running_tournament().filter(|running| running.is_between_rounds());
        let effort = to_pair.map_or(0, |running| running.entrant_count() * running.entrant_count() / 8);
        let (after, due) = commons.replays.run(effort, move || carry_out_all_due(after, now, &presence)).await?;
        let mut opens = Vec::new();
        for event in due {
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
        let outcome = Outcome::new(id, game, table.seats().map(member_in).collect(), result);
        let are_both_absent = self.is_won_by_an_absentee(room, &table).await?;
        Ok(Outcome { are_both_absent, is_unusual: !table.is_fair_contest(), ..outcome })
    }

    /// Whether the winner of a walkover has neither come to the table, nor been heard from since it opened.
    async fn is_won_by_an_absentee(&self, room: &Room, table: &Table) -> Result<bool, ServiceError> {
        let store = &self.tables.commons.store;
        let is_walkover = matches!(table.cause(), Some(Cause::Absent(_))) && !table.has_begun();
        let is_judged_so = room.tournament.as_ref().is_some_and(|latest| !latest.plan.is_of_format_2());
        let winner = table.winner().and_then(|seat| table.played_by(seat).owner());
        let Some(winner) = winner.filter(|_| is_walkover && is_judged_so) else { return Ok(false) };
        let is_on_the_site = store.present_since(room.id, table.opened_at).await?.contains(&winner);
        Ok(!is_on_the_site && !store.has_come_to(table.id, winner).await?)
    }

    /// The host ends a game of the running tournament. With no winner it is drawn.
    pub async fn decide(&self, room: &Room, table: TableId, winner: Option<MemberId>) -> Result<(), ServiceError> {
        let game =
            room.tournament.as_ref().and_then(|latest| latest.games.iter().rfind(|game| game.pairing.table == table));
        let pairing = game.map(|game| game.pairing).filter(|pairing| pairing.second.is_some());
        let pairing = pairing.ok_or_else(|| Message::new("tournament-no-such-game"))?;
        let loser = match winner {
            None => None,
            Some(winner) if winner == pairing.first => Some(Seat::SECOND),
            Some(winner) if Some(winner) == pairing.second => Some(Seat::FIRST),
            Some(_) => return Err(Message::new("tournament-not-in-game").into()),
        };
        let deciding = self.tables.change(table, move |table| match table.cause() {
            None => Ok(vec![Event::Decide(loser)]),
            Some(cause) => {
                Err(Refusal { is_silent: cause == Cause::Decided(loser), ..Refusal::conflict("refused-over") })
            }
        });
        deciding.await
    }
}

/// One step leads to the next: a latecomer enters and is paired, or the last forfeit ends the tournament.
fn carry_out_all_due(mut room: Room, now: Time, presence: &Presence) -> Result<(Room, Vec<RoomEvent>), ServiceError> {
    let mut events = Vec::new();
    loop {
        let due = room.due(now, presence, TableId::random);
        if due.is_empty() {
            return Ok((room, events));
        }
        for event in due {
            room.apply(&event, now).ok_or(ServiceError::Damaged)?;
            events.push(event);
        }
    }
}
