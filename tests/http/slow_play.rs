//! Games in which a move may take days.

use serde_json::json;

use crate::{arrive, arrive_with, proposals::friends, rooms::room_of, visitor::eventually};

const DAY: i64 = 86_400;

#[tokio::test]
async fn each_move_has_its_days_once_both_have_moved() {
    let (site, ann, bea, table) = friends("clock=3d").await;
    site.pass_seconds(9 * DAY);
    ann.play(&table, "b2").await;
    site.pass_seconds(9 * DAY);
    bea.play(&table, "a1").await;
    site.pass_seconds(DAY + 3600);
    assert_eq!(ann.get(&table).await.all(".timer", ""), ["1 d 23 h", "3 d"]);
    ann.play(&table, "c3").await;
    site.pass_seconds(3 * DAY - 90);
    assert_eq!(ann.state(&table).await["clocks"], json!([3 * DAY * 1000, 90_000]));
    assert_eq!(ann.get(&table).await.all(".timer", ""), ["3 d", "1:30"]);
    site.pass_seconds(90);
    let state = ann.state(&table).await;
    assert_eq!((&state["ending"], &state["places"]), (&json!("time"), &json!([1, 2])));

    let rematch = ann.act(&format!("{table}/again"), "").await;
    assert_eq!(bea.get("/").await.all("#waiting .listed a", "href"), [rematch]);
}

#[tokio::test]
async fn the_sheet_offers_days_and_other_numbers_are_refused() {
    let (site, ann) = arrive();
    assert_eq!(ann.get("/gomoku/new").await.all("#days input", "value"), ["1d", "3d", "7d", "14d"]);
    let table = ann.start("/gomoku/new", "who=friend&clock=7d").await;
    assert!(site.stranger().get(&table).await.one("#seat-offer", "").contains("7 days for each move"));
    assert_eq!(ann.get("/gomoku/new").await.all("[name=clock][checked]", "value"), ["7d"]);
    ann.start("/gomoku/new", "who=friend&clock=own&own-clock=5+Days").await;
    for clock in ["0d", "15d", "1.5d", "d", "-1d"] {
        ann.post("/gomoku", &format!("clock={clock}")).await.assert_says(422, "from 1 to 14");
    }
}

#[tokio::test]
async fn no_seat_is_handed_on_before_its_days_are_up() {
    let (site, ann) = arrive();
    let table = ann.act("/chinese-checkers", "players=3&seat2=friend&seat3=me&clock=2d").await;
    site.guest_of(&table, "Bea").await;
    ann.play(&table, ann.state(&table).await["legal"][0].as_str().unwrap()).await;
    site.pass_seconds(2 * DAY - 1);
    assert!(!ann.get(&table).await.has(".offer [name=seat2]"));
    for choice in ["medium", "friend"] {
        ann.post(&format!("{table}/seat"), &format!("seat2={choice}")).await.assert_says(403, "still has time");
    }
    // No clock runs before Bea's first move, so this is the only way on.
    site.pass_seconds(1);
    ann.press(&table, "[name=seat2][value=medium]").await;
    ann.state_once(&table, |state| state["turn"] == 3).await;
}

#[tokio::test]
async fn between_two_without_a_clock_nobody_is_called_away() {
    let (site, ann, _bea, table) = friends("").await;
    ann.play(&table, "b2").await;
    site.pass_seconds(DAY);
    let page = ann.get(&table).await;
    assert!(!page.text.contains("five minutes") && !page.has("#table > .offer"));
    assert!(page.has("#more [name=seat2][value=friend]"));
}

#[tokio::test]
async fn in_a_tournament_the_days_run_from_the_start() {
    let (site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=round-robin&clock=1d").await;
    let table = format!("/t/{}", ann.state(&room).await["table"].as_str().unwrap());
    assert!(!ann.get(&room).await.has("#onward"), "the room can be looked at meanwhile");
    site.pass_seconds(DAY - 1);
    assert_eq!(ann.state(&table).await["over"], false);
    site.pass_seconds(1);
    assert_eq!(ann.state(&table).await["ending"], "time");
}

#[tokio::test]
async fn keep_days_spares_a_game_whose_days_are_running() {
    let (mut site, host) = arrive_with(&["--keep-days=2"]);
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let slow = ann.act(&format!("{room}/table"), "game=tic-tac-toe&member=2&clock=7d").await;
    ann.play(&slow, "b2").await;
    bea.play(&slow, "a1").await;
    let idle = ann.act("/tic-tac-toe", "seat2=me&cell=b2").await;
    site.stop();
    site.pass_seconds(3 * DAY);
    site.resume();
    eventually(async || (ann.get(&idle).await.status == 404).then_some(())).await;
    assert_eq!([ann.get(&room).await.status, ann.get(&slow).await.status], [200, 200]);
}
