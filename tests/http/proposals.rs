//! What friends ask of each other: a takeback, a draw, another game.

use std::collections::BTreeSet;

use crate::{Site, Visitor, arrive};

pub async fn friends(form: &str) -> (Site, Visitor, Visitor, String) {
    let (site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", &format!("seat2=friend&name=Ann&{form}")).await;
    let bea = site.guest_of(&table, "Bea").await;
    (site, ann, bea, table)
}

#[tokio::test]
async fn two_presses_of_undo_at_once_take_nothing_back() {
    let (_site, ann, bea, table) = friends("").await;
    ann.play(&table, "b2").await;
    bea.play(&table, "a1").await;
    let (action, fields) = bea.get(&table).await.form_of("#undo");
    ann.press(&table, "#undo").await;
    bea.post(&action, &fields).await;
    assert_eq!(ann.moves(&table).await.len(), 2);
    ann.get(&table).await.assert_says(200, "Ann asks to take back 2 moves. Yet to answer: Bea");
    bea.press(&table, "#agree").await;
    assert!(ann.moves(&table).await.is_empty());
}

#[tokio::test]
async fn a_draw_is_offered_declined_cancelled_by_a_move_and_accepted() {
    let (_site, ann, bea, table) = friends("").await;
    let draw = format!("{table}/draw");
    ann.act(&draw, "").await;
    bea.act(&format!("{table}/decline"), "").await;
    ann.act(&draw, "").await;
    ann.play(&table, "b2").await;
    bea.act(&draw, "").await;
    assert_eq!(ann.state(&table).await["over"], false);
    ann.act(&draw, "").await;
    assert_eq!(ann.state(&table).await["ending"], "agreed");
}

#[tokio::test]
async fn another_game_can_be_declined_and_takes_the_friend_along() {
    let (_site, ann, bea, table) = friends("").await;
    ann.play(&table, "b2").await;
    let propose = format!("{table}/propose");
    assert_eq!(ann.act(&propose, "game=gomoku").await, table);
    bea.press(&table, "#decline").await;
    ann.act(&propose, "game=gomoku&rule=renju").await;
    bea.get(&table).await.assert_says(200, "Ann suggests a new game: Gomoku · Renju");
    let next = bea.press(&table, "#agree").await;
    assert_eq!(ann.state(&next).await["game"], "gomoku");
    assert_eq!(ann.htmx().get(&format!("{table}?seq=3")).await.one("#onward", "data-address"), next);
    assert_eq!(BTreeSet::from_iter(ann.get(&next).await.all(".player bdi", "")), ["Ann".into(), "Bea".into()].into());
    ann.post(&format!("{table}/undo"), "").await.assert_says(409, "gone on to the next game");
}

#[tokio::test]
async fn a_repeated_click_is_silent() {
    let (_site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=me").await;
    ann.act(&table, "seq=0&cell=b2").await;
    assert!(!ann.htmx().post(&table, "seq=0&cell=b2").await.has(".refusal"));
    ann.htmx().post(&table, "seq=0&cell=a1").await.assert_says(409, "did not count");
}

#[tokio::test]
async fn a_pages_undo_outlasts_the_computers_reply_and_acts_once() {
    let (_site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=beginner").await;
    ann.act(&table, "move=b2").await;
    let second = ann.state(&table).await["legal"][0].as_str().unwrap().to_owned();
    ann.act(&table, &format!("move={second}")).await;
    let undo = format!("{table}/undo");
    assert_eq!(ann.post(&undo, "ask=1&seq=3").await.status, 409, "a program is told of every change");
    assert_eq!(ann.htmx().post(&undo, "ask=1&seq=2").await.status, 409, "it has not seen her own move");
    for _ in 0..2 {
        assert!(!ann.htmx().post(&undo, "ask=1&seq=3").await.has(".refusal"));
        assert_eq!(ann.state(&table).await["moves"].as_array().unwrap().len(), 2);
    }
}

#[tokio::test]
async fn a_phrase_comes_in_the_readers_language_is_limited_and_is_no_event() {
    let (site, ann, bea, table) = friends("").await;
    let (say, before) = (format!("{table}/say"), ann.state(&table).await);
    ann.act(&say, "phrase=oops").await;
    assert_eq!(ann.post(&say, "phrase=good-game").await.status, 429);
    assert_eq!(ann.post(&say, "phrase=anything+else").await.status, 422);
    assert_ne!(bea.sending("accept-language", "ja").get(&table).await.one(".saying", ""), "Oops");
    assert_eq!(ann.state(&table).await, before);
    bea.act("/preferences", "muted=1").await;
    assert!(!bea.get(&table).await.has(".saying") && ann.get(&table).await.has(".saying"));
    site.pass_seconds(13);
    assert!(!ann.get(&table).await.has(".saying"));
}
