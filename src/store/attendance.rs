//! What is noted about each person at a table. It is overwritten, and is no part of the game.

use super::{RowKey, Statement, Store, StoreError, Writes, sql};
use crate::{
    rules::{Selection, Time},
    table::{Person, RoomId},
};

/// The hash of a cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct VisitorId(pub u128);

#[derive(Clone, Debug)]
pub struct Attendance {
    pub person: Person,
    /// Lists the table on this visitor's home page. Written once, and not read back.
    pub visitor: Option<VisitorId>,
    pub seen_at: Time,
    /// With the `seq` of the position in which it was made.
    pub selected: Option<(Selection, u32)>,
    /// Without JavaScript, the page after a redirect animates the moves after this `seq`, once.
    pub unseen_after: Option<u32>,
}

impl Attendance {
    pub fn on_arrival(person: Person, time: Time) -> Attendance {
        Attendance { person, visitor: None, seen_at: time, selected: None, unseen_after: None }
    }

    /// The guard is that the table is still there.
    pub fn noting(self, key: RowKey) -> Writes {
        Writes::guarded_by(self.note(key)).unflushed()
    }

    pub(super) fn note(self, key: RowKey) -> Statement {
        let (selection, selected_seq) = self.selected.unzip();
        sql!(
            "INSERT INTO attendance (person, visitor, seen_at, selection, selected_seq, unseen_after, table_number)
             SELECT $1, $2, $3, $4, $5, $6, number FROM tables WHERE number = $7 AND id = $8 AND seq >= 0
             ON CONFLICT (table_number, person) DO UPDATE SET seen_at = excluded.seen_at,
                 selection = excluded.selection, selected_seq = excluded.selected_seq,
                 unseen_after = excluded.unseen_after",
            self.person,
            self.visitor,
            self.seen_at,
            selection,
            selected_seq,
            self.unseen_after,
            key.number,
            key.id,
        )
    }
}

impl Store {
    /// Notes that the person has seen the table and the room as they stand, and leaves their selection alone.
    pub async fn note_seen(
        &self,
        person: Person,
        time: Time,
        table: Option<RowKey>,
        room: Option<RoomId>,
    ) -> Result<(), StoreError> {
        const AT_TABLE: &str = "UPDATE attendance SET seen_at = $1, unseen_after = NULL
                                WHERE table_number = (SELECT number FROM tables WHERE id = $2) AND person = $3";
        const IN_ROOM: &str = "UPDATE room_people SET seen_at = $1 WHERE room = $2 AND person = $3";
        // One commit for both would hold one lock while it waits for the other, against deleting the room.
        if let Some(table) = table {
            self.commit(Writes::unguarded(vec![sql!(AT_TABLE, time, table.id, person)]).unflushed()).await?;
        }
        if let Some(room) = room {
            self.commit(Writes::unguarded(vec![sql!(IN_ROOM, time, room, person)]).unflushed()).await?;
        }
        Ok(())
    }

    /// Remembers that this browser stands for `person` at the table, or in the room, with the id `place`.
    pub async fn add_second_device(&self, visitor: VisitorId, place: &str, person: Person) -> Result<(), StoreError> {
        const ADD: &str = "INSERT INTO second_devices (visitor, place, person) VALUES ($1, $2, $3)
                           ON CONFLICT (visitor, place) DO UPDATE SET person = excluded.person";
        self.execute(sql!(ADD, visitor, place, person)).await
    }

    pub async fn person_on_second_device(&self, visitor: VisitorId, place: &str) -> Result<Option<Person>, StoreError> {
        self.value(sql!("SELECT person FROM second_devices WHERE visitor = $1 AND place = $2", visitor, place)).await
    }
}
