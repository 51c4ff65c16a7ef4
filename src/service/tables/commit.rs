//! From a table's events to what is stored, and who is told.

use std::sync::Arc;

use super::{LoggedTable, Tables, Visit};
use crate::{
    service::{
        Announcement, ServiceError, Topic,
        log::{After, Commit},
    },
    store::{Attendance, Authored, Change, Made, NewTable, RoomGuard, RoomNews, Version, VisitorId},
    table::{Event, Person, Refusal, Table, TableId},
};

/// Events, and what is stored with them or not at all.
#[derive(Default)]
pub(in crate::service) struct TableChange {
    pub events: Vec<Event>,
    /// What is noted about the visitor.
    pub attendance: Option<Attendance>,
    /// The next game's table.
    pub opens: Option<NewTable>,
}

impl TableChange {
    pub fn of(events: Vec<Event>) -> TableChange {
        TableChange { events, ..TableChange::default() }
    }
}

impl Tables {
    /// The commit, and the visit as it will be afterwards.
    pub(in crate::service) fn commit_for(
        self: &Arc<Self>,
        visit: &Visit,
        change: TableChange,
    ) -> Result<(Commit<LoggedTable>, Visit), ServiceError> {
        let TableChange { events, attendance, opens } = change;
        let before = &visit.table;
        if !before.has_room_for(&events) {
            return Err(Refusal::conflict("refused-table-full").into());
        }
        let mut table = Table::clone(before);
        let stored = table.record(&events, visit.now)?;
        let table = Arc::new(table);
        let mut after = Visit { table: table.clone(), ..visit.clone() };
        if let Some(noted) = &attendance {
            after.attendees.note(noted.clone());
        }

        let room = room_news(before, &table);
        let card = Some(table.card()).filter(|card| *card != before.card());
        let moves = events.iter().filter(|event| matches!(event, Event::Move(..))).count();
        let depends_on_room = opens.is_some() || events.iter().any(seats_or_names_someone);
        let room_guard = visit.room.as_ref().filter(|_| depends_on_room);
        let authored = authored(&after, &events, opens.as_ref());
        let departed: Vec<Person> = before.people().filter(|&person| !table.includes(Some(person))).collect();
        let has_departures = !departed.is_empty();
        let next = opens.as_ref().map(|next| next.id);
        let writes = self.commons.store.appending(Change {
            key: visit.key,
            version: Version::of_table(before),
            events: stored,
            summary: table.summary(),
            is_only_play: moves == events.len() && card.is_none() && !table.is_over(),
            changes_turn: changes_turn(before, &table),
            card,
            time: visit.now,
            attendance,
            departed,
            opens,
            room,
            room_guard: room_guard.map(|room| RoomGuard { id: room.id, version: Version::of_room(room) }),
            authored,
        });

        let tables = self.clone();
        let erases_a_name = events.iter().any(|event| replaces_a_name(before, event));
        let announcement = Announcement::Commit { from: before.seq, to: table.seq, by: visit.visitor.page };
        let then = Box::new(move || {
            let commons = &tables.commons;
            commons.metrics.moves.inc_by(moves as u64);
            if let Some(next) = next {
                commons.metrics.tables.inc();
                commons.hub.announce(Topic::Table(next), Announcement::LookAgain);
            }
            if has_departures {
                // The store no longer knows in whose lists the table was.
                commons.hub.announce_to_lists(|_| true);
            }
            if erases_a_name {
                commons.store.scrub_soon();
            }
            commons.hub.announce(Topic::Table(table.id), announcement);
            if let Some(news) = room {
                tables.room_log.announce(news.room);
            }
            tables.wake_computer(&table);
        });
        Ok((Commit { writes, after: After::Changed(after.logged()), then }, after))
    }

    /// [`commit_for`](Tables::commit_for) for a note that comes with no event, and that nobody is told of.
    pub(in crate::service) fn note_for(&self, visit: &Visit, attendance: Attendance) -> (Commit<LoggedTable>, Visit) {
        let mut after = visit.clone();
        after.attendees.note(attendance.clone());
        let writes = attendance.noting(visit.key);
        (Commit { writes, after: After::Changed(after.logged()), then: Box::new(|| ()) }, after)
    }

    /// Deletes the table if it is still at `seq`. With `None`, it goes whatever it holds.
    pub(in crate::service) fn deletion(&self, id: TableId, seq: Option<u32>) -> Commit<LoggedTable> {
        let commons = self.commons.clone();
        let then = Box::new(move || {
            commons.store.scrub_soon();
            commons.hub.announce(Topic::Table(id), Announcement::LookAgain);
        });
        Commit { writes: self.commons.store.deleting_table(id, seq), after: After::Deleted(id), then }
    }
}

/// The table after its first events, and the same as the store takes it.
pub(in crate::service) fn new_table(
    mut table: Table,
    events: &[Event],
    people: Vec<(Person, Option<VisitorId>)>,
) -> Result<(Table, NewTable), ServiceError> {
    let time = table.changed_at;
    let events = table.record(events, time)?;
    let new = NewTable {
        id: table.id,
        game: table.game_type.about.slug,
        setup: serde_json::to_string(&*table.setup).map_err(|_| ServiceError::Damaged)?,
        events,
        summary: table.summary(),
        card: table.card(),
        time,
        room: table.setup.room.map(|room| room.id),
        people,
        opener: if table.is_in_tournament() { None } else { Some(table.host) },
    };
    Ok((table, new))
}

/// The name that the visitor gives themselves with these events, and the table that they open.
fn authored(after: &Visit, events: &[Event], opens: Option<&NewTable>) -> Vec<Authored> {
    let Some(identity) = after.identity else { return Vec::new() };
    let table = &after.table;
    let is_own_name =
        |event: &Event| matches!(event, Event::Name(seat, Some(_)) if table.belongs_to(*seat, after.person()));
    let mut made = Vec::new();
    // In a room, a name is the room's.
    if table.setup.room.is_none() && events.iter().any(is_own_name) {
        made.push(Made::Name(table.id));
    }
    if let Some(next) = opens.filter(|_| table.includes(after.person())) {
        made.push(Made::Table(next.id));
    }
    made.into_iter().map(|made| identity.authored(made)).collect()
}

/// A turn also begins for someone who was to move all along, when their first guest arrives.
fn changes_turn(before: &Table, after: &Table) -> bool {
    let is_alone = |table: &Table| table.people().all(|person| person == table.host);
    before.waiting_for() != after.waiting_for() || is_alone(before) && !is_alone(after)
}

fn room_news(before: &Table, after: &Table) -> Option<RoomNews> {
    let room = after.setup.room?.id;
    let has_result = after.is_over() && !before.is_over();
    // A tournament's moves are not shown in its room, which would then be redrawn for each.
    if after.is_in_tournament() && !has_result { None } else { Some(RoomNews { room, has_result }) }
}

fn seats_or_names_someone(event: &Event) -> bool {
    match event {
        Event::Seat(_, occupant) | Event::NextSeat(_, occupant) => occupant.owner().is_some(),
        Event::Name(_, name) => name.is_some(),
        _ => false,
    }
}

fn replaces_a_name(table: &Table, event: &Event) -> bool {
    matches!(event, Event::Name(seat, _) if table.player(*seat).name.is_some())
}
