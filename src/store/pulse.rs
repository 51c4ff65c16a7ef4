//! The pulse by which servers tell that they were all away, and the outages that it has shown.

use super::{Row, Store, StoreError, Writes, sql};
use crate::rules::Time;

/// A stretch of time in which no server could store a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began_at: Time,
    pub ended_at: Time,
}

/// When each table and room last changed that time is running for.
macro_rules! running {
    () => {
        "(SELECT changed_at FROM tables WHERE deadline IS NOT NULL
          UNION ALL SELECT changed_at FROM rooms WHERE busy = 1) AS running"
    };
}

impl Store {
    pub async fn is_time_running(&self) -> Result<bool, StoreError> {
        Ok(!self.query(sql!(concat!("SELECT 1 FROM ", running!(), " LIMIT 1"))).await?.is_empty())
    }

    pub async fn last_beat(&self) -> Result<Time, StoreError> {
        self.value(sql!("SELECT beat_at FROM pulse")).await?.ok_or_else(|| StoreError::Unavailable("no pulse".into()))
    }

    /// The guard is that the last beat is still `last`. The gap is kept as an outage if time has been
    /// running for anything that has not changed since `unchanged_since`.
    pub fn beating(&self, last: Time, now: Time, unchanged_since: Option<Time>) -> Writes {
        const OUTAGE: &str = concat!(
            "INSERT INTO outages (began_at, ended_at) SELECT $1, $2 WHERE EXISTS (SELECT 1 FROM ",
            running!(),
            " WHERE changed_at < $3) ON CONFLICT DO NOTHING"
        );
        let mut writes = Writes::guarded_by(sql!("UPDATE pulse SET beat_at = $1 WHERE beat_at = $2", now, last));
        if let Some(time) = unchanged_since {
            writes.push(sql!(OUTAGE, last, now, time));
        }
        writes
    }

    /// In order.
    pub async fn outages_ended_after(&self, time: Time) -> Result<Vec<Outage>, StoreError> {
        const LIST: &str = "SELECT began_at, ended_at FROM outages WHERE ended_at > $1 ORDER BY ended_at";
        let read = |row: &Row| Ok(Outage { began_at: row.get(0)?, ended_at: row.get(1)? });
        self.rows(sql!(LIST, time), read).await
    }

    /// Deletes those that every running table and room has taken in.
    pub async fn delete_spent_outages(&self) -> Result<(), StoreError> {
        const SPENT: &str = concat!(
            "DELETE FROM outages WHERE NOT EXISTS (SELECT 1 FROM ",
            running!(),
            " WHERE changed_at < outages.ended_at)"
        );
        self.execute(sql!(SPENT)).await
    }
}
