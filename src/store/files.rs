//! A SQLite database as a file: copying it whole, and looking at it without opening a store.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{ErrorCode, OpenFlags};
use tempfile::{NamedTempFile, TempPath};

use super::{StoreError, schema, sqlite};

/// A copy under a passing name, readable by its owner only. It is removed unless it is kept.
pub struct PartialCopy {
    file: NamedTempFile,
    /// A copy that is stopped leaves SQLite's journal behind, which this removes.
    _journal: TempPath,
}

impl PartialCopy {
    const PREFIX: &str = ".parlour-";
    const SUFFIX: &str = ".partial";

    pub fn begin_in(folder: &Path) -> io::Result<PartialCopy> {
        let file = tempfile::Builder::new().prefix(Self::PREFIX).suffix(Self::SUFFIX).tempfile_in(folder)?;
        let journal = TempPath::try_from_path(with_ending(file.path(), "-journal"))?;
        Ok(PartialCopy { file, _journal: journal })
    }

    /// Whether a file with this name is such a copy, or its journal.
    pub fn is_named(name: &str) -> bool {
        name.starts_with(Self::PREFIX) && name.trim_end_matches("-journal").ends_with(Self::SUFFIX)
    }

    /// The copy is consistent even while a server uses the database, and is on the disk when this returns.
    pub async fn fill_from(&self, database: &Path) -> Result<(), StoreError> {
        let database = database.to_owned();
        let path = self.path().to_owned();
        let file = self.file.as_file().try_clone()?;
        let (done, outcome) = tokio::sync::oneshot::channel();
        // A program that is told to stop would wait for one of the runtime's threads, and does not for this.
        std::thread::spawn(move || done.send(write_copy(&database, &path, &file)));
        outcome.await.map_err(io::Error::other)?
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn bytes(&self) -> u64 {
        self.file().metadata().map_or(0, |metadata| metadata.len())
    }

    /// It fails if there is a file by that name.
    pub fn keep_as(self, name: &Path) -> io::Result<()> {
        self.file.persist_noclobber(name)?;
        // Only Unix can flush a folder, which is what makes the new name last.
        if cfg!(unix) {
            File::open(folder_of(name)?)?.sync_all()?;
        }
        Ok(())
    }
}

fn write_copy(database: &Path, path: &Path, file: &File) -> Result<(), StoreError> {
    let source = sqlite::connect(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // The copy takes this setting over. Without it, moved rows leave traces that erasing them later misses.
    source.execute_batch("PRAGMA secure_delete = ON")?;
    source.execute("VACUUM INTO $1", [path.to_string_lossy()])?;
    Ok(file.sync_all()?)
}

/// The format of a database that opening would migrate. `None` for one that is new, current or unreadable.
pub fn outdated_format(database: &Path) -> Option<i64> {
    let connection = sqlite::connect(database, OpenFlags::SQLITE_OPEN_READ_WRITE).ok()?;
    sqlite::version(&connection).ok().filter(|format| (1..schema::VERSION).contains(format))
}

/// Whether any program has the database open, a server of an earlier release included.
///
/// Each holds a shared lock on the file for as long as it runs, so an exclusive one cannot be had.
pub fn is_in_use(database: &Path) -> bool {
    let locking = sqlite::connect(database, OpenFlags::SQLITE_OPEN_READ_WRITE).and_then(|connection| {
        connection.busy_timeout(Duration::from_millis(200))?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    });
    locking.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

pub fn folder_of(file: &Path) -> io::Result<PathBuf> {
    Ok(std::path::absolute(file)?.with_file_name(""))
}

pub(super) fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
