//! Deleting tables, one at a time or many in one commit.

use super::{Heard, Statement, Store, StoreError, Writes, sql};
use crate::{
    rules::Time,
    table::{RoomId, TableId},
};

/// One commit deletes the old tables among this many rows, so that no click waits long behind it.
const ROWS_IN_A_COMMIT: i64 = 500;

/// The statements that delete the tables for which `$condition` holds and `$guard` still does.
/// Each keeps its id, with `seq` -1: opening that id again would deal the same board.
macro_rules! deleting {
    ($condition:literal, [$($value:expr),*], $guard:literal, [$($guarding:expr),*]) => {
        vec![
            sql!(
                concat!(
                    "UPDATE tables SET seq = -1, game = '', setup = '', names = '', card = NULL, waiting_for = NULL,
                         deadline = NULL, score = NULL, leaderboard = NULL, ranked_at = NULL WHERE seq >= 0 AND ",
                    $condition, " AND ", $guard
                ),
                $($value,)* $($guarding),*
            ),
            sql!(concat!("DELETE FROM events WHERE table_number IN (SELECT number FROM tables WHERE seq < 0 AND ", $condition, ")"), $($value),*),
            sql!(concat!("DELETE FROM attendance WHERE table_number IN (SELECT number FROM tables WHERE seq < 0 AND ", $condition, ")"), $($value),*),
            sql!(concat!("DELETE FROM second_devices WHERE place IN (SELECT id FROM tables WHERE seq < 0 AND ", $condition, ")"), $($value),*),
            sql!(concat!("DELETE FROM guest_work WHERE place IN (SELECT id FROM tables WHERE seq < 0 AND ", $condition, ")"), $($value),*),
            sql!(concat!("DELETE FROM alerts WHERE table_id IN (SELECT id FROM tables WHERE seq < 0 AND ", $condition, ")"), $($value),*),
            // A tournament must hear that a game will never end.
            sql!(
                concat!(
                    "INSERT INTO room_reports (room, table_id) SELECT room, id FROM tables
                     WHERE seq < 0 AND finished = 0 AND room IN (SELECT id FROM rooms WHERE busy = 1) AND ",
                    $condition, " ON CONFLICT DO NOTHING"
                ),
                $($value),*
            ),
            sql!(concat!("UPDATE tables SET room = NULL WHERE seq < 0 AND room IS NOT NULL AND ", $condition), $($value),*),
        ]
    };
}

pub(super) fn tables_in_room(room: RoomId) -> Vec<Statement> {
    deleting!("room = $1", [room], "TRUE", [])
}

impl Store {
    /// The guard is that the table is still at `seq`. With `None`, it goes whatever it holds.
    pub fn deleting_table(&self, id: TableId, seq: Option<u32>) -> Writes {
        let mut statements = deleting!("id = $1", [id], "seq = coalesce($2, seq)", [seq]);
        statements.extend(self.notification(Heard::TableChanged(id)));
        Writes::guarded(statements)
    }

    /// Deletes the tables last changed before `time`, unless a clock is running there. Says how many there were.
    pub async fn delete_tables_before(&self, time: Time) -> Result<usize, StoreError> {
        const OLD: &str = "SELECT number FROM tables WHERE number > $1 AND changed_at < $2 AND seq >= 0
                               AND deadline IS NULL ORDER BY number LIMIT $3";
        let mut deleted = 0;
        let mut after = 0i64;
        while let old @ [.., last] = &self.values::<i64>(sql!(OLD, after, time, ROWS_IN_A_COMMIT)).await?[..] {
            self.erase(deleting!(
                "number > $1 AND number <= $2",
                [after, *last],
                "changed_at < $3 AND deadline IS NULL",
                [time]
            ))
            .await?;
            deleted += old.len();
            after = *last;
        }
        Ok(deleted)
    }

    async fn erase(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.commit(Writes::guarded(statements)).await?;
        self.scrub_soon();
        Ok(())
    }
}
