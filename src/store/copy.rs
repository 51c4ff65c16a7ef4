//! Whole copies of a SQLite database: to a file, or into PostgreSQL.

use std::{fs, path::Path};

use rusqlite::OpenFlags;

use super::{Database, Statement, Store, StoreError, sql, sqlite, statement::Value};

/// For each table: how to read it, and how to write a row.
const TABLES: [(&str, &str); 5] = [
    (
        "SELECT name, value FROM settings",
        "INSERT INTO settings (name, value) VALUES ($1, $2)
      ON CONFLICT (name) DO UPDATE SET value = excluded.value",
    ),
    (
        "SELECT * FROM tables",
        "INSERT INTO tables VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
    ),
    ("SELECT * FROM events", "INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6)"),
    ("SELECT * FROM attendance", "INSERT INTO attendance VALUES ($1, $2, $3, $4, $5, $6, $7)"),
    ("SELECT * FROM claims", "INSERT INTO claims VALUES ($1, $2, $3, $4)"),
];
const ROWS_IN_A_BATCH: usize = 500;

/// Writes a consistent copy of the database to a new file, while a server may be using it.
pub fn back_up(database: &Path, copy: &Path) -> Result<(), StoreError> {
    if copy.exists() {
        return Err(StoreError::Unavailable(format!("{} exists already", copy.display())));
    }
    let source = sqlite::connect(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let written = source.execute("VACUUM INTO $1", [copy.to_string_lossy()]).map_err(StoreError::from).and_then(|_| {
        let flushed = fs::File::options().append(true).open(copy).and_then(|file| file.sync_all());
        flushed.map_err(|error| StoreError::Unavailable(error.to_string()))
    });
    // Half a backup must not pass for a whole one.
    written.inspect_err(|_| drop(fs::remove_file(copy)))
}

impl Store {
    /// Copies a SQLite database into this one, which must be PostgreSQL and hold no tables yet.
    /// Says how many tables there were.
    pub async fn fill_from(&self, database: &Path) -> Result<i64, StoreError> {
        let Database::Postgres(postgres) = &self.0 else {
            return Err(StoreError::Unavailable("the target must be a postgres:// address".into()));
        };
        if !self.query(sql!("SELECT 1 FROM tables LIMIT 1")).await?.is_empty() {
            return Err(StoreError::Unavailable("the target holds tables already".into()));
        }
        let source = sqlite::connect(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // Opening it as a store brings it to the same format as the target.
        drop(sqlite::Sqlite::open(database)?);
        let (batches, mut read) = tokio::sync::mpsc::channel(2);
        std::thread::spawn(move || {
            if let Err(error) = read_all(source, |batch| drop(batches.blocking_send(Ok(batch)))) {
                let _ = batches.blocking_send(Err(error.into()));
            }
        });
        postgres.load(async || read.recv().await.unwrap_or(Ok(Vec::new()))).await?;
        Ok(self
            .query(sql!("SELECT count(*) FROM tables WHERE seq >= 0"))
            .await?
            .first()
            .map_or(0, |row| row.integer(0)))
    }
}

/// Reads everything from one snapshot, in batches of a single statement.
fn read_all(mut source: rusqlite::Connection, mut send: impl FnMut(Vec<Statement>)) -> rusqlite::Result<()> {
    let snapshot = source.transaction()?;
    for (select, insert) in TABLES {
        let mut select = snapshot.prepare(select)?;
        let mut rows = select.query_map([], sqlite::values_of)?.peekable();
        while rows.peek().is_some() {
            let statement = |values: Vec<Value>| Statement { sql: insert, values };
            send(rows.by_ref().take(ROWS_IN_A_BATCH).map(|row| row.map(statement)).collect::<Result<_, _>>()?);
        }
    }
    send(vec![sql!("SELECT setval(pg_get_serial_sequence('tables', 'number'), max(number)) FROM tables")]);
    Ok(())
}
