//! A live page is never stale or stuck.

use std::net::SocketAddr;

use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy},
    net::TcpStream,
};

use crate::{
    PLAIN, SCRIPTED, Site,
    browser::Browser,
    network::{click_all_at_once, serve, slow_way_to},
    visitor::{Visitor, eventually},
};

/// The browser has the first seat, and has joined a friend's game.
async fn joining(site: &Site, origin: &str, setup: &str) -> (Browser, Visitor, String) {
    let friend = Visitor::at(site.address);
    let table = friend.act("/tic-tac-toe", &format!("seat1=friend&seat2=me&{setup}")).await;
    let browser = SCRIPTED.open(&format!("{origin}{table}")).await;
    browser.click("#join").await;
    browser.find("#undo").await;
    (browser, friend, table)
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_click_whose_button_has_gone_strands_nothing_behind_it() {
    let site = Site::start();
    let port = slow_way_to(site.address).await;
    let browser = SCRIPTED.open(&format!("http://127.0.0.1:{port}/tic-tac-toe?seat2=me&moves=a1+b1+a2")).await;
    browser.play("b2").await;
    click_all_at_once(&browser, &["[value=a3]"].map(String::from)).await;
    assert_eq!(browser.run("return document.querySelector('[aria-busy]')?.value").await, "a3", "a tap shows at once");
    // Each is somewhere else on the screen, or it would be taken for the rest of a double tap.
    let press = "for (const [place, id] of ['hint', 'undo'].entries()) document.getElementById(id)
        .dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: 100 * (place + 1) }))";
    browser.run(press).await;
    browser.sees("#seats", "1 win").await;
    eventually(async || (browser.run("return document.querySelector('[aria-busy]')").await.is_null()).then_some(()))
        .await;

    let cookie = browser.client.get_named_cookie("parlour").await.unwrap();
    let elsewhere = Visitor::at(site.address).sending("cookie", &format!("parlour={}", cookie.value()));
    elsewhere.act(&format!("{}/name", browser.table().await), "name1=Ann").await;
    browser.sees("#seats", "Ann").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn after_a_sleep_the_clock_shows_the_servers_time() {
    let site = Site::start();
    let (browser, friend, table) = joining(&site, &site.url(""), "clock=10%2B0").await;
    browser.play("b2").await;
    friend.play(&table, "a1").await;
    browser.find(".own .timer[data-millis]").await;
    site.pass_seconds(300);
    // Only the clock on the wall goes on while a device sleeps. It is a minute fast, too.
    browser.run("const now = Date.now; Date.now = () => now() + 360000").await;
    let minutes = async || browser.text(".own .timer").await;
    eventually(async || Some(minutes().await).filter(|shown| shown.starts_with("4:5") || shown == "5:00")).await;
}

/// Passes a stream's headers on, and holds its body back for good.
async fn way_that_holds_streams_back(site: SocketAddr) -> u16 {
    serve(move |browser| async move {
        let (mut requests, mut to_browser) = browser.into_split();
        let (mut replies, mut to_site) = TcpStream::connect(site).await?.into_split();
        tokio::spawn(async move { copy(&mut requests, &mut to_site).await });
        let mut buffer = vec![0; 65536];
        let mut is_stream = false;
        while let length @ 1.. = replies.read(&mut buffer).await? {
            let text = String::from_utf8_lossy(&buffer[..length]);
            if text.contains("text/event-stream") {
                is_stream = true;
                to_browser.write_all(&buffer[..text.find("\r\n\r\n").unwrap() + 4]).await?;
            } else if !is_stream {
                to_browser.write_all(&buffer[..length]).await?;
            }
        }
        std::io::Result::Ok(())
    })
    .await
}

/// Counts the page's checks, which come every three seconds, until it shows `news`.
async fn checks_until(browser: &Browser, news: &str) -> u64 {
    let count = "const [news, done] = arguments;
        let checks = 0;
        const counting = setInterval(() => checks++, 3000);
        setInterval(() => document.getElementById('status').textContent.includes(news) && done(checks), 50)";
    browser.client.execute_async(count, vec![json!(news)]).await.unwrap().as_u64().unwrap()
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_stream_that_is_held_back_does_not_count() {
    let site = Site::start();
    let origin = format!("http://127.0.0.1:{}", way_that_holds_streams_back(site.address).await);
    let (browser, friend, table) = joining(&site, &origin, "").await;
    for (own, theirs) in [("b2", "a1"), ("c3", "a3")] {
        browser.play(own).await;
        friend.play(&table, theirs).await;
        assert!(checks_until(&browser, &format!("O marked {theirs}")).await < 3, "a trusted stream waits for seven");
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn deleting_a_table_or_a_room_ends_well() {
    let site = Site::start();
    let origin = format!("http://127.0.0.1:{}", slow_way_to(site.address).await);
    let browser = SCRIPTED.open(&format!("{origin}/tic-tac-toe?seat2=me")).await;
    browser.play("b2").await;
    let is_streaming = async || (Visitor::at(site.address).metric("streams").await == 1).then_some(());
    eventually(is_streaming).await;
    for control in ["#more > summary", "#deleting summary", "#deleting button"] {
        browser.click(control).await;
    }
    browser.find(".tiles").await;

    browser.go(&format!("{origin}/rooms")).await;
    browser.click("#open-room").await;
    browser.find("#room").await;
    eventually(is_streaming).await;
    for control in ["#deleting summary", "#deleting button"] {
        browser.click(control).await;
    }
    browser.find("#open-room, .tiles").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_same_phrase_said_twice_shows_twice() {
    let site = Site::start();
    let (browser, friend, table) = joining(&site, &site.url(""), "").await;
    for _ in 0..2 {
        site.pass_seconds(6);
        friend.act(&format!("{table}/say"), "phrase=oops").await;
        browser.find(&format!("#said-{}", site.now().0)).await;
        browser.find(&format!("#status #heard-{}", site.now().0)).await;
    }
    browser.click("#say summary").await;
    browser.click("#greetings [value=oops]").await;
    browser.find("#say summary:focus").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn on_a_slow_link_a_change_of_mind_counts_and_so_does_an_undo_behind_ones_own_move() {
    let site = Site::start();
    let origin = format!("http://127.0.0.1:{}", slow_way_to(site.address).await);
    let browser = SCRIPTED.open(&format!("{origin}/three-in-a-row")).await;
    click_all_at_once(&browser, &["a1", "b3", "a1", "b2"].map(|cell| format!("[value={cell}]"))).await;
    browser.sees("#status", "moved a1 to b2").await;

    for opponent in ["me", "beginner"] {
        let cookie = browser.client.get_named_cookie("parlour").await.unwrap();
        let elsewhere = Visitor::at(site.address).sending("cookie", &format!("parlour={}", cookie.value()));
        let table = elsewhere.act("/tic-tac-toe", &format!("seat2={opponent}&moves=a1+c3")).await;
        browser.go(&format!("{origin}{table}")).await;
        click_all_at_once(&browser, &["[value=b2]", "#undo"].map(String::from)).await;
        browser.sees("#status", "gone back").await;
        assert_eq!(elsewhere.state(&table).await["moves"], json!(["a1", "c3"]), "against {opponent}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_page_follows_the_switches_and_the_language_that_another_tab_sets() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/gomoku?seat2=me")).await;
    browser.play("h8").await;
    let changes = [
        ("/preferences", "numbers=1", "a1", "[name=numbers][aria-pressed=true]"),
        ("/language", "lang=de", "a2", "html[lang=de]"),
    ];
    for (path, form, cell, sign) in changes {
        let post = "const [path, form, done] = arguments;
            fetch(path, { method: 'POST', body: new URLSearchParams(form) }).then(() => done())";
        browser.client.execute_async(post, vec![json!(path), json!(form)]).await.unwrap();
        browser.click(&format!("[name=cell][value={cell}]")).await;
        browser.find(sign).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn without_javascript_drawers_and_forms_are_on_a_page_that_stands_still() {
    let site = Site::start();
    let friend = Visitor::at(site.address);
    let table = friend.act("/tic-tac-toe", "seat2=friend").await;
    let browser = PLAIN.open(&site.url(&table)).await;
    browser.click("#join").await;
    browser.click("#to-more").await;
    browser.find("html:not(:has([http-equiv=refresh])) #more[open]").await;
    browser.click("#still a").await;
    browser.click("#to-more").await;
    browser.click("#resigning summary").await;
    browser.click("#resign").await;
    browser.sees("#result", "has resigned").await;

    let room = friend.act("/rooms", "").await;
    browser.go(&site.url(&room)).await;
    browser.find("#join-name").await.send_keys("Ann").await.unwrap();
    browser.click("#join").await;
    browser.find("#to-forms").await;
    assert!(!browser.find("#open-table").await.is_displayed().await.unwrap());
    browser.click("#to-forms").await;
    browser.find("html:not(:has([http-equiv=refresh])) #still").await;
    browser.click("#open-table").await;
    browser.table().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_sound_that_is_not_allowed_yet_is_dropped_and_a_tap_allows_the_next() {
    let site = Site::start();
    let (browser, friend, table) = joining(&site, &site.url(""), "").await;
    // As WebKit does, this lets the sound start only during a tap.
    let strict = "window.notes = 0;
        window.AudioContext = class extends AudioContext {
            isAllowed = false;
            get state() { return this.isAllowed ? 'running' : 'suspended'; }
            resume() { this.isAllowed ||= window.event?.type === 'click'; return Promise.resolve(); }
            createOscillator() { notes++; return super.createOscillator(); }
        };
        localStorage.setItem('parlour-sound', 'on')";
    browser.play("b2").await;
    browser.run(strict).await;
    friend.play(&table, "a1").await;
    browser.sees("#status", "O marked a1").await;
    browser.click("#more > summary").await;
    assert_eq!(browser.run("return notes").await, 0);
    browser.play("c3").await;
    eventually(async || (browser.run("return notes").await == 1).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_game_on_the_home_page_leaves_the_way_back_home() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/")).await;
    browser.play("b3-a2").await;
    browser.sees("#status", "Red moved").await;
    browser.click("#games [href*=gomoku]").await;
    browser.sees("h1", "Gomoku").await;
    browser.client.back().await.unwrap();
    browser.sees("#waiting", "Three in a row").await;
}
