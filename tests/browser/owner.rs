//! The owner's pages.

use fantoccini::key::Key;

use crate::{PLAIN, SCRIPTED, Site, visitor::Visitor};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_owner_finds_and_deletes_a_room_by_keyboard_with_and_without_javascript() {
    for options in [SCRIPTED, PLAIN] {
        let site = Site::start();
        let host = Visitor::at(site.address);
        let (rude, other) = (host.act("/rooms", "title=Rude!").await, host.act("/rooms", "title=Rude?").await);
        let browser = options.open(&site.lan_url(&site.owner_link())).await;
        browser.find("#stock").await;
        assert_eq!(browser.client.current_url().await.unwrap().as_str(), site.lan_url("/owner"));
        browser.enter("#to-all-rooms").await;
        browser.find("#kept li + li").await;
        browser.tab_to("#find").await;
        browser.press(&format!("de!{}", char::from(Key::Enter))).await;
        browser.find("#kept li:only-child").await;
        browser.enter("#kept summary").await;
        browser.enter("#kept button").await;
        browser.sees("#status", "The room has been deleted").await;
        assert_eq!((host.get(&rude).await.status, host.get(&other).await.status), (404, 200));
    }
}
