//! The boards that have no table: a replay, a position that is being set up, and a puzzle.

use crate::{
    LAN_NAME, PHONE, PLAIN, SCRIPTED, Site,
    browser::{Browser, Engine, Options},
    network::{click_all_at_once, slow_way_to},
    visitor::{Visitor, eventually},
};

fn cells(names: &str) -> Vec<String> {
    names.split(' ').map(|name| format!("#board button[value={name}]")).collect()
}

async fn is_in_sight(browser: &Browser, selector: &str) -> bool {
    browser
        .run(&format!("return document.querySelector('{selector}').getBoundingClientRect().bottom <= innerHeight"))
        .await
        == true
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn on_a_slow_link_quick_taps_all_count_and_the_address_keeps_them() {
    let site = Site::start();
    let slow = format!("http://{LAN_NAME}:{}", slow_way_to(site.address).await);
    let browser = SCRIPTED.open(&format!("{slow}/chess/study")).await;
    click_all_at_once(&browser, &cells("e2 e4 e7 e5 g1 f3")).await;
    browser.sees("#status", "move 3 of 3").await;
    browser.client.refresh().await.unwrap();
    browser.sees("#status", "move 3 of 3").await;

    browser.go(&format!("{slow}/tic-tac-toe/position")).await;
    click_all_at_once(&browser, &[cells("a1 b1"), vec!["#palette [value='2']".into()], cells("c3 b1")].concat()).await;
    browser.find("#as-text[value='..2/.../12. 1']").await;

    browser.go(&format!("{slow}/chess/puzzles/1")).await;
    click_all_at_once(&browser, &cells("e5 d3 d3")).await;
    browser.sees("#status", "Solved!").await;
}

#[tokio::test]
#[ignore = "needs the browsers and their drivers"]
async fn a_puzzle_is_failed_and_then_solved_with_javascript_and_without() {
    let site = Site::start();
    for options in [SCRIPTED, PLAIN, Options { engine: Engine::Firefox, ..SCRIPTED }] {
        let browser = options.open(&site.url("/chess/puzzles/1")).await;
        browser.play("h7-h6").await;
        browser.sees("#status", "had to win the game").await;
        browser.click("#try-again").await;
        browser.sees("#status", "Your move.").await;
        browser.click("#hint").await;
        browser.find(".hinted[value=e5]").await;
        browser.click(".hinted[value=e5]").await;
        browser.click("#board .reachable[value=d3]").await;
        browser.sees("#status", "Solved!").await;
        browser.click("#analyse").await;
        browser.sees("#status", "Black can force a win").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn on_a_phone_the_retry_and_the_analysis_are_in_sight() {
    let site = Site::start();
    let table = Visitor::at(site.address).act("/gomoku", "seat2=me&moves=g9+g8+h7+h8+k10+i8+a15+j8+f8+k8").await;
    let browser = PHONE.open(&site.url(&format!("{table}/review"))).await;
    browser.find("#try-again").await;
    assert!(is_in_sight(&browser, "#try-again").await);
    browser.click("#analyse").await;
    browser.find("#arrows").await;
    assert!(is_in_sight(&browser, "#analysis").await);
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_projector_follows_the_study_board_until_that_is_switched_off() {
    let (site, cookie) = (Site::start(), format!("parlour={}", "5".repeat(32)));
    let host = Visitor::at(site.address).sending("cookie", &cookie);
    let screen = host.act("/rooms", "").await + "/screen";
    let browser = SCRIPTED.open(&site.url("/import")).await;
    browser.run(&format!("document.cookie = '{cookie}'")).await;
    browser.go(&site.url("/chess/study")).await;
    browser.click(".showing[aria-pressed=false]").await;
    browser.play("e2-e4").await;
    eventually(async || host.get(&screen).await.has("#exhibit [aria-label='e4, white pawn']").then_some(())).await;
    browser.click(".showing[aria-pressed=true]").await;
    eventually(async || (!host.get(&screen).await.has("#exhibit")).then_some(())).await;
}
