//! Copying a SQLite database into PostgreSQL.

use std::{
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
};

use rusqlite::OpenFlags;

use super::{Database, Statement, Store, StoreError, sql, sqlite, statement::Value};

/// For each table: how to read it, and how to write a row.
const TABLES: &[(&str, &str)] = &[
    ("SELECT * FROM settings", "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2"),
    (
        "SELECT * FROM tables",
        "INSERT INTO tables
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)",
    ),
    ("SELECT * FROM events", "INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6)"),
    ("SELECT * FROM attendance", "INSERT INTO attendance VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)"),
    ("SELECT * FROM claims", "INSERT INTO claims VALUES ($1, $2, $3, $4)"),
    ("SELECT * FROM rooms", "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5, $6, $7)"),
    ("SELECT * FROM room_events", "INSERT INTO room_events VALUES ($1, $2, $3, $4, $5, $6)"),
    ("SELECT * FROM room_people", "INSERT INTO room_people VALUES ($1, $2, $3, $4, $5, $6, $7)"),
    ("SELECT * FROM room_reports", "INSERT INTO room_reports VALUES ($1, $2)"),
    ("SELECT * FROM second_devices", "INSERT INTO second_devices VALUES ($1, $2, $3)"),
    ("SELECT * FROM pulse", "INSERT INTO pulse VALUES ($1, $2) ON CONFLICT (number) DO UPDATE SET beat_at = $2"),
    ("SELECT * FROM chores", "INSERT INTO chores VALUES ($1, $2)"),
    ("SELECT * FROM guest_work", "INSERT INTO guest_work VALUES ($1, $2, $3, $4)"),
    ("SELECT * FROM outages", "INSERT INTO outages VALUES ($1, $2)"),
    ("SELECT * FROM devices", "INSERT INTO devices VALUES ($1, $2, $3, $4, $5)"),
    ("SELECT * FROM device_links", "INSERT INTO device_links VALUES ($1, $2, $3, $4, $5)"),
    ("SELECT * FROM fresh_starts", "INSERT INTO fresh_starts VALUES ($1, $2, $3)"),
    ("SELECT * FROM push_subscriptions", "INSERT INTO push_subscriptions VALUES ($1, $2, $3, $4, $5, $6, $7)"),
    ("SELECT * FROM alerts", "INSERT INTO alerts VALUES ($1, $2, $3, $4, $5, $6, $7)"),
    ("SELECT * FROM solved_puzzles", "INSERT INTO solved_puzzles VALUES ($1, $2, $3, $4)"),
    ("SELECT * FROM puzzle_days", "INSERT INTO puzzle_days VALUES ($1, $2)"),
];
const ROWS_IN_A_BATCH: usize = 500;

impl Store {
    /// Copies a SQLite database into this one, which must be PostgreSQL, unused and without a server.
    /// Counts the rows in `copied` as it goes, and says how many tables there were.
    pub async fn fill_from(&self, database: &Path, copied: &AtomicU64) -> Result<u64, StoreError> {
        let Database::Postgres(postgres) = &self.0 else {
            return Err(StoreError::Unavailable("the target must be a postgres:// address".into()));
        };
        // Opening it as a store brings it to the same format as the target.
        drop(sqlite::Sqlite::open(database)?);
        let source = sqlite::connect(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let (batches, mut read) = tokio::sync::mpsc::channel(2);
        std::thread::spawn(move || {
            if let Err(error) = read_all(source, |batch| drop(batches.blocking_send(Ok(batch)))) {
                let _ = batches.blocking_send(Err(error.into()));
            }
        });
        let count = |batch: &Vec<Statement>| _ = copied.fetch_add(batch.len() as u64, Ordering::Relaxed);
        postgres.load(async || read.recv().await.unwrap_or(Ok(Vec::new())).inspect(count)).await?;
        Ok(self.value(sql!("SELECT count(*) FROM tables WHERE seq >= 0")).await?.unwrap_or_default())
    }
}

/// Reads everything from one snapshot, in batches of a single statement.
fn read_all(mut source: rusqlite::Connection, mut send: impl FnMut(Vec<Statement>)) -> rusqlite::Result<()> {
    let snapshot = source.transaction()?;
    for &(select, insert) in TABLES {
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
