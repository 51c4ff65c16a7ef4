//! When a room's people were last heard from.

use super::{Device, Statement, Store, StoreError, Writes, sql};
use crate::{
    rules::Time,
    table::{Person, RoomId, TableId},
};

pub(super) fn noting(room: RoomId, person: Person, time: Time) -> Statement {
    sql!("UPDATE room_people SET present_at = $1 WHERE room = $2 AND person = $3", time, room, person)
}

impl Store {
    /// Notes in each of the device's rooms that it has made a request. It writes nothing for one that has none.
    pub async fn note_present(&self, device: Device, time: Time) -> Result<(), StoreError> {
        const OWN: &str = "SELECT room, person FROM room_people WHERE visitor = $1
                           UNION SELECT id, person FROM second_devices CROSS JOIN rooms WHERE browser = $2 AND id = place";
        let own = self.rows(sql!(OWN, device.visitor, device.browser), |row| Ok((row.get(0)?, row.get(1)?)));
        // One commit for all would hold one room's lock while it waits for another's.
        for (room, person) in own.await? {
            self.commit(Writes::unguarded(vec![noting(room, person, time)]).unflushed()).await?;
        }
        Ok(())
    }

    /// Those who have been in the room or at one of its tables.
    pub async fn seen_in_room_since(&self, id: RoomId, time: Time) -> Result<Vec<Person>, StoreError> {
        self.values(sql!("SELECT person FROM room_people WHERE room = $1 AND seen_at >= $2", id, time)).await
    }

    /// Those who have been anywhere on the site.
    pub async fn present_since(&self, id: RoomId, time: Time) -> Result<Vec<Person>, StoreError> {
        const PRESENT: &str = "SELECT person FROM room_people WHERE room = $1 AND (seen_at > $2 OR present_at > $2)";
        self.values(sql!(PRESENT, id, time)).await
    }

    /// Whether the person has been at a table at which they were put.
    pub async fn has_come_to(&self, table: TableId, person: Person) -> Result<bool, StoreError> {
        const COME: &str = "SELECT 1 FROM tables CROSS JOIN attendance
                            WHERE id = $1 AND table_number = number AND person = $2 AND seen_seq IS NOT NULL";
        Ok(!self.query(sql!(COME, table, person)).await?.is_empty())
    }
}
