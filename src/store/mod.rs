//! All the SQL. It knows set-ups, stored events and summaries, and no game.
//!
//! Each statement is written once, in the SQL that SQLite and PostgreSQL share.

mod alerts;
mod attendance;
mod chores;
mod copy;
mod deleting;
mod devices;
mod files;
mod forgetting;
mod hashes;
mod inventory;
mod lists;
mod news;
mod postgres;
mod presence;
mod pulse;
mod puzzles;
mod readers;
mod restoring;
mod rooms;
mod schema;
mod scores;
mod settings;
mod sign_ins;
mod sqlite;
mod statement;
mod subscriptions;
mod tables;

use std::{
    fmt, io,
    path::{Path, PathBuf},
    str::FromStr,
};

pub use alerts::{Alert, Seeing};
pub use attendance::Attendance;
pub use chores::{Chore, ChoreId};
pub use devices::{DeviceLink, StoredDevice};
pub use files::{PartialCopy, folder_of, is_in_use, outdated_format};
pub use forgetting::{GuestWork, Made};
pub use hashes::{BrowserId, Device, LinkId, Sealed, VisitorId};
pub use inventory::{Bookmark, KeptRoom, KeptTable, Search, Stock, TableKind};
pub use lists::{ListedRoom, ListedTable, RoomTable, TableFilter, Waiting, WaitingTable};
pub use news::Heard;
pub use pulse::Outage;
pub use puzzles::{SolvedPuzzle, Solver};
pub use restoring::restore;
pub use rooms::{Arrival, RoomChange, RoomGuard, RoomHead};
pub use scores::{DailyTry, Score, TryState};
pub use settings::Setting;
pub use sign_ins::{SignIn, Switch};
pub use statement::Writes;
pub use subscriptions::PushSubscription;
pub use tables::{Authored, Change, Head, NewTable, RoomNews, RowKey, StoredTable, Version};

use statement::{Column, Row, Statement, sql};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("{0}")]
    Unavailable(String),
    #[error("a row cannot be read: column {0} holds what Parlour never wrote")]
    BadRow(usize),
    #[error("it is from a newer version of Parlour (format {0}; this one reads up to {known})", known = schema::VERSION)]
    Newer(i64),
}

/// Where the data lives.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<postgres::Address>),
}

impl FromStr for Location {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Location, StoreError> {
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            Ok(Location::Postgres(Box::new(text.parse()?)))
        } else {
            Ok(Location::Sqlite(text.into()))
        }
    }
}

impl Location {
    pub fn file(&self) -> Option<&Path> {
        if let Location::Sqlite(path) = self { Some(path) } else { None }
    }
}

/// Never shows a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::Sqlite(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Location::Postgres(address) => write!(f, "the PostgreSQL database {}", address.database()),
        }
    }
}

pub struct Store(Database);

enum Database {
    Sqlite(sqlite::Sqlite),
    Postgres(Box<postgres::Postgres>),
}

impl Store {
    /// Creates or migrates the schema as needed.
    pub async fn open(location: &Location) -> Result<Store, StoreError> {
        Ok(Store(match location {
            Location::Sqlite(path) => Database::Sqlite(sqlite::Sqlite::open(path)?),
            Location::Postgres(address) => Database::Postgres(Box::new(postgres::Postgres::open(address).await?)),
        }))
    }

    /// Has what was just erased cleared out of SQLite's log as well, within seconds.
    pub fn scrub_soon(&self) {
        if let Database::Sqlite(sqlite) = &self.0 {
            sqlite.scrub_soon();
        }
    }

    async fn query(&self, statement: Statement) -> Result<Vec<Row>, StoreError> {
        match &self.0 {
            Database::Sqlite(sqlite) => sqlite.query(&statement),
            Database::Postgres(postgres) => Box::pin(postgres.query(&statement)).await,
        }
    }

    /// For a query that may go over a whole table. No click waits behind it.
    async fn long_query(&self, statement: Statement) -> Result<Vec<Row>, StoreError> {
        match &self.0 {
            Database::Sqlite(sqlite) => sqlite.query_on_another_thread(statement).await,
            Database::Postgres(_) => self.query(statement).await,
        }
    }

    /// Reads each row of the answer.
    async fn rows<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.query(statement).await?.iter().map(read).collect()
    }

    /// The first column of each row.
    async fn values<T: Column>(&self, statement: Statement) -> Result<Vec<T>, StoreError> {
        self.rows(statement, |row| row.get(0)).await
    }

    async fn value<T: Column>(&self, statement: Statement) -> Result<Option<T>, StoreError> {
        Ok(self.values(statement).await?.pop())
    }

    /// `false` if a guard did not hold, so that nothing was stored.
    pub async fn commit(&self, writes: Writes) -> Result<bool, StoreError> {
        match &self.0 {
            Database::Sqlite(sqlite) => sqlite.commit(writes).await,
            Database::Postgres(postgres) => Box::pin(postgres.commit(&writes)).await,
        }
    }

    /// Commits a statement that needs no guard.
    async fn execute(&self, statement: Statement) -> Result<(), StoreError> {
        self.commit(Writes::unguarded(vec![statement])).await.map(drop)
    }
}
