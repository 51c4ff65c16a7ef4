//! What a room's page shows that is not in its events: who is here, and the tables in play.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use foldhash::HashSet;
use quick_cache::sync::Cache;

use crate::{
    room::Room,
    service::{ServiceError, Tables, people::HERE_MILLIS},
    table::{Person, RoomId, Table, TableId},
};

const FRESH_FOR: Duration = Duration::from_secs(2);
const TABLES_SHOWN: usize = 24;
const MOST_REMEMBERED: usize = 512;

pub struct Activity {
    pub here: HashSet<Person>,
    /// The latest few of the unfinished tables.
    pub tables: Vec<Arc<Table>>,
    /// Every table at which a person is to move.
    pub waiting: Vec<(TableId, Person)>,
    read_at: Instant,
}

/// Each room's is shared by everyone who views it at about the same moment.
pub(in crate::service) struct Activities(Cache<RoomId, Arc<Activity>>);

impl Default for Activities {
    fn default() -> Activities {
        Activities(Cache::new(MOST_REMEMBERED))
    }
}

impl Activities {
    pub(super) fn forget(&self, id: RoomId) {
        self.0.remove(&id);
    }

    pub(super) async fn of(&self, room: &Room, tables: &Arc<Tables>) -> Result<Arc<Activity>, ServiceError> {
        if let Some(known) = self.0.get(&room.id).filter(|known| known.read_at.elapsed() < FRESH_FOR) {
            return Ok(known);
        }
        let activity = Arc::new(Box::pin(read(room, tables)).await?);
        self.0.insert(room.id, activity.clone());
        Ok(activity)
    }
}

async fn read(room: &Room, tables: &Arc<Tables>) -> Result<Activity, ServiceError> {
    let store = &tables.commons.store;
    let here = store.seen_in_room_since(room.id, tables.commons.clock.now().plus(-HERE_MILLIS)).await?;
    let unfinished = store.unfinished_tables_in(room.id).await?;
    let mut shown = Vec::new();
    for &(id, _) in unfinished.iter().take(TABLES_SHOWN) {
        match tables.latest(id).await {
            Ok(table) if table.next.is_none() => shown.push(table),
            Ok(_) | Err(ServiceError::NoSuchTable | ServiceError::Damaged) => {}
            Err(error) => return Err(error),
        }
    }
    let waiting = unfinished.into_iter().filter_map(|(id, person)| Some((id, person?))).collect();
    Ok(Activity { here: here.into_iter().collect(), tables: shown, waiting, read_at: Instant::now() })
}
