//! Who has a table or a room in their lists, and so may want to hear that it has changed.

use foldhash::HashSet;

use super::{BrowserId, Device, Store, StoreError, VisitorId, sql};
use crate::table::{RoomId, TableId};

pub struct Readers {
    /// Those whose own it is.
    visitors: HashSet<VisitorId>,
    /// Those that have been let in.
    browsers: HashSet<BrowserId>,
}

impl Readers {
    pub fn include(&self, device: Device) -> bool {
        self.visitors.contains(&device.visitor) || self.browsers.contains(&device.browser)
    }

    fn of(rows: Vec<(Option<VisitorId>, Option<BrowserId>)>) -> Readers {
        Readers {
            visitors: rows.iter().filter_map(|&(visitor, _)| visitor).collect(),
            browsers: rows.iter().filter_map(|&(_, browser)| browser).collect(),
        }
    }
}

impl Store {
    /// Those whose lists hold the table. `None` if it has been deleted, and nobody can tell any more.
    pub async fn readers_of_table(&self, id: TableId) -> Result<Option<Readers>, StoreError> {
        const LIST: &str = "SELECT visitor, browser FROM tables JOIN attendance ON table_number = number
                                LEFT JOIN second_devices ON place IN (id, room) AND second_devices.person = attendance.person
                            WHERE id = $1";
        let found = self.rows(sql!(LIST, id), |row| Ok((row.get(0)?, row.get(1)?))).await?;
        Ok(if found.is_empty() { None } else { Some(Readers::of(found)) })
    }

    pub async fn readers_of_room(&self, id: RoomId) -> Result<Readers, StoreError> {
        const LIST: &str = "SELECT visitor, NULL FROM room_people WHERE room = $1
                            UNION ALL SELECT NULL, browser FROM second_devices WHERE place = $1";
        Ok(Readers::of(self.rows(sql!(LIST, id), |row| Ok((row.get(0)?, row.get(1)?))).await?))
    }
}
