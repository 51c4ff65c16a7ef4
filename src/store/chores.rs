//! Work that has to follow a commit. It is stored in that commit, so it outlives a hang-up and a crash.

use serde::{Deserialize, Serialize};

use super::{Device, Row, Statement, Store, StoreError, sql};
use crate::table::{Code, Person, RoomId};

pub type ChoreId = Code<12>;

/// Doing one twice, or on two servers at once, does no harm.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chore {
    /// The person has another name in the room, or has left it, and its tables must follow.
    FollowMember { room: RoomId, person: Person },
    /// Everything of this visitor's, and all that this browser has made as a guest, is to be deleted.
    Forget(Device),
}

impl Chore {
    pub(super) fn adding(self, id: ChoreId) -> Statement {
        sql!("INSERT INTO chores (id, body) VALUES ($1, $2)", id, serde_json::to_string(&self).ok())
    }
}

impl Store {
    /// Some of those that are not done.
    pub async fn chores(&self) -> Result<Vec<ChoreId>, StoreError> {
        self.values(sql!("SELECT id FROM chores LIMIT 100")).await
    }

    /// `None` once it is done.
    pub async fn chore(&self, id: ChoreId) -> Result<Option<Chore>, StoreError> {
        let read = |row: &Row| serde_json::from_str(&row.get::<String>(0)?).map_err(|_| StoreError::BadRow(0));
        Ok(self.rows(sql!("SELECT body FROM chores WHERE id = $1", id), read).await?.pop())
    }

    pub async fn finish_chore(&self, id: ChoreId) -> Result<(), StoreError> {
        self.execute(sql!("DELETE FROM chores WHERE id = $1", id)).await
    }
}
