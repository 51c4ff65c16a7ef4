//! Telling an outage from a player who thinks for a long time.
//!
//! While time is running for anything, the servers write the time to the store every second. A long
//! gap between two beats means that none of them could have stored a move: they were stopped or
//! asleep, the disk was full, or the database was away. Whoever beats next writes the gap down.
//!
//! No deadline is judged by a server whose last known beat is older than such a gap. It beats first,
//! and so learns of every outage up to now.

use std::time::Duration;

use parking_lot::RwLock;

use super::{Commons, ServiceError};
use crate::{rules::Time, store::Outage};

pub(super) const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A beat of another server's that is this fresh will do for this one too.
const FRESH_MILLIS: i64 = 500;

#[derive(Default)]
pub(super) struct Pulse {
    known: RwLock<Known>,
    beating: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Known {
    /// `None` until this server has taken the pulse.
    beat_at: Option<Time>,
    /// All that had ended by that beat, in order.
    outages: Vec<Outage>,
}

impl Pulse {
    /// Whether this server knows of every outage up to `now`.
    pub fn is_current(&self, commons: &Commons, now: Time) -> bool {
        let beat_at = self.known.read().beat_at;
        beat_at.is_some_and(|beat_at| now.since(beat_at) <= commons.clock.source.longest_gap_millis)
    }

    pub async fn make_current(&self, commons: &Commons, now: Time) -> Result<(), ServiceError> {
        if self.is_current(commons, now) { Ok(()) } else { Box::pin(self.beat(commons)).await }
    }

    /// The part of the next outage that a table or a room has yet to take in. Its own last change
    /// proves that the store worked then.
    pub fn outage_since(&self, commons: &Commons, changed_at: Time) -> Option<Outage> {
        let known = self.known.read();
        let first = known.outages.partition_point(|outage| outage.ended_at <= changed_at);
        let unseen = known.outages[first..].iter();
        let mut parts = unseen.map(|&outage| Outage { began_at: outage.began_at.max(changed_at), ..outage });
        parts.find(|part| part.ended_at.since(part.began_at) > commons.clock.source.longest_gap_millis)
    }

    /// An idle server writes nothing.
    pub async fn beat_if_time_runs(&self, commons: &Commons) -> Result<(), ServiceError> {
        if commons.store.is_time_running().await? { self.beat(commons).await } else { Ok(()) }
    }

    async fn beat(&self, commons: &Commons) -> Result<(), ServiceError> {
        let _turn = self.beating.lock().await;
        let beat_at = self.known.read().beat_at;
        if beat_at.is_some_and(|beat_at| (0..FRESH_MILLIS).contains(&commons.clock.now().since(beat_at))) {
            return Ok(());
        }
        let beat_at = write_beat(commons).await?;
        let latest = self.known.read().outages.last().map(|outage| outage.ended_at);
        let new = commons.store.outages_ended_after(latest.unwrap_or_default()).await?;
        let mut known = self.known.write();
        known.beat_at = Some(beat_at);
        known.outages.extend(&new);
        drop(known);
        if let Some(outage) = new.last() {
            tracing::info!(millis = outage.ended_at.since(outage.began_at), "running clocks are given an outage back");
            // Open pages have counted down through it.
            commons.hub.announce_gap();
        }
        Ok(())
    }
}

/// The time of the latest beat, which is this one unless another server has just made one.
async fn write_beat(commons: &Commons) -> Result<Time, ServiceError> {
    let longest_gap = commons.clock.source.longest_gap_millis;
    loop {
        let last = commons.store.last_beat().await?;
        let now = commons.clock.now();
        // A beat from far ahead was made by a clock that has been put right since, and is overwritten.
        if (-longest_gap..FRESH_MILLIS).contains(&now.since(last)) {
            return Ok(last.min(now));
        }
        let unchanged_since = if now.since(last) > longest_gap { Some(now.plus(-longest_gap)) } else { None };
        if commons.store.commit(commons.store.beating(last, now, unchanged_since)).await? {
            return Ok(now);
        }
    }
}
