//! All the SQL. It knows set-ups, entries and summaries, and no game.
//!
//! Each statement is written once, in the SQL that SQLite and PostgreSQL share.

mod attendance;
mod copy;
mod lists;
mod postgres;
mod schema;
mod sqlite;
mod statement;
mod tables;

use std::{fmt, path::PathBuf, str::FromStr};

pub use attendance::{Attendance, VisitorId};
pub use copy::back_up;
pub use lists::{ListedTable, Score};
pub use postgres::Heard;
pub use tables::{Change, Head, NewTable, RowKey, StoredTable};

use statement::{Row, Statement, sql};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{0}")]
    Unavailable(String),
    #[error("it is from a newer version of Parlour (format {0}; this one reads up to {known})", known = schema::VERSION)]
    Newer(i64),
}

/// Where the data lives.
#[derive(Clone, Debug)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<tokio_postgres::Config>),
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

/// Never shows a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::Sqlite(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Location::Postgres(config) => {
                write!(f, "the PostgreSQL database {}", config.get_dbname().or(config.get_user()).unwrap_or_default())
            }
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
            Location::Postgres(config) => Database::Postgres(Box::new(postgres::Postgres::open(config).await?)),
        }))
    }

    /// The secret that all servers on this database share. The first to ask sets it to `fresh`.
    pub async fn secret(&self, fresh: &str) -> Result<String, StoreError> {
        const READ: &str = "SELECT value FROM settings WHERE name = 'secret'";
        if self.query(sql!(READ)).await?.is_empty() {
            let set = sql!("INSERT INTO settings (name, value) VALUES ('secret', $1) ON CONFLICT DO NOTHING", fresh);
            self.transact(vec![set]).await?;
        }
        let rows = self.query(sql!(READ)).await?;
        rows.first().map(|row| row.text(0).to_owned()).ok_or_else(|| StoreError::Unavailable("no secret".into()))
    }

    /// Reports other servers' commits for as long as it is polled. With SQLite there are none.
    pub async fn listen(&self, hear: impl FnMut(Heard)) {
        if let Database::Postgres(postgres) = &self.0 {
            postgres.listen(hear).await;
        }
    }

    async fn query(&self, statement: Statement) -> Result<Vec<Row>, StoreError> {
        match &self.0 {
            Database::Sqlite(sqlite) => sqlite.query(&statement),
            Database::Postgres(postgres) => Box::pin(postgres.query(&statement)).await,
        }
    }

    /// Commits all of the statements or none. The first is the guard: if it changes no row, the
    /// rest are skipped and the answer is `false`.
    async fn transact(&self, statements: Vec<Statement>) -> Result<bool, StoreError> {
        match &self.0 {
            Database::Sqlite(sqlite) => sqlite.transact(statements).await,
            Database::Postgres(postgres) => Box::pin(postgres.transact(&statements)).await,
        }
    }
}
