//! Who to tell when a table, a room or someone's own lists change.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::PageId;
use crate::{
    store::Device,
    table::{RoomId, TableId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Table(TableId),
    Room(RoomId),
    /// The tables that wait for this device, and its rooms.
    Lists(Device),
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
pub struct Hub {
    channels: Mutex<Channels>,
    has_changes: Notify,
}

#[derive(Default)]
struct Channels {
    by_topic: HashMap<Topic, watch::Sender<Announcement>>,
    /// The room of each watched table that has one.
    rooms: HashMap<Topic, RoomId>,
    /// Those whose lists are watched.
    devices: HashSet<Device>,
    /// While there are any, the tables and rooms that have changed. Only the store knows in whose lists they are.
    changed: HashSet<Topic>,
    closed: bool,
}

/// What is open in some browser. A room is also while one of its tables is.
#[derive(Default)]
pub struct Watched {
    pub rooms: HashSet<RoomId>,
    pub tables: Vec<TableId>,
}

pub struct Subscription {
    hub: Arc<Hub>,
    topic: Topic,
    /// `None` if the server is stopping.
    latest: Option<watch::Receiver<Announcement>>,
}

impl Hub {
    pub fn subscribe(self: &Arc<Self>, topic: Topic) -> Subscription {
        let mut channels = self.channels.lock();
        let latest = if channels.closed { None } else { Some(channels.by_topic.entry(topic).or_default().subscribe()) };
        if let Topic::Lists(device) = topic {
            channels.devices.insert(device);
        }
        Subscription { hub: self.clone(), topic, latest }
    }

    pub fn announce(&self, topic: Topic, announcement: Announcement) {
        let mut channels = self.channels.lock();
        if let Some(channel) = channels.by_topic.get(&topic) {
            channel.send_replace(announcement);
        }
        if !channels.devices.is_empty() && channels.changed.insert(topic) {
            self.has_changes.notify_one();
        }
    }

    /// Waits for changes that someone's lists may have to hear of, and takes them.
    pub async fn changes(&self) -> HashSet<Topic> {
        self.has_changes.notified().await;
        std::mem::take(&mut self.channels.lock().changed)
    }

    pub fn announce_to_lists(&self, is_concerned: impl Fn(Device) -> bool) {
        let channels = self.channels.lock();
        for &device in channels.devices.iter().filter(|&&device| is_concerned(device)) {
            if let Some(channel) = channels.by_topic.get(&Topic::Lists(device)) {
                channel.send_replace(Announcement::LookAgain);
            }
        }
    }

    /// Lets whoever watches the table hear if its room is deleted.
    pub fn note_room_of(&self, table: TableId, room: RoomId) {
        let mut channels = self.channels.lock();
        if channels.by_topic.contains_key(&Topic::Table(table)) {
            channels.rooms.insert(Topic::Table(table), room);
        }
    }

    /// Tells those who watch the room or one of its tables, and those who watch their lists.
    pub fn announce_deletion(&self, room: RoomId) {
        self.announce_to_lists(|_| true);
        let channels = self.channels.lock();
        let tables = channels.rooms.iter().filter(|&(_, &within)| within == room).map(|(&table, _)| table);
        for topic in tables.chain([Topic::Room(room)]) {
            if let Some(channel) = channels.by_topic.get(&topic) {
                channel.send_replace(Announcement::LookAgain);
            }
        }
    }

    /// Has everyone look again, because announcements may have been missed.
    pub fn announce_gap(&self) {
        for channel in self.channels.lock().by_topic.values() {
            channel.send_replace(Announcement::LookAgain);
        }
    }

    pub fn is_watched(&self, topic: Topic) -> bool {
        self.channels.lock().by_topic.contains_key(&topic)
    }

    pub fn watched(&self) -> Watched {
        let channels = self.channels.lock();
        let mut watched = Watched::default();
        watched.rooms.extend(channels.rooms.values());
        for topic in channels.by_topic.keys() {
            match *topic {
                Topic::Table(id) => watched.tables.push(id),
                Topic::Room(id) => _ = watched.rooms.insert(id),
                Topic::Lists(_) => {}
            }
        }
        watched
    }

    /// Ends every subscription, now and from now on.
    pub fn close(&self) {
        *self.channels.lock() = Channels { closed: true, ..Channels::default() };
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
        let mut channels = self.hub.channels.lock();
        // This happens under the lock, or the last two readers could each leave the tidying to the other.
        self.latest = None;
        if channels.by_topic.get(&self.topic).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.by_topic.remove(&self.topic);
            channels.rooms.remove(&self.topic);
            if let Topic::Lists(device) = self.topic {
                channels.devices.remove(&device);
            }
        }
    }
}
