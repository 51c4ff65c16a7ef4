//! What has stopped or misled people between one feature and the next.

use crate::{Site, Visitor, arrive, arrive_with, owner::owner_of, visitor::eventually};

const MATE: &str = "[White \"Morphy\"]\n[Black \"Duke\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7%23 1-0";

/// A room, its two players with the first to move first, and their table.
async fn in_a_tournament(site: &Site) -> (String, [Visitor; 2], String) {
    let mut players = [site.stranger(), site.stranger()];
    let room = players[0].act("/rooms", "").await;
    for (player, name) in players.iter().zip(["name=Ann", "name=Bea"]) {
        player.act(&format!("{room}/join"), name).await;
    }
    players[0].act(&format!("{room}/start"), "game=gomoku&clock=5%2B3").await;
    let state = players[0].state_once(&room, |state| state["table"].is_string()).await;
    let table = format!("/t/{}", state["table"].as_str().unwrap());
    assert!(players[1].get("/me").await.has("#called small:not([hidden])"), "one who has yet to come has to hurry");
    if players[0].state(&table).await["seats"][0] != 1 {
        players.reverse();
    }
    (room, players, table)
}

#[tokio::test]
async fn the_names_and_the_win_of_an_imported_game_do_not_become_ones_own() {
    let (_site, ann) = arrive();
    ann.act("/me/name", "name=Ann").await;
    let imported = ann.act("/import", &format!("record={MATE}")).await;
    let table = imported.split('?').next().unwrap();
    let page = ann.get(table).await;
    assert!(!page.has("#undo, #again"));
    assert!(ann.get(&page.one("#stepping", "href")).await.has("#replay"));
    let sheet = ann.get(&format!("{table}/new")).await;
    let next = ann.start(sheet.header("location"), "").await;
    let branch = ann.act(&format!("{table}/branch"), "move=2").await;
    for own in [next, branch] {
        let seats = ann.get(&own).await.one("#seats", "");
        assert!(seats.contains("Ann") && !seats.contains("Morphy") && !seats.contains("win"), "{seats}");
    }
}

#[tokio::test]
async fn an_imported_game_can_be_played_on_against_the_computer() {
    let (_site, ann) = arrive();
    let imported = ann.act("/import", &format!("record={MATE}")).await;
    let replay = ann.get(&format!("{}?move=5", imported.split('?').next().unwrap())).await;
    let table = ann.start(&replay.one("#branch", "href"), "who=computer").await;
    let state = ann.state(&table).await;
    assert_eq!(state["position"], "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
    assert_eq!(state["seats"], serde_json::json!([2]));
}

#[tokio::test]
async fn an_imported_game_that_a_friend_has_joined_is_played_on_like_any_other() {
    let (site, ann) = arrive();
    let imported = ann.act("/import", "record=1. e4 e5 2. Nf3").await;
    let table = imported.split('?').next().unwrap();
    ann.act(&format!("{table}/seat"), "seat2=friend").await;
    let bea = site.stranger();
    bea.act(&format!("{table}/join"), "name=Bea").await;
    bea.act(&format!("{table}/resign"), "").await;
    assert!(ann.get(&format!("{table}?move=1")).await.has("form button#branch"));
    let branch = ann.press(&format!("{table}?move=1"), "#branch").await;
    assert_eq!(ann.state(&branch).await["seats"], serde_json::json!([1, 2]));
}

#[tokio::test]
async fn the_lists_say_when_a_game_waits_for_an_answer() {
    let (site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=friend&clock=3d").await;
    let bea = site.guest_of(&table, "Bea").await;
    ann.play(&table, "h8").await;
    let tags = async || [ann.get("/t/mine").await.one(".tag", ""), bea.get("/t/mine").await.one(".tag", "")];
    bea.act(&format!("{table}/draw"), "").await;
    assert_eq!(tags().await, ["Please answer", "Your move"]);
    assert_eq!(ann.get("/").await.one("#news .tag", ""), "Please answer");
    ann.act(&format!("{table}/decline"), "").await;
    assert!(!ann.get("/").await.has("#news"));
    assert_eq!(tags().await, ["In play", "Your move"]);
    ann.act(&format!("{table}/draw"), "").await;
    assert_eq!(bea.get("/").await.one("#waiting .tag", ""), "Please answer");
    assert!(site.stranger().get(&table).await.has("#own-game") && !ann.get(&table).await.has("#own-game"));
}

#[tokio::test]
async fn a_rooms_page_says_when_a_game_waits_for_an_answer() {
    let (site, ann) = arrive();
    let bea = site.stranger();
    let room = ann.act("/rooms", "").await;
    ann.act(&format!("{room}/join"), "name=Ann").await;
    bea.act(&format!("{room}/join"), "name=Bea").await;
    let table = ann.act(&format!("{room}/table"), "game=gomoku&clock=3d").await;
    bea.act(&format!("{table}/join"), "").await;
    ann.play(&table, "h8").await;
    bea.act(&format!("{table}/draw"), "").await;
    assert_eq!(ann.get(&room).await.one("#room-tables a", ""), "Please answer");
}

#[tokio::test]
async fn the_home_page_has_a_game_that_ended_while_one_was_away_until_it_is_seen() {
    let (site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=friend&clock=3d").await;
    let bea = site.guest_of(&table, "Bea").await;
    ann.play(&table, "h8").await;
    site.pass_seconds(3600);
    bea.act(&format!("{table}/resign"), "").await;
    assert_eq!(ann.get("/").await.one("#news .tag", ""), "Won");
    assert!(!bea.get("/").await.has("#news"));
    ann.get(&table).await;
    eventually(async || (!ann.get("/").await.has("#news")).then_some(())).await;
}

#[tokio::test]
async fn without_javascript_someone_who_thinks_long_hears_of_the_next_round_in_time() {
    let site = Site::start();
    let (_, [first, second], table) = in_a_tournament(&site).await;
    first.play(&table, "h8").await;
    second.play(&table, "h9").await;
    assert!(first.get(&table).await.text.contains("content=\"30; url="));
    assert!(first.get("/me").await.has("#called small[hidden]"), "the 45 seconds are for a first move only");
}

#[tokio::test]
async fn a_player_whose_table_is_deleted_is_led_back_to_the_tournament() {
    let site = Site::start();
    let (room, [first, _], table) = in_a_tournament(&site).await;
    owner_of(&site).await.act(&format!("/owner/tables/{}/delete", &table[3..]), "").await;
    let page = first.get(&table).await;
    page.assert_says(404, "may have been deleted");
    assert!(page.has(&format!("main a[href='{room}']")) && !page.has("[name=id]"));
}

#[tokio::test]
async fn a_refusal_that_passes_offers_the_same_request_again() {
    let (_site, ann) = arrive_with(&["--rate-limit=30"]);
    let refused =
        eventually(async || Some(ann.post("/gomoku", "size=9&cell=e5").await).filter(|page| page.status == 429)).await;
    let (action, fields) = refused.form_of("#again");
    let opened = eventually(async || Some(ann.post(&action, &fields).await).filter(|page| page.status == 303)).await;
    assert_eq!(ann.moves(opened.header("location")).await[0], "e5");
    assert!(!ann.get("/nowhere").await.has("#again"));
}
