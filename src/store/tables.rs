//! Opening, reading and extending a table.

use super::{
    Attendance, BrowserId, GuestWork, Heard, RoomGuard, Row, Statement, Store, StoreError, VisitorId, Writes, sql,
    statement::Value,
};
use crate::{
    room::Room,
    rules::Time,
    table::{Card, Person, RoomId, StoredEvent, Summary, Table, TableId},
};

/// Where a table is in the store. A database that is restored from a backup gives its numbers out
/// again, so every statement that starts from a number checks the id as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowKey {
    pub(super) number: i64,
    pub(super) id: TableId,
}

/// How far a table or a room has got. The time tells apart two pasts of the same length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub seq: u32,
    pub changed_at: Time,
}

impl Version {
    pub fn of_room(room: &Room) -> Version {
        Version { seq: room.seq, changed_at: room.changed_at }
    }

    pub fn of_table(table: &Table) -> Version {
        Version { seq: table.seq, changed_at: table.changed_at }
    }
}

pub struct NewTable {
    pub id: TableId,
    pub game: &'static str,
    pub setup: String,
    pub events: Vec<StoredEvent>,
    pub summary: Summary,
    pub card: Card,
    pub time: Time,
    pub room: Option<RoomId>,
    /// The people who are there from the start, each with their visitor if that is known.
    pub people: Vec<(Person, Option<VisitorId>)>,
    /// The one of them who has asked for the table. It is news to the others.
    pub opener: Option<Person>,
}

#[derive(Debug)]
pub struct StoredTable {
    pub key: RowKey,
    pub game: String,
    pub setup: String,
    pub opened_at: Time,
}

/// How far a table has got, and what is noted about the people there.
#[derive(Debug)]
pub struct Head {
    pub version: Version,
    pub attendance: Vec<Attendance>,
}

/// Events to add to a table that is at `version`, and what goes with them.
pub struct Change {
    pub key: RowKey,
    pub version: Version,
    pub events: Vec<StoredEvent>,
    pub summary: Summary,
    /// Whether the events are moves after which the game goes on with the same card. Most of the summary then stands.
    pub is_only_play: bool,
    /// Whether someone's wait for their turn ends with these events, or begins.
    pub changes_turn: bool,
    /// `None` if it is as before.
    pub card: Option<Card>,
    pub time: Time,
    pub attendance: Option<Attendance>,
    pub departed: Vec<Person>,
    /// The table of the next game, to which everyone comes along.
    pub opens: Option<NewTable>,
    pub room: Option<RoomNews>,
    /// The room as it was when the change was decided, if it seats or names a member.
    pub room_guard: Option<RoomGuard>,
    pub authored: Vec<Authored>,
}

/// Something that has been made, and by which browser if that is not its person's own.
#[derive(Clone, Copy)]
pub struct Authored {
    pub work: GuestWork,
    pub guest: Option<BrowserId>,
}

/// A table's change that its room's page shows.
#[derive(Clone, Copy)]
pub struct RoomNews {
    pub room: RoomId,
    /// Whether the game has ended, so that the room has something to count.
    pub has_result: bool,
}

fn summary_values(summary: Summary) -> [Value; 8] {
    [
        summary.over.into(),
        summary.waiting_for.into(),
        summary.deadline.into(),
        summary.move_count.into(),
        summary.names.into(),
        summary.score.into(),
        summary.leaderboard.into(),
        summary.scored_at.into(),
    ]
}

/// Reads `seq, kind, subject, body, happened_at`.
pub(super) fn numbered_event(row: &Row) -> Result<(u32, StoredEvent), StoreError> {
    Ok((row.get(0)?, StoredEvent { kind: row.get(1)?, subject: row.get(2)?, text: row.get(3)?, time: row.get(4)? }))
}

impl NewTable {
    /// The first statement changes no row if the id is taken.
    pub(super) fn statements(self) -> Vec<Statement> {
        const EVENT: &str = "INSERT INTO events (table_number, seq, kind, seat, body, happened_at)
                             VALUES ((SELECT number FROM tables WHERE id = $1), $2, $3, $4, $5, $6)";
        const PERSON: &str = "INSERT INTO attendance (table_number, person, visitor, seen_at, seen_seq, in_room)
                              VALUES ((SELECT number FROM tables WHERE id = $1), $2,
                                  coalesce($3, (SELECT visitor FROM room_people WHERE room = $4 AND person = $2)),
                                  $5, $6, $7)";
        let mut insert = sql!(
            "INSERT INTO tables (id, game, setup, opened_at, changed_at, turn_began_at, seq, room, card, relist,
                 finished, waiting_for, deadline, move_count, names, score, leaderboard, ranked_at)
             VALUES ($1, $2, $3, $4, $4, $4, $5, $6, $7, 1, $8, $9, $10, $11, $12, $13, $14, $15)
             ON CONFLICT DO NOTHING",
            self.id,
            self.game,
            self.setup,
            self.time,
            self.events.len(),
            self.room,
            self.card,
        );
        insert.values.extend(summary_values(self.summary));
        let mut statements = vec![insert];
        for (seq, event) in (1u32..).zip(self.events) {
            statements.push(sql!(EVENT, self.id, seq, event.kind, event.subject, event.text, event.time));
        }
        for (person, visitor) in self.people {
            let seen_seq = if self.opener == Some(person) { Some(0u32) } else { None };
            statements.push(sql!(
                PERSON,
                self.id,
                person,
                visitor,
                self.room,
                self.time,
                seen_seq,
                self.room.is_some()
            ));
        }
        statements
    }
}

impl Store {
    /// The guards are that the id is free, and that its room is as it was.
    pub fn opening(&self, new: NewTable, room_guard: Option<RoomGuard>, authored: Option<Authored>) -> Writes {
        let notification = new.room.and_then(|room| self.notification(Heard::RoomChanged(room)));
        let mut writes = Writes::guarded(new.statements());
        if let Some(guard) = room_guard {
            writes.guard_first(guard.statement());
        }
        writes.extend(authored.map(|authored| authored.work.noting(authored.guest)));
        writes.extend(notification);
        writes
    }

    pub async fn find_table(&self, id: TableId) -> Result<Option<StoredTable>, StoreError> {
        let read = |row: &Row| {
            let key = RowKey { number: row.get(0)?, id };
            Ok(StoredTable { key, game: row.get(1)?, setup: row.get(2)?, opened_at: row.get(3)? })
        };
        let find = sql!("SELECT number, game, setup, opened_at FROM tables WHERE id = $1 AND seq >= 0", id);
        Ok(self.rows(find, read).await?.pop())
    }

    /// Whether a table has this id, or had it before it was deleted.
    pub async fn is_id_taken(&self, id: TableId) -> Result<bool, StoreError> {
        Ok(!self.query(sql!("SELECT 1 FROM tables WHERE id = $1", id)).await?.is_empty())
    }

    /// `None` if the table is no longer there.
    pub async fn head(&self, key: RowKey) -> Result<Option<Head>, StoreError> {
        const HEAD: &str = "SELECT seq, changed_at, person, seen_at, selection, selected_seq, unseen_after, seen_seq
                            FROM tables LEFT JOIN attendance ON table_number = number
                            WHERE number = $1 AND id = $2 AND seq >= 0";
        let rows = self.query(sql!(HEAD, key.number, key.id)).await?;
        let Some(first) = rows.first() else { return Ok(None) };
        let mut head =
            Head { version: Version { seq: first.get(0)?, changed_at: first.get(1)? }, attendance: Vec::new() };
        for row in &rows {
            if let Some(person) = row.get(2)? {
                let seen_at = row.get(3)?;
                let selected = Option::zip(row.get(4)?, row.get(5)?);
                head.attendance.push(Attendance {
                    person,
                    visitor: None,
                    seen_at,
                    seen_seq: row.get(7)?,
                    selected,
                    unseen_after: row.get(6)?,
                });
            }
        }
        Ok(Some(head))
    }

    /// The events from number `seq` on, in order, each with its number.
    pub async fn events_from(&self, key: RowKey, seq: u32) -> Result<Vec<(u32, StoredEvent)>, StoreError> {
        const EVENTS: &str = "SELECT seq, kind, seat, body, happened_at FROM events
                              WHERE table_number = (SELECT number FROM tables WHERE id = $1) AND seq >= $2 ORDER BY seq";
        self.rows(sql!(EVENTS, key.id, seq), numbered_event).await
    }

    /// The guard is that the table is still at the change's version.
    pub fn appending(&self, change: Change) -> Writes {
        const PLAY: &str = "UPDATE tables SET seq = $1, changed_at = $2, relist = 1, waiting_for = $3, deadline = $4,
                                move_count = $5, score = $6,
                                turn_seq = coalesce($7, turn_seq), turn_began_at = coalesce($8, turn_began_at)
                            WHERE number = $9 AND id = $10 AND seq = $11 AND changed_at = $12";
        const EVERYTHING: &str = "UPDATE tables SET seq = $1, changed_at = $2, card = coalesce($3, card), relist = 1,
                                      finished = $4, waiting_for = $5, deadline = $6, move_count = $7, names = $8,
                                      score = $9, leaderboard = $10, ranked_at = $11,
                                      turn_seq = coalesce($12, turn_seq), turn_began_at = coalesce($13, turn_began_at)
                                  WHERE number = $14 AND id = $15 AND seq = $16 AND changed_at = $17";
        const ERASE_NAME: &str = "UPDATE events SET body = '' WHERE table_number = $1 AND seq IN
                                  (SELECT seq FROM events
                                   WHERE table_number = $1 AND seat = $2 AND kind = 'name' AND body <> '')";
        const EVENT: &str = "INSERT INTO events (table_number, seq, kind, seat, body, happened_at)
                             VALUES ($1, $2, $3, $4, $5, $6)";
        const REPORT: &str = "INSERT INTO room_reports (room, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let RowKey { number, id } = change.key;
        let Version { seq, changed_at } = change.version;
        let next_seq = seq + change.events.len() as u32;
        let summary = change.summary;
        let mut claim = if change.is_only_play {
            sql!(PLAY, next_seq, change.time, summary.waiting_for, summary.deadline, summary.move_count, summary.score)
        } else {
            let mut everything = sql!(EVERYTHING, next_seq, change.time, change.card);
            everything.values.extend(summary_values(summary));
            everything
        };
        let (turn_seq, turn_began_at) = change.changes_turn.then_some((next_seq, change.time)).unzip();
        claim.values.extend([turn_seq.into(), turn_began_at.into()]);
        claim.values.extend([number.into(), id.into(), seq.into(), changed_at.into()]);
        let mut writes = Writes::guarded_by(claim);
        if let Some(guard) = change.room_guard {
            writes.guard_first(guard.statement());
        }
        for (seq, event) in (seq + 1..).zip(change.events) {
            if event.kind == StoredEvent::NAME {
                writes.push(sql!(ERASE_NAME, number, event.subject));
            }
            writes.push(sql!(EVENT, number, seq, event.kind, event.subject, event.text, event.time));
        }
        if let Some(attendance) = change.attendance {
            writes.push(attendance.note(change.key));
        }
        for person in change.departed {
            writes.push(sql!("DELETE FROM attendance WHERE table_number = $1 AND person = $2", number, person));
            writes.push(sql!("DELETE FROM second_devices WHERE place = $1 AND person = $2", id, person));
            writes.push(sql!("DELETE FROM guest_work WHERE place = $1 AND person = $2", id, person));
        }
        for authored in change.authored {
            writes.push(authored.work.noting(authored.guest));
        }
        if let Some(next) = change.opens {
            let following = following(change.key, next.id, change.time);
            writes.extend(next.statements());
            writes.extend(following);
        }
        if let Some(RoomNews { room, has_result }) = change.room {
            if has_result {
                writes.push(sql!(REPORT, room, id));
            }
            writes.extend(self.notification(Heard::RoomChanged(room)));
        }
        writes.extend(self.notification(Heard::TableChanged(id)));
        writes
    }
}

/// Takes everyone, on all their devices and with their names, from one table to the next.
/// It is news to whoever is to move there, and to those who were not at the earlier one when it opened.
fn following(earlier: RowKey, next: TableId, time: Time) -> [Statement; 3] {
    const PEOPLE: &str = "INSERT INTO attendance (table_number, person, visitor, seen_at, in_room, seen_seq)
                          SELECT (SELECT number FROM tables WHERE id = $1), person, visitor, seen_at, in_room,
                              CASE WHEN seen_at > $2 AND person <> (SELECT coalesce(waiting_for, '') FROM tables WHERE id = $1)
                                  THEN 0 END
                          FROM attendance WHERE table_number = $3";
    const DEVICES: &str = "INSERT INTO second_devices (browser, place, person)
                           SELECT browser, $1, person FROM second_devices WHERE place = $2";
    const NAMES: &str = "INSERT INTO guest_work (place, person, kind, browser)
                         SELECT $1, person, kind, browser FROM guest_work WHERE place = $2 AND kind = 'name'";
    let lately = time.plus(-Attendance::HERE_MILLIS);
    [sql!(PEOPLE, next, lately, earlier.number), sql!(DEVICES, next, earlier.id), sql!(NAMES, next, earlier.id)]
}
