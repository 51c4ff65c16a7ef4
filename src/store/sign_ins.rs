//! Who a browser is in a room or at a table, where that is not its own person.

use super::{
    BrowserId, Device, Heard, RoomGuard, Row, Statement, Store, StoreError, VisitorId, Writes, devices::other_devices,
    presence, sql,
};
use crate::{
    room::Pin,
    rules::Time,
    table::{Person, RoomId, TableId},
};

/// A PIN or a card has let a browser into this room.
#[derive(Clone, Copy, Debug)]
pub struct SignIn {
    pub room: RoomId,
    pub person: Person,
    pub is_host: bool,
    /// False once the person has gone. The sign-in stays, so that the browser can be told of a removal.
    pub belongs: bool,
}

/// A browser stops being whoever it was in a room, and perhaps becomes someone else.
pub struct Switch {
    pub room: RoomGuard,
    pub device: Device,
    /// The visitor's own person, if that has been in the room.
    pub gives_up: Option<Person>,
    pub becomes: Option<Person>,
    /// Whether it goes to someone unknown, who must not be reached by the last person's link or alerts.
    pub is_handed_on: bool,
    pub time: Time,
}

impl Store {
    pub async fn sign_ins_of(&self, browser: BrowserId) -> Result<Vec<SignIn>, StoreError> {
        const LIST: &str = "SELECT id, person, host, (SELECT count(*) FROM room_people
                                WHERE room = id AND room_people.person = second_devices.person)
                            FROM second_devices CROSS JOIN rooms WHERE browser = $1 AND id = place";
        let read = |row: &Row| {
            let person = row.get(1)?;
            Ok(SignIn { room: row.get(0)?, person, is_host: row.get::<Person>(2)? == person, belongs: row.get(3)? })
        };
        self.rows(sql!(LIST, browser), read).await
    }

    /// The rooms in which the visitor has become someone new, and who.
    pub async fn fresh_starts_of(&self, visitor: VisitorId) -> Result<Vec<(RoomId, Person)>, StoreError> {
        let list = sql!("SELECT room, person FROM fresh_starts WHERE visitor = $1", visitor);
        self.rows(list, |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// The guard is that the room is as it was.
    pub fn switching(&self, switch: Switch) -> Writes {
        macro_rules! in_room_and_at_its_tables {
            ($rows:literal) => {
                concat!(
                    "DELETE FROM ",
                    $rows,
                    " WHERE browser = $1 AND $2 IN (place, (SELECT room FROM tables WHERE id = place))"
                )
            };
        }
        let room = switch.room.id;
        let browser = switch.device.browser;
        let mut writes = Writes::guarded_by(switch.room.statement());
        writes.push(sql!(in_room_and_at_its_tables!("second_devices"), browser, room));
        writes.push(sql!(in_room_and_at_its_tables!("guest_work"), browser, room));
        if let Some(own) = switch.gives_up {
            writes.extend(giving_up(switch.device, room, own));
        }
        if let Some(person) = switch.becomes {
            writes.push(letting_in(browser, room.as_str(), person));
            writes.push(presence::noting(room, person, switch.time));
        }
        if switch.is_handed_on {
            writes.push(sql!("DELETE FROM device_links WHERE visitor = $1", switch.device.visitor));
            writes.push(sql!("DELETE FROM push_subscriptions WHERE browser = $1", browser));
        }
        writes.extend(self.notification(Heard::BrowsersChanged));
        writes.extend(self.notification(Heard::RoomChanged(room)));
        writes
    }

    /// Lets `writes` hold only while the person's PIN is on, and starts the count of wrong tries again.
    pub fn after_right_pin(&self, room: RoomId, person: Person, mut writes: Writes) -> Writes {
        const RIGHT: &str =
            "UPDATE room_people SET wrong_tries = 0 WHERE room = $1 AND person = $2 AND wrong_tries < $3";
        writes.guard_last(sql!(RIGHT, room, person, Pin::MOST_WRONG_TRIES));
        writes
    }

    pub async fn count_wrong_pin(&self, room: RoomId, person: Person) -> Result<(), StoreError> {
        const WRONG: &str = "UPDATE room_people SET wrong_tries = wrong_tries + 1
                             WHERE room = $1 AND person = $2 AND wrong_tries < $3";
        self.execute(sql!(WRONG, room, person, Pin::MOST_WRONG_TRIES)).await
    }

    /// 0 while the PIN is off.
    pub async fn tries_left(&self, room: RoomId, person: Person) -> Result<u32, StoreError> {
        let count = sql!("SELECT wrong_tries FROM room_people WHERE room = $1 AND person = $2", room, person);
        Ok(self.value(count).await?.map_or(0, |wrong| Pin::MOST_WRONG_TRIES.saturating_sub(wrong)))
    }

    pub async fn whose_pins_are_off(&self, room: RoomId) -> Result<Vec<Person>, StoreError> {
        const OFF: &str = "SELECT person FROM room_people WHERE room = $1 AND wrong_tries >= $2";
        self.values(sql!(OFF, room, Pin::MOST_WRONG_TRIES)).await
    }

    /// Remembers that a seat link lets this browser stand for `person` at these tables.
    pub async fn lend_seats(&self, browser: BrowserId, tables: &[TableId], person: Person) -> Result<(), StoreError> {
        let lending = tables.iter().map(|table| letting_in(browser, table.as_str(), person));
        self.commit(Writes::unguarded(lending.collect())).await.map(drop)
    }

    pub async fn lent_seat(&self, browser: BrowserId, table: TableId) -> Result<Option<Person>, StoreError> {
        self.value(sql!("SELECT person FROM second_devices WHERE browser = $1 AND place = $2", browser, table)).await
    }
}

/// Signs out all who came in by the person's PIN or card, but for one browser, and switches the PIN on.
pub(super) fn renewing(room: RoomId, person: Person, spared: Option<BrowserId>) -> [Statement; 2] {
    const SIGN_OUT: &str = "DELETE FROM second_devices WHERE person = $1 AND browser <> coalesce($2, '')
                                AND place IN (SELECT CAST($3 AS TEXT)
                                              UNION SELECT id FROM attendance CROSS JOIN tables
                                              WHERE person = $1 AND in_room = 1 AND number = table_number)";
    [
        sql!(SIGN_OUT, person, spared, room),
        sql!("UPDATE room_people SET wrong_tries = 0 WHERE room = $1 AND person = $2", room, person),
    ]
}

fn letting_in(browser: BrowserId, place: &str, person: Person) -> Statement {
    const ADD: &str = "INSERT INTO second_devices (browser, place, person) VALUES ($1, $2, $3)
                       ON CONFLICT (browser, place) DO UPDATE SET person = excluded.person";
    sql!(ADD, browser, place, person)
}

/// Cuts every tie between the visitor and their own person, because whoever has this browser next could make a
/// link for the visitor. Their other devices stay that person, as if they had been signed in.
fn giving_up(device: Device, room: RoomId, own: Person) -> [Statement; 4] {
    const OTHER_DEVICES: &str = concat!(
        "WITH others AS (",
        other_devices!(),
        ") INSERT INTO second_devices (browser, place, person) SELECT browser, $3, $4 FROM others WHERE TRUE
         ON CONFLICT DO NOTHING"
    );
    const FRESH: &str = "INSERT INTO fresh_starts (visitor, room, person) VALUES ($1, $2, $3)
                         ON CONFLICT (visitor, room) DO UPDATE SET person = excluded.person";
    [
        sql!(OTHER_DEVICES, device.visitor, device.browser, room, own),
        sql!("UPDATE room_people SET visitor = NULL WHERE room = $1 AND person = $2", room, own),
        sql!("UPDATE attendance SET visitor = NULL WHERE person = $1 AND in_room = 1", own),
        sql!(FRESH, device.visitor, room, Person::random()),
    ]
}
