//! Finding all that a browser has left behind, so that it can be deleted.

use super::{
    BrowserId, Chore, ChoreId, Device, Heard, Row, Solver, Statement, Store, StoreError, VisitorId, Writes, devices,
    puzzles, sql,
};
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

/// One of a visitor's own tables.
pub struct OwnTable {
    pub id: TableId,
    pub person: Person,
    /// Where to go on from.
    pub number: i64,
}

impl GuestWork {
    /// Notes that it is this browser's work, or with `None`, that it is now the person's own.
    pub(super) fn noting(self, guest: Option<BrowserId>) -> Statement {
        const ADD: &str = "INSERT INTO guest_work (place, person, kind, browser) VALUES ($1, $2, $3, $4)
                           ON CONFLICT (place, person, kind) DO UPDATE SET browser = excluded.browser";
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
    /// Whether a seat link has let this browser in anywhere.
    pub async fn has_lent_seats(&self, browser: BrowserId) -> Result<bool, StoreError> {
        const ANY: &str = "SELECT 1 FROM second_devices CROSS JOIN tables WHERE browser = $1 AND id = place LIMIT 1";
        Ok(!self.query(sql!(ANY, browser)).await?.is_empty())
    }

    /// How many listed tables and how many rooms are the visitor's own.
    pub async fn count_belongings(&self, visitor: VisitorId) -> Result<(usize, usize), StoreError> {
        const COUNT: &str = "SELECT (SELECT count(*) FROM attendance WHERE visitor = $1 AND shelf < 4),
                                 (SELECT count(*) FROM room_people WHERE visitor = $1)";
        Ok(self.rows(sql!(COUNT, visitor), |row| Ok((row.get(0)?, row.get(1)?))).await?.pop().unwrap_or_default())
    }

    /// Signs the browser out everywhere, and the visitor's other devices too. It adds the chore for the rest.
    pub fn beginning_to_forget(&self, device: Device, chore: ChoreId) -> Writes {
        let Device { visitor, browser } = device;
        let mut writes = Writes::unguarded(vec![
            sql!("DELETE FROM second_devices WHERE browser = $1", browser),
            sql!(
                "DELETE FROM alerts WHERE endpoint IN (SELECT endpoint FROM push_subscriptions WHERE visitor = $1)",
                visitor
            ),
            sql!("DELETE FROM push_subscriptions WHERE visitor = $1", visitor),
            Chore::Forget(device).adding(chore),
        ]);
        writes.extend(devices::forgetting(visitor));
        writes.extend(self.notification(Heard::BrowsersChanged));
        writes
    }

    /// Each with who the visitor is there.
    pub async fn own_rooms(&self, visitor: VisitorId) -> Result<Vec<(RoomId, Person)>, StoreError> {
        let list = sql!("SELECT room, person FROM room_people WHERE visitor = $1", visitor);
        self.rows(list, |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// Some of those whose number is above `after`, in order.
    pub async fn own_tables(&self, visitor: VisitorId, after: i64) -> Result<Vec<OwnTable>, StoreError> {
        const LIST: &str = "SELECT id, person, number FROM attendance CROSS JOIN tables
                            WHERE visitor = $1 AND table_number > $2 AND number = table_number
                            ORDER BY table_number LIMIT 1000";
        let read = |row: &Row| Ok(OwnTable { id: row.get(0)?, person: row.get(1)?, number: row.get(2)? });
        self.rows(sql!(LIST, visitor, after), read).await
    }

    pub async fn guest_work_of(&self, browser: BrowserId) -> Result<Vec<GuestWork>, StoreError> {
        let read = |row: &Row| {
            let made = match row.get::<String>(2)?.as_str() {
                "table" => Made::Table(row.get(0)?),
                "name" => Made::Name(row.get(0)?),
                "member" => Made::Member(row.get(0)?),
                _ => return Err(StoreError::BadRow(2)),
            };
            Ok(GuestWork { person: row.get(1)?, made })
        };
        self.rows(sql!("SELECT place, person, kind FROM guest_work WHERE browser = $1", browser), read).await
    }

    /// Deletes whatever is still kept about a visitor who has left their tables and rooms.
    pub async fn finish_forgetting(&self, device: Device) -> Result<(), StoreError> {
        let Device { visitor, browser } = device;
        let mut deleting = vec![
            sql!("DELETE FROM claims WHERE visitor = $1", visitor),
            sql!("DELETE FROM attendance WHERE visitor = $1", visitor),
            sql!("DELETE FROM room_people WHERE visitor = $1", visitor),
            sql!("DELETE FROM guest_work WHERE browser = $1", browser),
        ];
        deleting.extend(puzzles::forgetting(Solver::Visitor(visitor)));
        self.commit(Writes::unguarded(deleting)).await?;
        self.scrub_soon();
        Ok(())
    }
}
