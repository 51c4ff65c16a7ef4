//! What is noted about each person at a table. It is overwritten, and is no part of the game.

use super::{RowKey, Statement, Store, StoreError, sql};
use crate::{
    rules::Time,
    table::{Person, TableId},
};

/// The hash of a cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitorId(pub u128);

#[derive(Clone, Copy, Debug)]
pub struct Attendance {
    pub person: Person,
    /// Lists the table on this visitor's home page. Written once, and not read back.
    pub visitor: Option<VisitorId>,
    pub seen_at: Time,
    /// A cell's index, and the `seq` of the position in which it was picked.
    pub selected: Option<(usize, u32)>,
    /// Without JavaScript, the page after a redirect animates the moves after this `seq`, once.
    pub unseen_after: Option<u32>,
}

impl Attendance {
    pub(super) fn note(self, number: RowKey) -> Statement {
        let (selected, selected_seq) = self.selected.unzip();
        sql!(
            "INSERT INTO attendance (table_number, person, visitor, seen_at, selected, selected_seq, unseen_after)
             SELECT CAST($1 AS BIGINT), $2, $3, $4, $5, $6, $7 FROM tables WHERE number = $1 AND seq >= 0
             ON CONFLICT (table_number, person) DO UPDATE SET seen_at = excluded.seen_at,
                 selected = excluded.selected, selected_seq = excluded.selected_seq,
                 unseen_after = excluded.unseen_after",
            number,
            self.person,
            self.visitor,
            self.seen_at,
            selected,
            selected_seq,
            self.unseen_after,
        )
    }
}

pub(super) fn first(id: TableId, host: Person, visitor: Option<VisitorId>, time: Time) -> Statement {
    const FIRST: &str = "INSERT INTO attendance (table_number, person, visitor, seen_at)
                         VALUES ((SELECT number FROM tables WHERE id = $1), $2, $3, $4)";
    sql!(FIRST, id, host, visitor, time)
}

pub(super) fn carry_over(id: TableId, earlier: RowKey) -> Statement {
    const COPY: &str = "INSERT INTO attendance (table_number, person, visitor, seen_at)
                        SELECT (SELECT number FROM tables WHERE id = $1), person, visitor, seen_at
                        FROM attendance WHERE table_number = $2";
    sql!(COPY, id, earlier)
}

pub(super) fn remove(number: RowKey, person: Person) -> Statement {
    sql!("DELETE FROM attendance WHERE table_number = $1 AND person = $2", number, person)
}

impl Store {
    pub async fn note_attendance(&self, number: RowKey, attendance: Attendance) -> Result<(), StoreError> {
        self.transact(vec![attendance.note(number)]).await.map(drop)
    }

    /// Notes that the person has seen the table as it stands, and leaves their selection alone.
    pub async fn note_seen(&self, number: RowKey, person: Person, time: Time) -> Result<(), StoreError> {
        const SEEN: &str =
            "UPDATE attendance SET seen_at = $1, unseen_after = NULL WHERE table_number = $2 AND person = $3";
        self.transact(vec![sql!(SEEN, time, number, person)]).await.map(drop)
    }

    pub async fn unseen_since(&self, number: RowKey, time: Time) -> Result<Vec<Person>, StoreError> {
        let rows =
            self.query(sql!("SELECT person FROM attendance WHERE table_number = $1 AND seen_at <= $2", number, time));
        Ok(rows.await?.iter().filter_map(|row| row.text(0).parse().ok()).collect())
    }
}
