//! Finding tables and rooms by their summaries.
//!
//! A visitor's list is read from an index in its own order, so its first page costs the same however
//! long it is. Keeping that order up with every move would cost each move several pages on disk.
//! So a commit only marks its table with `relist`, and [`Store::relist`] sorts the marked ones in
//! now and then. Until it has, a list takes those few from the tables themselves.

use super::{Database, Device, Row, Store, StoreError, VisitorId, Writes, alerts, sql};
use crate::{
    rules::Time,
    table::{Card, Person, RoomId, TableId},
};

/// One commit sorts this many tables in, so that no click waits long behind it.
const RELISTED_IN_A_COMMIT: usize = 200;

/// The shelf on which a row of `tables` belongs for a `person`.
macro_rules! shelf {
    () => {
        "CASE WHEN (SELECT count(*) FROM attendance AS everyone WHERE everyone.table_number = number) > 1
                  THEN CASE WHEN waiting_for = person THEN 0 ELSE 2 + finished END
              WHEN move_count = 0 THEN 4 WHEN waiting_for = person THEN 1 ELSE 2 + finished END"
    };
}

/// `marked` and `lent` are those tables that the index does not have in their place: the ones of the visitor
/// `$1` that have just changed, and the ones that a seat link or a sign-in has lent to the browser `$2`.
/// `CROSS JOIN` makes SQLite start from the few rows on its left.
macro_rules! with_unsorted {
    ($rest:literal) => {
        concat!(
            "WITH marked AS MATERIALIZED (
                 SELECT number, person, ",
            shelf!(),
            " AS shelf, changed_at, game, attendance.shelf AS old_shelf
                 FROM tables CROSS JOIN attendance WHERE relist > 0 AND table_number = number AND visitor = $1),
             let_in AS MATERIALIZED (
                 SELECT number AS lent_number, person FROM second_devices CROSS JOIN tables
                 WHERE browser = $2 AND id = place
                 UNION SELECT table_number, attendance.person FROM second_devices CROSS JOIN rooms CROSS JOIN attendance
                 WHERE browser = $2 AND id = place AND attendance.person = second_devices.person AND in_room = 1),
             lent AS MATERIALIZED (
                 SELECT number, person, ",
            shelf!(),
            " AS shelf, changed_at, game
                 FROM let_in CROSS JOIN tables WHERE number = lent_number
                     AND NOT EXISTS (SELECT 1 FROM attendance WHERE table_number = number AND visitor = $1)) ",
            $rest
        )
    };
}

/// Which of a visitor's tables to list.
#[derive(Clone, Copy)]
pub enum TableFilter {
    All,
    Waiting,
    /// In play, with someone else to move.
    OthersTurn,
    Finished,
    /// By its slug.
    Game(&'static str),
}

/// A table of a room that is not finished.
pub struct RoomTable {
    pub id: TableId,
    pub game: String,
    pub card: Option<Card>,
    pub waiting_for: Option<Person>,
    pub changed_at: Time,
}

#[derive(Debug)]
pub struct ListedTable {
    pub id: TableId,
    /// Who the visitor is there.
    pub person: Person,
    pub game: String,
    pub setup: String,
    pub card: Option<Card>,
    pub waiting_for: Option<Person>,
    pub is_over: bool,
    pub move_count: usize,
    pub score: Option<u64>,
    pub changed_at: Time,
    /// The end of the game is such a change too.
    pub turn_changed_at: Time,
    /// When the visitor was last there.
    pub seen_at: Option<Time>,
}

#[derive(Clone, Debug)]
pub struct ListedRoom {
    pub id: RoomId,
    pub title: String,
    pub has_tournament: bool,
    /// Who the browser is there.
    pub person: Person,
    pub is_host: bool,
    /// The browser's name there. A host who does not play has none.
    pub name: Option<String>,
}

/// A table at which someone is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitingTable {
    pub id: TableId,
    pub seq: u32,
    pub has_other_people: bool,
}

/// Which of the tables that wait for someone's move.
#[derive(Clone, Copy)]
pub enum Waiting {
    All,
    WithOtherPeople,
}

impl Waiting {
    fn last_shelf(self) -> usize {
        match self {
            Waiting::WithOtherPeople => 0,
            Waiting::All => 1,
        }
    }
}

impl Store {
    /// Those waiting for the visitor first, then the others in play, the latest first.
    pub async fn tables_of(
        &self,
        device: Device,
        filter: TableFilter,
        skip: usize,
        take: usize,
    ) -> Result<Vec<ListedTable>, StoreError> {
        const LIST: &str = with_unsorted!(
            ", sorted AS MATERIALIZED (
                 SELECT table_number, person, shelf, listed_at FROM attendance
                 WHERE visitor = $1 AND shelf BETWEEN $3 AND $4 AND table_number NOT IN (SELECT number FROM marked)
                     AND ($5 = '' OR $5 = (SELECT game FROM tables WHERE number = table_number))
                 ORDER BY shelf, listed_at DESC, table_number DESC LIMIT $6),
             page AS MATERIALIZED (
                 SELECT * FROM sorted
                 UNION SELECT number, person, shelf, changed_at FROM marked
                     WHERE shelf BETWEEN $3 AND $4 AND $5 IN ('', game)
                 UNION SELECT number, person, shelf, changed_at FROM lent
                     WHERE shelf BETWEEN $3 AND $4 AND $5 IN ('', game)
                 ORDER BY shelf, listed_at DESC, table_number DESC LIMIT $7 OFFSET $8)
             SELECT id, person, game, setup, card, waiting_for, finished, move_count, score, changed_at, turn_began_at,
                 (SELECT seen_at FROM attendance AS own WHERE own.table_number = number AND own.person = page.person)
             FROM page CROSS JOIN tables WHERE number = table_number ORDER BY shelf, listed_at DESC, table_number DESC"
        );
        let read = |row: &Row| {
            Ok(ListedTable {
                id: row.get(0)?,
                person: row.get(1)?,
                game: row.get(2)?,
                setup: row.get(3)?,
                // A card that cannot be read is made again from the events.
                card: row.get(4).unwrap_or_default(),
                waiting_for: row.get(5)?,
                is_over: row.get(6)?,
                move_count: row.get(7)?,
                score: row.get(8)?,
                changed_at: row.get(9)?,
                turn_changed_at: row.get(10)?,
                seen_at: row.get(11)?,
            })
        };
        let (first, last, game): (usize, usize, &str) = match filter {
            TableFilter::All => (0, 3, ""),
            TableFilter::Waiting => (0, 1, ""),
            TableFilter::OthersTurn => (2, 2, ""),
            TableFilter::Finished => (3, 3, ""),
            TableFilter::Game(slug) => (0, 3, slug),
        };
        self.rows(sql!(LIST, device.visitor, device.browser, first, last, game, skip + take, take, skip), read).await
    }

    pub async fn count_waiting_for(&self, device: Device) -> Result<usize, StoreError> {
        const COUNT: &str = with_unsorted!(
            "SELECT (SELECT count(*) FROM attendance WHERE visitor = $1 AND shelf <= 1)
                 - (SELECT count(*) FROM marked WHERE old_shelf <= 1)
                 + (SELECT count(*) FROM marked WHERE shelf <= 1) + (SELECT count(*) FROM lent WHERE shelf <= 1)"
        );
        Ok(self.value(sql!(COUNT, device.visitor, device.browser)).await?.unwrap_or_default())
    }

    /// The thousand that have waited longest, in that order.
    pub async fn waiting_for(&self, device: Device, which: Waiting) -> Result<Vec<WaitingTable>, StoreError> {
        const LIST: &str = with_unsorted!(
            ", found AS MATERIALIZED (
                 SELECT table_number, shelf FROM attendance
                 WHERE visitor = $1 AND shelf <= $3 AND table_number NOT IN (SELECT number FROM marked)
                 UNION SELECT number, shelf FROM marked WHERE shelf <= $3
                 UNION SELECT number, shelf FROM lent WHERE shelf <= $3)
             SELECT id, seq, shelf FROM found CROSS JOIN tables WHERE number = table_number
             ORDER BY turn_began_at, number LIMIT 1000"
        );
        let read = |row: &Row| {
            Ok(WaitingTable { id: row.get(0)?, seq: row.get(1)?, has_other_people: row.get::<u32>(2)? == 0 })
        };
        self.rows(sql!(LIST, device.visitor, device.browser, which.last_shelf()), read).await
    }

    /// Puts the tables that have changed in their places in their people's lists, and adds their alerts.
    pub async fn relist(&self) -> Result<(), StoreError> {
        macro_rules! taking {
            ($locking:literal) => {
                concat!(
                    "UPDATE tables SET relist = 2 WHERE number IN
                         (SELECT number FROM tables WHERE relist > 0 ORDER BY number LIMIT $1 ",
                    $locking,
                    ")"
                )
            };
        }
        const SORT: &str = concat!(
            "UPDATE attendance SET (shelf, listed_at) =
                 (SELECT ",
            shelf!(),
            ", changed_at FROM tables WHERE number = table_number)
             WHERE table_number IN (SELECT number FROM tables WHERE relist > 0 AND relist = 2)"
        );
        const UNMARK: &str = "UPDATE tables SET relist = 0 WHERE relist > 0 AND relist = 2";
        let take = match self.0 {
            Database::Sqlite(_) => taking!(""),
            // Waiting for one row while holding others could deadlock with deleting a room.
            Database::Postgres(_) => taking!("FOR UPDATE SKIP LOCKED"),
        };
        let marked: usize = self.value(sql!("SELECT count(*) FROM tables WHERE relist > 0")).await?.unwrap_or_default();
        for _ in 0..marked.div_ceil(RELISTED_IN_A_COMMIT) {
            let statements =
                vec![sql!(take, RELISTED_IN_A_COMMIT), sql!(SORT), alerts::adding_for_marked_tables(), sql!(UNMARK)];
            self.commit(Writes::guarded(statements)).await?;
        }
        Ok(())
    }

    /// Does nothing if the table has moved on from `seq`.
    pub async fn add_card(&self, id: TableId, seq: u32, card: &Card) -> Result<(), StoreError> {
        self.execute(sql!("UPDATE tables SET card = $1 WHERE id = $2 AND seq = $3", card.clone(), id, seq)).await
    }

    pub async fn drop_card(&self, id: TableId) -> Result<(), StoreError> {
        self.execute(sql!("UPDATE tables SET card = NULL WHERE id = $1 AND card IS NOT NULL", id)).await
    }

    /// Whether the table is one of the visitor's. This needs no replay, so it works for a damaged one.
    pub async fn is_listed_for(&self, id: TableId, visitor: VisitorId) -> Result<bool, StoreError> {
        const LISTED: &str =
            "SELECT 1 FROM tables JOIN attendance ON table_number = number WHERE id = $1 AND visitor = $2";
        Ok(!self.query(sql!(LISTED, id, visitor)).await?.is_empty())
    }

    /// The latest first. A sign-in goes before the visitor's own person in the same room.
    pub async fn rooms_of(&self, device: Device) -> Result<Vec<ListedRoom>, StoreError> {
        const LIST: &str = "WITH mine AS MATERIALIZED (
                                SELECT place, person AS who, 0 AS is_own FROM second_devices WHERE browser = $1
                                UNION ALL SELECT room, person, 1 FROM room_people WHERE visitor = $2)
                            SELECT id, title, busy, host, person, (SELECT max(body) FROM room_events
                                WHERE room = id AND member = room_people.member AND kind = 'name' AND body <> '')
                            FROM mine CROSS JOIN room_people CROSS JOIN rooms
                            WHERE room = place AND person = who AND id = place ORDER BY changed_at DESC, id, is_own";
        let read = |row: &Row| {
            Ok(ListedRoom {
                id: row.get(0)?,
                title: row.get(1)?,
                has_tournament: row.get(2)?,
                person: row.get(4)?,
                is_host: row.get::<Person>(3)? == row.get(4)?,
                name: row.get(5)?,
            })
        };
        let mut rooms = self.rows(sql!(LIST, device.browser, device.visitor), read).await?;
        rooms.dedup_by_key(|room| room.id);
        Ok(rooms)
    }

    /// Some of the tables whose time has run out.
    pub async fn overdue_tables(&self, now: Time) -> Result<Vec<TableId>, StoreError> {
        self.values(sql!("SELECT id FROM tables WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 500", now)).await
    }

    /// Stops a table that cannot be replayed from being overdue for ever.
    pub async fn drop_deadline(&self, id: TableId) -> Result<(), StoreError> {
        self.execute(sql!("UPDATE tables SET deadline = NULL WHERE id = $1", id)).await
    }

    /// The latest first.
    pub async fn unfinished_tables_in(&self, room: RoomId) -> Result<Vec<RoomTable>, StoreError> {
        const LIST: &str = "SELECT id, game, card, waiting_for, changed_at FROM tables
                            WHERE room = $1 AND finished = 0 ORDER BY changed_at DESC LIMIT 1000";
        let read = |row: &Row| {
            Ok(RoomTable {
                id: row.get(0)?,
                game: row.get(1)?,
                card: row.get(2).unwrap_or_default(),
                waiting_for: row.get(3)?,
                changed_at: row.get(4)?,
            })
        };
        self.rows(sql!(LIST, room), read).await
    }

    /// Every table of a room at which `person` has been.
    pub async fn tables_in_room_of(&self, room: RoomId, person: Person) -> Result<Vec<TableId>, StoreError> {
        const LIST: &str = "SELECT id FROM attendance CROSS JOIN tables
                            WHERE person = $1 AND in_room = 1 AND number = table_number AND room = $2";
        self.values(sql!(LIST, person, room)).await
    }
}
