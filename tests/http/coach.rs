use crate::{arrive, visitor::eventually};

#[tokio::test]
async fn every_game_has_a_hint_and_a_solved_one_says_the_result() {
    let (site, visitor) = arrive();
    for (game, setup, words, marked) in [
        ("/three-in-a-row", "", "it is a draw", 2),
        ("/tic-tac-toe", "moves=b2+b1", "you win in 3 moves", 1),
        ("/tic-tac-toe", "width=15&height=15&line=5", "Try ", 1),
        ("/jewels", "", "Try ", 2),
        ("/chinese-checkers", "", "Try ", 2),
    ] {
        let table = visitor.act(game, setup).await;
        let page = visitor.htmx().post(&format!("{table}/hint"), "").await;
        page.assert_says(200, words);
        assert_eq!(page.all(".hinted", "").len(), marked, "{game}");
    }
    let shared = visitor.act("/tic-tac-toe", "seat2=friend").await;
    site.guest_of(&shared, "").await;
    assert!(!visitor.get(&shared).await.has("#hint"));
    assert_eq!(visitor.post(&format!("{shared}/hint"), "").await.status, 403);
}

#[tokio::test]
async fn anyone_can_step_through_a_table_and_play_from_there() {
    let (site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me&moves=b2+a1+c3").await;
    let watcher = site.stranger();
    let page = watcher.get(&format!("{table}?move=2")).await;
    page.assert_says(200, "Move 2 of 3. O marked a1.");
    assert_eq!(
        (page.all(".moves a", "").join(" "), page.one("#next", "href")),
        ("b2 a1 c3".into(), format!("{table}?move=3"))
    );
    assert!(page.has("[aria-label='c3, empty']"));
    watcher.get(&format!("{table}?move=4")).await.assert_says(422, "from 0 to 3");

    let branch = watcher.act(&format!("{table}/branch"), "move=2").await;
    watcher.play(&branch, "a3").await;
    assert_eq!((watcher.moves(&branch).await.join(" "), visitor.moves(&table).await.len()), ("b2 a1 a3".into(), 3));
}

#[tokio::test]
async fn a_review_marks_mistakes_or_draws_a_chart() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me&moves=b2+b1+a1+c3+a3+a2").await;
    assert_eq!(visitor.get(&format!("{table}/review")).await.status, 409);
    visitor.play(&table, "c1").await;
    let page = visitor.get(&format!("{table}/review?move=2")).await;
    page.assert_says(200, "After this, Player 1 can force a win.");
    assert_eq!((page.all(".faulty", ""), page.all(".hinted", "").len()), (vec!["b1?".into()], 1));

    let jewels = visitor.act("/jewels", "").await;
    let score = crate::score_of(&visitor.finish(&jewels).await);
    assert_eq!(visitor.get(&format!("{jewels}/review")).await.one(".chart li b", ""), score);
    let race = visitor.act("/chinese-checkers", "seat1=easy").await;
    visitor.state_once(&race, |state| state["over"] == true).await;
    let review =
        eventually(async || Some(visitor.get(&format!("{race}/review")).await).filter(|page| page.has("#chart"))).await;
    assert_eq!(review.all(".chart > svg polyline", "").len(), 2);
}

#[tokio::test]
async fn a_review_has_one_way_to_retry_which_starts_before_the_mistake_and_its_analysis_agrees() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me&moves=b2+b1+a1+c3+a3+a2+c1").await;
    for place in ["", "?move=0", "?move=7"] {
        let review = format!("{table}/review{place}");
        assert_eq!(visitor.get(&review).await.all("form[action$=branch] button", "id"), ["try-again"]);
        let again = visitor.press(&review, "#try-again").await;
        assert_eq!(visitor.moves(&again).await, ["b2"]);
    }
    let page = visitor.get(&format!("{table}/review?move=1&analyse=1")).await;
    assert!(page.one("#remarks", "").contains(&format!("{} holds the draw", page.one("#analysis b", ""))));
    assert_eq!((page.one("#analysis b[title]", ""), page.one(".chart li b", "")), ("50%".into(), "50".into()));
}

#[tokio::test]
async fn a_finished_games_analysis_is_the_reviews_even_before_that_is_opened() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/gomoku", "seat2=me&moves=h8+h7+i8+i7+j8+j7").await;
    visitor.act(&format!("{table}/resign"), "").await;
    let ready = async |path: &str| {
        Some(visitor.get(&format!("{table}{path}?move=4&analyse=1")).await).filter(|page| page.has("#arrows"))
    };
    let first = eventually(async || ready("").await).await.one("#analysis b[title]", "");
    assert_eq!(first, ready("/review").await.unwrap().one(".chart li b", "") + "%");
}

#[tokio::test]
async fn while_friends_play_nobody_can_play_on_analyse_or_click_the_replay() {
    let (site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=friend").await;
    let bea = site.guest_of(&table, "Bea").await;
    ann.play(&table, "b2").await;
    for visitor in [&ann, &bea, &site.stranger()] {
        let page = visitor.get(&format!("{table}?move=1&cell=a1")).await;
        assert!(!page.has("#branch, #analyse, #edit, #line, .cells button"));
        assert!(page.one("#actions", "").contains("off until this game is over"));
        assert_eq!(visitor.post(&format!("{table}/branch"), "move=1").await.status, 403);
    }
    bea.act(&format!("{table}/resign"), "").await;
    ann.press(&format!("{table}?move=1"), "#branch").await;
}

#[tokio::test]
async fn a_guessed_rule_is_said_and_leaves_the_address_plain() {
    let (_site, visitor) = arrive();
    for record in ["h8+h9+i9", "(;GM[4];B[hh])"] {
        let table = visitor.act("/import", &format!("record={record}")).await;
        assert_eq!(visitor.state(&table).await["game"], "gomoku");
        visitor.get(&table).await.assert_says(200, "Freestyle");
        assert!(!visitor.get(&table).await.status_line().contains("Freestyle"));
    }
}
