use crate::{Visitor, arrive};

async fn scores(visitor: &Visitor, query: &str) -> Vec<String> {
    visitor.get(&format!("/jewels/scores{query}")).await.all("tbody td:nth-child(2)", "")
}

async fn seed_in_record(visitor: &Visitor, table: &str) -> Option<String> {
    let record = visitor.get(&format!("{table}/record")).await.text;
    record.lines().find_map(|line| line.strip_prefix("seed: ")).map(str::to_owned)
}

async fn make_a_move(visitor: &Visitor, table: &str) {
    visitor.play(table, visitor.state(table).await["legal"][0].as_str().unwrap()).await;
}

#[tokio::test]
async fn a_cascade_plays_once_and_an_illegal_swap_swings_back() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/jewels", "seed=0").await;
    let refused = visitor.htmx().post(&table, "move=a8-b8&seq=0").await;
    refused.assert_says(422, "makes no line");
    assert_eq!(refused.all(".swing", "").len(), 2);
    visitor.play(&table, "a2-b2").await;
    let page = visitor.get(&table).await;
    page.assert_says(200, "1,100 points");
    assert_eq!((page.all(".pop", "").len(), page.all(".points", "")), (7, vec!["+800".into(), "+300".into()]));
    assert!(!visitor.get(&table).await.has(".pop") && !visitor.htmx().post(&table, "cell=a1&seq=1").await.has(".pop"));
    assert_eq!(visitor.post(&format!("{table}/undo"), "").await.status, 422);
}

#[tokio::test]
async fn the_board_shown_is_the_board_dealt_and_its_seed_stays_hidden() {
    let (_site, visitor) = arrive();
    let preview = visitor.get("/jewels").await;
    let (action, fields) = preview.board_form();
    let table = visitor.act(&action, &fields).await;
    let mut shown = vec![visitor.get(&table).await];
    assert_eq!(shown[0].all("[name=cell]", "aria-label"), preview.all("[name=cell]", "aria-label"));
    for rest in ["/state", "/record", "?move=0"] {
        shown.push(visitor.get(&format!("{table}{rest}")).await);
    }
    assert_eq!(visitor.post(&format!("{table}/branch"), "move=0").await.status, 409);

    let score = visitor.finish(&table).await["score"].to_string();
    let seed = seed_in_record(&visitor, &table).await.unwrap();
    assert!(shown.iter().chain([&preview]).all(|page| !page.text.contains(&seed)));
    let challenge = visitor.get(&table).await.one("#challenge", "value");
    assert!(challenge.contains(&format!("seed={seed}")) && challenge.contains(&format!("beat={score}")));
}

#[tokio::test]
async fn the_clock_starts_with_the_first_move_pauses_and_runs_out_unwatched() {
    let (mut site, visitor) = arrive();
    let table = visitor.act("/jewels", "mode=timed&seed=0").await;
    site.pass_seconds(1000);
    visitor.play(&table, "a2-b2").await;
    site.pass_seconds(59);
    visitor.act(&format!("{table}/pause"), "").await;
    site.pass_seconds(1000);
    let state = visitor.state(&table).await;
    assert!(state["over"] == false && state["position"].is_null() && state["legal"][0].is_null());
    assert!(!visitor.get(&table).await.has("[name=cell]") && seed_in_record(&visitor, &table).await.is_none());
    assert_eq!(visitor.get(&format!("{table}?move=1")).await.status, 409);
    assert_eq!(visitor.post(&table, "move=a7-b7").await.status, 409);

    visitor.act(&format!("{table}/resume"), "").await;
    assert_eq!(visitor.state(&table).await["over"], false);
    let ranked = visitor.act("/jewels", "mode=timed&name=Ala").await;
    make_a_move(&visitor, &ranked).await;
    site.stop();
    site.pass_seconds(61);
    site.resume();
    assert_eq!(scores(&site.stranger(), "").await, ["Ala"]);
    visitor.post(&table, "move=a7-b7").await.assert_says(409, "Time is up.");
}

#[tokio::test]
async fn a_day_has_one_board_one_ranked_try_and_older_ties_first() {
    let (site, first) = arrive();
    let (second, slow) = (site.stranger(), site.stranger());
    let unfinished = slow.act("/jewels", "mode=daily&name=Slow").await;
    let mut tables = Vec::new();
    for (visitor, name) in [(&first, "First"), (&second, "Second"), (&first, "Retry")] {
        let table = visitor.act("/jewels", &format!("mode=daily&name={name}")).await;
        assert_eq!(visitor.state(&table).await["position"], slow.state(&unfinished).await["position"]);
        visitor.finish(&table).await;
        site.pass_seconds(1);
        tables.push(table);
    }
    assert_eq!(scores(&second, "").await, ["First", "Second (You)"]);
    assert_eq!(second.get(&tables[1]).await.one("#place", ""), "Place 2 1 day in a row");
    assert!(!first.get(&tables[0]).await.one("#challenge", "value").contains("seed"));
    assert_eq!(seed_in_record(&first, &tables[0]).await, None);

    site.pass_seconds(13 * 60 * 60);
    let tomorrows = slow.act("/jewels", "mode=daily").await;
    assert_ne!(slow.state(&tomorrows).await["position"], slow.state(&unfinished).await["position"]);
    slow.finish(&unfinished).await;
    assert_eq!((scores(&slow, "").await.len(), scores(&slow, "?day=2030-01-01").await.len()), (0, 2));
    assert!(seed_in_record(&first, &tables[0]).await.is_some());
}

#[tokio::test]
async fn only_fair_games_are_ranked_and_the_page_says_so_first() {
    let (_site, visitor) = arrive();
    let hinted = visitor.act("/jewels", "").await;
    assert!(visitor.get(&hinted).await.one("#standing", "").contains("unless you take a hint"));
    visitor.act(&format!("{hinted}/hint"), "").await;
    let given = format!("position={}", visitor.state(&hinted).await["position"].as_str().unwrap());
    for table in [hinted, visitor.act("/jewels", "seed=4").await, visitor.act("/jewels", &given).await] {
        assert!(visitor.get(&table).await.one("#standing", "").contains("does not count"));
        visitor.finish(&table).await;
    }
    let fair = visitor.act("/jewels", "score=999999").await;
    let score = crate::score_of(&visitor.finish(&fair).await);
    visitor.act(&format!("{fair}/name"), "name=%3Ci%3E李").await;
    assert_eq!(scores(&visitor, "").await, ["<i>李 (You)"]);
    assert_eq!(visitor.get("/jewels/scores").await.one(".own td:nth-child(3)", ""), score);
}
