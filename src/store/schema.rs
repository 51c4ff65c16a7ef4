//! The migrations. A released one is never edited; a change is a new entry at the end.

use super::StoreError;

const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/1-tables.sql"),
    include_str!("migrations/2-rooms.sql"),
    include_str!("migrations/3-club.sql"),
];
pub const VERSION: i64 = MIGRATIONS.len() as i64;

/// The few words in which the two databases differ.
pub struct Dialect {
    pub serial_key: &'static str,
    /// Stores a table's rows in the order of its key.
    pub clustered: &'static str,
}

/// The SQL that brings a database from `version` up to date.
pub fn upgrade(version: i64, dialect: &Dialect) -> Result<String, StoreError> {
    let pending = usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..));
    let script = pending.ok_or(StoreError::Newer(version))?.concat();
    Ok(script.replace("{serial key}", dialect.serial_key).replace("{clustered}", dialect.clustered))
}
