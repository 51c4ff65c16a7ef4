//! Who to tell when a table changes.

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::table::TableId;

/// Holds only the latest `seq` for each watched table, so a slow reader costs nothing.
#[derive(Default)]
pub struct Hub(Mutex<Channels>);

#[derive(Default)]
struct Channels {
    by_table: HashMap<TableId, watch::Sender<u32>>,
    closed: bool,
}

pub struct Subscription {
    hub: Arc<Hub>,
    table: TableId,
    latest: watch::Receiver<u32>,
}

impl Hub {
    pub fn subscribe(self: &Arc<Self>, table: TableId) -> Subscription {
        let mut channels = self.0.lock();
        let latest = if channels.closed {
            watch::channel(0).1
        } else {
            channels.by_table.entry(table).or_insert_with(|| watch::Sender::new(0)).subscribe()
        };
        Subscription { hub: self.clone(), table, latest }
    }

    pub fn announce(&self, table: TableId, seq: u32) {
        if let Some(channel) = self.0.lock().by_table.get(&table) {
            channel.send_if_modified(|latest| std::mem::replace(latest, seq.max(*latest)) < seq);
        }
    }

    pub fn is_watched(&self, table: TableId) -> bool {
        self.0.lock().by_table.contains_key(&table)
    }

    pub fn watched(&self) -> Vec<TableId> {
        self.0.lock().by_table.keys().copied().collect()
    }

    /// Ends every subscription, now and from now on.
    pub fn close(&self) {
        *self.0.lock() = Channels { by_table: HashMap::default(), closed: true };
    }
}

impl Subscription {
    /// The table's `seq` once it is past `seen`. `None` when the server is stopping.
    pub async fn after(&mut self, seen: u32) -> Option<u32> {
        self.latest.wait_for(|&latest| latest > seen).await.ok().map(|latest| *latest)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut channels = self.hub.0.lock();
        // Let go under the lock, or the last two could each leave the tidying to the other.
        self.latest = watch::channel(0).1;
        if channels.by_table.get(&self.table).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.by_table.remove(&self.table);
        }
    }
}
