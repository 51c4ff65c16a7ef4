//! Rooms: loading them, what can be done in one, and running its tournament.

mod actions;
mod commit;
mod loading;
mod tables;
mod tournament;

use std::{sync::Arc, time::Instant};

pub use actions::RoomAction;
use foldhash::HashSet;
use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use super::Token;
use crate::{
    room::{Member, Room},
    rules::Time,
    table::{Person, Refusal, RoomId, Table, TableId},
};

const MOST_REMEMBERED: usize = 512;

/// What one server remembers about rooms.
pub(super) struct Rooms {
    /// An entry is never trusted: each read or commit checks its version with the store.
    replayed: Cache<RoomId, Arc<Room>>,
    /// Shared by everyone who looks at a room at about the same moment.
    lobbies: Cache<RoomId, (Instant, Arc<Lobby>)>,
    /// This server's changes to a room take turns. The store would settle their races too, but a
    /// class that joins at once would then decide everything many times over.
    turns: Cache<RoomId, Arc<Mutex<()>>>,
}

impl Rooms {
    pub fn new() -> Rooms {
        let remembered = MOST_REMEMBERED;
        Rooms { replayed: Cache::new(remembered), lobbies: Cache::new(remembered), turns: Cache::new(remembered) }
    }

    fn turn_at(&self, id: RoomId) -> Arc<Mutex<()>> {
        self.turns.get_or_insert_with(&id, || Ok::<_, ()>(Arc::default())).unwrap_or_default()
    }
}

/// What a room's page shows that is not in its events.
#[derive(Default)]
pub struct Lobby {
    pub here: HashSet<Person>,
    /// The latest few of the unfinished tables.
    pub tables: Vec<Arc<Table>>,
    /// Every table at which a person is to move.
    pub waiting: Vec<(TableId, Person)>,
}

/// A room as one visitor finds it, with all that it takes to draw their page.
pub struct RoomSnapshot {
    pub room: Arc<Room>,
    pub lobby: Arc<Lobby>,
    pub now: Time,
    pub person: Option<Person>,
    /// The key of their private link, if they are the host or a member.
    pub key: Option<Token>,
    /// Why they have just been refused.
    pub refusal: Option<Refusal>,
}

impl RoomSnapshot {
    pub fn member(&self) -> Option<&Member> {
        self.room.member_of(self.person)
    }

    pub fn is_host(&self) -> bool {
        self.person == Some(self.room.host)
    }

    /// The tournament's table at which they should be playing.
    pub fn tournament_table(&self) -> Option<TableId> {
        self.room.tournament.as_ref()?.table_of(self.member()?.id)
    }

    /// The other tables at which they are to move.
    pub fn waiting_tables(&self) -> impl Iterator<Item = TableId> {
        let is_casual = |id: &TableId| {
            self.room.tournament.as_ref().is_none_or(|latest| latest.games.iter().all(|game| game.pairing.table != *id))
        };
        self.lobby
            .waiting
            .iter()
            .filter(|(_, person)| Some(*person) == self.person)
            .map(|&(id, _)| id)
            .filter(is_casual)
    }
}
