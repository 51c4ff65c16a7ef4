//! Copies of a SQLite database: one each day, one before a migration, and one for the owner to take away.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use parking_lot::Mutex;

use super::{Clock, ServiceError};
use crate::{
    rules::{Day, Time},
    store::{self, PartialCopy, StoreError},
    table::Refusal,
};

/// Where backups go, and how many stay.
#[derive(Clone)]
pub struct BackupFolder {
    pub path: PathBuf,
    pub keep: usize,
}

pub struct Backup {
    pub path: PathBuf,
    pub written_at: Time,
    pub bytes: u64,
    day: Day,
}

/// The last time that today's backup was looked for, and taken if there was none.
#[derive(Clone)]
pub struct BackupAttempt {
    pub time: Time,
    /// In the system's own words.
    pub failure: Option<String>,
}

pub struct Backups {
    clock: Clock,
    /// `None` with PostgreSQL, which has tools of its own.
    database: Option<PathBuf>,
    pub folder: Option<BackupFolder>,
    /// Copies are made one at a time, because each reads and writes the whole database.
    copying: tokio::sync::Mutex<()>,
    attempt: Mutex<Option<BackupAttempt>>,
}

impl Backups {
    pub fn new(clock: Clock, database: Option<PathBuf>, folder: Option<BackupFolder>) -> Backups {
        Backups { clock, database, folder, copying: Default::default(), attempt: Mutex::default() }
    }

    pub fn can_copy(&self) -> bool {
        self.database.is_some()
    }

    pub fn last_attempt(&self) -> Option<BackupAttempt> {
        self.attempt.lock().clone()
    }

    /// A folder that cannot be read has none. The next attempt says why.
    pub fn newest(&self) -> Option<Backup> {
        let (database, folder) = self.source_and_folder()?;
        folder.backups_of(database).ok()?.pop()
    }

    /// To be called before the database is opened.
    pub async fn take_if_outdated(&self) -> Result<(), StoreError> {
        if let Some((database, folder)) = self.source_and_folder()
            && let Some(format) = store::outdated_format(database)
        {
            folder.take(database, self.clock.today(), &format!("{FORMAT_MARK}{format}")).await?;
        }
        Ok(())
    }

    /// Looks again on each new day, and each hour, so that a failure is not the end and a full disk is not worn out.
    pub(super) async fn take_if_due(&self) {
        let now = self.clock.now();
        let is_recent = |attempt: BackupAttempt| {
            now.since(attempt.time) < Time::HOUR_MILLIS && attempt.time.day_in(&self.clock.zone) == self.clock.today()
        };
        if !self.last_attempt().is_some_and(is_recent) {
            self.take_todays().await;
        }
    }

    /// Today's is never replaced, since it may be the one that holds what was deleted by mistake.
    pub async fn take_todays(&self) {
        let Some((database, folder)) = self.source_and_folder() else { return };
        let _turn = self.copying.lock().await;
        let time = self.clock.now();
        let today = time.day_in(&self.clock.zone);
        let has_todays = folder.backups_of(database).is_ok_and(|all| all.iter().any(|backup| backup.day == today));
        let taken = if has_todays { Ok(()) } else { folder.take(database, today, "").await };
        if let Err(error) = &taken {
            tracing::error!(%error, folder = %folder.path.display(), "could not take the daily backup");
        }
        *self.attempt.lock() = Some(BackupAttempt { time, failure: taken.err().map(|error| error.to_string()) });
    }

    /// It lies beside the database until it is dropped, because a system's folder for such files may be small.
    pub async fn copy_to_download(&self) -> Result<PartialCopy, ServiceError> {
        let database = self.database.as_deref().ok_or(Refusal::conflict("owner-backup-postgres"))?;
        let _turn = self.copying.lock().await;
        let folder = store::folder_of(database).map_err(StoreError::from)?;
        remove_abandoned_copies(&folder);
        let copy = PartialCopy::begin_in(&folder).map_err(StoreError::from)?;
        copy.fill_from(database).await?;
        Ok(copy)
    }

    fn source_and_folder(&self) -> Option<(&Path, &BackupFolder)> {
        self.database.as_deref().zip(self.folder.as_ref())
    }
}

/// Follows the day in the name of a backup that was taken before a migration.
const FORMAT_MARK: &str = "-format-";

impl BackupFolder {
    /// The name holds the day and no time, so that a server that fails and restarts cannot crowd out the older ones.
    async fn take(&self, database: &Path, day: Day, mark: &str) -> Result<(), StoreError> {
        fs::create_dir_all(&self.path)?;
        remove_abandoned_copies(&self.path);
        let copy = PartialCopy::begin_in(&self.path)?;
        copy.fill_from(database).await?;
        let path = self.path.join(format!("{}{day}{mark}.db", start_of_names(database)));
        if path.is_file() {
            fs::remove_file(&path)?;
        }
        copy.keep_as(&path)?;
        // The new one stays even if a clock that was wrong has dated the others later.
        let others = self.backups_of(database)?.into_iter().filter(|backup| backup.path != path);
        for old in others.rev().skip(self.keep - 1) {
            fs::remove_file(old.path)?;
        }
        Ok(())
    }

    /// The oldest first. Any file with another name is someone else's, and is left alone.
    fn backups_of(&self, database: &Path) -> io::Result<Vec<Backup>> {
        let start = start_of_names(database);
        let mut backups = Vec::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let Some(day) = day_in_name(&entry.file_name().to_string_lossy(), &start) else { continue };
            let metadata = entry.metadata()?;
            if metadata.is_file() {
                let written_at = metadata.modified()?.into();
                backups.push(Backup { path: entry.path(), written_at, bytes: metadata.len(), day });
            }
        }
        backups.sort_by_key(|backup| (backup.day, backup.written_at));
        Ok(backups)
    }
}

/// With the database's own name in it, two sites can share a folder.
fn start_of_names(database: &Path) -> String {
    format!("{}-backup-", database.file_stem().unwrap_or_default().display())
}

fn day_in_name(name: &str, start: &str) -> Option<Day> {
    let middle = name.strip_prefix(start)?.strip_suffix(".db")?;
    match middle.split_once(FORMAT_MARK) {
        Some((day, format)) => format.parse::<u32>().ok().and(day.parse().ok()),
        None => middle.parse().ok(),
    }
}

/// A program that is killed leaves its copy, with every name in it. None that is being written is a day old.
fn remove_abandoned_copies(folder: &Path) {
    let now = Time::from(SystemTime::now());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let written = entry.metadata().and_then(|metadata| metadata.modified());
        let is_old = written.is_ok_and(|written| now.since(written.into()) > Time::DAY_MILLIS);
        if is_old && PartialCopy::is_named(&entry.file_name().to_string_lossy()) {
            // One that cannot be removed is no reason to go without a backup.
            let _ = fs::remove_file(entry.path());
        }
    }
}
