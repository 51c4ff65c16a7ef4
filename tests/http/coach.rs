use crate::arrive;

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
    assert_eq!(visitor.get(&format!("{race}/review")).await.all(".chart > svg polyline", "").len(), 2);
}
