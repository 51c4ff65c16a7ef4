//! What happens without anyone asking.

use std::{sync::Arc, time::Duration};

use super::{Parlour, ServiceError, Visitor};
use crate::store::Heard;

const ROUND: Duration = Duration::from_secs(60 * 60);

impl Parlour {
    /// Ends the games whose time ran out with nobody looking, so that summaries can be trusted.
    pub async fn end_overdue_games(self: &Arc<Self>) -> Result<(), ServiceError> {
        for id in self.store.overdue_tables(self.now()).await? {
            // A table that cannot be ended must not spoil the list that is being asked for.
            if let Err(ServiceError::Store(error)) = self.visit(id, Visitor::default()).await {
                tracing::warn!(%error, "could not end an overdue game");
                break;
            }
        }
        Ok(())
    }

    /// Tidies up now and then every hour. Tables are kept for ever unless `keep` is given.
    pub async fn keep_house(self: Arc<Self>, keep: Option<Duration>) {
        loop {
            if let Err(error) = self.tidy(keep).await {
                tracing::warn!(%error, "could not tidy up");
            }
            tokio::time::sleep(ROUND).await;
        }
    }

    /// Passes other servers' commits on to the streams of this one.
    pub async fn relay_commits(self: Arc<Self>) {
        let hear = |heard| match heard {
            Heard::Commit(table, seq) => self.hub.announce(table, seq),
            Heard::Gap => drop(tokio::spawn(self.clone().catch_up())),
        };
        self.store.listen(hear).await;
    }

    async fn catch_up(self: Arc<Self>) {
        for id in self.hub.watched() {
            if let Ok(visit) = self.look(id, Visitor::default()).await {
                self.hub.announce(id, visit.table.seq);
            }
        }
    }

    async fn tidy(self: &Arc<Self>, keep: Option<Duration>) -> Result<(), ServiceError> {
        self.end_overdue_games().await?;
        self.store.delete_closed_claims(self.now()).await?;
        if let Some(keep) = keep {
            let deleted = self.store.delete_tables_before(self.now().plus(-(keep.as_millis() as i64))).await?;
            tracing::info!(deleted, "deleted the tables past their age");
        }
        Ok(())
    }
}
