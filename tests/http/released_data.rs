//! Databases that released versions wrote. Their files in `fixtures` are never edited.

use std::collections::{BTreeMap, BTreeSet};

use parlour::{room::RoomEventKind, table::EventKind};
use rusqlite::Connection;
use serde_json::Value;
use strum::VariantNames;
use tempfile::TempDir;

use crate::arrive_with;

/// A dump, and what `/state` gave for each of its tables.
const FORMATS: [(&str, &str); 3] = [
    (include_str!("../fixtures/format-1.sql"), include_str!("../fixtures/format-1.json")),
    (include_str!("../fixtures/format-2.sql"), include_str!("../fixtures/format-2.json")),
    (include_str!("../fixtures/format-3.sql"), include_str!("../fixtures/format-3.json")),
];
/// The cookie of the visitor who opened the tables.
const HOST: &str = "parlour=000102030405060708090a0b0c0d0e0f";

/// A later release may add keys to any object of the JSON, and keeps all that was there.
fn assert_keeps(now: &Value, before: &Value, path: &str) {
    match (now, before) {
        (Value::Object(now), Value::Object(before)) => {
            for (name, value) in before {
                assert_keeps(&now[name], value, &format!("{path} {name}"));
            }
        }
        (Value::Array(now), Value::Array(before)) if now.len() == before.len() => {
            for (now, before) in now.iter().zip(before) {
                assert_keeps(now, before, path);
            }
        }
        _ => assert_eq!(now, before, "{path}"),
    }
}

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
            assert_keeps(&host.state(table).await, state, table);
            assert_eq!(host.get(table).await.status, 200, "{table}");
        }
        let own = host.listed().await;
        assert!(own.len() > 4 && host.get(&own[0]).await.has("#seat-link"), "the cookie still has its seats");
        assert!(host.get("/jewels/scores").await.one("tbody", "").contains("Żaneta"));
    }
}

#[test]
fn the_newest_dump_holds_every_game_and_the_dumps_hold_every_kind_of_event() {
    let dumps = FORMATS.map(|(dump, _)| {
        let database = Connection::open_in_memory().unwrap();
        database.execute_batch(dump).unwrap();
        database
    });
    let found = |dumps: &[Connection], query: &str| {
        let mut found = BTreeSet::<String>::new();
        for dump in dumps {
            found.extend(dump.prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap));
        }
        found
    };
    let set_of = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<BTreeSet<_>>();
    let slugs = parlour::games::ALL.each_ref().map(|game_type| game_type.about.slug);
    assert_eq!(found(&dumps[dumps.len() - 1..], "SELECT game FROM tables WHERE seq >= 0"), set_of(&slugs));
    assert_eq!(found(&dumps, "SELECT kind FROM events"), set_of(EventKind::VARIANTS));
    // Format 1 had no rooms.
    assert_eq!(found(&dumps[1..], "SELECT kind FROM room_events"), set_of(RoomEventKind::VARIANTS));
}

/// Format 2 kept a room's results in a form of their own.
#[tokio::test]
async fn the_rooms_of_format_2_show_the_results_that_they_did() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("parlour.db");
    Connection::open(&database).unwrap().execute_batch(FORMATS[1].0).unwrap();
    let (_site, visitor) = arrive_with(&[&format!("--database={}", database.display())]);
    let arena = visitor.get("/r/f8hntq7a").await;
    assert_eq!(arena.all(".results li", ""), ["Tic-tac-toe: Bea won against Ann. (walkover)"]);
    assert_eq!(arena.all(".ranking tbody tr", ""), ["1 Bea 1 2", "2 Ann 1 0"]);
    assert_eq!(arena.all(".members li", ""), ["Ann", "Bea"], "Ann sat out that tournament only");
    let round_robin = visitor.get("/r/qc9r5mej").await;
    assert_eq!(round_robin.all(".ranking tbody tr", ""), ["1 Ann 1 4", "2 Bea 1 2", "3 Cy 0 0"]);
    let kept = visitor.get(&visitor.get("/r/qc9r5mej/tournaments").await.all("#tournaments a", "href")[0]).await;
    assert_eq!(kept.all(".ranking tbody tr", ""), round_robin.all(".ranking tbody tr", ""));
}

#[tokio::test]
async fn the_members_of_format_2_have_pins_and_their_links_still_open() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("parlour.db");
    Connection::open(&database).unwrap().execute_batch(FORMATS[1].0).unwrap();
    let (site, visitor) = arrive_with(&[&format!("--database={}", database.display())]);
    let (host, room) = (visitor.sending("cookie", HOST), "/r/qc9r5mej");
    assert!(host.get("/").await.all("#rooms .self bdi", "").contains(&"Ann".to_owned()));
    let tablet = site.stranger();
    crate::sign_ins::sign_in(&tablet, &host, room, 2).await;
    assert!(tablet.listed().await.contains(&"/t/5xqy4wq98x".to_owned()));
    // The link that format 2 gave for Cy.
    tablet.get(&format!("{room}?key=29516a1678c0af051c893b498e075569")).await;
    assert_eq!(tablet.state(room).await["me"], 3);
}

#[tokio::test]
async fn a_room_of_format_3_has_its_puzzles_and_its_projected_position() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("parlour.db");
    Connection::open(&database).unwrap().execute_batch(FORMATS[2].0).unwrap();
    let (_site, visitor) = arrive_with(&[&format!("--database={}", database.display())]);
    let set = visitor.state("/r/82rffbsp").await["puzzles"].take();
    assert_eq!((&set["game"], &set["over"]), (&"chess".into(), &true.into()));
    assert!(visitor.get("/r/82rffbsp/screen").await.has("#exhibit [aria-label='a2, blue piece']"));
}
