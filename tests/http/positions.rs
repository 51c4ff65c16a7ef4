//! Setting a position up by tapping, and what can be done with it.

use crate::{arrive, rooms::room_of, study_board::tap};

const ENDING: &str = "7k/8/8/8/8/8/8/KQ6 b - - 0 1";

#[tokio::test]
async fn a_position_is_tapped_together_and_then_analysed_or_played() {
    let (_site, visitor) = arrive();
    let mut page = tap(&visitor, &visitor.get("/chess/position").await, "board=empty").await;
    page.assert_says(200, "cannot be played yet");
    assert!(!page.has("a#analyse, a#branch"));
    // A second tap takes a piece off, and so does the eraser.
    for pressed in ["piece=6&cell=a1", "earlier=b1:5+c1:5+c1:5+d4:p&piece=k&cell=h8", "piece=.&cell=d4", "turn=2"] {
        page = tap(&visitor, &page, pressed).await;
    }
    assert_eq!(page.one("#as-text", "value"), ENDING);
    assert_eq!(visitor.metric("tables_opened_total").await, 0);

    visitor.get(&page.one("#analyse", "href")).await.assert_says(200, "White");
    let table = visitor.start(&page.one("#branch", "href"), "").await;
    let state = visitor.state(&table).await;
    assert_eq!((&state["position"], &state["seats"][0]), (&ENDING.into(), &2.into()));
    assert!(
        tap(&visitor, &page, "board=usual&turn=1").await.one("#as-text", "value").ends_with("RNBQKBNR w KQkq - 0 1")
    );
}

#[tokio::test]
async fn on_a_full_board_taps_move_pieces_and_a_change_can_be_undone() {
    let (_site, visitor) = arrive();
    let mut page = visitor.get("/chess/position").await;
    for cell in ["e4", "e2", "e2", "g1", "e5"] {
        page = tap(&visitor, &page, &format!("cell={cell}")).await;
    }
    let moved = "rnbqkbnr/pppppppp/8/4N3/8/8/PPPPPPPP/RNBQKB1R w KQkq - 0 1";
    assert_eq!(page.one("#as-text", "value"), moved);
    let emptied = tap(&visitor, &page, "board=empty").await;
    let chosen = tap(&visitor, &emptied, "piece=1").await;
    let undone = tap(&visitor, &chosen, "board=undo").await;
    assert_eq!(undone.one("#as-text", "value"), moved);
    // The second press came before the answer to the first.
    let at_the_start = tap(&visitor, &chosen, "earlier=undo:1&board=undo").await;
    assert!(at_the_start.one("#as-text", "value").ends_with("RNBQKBNR w KQkq - 0 1"));
    assert!(at_the_start.has("#undo[aria-disabled][autofocus]"));
}

#[tokio::test]
async fn on_the_largest_board_undo_keeps_its_address_short() {
    let (_site, visitor) = arrive();
    let mut page = visitor.get("/gomoku/position?size=20").await;
    for row in 1..=12 {
        page = tap(&visitor, &page, &format!("piece=1&cell=a{row}")).await;
    }
    assert!(page.form_of(".cells").1.len() < 4000);
    for _ in 0..5 {
        page = tap(&visitor, &page, "board=undo").await;
    }
    assert_eq!(page.one("[name=sketch]", "value").replace(['.', '/'], ""), "1111111 1");
}

#[tokio::test]
async fn a_position_keeps_its_kind_of_game_whatever_was_played_last() {
    let (_site, visitor) = arrive();
    visitor.start("/draughts/new", "draughts-rule=1").await;
    let (action, fields) = visitor.get("/draughts/new").await.filled_sheet("draughts-rule=3");
    let editor = visitor.act(&action, &format!("{fields}&set-up=1")).await;
    let page = tap(&visitor, &visitor.get(&editor).await, "piece=3&cell=d4").await;
    let table = visitor.start(&page.one("#branch", "href"), "").await;
    assert_eq!(visitor.state(&table).await["setup"]["rule"], "russian");
    assert!(visitor.get(&table).await.has("[aria-label^='d4, white king']"));
}

#[tokio::test]
async fn an_address_that_makes_no_sense_is_refused() {
    let (_site, visitor) = arrive();
    for query in [
        "sketch=x",
        "sketch=.../.../..9+1",
        "sketch=..../.../...+1",
        "turn=6",
        "before=..+1&board=undo",
        "cell=z9",
        "width=99",
    ] {
        assert_eq!(visitor.get(&format!("/tic-tac-toe/position?{query}")).await.status, 422, "{query}");
    }
    for path in ["/jewels/position", "/jewels/study", "/jewels/puzzles"] {
        assert_eq!(visitor.get(path).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn a_host_shows_a_position_on_the_projector_and_starts_a_tournament_from_it() {
    let (mut site, host) = arrive();
    let (room, [ann, _bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let editor = format!("/chess/position?position={}", ENDING.replace(' ', "+"));
    assert!(!ann.get(&editor).await.has("#host-tools"));
    assert_eq!(ann.post(&format!("{room}/show-position"), "game=chess").await.status, 403);
    for _twice in 0..2 {
        host.press(&editor, ".showing").await;
    }
    site.stop();
    site.resume();
    let screen = format!("{room}/screen");
    let page = site.stranger().get(&screen).await;
    assert!(page.has("#exhibit [aria-label='b1, white queen']") && page.one("#exhibit p", "") == "Black is to move.");
    host.press(&room, "#hide-position").await;
    assert!(!host.get(&screen).await.has("#exhibit"));

    host.press(&editor, ".showing").await;
    let sheet = host.get(&editor).await.one("#host-tools a", "href");
    let slow_sheet = host.get(&sheet).await.all("#tempo a", "href").pop().unwrap();
    host.start(&slow_sheet, "").await;
    let table = ann.state_once(&room, |state| state["table"].is_string()).await["table"].take();
    assert_eq!(ann.state(&format!("/t/{}", table.as_str().unwrap())).await["position"], ENDING);
    assert!(!host.get(&screen).await.has("#exhibit"));
}
