use serde_json::json;

use crate::{Site, arrive, arrive_with};

#[tokio::test]
async fn the_home_page_is_ready_to_click_and_stores_nothing() {
    let site = Site::start();
    let home = site.stranger().get("/").await;
    home.assert_says(200, "Player 1: Your move. Choose one of your pieces");
    assert_eq!(home.one("button[value=b3]", "aria-label"), "b3, blue piece");
    assert_eq!((home.all("button[name=cell]", "").len(), home.header("set-cookie")), (9, ""));
    let id = home.one("#board [name=table]", "value");
    assert_eq!(site.stranger().get(&format!("/t/{id}")).await.status, 404);
}

#[tokio::test]
async fn two_first_clicks_sent_before_any_cookie_reach_one_table() {
    let (site, visitor) = arrive();
    let (action, fields) = visitor.get("/three-in-a-row").await.board_form();
    let first = visitor.htmx().post(&action, &format!("{fields}&cell=b3")).await;
    let second = site.stranger().htmx().post(&action, &format!("{fields}&cell=a2")).await;
    assert_eq!(first.header("hx-replace-url"), second.header("hx-replace-url"));
    assert_eq!(visitor.moves(first.header("hx-replace-url")).await, ["b3-a2"]);
}

#[tokio::test]
async fn clicks_select_change_put_down_and_are_refused() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/three-in-a-row", "").await;
    let click = async |cell| visitor.htmx().post(&table, &format!("cell={cell}&seq=0")).await;
    let selected = |page: &crate::visitor::Page| page.all("[aria-label$=selected]", "value").concat();

    let picked = click("a1").await;
    assert_eq!((selected(&picked), picked.all(".reachable", "value")), ("a1".into(), vec!["a2".into(), "b2".into()]));
    assert!(!picked.has("header") && !picked.has("#panel"));
    assert_eq!(selected(&click("c1").await), "c1");
    assert_eq!(selected(&visitor.get(&table).await), "c1");
    assert_eq!(selected(&click("c1").await), "");
    for (cell, reason) in [("b1", "not your piece"), ("c2", "illegal move")] {
        click("a1").await;
        let refused = click(cell).await;
        refused.assert_says(422, reason);
        assert_eq!(selected(&refused) + &selected(&visitor.get(&table).await), "");
    }
    assert_eq!(visitor.state(&table).await["seq"], 0);
}

#[tokio::test]
async fn a_win_leads_to_one_next_table_with_the_tally() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/three-in-a-row", "").await;
    visitor.play(&table, "b3-a2 b1-b2 a2-b1").await;
    let expected = json!({"game": "three-in-a-row", "seq": 3, "position": "2.2/.2./111 2", "turn": null, "legal": [],
        "moves": ["b3-a2", "b1-b2", "a2-b1"], "over": true, "places": [1, 2], "ending": "rules", "clocks": null,
        "seats": [1, 2], "setup": {}});
    assert_eq!(visitor.state(&table).await, expected);
    visitor.post(&table, "cell=c2&seq=2").await.assert_says(409, "The game is over.");

    let page = visitor.get(&table).await;
    page.assert_says(200, "Player 1 wins! Press “Play again”");
    assert!(!page.has("#board button"), "a late tap finds nothing to press");
    let next = visitor.press(&table, "#again").await;
    assert_eq!(visitor.act(&format!("{table}/again"), "").await, next);
    let seats = visitor.get(&next).await.all("#seats li", "");
    assert!(seats[0] == "Player 2 To move" && seats[1] == "Player 1 1 win", "{seats:?}");
}

#[tokio::test]
async fn undo_goes_back_to_the_persons_turn_even_after_the_end() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=hard").await;
    let made = visitor.finish(&table).await["moves"].as_array().unwrap().len();
    for left in (0..made).step_by(2).rev() {
        visitor.act(&format!("{table}/undo"), "").await;
        assert_eq!((visitor.moves(&table).await.len(), visitor.state(&table).await["turn"].as_u64()), (left, Some(1)));
    }
    visitor.post(&format!("{table}/undo"), "").await.assert_says(409, "no move to take back");
}

#[tokio::test]
async fn the_computer_takes_either_seat_also_in_mid_game() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/three-in-a-row", "seat1=hard").await;
    visitor.state_once(&table, |state| state["turn"] == 2).await;
    visitor.act(&format!("{table}/seat"), "seat1=me&seat2=easy").await;
    visitor.state_once(&table, |state| state["seq"] == 4).await;
}

#[tokio::test]
async fn a_restart_during_the_computers_turn_loses_nothing() {
    let (mut site, visitor) = arrive_with(&["--pause-ms=2000"]);
    let table = visitor.act("/tic-tac-toe", "").await;
    visitor.htmx().post(&table, "cell=b2").await.assert_says(200, "Computer is thinking");
    site.stop();
    site.resume();
    assert_eq!(visitor.state_once(&table, |state| state["seq"] == 2).await["moves"][0], "b2");
}

#[tokio::test]
async fn a_reply_to_a_move_that_was_taken_back_is_dropped() {
    let (_site, visitor) = arrive_with(&["--pause-ms=1500"]);
    let table = visitor.act("/tic-tac-toe", "width=9&height=9&line=5").await;
    visitor.htmx().post(&table, "cell=a1").await;
    visitor.htmx().post(&format!("{table}/undo"), "").await;
    visitor.htmx().post(&table, "cell=i9").await;
    let state = visitor.state_once(&table, |state| state["turn"] == 1).await;
    assert!(["h8", "h9", "i8"].contains(&state["moves"][1].as_str().unwrap()), "{state}");
}

#[tokio::test]
async fn computers_alone_play_a_game_out_while_someone_looks() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/chinese-checkers", "players=3&seat1=easy&seat2=medium").await;
    visitor.state_once(&table, |state| state["over"] == true).await;
    assert_eq!(
        visitor.get(&table).await.all("#seats b", "").iter().filter(|note| note.starts_with("Place")).count(),
        3
    );
}

#[tokio::test]
async fn a_parked_marble_that_completes_a_corner_is_pointed_out() {
    let (_site, visitor) = arrive();
    let position = "2/11/111/111./.......1...../............/.........../........../222212222/2........./.........../............/............./..../.../../. 1";
    let table = visitor.act("/chinese-checkers", &format!("position={position}")).await;
    let page = visitor.htmx().post(&table, "move=e8-d4").await;
    page.assert_says(200, "completed the corner for Player 1");
    assert_eq!((page.all("#marks circle", "").len(), page.one("#result strong", "")), (1, "You won!".into()));
}

#[tokio::test]
async fn each_visitor_sees_and_deletes_only_their_own_tables() {
    let (site, visitor) = arrive();
    let (kept, deleted) = (visitor.act("/jewels", "").await, visitor.act("/tic-tac-toe", "").await);
    visitor.play(&kept, visitor.state(&kept).await["legal"][0].as_str().unwrap()).await;
    visitor.play(&deleted, "b2").await;
    assert!(site.stranger().listed().await.is_empty());
    assert_eq!(site.stranger().post(&format!("{deleted}/delete"), "").await.status, 403);
    visitor.act(&format!("{deleted}/delete"), "").await;
    assert_eq!(visitor.listed().await, [kept.as_str()]);
    visitor.act("/forget", "").await;
    assert_eq!([visitor.get(&kept).await.status, visitor.get(&deleted).await.status], [404; 2]);
}

#[tokio::test]
async fn going_back_gets_a_whole_page() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/three-in-a-row", "").await;
    assert!(visitor.sending("hx-request", "true").sending("hx-request-type", "full").get(&table).await.has("header"));
}

#[tokio::test]
async fn a_name_goes_to_its_seat_alone_and_survives_a_new_game() {
    let (_site, visitor) = arrive();
    let (action, fields) = visitor.get("/three-in-a-row").await.form_of("#name2");
    let table = visitor.act(&action, &format!("{fields}&name1=&name2=Ben")).await;
    assert_eq!(visitor.get(&table).await.all("#seats bdi", ""), ["Player 1", "Ben"]);
    let names_after =
        async |table| visitor.get(&visitor.start_from(table, "clock=5%2B3").await).await.all("#seats bdi", "");
    assert_eq!(names_after(&table).await, ["Player 1", "Ben"]);
    let against_computer = visitor.act("/tic-tac-toe", "name=Ala").await;
    assert_eq!(names_after(&against_computer).await, ["Ala", "Computer"]);
}

#[tokio::test]
async fn playing_again_works_after_the_next_table_is_deleted() {
    let (_site, visitor) = arrive();
    let again = visitor.act("/tic-tac-toe", "seat2=me&moves=a1+b1+a2+b2+a3").await + "/again";
    visitor.act(&(visitor.act(&again, "").await + "/delete"), "").await;
    let next = visitor.act(&again, "").await;
    visitor.play(&next, "b2").await;
    assert_eq!(visitor.act(&again, "").await, next);
}
