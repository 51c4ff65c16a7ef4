//! What is noted about each person at a table. It is overwritten, and is no part of the game.

use super::{RowKey, Statement, Store, StoreError, VisitorId, Writes, sql};
use crate::{
    rules::{Selection, Time},
    table::{Person, RoomId},
};

#[derive(Clone, Debug)]
pub struct Attendance {
    pub person: Person,
    /// Lists the table on this visitor's home page. Written once, and not read back.
    pub visitor: Option<VisitorId>,
    pub seen_at: Time,
    /// How far they have seen the table. `None` if they were put here, and have not come yet.
    pub seen_seq: Option<u32>,
    /// With the `seq` of the position in which it was made.
    pub selected: Option<(Selection, u32)>,
    /// Without JavaScript, the page after a redirect animates the moves after this `seq`, once.
    pub unseen_after: Option<u32>,
}

impl Attendance {
    /// An open page is heard from at least every 25 seconds, so someone who is silent for this long has gone.
    pub const HERE_MILLIS: i64 = 60_000;

    pub fn on_arrival(person: Person, time: Time) -> Attendance {
        Attendance { person, visitor: None, seen_at: time, seen_seq: Some(0), selected: None, unseen_after: None }
    }

    /// The guard is that the table is still there.
    pub fn noting(self, key: RowKey) -> Writes {
        Writes::guarded_by(self.note(key)).unflushed()
    }

    pub(super) fn note(self, key: RowKey) -> Statement {
        let (selection, selected_seq) = self.selected.unzip();
        sql!(
            "INSERT INTO attendance (person, visitor, seen_at, selection, selected_seq, unseen_after, table_number,
                 seen_seq, in_room)
             SELECT $1, coalesce($2, (SELECT visitor FROM room_people WHERE room = tables.room AND person = $1)),
                 $3, $4, $5, $6, number, seq, CASE WHEN room IS NULL THEN 0 ELSE 1 END
             FROM tables WHERE number = $7 AND id = $8 AND seq >= 0
             ON CONFLICT (table_number, person) DO UPDATE SET seen_at = excluded.seen_at, seen_seq = excluded.seen_seq,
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
    /// Notes that the person has seen the room, and the table up to a `seq`. It leaves their selection alone.
    pub async fn note_seen(
        &self,
        person: Person,
        time: Time,
        table: Option<(RowKey, u32)>,
        room: Option<RoomId>,
    ) -> Result<(), StoreError> {
        const AT_TABLE: &str = "UPDATE attendance SET seen_at = $1, seen_seq = $2, unseen_after = NULL
                                WHERE table_number = (SELECT number FROM tables WHERE id = $3) AND person = $4";
        const IN_ROOM: &str = "UPDATE room_people SET seen_at = $1 WHERE room = $2 AND person = $3";
        // One commit for both would hold one lock while it waits for the other, against deleting the room.
        if let Some((table, seq)) = table {
            self.commit(Writes::unguarded(vec![sql!(AT_TABLE, time, seq, table.id, person)]).unflushed()).await?;
        }
        if let Some(room) = room {
            self.commit(Writes::unguarded(vec![sql!(IN_ROOM, time, room, person)]).unflushed()).await?;
        }
        Ok(())
    }
}
