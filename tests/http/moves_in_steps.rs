//! What shared code does for a game whose moves have three cells and a choice.

use parlour::games::Games;
use serde_json::json;

use crate::{Site, Visitor, couriers, visitor::Page};

async fn couriers(setup: &str) -> (Site, Visitor, String) {
    let site = Site::offering(Games(&couriers::GAMES), &[]);
    let ann = site.stranger();
    let table = ann.act("/couriers", setup).await;
    (site, ann, table)
}

/// Clicks each cell on the page as it then is, and gives the page after the last.
async fn click(visitor: &Visitor, table: &str, cells: &str) -> Page {
    for cell in cells.split(' ') {
        let page = visitor.get(table).await;
        assert!(page.has(&format!(".cells button[value={cell}]")), "{cell} cannot be pressed");
        let (action, fields) = page.board_form();
        visitor.act(&action, &format!("{fields}&cell={cell}")).await;
    }
    visitor.get(table).await
}

fn marked(page: &Page, class: &str) -> String {
    page.all(&format!(".cells .{class}"), "value").join(" ")
}

#[tokio::test]
async fn a_move_is_clicked_step_by_step_even_across_a_restart() {
    let (mut site, ann, table) = couriers("").await;
    assert_eq!(marked(&click(&ann, &table, "a1").await, "reachable"), "b2");
    let halfway = click(&ann, &table, "b2").await;
    assert!(!halfway.has("#answers"));
    assert_eq!(marked(&halfway, "reachable"), "a1 c1 a3 c3");
    site.stop();
    site.resume();
    // A second click on the last step takes only that one back.
    assert_eq!(marked(&click(&ann, &table, "a3 a3").await, "reachable"), "a1 c1 a3 c3");
    let chosen = click(&ann, &table, "c1").await;
    assert_eq!(marked(&chosen, "selected"), "a1 c1 b2");
    assert_eq!(chosen.all("#answers [name=move]", "value"), ["a1-b2-c1-Knight", "a1-b2-c1-pawn"]);
    assert_eq!(ann.moves(&table).await, [""; 0]);

    ann.press(&table, "#gomoku-take-black").await;
    let state = ann.state(&table).await;
    assert_eq!((&state["moves"], &state["position"]), (&json!(["a1-b2-c1-Knight"]), &json!("Pc1 Pd4 1 0 1")));
    let after = ann.get(&table).await;
    assert!(!after.has(".selected") && !after.has("#answers"));
    assert!(after.one("#status .notation", "").contains("a1 to c1"), "{}", after.status_line());
}

#[tokio::test]
async fn a_step_that_leads_nowhere_is_refused_and_keeps_the_others() {
    let (_site, ann, table) = couriers("").await;
    click(&ann, &table, "a1 b2").await;
    let refused = ann.post(&table, "cell=d2").await;
    assert_eq!((refused.status, marked(&refused, "reachable")), (422, "a1 c1 a3 c3".into()));
}

#[tokio::test]
async fn moves_keep_the_text_that_they_had_before_they_were_played() {
    let (_site, ann, table) = couriers("position=Pa1+Pd4+1+0+0").await;
    ann.play(&table, "b2-a3-pawn d4-c3-d2-Knight").await;
    ann.act(&format!("{table}/hint"), "").await;
    ann.play(&table, "b2-c1-Knight").await;
    let written = ["a1-b2-a3-pawn", "d4-c3-d2-Knight", "a3-b2-c1-Knight"];
    assert_eq!(ann.moves(&table).await, written);
    let replay = ann.get(&format!("{table}?move=2")).await;
    assert_eq!(replay.all(".moves a", ""), ["b2-a3-pawn", "c3-d2-Knight", "b2-c1-Knight"]);
    assert!(replay.status_line().contains("d4 to d2"), "{}", replay.status_line());

    let record = ann.get(&format!("{table}/record")).await.text;
    let imported = ann.state(&ann.act("/import", &format!("record={record}")).await).await;
    assert_eq!((&imported["moves"], &imported["position"]), (&json!(written), &json!("Pc1 Pd2 2 1 3")));
}

#[tokio::test]
async fn a_game_numbers_its_rows_and_says_what_can_be_pressed() {
    let (_site, ann, table) = couriers("").await;
    let dark = ann.get(&table).await;
    assert_eq!(dark.all(".cells button", "value").join(" "), "a1 c1 b2 d2 a3 c3 b4 d4");
    assert!(dark.has(".stage.from-top"));

    let table = ann.act("/couriers", "presses=columns").await;
    let columns = click(&ann, &table, "a1 b1 c1").await;
    assert_eq!((columns.all(".columns button", "").len(), columns.all(".cells [role=img]", "").len()), (4, 16));
    assert!(columns.has("#answers"));
}

#[tokio::test]
async fn a_button_does_not_hide_the_sentence_about_the_last_move() {
    let (_site, ann) = crate::arrive();
    let table = ann.act("/gomoku", "opening=swap2&seat2=me&moves=h8+h9+h10").await;
    let page = ann.get(&table).await;
    assert!(page.has("#answers") && page.one("#status .notation", "").contains("h10"));
}
