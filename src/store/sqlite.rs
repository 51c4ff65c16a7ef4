//! SQLite: reads on the caller's thread, and one writer that commits whatever is queued together.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rusqlite::{
    Connection, OpenFlags, ToSql, TransactionBehavior,
    config::DbConfig,
    params_from_iter,
    types::{Assign, ValueRef},
};
use tokio::sync::oneshot;

use super::{
    Row, Statement, StoreError, Writes,
    schema::{self, Dialect},
    statement::Value,
};

const DIALECT: Dialect = Dialect { serial_key: "INTEGER PRIMARY KEY", clustered: "WITHOUT ROWID" };
const MOST_QUEUED: usize = 4096;
/// How long to wait for another process, such as a subcommand, to finish writing.
const PATIENCE: Duration = Duration::from_secs(2);
/// While several write at once, commits keep this far apart. Each then serves more of them, and nobody can feel it.
const GATHERING: Duration = Duration::from_millis(2);
/// How often the log is emptied, if anything has been erased. Until then it holds the old pages.
const SCRUB_EVERY: Duration = Duration::from_secs(2);

pub struct Sqlite {
    needs_scrubbing: Arc<AtomicBool>,
    path: PathBuf,
    /// In WAL mode a read waits for nobody, and takes less time than a hop to another thread.
    idle_readers: Mutex<Vec<Connection>>,
    /// `None` only while being dropped.
    writer: Option<(mpsc::SyncSender<Job>, thread::JoinHandle<()>)>,
}

struct Job {
    writes: Writes,
    done: oneshot::Sender<Result<bool, StoreError>>,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Sqlite, StoreError> {
        if ["", ":memory:"].map(Path::new).contains(&path) {
            return Err(StoreError::Unavailable("it must be a file".into()));
        }
        create_private(path)?;
        let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        if connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(StoreError::Unavailable("it is read-only; check its owner and permissions".into()));
        }
        // Looks before changing any setting, so that a newer database is left untouched.
        let found = version(&connection)?;
        let outdated = !schema::upgrade(found, &DIALECT)?.is_empty();
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
             PRAGMA journal_size_limit = 16777216;",
        )?;
        if outdated {
            migrate(&mut connection)?;
        }
        // Format 1, and the backups of format 2, left copies of names in unused parts of the file.
        if matches!(found, 1 | 2) {
            connection.execute_batch("VACUUM")?;
        }
        // The last server may have been killed between erasing and scrubbing.
        let needs_scrubbing = Arc::new(AtomicBool::new(true));
        let (queue, jobs) = mpsc::sync_channel(MOST_QUEUED);
        let flag = needs_scrubbing.clone();
        let writer =
            thread::Builder::new().name("store-writer".into()).spawn(move || write(connection, &jobs, &flag))?;
        Ok(Sqlite {
            needs_scrubbing,
            path: path.to_owned(),
            idle_readers: Mutex::default(),
            writer: Some((queue, writer)),
        })
    }

    pub fn scrub_soon(&self) {
        self.needs_scrubbing.store(true, Ordering::Relaxed);
    }

    pub fn query(&self, statement: &Statement) -> Result<Vec<Row>, StoreError> {
        let idle = self.idle_readers.lock().pop();
        let reader = idle.map_or_else(|| connect(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY), Ok)?;
        let rows = read(&reader, statement)?;
        self.idle_readers.lock().push(reader);
        Ok(rows)
    }

    pub async fn query_on_another_thread(&self, statement: Statement) -> Result<Vec<Row>, StoreError> {
        let path = self.path.clone();
        let reading = move || read(&connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, &statement);
        Ok(tokio::task::spawn_blocking(reading).await.map_err(io::Error::from)??)
    }

    pub async fn commit(&self, writes: Writes) -> Result<bool, StoreError> {
        let (done, answer) = oneshot::channel();
        let queued = self.writer.as_ref().is_some_and(|(queue, _)| queue.try_send(Job { writes, done }).is_ok());
        match answer.await {
            Ok(outcome) if queued => outcome,
            _ => Err(StoreError::Unavailable("too many writes are waiting".into())),
        }
    }
}

/// Closes the writer last, which folds the log into the database file.
impl Drop for Sqlite {
    fn drop(&mut self) {
        self.idle_readers.get_mut().clear();
        if let Some((queue, writer)) = self.writer.take() {
            drop(queue);
            let _ = writer.join();
        }
    }
}

/// The database holds the secret, and SQLite would let everyone read it. Its log gets the same mode.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

pub fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite plans for the values that are bound, and so parses a query with `LIMIT $1` anew at every use.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

pub fn version(connection: &Connection) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.execute_batch(&schema::upgrade(version(&transaction)?, &DIALECT)?)?;
    transaction.pragma_update(None, "user_version", schema::VERSION)?;
    Ok(transaction.commit()?)
}

fn read(connection: &Connection, statement: &Statement) -> rusqlite::Result<Vec<Row>> {
    let mut prepared = connection.prepare_cached(statement.sql)?;
    prepared.query_map(params_from_iter(&statement.values), |row| values_of(row).map(Row))?.collect()
}

pub fn values_of(row: &rusqlite::Row) -> rusqlite::Result<Vec<Value>> {
    let value = |column| match row.get_ref(column)? {
        ValueRef::Null => Ok(Value::Null),
        ValueRef::Integer(number) => Ok(Value::Integer(number)),
        _ => row.get(column).map(Value::Text),
    };
    (0..row.as_ref().column_count()).map(value).collect()
}

/// One flush to disk serves every job that arrived during the last one.
fn write(mut connection: Connection, jobs: &mpsc::Receiver<Job>, needs_scrubbing: &AtomicBool) {
    let mut scrubbed_at = Instant::now();
    let mut committed_at = Instant::now();
    let mut is_busy = false;
    loop {
        let mut batch = match jobs.recv_timeout(SCRUB_EVERY) {
            Ok(first) => vec![first],
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if !batch.is_empty() {
            if is_busy {
                thread::sleep(GATHERING.saturating_sub(committed_at.elapsed()));
            }
            let outcomes = commit(&mut connection, &mut batch, jobs);
            is_busy = batch.len() > 1;
            committed_at = Instant::now();
            for (index, job) in batch.into_iter().enumerate() {
                let outcome = outcomes.as_ref().map(|outcomes| outcomes[index]);
                let _ = job.done.send(outcome.map_err(|error| StoreError::Unavailable(error.to_string())));
            }
        }
        if scrubbed_at.elapsed() >= SCRUB_EVERY && needs_scrubbing.swap(false, Ordering::Relaxed) {
            needs_scrubbing.fetch_or(!scrub(&connection).unwrap_or(false), Ordering::Relaxed);
            scrubbed_at = Instant::now();
        }
    }
}

/// Empties the log. False if a reader, such as a backup, is in the way: clicks must not wait for it.
fn scrub(connection: &Connection) -> rusqlite::Result<bool> {
    connection.busy_timeout(Duration::from_millis(20))?;
    let was_blocked = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(PATIENCE)?;
    Ok(!was_blocked?)
}

fn commit(
    connection: &mut Connection,
    batch: &mut Vec<Job>,
    jobs: &mpsc::Receiver<Job>,
) -> rusqlite::Result<Vec<bool>> {
    // If the lock cannot be had, everyone who is waiting should hear so now and not one by one.
    batch.extend(jobs.try_iter().take(MOST_QUEUED));
    let is_flushed = batch.iter().any(|job| job.writes.is_flushed);
    // It is set for every transaction, so that no failure can leave it weak for a move.
    connection.execute_batch(if is_flushed { "PRAGMA synchronous = FULL" } else { "PRAGMA synchronous = NORMAL" })?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::with_capacity(batch.len());
    while let Some(job) = batch.get(outcomes.len()) {
        outcomes.push(run(&transaction, &job.writes)?);
        if is_flushed && outcomes.len() == batch.len() && batch.len() < MOST_QUEUED {
            batch.extend(jobs.try_iter().take(MOST_QUEUED));
        }
    }
    transaction.commit()?;
    Ok(outcomes)
}

fn run(connection: &Connection, writes: &Writes) -> rusqlite::Result<bool> {
    for (index, statement) in writes.statements.iter().enumerate() {
        let changed = connection.prepare_cached(statement.sql)?.execute(params_from_iter(&statement.values))?;
        if index < writes.guards && changed == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

impl ToSql for Value {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        match self {
            Value::Null => parameter.assign_null(),
            Value::Integer(number) => parameter.assign_int(*number),
            Value::Text(text) => parameter.assign_transient_text(text),
        }
    }
}
