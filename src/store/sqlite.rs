//! SQLite: reads on the caller's thread, and one writer that commits whatever is queued together.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use parking_lot::Mutex;
use rusqlite::{
    Connection, OpenFlags, ToSql, TransactionBehavior, params_from_iter,
    types::{Assign, ValueRef},
};
use tokio::sync::oneshot;

use super::{
    Row, Statement, StoreError,
    schema::{self, Dialect},
    statement::Value,
};

const DIALECT: Dialect = Dialect { serial_key: "INTEGER PRIMARY KEY", clustered: "WITHOUT ROWID" };
const MOST_QUEUED: usize = 4096;
/// How long to wait for another process, such as a subcommand, to finish writing.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Sqlite {
    path: PathBuf,
    /// In WAL mode a read waits for nobody, and takes less time than a hop to another thread.
    idle_readers: Mutex<Vec<Connection>>,
    /// `None` only while being dropped.
    writer: Option<(mpsc::SyncSender<Job>, thread::JoinHandle<()>)>,
}

struct Job {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<bool, StoreError>>,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Sqlite, StoreError> {
        let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
        if connection.path().is_none_or(str::is_empty) {
            return Err(StoreError::Unavailable("it must be a file".into()));
        }
        // Looks before changing any setting, so that a newer database is left untouched.
        let outdated = !schema::upgrade(version(&connection)?, &DIALECT)?.is_empty();
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;
             PRAGMA journal_size_limit = 16777216;",
        )?;
        if outdated {
            migrate(&mut connection)?;
        }
        let (queue, jobs) = mpsc::sync_channel(MOST_QUEUED);
        let writer = thread::Builder::new().name("store-writer".into()).spawn(move || write(connection, &jobs));
        let writer = writer.map_err(|error| StoreError::Unavailable(error.to_string()))?;
        Ok(Sqlite { path: path.to_owned(), idle_readers: Mutex::default(), writer: Some((queue, writer)) })
    }

    pub fn query(&self, statement: &Statement) -> Result<Vec<Row>, StoreError> {
        let idle = self.idle_readers.lock().pop();
        let reader = idle.map_or_else(|| connect(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY), Ok)?;
        let rows = read(&reader, statement)?;
        self.idle_readers.lock().push(reader);
        Ok(rows)
    }

    pub async fn transact(&self, statements: Vec<Statement>) -> Result<bool, StoreError> {
        let (done, answer) = oneshot::channel();
        let queued = self.writer.as_ref().is_some_and(|(queue, _)| queue.try_send(Job { statements, done }).is_ok());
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

pub fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(32);
    Ok(connection)
}

fn version(connection: &Connection) -> rusqlite::Result<i64> {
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
    let value = |found: ValueRef| match found {
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Text(text) => Value::Text(String::from_utf8_lossy(text).into_owned()),
        _ => Value::Null,
    };
    (0..row.as_ref().column_count()).map(|column| row.get_ref(column).map(value)).collect()
}

/// One flush to disk serves every job that arrived during the last one.
fn write(mut connection: Connection, jobs: &mpsc::Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let mut batch = vec![first];
        let outcomes = commit(&mut connection, &mut batch, jobs);
        for (index, job) in batch.into_iter().enumerate() {
            let outcome = outcomes.as_ref().map(|outcomes| outcomes[index]);
            let _ = job.done.send(outcome.map_err(|error| StoreError::Unavailable(error.to_string())));
        }
    }
}

fn commit(
    connection: &mut Connection,
    batch: &mut Vec<Job>,
    jobs: &mpsc::Receiver<Job>,
) -> rusqlite::Result<Vec<bool>> {
    // If the lock cannot be had, everyone who is waiting should hear so now and not one by one.
    batch.extend(jobs.try_iter().take(MOST_QUEUED));
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::with_capacity(batch.len());
    while let Some(job) = batch.get(outcomes.len()) {
        outcomes.push(run(&transaction, &job.statements)?);
        if outcomes.len() == batch.len() && batch.len() < MOST_QUEUED {
            batch.extend(jobs.try_iter().take(MOST_QUEUED));
        }
    }
    transaction.commit()?;
    Ok(outcomes)
}

fn run(connection: &Connection, statements: &[Statement]) -> rusqlite::Result<bool> {
    for (index, statement) in statements.iter().enumerate() {
        let changed = connection.prepare_cached(statement.sql)?.execute(params_from_iter(&statement.values))?;
        if index == 0 && changed == 0 {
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
