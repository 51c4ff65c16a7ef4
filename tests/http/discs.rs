//! Four in a row and Reversi, as a page and a program meet them.

use serde_json::json;

use crate::{arrive, visitor::eventually};

/// After one more move on c1, Black has none.
const BEFORE_A_SKIP: &str = "d3c3f5d2d1e1b2";

#[tokio::test]
async fn four_in_a_row_has_a_button_for_each_column_and_every_cell_can_be_read() {
    let (_site, ann) = arrive();
    let table = ann.act("/four-in-a-row", "seat2=me&moves=444444").await;
    let page = ann.get(&table).await;
    assert_eq!(page.all(".cells button", "value").join(" "), "a1 b1 c1 d6 e1 f1 g1");
    assert_eq!(page.all(".cells button", "aria-label")[2..4], ["Drop onto c1", "d6, column full"]);
    assert_eq!(page.all(".cells [role=img]", "").len(), 42);
    assert!(page.has("[aria-label='d2, yellow disc']"));

    ann.post(&table, "cell=d6").await.assert_says(422, "That column is full.");
    ann.post(&table, "move=a3").await.assert_says(422, "A disc cannot float on a3. It would fall to a1.");
    let after_click = ann.get(&ann.act(&table, "cell=a5").await).await;
    assert_eq!(after_click.one("[autofocus]", "value"), "a2");
}

#[tokio::test]
async fn a_double_tap_on_a_column_drops_one_disc() {
    let (_site, ann) = arrive();
    let table = ann.act("/four-in-a-row", "seat2=me").await;
    let tap = format!("cell=d1&seq={}", ann.state(&table).await["seq"]);
    for _ in 0..2 {
        assert!(!ann.htmx().post(&table, &tap).await.has(".refusal"));
    }
    assert_eq!(ann.moves(&table).await, ["d1"]);
}

#[tokio::test]
async fn a_skip_is_explained_to_both_and_in_the_replay_and_is_no_move() {
    let (site, ann) = arrive();
    let table = ann.act("/reversi", &format!("seat2=friend&clock=5%2B0&moves={BEFORE_A_SKIP}")).await;
    let ben = site.guest_of(&table, "Ben").await;
    ben.play(&table, "c1").await;
    for page in [ann.get(&table).await, ben.get(&table).await, ann.get(&format!("{table}?move=8")).await] {
        page.assert_says(200, "Player 1 has no move, and is skipped.");
    }
    let state = ann.state(&table).await;
    assert_eq!((&state["turn"], state["moves"].as_array().unwrap().len()), (&json!(2), 8));
    ben.play(&table, "d6").await;
    ann.get(&table).await.assert_says(200, "That was an extra move, since Player 1 had none.");
}

#[tokio::test]
async fn an_undo_goes_back_over_both_of_the_computers_moves() {
    let (_site, ann) = arrive();
    // After Black's c1, White's only moves leave Black without one.
    let position = "12....../......../......../21....../......../21....../......../21.....2 1";
    let table = ann.act("/reversi", &format!("seat2=easy&position={position}")).await;
    ann.play(&table, "c1").await;
    assert_eq!(ann.state_once(&table, |state| state["over"] == true).await["moves"].as_array().unwrap().len(), 4);
    ann.get(&table).await.assert_says(200, "Neither can move. Black has 3 and White has 10.");
    ann.act(&format!("{table}/undo"), "").await;
    assert_eq!(ann.state(&table).await["position"], position);
}

#[tokio::test]
async fn a_hint_and_a_review_say_by_how_many_discs_and_the_hint_is_still_there_after_a_restart() {
    let (mut site, ann) = arrive();
    let position = format!("12.2222.{} 1", "/11111111".repeat(7));
    let table = ann.act("/reversi", &format!("seat2=me&position={position}")).await;
    ann.act(&format!("{table}/hint"), "").await;
    site.stop();
    site.resume();
    ann.get(&table).await.assert_says(200, "With best play you win by 64 discs.");
    let analysis = ann.get(&format!("{table}?move=0&analyse=1")).await;
    assert!(analysis.one("#analysis", "").contains("The win for Player 1 is by 64 discs."));

    let missed =
        ann.act("/four-in-a-row", "seat2=me&position=......./......./......./1.....2/1.....2/1.....2 1&moves=27").await;
    let review =
        eventually(async || Some(ann.get(&format!("{missed}/review")).await).filter(|page| page.has("#remarks")));
    review.await.assert_says(200, "a4 wins. The win for Player 1 takes 1 move.");
}

#[tokio::test]
async fn a_list_of_moves_downloads_and_opens_again() {
    let (_site, ann) = arrive();
    for (game, moves) in [("four-in-a-row", "4453"), ("reversi", "f5d6c3")] {
        let table = ann.act("/import", &format!("record={moves}")).await;
        assert_eq!(ann.state(&table).await["game"], game);
        assert_eq!(ann.get(&format!("{table}/record?format=moves")).await.text, format!("{moves}\n"));
    }
    let given = ann.act("/four-in-a-row", "position=......./......./......./......./......./...1... 2").await;
    ann.get(&format!("{given}/record?format=moves")).await.assert_says(422, "starts from a given position");
    ann.post("/import", "record=4453&game=reversi").await.assert_says(422, "holds no move of Reversi");
    ann.post("/import", "record=f5f5&game=reversi").await.assert_says(422, "f5 is taken.");
}
