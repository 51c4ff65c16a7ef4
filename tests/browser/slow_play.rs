//! Several slow games at once, and alerts.

use serde_json::json;

use crate::{
    PHONE, SCRIPTED, Site,
    browser::Browser,
    push_service::{AUTH, P256DH, PushService},
    visitor::{Visitor, eventually},
};

/// The browser joins a game with days for a move, whose host has moved already.
async fn join_slow_game(site: &Site, browser: &Browser) -> (Visitor, String) {
    let host = Visitor::at(site.address);
    let table = host.act("/tic-tac-toe", "seat2=friend&clock=3d&name=Ann&cell=b2").await;
    browser.go(&site.url(&table)).await;
    browser.click("#join").await;
    browser.find(".own .to-move").await;
    (host, table)
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn one_tap_leads_from_game_to_game_and_the_title_counts_them() {
    let site = Site::start();
    let phone = PHONE.open(&site.url("/")).await;
    let (_, older) = join_slow_game(&site, &phone).await;
    join_slow_game(&site, &phone).await;
    phone.run("navigator.setAppBadge = async (count) => window.badge = count").await;
    phone.sees("title", "(2) Your move").await;
    phone.play("a1").await;
    phone.sees("title", "(1) Tic-tac-toe").await;
    phone.run("document.title = 'Tic-tac-toe'").await;
    assert_eq!(phone.text("title").await, "(1) Tic-tac-toe", "the count outlasts a new title");
    assert_eq!(phone.run("return window.badge").await, 1);
    phone.click("#to-next").await;
    phone.find(&format!("#board[action='{older}']")).await;
    phone.play("a1").await;
    eventually(async || phone.text("title").await.starts_with("Tic-tac-toe").then_some(())).await;
    assert_eq!(phone.run("return document.querySelector('#to-next')").await, json!(null));
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_open_home_page_lists_a_game_that_has_begun_to_wait() {
    let site = Site::start();
    let phone = PHONE.open(&site.url("/")).await;
    join_slow_game(&site, &phone).await;
    let (ann, table) = join_slow_game(&site, &phone).await;
    phone.play("a1").await;
    phone.find("#to-next").await;
    phone.go(&site.url("/")).await;
    phone.run("navigator.setAppBadge = async (count) => window.badge = count").await;
    let look_again =
        async || phone.run("document.dispatchEvent(new Event('visibilitychange')); return window.badge").await;
    eventually(async || (look_again().await == 1).then_some(())).await;
    ann.play(&table, "c3").await;
    look_again().await;
    phone.find(&format!("#waiting [href='{table}']")).await;
}

/// Chromium can reach no push service here, so only its answer to `subscribe` is made up.
#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_alert_goes_from_a_move_to_the_screen() {
    let service = PushService::start().await;
    let site = Site::with(&[&service.flag()]);
    let browser = SCRIPTED.open(&site.lan_url("/me")).await;
    browser.sees("#alerts", "not reached by HTTPS").await;

    let (ann, table) = join_slow_game(&site, &browser).await;
    browser.play("a1").await;
    browser.find("#seats > :not(.own) .to-move").await;
    assert_eq!(browser.run("return Notification.permission").await, "default");
    browser.command("Browser.grantPermissions", json!({ "permissions": ["notifications"] })).await;
    let endpoint = format!("{}/browser", service.origin());
    let subscription =
        format!("{{ endpoint: '{endpoint}', toJSON: () => ({{ keys: {{ p256dh: '{P256DH}', auth: '{AUTH}' }} }}) }}");
    browser.run(&format!("PushManager.prototype.subscribe = async () => ({subscription})")).await;
    browser.click("#alerts-on").await;
    browser.find("#alerts-note:not(:empty)").await;
    assert_eq!(
        browser.text("#alerts-note").await,
        "This device will tell you when it is your turn, unless you are looking at the game."
    );

    browser.go(&site.url("/import")).await;
    ann.play(&table, "c3").await;
    let message = service.push(1).await.message.to_string();
    browser.command("ServiceWorker.enable", json!({})).await;
    let delivery = json!({ "origin": site.url(""), "registrationId": "0", "data": message });
    eprintln!("delivering {message}");
    let shown = "navigator.serviceWorker.getRegistration('/me/').then((worker) => worker.getNotifications())
        .then((all) => arguments[0](all.map(({ title, body, data }) => [title, body, data])))";
    let shown = eventually(async || {
        browser.command("ServiceWorker.deliverPushMessage", delivery.clone()).await;
        // Chromium forgets a notification that is asked for before it is on the screen.
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        browser.client.execute_async(shown, Vec::new()).await.unwrap().get(0).cloned()
    });
    let shown = shown.await;
    assert_eq!(shown, json!(["Your move · Tic-tac-toe", "Against Ann", table]));
}
