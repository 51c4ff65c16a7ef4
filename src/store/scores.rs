//! High scores, and each visitor's one try at a daily board.

use super::{Device, Row, Store, StoreError, VisitorId, Writes, sql};
use crate::{rules::Time, table::TableId};

#[derive(Debug)]
pub struct Score {
    pub table: TableId,
    pub name: String,
    pub points: u64,
    pub time: Time,
    /// Whether it is the asking visitor's.
    pub own: bool,
}

/// A visitor's one try at a daily board.
#[derive(Debug)]
pub struct DailyTry {
    /// The leaderboard's key.
    pub key: String,
    pub table: TableId,
    pub state: TryState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryState {
    /// It is claimed, and its table is yet to be stored.
    Unopened,
    InPlay,
    Finished {
        points: u64,
    },
    /// It was finished after its leaderboard had closed.
    Late,
    Deleted,
}

/// Reads `id, names, score, ranked_at` and whether it is the visitor's.
fn score(row: &Row) -> Result<Score, StoreError> {
    Ok(Score { table: row.get(0)?, name: row.get(1)?, points: row.get(2)?, time: row.get(3)?, own: row.get(4)? })
}

impl Store {
    pub async fn top_scores(
        &self,
        game: &str,
        key: &str,
        visitor: Option<VisitorId>,
    ) -> Result<Vec<Score>, StoreError> {
        const TOP: &str = "SELECT id, names, score, ranked_at,
                               (SELECT count(*) FROM attendance WHERE table_number = number AND visitor = $1)
                           FROM tables WHERE leaderboard = $2 AND game = $3
                           ORDER BY score DESC, ranked_at, number LIMIT 10";
        self.rows(sql!(TOP, visitor, key, game), score).await
    }

    pub async fn best_score(&self, game: &str, key: &str, visitor: VisitorId) -> Result<Option<Score>, StoreError> {
        // With `MATERIALIZED` neither database can start from a whole leaderboard.
        const BEST: &str = "WITH own AS MATERIALIZED (
                                SELECT id, names, score, ranked_at, leaderboard, game FROM attendance CROSS JOIN tables
                                WHERE visitor = $1 AND number = table_number)
                            SELECT id, names, score, ranked_at, CAST(1 AS BIGINT) FROM own
                            WHERE leaderboard = $2 AND game = $3 ORDER BY score DESC, ranked_at LIMIT 1";
        Ok(self.rows(sql!(BEST, visitor, key, game), score).await?.pop())
    }

    /// The place of a ranked table. `None` if it is not among the first `most`.
    pub async fn place_of(&self, id: TableId, most: usize) -> Result<Option<usize>, StoreError> {
        const AHEAD: &str = "SELECT count(*) FROM (
                                 SELECT 1 FROM tables AS own CROSS JOIN tables AS other
                                 WHERE own.id = $1 AND other.leaderboard = own.leaderboard AND other.game = own.game
                                     AND other.score >= own.score AND (other.score > own.score
                                         OR (other.ranked_at, other.number) < (own.ranked_at, own.number))
                                 LIMIT $2) AS ahead";
        Ok(self.value::<usize>(sql!(AHEAD, id, most)).await?.filter(|&ahead| ahead < most).map(|ahead| ahead + 1))
    }

    /// Whether `table` is the visitor's first on this leaderboard. Deleting it earns no second try.
    pub async fn claim(&self, visitor: VisitorId, key: &str, table: TableId, closes: Time) -> Result<bool, StoreError> {
        const CLAIM: &str = "INSERT INTO claims (visitor, leaderboard, table_id, closes_at) VALUES ($1, $2, $3, $4)
                             ON CONFLICT (visitor, leaderboard) DO UPDATE SET closes_at = excluded.closes_at
                             WHERE claims.table_id = excluded.table_id";
        self.commit(Writes::guarded_by(sql!(CLAIM, visitor, key, table, closes))).await
    }

    /// Those that are open, and all that were finished in time. Any that a private link has lent come first.
    pub async fn daily_tries(&self, device: Device) -> Result<Vec<DailyTry>, StoreError> {
        const TRIES: &str = "SELECT claims.leaderboard, table_id, closes_at, seq, finished, score, ranked_at, 0 AS own
                             FROM second_devices CROSS JOIN tables CROSS JOIN attendance CROSS JOIN claims
                             WHERE browser = $1 AND id = place AND table_number = number
                                 AND claims.visitor = attendance.visitor AND table_id = id
                             UNION ALL
                             SELECT claims.leaderboard, table_id, closes_at, seq, finished, score, ranked_at, 1
                             FROM claims LEFT JOIN tables ON id = table_id WHERE visitor = $2
                             ORDER BY own";
        let read = |row: &Row| {
            let closes: Time = row.get(2)?;
            let state = match row.get::<Option<i64>>(3)? {
                None => TryState::Unopened,
                Some(..0) => TryState::Deleted,
                Some(_) if !row.get::<bool>(4)? => TryState::InPlay,
                Some(_) if row.get::<Option<Time>>(6)?.is_some_and(|finished| finished >= closes) => TryState::Late,
                Some(_) => TryState::Finished { points: row.get(5)? },
            };
            Ok(DailyTry { key: row.get(0)?, table: row.get(1)?, state })
        };
        self.rows(sql!(TRIES, device.browser, device.visitor), read).await
    }

    /// Those that add to no streak.
    pub async fn delete_spent_claims(&self, now: Time) -> Result<(), StoreError> {
        const SPENT: &str = "DELETE FROM claims WHERE closes_at <= $1
                             AND NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id AND ranked_at < closes_at)";
        self.execute(sql!(SPENT, now)).await
    }
}
