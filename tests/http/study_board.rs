//! Trying lines on a replay's board, which stores nothing.

use crate::{Visitor, arrive, visitor::Page};

/// Presses a button of the board's form, as a browser without JavaScript does.
pub async fn tap(visitor: &Visitor, page: &Page, pressed: &str) -> Page {
    let (action, fields) = page.form_of(".cells");
    visitor.get(&format!("{action}?{fields}&{pressed}")).await
}

#[tokio::test]
async fn clicks_try_a_line_that_is_kept_in_the_address_and_has_a_way_back() {
    let (site, owner) = arrive();
    let table = owner.act("/chess", "seat2=me&moves=e4+e5+Nf3").await;
    let visitor = site.stranger().htmx();
    let mut page = visitor.get(&format!("{table}?move=1&lang=en")).await;
    for cell in ["b8", "c7", "c5", "g1", "f3"] {
        page = tap(&visitor, &page, &format!("cell={cell}")).await;
    }
    let address = page.header("hx-replace-url");
    assert_eq!(address, format!("{table}?line=c7c5+g1f3&move=1&step=2&lang=en"));
    let reloaded = site.stranger().get(address).await;
    assert!(reloaded.has("[aria-label='c5, black pawn']"));
    assert_eq!(reloaded.one("#leave-line", "href"), format!("{table}?move=1&lang=en"));
    assert_eq!((owner.metric("tables_opened_total").await, owner.moves(&table).await.len()), (1, 3));

    let branch = owner.press(address, "#branch").await;
    assert_eq!(owner.moves(branch.split('?').next().unwrap()).await, ["e2e4", "c7c5", "g1f3"]);
}

#[tokio::test]
async fn the_games_own_move_is_a_step_and_unanswered_clicks_all_count() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/chess", "seat2=me&moves=e4+e5+Nf3").await;
    let page = visitor.htmx().get(&format!("{table}?move=0&earlier=e2+e4+e7+e5+d2&cell=d4")).await;
    assert_eq!(page.header("hx-replace-url"), format!("{table}?line=d2d4&move=2&step=1"));
    let refused = visitor.get(&format!("{table}?move=0&earlier=e2&cell=e5")).await;
    assert!(refused.has("#status .refusal") && !refused.has("#line"));
    for nonsense in ["earlier=zz99+%00&cell=", "play=Qh5", "cell=e2&play=%F0"] {
        assert!(visitor.get(&format!("{table}?move=0&{nonsense}")).await.has("#status .refusal"), "{nonsense}");
    }
}

#[tokio::test]
async fn a_promotion_and_a_choice_of_colour_are_buttons() {
    let (_site, visitor) = arrive();
    let page = visitor.get("/chess/study?position=7k/P7/8/8/8/8/8/K7+w&earlier=a7&cell=a8").await;
    let knight = page.one("#chess-knight", "value");
    assert!(tap(&visitor, &page, &format!("play={knight}")).await.has("[aria-label='a8, white knight']"));
    let page = visitor.get("/gomoku/study?opening=swap2&line=h8+h9+h10&step=3").await;
    assert_eq!(page.all("#answers button", "value"), ["black", "white", "more"]);
}

#[tokio::test]
async fn an_analysis_is_one_tap_away_marks_three_moves_and_follows_the_board() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me&moves=a1+b1+a2+b2+a3").await;
    let at_the_end = visitor.get(&format!("{table}?move=5")).await;
    let page = visitor.get(&at_the_end.one("#analyse", "href")).await;
    page.assert_says(200, "Player 1 can force a win");
    assert_eq!(
        (page.all("#arrows text", ""), page.one("#analysis b", "")),
        (["3", "2", "1"].map(String::from).into(), "a3".into())
    );

    // With JavaScript the board comes first, and asks for its analysis itself.
    let coming = tap(&visitor.htmx(), &page, "cell=c3").await;
    assert!(coming.has("[aria-label='c3, X']") && !coming.has("#arrows"));
    let ready = visitor.htmx().get(&coming.one("#analysis [hx-get]", "hx-get")).await;
    assert_eq!(ready.one("#analysis b", ""), "b3");
    assert!(!visitor.get(&ready.one("#analyse", "href")).await.has("#analysis"));
}
