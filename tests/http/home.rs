//! The home page, and the list of a visitor's games.

use crate::{arrive, arrive_with, both_stores::on_both_stores, proposals::friends, rooms::room_of};

on_both_stores!(the_list_filters_by_game_and_leaves_out_tables_where_nothing_happened);

#[tokio::test]
async fn the_computer_answers_on_the_home_pages_board() {
    let (_site, ann) = arrive();
    let (action, fields) = ann.get("/").await.board_form();
    let table = ann.act(&action, &format!("{fields}&move=b3-a2")).await;
    ann.state_once(&table, |state| state["moves"][1].is_string()).await;
}

#[tokio::test]
async fn a_game_that_waits_comes_first_with_its_opponent_and_its_board() {
    let (_site, ann, bea, table) = friends("").await;
    ann.play(&table, "b2").await;
    assert!(!ann.get("/").await.has("#waiting"));
    let home = bea.get("/").await;
    assert_eq!(home.one(".front > :first-child a", ""), "Tic-tac-toe Your move Against Ann");
    let before = home.one("#waiting img", "src");
    let picture = bea.get(&before).await;
    assert_eq!((picture.status, picture.header("content-type")), (200, "image/svg+xml"));
    bea.play(&table, "a1").await;
    assert_ne!(bea.get(&before).await.text, picture.text);
}

#[tokio::test]
async fn games_that_wait_in_a_room_can_be_told_apart() {
    let (_site, host) = arrive();
    let (room, [ann, bea, cy]) = room_of(&host, ["Ann", "Bea", "Cy"]).await;
    for (friend, game) in [(&bea, "gomoku"), (&cy, "tic-tac-toe")] {
        let table = ann.act(&format!("{room}/table"), &format!("game={game}&seat2=friend")).await;
        friend.act(&format!("{table}/join"), "").await;
    }
    let mut cards = ann.get(&room).await.all("a:has(.small-board)", "");
    cards.sort();
    assert_eq!(cards, ["Gomoku Your move Against Bea", "Tic-tac-toe Your move Against Cy"]);
}

async fn the_list_filters_by_game_and_leaves_out_tables_where_nothing_happened(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    ann.act("/gomoku", "seat2=hard").await;
    ann.act("/gomoku", "seat2=friend").await;
    let joined = ann.act("/gomoku", "seat2=friend").await;
    site.guest_of(&joined, "Bea").await;
    let played = ann.act("/tic-tac-toe", "seat2=friend&cell=b2").await;
    assert_eq!(ann.listed().await, [joined.as_str(), played.as_str()]);
    let shown = async |path| ann.get(path).await.all("#tables .listed a", "href");
    assert_eq!(shown("/t/mine?game=tic-tac-toe").await, [played.as_str()]);
    assert!(shown("/t/mine?game=jewels").await.is_empty());
    assert_eq!(shown("/?skip=1").await, [played.as_str()]);
    assert_eq!(ann.get("/t/mine?game=poker").await.status, 422);
}
