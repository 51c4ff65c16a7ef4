//! A visitor's other devices, and the link that makes one.

use super::{BrowserId, Device, Heard, LinkId, Row, Sealed, Statement, Store, StoreError, VisitorId, Writes, sql};
use crate::rules::Time;

/// The browsers that are the visitor `$1` now, but for `$2`.
macro_rules! other_devices {
    () => {
        "SELECT browser FROM devices WHERE (linked_to = $1 OR own = $1 AND linked_to IS NULL) AND browser <> $2"
    };
}
pub(super) use other_devices;

/// Which visitor a browser is.
#[derive(Clone, Copy, Default)]
pub struct StoredDevice {
    /// How often it has been signed out of its own visitor.
    pub restarts: u32,
    /// The visitor whose link it has used, and their token.
    pub linked_to: Option<(VisitorId, Sealed)>,
}

pub struct DeviceLink {
    pub id: LinkId,
    pub visitor: VisitorId,
    pub sealed: Sealed,
    /// The name and the settings that go along.
    pub carried: String,
    pub made_at: Time,
}

impl Store {
    pub async fn device(&self, browser: BrowserId) -> Result<StoredDevice, StoreError> {
        let read =
            |row: &Row| Ok(StoredDevice { restarts: row.get(0)?, linked_to: Option::zip(row.get(1)?, row.get(2)?) });
        let found = self
            .rows(sql!("SELECT restarts, linked_to, sealed FROM devices WHERE browser = $1", browser), read)
            .await?;
        Ok(found.first().copied().unwrap_or_default())
    }

    pub async fn count_other_devices(&self, device: Device) -> Result<usize, StoreError> {
        Ok(self.query(sql!(other_devices!(), device.visitor, device.browser)).await?.len())
    }

    pub async fn find_link(&self, id: LinkId) -> Result<Option<DeviceLink>, StoreError> {
        let read = |row: &Row| {
            Ok(DeviceLink { id, visitor: row.get(0)?, sealed: row.get(1)?, carried: row.get(2)?, made_at: row.get(3)? })
        };
        let find = sql!("SELECT visitor, sealed, carried, made_at FROM device_links WHERE link = $1", id);
        Ok(self.rows(find, read).await?.pop())
    }

    /// When the visitor made the link that still works.
    pub async fn link_made_at(&self, visitor: VisitorId) -> Result<Option<Time>, StoreError> {
        self.value(sql!("SELECT made_at FROM device_links WHERE visitor = $1", visitor)).await
    }

    /// The guard is that the browser has not been signed out since it was `known`.
    pub fn replacing_link(&self, browser: BrowserId, known: StoredDevice, link: DeviceLink) -> Writes {
        const STILL_LINKED: &str = "UPDATE devices SET restarts = restarts WHERE browser = $1 AND linked_to = $2";
        const STILL_OWN: &str = "INSERT INTO devices (browser, own, restarts) VALUES ($1, $2, $3)
                                 ON CONFLICT (browser) DO UPDATE SET own = excluded.own
                                 WHERE devices.restarts = excluded.restarts";
        const REPLACE: &str = "INSERT INTO device_links (visitor, link, sealed, carried, made_at)
                               VALUES ($1, $2, $3, $4, $5)
                               ON CONFLICT (visitor) DO UPDATE SET link = excluded.link, sealed = excluded.sealed,
                                   carried = excluded.carried, made_at = excluded.made_at";
        let guard = match known.linked_to {
            Some(_) => sql!(STILL_LINKED, browser, link.visitor),
            None => sql!(STILL_OWN, browser, link.visitor, known.restarts),
        };
        Writes::guarded(vec![guard, sql!(REPLACE, link.visitor, link.id, link.sealed, link.carried, link.made_at)])
    }

    /// Makes the browser that visitor. `sealed` is `None` for its own. The guard is that the link has not been ended.
    pub fn using_link(&self, link: LinkId, device: Device, sealed: Option<Sealed>) -> Writes {
        const LINK: &str = "INSERT INTO devices (browser, linked_to, sealed) VALUES ($1, $2, $3)
                            ON CONFLICT (browser) DO UPDATE SET linked_to = excluded.linked_to, sealed = excluded.sealed";
        // The link is later than any sign-in, and so holds in the visitor's rooms.
        const OVERRULED: &str = "DELETE FROM second_devices
                                 WHERE browser = $1 AND place IN (SELECT room FROM room_people WHERE visitor = $2)";
        let Device { visitor, browser } = device;
        let mut writes = Writes::guarded(vec![
            sql!("UPDATE device_links SET made_at = made_at WHERE link = $1", link),
            sql!(LINK, browser, sealed.map(|_| visitor), sealed),
            sql!(OVERRULED, browser, visitor),
            sql!("UPDATE push_subscriptions SET visitor = $1 WHERE browser = $2", visitor, browser),
        ]);
        writes.extend(self.notification(Heard::BrowsersChanged));
        writes
    }

    /// They also lose their sign-ins and their alerts, and the link ends.
    pub fn signing_out_other_devices(&self, device: Device) -> Writes {
        let Device { visitor, browser } = device;
        let mut writes = Writes::unguarded(vec![
            sql!("DELETE FROM device_links WHERE visitor = $1", visitor),
            sql!(concat!("DELETE FROM second_devices WHERE browser IN (", other_devices!(), ")"), visitor, browser),
            sql!("DELETE FROM push_subscriptions WHERE visitor = $1 AND browser <> $2", visitor, browser),
            sql!(
                "UPDATE devices SET linked_to = NULL, sealed = NULL WHERE linked_to = $1 AND browser <> $2",
                visitor,
                browser
            ),
            sql!(
                "UPDATE devices SET own = NULL, restarts = restarts + 1 WHERE own = $1 AND browser <> $2",
                visitor,
                browser
            ),
        ]);
        writes.extend(self.notification(Heard::BrowsersChanged));
        writes
    }

    /// A browser that has used a link becomes its own visitor again.
    pub fn unlinking(&self, browser: BrowserId) -> Writes {
        let mut writes = Writes::guarded(vec![
            sql!(
                "UPDATE devices SET linked_to = NULL, sealed = NULL WHERE browser = $1 AND sealed IS NOT NULL",
                browser
            ),
            sql!("DELETE FROM push_subscriptions WHERE browser = $1", browser),
        ]);
        writes.extend(self.notification(Heard::BrowsersChanged));
        writes
    }

    /// The browser leaves this visitor to their other devices. It becomes its own visitor again, or a new one.
    pub fn parting(&self, device: Device) -> Writes {
        const OWN: &str = "UPDATE devices SET own = NULL, restarts = restarts + 1
                           WHERE browser = $1 AND own = $2 AND linked_to IS NULL";
        const LINKED: &str = "UPDATE devices SET linked_to = NULL, sealed = NULL WHERE browser = $1 AND linked_to = $2";
        let Device { visitor, browser } = device;
        let mut writes = Writes::unguarded(vec![sql!(OWN, browser, visitor), sql!(LINKED, browser, visitor)]);
        writes.extend(self.notification(Heard::BrowsersChanged));
        writes
    }

    /// Deletes the links and subscriptions from before `time` of visitors who have nothing left.
    pub async fn delete_devices_before(&self, time: Time) -> Result<(), StoreError> {
        macro_rules! has_nothing {
            ($visitor:literal) => {
                concat!(
                    "NOT EXISTS (SELECT 1 FROM attendance WHERE attendance.visitor = ",
                    $visitor,
                    ") AND NOT EXISTS (SELECT 1 FROM room_people WHERE room_people.visitor = ",
                    $visitor,
                    ") AND NOT EXISTS (SELECT 1 FROM solved_puzzles WHERE solver = ",
                    $visitor,
                    ")"
                )
            };
        }
        const LINKS: &str =
            concat!("DELETE FROM device_links WHERE made_at < $1 AND ", has_nothing!("device_links.visitor"));
        const SUBSCRIPTIONS: &str = concat!(
            "DELETE FROM push_subscriptions
             WHERE made_at < $1 AND browser NOT IN (SELECT browser FROM second_devices) AND ",
            has_nothing!("push_subscriptions.visitor")
        );
        const LINKED: &str = concat!(
            "UPDATE devices SET linked_to = NULL, sealed = NULL
             WHERE linked_to IS NOT NULL AND linked_to NOT IN (SELECT visitor FROM device_links) AND ",
            has_nothing!("linked_to")
        );
        const OWN: &str = "UPDATE devices SET own = NULL
                           WHERE own IS NOT NULL AND own NOT IN (SELECT visitor FROM device_links)
                               AND NOT EXISTS (SELECT 1 FROM devices AS other WHERE other.linked_to = devices.own)";
        let mut writes = Writes::unguarded(vec![sql!(LINKS, time), sql!(SUBSCRIPTIONS, time), sql!(LINKED), sql!(OWN)]);
        writes.push(sql!("DELETE FROM devices WHERE restarts = 0 AND own IS NULL AND linked_to IS NULL"));
        writes.extend(self.notification(Heard::BrowsersChanged));
        self.commit(writes).await?;
        self.scrub_soon();
        Ok(())
    }
}

/// Parts a visitor from all of their devices. A row that counts restarts stays, or its browser would be an
/// earlier visitor again.
pub(super) fn forgetting(visitor: VisitorId) -> [Statement; 4] {
    const EMPTY: &str = "DELETE FROM devices
                         WHERE restarts = 0 AND coalesce(own, $1) = $1 AND coalesce(linked_to, $1) = $1
                             AND (own = $1 OR linked_to = $1)";
    [
        sql!("DELETE FROM device_links WHERE visitor = $1", visitor),
        sql!(EMPTY, visitor),
        sql!("UPDATE devices SET linked_to = NULL, sealed = NULL WHERE linked_to = $1", visitor),
        sql!("UPDATE devices SET own = NULL WHERE own = $1", visitor),
    ]
}
