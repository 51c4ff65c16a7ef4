//! The daily board, and when its day turns. The tests' clock starts on 2030-01-01, at noon UTC.

use crate::{Visitor, arrive, arrive_with, both_stores::on_both_stores};

on_both_stores!(
    a_hint_unranks_a_daily_and_keeps_the_streak,
    the_scores_open_at_ones_list_with_ones_own_row,
    a_private_link_gives_no_copy_to_rehearse_on
);

const HOUR: i64 = 3600;

async fn day_now(visitor: &Visitor) -> String {
    visitor.get("/jewels/scores").await.one("h2", "").rsplit(' ').next().unwrap().to_owned()
}

#[tokio::test]
async fn the_day_turns_at_the_hosts_midnight_also_in_summer_time() {
    let (_site, visitor) = arrive_with(&["--time-zone=Pacific/Auckland"]);
    assert_eq!(day_now(&visitor).await, "2030-01-02");
    let (site, visitor) = arrive_with(&["--time-zone=Europe/Warsaw"]);
    // Summer time begins on 31 March, so that day ends at 22:00 UTC and not at 23:00.
    for (seconds, day) in [((88 * 24 + 11) * HOUR - 1, "03-30"), (1, "03-31"), (23 * HOUR - 1, "03-31"), (1, "04-01")] {
        site.pass_seconds(seconds);
        assert_eq!(day_now(&visitor).await, format!("2030-{day}"));
    }
}

#[tokio::test]
async fn a_finished_daily_shows_place_streak_and_a_link_that_names_its_day() {
    let (site, ann) = arrive();
    for streak in ["1 day in a row", "2 days in a row"] {
        let table = ann.act("/jewels", "mode=daily&gems=power").await;
        assert!(ann.get(&table).await.has("#guarded #hint"), "a hint asks first");
        ann.finish(&table).await;
        let page = ann.get(&table).await;
        assert_eq!(
            (page.one("#place", ""), page.one("#standing .timer", "")),
            (format!("Place 1 {streak}"), "12:00:00".into())
        );
        let shared = page.one("#challenge", "value");
        assert!(shared.contains(&format!("day={}", day_now(&ann).await)) && !shared.contains("seed"), "{shared}");
        let next = ann.press(&table, "#again").await;
        assert!(ann.get(&next).await.one("#standing", "").contains("This game counts"));
        site.pass_seconds(24 * HOUR);
    }
    assert!(ann.get("/jewels?mode=daily&day=2030-01-01").await.one("#standing", "").contains("does not count"));
    ann.get("/jewels?mode=daily&day=2030-01-09").await.assert_says(422, "has not been dealt yet");
}

#[tokio::test]
async fn a_daily_that_was_begun_in_time_counts_for_an_hour_past_midnight() {
    let (site, ann) = arrive();
    let bea = site.stranger();
    let (early, late) =
        (ann.act("/jewels", "mode=daily&name=Ann").await, bea.act("/jewels", "mode=daily&name=Bea").await);
    site.pass_seconds(13 * HOUR - 1);
    ann.finish(&early).await;
    let has_seed = async || ann.get(&format!("{early}/record")).await.text.contains("seed");
    assert!(!has_seed().await);
    site.pass_seconds(2);
    bea.finish(&late).await;
    assert!(has_seed().await);
    assert_eq!(ann.get("/jewels/scores?day=2030-01-01").await.all("tbody bdi", ""), ["Ann"]);
}

#[tokio::test]
async fn until_the_ranked_try_is_finished_every_way_to_the_daily_board_leads_back_to_it() {
    let (_site, ann) = arrive();
    let table = ann.start("/jewels/new", "jewels-mode=1").await;
    ann.play(&table, ann.state(&table).await["legal"][0].as_str().unwrap()).await;
    let daily = "mode=daily&gems=power";
    assert_eq!(ann.get("/").await.one("#today a", "href"), table);
    assert_eq!(ann.get(&format!("/jewels?{daily}")).await.header("location"), table);
    assert_eq!(ann.act("/jewels", daily).await, table);
    assert_eq!(ann.act("/jewels", &format!("{daily}&day=2030-01-01")).await, table);
    assert_eq!(ann.start_from(&table, "").await, table);
    assert_eq!(ann.metric("tables_opened_total").await, 1);

    ann.finish(&table).await;
    let second_try = ann.get(&ann.act("/jewels", daily).await).await;
    assert!(second_try.one("#standing", "").starts_with("Only your first game"));
    assert_eq!(second_try.one("#first-try", "href"), table);
}

async fn a_hint_unranks_a_daily_and_keeps_the_streak(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    ann.finish(&ann.act("/jewels", "mode=daily&gems=power").await).await;
    site.pass_seconds(24 * HOUR);
    assert_eq!(
        ann.get("/").await.one("#today a", ""),
        "Jewels Play now Daily with powers, 2030-01-02 · 1 day in a row"
    );
    let table = ann.act("/jewels", "mode=daily&gems=power").await;
    ann.act(&format!("{table}/hint"), "").await;
    let score = crate::score_of(&ann.finish(&table).await);
    let page = ann.get(&table).await;
    assert_eq!(
        [page.one("h1 small", ""), page.one("#place", "")],
        ["Daily with powers, 2030-01-02", "2 days in a row"]
    );
    assert!(page.one("#standing", "").contains("A hint was taken"));
    assert_eq!(ann.get("/").await.one("#today .tag", ""), format!("{score} points"));
    assert!(!ann.get("/jewels/scores").await.has(".own"));
}

#[tokio::test]
async fn stars_measure_a_score_against_the_computers_on_the_same_board() {
    let (site, ann) = arrive();
    let careless = ann.act("/jewels", "mode=daily").await;
    ann.finish(&careless).await;
    let bea = site.stranger();
    let hinted = bea.act("/jewels", "mode=daily").await;
    while bea.state(&hinted).await["over"] == false {
        let cells = bea.htmx().post(&format!("{hinted}/hint"), "").await.all(".hinted", "value");
        bea.play(&hinted, &cells.join("-")).await;
    }
    let (low, high) = (ann.get(&careless).await, bea.get(&hinted).await);
    assert_eq!(low.one("#stars small", ""), high.one("#stars small", ""));
    let par: u64 = low.one("#stars small", "").replace(|letter: char| !letter.is_ascii_digit(), "").parse().unwrap();
    for (page, state) in [(low, ann.state(&careless).await), (high, bea.state(&hinted).await)] {
        let stars = match state["score"].as_u64().unwrap() * 100 / par {
            ..50 => "☆☆☆",
            50..75 => "★☆☆",
            75..100 => "★★☆",
            100.. => "★★★",
        };
        assert_eq!(page.one("#stars span", ""), stars);
    }
}

#[tokio::test]
async fn a_board_left_open_over_midnight_says_that_the_day_has_changed() {
    let (site, ann) = arrive();
    let (action, fields) = ann.get("/jewels?mode=daily").await.board_form();
    site.pass_seconds(13 * HOUR);
    let page = ann.get(&ann.act(&action, &format!("{fields}&move=a1-a2")).await).await;
    assert!(page.one("#notice", "").starts_with("The day has changed"));
    assert_eq!(page.one("h1 small", ""), "Daily, 2030-01-02");
}

async fn the_scores_open_at_ones_list_with_ones_own_row(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    // They all play alike, and of equal scores the older is higher.
    for _ in 0..11 {
        let other = site.stranger();
        other.finish(&other.act("/jewels", "mode=daily").await).await;
    }
    let table = ann.act("/jewels", "mode=daily&name=Ann").await;
    ann.finish(&table).await;
    site.pass_seconds(24 * HOUR);
    let scores = ann.get(&ann.get(&table).await.one("#scores", "href")).await;
    assert_eq!(scores.one("h2", ""), "Daily, 2030-01-01");
    assert_eq!(scores.all(".own td", "")[..2], ["12", "Ann (You)"]);
    let past_day = ann.get(&scores.one("main .primary", "href")).await;
    assert_eq!(past_day.one("h1 small", ""), "Daily, 2030-01-01");
}

async fn a_private_link_gives_no_copy_to_rehearse_on(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    let table = ann.act("/jewels", "mode=daily").await;
    let link = ann.get(&table).await.one("#seat-link", "value");
    let tablet = site.stranger();
    tablet.get(&link[link.find("/t/").unwrap()..]).await;
    assert_eq!(tablet.act("/jewels", "mode=daily").await, table);
    tablet.finish(&table).await;
    let second_try = tablet.get(&tablet.act("/jewels", "mode=daily").await).await;
    assert!(second_try.one("#standing", "").starts_with("Only your first game"));
}
