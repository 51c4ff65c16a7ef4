//! Who is on the site. A tournament enters and pairs only them.

use std::{sync::Arc, time::Duration};

use quick_cache::sync::Cache;

use super::{Commons, ServiceError, Token, Visitor};
use crate::{room::Presence, rules::Time, table::RoomId};

const PRESENT_MILLIS: i64 = 5 * 60 * 1000;
/// A browser is noted at most this often, which spares nearly every request a look at the store.
const NOTE_EVERY_MILLIS: i64 = 10_000;
/// A request is worth answering without the note, so it waits only this long for that.
const PATIENCE: Duration = Duration::from_millis(100);
const MOST_REMEMBERED: usize = 16_384;

/// When each cookie was last noted.
pub(super) struct Noted(Cache<Token, Time>);

impl Default for Noted {
    fn default() -> Noted {
        Noted(Cache::new(MOST_REMEMBERED))
    }
}

impl Commons {
    /// For every request, and for every event or heartbeat of a stream.
    pub async fn note_present(self: &Arc<Self>, cookie: Token) {
        let now = self.clock.now();
        if self.noted.0.get(&cookie).is_some_and(|time| (0..NOTE_EVERY_MILLIS).contains(&now.since(time))) {
            return;
        }
        self.noted.0.insert(cookie, now);
        let commons = self.clone();
        // Boxed, to keep this rare path out of the future of every click and every stream.
        let noting = tokio::spawn(Box::pin(async move {
            let Some(device) = commons.device(Visitor { cookie: Some(cookie), ..Visitor::default() }).await? else {
                return Ok(());
            };
            Ok::<_, ServiceError>(commons.store.note_present(device, now).await?)
        }));
        // The store's failure is reported by whatever needs it next.
        let _ = Box::pin(tokio::time::timeout(PATIENCE, noting)).await;
    }

    pub(super) async fn presence_in(&self, room: RoomId) -> Result<Presence, ServiceError> {
        Ok(self.store.present_since(room, self.present_since()).await?.into_iter().collect())
    }

    /// The browsers that this server has lately heard from.
    pub(super) fn count_present(&self) -> usize {
        let since = self.present_since();
        self.noted.0.iter().filter(|&(_, time)| time > since).count()
    }

    pub(super) fn present_since(&self) -> Time {
        self.clock.now().plus(-PRESENT_MILLIS)
    }
}
