//! The daily board, and when its day turns. The tests' clock starts on 2030-01-01, at noon UTC.

use crate::{Visitor, arrive, arrive_with};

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
        let next = ann.press(&table, "#new").await;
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
