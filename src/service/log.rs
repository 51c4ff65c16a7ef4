//! The log of events that a table or a room is: reading it, remembering it, and adding to it.
//!
//! Several servers may share the store, so what one remembers is never trusted. A read asks the
//! store for the latest version and replays what is missing. A commit holds only if the store is
//! still at the version on which it was decided; if not, the decision is made again.

use std::{fmt::Display, hash::Hash, sync::Arc};

use quick_cache::{Weighter, sync::Cache};

use super::{Commons, ServiceError, turns::Turns};
use crate::{
    store::{Store, StoreError, Version, Writes},
    table::StoredEvent,
};

/// No cache holds more, so that a crowd of small tables takes far less memory than the few long ones may.
const MOST_CACHED: usize = 4096;

type Read<T> = Result<T, StoreError>;

/// The state after some of a log's events. It is cheap to clone.
pub(super) trait Logged: Clone + Send + Sync + 'static {
    type Id: Copy + Eq + Hash + Display + Send + Sync + 'static;

    const MISSING: ServiceError;
    const CACHE_BYTES: u64;

    fn id(&self) -> Self::Id;

    fn version(&self) -> Version;

    fn rough_bytes(&self) -> u64;

    /// The state before the first event. `None` if there is no such log.
    fn read_start(commons: &Commons, id: Self::Id) -> impl Future<Output = Result<Option<Self>, ServiceError>> + Send;

    /// The store's latest version, or `None` if the log has gone. It also reads whatever is kept beside the events.
    fn read_head(&mut self, store: &Store) -> impl Future<Output = Read<Option<Version>>> + Send;

    /// Some of the events, each with its number. The first is the last that this state has seen, if it has seen any.
    fn read_events(&self, store: &Store) -> impl Future<Output = Read<Vec<(u32, StoredEvent)>>> + Send;

    /// `None` if the event cannot be read, or makes no sense here.
    fn replay(&mut self, event: &StoredEvent) -> Option<()>;
}

pub(super) struct Log<L: Logged> {
    commons: Arc<Commons>,
    cache: Arc<Cache<L::Id, L, RoughBytes>>,
    /// One request replays a log, and those who wait behind it find it in the cache.
    replaying: Turns<L::Id>,
}

pub(super) struct Commit<L: Logged> {
    pub writes: Writes,
    pub after: After<L>,
    /// Runs once the writes are stored, even if the visitor has hung up by then.
    pub then: Box<dyn FnOnce() + Send>,
}

pub(super) enum After<L: Logged> {
    Changed(L),
    Deleted(L::Id),
}

/// What comes of looking at the latest state.
pub(super) enum Decided<L: Logged, T> {
    /// Nothing is to be stored.
    Answer(T),
    /// The answer holds once this is stored.
    Commit(Commit<L>, T),
    /// Something else was due first. The decision is made again afterwards.
    CommitFirst(Commit<L>),
}

#[derive(Clone)]
struct RoughBytes;

impl<L: Logged> Weighter<L::Id, L> for RoughBytes {
    fn weight(&self, _: &L::Id, state: &L) -> u64 {
        let least = L::CACHE_BYTES / MOST_CACHED as u64;
        // The cache drops anything that outweighs one of its shards, and the largest are the dearest to replay.
        let most = L::CACHE_BYTES / 128;
        state.rough_bytes().clamp(least, most)
    }
}

impl<L: Logged> Log<L> {
    pub fn new(commons: &Arc<Commons>) -> Log<L> {
        let cache = Cache::with_weighter(MOST_CACHED, L::CACHE_BYTES, RoughBytes);
        Log { commons: commons.clone(), cache: Arc::new(cache), replaying: Turns::default() }
    }

    /// The state as this server last knew it, which may be out of date.
    pub fn cached(&self, id: L::Id) -> Option<L> {
        self.cache.get(&id)
    }

    pub fn remember(&self, state: L) {
        remember_in(&self.cache, state);
    }

    pub async fn latest(&self, id: L::Id) -> Result<L, ServiceError> {
        if let Some(mut known) = self.cached(id)
            && known.read_head(&self.commons.store).await? == Some(known.version())
        {
            self.remember(known.clone());
            return Ok(known);
        }
        // Boxed, to keep this rare path out of the future of every click and every stream.
        Box::pin(self.replay(id)).await
    }

    /// Decides on the latest state and commits, as often as it takes to be the first.
    pub async fn update<T, F>(&self, id: L::Id, decide: impl Fn(L) -> F) -> Result<T, ServiceError>
    where
        F: Future<Output = Result<Decided<L, T>, ServiceError>>,
    {
        loop {
            let latest = self.latest(id).await?;
            let (commit, answer) = match decide(latest).await? {
                Decided::Answer(answer) => return Ok(answer),
                Decided::Commit(commit, answer) => (commit, Some(answer)),
                Decided::CommitFirst(commit) => (commit, None),
            };
            if self.commit(commit).await?
                && let Some(answer) = answer
            {
                return Ok(answer);
            }
        }
    }

    /// False if someone else was first, so that nothing was stored.
    pub async fn commit(&self, commit: Commit<L>) -> Result<bool, ServiceError> {
        let commons = self.commons.clone();
        let cache = self.cache.clone();
        // A request is dropped when its visitor hangs up, and what has been stored must still be announced.
        let committing = tokio::spawn(async move {
            if !commons.store.commit(commit.writes).await? {
                return Ok(false);
            }
            match commit.after {
                After::Changed(state) => remember_in(&cache, state),
                After::Deleted(id) => drop(cache.remove(&id)),
            }
            (commit.then)();
            Ok(true)
        });
        committing.await.unwrap_or(Err(ServiceError::Busy))
    }

    async fn replay(&self, id: L::Id) -> Result<L, ServiceError> {
        let _turn = self.replaying.take(id).await;
        if let Some(known) = self.cached(id) {
            if let Some(latest) = self.catch_up(known).await? {
                return Ok(latest);
            }
            // The store has another past, as it has after being restored from a backup.
            self.cache.remove(&id);
        }
        let mut start = L::read_start(&self.commons, id).await?.ok_or(L::MISSING)?;
        if let Some(latest) = self.catch_up(start.clone()).await? {
            return Ok(latest);
        }
        // Events also go missing when the log is deleted while it is being read.
        if start.read_head(&self.commons.store).await?.is_none() {
            return Err(L::MISSING);
        }
        tracing::error!(%id, "a table or a room cannot be replayed");
        Err(ServiceError::Damaged)
    }

    /// `None` if the store's events do not lead on from this state to its latest version.
    async fn catch_up(&self, mut state: L) -> Result<Option<L>, ServiceError> {
        let store = &self.commons.store;
        let Some(head) = state.read_head(store).await? else { return Ok(None) };
        while state.version() != head {
            let before = state.version().seq;
            let events = state.read_events(store).await?;
            self.commons.metrics.events_replayed.inc_by(events.len() as u64);
            let replaying = self.commons.replays.run(events.len(), move || Ok(replay_all(state, events)));
            let Some(further) = replaying.await? else { return Ok(None) };
            state = further;
            if state.version().seq >= head.seq {
                break;
            }
            if state.version().seq == before {
                return Ok(None);
            }
        }
        self.remember(state.clone());
        Ok(Some(state))
    }
}

/// `None` if the events do not follow on from the state.
fn replay_all<L: Logged>(mut state: L, events: Vec<(u32, StoredEvent)>) -> Option<L> {
    let mut events = events.into_iter();
    if state.version().seq > 0 {
        let (_, last_seen) = events.next()?;
        if last_seen.time != state.version().changed_at {
            return None;
        }
    }
    for (seq, event) in events {
        state.replay(&event)?;
        if state.version().seq != seq {
            return None;
        }
    }
    Some(state)
}

/// Two requests may finish out of order, and the later version must stay.
fn remember_in<L: Logged>(cache: &Cache<L::Id, L, RoughBytes>, state: L) {
    let id = state.id();
    if cache.peek(&id).is_none_or(|known| known.version().seq <= state.version().seq) {
        cache.insert(id, state);
    }
}
