use serde_json::json;

use crate::{arrive, proposals::friends};

#[tokio::test]
async fn clocks_start_once_each_has_moved_and_whoever_runs_out_loses_unwatched() {
    let (mut site, ann, bea, table) = friends("clock=1+2").await;
    site.pass_seconds(100);
    ann.play(&table, "b2").await;
    bea.play(&table, "a1").await;
    site.pass_seconds(10);
    ann.play(&table, "c3").await;
    site.pass_seconds(20);
    let clocks = ann.state(&table).await["clocks"].clone();
    assert_eq!(clocks, json!([52_000, 40_000]));
    assert_eq!(ann.get(&table).await.all(".timer", ""), ["0:52", "0:40"]);
    site.stop();
    site.resume();
    let mut stream = ann.listen(&table).await;
    let seq = stream.next().await.unwrap();
    site.pass_seconds(41);
    assert_eq!(stream.next().await, Some(seq + 1));
    let state = ann.state(&table).await;
    assert_eq!((&state["ending"], &state["places"]), (&json!("time"), &json!([1, 2])));
    assert_eq!(bea.post(&table, "move=a3").await.status, 409);
}

#[tokio::test]
async fn with_more_seats_the_computer_takes_over_for_good() {
    let (site, ann) = arrive();
    let table = ann.act("/chinese-checkers", "players=3&seat2=me&seat3=me&clock=0.5%2B0").await;
    for _ in 0..3 {
        ann.play(&table, ann.state(&table).await["legal"][0].as_str().unwrap()).await;
    }
    site.pass_seconds(31);
    assert_eq!(ann.state_once(&table, |state| state["turn"] == 2).await["over"], false);
    ann.post(&format!("{table}/seat"), "seat1=me").await.assert_says(409, "ran out of time");
}

#[tokio::test]
async fn a_clock_that_is_none_is_refused() {
    let (_site, ann) = arrive();
    for clock in ["fast", "0%2B0", "181%2B0", "5%2B181", "NaN%2B1"] {
        ann.post("/tic-tac-toe", &format!("clock={clock}")).await.assert_says(422, "is not a clock");
    }
    ann.post("/jewels", "clock=5%2B3").await.assert_says(422, "two or more");
}

#[tokio::test]
async fn the_clocks_stand_still_while_a_seat_is_open() {
    let (site, ann, bea, table) = friends("clock=1+0").await;
    ann.play(&table, "b2").await;
    bea.play(&table, "a1").await;
    ann.play(&table, "c3").await;
    site.pass_seconds(10);
    ann.act(&format!("{table}/remove"), "seat=2").await;
    site.pass_seconds(600);
    let state = ann.state(&table).await;
    assert_eq!((&state["over"], &state["clocks"]), (&json!(false), &json!([60_000, 50_000])));
    assert!(!ann.get(&table).await.has(".timer[data-millis]"));
    site.guest_of(&table, "Cy").await;
    site.pass_seconds(5);
    assert_eq!(ann.state(&table).await["clocks"], json!([60_000, 45_000]));
}

#[tokio::test]
async fn an_undo_takes_the_added_seconds_away_again() {
    let (mut site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=easy&clock=1%2B10").await;
    let play = async || ann.play(&table, ann.state(&table).await["legal"][0].as_str().unwrap()).await;
    play().await;
    play().await;
    for _ in 0..5 {
        play().await;
        ann.act(&format!("{table}/undo"), "").await;
    }
    site.stop();
    site.resume();
    assert_eq!(ann.state(&table).await["clocks"], json!([70_000, 70_000]));
    // The first moves were made before the clocks started, and added nothing.
    ann.act(&format!("{table}/undo"), "").await;
    ann.act(&format!("{table}/undo"), "").await;
    assert_eq!(ann.state(&table).await["clocks"], json!([60_000, 60_000]));
}

#[tokio::test]
async fn an_undo_leaves_five_seconds_to_someone_who_has_spent_the_added_ones() {
    let (site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=me&clock=0.5%2B30").await;
    ann.play(&table, "a1 b1 a2").await;
    site.pass_seconds(20);
    ann.play(&table, "b2 a3").await;
    site.pass_seconds(25);
    ann.act(&format!("{table}/undo"), "").await;
    ann.act(&format!("{table}/undo"), "").await;
    site.pass_seconds(4);
    let state = ann.state(&table).await;
    assert_eq!((&state["over"], &state["clocks"][1]), (&json!(false), &json!(1000)));
}
