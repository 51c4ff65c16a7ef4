//! Time in which no server could store a move is charged to nobody.

use serde_json::json;

use crate::{
    Site, Visitor, both_stores::on_both_stores, postgres::Database, rooms::room_of, tournaments::table_of,
    visitor::eventually,
};

on_both_stores!(
    a_stopped_server_costs_no_clock_no_first_move_and_no_tournament_any_time,
    a_server_that_slept_gives_a_countdown_its_time_back_once,
);

/// A table at which both have moved, so that Ann's minute is running.
async fn running_clock(site: &Site) -> (Visitor, String) {
    let ann = site.stranger();
    let table = ann.act("/tic-tac-toe", "seat2=me&clock=1%2B0").await;
    ann.play(&table, "b2 a1").await;
    (ann, table)
}

/// Moves the clock on in steps, and has the server beat after each, as it would if that time really passed.
async fn live_through(site: &Site, seconds: i64) {
    let (watcher, table) = running_clock(site).await;
    for _ in 0..seconds / 5 {
        site.pass_seconds(5);
        eventually(async || site.has_just_beaten().await.then_some(())).await;
    }
    watcher.post(&format!("{table}/delete"), "").await;
}

impl Site {
    async fn has_just_beaten(&self) -> bool {
        let store = parlour::store::Store::open(&self.database.parse().unwrap()).await.unwrap();
        store.last_beat().await.unwrap() == self.now()
    }
}

async fn a_stopped_server_costs_no_clock_no_first_move_and_no_tournament_any_time(database: &str) {
    let mut site = Site::noticing_outages(&[database]);
    let host = site.stranger();
    let (room, [ann, bea, cy, _di]) = room_of(&host, ["Ann", "Bea", "Cy", "Di"]).await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=arena&minutes=1&clock=1%2B0").await;
    let begun = table_of(&ann, &room).await;
    let untouched = table_of(&cy, &room).await;
    ann.play(&begun, "b2").await;
    bea.play(&begun, "a1").await;
    live_through(&site, 10).await;

    site.stop();
    site.pass_seconds(120);
    site.resume();
    assert_eq!(ann.state(&begun).await["clocks"], json!([50_000, 60_000]));
    assert_eq!(cy.state(&untouched).await["over"], false);
    eventually(async || (host.get(&room).await.all("#tournament .timer", "") == ["0:50"]).then_some(())).await;

    // Time that really passes still counts: 45 seconds for the first move, and then the rest of Ann's minute.
    live_through(&site, 30).await;
    assert_eq!(cy.state(&untouched).await["over"], false);
    live_through(&site, 5).await;
    assert_eq!(cy.state(&untouched).await["ending"], "absent");
    assert_eq!(ann.state(&begun).await["clocks"], json!([15_000, 60_000]));
    live_through(&site, 15).await;
    assert_eq!(ann.state(&begun).await["ending"], "time");
    host.state_once(&room, |state| state["tournament"]["over"] == true).await;
}

async fn a_server_that_slept_gives_a_countdown_its_time_back_once(database: &str) {
    let mut site = Site::noticing_outages(&[database]);
    let ann = site.stranger();
    let table = ann.act("/jewels", "mode=timed&seed=1").await;
    ann.play(&table, ann.state(&table).await["legal"][0].as_str().unwrap()).await;
    let mut stream = ann.listen(&table).await;
    let seq = stream.next().await.unwrap();
    site.pass_seconds(3600);
    assert_eq!(stream.next().await, Some(seq + 1), "an open page hears of it");
    assert_eq!(ann.get(&table).await.one(".countdown .timer", ""), "1:00");
    site.stop();
    site.resume();
    assert_eq!(ann.state(&table).await["seq"], seq + 1);
}

#[tokio::test]
async fn the_first_click_after_an_outage_is_not_charged_for_it() {
    let site = Site::noticing_outages(&[]);
    let (ann, table) = running_clock(&site).await;
    site.pass_seconds(10);
    assert_eq!(ann.htmx().post(&table, "cell=c3&seq=2").await.status, 200);
    assert_eq!(ann.state(&table).await["clocks"], json!([60_000, 60_000]));
    // Five seconds are no outage.
    site.pass_seconds(5);
    assert_eq!(ann.state(&table).await["clocks"], json!([60_000, 55_000]));
}

#[tokio::test]
async fn a_database_that_takes_no_writes_is_an_outage() {
    let site = Site::noticing_outages(&[]);
    let (ann, table) = running_clock(&site).await;
    live_through(&site, 5).await;
    let blocker = rusqlite::Connection::open(&site.database).unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    site.pass_seconds(30);
    assert_eq!(ann.get(&table).await.status, 200);
    site.pass_seconds(90);
    assert_eq!(ann.post(&table, "move=c3").await.status, 503);
    drop(blocker);
    ann.play(&table, "c3").await;
    assert_eq!(ann.state(&table).await["clocks"], json!([55_000, 60_000]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn one_server_going_down_is_no_outage_but_their_database_going_down_is() {
    let database = Database::create().await;
    let flag = format!("--database={}", database.url);
    let mut one = Site::noticing_outages(&[&flag]);
    let other = Site::noticing_outages(&[&flag]);
    let (ann, table) = running_clock(&one).await;
    one.stop();
    live_through(&other, 20).await;
    one.pass_seconds(20);
    one.resume();
    assert_eq!(ann.state(&table).await["clocks"], json!([40_000, 60_000]));

    database.allow_connections(false).await;
    database.drop_connections("%").await;
    one.pass_seconds(120);
    other.pass_seconds(120);
    assert_eq!(ann.post(&table, "move=c3").await.status, 503);
    database.allow_connections(true).await;
    let there = ann.via(other.address);
    eventually(async || (there.post(&table, "move=c3").await.status == 303).then_some(())).await;
    assert_eq!(there.state(&table).await["clocks"], json!([40_000, 60_000]));
}
