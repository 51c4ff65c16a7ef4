//! Finding all that a browser has left behind, so that it can be deleted.

use super::{Chore, ChoreId, Row, Statement, Store, StoreError, VisitorId, Writes, sql};
use crate::table::{Person, RoomId, TableId};

/// Something that a browser has made while a private link let it act as `person`.
#[derive(Clone, Copy, Debug)]
pub struct GuestWork {
    pub person: Person,
    pub made: Made,
}

#[derive(Clone, Copy, Debug)]
pub enum Made {
    Table(TableId),
    /// The person's name at this table.
    Name(TableId),
    /// The person's membership of this room.
    Member(RoomId),
}

/// One of a browser's own tables.
pub struct OwnTable {
    pub id: TableId,
    pub person: Person,
    /// Where to go on from.
    pub number: i64,
}

impl GuestWork {
    /// Notes that it is this browser's work, or with `None`, that it is now the person's own.
    pub(super) fn noting(self, guest: Option<VisitorId>) -> Statement {
        const ADD: &str = "INSERT INTO guest_work (place, person, kind, visitor) VALUES ($1, $2, $3, $4)
                           ON CONFLICT (place, person, kind) DO UPDATE SET visitor = excluded.visitor";
        const DROP: &str = "DELETE FROM guest_work WHERE place = $1 AND person = $2 AND kind = $3";
        let (place, kind) = match &self.made {
            Made::Table(id) => (id.as_str(), "table"),
            Made::Name(id) => (id.as_str(), "name"),
            Made::Member(id) => (id.as_str(), "member"),
        };
        match guest {
            Some(browser) => sql!(ADD, place, self.person, kind, browser),
            None => sql!(DROP, place, self.person, kind),
        }
    }
}

impl Store {
    /// Whether a private link has let this browser in anywhere.
    pub async fn is_second_device(&self, browser: VisitorId) -> Result<bool, StoreError> {
        Ok(!self.query(sql!("SELECT 1 FROM second_devices WHERE visitor = $1 LIMIT 1", browser)).await?.is_empty())
    }

    /// Shuts the browser out of where private links have let it in, and adds the chore for the rest.
    pub async fn begin_forgetting(&self, browser: VisitorId, chore: ChoreId) -> Result<(), StoreError> {
        let shutting_out = sql!("DELETE FROM second_devices WHERE visitor = $1", browser);
        self.commit(Writes::unguarded(vec![shutting_out, Chore::Forget { browser }.adding(chore)])).await.map(drop)
    }

    /// Each with who the browser is there.
    pub async fn own_rooms(&self, browser: VisitorId) -> Result<Vec<(RoomId, Person)>, StoreError> {
        let list = sql!("SELECT room, person FROM room_people WHERE visitor = $1", browser);
        self.rows(list, |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// Some of those whose number is above `after`, in order.
    pub async fn own_tables(&self, browser: VisitorId, after: i64) -> Result<Vec<OwnTable>, StoreError> {
        const LIST: &str = "SELECT id, person, number FROM attendance CROSS JOIN tables
                            WHERE visitor = $1 AND table_number > $2 AND number = table_number
                            ORDER BY table_number LIMIT 1000";
        let read = |row: &Row| Ok(OwnTable { id: row.get(0)?, person: row.get(1)?, number: row.get(2)? });
        self.rows(sql!(LIST, browser, after), read).await
    }

    pub async fn guest_work_of(&self, browser: VisitorId) -> Result<Vec<GuestWork>, StoreError> {
        let read = |row: &Row| {
            let made = match row.get::<String>(2)?.as_str() {
                "table" => Made::Table(row.get(0)?),
                "name" => Made::Name(row.get(0)?),
                "member" => Made::Member(row.get(0)?),
                _ => return Err(StoreError::BadRow(2)),
            };
            Ok(GuestWork { person: row.get(1)?, made })
        };
        self.rows(sql!("SELECT place, person, kind FROM guest_work WHERE visitor = $1", browser), read).await
    }

    /// Deletes whatever is still kept about a browser that has left its tables and rooms.
    pub async fn finish_forgetting(&self, browser: VisitorId) -> Result<(), StoreError> {
        let deleting = vec![
            sql!("DELETE FROM claims WHERE visitor = $1", browser),
            sql!("DELETE FROM attendance WHERE visitor = $1", browser),
            sql!("DELETE FROM room_people WHERE visitor = $1", browser),
            sql!("DELETE FROM guest_work WHERE visitor = $1", browser),
        ];
        self.commit(Writes::unguarded(deleting)).await?;
        self.scrub_soon();
        Ok(())
    }
}
