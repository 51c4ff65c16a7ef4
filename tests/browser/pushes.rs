//! Boards that arrive by the stream and as answers, in any order.

use serde_json::json;

use crate::{
    SCRIPTED, Site,
    browser::Browser,
    visitor::{Visitor, eventually},
};

/// Holds the page's next POST back until `release()` is called: before it is sent, or once it is answered.
const HOLD: &str = "const real = fetch, early = arguments[0], gate = new Promise((open) => window.release = open);
    window.fetch = async (address, request) => {
        if (request?.method !== 'POST') return real(address, request);
        if (early) await gate;
        const response = await real(address, request);
        return gate.then(() => response);
    }";

async fn with_a_friend(site: &Site) -> (Browser, Visitor, String) {
    let host = SCRIPTED.open(&site.url("/tic-tac-toe?seat2=friend")).await;
    host.play("b2").await;
    let (guest, table) = (Visitor::at(site.address), host.table().await);
    guest.act(&format!("{table}/join"), "name=Bea").await;
    guest.play(&table, "a1").await;
    host.sees("#status", "O marked a1").await;
    (host, guest, table)
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_push_that_crosses_a_click_leaves_the_newest_board_in_either_order() {
    for is_push_first in [false, true] {
        let site = Site::start();
        let (host, guest, table) = with_a_friend(&site).await;
        host.client.execute(HOLD, vec![json!(is_push_first)]).await.unwrap();
        host.click("[value=c3]").await;
        if is_push_first {
            guest.act(&format!("{table}/name"), "name=Beatrice").await;
            host.run("release()").await;
            guest.state_once(&table, |state| state["turn"] == 2).await;
            guest.play(&table, "a3").await;
        } else {
            guest.state_once(&table, |state| state["turn"] == 2).await;
            guest.play(&table, "a3").await;
            host.run("release()").await;
        }
        host.sees("#status", "O marked a3").await;
        host.find(&format!("#live[data-seq='{}']", guest.state(&table).await["seq"])).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_refused_stream_falls_back_to_polling_quietly() {
    let site = Site::with(&["--max-streams=1"]);
    let other = Visitor::at(site.address);
    let _only_stream = other.listen(&other.act("/tic-tac-toe", "").await).await;
    let (host, ..) = with_a_friend(&site).await;
    assert_eq!(host.text("#connection, .refusal").await, "");
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_move_made_offline_is_sent_once_the_server_is_back() {
    let mut site = Site::start();
    let (host, ..) = with_a_friend(&site).await;
    site.stop();
    host.click("[value=c3]").await;
    host.sees("#connection", "No connection").await;
    site.resume();
    host.sees("#status", "X marked c3").await;
    eventually(async || host.text("#connection").await.is_empty().then_some(())).await;
}
