//! A room over a term: who is present, a Swiss, earlier tournaments and the ladder.

use serde_json::{Value, json};

use crate::{
    Visitor, arrive, arrive_with, both_stores::on_both_stores, programs_as_players::refusal_of, rooms::room_of,
    sign_ins::sign_in, tournaments::table_of,
};

on_both_stores!(
    only_those_present_are_entered_and_the_others_when_they_come,
    a_host_begins_each_round_of_a_swiss_and_decides_a_stuck_game,
);

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

async fn latest_once(host: &Visitor, room: &str, holds: impl Fn(&Value) -> bool) -> Value {
    host.state_once(room, |state| holds(&state["tournament"])).await["tournament"].take()
}

/// A round robin of two, which `loser` resigns.
async fn play_off(host: &Visitor, room: &str, loser: &Visitor) {
    host.act(&format!("{room}/start"), "game=gomoku&format=round-robin").await;
    loser.act(&format!("{}/resign", table_of(loser, room).await), "").await;
    latest_once(host, room, |latest| latest["over"] == true).await;
}

async fn only_those_present_are_entered_and_the_others_when_they_come(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [ann, bea, cy]) = room_of(&host, ["Ann", "Bea", "Cy"]).await;
    host.act(&format!("{room}/add"), "names=Di").await;
    site.pass_seconds(301);
    let start = format!("{room}/start");
    assert_eq!(refusal_of(&host, &start, "game=gomoku&format=swiss").await, "422 bad-field");
    ann.get("/gomoku/new").await;
    bea.get("/").await;
    host.act(&start, "game=gomoku&format=arena").await;
    let begun = latest_once(&host, &room, |latest| latest["games"][0].is_object()).await;
    assert_eq!(column(&begun["standings"], "member"), json!([1, 2]));
    cy.get(&room).await;
    sign_in(&site.stranger(), &host, &room, 4).await;
    let later = latest_once(&host, &room, |latest| latest["games"][1].is_object()).await;
    assert_eq!(later["standings"].as_array().unwrap().len(), 4);
}

async fn a_host_begins_each_round_of_a_swiss_and_decides_a_stuck_game(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, members) = room_of(&host, ["Ann", "Bea", "Cy"]).await;
    let (round, decide) = (format!("{room}/round"), format!("{room}/decide"));
    host.act(&format!("{room}/start"), "game=gomoku&format=swiss&rounds=2&pace=host&clock=none").await;
    let first = latest_once(&host, &room, |latest| latest["games"][0].is_object()).await;
    let (table, winner) = (first["games"][0]["table"].as_str().unwrap(), &first["games"][0]["members"][1]);
    assert_eq!(host.state(&format!("/t/{table}")).await["clocks"], Value::Null);
    assert_eq!(refusal_of(&host, &round, "").await, "409 round-in-play");
    assert_eq!(refusal_of(&members[0], &decide, &format!("table={table}")).await, "403 host-only");
    let outsider = format!("table={table}&winner={}", first["byes"][0]["member"]);
    assert_eq!(refusal_of(&host, &decide, &outsider).await, "422 bad-field");
    host.act(&decide, &format!("table={table}&winner={winner}")).await;
    host.post(&decide, &format!("table={table}")).await;
    let decided = latest_once(&host, &room, |latest| latest["games"][0]["over"] == true).await;
    assert_eq!([&decided["games"][0]["winner"], &decided["games"][0]["ending"]], [winner, &json!("decided")]);

    site.pass_seconds(60);
    site.guest_of(&room, "Di").await;
    let waiting = latest_once(&host, &room, |latest| latest["standings"][3].is_object()).await;
    assert_eq!((&waiting["round"], column(&waiting["standings"], "points")), (&json!(1), json!([2, 2, 0, 0])));
    host.act(&round, "").await;
    let second = latest_once(&host, &room, |latest| latest["games"][2].is_object()).await;
    assert_eq!(column(&second["games"], "round"), json!([1, 2, 2]));
    assert_eq!(host.get(&format!("{room}/screen")).await.all(".pairing", "").len(), 2);
    for game in &second["games"].as_array().unwrap()[1..] {
        host.act(&decide, &format!("table={}", game["table"].as_str().unwrap())).await;
    }
    let last = latest_once(&host, &room, |latest| latest["over"] == true).await;
    assert_eq!(column(&last["standings"], "points"), json!([3, 3, 1, 1]));
}

#[tokio::test]
async fn if_neither_comes_neither_scores_and_the_next_tournament_starts_afresh() {
    let (site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    site.pass_seconds(100);
    host.act(&format!("{room}/start"), "game=gomoku&format=round-robin").await;
    latest_once(&host, &room, |latest| latest["games"][0].is_object()).await;
    site.pass_seconds(46);
    let over = latest_once(&host, &room, |latest| latest["over"] == true).await;
    assert_eq!(["points", "played"].map(|key| column(&over["standings"], key)), [json!([0, 0]), json!([1, 1])]);
    assert!(host.get(&format!("{room}/standings")).await.one(".pairing", "").contains("walkover"));
    assert_eq!(host.state(&room).await["ratings"], json!([]));
    play_off(&host, &room, &ann).await;
}

#[tokio::test]
async fn every_tournament_keeps_its_page_and_a_download_of_its_own() {
    let (_site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["x%3B%3D4%2B4%3B", "Bea"]).await;
    play_off(&host, &room, &ann).await;
    play_off(&host, &room, &bea).await;
    let pages = host.get(&format!("{room}/tournaments")).await.all("#tournaments a", "href");
    assert_eq!(pages.len(), 2);
    let polish = host.sending("accept-language", "pl");
    let earlier = polish.get(&pages[1]).await;
    assert_eq!(earlier.all(".ranking bdi", ""), ["Bea", "x;=4+4;"]);
    let sheet = polish.get(&earlier.one("#download", "href")).await;
    assert!(sheet.text.ends_with("\r\n1;\"Bea\";2;1;0\r\n2;\"x;=4+4;\";0;1;0\r\n"), "{}", sheet.text);
    assert!(sheet.header("content-disposition").contains("-1.csv"));
    assert!(host.get(&format!("{room}/results.csv")).await.header("content-disposition").contains("-2.csv"));
    let state: Value = serde_json::from_str(&host.get(&format!("{room}/state?tournament=1")).await.text).unwrap();
    assert_eq!(column(&state["tournament"]["standings"], "member"), json!([2, 1]));
    assert_eq!(host.get(&format!("{room}/results.csv?tournament=3")).await.status, 422);
}

/// The library's own example has two newcomers go to 1662 and 1338.
#[tokio::test]
async fn a_game_moves_the_ratings_by_glicko_2_and_the_host_can_hide_them() {
    let (_site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    play_off(&host, &room, &ann).await;
    let ratings = ann.state(&room).await["ratings"].take();
    assert_eq!(["member", "rating"].map(|key| column(&ratings, key)), [json!([2, 1]), json!([1662, 1338])]);
    assert_eq!(column(&ratings, "provisional"), json!([true, true]));
    let pages = [format!("{room}/ladder"), format!("{room}/member?member=1")];
    let shows_number = async |reader: &Visitor, page| reader.get(page).await.one("main", "").contains("338");
    for page in &pages {
        assert!(shows_number(&ann, page).await, "{page}");
    }
    host.press(&pages[0], "#hiding").await;
    for page in &pages {
        assert_eq!([shows_number(&ann, page).await, shows_number(&host, page).await], [false, true], "{page}");
    }
    assert_eq!(
        [ann.state(&room).await["ratings"].take(), host.state(&room).await["ratings"].take()],
        [json!([]), ratings]
    );
}

#[tokio::test]
async fn ending_the_same_board_at_the_bell_keeps_the_scores() {
    let (_site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    host.act(&format!("{room}/start"), "game=jewels&format=same-board&minutes=5").await;
    let table = table_of(&ann, &room).await;
    ann.play(&table, ann.state(&table).await["legal"][0].as_str().unwrap()).await;
    let score = ann.state(&table).await["score"].take();
    assert!(score != 0 && ann.get(&table).await.has("[data-millis]"));
    host.act(&format!("{room}/finish"), "").await;
    let counted = latest_once(&host, &room, |latest| column(&latest["games"], "over") == json!([true, true])).await;
    assert_eq!(column(&counted["standings"], "points"), json!([score, 0]));
}

#[tokio::test]
async fn a_member_is_told_of_their_game_on_every_page_and_a_latecomer_that_they_are_not_in() {
    let (site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    let casual = ann.act("/gomoku", "seat2=me&cell=h8").await;
    let watched = host.act("/gomoku", "seat2=friend&cell=h8").await;
    site.guest_of(&watched, "Cy").await;
    host.act(&format!("{room}/start"), "game=gomoku&format=round-robin").await;
    let table = table_of(&ann, &room).await;
    let everyone = format!("{room}/everyone");
    for (path, goes) in [("/", false), ("/me", false), (&casual, false), (&watched, true), (&everyone, true)] {
        let page = ann.get(path).await;
        assert_eq!(page.one("#called", "href"), table, "{path}");
        assert_eq!(page.text.contains(&format!("0; url={table}")), goes, "{path}");
    }
    let own = ann.get(&table).await;
    assert!(!own.has("#summons [href]") && own.has("[data-millis]"));
    assert!(!ann.get(&format!("{table}?more=1")).await.text.contains("/delete"));
    let latecomer = site.guest_of(&room, "Di").await;
    assert!(latecomer.get(&room).await.one("main", "").contains("not in"));
}

#[tokio::test]
async fn whoever_misses_a_game_is_told_so_on_every_page_until_they_are_back() {
    let (site, host) = arrive();
    let (room, members) = room_of(&host, ["Ann", "Bea"]).await;
    host.act(&format!("{room}/start"), "game=gomoku&format=arena").await;
    let begun = latest_once(&host, &room, |latest| latest["games"][0].is_object()).await;
    let late = &members[begun["games"][0]["members"][0].as_u64().unwrap() as usize - 1];
    site.pass_seconds(46);
    latest_once(&host, &room, |latest| latest["games"][0]["over"] == true).await;
    assert_eq!(late.get("/").await.one("#missed", "href"), room);
    assert_eq!(late.state("/me").await["missed"], room["/r/".len()..]);
    assert!(late.get(&room).await.one("#resting", "").contains("You missed your game."));
    late.press(&room, "#back").await;
    assert!(!late.get("/").await.has("#missed[href]"));
}
