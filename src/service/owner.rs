//! What whoever looks after the site can do. The handlers ask [`Owner::admits`] first.

use std::sync::Arc;

use super::{Card, Commons, Scores, ServiceError, Tables, Token};
use crate::{
    room::Room,
    store::Setting,
    table::{RoomId, TableId},
};

pub struct Owner {
    commons: Arc<Commons>,
    tables: Arc<Tables>,
    scores: Arc<Scores>,
}

impl Owner {
    pub(super) fn new(tables: &Arc<Tables>, scores: &Arc<Scores>) -> Owner {
        Owner { commons: tables.commons.clone(), tables: tables.clone(), scores: scores.clone() }
    }

    /// Ends the link before it, and with that every cookie that it gave.
    pub async fn make_link(&self) -> Result<Token, ServiceError> {
        let token = Token::random();
        self.commons.store.set(Setting::OwnerLink, &self.commons.keys.owner_link_id(token).to_hex()).await?;
        Ok(token)
    }

    pub async fn admits(&self, token: Token) -> Result<bool, ServiceError> {
        let stored = self.commons.store.setting(Setting::OwnerLink).await?;
        Ok(stored.and_then(|hash| hash.parse().ok()) == Some(self.commons.keys.owner_link_id(token)))
    }

    /// It needs no replay, so a damaged room goes too. Deleting twice is harmless.
    pub async fn delete_room(&self, id: RoomId) -> Result<(), ServiceError> {
        self.tables.room_log.delete(id).await
    }

    /// Likewise. A tournament goes on without the game.
    pub async fn delete_table(&self, id: TableId) -> Result<(), ServiceError> {
        let room = self.commons.store.kept_table(id).await?.and_then(|table| table.room);
        self.tables.log.commit(self.tables.deletion(id, None)).await?;
        if let Some(room) = room {
            self.tables.room_log.announce(room);
        }
        Ok(())
    }

    /// A table that cannot take the event which removes its score is deleted instead. Deleting twice is harmless.
    pub async fn delete_score(&self, id: TableId) -> Result<(), ServiceError> {
        match self.scores.remove(id).await {
            Err(ServiceError::NoSuchTable | ServiceError::Damaged | ServiceError::Refused(_)) => {}
            removed => return removed,
        }
        let is_still_listed = self.commons.store.kept_table(id).await?.is_some_and(|table| table.leaderboard.is_some());
        if is_still_listed { self.delete_table(id).await } else { Ok(()) }
    }

    pub async fn hosts_card(&self, id: RoomId) -> Result<(Arc<Room>, Card), ServiceError> {
        let room = self.tables.room_log.latest(id).await?;
        let card = Card::of(&self.commons.keys, &room, room.host);
        Ok((room, card))
    }
}
