//! One person on several devices, and several on one.

use scraper::{Html, Selector};

use crate::{PHONE, PLAIN, SCRIPTED, Site, browser::Browser, visitor::Visitor};

/// The names of the pictures that the page shows for a PIN.
async fn pictures(browser: &Browser) -> Vec<String> {
    browser.find(".pin").await;
    let page = Html::parse_document(&browser.client.source().await.unwrap());
    page.select(&Selector::parse(".pin img").unwrap()).map(|picture| picture.attr("alt").unwrap().to_owned()).collect()
}

async fn sign_in(tablet: &Browser, member: u32, pictures: &[String]) {
    tablet.click(&format!("#returning a[href$='member={member}']")).await;
    for (count, picture) in pictures.iter().enumerate() {
        tablet.find(&format!("#tapped > :nth-child({}) > :not([hidden])", count + 1)).await;
        tablet.click(&format!("#keypad button:has([alt={picture}])")).await;
    }
}

async fn join(tablet: &Browser, name: &str) -> Vec<String> {
    tablet.find("#join-name").await.send_keys(name).await.unwrap();
    tablet.click("#join").await;
    pictures(tablet).await
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn two_pupils_swap_two_tablets_twice() {
    let site = Site::start();
    let room = Visitor::at(site.address).act("/rooms", "").await;
    let mut tablets = [PHONE.open(&site.lan_url(&room)).await, PLAIN.open(&site.lan_url(&room)).await];
    let pins = [join(&tablets[0], "Ella").await, join(&tablets[1], "Elia").await];
    tablets[0].click("#members a[href$='member=2']").await;
    tablets[0].find("[name=with]").await.select_by_value("game=tic-tac-toe").await.unwrap();
    tablets[0].click("#open-table").await;
    tablets[0].play("b2").await;
    let table = tablets[0].table().await;

    for (elias, ellas) in [("a1", "c3"), ("a3", "a2")] {
        tablets.swap(0, 1);
        for (index, name) in ["Ella", "Elia"].into_iter().enumerate() {
            tablets[index].click(".not-you").await;
            tablets[index].find("#returning").await;
            assert_eq!(tablets[index].value("#join-name").await, "");
            sign_in(&tablets[index], index as u32 + 1, &pins[index]).await;
            tablets[index].sees(".self", name).await;
        }
        tablets[1].click("#waiting a").await;
        tablets[1].play(elias).await;
        tablets[0].go(&site.lan_url("/")).await;
        tablets[0].click("#waiting a").await;
        tablets[0].play(ellas).await;
    }
    assert_eq!(site.state(&table).await["moves"].as_array().unwrap().len(), 5);
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_class_and_its_host_come_back_after_the_address_has_changed() {
    let site = Site::start();
    let laptop = SCRIPTED.open(&site.url("/rooms")).await;
    laptop.click("#open-room").await;
    laptop.click("#to-card").await;
    laptop.find(".key").await;
    let (key, code) = (laptop.text(".key code").await, laptop.text(".whence code").await);
    laptop.click("#kept").await;
    laptop.click("#to-class-list").await;
    laptop.find("#names").await.send_keys("Ann\n").await.unwrap();
    laptop.click("#add").await;
    let anns = pictures(&laptop).await;

    // No cookie goes along to another host name.
    let tablet = PHONE.open(&site.lan_url("/t")).await;
    laptop.go(&site.lan_url("/t")).await;
    for browser in [&tablet, &laptop] {
        browser.find("[name=id]").await.send_keys(&format!("{code}\n")).await.unwrap();
    }
    laptop.click("#as-host summary").await;
    laptop.find("#card").await.send_keys(&format!("{key}\n")).await.unwrap();
    laptop.find("#starting").await;
    tablet.find("#join-name").await.send_keys("ann\n").await.unwrap();
    for picture in &anns {
        tablet.click(&format!("#keypad button:has([alt={picture}])")).await;
    }
    tablet.sees(".self", "Ann").await;

    laptop.click("#members a").await;
    laptop.click("#removing summary").await;
    laptop.click("#removing button").await;
    tablet.sees("#notice", "removed you").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_new_phone_takes_over_from_the_old() {
    let site = Site::start();
    let old = PLAIN.open(&site.url("/tic-tac-toe?seat2=me")).await;
    old.play("b2").await;
    old.click("#to-me").await;
    old.click("#make-link").await;
    let new = PHONE.open(&old.value("#device-link").await).await;
    new.sees("#consequences", "nothing here is lost").await;
    new.click("#use-link").await;
    new.click("#waiting a").await;
    new.play("a1").await;
    new.click("#to-me").await;
    new.click("#sign-out-others").await;
    new.sees("#status", "No other device").await;
    old.go(&site.url("/t/mine")).await;
    assert_eq!(old.text("#tables .listed").await, "");
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_card_in_another_tab_is_gone_once_the_tablet_is_handed_on() {
    let site = Site::start();
    let room = site.url(&Visitor::at(site.address).act("/rooms", "").await);
    let tablet = SCRIPTED.open(&room).await;
    join(&tablet, "Ella").await;
    tablet.go(&format!("{room}/card")).await;
    tablet.find(".pass").await;
    let first_tab = tablet.client.window().await.unwrap();
    tablet.client.switch_to_window(tablet.client.new_window(true).await.unwrap().handle).await.unwrap();
    tablet.go(&room).await;
    tablet.click(".not-you").await;
    tablet.find("#returning").await;
    tablet.client.switch_to_window(first_tab).await.unwrap();
    tablet.find("main:not(:has(.pass))").await;
}
