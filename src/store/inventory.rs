//! All that is stored, whoever's it is: counted, listed from the newest, and searched.
//!
//! A search reads every name, in an index that holds little else. An index of words would be quicker, and would keep
//! names that have been erased.

use std::{fmt, str::FromStr};

use super::{Row, Store, StoreError, sql};
use crate::{
    rules::Time,
    table::{RoomId, TableId},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Stock {
    pub tables: u64,
    pub rooms: u64,
    pub scores: u64,
    pub bytes: u64,
}

pub struct KeptTable {
    pub id: TableId,
    pub bookmark: Bookmark,
    pub game: String,
    /// Those that players gave themselves, a line each.
    pub names: String,
    pub changed_at: Time,
    pub is_over: bool,
    pub move_count: u64,
    pub room: Option<RoomId>,
    pub score: Option<u64>,
    pub leaderboard: Option<String>,
}

pub struct KeptRoom {
    pub id: RoomId,
    pub bookmark: Bookmark,
    pub title: String,
    pub opened_at: Time,
    pub members: u64,
    /// The members who are on the site.
    pub present: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableKind {
    Any,
    /// One that is on a list of high scores.
    Ranked,
}

/// Where a page of a list ends. The next starts there at once, however far down that is.
#[derive(Clone, Copy)]
pub struct Bookmark {
    /// A table's number, or the time at which a room was opened.
    position: i64,
    /// Two rooms can be opened at the same time.
    room: Option<RoomId>,
}

pub struct Search<'a> {
    /// A part of a name, in capitals or not. Every name holds the empty text.
    pub text: &'a str,
    pub before: Option<Bookmark>,
    pub most: usize,
}

impl Search<'_> {
    fn position(&self) -> i64 {
        self.before.map_or(i64::MAX, |bookmark| bookmark.position)
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.room {
            Some(room) => write!(f, "{}_{room}", self.position),
            None => write!(f, "{}", self.position),
        }
    }
}

impl FromStr for Bookmark {
    type Err = ();

    fn from_str(text: &str) -> Result<Bookmark, ()> {
        let (position, room) = match text.split_once('_') {
            Some((position, room)) => (position, Some(room.parse().map_err(drop)?)),
            None => (text, None),
        };
        Ok(Bookmark { position: position.parse().map_err(drop)?, room })
    }
}

macro_rules! counts_and {
    ($size:literal) => {
        concat!(
            "SELECT (SELECT count(*) FROM tables WHERE game <> ''), (SELECT count(*) FROM rooms),
                 (SELECT count(*) FROM tables WHERE leaderboard IS NOT NULL), ",
            $size
        )
    };
}

macro_rules! tables_where {
    ($($condition:expr),+) => {
        concat!(
            "SELECT id, number, game, names, changed_at, finished, move_count, room, score, leaderboard
             FROM tables WHERE ",
            $($condition),+
        )
    };
}

/// `$1` is the time since which someone counts as present.
macro_rules! rooms_where {
    ($($condition:expr),+) => {
        concat!(
            "SELECT id, title, opened_at,
                 (SELECT count(member) FROM room_people WHERE room = rooms.id),
                 (SELECT count(member) FROM room_people WHERE room = rooms.id AND (seen_at > $1 OR present_at > $1))
             FROM rooms WHERE ",
            $($condition),+
        )
    };
}

macro_rules! newest_tables {
    ($kind:literal, $matches:literal) => {
        tables_where!(
            "number IN (SELECT number FROM tables WHERE ",
            $kind,
            " AND names ",
            $matches,
            " $1 AND number < $2 ORDER BY number DESC LIMIT $3) ORDER BY number DESC"
        )
    };
}

macro_rules! newest_rooms {
    ($matches:literal) => {
        rooms_where!(
            "id IN (SELECT id FROM rooms WHERE title ",
            $matches,
            " $2 AND (opened_at, id) < ($3, $4) ORDER BY opened_at DESC, id DESC LIMIT $5)
             ORDER BY opened_at DESC, id DESC"
        )
    };
}

fn kept_table(row: &Row) -> Result<KeptTable, StoreError> {
    Ok(KeptTable {
        id: row.get(0)?,
        bookmark: Bookmark { position: row.get(1)?, room: None },
        game: row.get(2)?,
        names: row.get(3)?,
        changed_at: row.get(4)?,
        is_over: row.get(5)?,
        move_count: row.get(6)?,
        room: row.get(7)?,
        score: row.get(8)?,
        leaderboard: row.get(9)?,
    })
}

fn kept_room(row: &Row) -> Result<KeptRoom, StoreError> {
    Ok(KeptRoom {
        id: row.get(0)?,
        bookmark: Bookmark { position: row.get(2)?, room: Some(row.get(0)?) },
        title: row.get(1)?,
        opened_at: row.get(2)?,
        members: row.get(3)?,
        present: row.get(4)?,
    })
}

impl Store {
    pub async fn stock(&self) -> Result<Stock, StoreError> {
        let sql = if self.is_shared() {
            counts_and!("pg_database_size(current_database())")
        } else {
            counts_and!("page_count * page_size FROM pragma_page_count, pragma_page_size")
        };
        let Some(row) = self.long_query(sql!(sql)).await?.pop() else { return Ok(Stock::default()) };
        Ok(Stock { tables: row.get(0)?, rooms: row.get(1)?, scores: row.get(2)?, bytes: row.get(3)? })
    }

    pub async fn search_tables(&self, kind: TableKind, search: &Search<'_>) -> Result<Vec<KeptTable>, StoreError> {
        let sql = match kind {
            TableKind::Any if self.is_shared() => newest_tables!("game <> ''", "~"),
            TableKind::Any => newest_tables!("game <> ''", "GLOB"),
            TableKind::Ranked if self.is_shared() => newest_tables!("leaderboard IS NOT NULL", "~"),
            TableKind::Ranked => newest_tables!("leaderboard IS NOT NULL", "GLOB"),
        };
        let statement = sql!(sql, self.pattern_for(search.text), search.position(), search.most);
        self.long_query(statement).await?.iter().map(kept_table).collect()
    }

    pub async fn search_rooms(&self, search: &Search<'_>, present_since: Time) -> Result<Vec<KeptRoom>, StoreError> {
        let sql = if self.is_shared() { newest_rooms!("~") } else { newest_rooms!("GLOB") };
        let last_room = search.before.and_then(|bookmark| bookmark.room).map(String::from).unwrap_or_default();
        let pattern = self.pattern_for(search.text);
        let statement = sql!(sql, present_since, pattern, search.position(), last_room, search.most);
        self.long_query(statement).await?.iter().map(kept_room).collect()
    }

    pub async fn kept_table(&self, id: TableId) -> Result<Option<KeptTable>, StoreError> {
        Ok(self.rows(sql!(tables_where!("id = $1 AND seq >= 0"), id), kept_table).await?.pop())
    }

    pub async fn kept_room(&self, id: RoomId, present_since: Time) -> Result<Option<KeptRoom>, StoreError> {
        Ok(self.rows(sql!(rooms_where!("id = $2"), present_since, id), kept_room).await?.pop())
    }

    /// SQLite knows the capitals of English only, and PostgreSQL those of its locale. So each letter is given in both
    /// cases, as in `[aA][żŻ]`, which a glob and a regular expression read alike.
    fn pattern_for(&self, text: &str) -> String {
        let mut pattern = String::new();
        for sign in text.chars() {
            match sign {
                // Turkish pairs these four otherwise than the rest of the world.
                'i' | 'I' | 'ı' | 'İ' => pattern.push_str("[iIıİ]"),
                'σ' | 'ς' | 'Σ' => pattern.push_str("[σςΣ]"),
                _ if sign.is_lowercase() || sign.is_uppercase() => {
                    pattern.push('[');
                    pattern.extend(sign.to_lowercase().take(1).chain(sign.to_uppercase().take(1)));
                    pattern.push(']');
                }
                _ if self.is_shared() && sign.is_ascii_punctuation() => pattern.extend(['\\', sign]),
                '*' | '?' | '[' => pattern.extend(['[', sign, ']']),
                _ => pattern.push(sign),
            }
        }
        if self.is_shared() { pattern } else { format!("*{pattern}*") }
    }
}
