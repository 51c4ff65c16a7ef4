use fantoccini::key::Key;

use crate::{
    PHONE, PLAIN, SCRIPTED, Site,
    browser::{Options, playable},
    visitor::{Visitor, eventually},
};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn two_friends_play_in_two_languages_through_a_restart() {
    let mut site = Site::start();
    let host = SCRIPTED.open(&site.lan_url("/tic-tac-toe")).await;
    host.invite().await;
    host.click("[data-copy=invite-link]").await;
    host.sees("[data-copy=invite-link]", "Copied").await;
    let pasted_into = host.find("#host-name").await;
    pasted_into.send_keys(&format!("{}v", char::from(Key::Control))).await.unwrap();
    let link = pasted_into.prop("value").await.unwrap().unwrap();
    assert_eq!(link, site.lan_url(&host.table().await));

    let guest = Options { language: Some("pl"), ..PHONE }.open(&link).await;
    guest.find("#seat-offer [name=name]").await.send_keys("Babcia").await.unwrap();
    guest.click("#join").await;
    host.sees("#status", "Babcia has joined.").await;
    host.play("a1").await;
    guest.play("b1").await;
    host.sees("title", "Your move").await;

    site.stop();
    host.sees("#connection", "No connection").await;
    site.resume();
    host.play("a2").await;
    guest.play("b2").await;
    guest.click("#undo").await;
    host.click("#agree").await;
    guest.find(&playable("b2")).await;
    guest.play("c3").await;
    host.play("a3").await;
    guest.sees("#result", "Gracz 1").await;
    assert_eq!(host.text("#connection").await + &guest.text("#connection").await, "");

    guest.click("#again").await;
    host.sees("#again", "Next game").await;
    host.click("#again").await;
    guest.play("b2").await;
    host.sees("#status", "X marked b2. You play O. Player 1: Your move.").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn three_friends_play_to_the_end_one_without_javascript() {
    let site = Site::start();
    // Seats 1 and 2 are each one move from home.
    let position = "1/11/111/111./.......1...../............/.........../33333...../33333..../........2./.........22/.........222/.........2222/..../.../../.";
    let host = SCRIPTED
        .open(&site.url(&format!("/chinese-checkers?players=3&seat2=friend&seat3=friend&position={position}+1")))
        .await;
    host.play("e8-d4").await;
    let link = site.url(&host.table().await);
    let second = Options { language: Some("ja"), ..SCRIPTED }.open(&link).await;
    second.click("#join").await;
    second.find("#undo").await;
    let third = Options { language: Some("de"), ..PLAIN }.open(&link).await;
    third.click("#join").await;
    third.find("#undo").await;
    assert_ne!(
        host.run("return document.querySelector('.cells button').value").await,
        second.run("return document.querySelector('.cells button').value").await
    );

    host.sees("#result", "You won!").await;
    assert_eq!(second.text("#result").await, "", "the game goes on for the places");
    second.play("j9-j10").await;
    third.sees("#result", "3").await;
    host.sees("#seats", "Place 3").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn eight_live_tabs_leave_the_site_working_and_a_hidden_one_hears_of_its_turn() {
    let (site, mut guests) = (Site::start(), Vec::new());
    let browser = SCRIPTED.open("about:blank").await;
    let first_tab = browser.client.window().await.unwrap();
    for tab in 0..8 {
        if tab > 0 {
            browser.client.switch_to_window(browser.client.new_window(true).await.unwrap().handle).await.unwrap();
        }
        browser.go(&site.url("/tic-tac-toe?seat2=friend")).await;
        browser.play("b2").await;
        let (guest, table) = (Visitor::at(site.address), browser.table().await);
        guest.act(&format!("{table}/join"), "").await;
        browser.sees("#status", "has joined").await;
        guests.push((guest, table));
    }
    // The first tab tells of its title from the background, without being switched to.
    let last_tab = browser.client.window().await.unwrap();
    browser.client.switch_to_window(first_tab).await.unwrap();
    browser.run("setInterval(() => localStorage.title = document.title, 200)").await;
    browser.client.switch_to_window(last_tab).await.unwrap();
    guests[0].0.play(&guests[0].1, "a1").await;
    let title = async || browser.run("return localStorage.title ?? ''").await;
    eventually(async || title().await.as_str()?.starts_with("Your move").then_some(())).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_phone_shows_the_whole_board_again_once_the_friend_has_come() {
    let site = Site::start();
    let host = PHONE.open(&site.url("/tic-tac-toe")).await;
    let top = async || host.run("return document.getElementById('stage').getBoundingClientRect().top").await.as_f64();
    host.invite().await;
    host.find("#invitation").await;
    eventually(async || top().await.filter(|&top| top < -20.0)).await;
    Visitor::at(site.address).act(&format!("{}/join", host.table().await), "").await;
    eventually(async || top().await.filter(|&top| top > -1.0)).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_name_that_is_being_typed_outlasts_the_friends_arrival() {
    let site = Site::start();
    let host = SCRIPTED.open(&site.url("/tic-tac-toe")).await;
    host.invite().await;
    host.find("#host-name").await.send_keys("An").await.unwrap();
    let (guest, table) = (Visitor::at(site.address), host.table().await);
    guest.act(&format!("{table}/join"), "").await;
    host.sees("#status", "has joined").await;
    host.press(&format!("n{}", char::from(Key::Enter))).await;
    host.sees("#seats", "Ann").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_open_invitation_follows_the_host_to_another_game() {
    let site = Site::start();
    let host = Visitor::at(site.address);
    let table = host.start("/tic-tac-toe/new", "who=friend").await;
    let guest = SCRIPTED.open(&site.url(&table)).await;
    guest.find("#join").await;
    host.start(&format!("{table}/new?game=gomoku"), "clock=3%2B2").await;
    guest.sees("#seat-offer", "Freestyle, 15×15 · Clock 3+2").await;
}
