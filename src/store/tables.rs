//! Opening, reading, extending and deleting a table.

use super::{
    Attendance, Database, Statement, Store, StoreError, VisitorId, attendance, postgres, sql, statement::Value,
};
use crate::{
    rules::Time,
    table::{Person, StoredEvent, Summary, TableId},
};

/// A table's key inside the store. It is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowKey(pub(super) i64);

pub struct NewTable<'a> {
    pub id: TableId,
    pub game: &'a str,
    pub setup: String,
    pub entries: Vec<StoredEvent>,
    pub summary: Summary,
    pub time: Time,
    pub host: Person,
    pub visitor: Option<VisitorId>,
    /// A table whose people all come along.
    pub after: Option<RowKey>,
}

#[derive(Debug)]
pub struct StoredTable {
    pub number: RowKey,
    pub game: String,
    pub setup: String,
    pub opened_at: Time,
}

/// How far a table has got, and what is noted about one person there.
#[derive(Debug)]
pub struct Head {
    pub seq: u32,
    pub attendance: Option<Attendance>,
}

/// Entries to add to a table that is at `seq`, and what goes with them.
pub struct Change {
    pub id: TableId,
    pub number: RowKey,
    pub seq: u32,
    pub entries: Vec<StoredEvent>,
    pub summary: Summary,
    pub time: Time,
    pub attendance: Option<Attendance>,
    pub departed: Vec<Person>,
}

fn summary_values(summary: Summary) -> [Value; 8] {
    let (leaderboard, ranked_at) = summary.ranking.map(|ranking| (ranking.leaderboard, ranking.finished_at)).unzip();
    [
        summary.over.into(),
        summary.waiting_for.into(),
        summary.deadline.into(),
        summary.move_count.into(),
        summary.names.into(),
        summary.score.into(),
        leaderboard.into(),
        ranked_at.into(),
    ]
}

impl Store {
    /// `false` if the id is taken.
    pub async fn open_table(&self, new: NewTable<'_>) -> Result<bool, StoreError> {
        let mut insert = sql!(
            "INSERT INTO tables (id, game, setup, opened_at, changed_at, seq,
                 finished, waiting_for, deadline, move_count, names, score, leaderboard, ranked_at)
             VALUES ($1, $2, $3, $4, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING",
            new.id,
            new.game,
            new.setup,
            new.time,
            new.entries.len(),
        );
        insert.values.extend(summary_values(new.summary));
        let mut statements = vec![insert];
        statements.extend((1u32..).zip(new.entries).map(|(seq, entry)| {
            sql!(
                "INSERT INTO events (table_number, seq, kind, seat, body, happened_at)
                 VALUES ((SELECT number FROM tables WHERE id = $1), $2, $3, $4, $5, $6)",
                new.id,
                seq,
                entry.kind,
                entry.seat,
                entry.text,
                entry.time,
            )
        }));
        statements.push(match new.after {
            Some(earlier) => attendance::carry_over(new.id, earlier),
            None => attendance::first(new.id, new.host, new.visitor, new.time),
        });
        self.transact(statements).await
    }

    pub async fn find_table(&self, id: TableId) -> Result<Option<StoredTable>, StoreError> {
        let rows = self.query(sql!("SELECT number, game, setup, opened_at FROM tables WHERE id = $1 AND seq >= 0", id));
        Ok(rows.await?.first().map(|row| StoredTable {
            number: RowKey(row.integer(0)),
            game: row.text(1).to_owned(),
            setup: row.text(2).to_owned(),
            opened_at: Time(row.integer(3)),
        }))
    }

    /// `None` if the table has been deleted.
    pub async fn head(&self, number: RowKey, person: Option<Person>) -> Result<Option<Head>, StoreError> {
        let rows = self.query(sql!(
            "SELECT seq, seen_at, selected, selected_seq, unseen_after FROM tables
             LEFT JOIN attendance ON table_number = number AND person = $1 WHERE number = $2",
            person,
            number,
        ));
        Ok(rows.await?.first().and_then(|row| {
            let attendance = person.zip(row.optional(1)).map(|(person, seen_at)| Attendance {
                person,
                visitor: None,
                seen_at: Time(seen_at),
                selected: row.optional(2).zip(row.optional(3)),
                unseen_after: row.optional(4),
            });
            Some(Head { seq: row.optional(0)?, attendance })
        }))
    }

    /// The entries after `seq`, in order, each with its own.
    pub async fn entries_after(&self, number: RowKey, seq: u32) -> Result<Vec<(u32, StoredEvent)>, StoreError> {
        let rows = self.query(sql!(
            "SELECT seq, kind, seat, body, happened_at FROM events WHERE table_number = $1 AND seq > $2 ORDER BY seq",
            number,
            seq,
        ));
        let entry = |row: &super::Row| StoredEvent {
            kind: row.text(1).to_owned(),
            seat: row.optional(2).unwrap_or_default(),
            text: row.text(3).to_owned(),
            time: Time(row.integer(4)),
        };
        Ok(rows.await?.iter().map(|row| (row.optional(0).unwrap_or_default(), entry(row))).collect())
    }

    /// `false` if someone else got to that `seq` first.
    pub async fn append(&self, change: Change) -> Result<bool, StoreError> {
        let (number, reached) = (change.number, change.seq + change.entries.len() as u32);
        let mut claim = sql!(
            "UPDATE tables SET seq = $1, changed_at = $2, finished = $3, waiting_for = $4, deadline = $5,
                 move_count = $6, names = $7, score = $8, leaderboard = $9, ranked_at = $10
             WHERE number = $11 AND seq = $12",
            reached,
            change.time,
        );
        claim.values.extend(summary_values(change.summary).into_iter().chain([number.into(), change.seq.into()]));
        let mut statements = vec![claim];
        for (seq, entry) in (change.seq + 1..).zip(change.entries) {
            if entry.kind == StoredEvent::NAME {
                const ERASE: &str = "UPDATE events SET body = '' WHERE table_number = $1 AND kind = $2 AND seat = $3";
                statements.push(sql!(ERASE, number, StoredEvent::NAME, entry.seat));
            }
            const INSERT: &str = "INSERT INTO events (table_number, seq, kind, seat, body, happened_at)
                                  VALUES ($1, $2, $3, $4, $5, $6)";
            statements.push(sql!(INSERT, number, seq, entry.kind, entry.seat, entry.text, entry.time));
        }
        statements.extend(change.attendance.map(|attendance| attendance.note(number)));
        statements.extend(change.departed.into_iter().map(|person| attendance::remove(number, person)));
        statements.extend(self.notification(change.id, reached));
        self.transact(statements).await
    }

    /// Deletes everything but the id. `false` if the table is no longer at `seq`.
    pub async fn delete_table(&self, id: TableId, number: RowKey, seq: u32) -> Result<bool, StoreError> {
        let mut statements = vec![
            sql!(
                "UPDATE tables SET seq = -1, game = '', setup = '', names = '', waiting_for = NULL, deadline = NULL,
                     score = NULL, leaderboard = NULL, ranked_at = NULL WHERE number = $1 AND seq = $2",
                number,
                seq,
            ),
            sql!("DELETE FROM events WHERE table_number = $1", number),
            sql!("DELETE FROM attendance WHERE table_number = $1", number),
        ];
        statements.extend(self.notification(id, seq + 1));
        self.transact(statements).await
    }

    /// Deletes a table that cannot be replayed, whatever it holds.
    pub async fn delete_unread(&self, id: TableId) -> Result<bool, StoreError> {
        match self.query(sql!("SELECT number, seq FROM tables WHERE id = $1", id)).await?.first() {
            Some(row) if let Some(seq) = row.optional(1) => self.delete_table(id, RowKey(row.integer(0)), seq).await,
            _ => Ok(false),
        }
    }

    /// Deletes the tables last changed before `time`, and says how many there were.
    pub async fn delete_tables_before(&self, time: Time) -> Result<usize, StoreError> {
        let (mut deleted, mut after) = (0, RowKey(0));
        loop {
            const OLD: &str = "SELECT id, number, seq FROM tables WHERE number > $1 AND changed_at < $2 AND seq >= 0
                               ORDER BY number LIMIT 200";
            let rows = self.query(sql!(OLD, after, time)).await?;
            let Some(last) = rows.last() else { return Ok(deleted) };
            after = RowKey(last.integer(1));
            for row in &rows {
                if let (Ok(id), Some(seq)) = (row.text(0).parse(), row.optional(2)) {
                    deleted += usize::from(self.delete_table(id, RowKey(row.integer(1)), seq).await?);
                }
            }
        }
    }

    fn notification(&self, id: TableId, seq: u32) -> Option<Statement> {
        matches!(self.0, Database::Postgres(_)).then(|| sql!(postgres::NOTIFY, format!("{id} {seq}")))
    }
}
