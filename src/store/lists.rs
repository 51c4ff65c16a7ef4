//! Finding tables and rooms by their summaries.

use super::{Row, Store, StoreError, VisitorId, sql};
use crate::{
    rules::Time,
    table::{Person, RoomId, TableId},
};

/// A visitor's tables, each with who the visitor is there. `CROSS JOIN` and `MATERIALIZED` make both
/// databases start from the visitor's few rows.
macro_rules! with_own_tables {
    ($rest:literal) => {
        concat!(
            "WITH own AS MATERIALIZED (
                 SELECT id, number, finished, changed_at, waiting_for, person FROM attendance CROSS JOIN tables
                 WHERE visitor = $1 AND number = table_number
                 UNION SELECT id, number, finished, changed_at, waiting_for, person FROM second_devices CROSS JOIN tables
                 WHERE visitor = $1 AND id = place) ",
            $rest
        )
    };
}

#[derive(Debug)]
pub struct ListedRoom {
    pub id: RoomId,
    pub title: String,
    pub has_tournament: bool,
}

impl Store {
    /// Those waiting for the visitor first, then the others in play, the latest first.
    pub async fn tables_of(
        &self,
        visitor: VisitorId,
        skip: usize,
        take: usize,
    ) -> Result<Vec<(TableId, Person)>, StoreError> {
        const LIST: &str = with_own_tables!(
            "SELECT id, person FROM own ORDER BY CASE WHEN waiting_for = person THEN 0 ELSE 1 END,
                 finished, changed_at DESC, number DESC LIMIT $2 OFFSET $3"
        );
        self.rows(sql!(LIST, visitor, take, skip), |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    pub async fn count_waiting_for(&self, visitor: VisitorId) -> Result<usize, StoreError> {
        const COUNT: &str = with_own_tables!("SELECT count(*) FROM own WHERE waiting_for = person");
        Ok(self.value(sql!(COUNT, visitor)).await?.unwrap_or_default())
    }

    /// Whether the table is one of the visitor's. This needs no replay, so it works for a damaged one.
    pub async fn is_listed_for(&self, id: TableId, visitor: VisitorId) -> Result<bool, StoreError> {
        const LISTED: &str =
            "SELECT 1 FROM tables JOIN attendance ON table_number = number WHERE id = $1 AND visitor = $2";
        Ok(!self.query(sql!(LISTED, id, visitor)).await?.is_empty())
    }

    pub async fn rooms_of(&self, visitor: VisitorId) -> Result<Vec<ListedRoom>, StoreError> {
        const LIST: &str =
            "SELECT id, title, busy FROM rooms WHERE id IN (SELECT room FROM room_people WHERE visitor = $1
                                UNION SELECT place FROM second_devices WHERE visitor = $1) ORDER BY changed_at DESC";
        let read = |row: &Row| Ok(ListedRoom { id: row.get(0)?, title: row.get(1)?, has_tournament: row.get(2)? });
        self.rows(sql!(LIST, visitor), read).await
    }

    /// Some of the tables whose time has run out.
    pub async fn overdue_tables(&self, now: Time) -> Result<Vec<TableId>, StoreError> {
        self.values(sql!("SELECT id FROM tables WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 500", now)).await
    }

    /// Stops a table that cannot be replayed from being overdue for ever.
    pub async fn drop_deadline(&self, id: TableId) -> Result<(), StoreError> {
        self.execute(sql!("UPDATE tables SET deadline = NULL WHERE id = $1", id)).await
    }

    /// The unfinished tables of a room, the latest first, each with whoever is to move.
    pub async fn unfinished_tables_in(&self, room: RoomId) -> Result<Vec<(TableId, Option<Person>)>, StoreError> {
        const LIST: &str =
            "SELECT id, waiting_for FROM tables WHERE room = $1 AND finished = 0 ORDER BY changed_at DESC LIMIT 1000";
        self.rows(sql!(LIST, room), |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// Every table of a room at which `person` has been.
    pub async fn tables_in_room_of(&self, room: RoomId, person: Person) -> Result<Vec<TableId>, StoreError> {
        const LIST: &str =
            "SELECT id FROM tables JOIN attendance ON table_number = number WHERE room = $1 AND person = $2";
        self.values(sql!(LIST, room, person)).await
    }
}
