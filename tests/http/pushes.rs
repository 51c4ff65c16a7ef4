//! What a page's stream is sent.

use std::io::Write;

use reqwest::Method;

use crate::{arrive, visitor::Page};

#[tokio::test]
async fn each_reader_is_pushed_the_board_in_their_own_language_and_the_mover_nothing() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend").await;
    let guest = site.guest_of(&table, "Bea").await;
    let address = |page| format!("{table}/events?page={page}&seq=0");
    let mut own = host.stream(&address(1)).await;
    let mut german = guest.sending("accept-language", "de").stream(&address(2)).await;
    let mut watching = site.stranger().stream(&address(3)).await;
    let mut program = guest.listen(&table).await;
    for stream in [&mut own, &mut german, &mut watching] {
        stream.next_drawn().await;
    }
    let seq = program.next().await.unwrap();
    host.htmx().sending("parlour-page", "1").post(&table, "cell=b2").await.assert_says(200, "X marked b2");
    let pushed = german.next_drawn().await;
    assert!(pushed.has(".open") && pushed.one("[value=a1]", "aria-label") == "a1, leer");
    watching.next_drawn().await.assert_says(200, "You are watching");
    assert_eq!(program.next().await, Some(seq + 1));
    guest.play(&table, "a1").await;
    own.next_drawn().await.assert_says(200, "O marked a1");
}

#[tokio::test]
async fn a_missed_push_is_repaired_by_asking() {
    let (_site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=me").await;
    let page = host.get(&table).await;
    let asking = format!("{table}?seq={}&stamp={}", page.one("#live", "data-seq"), page.one("#live", "data-stamp"));
    assert_eq!(host.htmx().get(&asking).await.status, 204);
    host.play(&table, "b2").await;
    host.htmx().get(&asking).await.assert_says(200, "X marked b2");
}

#[tokio::test]
async fn a_pushed_move_is_at_most_4_kb_and_unpacks() {
    let (site, host) = arrive();
    let stones = "h8+h9+i8+g8+j7+i9+j9+j8+k7+g10+f11+g9+g7+f9+e9+k10+l7+i7+k6+k8";
    for (game, form) in [
        ("/gomoku", format!("moves={stones}")),
        ("/tic-tac-toe", format!("width=15&height=15&line=5&moves={stones}")),
        ("/chinese-checkers", "players=6&seat3=me&seat4=me&seat5=me&seat6=me".into()),
    ] {
        let table = host.act(game, &format!("seat2=friend&{form}")).await;
        let guest = site.guest_of(&table, "Bea").await.sending("accept-encoding", "gzip");
        let mut stream = guest.stream(&format!("{table}/events?page=1&seq=0")).await;
        let mut unpacked = flate2::write::GzDecoder::new(Vec::new());
        unpacked.write_all(&stream.chunk().await.unwrap()).unwrap();
        host.play(&table, host.state(&table).await["legal"][0].as_str().unwrap()).await;
        let push = stream.chunk().await.unwrap();
        unpacked.write_all(&push).and_then(|()| unpacked.flush()).unwrap();
        assert_eq!(str::from_utf8(unpacked.get_ref()).unwrap().matches("id=\"live\"").count(), 2, "{game}");
        assert!(push.len() <= 4000, "{game}: {} bytes", push.len());
    }
}

#[tokio::test]
async fn the_headers_of_http_are_read_and_written_properly() {
    let (_site, host) = arrive();
    for (accepted, sent) in [("GZIP", "gzip"), ("*", "gzip"), ("gzip;Q=0", ""), ("identity", "")] {
        assert_eq!(
            host.sending("accept-encoding", accepted).get("/").await.header("content-encoding"),
            sent,
            "{accepted}"
        );
    }
    let table = host.act("/tic-tac-toe", "").await;
    assert_eq!(host.get(&format!("{table}/undo")).await.header("allow"), "POST");
    assert_eq!(Page::of(host.request(Method::HEAD, &format!("{table}/events"))).await.unwrap().status, 200);
}
