//! Opening, reading, extending and deleting a room.

use super::{
    Authored, BrowserId, Chore, ChoreId, Heard, NewTable, Row, Solver, Statement, Store, StoreError, Version,
    VisitorId, Writes, deleting, puzzles, sign_ins, sql, tables::numbered_event,
};
use crate::{
    room::MemberId,
    rules::Time,
    table::{Person, RoomId, StoredEvent, TableId},
};

#[derive(Debug)]
pub struct RoomHead {
    pub host: Person,
    pub opened_at: Time,
    pub version: Version,
}

/// Events to add to a room, and everything that must be stored with them or not at all.
pub struct RoomChange {
    pub id: RoomId,
    pub host: Person,
    /// `None` opens the room.
    pub version: Option<Version>,
    pub events: Vec<StoredEvent>,
    pub time: Time,
    pub title: String,
    pub is_busy: bool,
    pub arrived: Vec<Arrival>,
    pub departed: Vec<Person>,
    /// Those whose PIN and card are new.
    pub renewed: Vec<Person>,
    /// The browser that has asked for the change, which no renewal signs out.
    pub asked_by: Option<BrowserId>,
    /// The tables of the pairings among the events.
    pub opens: Vec<NewTable>,
    /// The tables whose results are among the events.
    pub counted: Vec<TableId>,
    pub chores: Vec<(ChoreId, Chore)>,
    pub authored: Option<Authored>,
}

/// Someone who now belongs to a room.
pub struct Arrival {
    pub person: Person,
    /// `None` for a host who does not play.
    pub member: Option<MemberId>,
    /// Whose own person it is.
    pub visitor: Option<VisitorId>,
    /// False for someone whom the host has put on the list.
    pub is_here: bool,
}

/// Lets a commit at one of a room's tables hold only while the room is at this version.
#[derive(Clone, Copy)]
pub struct RoomGuard {
    pub id: RoomId,
    pub version: Version,
}

impl RoomGuard {
    /// It writes, so that a change to the room waits for this commit and then sees it.
    pub(super) fn statement(self) -> Statement {
        const STILL: &str = "UPDATE rooms SET seq = seq WHERE id = $1 AND seq = $2 AND changed_at = $3";
        sql!(STILL, self.id, self.version.seq, self.version.changed_at)
    }
}

impl RoomChange {
    /// Whether some browser may now be someone else in the room, or nobody.
    pub fn concerns_browsers(&self) -> bool {
        !self.departed.is_empty() || !self.renewed.is_empty()
    }

    fn claim(&self) -> Statement {
        const OPEN: &str = "INSERT INTO rooms (id, seq, changed_at, opened_at, title, busy, host)
                            VALUES ($1, $2, $3, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        const EXTEND: &str = "UPDATE rooms SET seq = $1, changed_at = $2, title = $3, busy = $4
                              WHERE id = $5 AND seq = $6 AND changed_at = $7";
        let added = self.events.len() as u32;
        let title = self.title.as_str();
        match self.version {
            None => sql!(OPEN, self.id, added, self.time, title, self.is_busy, self.host),
            Some(Version { seq, changed_at }) => {
                sql!(EXTEND, seq + added, self.time, title, self.is_busy, self.id, seq, changed_at)
            }
        }
    }
}

impl Store {
    /// The guard is that the room is still at the change's version, or for a new one that its id is free.
    pub fn appending_to_room(&self, change: RoomChange) -> Writes {
        const ERASE_NAME: &str = "UPDATE room_events SET body = '' WHERE room = $1 AND seq IN
                                  (SELECT seq FROM room_events
                                   WHERE room = $1 AND member = $2 AND kind = 'name' AND body <> '')";
        const EVENT: &str =
            "INSERT INTO room_events (room, seq, kind, member, body, happened_at) VALUES ($1, $2, $3, $4, $5, $6)";
        const ARRIVE: &str =
            "INSERT INTO room_people (room, person, member, visitor, seen_at) VALUES ($1, $2, $3, $4, $5)
                              ON CONFLICT (room, person) DO UPDATE SET member = excluded.member";
        let id = change.id;
        let mut statements = vec![change.claim()];
        if change.concerns_browsers() {
            statements.extend(self.notification(Heard::BrowsersChanged));
        }
        for (seq, event) in (change.version.map_or(0, |version| version.seq) + 1..).zip(change.events) {
            if event.kind == StoredEvent::NAME {
                statements.push(sql!(ERASE_NAME, id, event.subject));
            }
            statements.push(sql!(EVENT, id, seq, event.kind, event.subject, event.text, event.time));
        }
        for Arrival { person, member, visitor, is_here } in change.arrived {
            let seen_at = if is_here { change.time } else { Time::default() };
            statements.push(sql!(ARRIVE, id, person, member.map(|member| member.0), visitor, seen_at));
        }
        for person in change.renewed {
            statements.extend(sign_ins::renewing(id, person, change.asked_by.filter(|_| person == change.host)));
        }
        for person in change.departed {
            statements.extend(puzzles::forgetting(Solver::Member(person)));
            statements.push(sql!("DELETE FROM room_people WHERE room = $1 AND person = $2", id, person));
            statements.push(sql!("DELETE FROM guest_work WHERE place = $1 AND person = $2", id, person));
        }
        statements.extend(change.chores.into_iter().map(|(id, chore)| chore.adding(id)));
        statements.extend(change.authored.map(|authored| authored.work.noting(authored.guest)));
        statements.extend(change.opens.into_iter().flat_map(NewTable::statements));
        let counted = |table| sql!("DELETE FROM room_reports WHERE room = $1 AND table_id = $2", id, table);
        statements.extend(change.counted.into_iter().map(counted).chain(self.notification(Heard::RoomChanged(id))));
        Writes::guarded(statements)
    }

    pub async fn room_head(&self, id: RoomId) -> Result<Option<RoomHead>, StoreError> {
        let read = |row: &Row| {
            let version = Version { seq: row.get(2)?, changed_at: row.get(3)? };
            Ok(RoomHead { host: row.get(0)?, opened_at: row.get(1)?, version })
        };
        Ok(self.rows(sql!("SELECT host, opened_at, seq, changed_at FROM rooms WHERE id = $1", id), read).await?.pop())
    }

    /// Some of the events from number `seq` on, in order, each with its number.
    pub async fn room_events_from(&self, id: RoomId, seq: u32) -> Result<Vec<(u32, StoredEvent)>, StoreError> {
        const EVENTS: &str = "SELECT seq, kind, member, body, happened_at FROM room_events
                              WHERE room = $1 AND seq >= $2 ORDER BY seq LIMIT 2000";
        self.rows(sql!(EVENTS, id, seq), numbered_event).await
    }

    /// The rooms that have a tournament to run or a result to count.
    pub async fn rooms_with_work(&self) -> Result<Vec<RoomId>, StoreError> {
        self.values(sql!("SELECT id FROM rooms WHERE busy = 1 UNION SELECT room FROM room_reports")).await
    }

    /// The tables that have ended, and that the room has yet to count.
    pub async fn reports_to(&self, id: RoomId) -> Result<Vec<TableId>, StoreError> {
        self.values(sql!("SELECT table_id FROM room_reports WHERE room = $1 LIMIT 500", id)).await
    }

    pub async fn drop_reports_to(&self, id: RoomId) -> Result<(), StoreError> {
        self.execute(sql!("DELETE FROM room_reports WHERE room = $1", id)).await
    }

    /// Some of the rooms last changed before `time`, at whose tables nobody has played since either.
    pub async fn rooms_before(&self, time: Time) -> Result<Vec<RoomId>, StoreError> {
        const OLD: &str = "SELECT id FROM rooms WHERE changed_at < $1
                           AND NOT EXISTS (SELECT 1 FROM tables WHERE room = rooms.id
                                           AND (changed_at >= $1 OR deadline IS NOT NULL)) LIMIT 500";
        self.values(sql!(OLD, time)).await
    }

    /// Deletes the room with all of its tables.
    pub fn deleting_room(&self, id: RoomId) -> Writes {
        // The room's row is locked first and its tables' next, as in every other commit that takes both.
        let mut writes = Writes::guarded_by(sql!("DELETE FROM rooms WHERE id = $1", id));
        writes.extend(deleting::tables_in_room(id));
        writes.extend(puzzles::forgetting_members(id));
        writes.extend([
            sql!("DELETE FROM room_events WHERE room = $1", id),
            sql!("DELETE FROM room_people WHERE room = $1", id),
            sql!("DELETE FROM room_reports WHERE room = $1", id),
            sql!("DELETE FROM second_devices WHERE place = $1", id),
            sql!("DELETE FROM guest_work WHERE place = $1", id),
            sql!("DELETE FROM fresh_starts WHERE room = $1", id),
        ]);
        writes.extend(self.notification(Heard::RoomDeleted(id)));
        writes
    }
}
