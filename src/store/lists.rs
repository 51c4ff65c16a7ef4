//! What is read from summaries alone: a visitor's tables, high scores, and clocks that have run out.

use super::{Row, Store, StoreError, VisitorId, sql};
use crate::{rules::Time, table::TableId};

#[derive(Debug)]
pub struct ListedTable {
    pub id: TableId,
    pub game: String,
    pub over: bool,
    pub awaits_visitor: bool,
    pub move_count: u64,
    /// A line each.
    pub names: String,
    pub score: Option<u64>,
    pub changed_at: Time,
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

fn score(row: &Row) -> Option<Score> {
    Some(Score {
        table: row.text(0).parse().ok()?,
        name: row.text(1).to_owned(),
        points: row.optional(2)?,
        time: Time(row.integer(3)),
        own: row.integer(4) > 0,
    })
}

impl Store {
    /// Those waiting for the visitor first, then the others in play, the latest first.
    pub async fn tables_of(
        &self,
        visitor: VisitorId,
        skip: usize,
        take: usize,
    ) -> Result<Vec<ListedTable>, StoreError> {
        let rows = self.query(sql!(
            "SELECT id, game, finished, CASE WHEN waiting_for = person THEN 1 ELSE 0 END AS awaits,
                 move_count, names, score, changed_at
             FROM attendance JOIN tables ON number = table_number WHERE visitor = $1
             ORDER BY awaits DESC, finished, changed_at DESC, number DESC LIMIT $2 OFFSET $3",
            visitor,
            take,
            skip,
        ));
        let listed = |row: &Row| {
            Some(ListedTable {
                id: row.text(0).parse().ok()?,
                game: row.text(1).to_owned(),
                over: row.integer(2) != 0,
                awaits_visitor: row.integer(3) != 0,
                move_count: row.optional(4)?,
                names: row.text(5).to_owned(),
                score: row.optional(6),
                changed_at: Time(row.integer(7)),
            })
        };
        Ok(rows.await?.iter().filter_map(listed).collect())
    }

    pub async fn top_scores(
        &self,
        game: &str,
        leaderboard: &str,
        visitor: Option<VisitorId>,
    ) -> Result<Vec<Score>, StoreError> {
        let rows = self.query(sql!(
            "SELECT id, names, score, ranked_at,
                 (SELECT count(*) FROM attendance WHERE table_number = number AND visitor = $1)
             FROM tables WHERE leaderboard = $2 AND game = $3 ORDER BY score DESC, ranked_at, number LIMIT 10",
            visitor,
            leaderboard,
            game,
        ));
        Ok(rows.await?.iter().filter_map(score).collect())
    }

    pub async fn best_score(
        &self,
        game: &str,
        leaderboard: &str,
        visitor: VisitorId,
    ) -> Result<Option<Score>, StoreError> {
        // A cross join makes SQLite start from the visitor's few tables, not the whole leaderboard.
        let rows = self.query(sql!(
            "SELECT id, names, score, ranked_at, 1 FROM attendance CROSS JOIN tables
             WHERE number = table_number AND visitor = $1 AND leaderboard = $2 AND game = $3
             ORDER BY score DESC, ranked_at LIMIT 1",
            visitor,
            leaderboard,
            game,
        ));
        Ok(rows.await?.first().and_then(score))
    }

    /// Some of the tables whose time has run out without anyone noticing.
    pub async fn overdue_tables(&self, now: Time) -> Result<Vec<TableId>, StoreError> {
        let rows = self.query(sql!("SELECT id FROM tables WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 200", now));
        Ok(rows.await?.iter().filter_map(|row| row.text(0).parse().ok()).collect())
    }

    /// Whether `table` is the visitor's first on this leaderboard. Deleting it earns no second try.
    pub async fn claim(
        &self,
        visitor: VisitorId,
        leaderboard: &str,
        table: TableId,
        closes: Time,
    ) -> Result<bool, StoreError> {
        const CLAIM: &str = "INSERT INTO claims (visitor, leaderboard, table_id, closes_at) VALUES ($1, $2, $3, $4)
                             ON CONFLICT (visitor, leaderboard) DO UPDATE SET closes_at = excluded.closes_at
                             WHERE claims.table_id = excluded.table_id";
        self.transact(vec![sql!(CLAIM, visitor, leaderboard, table, closes)]).await
    }

    pub async fn claimed_table(&self, visitor: VisitorId, leaderboard: &str) -> Result<Option<TableId>, StoreError> {
        const CLAIMED: &str = "SELECT table_id FROM claims WHERE visitor = $1 AND leaderboard = $2";
        Ok(self.query(sql!(CLAIMED, visitor, leaderboard)).await?.first().and_then(|row| row.text(0).parse().ok()))
    }

    pub async fn delete_closed_claims(&self, now: Time) -> Result<(), StoreError> {
        self.transact(vec![sql!("DELETE FROM claims WHERE closes_at <= $1", now)]).await.map(drop)
    }
}
