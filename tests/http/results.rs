//! What a table tells each of its players is true for that player.

use crate::{Site, Visitor, arrive, proposals::friends};

/// Seats 1 and 2 are each one move from home, and seat 3 is far from it.
const NEARLY_HOME: &str = "1/11/111/111./.......1...../............/.........../33333...../33333..../........2./.........22/.........222/.........2222/..../.../../.";

async fn three_friends(site: &Site, first_to_move: u8) -> (String, [Visitor; 3]) {
    let ann = site.stranger();
    let setup = format!("players=3&seat2=friend&seat3=friend&name=Ann&position={NEARLY_HOME}+{first_to_move}");
    let table = ann.act("/chinese-checkers", &setup).await;
    let bea = site.guest_of(&table, "Bea").await;
    let cy = site.guest_of(&table, "Cy").await;
    (table, [ann, bea, cy])
}

#[tokio::test]
async fn the_card_says_you_won_to_the_winner_alone() {
    let (site, ann, bea, table) = friends("moves=a1+b1+a2+b2").await;
    ann.play(&table, "a3").await;
    for (reader, headline) in [(&ann, "You won!"), (&bea, "Ann wins!"), (&site.stranger(), "Ann wins!")] {
        assert_eq!(reader.get(&table).await.one("#result strong", ""), headline);
    }
}

#[tokio::test]
async fn those_who_play_on_are_left_alone_and_are_listed_with_their_places() {
    let site = Site::start();
    let (table, [ann, bea, cy]) = three_friends(&site, 1).await;
    ann.play(&table, "e8-d4").await;
    assert_ne!(ann.press(&table, "#again").await, table);
    let page = bea.get(&table).await;
    assert!(page.has(".playable") && !page.has("#result, #again, #onward"));
    bea.play(&table, "j9-j10").await;
    assert_eq!(bea.get(&table).await.one("#result", ""), "Ann wins! The next game has begun.");
    for (player, state) in [(&ann, "Won"), (&bea, "Place 2"), (&cy, "Place 3")] {
        assert_eq!(player.get("/t/mine").await.one(&format!("[href='{table}'] .tag"), ""), state);
    }
}

#[tokio::test]
async fn a_stand_ins_win_is_the_computers() {
    let site = Site::start();
    let (table, [ann, bea, _]) = three_friends(&site, 1).await;
    ann.act(&format!("{table}/resign"), "").await;
    bea.state_once(&table, |state| state["turn"] == 2).await;
    let page = bea.get(&table).await;
    assert!(page.status_line().contains("wins!") && !page.status_line().contains("Ann wins"), "{}", page.status_line());
    assert!(!page.one("#seats", "").contains("1 win"));
    assert_ne!(ann.get("/t/mine").await.one("#tables .tag", ""), "Won");
    assert!(!ann.get(&table).await.text.contains("You won"));
}

#[tokio::test]
async fn a_turn_of_five_minutes_can_be_handed_over_while_its_page_is_open() {
    let site = Site::start();
    let (table, [_, bea, cy]) = three_friends(&site, 3).await;
    site.pass_seconds(299);
    cy.get(&table).await;
    bea.post(&format!("{table}/seat"), "seat3=easy").await.assert_says(403, "not been away");
    site.pass_seconds(2);
    cy.get(&table).await;
    assert_eq!(bea.get(&table).await.one("#more .offer p", ""), "Cy has been thinking for five minutes.");
    bea.press(&table, ":is(#more .offer button)").await;
    bea.state_once(&table, |state| state["turn"] == 1).await;
}

#[tokio::test]
async fn a_lapsed_offer_and_a_removal_are_told_to_those_whom_they_concern() {
    let (_site, ann, bea, table) = friends("").await;
    bea.act(&format!("{table}/draw"), "").await;
    ann.play(&table, "b2").await;
    bea.get(&table).await.assert_says(200, "That move cancelled your offer of a draw.");
    assert!(!ann.get(&table).await.status_line().contains("cancelled"));
    ann.act(&format!("{table}/remove"), "seat=2").await;
    bea.get(&table).await.assert_says(200, "You have been taken off this table.");
}

#[tokio::test]
async fn a_name_that_could_be_someone_elses_comes_with_its_number() {
    let (site, ann) = arrive();
    for (name, names) in [("Computer", ["Ann", "Player 2 (Computer)"]), ("ann", ["Player 1 (Ann)", "Player 2 (ann)"])] {
        let table = ann.act("/tic-tac-toe", "seat2=friend&name=Ann").await;
        site.guest_of(&table, name).await;
        assert_eq!(ann.get(&table).await.all("#seats bdi", ""), names);
    }
}

#[tokio::test]
async fn a_screen_reader_hears_where_a_piece_can_go_and_how_many_moves_are_left() {
    let (_site, ann) = arrive();
    let table = ann.act("/three-in-a-row", "").await;
    ann.htmx().post(&table, "cell=a1").await.assert_says(200, "a1 is selected. It can go to a2, b2.");
    let table = ann.act("/jewels", "seed=0").await;
    ann.htmx().post(&table, "move=a2-b2&seq=0").await.assert_says(200, "Moves left: 29.");
}

#[tokio::test]
async fn swap2s_choices_are_translated_and_are_not_numbered() {
    let (_site, ann) = arrive();
    let table = ann.act("/gomoku", "opening=swap2&seat2=me&moves=h8+i9+j7+white+k8").await;
    ann.get(&format!("{table}?move=5")).await.assert_says(200, "Move 4 of 4");
    let listed = ann.sending("accept-language", "de").get(&format!("{table}?move=5")).await.one("#moves", "");
    assert!(listed.contains("Weiß") && !listed.contains("white"), "{listed}");
}
