//! What servers that share a PostgreSQL database tell each other.

use serde::{Deserialize, Serialize};

use super::{Database, Statement, Store, StoreError};
use crate::table::{RoomId, TableId};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Heard {
    TableChanged(TableId),
    RoomChanged(RoomId),
    /// Its tables have gone with it.
    RoomDeleted(RoomId),
    /// Some browser has been signed in or out.
    BrowsersChanged,
    /// The seat with this number has said the ready-made phrase with that one.
    Said {
        table: TableId,
        seat: u8,
        phrase: usize,
        /// When, so that every server shows it alike.
        millis: i64,
    },
    /// Listening has begun, or begun again: anything before now may have been missed.
    Gap,
}

impl Store {
    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        matches!(self.0, Database::Postgres(_))
    }

    /// Reports what other servers tell, for as long as it is polled. With SQLite there are none.
    pub async fn listen(&self, hear: impl FnMut(Heard)) {
        if let Database::Postgres(postgres) = &self.0 {
            postgres.listen(hear).await;
        }
    }

    pub async fn notify(&self, news: Heard) -> Result<(), StoreError> {
        match self.notification(news) {
            Some(statement) => self.execute(statement).await,
            None => Ok(()),
        }
    }

    /// The statement that tells the others once its transaction is committed.
    pub(super) fn notification(&self, news: Heard) -> Option<Statement> {
        match &self.0 {
            Database::Postgres(postgres) => postgres.notification(news),
            Database::Sqlite(_) => None,
        }
    }
}
