//! What lies around a game, by keyboard alone: once with JavaScript, and once without.

use fantoccini::key::Key;

use crate::{
    PLAIN, SCRIPTED, Site,
    visitor::{Visitor, eventually},
};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_lost_game_is_reviewed_analysed_and_tried_again() {
    let site = Site::start();
    let table = Visitor::at(site.address).act("/tic-tac-toe", "seat2=me&moves=b2+b1+a1+c3+a3+a2+c1").await;
    for options in [SCRIPTED, PLAIN] {
        let browser = options.open(&site.url(&table)).await;
        browser.enter("#review").await;
        browser.sees("#status", "Move 2 of 7").await;
        browser.enter("#previous").await;
        browser.sees("#status", "Move 1 of 7").await;
        browser.enter("#analyse").await;
        browser.enter("#analysis a").await;
        browser.enter("#leave-line").await;
        browser.find("#aside:not(:has(#leave-line))").await;

        browser.go(&site.url(&format!("{table}/review"))).await;
        browser.enter("#try-again").await;
        browser.enter("#more > summary").await;
        browser.enter("#typing summary").await;
        browser.tab_to("#typed").await;
        browser.press(&format!("a1{}", char::from(Key::Enter))).await;
        let second_try = browser.table().await;
        let state = Visitor::at(site.address).state_once(&second_try, |state| state["moves"][2].is_string()).await;
        assert_eq!([&state["moves"][0], &state["moves"][1]], ["b2", "a1"]);
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn another_game_is_proposed_withdrawn_and_agreed_to() {
    let site = Site::start();
    for options in [SCRIPTED, PLAIN] {
        let friend = Visitor::at(site.address);
        // The browser is to move, so that without JavaScript its page does not reload under the keys.
        let table = friend.act("/tic-tac-toe", "seat2=friend&cell=b2").await;
        let browser = options.open(&site.url(&table)).await;
        browser.enter("#join").await;
        browser.find("#undo").await;
        browser.enter("#new").await;
        browser.enter("#other-games [value=gomoku]").await;
        browser.sees("h1", "Gomoku").await;
        browser.enter("#start").await;
        browser.sees("#status", "suggests a new game: Gomoku").await;
        browser.enter("#decline").await;
        browser.find("#prompt:not(:has(#answers))").await;

        friend.act(&format!("{table}/propose"), "game=three-in-a-row").await;
        browser.go(&site.url(&table)).await;
        browser.enter("#agree").await;
        browser.sees("h1", "Three in a row").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_passphrase_is_asked_in_a_chosen_language_and_leads_on_to_the_link() {
    let site = Site::with(&["--passphrase=open sesame"]);
    for options in [SCRIPTED, PLAIN] {
        let browser = options.open(&site.url("/gomoku?rule=renju")).await;
        for (phrase, language) in [("open", "de"), ("open sesame", "fr")] {
            browser.enter(&format!("footer [lang={language}]")).await;
            browser.find(&format!("html[lang={language}] [name=passphrase]:focus")).await;
            browser.press(&format!("{phrase}{}", char::from(Key::Enter))).await;
            browser.find(&format!("html[lang={language}] :is(.refusal, #board)")).await;
        }
        browser.sees("#goal", "Renju").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_projector_follows_the_room_and_lets_the_keyboard_leave() {
    let site = Site::start();
    for options in [SCRIPTED, PLAIN] {
        let room = Visitor::at(site.address).act("/rooms", "").await;
        let browser = options.open(&site.url(&room)).await;
        browser.enter("#projector").await;
        browser.tab_to("#to-room").await;
        Visitor::at(site.address).act(&format!("{room}/join"), "name=Ann").await;
        browser.sees(".projection .members", "Ann").await;
        if options.no_script {
            browser.enter("#still").await;
            browser.find("html:not(:has([http-equiv=refresh]))").await;
        } else {
            browser.find("#to-room:focus").await;
        }
        browser.enter("#to-room").await;
        eventually(async || (browser.client.current_url().await.ok()?.path() == room).then_some(())).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_game_is_set_up_on_the_sheet() {
    let site = Site::start();
    for options in [SCRIPTED, PLAIN] {
        let browser = options.open(&site.url("/chinese-checkers/new")).await;
        let right = char::from(Key::Right).to_string();
        for (row, steps) in [("[name=who]", 2), ("[name=checkers-players]", 1)] {
            browser.tab_to(row).await;
            browser.press(&right.repeat(steps)).await;
        }
        browser.tab_to("#name3").await;
        browser.press(&format!("Cy{}", char::from(Key::Enter))).await;
        browser.sees("#seats bdi", "Player 1Player 2Cy").await;
    }
}
