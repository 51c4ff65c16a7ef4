//! Putting a backup in the place of a SQLite database.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rusqlite::{ErrorCode, OpenFlags};

use super::{
    PartialCopy, Setting, StoreError,
    files::{folder_of, is_in_use, with_ending},
    schema, sqlite,
};
use crate::rules::Day;

/// A database is its own file and those beside it with these endings. One left behind would spoil the next database.
const ENDINGS: [&str; 3] = ["", "-wal", "-journal"];
/// SQLite makes this one again whenever it is needed.
const INDEX_OF_THE_LOG: &str = "-shm";

pub struct Restored {
    pub tables: i64,
    pub rooms: i64,
    /// The name under which the database that was there is kept.
    pub replaced: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("there is no such file")]
    Missing,
    #[error("it is not a backup of Parlour")]
    NotABackup,
    #[error("it is damaged, or was not copied whole")]
    Damaged,
    #[error("Parlour is running; stop it first")]
    InUse,
    #[error(transparent)]
    Store(StoreError),
}

impl<E: Into<StoreError>> From<E> for RestoreError {
    fn from(error: E) -> RestoreError {
        let error = error.into();
        let code = if let StoreError::Sqlite(failure) = &error { failure.sqlite_error_code() } else { None };
        match code {
            Some(ErrorCode::NotADatabase) => RestoreError::NotABackup,
            Some(ErrorCode::DatabaseCorrupt) => RestoreError::Damaged,
            _ => RestoreError::Store(error),
        }
    }
}

/// The backup itself stays as it is.
pub async fn restore(backup: &Path, database: &Path, today: Day) -> Result<Restored, RestoreError> {
    if !backup.is_file() {
        return Err(if backup.exists() { RestoreError::NotABackup } else { RestoreError::Missing });
    }
    let database = if database.is_symlink() { fs::canonicalize(database)? } else { std::path::absolute(database)? };
    if is_in_use(&database) {
        return Err(RestoreError::InUse);
    }
    let copy = PartialCopy::begin_in(&folder_of(&database)?)?;
    copy.fill_from(backup).await?;
    let restored = check_and_prepare(copy.path())?;
    hand_over(&copy, &database)?;
    // A large copy takes long enough for someone to start a server meanwhile.
    if is_in_use(&database) {
        return Err(RestoreError::InUse);
    }
    let replaced = put_aside(&database, today)?;
    copy.keep_as(&database)?;
    Ok(Restored { replaced, ..restored })
}

fn check_and_prepare(copy: &Path) -> Result<Restored, RestoreError> {
    const OWN_TABLES: &str = "SELECT count(*) FROM sqlite_schema WHERE name IN ('settings', 'tables', 'events')";
    let connection = sqlite::connect(copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let format = sqlite::version(&connection)?;
    let own_tables: i64 = connection.query_row(OWN_TABLES, [], |row| row.get(0))?;
    if format > schema::VERSION && own_tables > 0 {
        return Err(StoreError::Newer(format).into());
    }
    if format < 1 || own_tables < 3 {
        return Err(RestoreError::NotABackup);
    }
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(RestoreError::Damaged);
    }
    // The owner's link of that day may have been ended since, and must not work again.
    connection.execute("DELETE FROM settings WHERE name = $1", [Setting::OwnerLink.name()])?;
    let count = |sql| connection.query_row(sql, [], |row| row.get(0));
    // Format 1 had no rooms.
    let rooms = if format > 1 { count("SELECT count(*) FROM rooms")? } else { 0 };
    Ok(Restored { tables: count("SELECT count(*) FROM tables WHERE seq >= 0")?, rooms, replaced: None })
}

/// Root restores for a service that runs as someone else, and that one has to be able to open the result.
#[cfg(unix)]
fn hand_over(copy: &PartialCopy, database: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    const ROOT: u32 = 0;
    if copy.file().metadata()?.uid() != ROOT {
        return Ok(());
    }
    let earlier = fs::metadata(database).or_else(|_| fs::metadata(folder_of(database)?))?;
    fchown(copy.file(), Some(earlier.uid()), Some(earlier.gid()))
}

#[cfg(not(unix))]
fn hand_over(_: &PartialCopy, _: &Path) -> io::Result<()> {
    Ok(())
}

fn put_aside(database: &Path, today: Day) -> io::Result<Option<PathBuf>> {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    let mut aside = database.with_file_name(format!("{stem}-replaced-{today}.db"));
    let mut number = 1;
    while ENDINGS.iter().any(|ending| with_ending(&aside, ending).exists()) {
        number += 1;
        aside.set_file_name(format!("{stem}-replaced-{today}-{number}.db"));
    }
    for ending in ENDINGS {
        let file = with_ending(database, ending);
        if file.is_file() {
            fs::rename(file, with_ending(&aside, ending))?;
        }
    }
    let index = with_ending(database, INDEX_OF_THE_LOG);
    if index.is_file() {
        fs::remove_file(index)?;
    }
    Ok(if aside.exists() { Some(aside) } else { None })
}
