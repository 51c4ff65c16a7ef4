//! What happens without anyone asking.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{Announcement, Parlour, ServiceError, Topic, Visitor};
use crate::store::Heard;

/// Deadlines and tournaments are looked at this often. Both are in the store, so a restart or
/// another server misses none.
const TICK: Duration = Duration::from_millis(250);
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_secs(2);
const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);

impl Parlour {
    /// Ends the games whose time has run out, and moves every tournament on.
    pub async fn keep_time(self: Arc<Self>) {
        loop {
            if let Err(error) = async { self.end_overdue_games().await.and(self.advance_rooms().await) }.await {
                tracing::warn!(%error, "could not keep the clocks and tournaments going");
                sleep(PAUSE_AFTER_A_FAILURE).await;
            }
            sleep(TICK).await;
        }
    }

    /// Tidies up now and then every hour. Tables and rooms are kept for ever unless `keep` is given.
    pub async fn keep_house(self: Arc<Self>, keep: Option<Duration>) {
        loop {
            if let Err(error) = self.tidy(keep).await {
                tracing::warn!(%error, "could not tidy up");
            }
            sleep(TIDY_EVERY).await;
        }
    }

    /// Passes what other servers tell on to the streams of this one.
    pub async fn relay_news(self: Arc<Self>) {
        let hear = |heard| match heard {
            Heard::TableChanged(id) => self.hub.announce(Topic::Table(id), Announcement::LookAgain),
            Heard::RoomChanged(id) => self.announce_room(id),
            Heard::Said { table, seat, phrase } => self.hear_greeting(table, seat, phrase),
            Heard::Gap => self.hub.announce_gap(),
        };
        self.store.listen(hear).await;
    }

    /// Loading a table is what ends its game. They are loaded together, to share one flush to disk.
    pub(super) async fn end_overdue_games(self: &Arc<Self>) -> Result<(), ServiceError> {
        let end = async |id| match self.load(id, Visitor::default()).await {
            Err(ServiceError::Damaged | ServiceError::Refused(_)) => Ok(self.store.drop_deadline(id).await?),
            Err(error @ ServiceError::Store(_)) => Err(error),
            _ => Ok(()),
        };
        join_all(self.store.overdue_tables(self.now()).await?.into_iter().map(end)).await.into_iter().collect()
    }

    async fn tidy(self: &Arc<Self>, keep: Option<Duration>) -> Result<(), ServiceError> {
        self.store.delete_closed_claims(self.now()).await?;
        let Some(oldest) = keep.map(|keep| self.now().plus(-(keep.as_millis() as i64))) else { return Ok(()) };
        let mut rooms = 0;
        while let old @ [_, ..] = &self.store.rooms_before(oldest).await?[..] {
            join_all(old.iter().map(|&id| self.delete_room(id))).await.into_iter().collect::<Result<(), _>>()?;
            rooms += old.len();
        }
        let tables = self.store.delete_tables_before(oldest).await?;
        tracing::info!(tables, rooms, "deleted what was past its age");
        Ok(())
    }
}
