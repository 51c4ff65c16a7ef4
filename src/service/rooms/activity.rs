//! What a room's page shows that is not in its events: who is here, and the tables in play.

use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use foldhash::HashSet;
use quick_cache::sync::Cache;
use tokio::sync::OnceCell;

use crate::{
    room::{Presence, Room},
    service::{ServiceError, Tables, error::unless_store_failed, jobs::several_at_once},
    store::{Attendance, RoomTable},
    table::{Person, RoomId, Table, TableId},
};

const FRESH_FOR: Duration = Duration::from_secs(2);
const TABLES_SHOWN: usize = 24;
const MOST_REMEMBERED: usize = 512;

pub struct Activity {
    /// In the room or at one of its tables.
    pub here: HashSet<Person>,
    pub present: Presence,
    /// The latest few of the unfinished tables.
    pub tables: Vec<Arc<Table>>,
    /// Every table at which a person is to move.
    pub waiting: Vec<RoomTable>,
    /// Those whose PIN has been tried wrongly too often.
    pub locked_out: Vec<Person>,
}

/// Each room's is read once for everyone who views it at about the same moment.
pub(in crate::service) struct Activities(Cache<RoomId, Arc<Reading>>);

struct Reading {
    began_at: Instant,
    found: OnceCell<Arc<Activity>>,
}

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
        self.0.remove_if(&room.id, |known| known.found.initialized() && known.began_at.elapsed() >= FRESH_FOR);
        let begin = || Ok::<_, Infallible>(Arc::new(Reading { began_at: Instant::now(), found: OnceCell::new() }));
        let Ok(reading) = self.0.get_or_insert_with(&room.id, begin);
        // Boxed, to keep it out of the future of every stream.
        reading.found.get_or_try_init(|| Box::pin(read(room, tables))).await.cloned()
    }
}

async fn read(room: &Room, tables: &Arc<Tables>) -> Result<Arc<Activity>, ServiceError> {
    let store = &tables.commons.store;
    let here = store.seen_in_room_since(room.id, tables.commons.clock.now().plus(-Attendance::HERE_MILLIS)).await?;
    let present = tables.commons.presence_in(room.id).await?;
    let locked_out = store.whose_pins_are_off(room.id).await?;
    let unfinished = store.unfinished_tables_in(room.id).await?;
    let latest = |id| async move { unless_store_failed(tables.latest(id).await) };
    let ids: Vec<TableId> = unfinished.iter().take(TABLES_SHOWN).map(|table| table.id).collect();
    let found = several_at_once(ids.into_iter().map(latest)).await?;
    let shown = found.into_iter().flatten().filter(|table| table.next.is_none()).collect();
    let waiting = unfinished.into_iter().filter(|table| table.waiting_for.is_some()).collect();
    Ok(Arc::new(Activity { here: here.into_iter().collect(), present, tables: shown, waiting, locked_out }))
}
