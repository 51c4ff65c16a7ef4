//! Databases that released versions wrote. Their files in `fixtures` are never edited.

use std::collections::{BTreeMap, BTreeSet};

use parlour::{room::RoomEvent, table::Event};
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use crate::arrive_with;

/// A dump, and what `/state` gave for each of its tables.
const FORMATS: [(&str, &str); 2] = [
    (include_str!("../fixtures/format-1.sql"), include_str!("../fixtures/format-1.json")),
    (include_str!("../fixtures/format-2.sql"), include_str!("../fixtures/format-2.json")),
];
/// The cookie of the visitor who opened the tables.
const HOST: &str = "parlour=000102030405060708090a0b0c0d0e0f";

#[tokio::test]
async fn every_table_of_every_released_format_opens_as_it_was() {
    for (dump, states) in FORMATS {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("parlour.db");
        Connection::open(&database).unwrap().execute_batch(dump).unwrap();
        let (_site, visitor) = arrive_with(&[&format!("--database={}", database.display())]);
        let host = visitor.sending("cookie", HOST);
        let states: BTreeMap<String, Value> = serde_json::from_str(states).unwrap();
        for (table, state) in &states {
            // A later release may add to the JSON, and keeps all that was there.
            let now = host.state(table).await;
            state
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(name, value)| assert_eq!(&now[name], value, "{name} of {table}"));
            assert_eq!(host.get(table).await.status, 200, "{table}");
        }
        let own = host.get("/").await.all("#tables .listed a", "href");
        assert!(own.len() > 4 && host.get(&own[0]).await.has("#seat-link"), "the cookie still has its seats");
        assert!(host.get("/jewels/scores").await.one("tbody", "").contains("Żaneta"));
    }
}

#[test]
fn the_newest_dump_holds_every_game_and_every_kind_of_event() {
    let database = Connection::open_in_memory().unwrap();
    database.execute_batch(FORMATS[FORMATS.len() - 1].0).unwrap();
    let count = |query| database.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap() as usize;
    assert_eq!(count("SELECT count(DISTINCT game) FROM tables WHERE seq >= 0"), parlour::games::ALL.len());
    let kinds = |table| {
        let mut query = database.prepare(&format!("SELECT DISTINCT kind FROM {table}")).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect::<BTreeSet<String>>()
    };
    // Only format 1 wrote these two, and its dump has them.
    let retired = ["agree-undo", "decline-undo"].map(String::from);
    assert!(retired.iter().all(|kind| FORMATS[0].0.contains(kind)));
    assert_eq!(&kinds("events") | &retired.into(), Event::KINDS.map(String::from).into());
    assert_eq!(kinds("room_events"), RoomEvent::KINDS.map(String::from).into());
}
