//! High scores, and each visitor's one try at a daily board.

use super::{Row, Store, StoreError, VisitorId, Writes, sql};
use crate::{rules::Time, table::TableId};

/// A visitor's ranked tables. With `MATERIALIZED` neither database can start from a whole leaderboard.
macro_rules! with_own_scores {
    ($rest:literal) => {
        concat!(
            "WITH own AS MATERIALIZED (
                 SELECT id, names, score, ranked_at, leaderboard, game FROM attendance CROSS JOIN tables
                 WHERE visitor = $1 AND number = table_number) ",
            $rest
        )
    };
}

#[derive(Debug)]
pub struct Score {
    pub table: TableId,
    pub name: String,
    pub points: u64,
    pub time: Time,
    /// Whether it is the asking visitor's.
    pub own: bool,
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
        let read = |row: &Row| {
            Ok(Score {
                table: row.get(0)?,
                name: row.get(1)?,
                points: row.get(2)?,
                time: row.get(3)?,
                own: row.get(4)?,
            })
        };
        self.rows(sql!(TOP, visitor, key, game), read).await
    }

    /// The visitor's best score on each leaderboard of a game that they are on.
    pub async fn best_scores(&self, game: &str, visitor: VisitorId) -> Result<Vec<(String, u64)>, StoreError> {
        const BEST: &str = with_own_scores!(
            "SELECT leaderboard, max(score) FROM own WHERE game = $2 AND leaderboard IS NOT NULL GROUP BY leaderboard"
        );
        self.rows(sql!(BEST, visitor, game), |row| Ok((row.get(0)?, row.get(1)?))).await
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

    /// The table that took the visitor's try, and whether it is still there.
    pub async fn claimed_table(&self, visitor: VisitorId, key: &str) -> Result<Option<(TableId, bool)>, StoreError> {
        const CLAIMED: &str = "SELECT table_id, (SELECT count(*) FROM tables WHERE id = table_id AND seq >= 0)
                               FROM claims WHERE visitor = $1 AND leaderboard = $2";
        Ok(self.rows(sql!(CLAIMED, visitor, key), |row| Ok((row.get(0)?, row.get(1)?))).await?.pop())
    }

    pub async fn delete_closed_claims(&self, now: Time) -> Result<(), StoreError> {
        self.execute(sql!("DELETE FROM claims WHERE closes_at <= $1", now)).await
    }
}
