use futures_util::future::join_all;

use crate::{arrive, arrive_with, visitor::eventually};

#[tokio::test]
async fn a_class_of_a_hundred_behind_one_address_meets_no_limit() {
    let (site, _) = arrive();
    let pupil = async |_| {
        let pupil = site.stranger();
        pupil.act("/jewels", "").await;
        let mut stream = pupil.listen(&pupil.act("/tic-tac-toe", "seat2=friend").await).await;
        assert_eq!(stream.next().await, Some(0));
        stream
    };
    let _open = join_all((0..100).map(pupil)).await;
    let metrics = site.stranger().get("/metrics").await.text;
    assert!(metrics.contains("parlour_streams 100\n") && metrics.contains("parlour_tables_opened_total 200\n"));
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_named_proxy() {
    for (proxy, status_of_another) in [("--trusted-proxy=127.0.0.1", 303), ("--trusted-proxy=10.0.0.0/8", 429)] {
        let (_site, visitor) = arrive_with(&["--rate-limit=1", proxy]);
        let from = |addresses| visitor.sending("x-forwarded-for", addresses);
        let table = from("192.0.2.1").act("/three-in-a-row", "").await;
        let refused = from("198.51.100.9, 192.0.2.1").post("/jewels", "").await;
        refused.assert_says(429, "Too many new games");
        assert_eq!(refused.header("retry-after"), "5");
        assert_eq!(from("192.0.2.2").post("/jewels", "").await.status, status_of_another);
        from("192.0.2.1").play(&table, "b3-a2").await;
    }
}

#[tokio::test]
async fn streams_past_the_limit_get_503_until_one_closes() {
    let (_site, visitor) = arrive_with(&["--max-streams=1"]);
    let table = visitor.act("/tic-tac-toe", "").await;
    let (first, events) = (visitor.listen(&table).await, format!("{table}/events"));
    assert_eq!(visitor.get(&events).await.status, 503);
    drop(first);
    eventually(async || visitor.request(reqwest::Method::GET, &events).send().await.unwrap().error_for_status().ok())
        .await;
}

#[tokio::test]
async fn tables_past_the_hosts_age_are_deleted() {
    let (mut site, visitor) = arrive_with(&["--keep-days=2"]);
    let old = visitor.act("/jewels", "").await;
    site.pass_seconds(36 * 60 * 60);
    let recent = visitor.act("/jewels", "").await;
    site.stop();
    site.pass_seconds(36 * 60 * 60);
    site.resume();
    eventually(async || (visitor.get(&old).await.status == 404).then_some(())).await;
    assert_eq!(visitor.get(&recent).await.status, 200);
}

#[tokio::test]
async fn the_rate_limit_keeps_nobody_from_a_table_that_exists() {
    let (_site, visitor) = arrive_with(&["--rate-limit=2"]);
    let (action, fields) = visitor.get("/tic-tac-toe?seat2=me&moves=a1+b1+a2+b2").await.board_form();
    let table = visitor.act(&action, &format!("{fields}&cell=a3")).await;
    let next = visitor.act(&format!("{table}/again"), "").await;
    assert_eq!(visitor.post("/jewels", "").await.status, 429);
    assert_eq!(visitor.act(&format!("{table}/again"), "").await, next);
    assert_eq!(visitor.act(&action, &fields).await, table);
}
