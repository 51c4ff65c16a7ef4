//! Who to tell when a table or a room changes.

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::PageId;
use crate::table::{RoomId, TableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Table(TableId),
    Room(RoomId),
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Announcement {
    /// This server has stored events, which took the table from one `seq` to another.
    Commit { from: u32, to: u32, by: Option<PageId> },
    /// Something may have changed, such as who is here. The store knows what.
    #[default]
    LookAgain,
}

/// Holds only the latest announcement on each topic, so a slow reader costs nothing.
#[derive(Default)]
pub struct Hub(Mutex<Channels>);

#[derive(Default)]
struct Channels {
    by_topic: HashMap<Topic, watch::Sender<Announcement>>,
    /// The room of each watched table that has one.
    rooms: HashMap<Topic, RoomId>,
    closed: bool,
}

pub struct Subscription {
    hub: Arc<Hub>,
    topic: Topic,
    /// `None` if the server is stopping.
    latest: Option<watch::Receiver<Announcement>>,
}

impl Hub {
    pub fn subscribe(self: &Arc<Self>, topic: Topic) -> Subscription {
        let mut channels = self.0.lock();
        let latest = if channels.closed { None } else { Some(channels.by_topic.entry(topic).or_default().subscribe()) };
        Subscription { hub: self.clone(), topic, latest }
    }

    pub fn announce(&self, topic: Topic, announcement: Announcement) {
        if let Some(channel) = self.0.lock().by_topic.get(&topic) {
            channel.send_replace(announcement);
        }
    }

    /// Lets whoever watches the table hear if its room is deleted.
    pub fn note_room_of(&self, table: TableId, room: RoomId) {
        let mut channels = self.0.lock();
        if channels.by_topic.contains_key(&Topic::Table(table)) {
            channels.rooms.insert(Topic::Table(table), room);
        }
    }

    /// Tells those who watch the room or one of its tables, and nobody else.
    pub fn announce_deletion(&self, room: RoomId) {
        let channels = self.0.lock();
        let tables = channels.rooms.iter().filter(|&(_, &within)| within == room).map(|(&table, _)| table);
        for topic in tables.chain([Topic::Room(room)]) {
            if let Some(channel) = channels.by_topic.get(&topic) {
                channel.send_replace(Announcement::LookAgain);
            }
        }
    }

    /// Has everyone look again, because announcements may have been missed.
    pub fn announce_gap(&self) {
        for channel in self.0.lock().by_topic.values() {
            channel.send_replace(Announcement::LookAgain);
        }
    }

    pub fn is_watched(&self, topic: Topic) -> bool {
        self.0.lock().by_topic.contains_key(&topic)
    }

    /// Ends every subscription, now and from now on.
    pub fn close(&self) {
        *self.0.lock() = Channels { closed: true, ..Channels::default() };
    }
}

impl Subscription {
    /// Waits for an announcement that is new to this reader. `None` when the server is stopping.
    pub async fn next(&mut self) -> Option<Announcement> {
        let latest = self.latest.as_mut()?;
        latest.changed().await.ok().map(|()| *latest.borrow_and_update())
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut channels = self.hub.0.lock();
        // This happens under the lock, or the last two readers could each leave the tidying to the other.
        self.latest = None;
        if channels.by_topic.get(&self.topic).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.by_topic.remove(&self.topic);
            channels.rooms.remove(&self.topic);
        }
    }
}
