//! Being a member of a room on any device, and ceasing to be one.

use futures_util::future::join_all;
use serde_json::Value;

use crate::{Visitor, arrive, arrive_with, both_stores::on_both_stores, rooms::room_of};

on_both_stores!(
    two_pupils_swap_tablets_and_each_has_only_their_own_games,
    five_wrong_tries_switch_a_pin_off_until_the_host_renews_it,
    renewing_ends_the_pin_the_card_and_their_sign_ins,
    guesses_that_are_sent_together_count_one_by_one,
    a_removed_member_is_told_and_their_card_opens_nothing,
);

pub async fn pin_of(host: &Visitor, room: &str, member: usize) -> String {
    let state = host.state(room).await;
    let found = state["members"].as_array().unwrap().iter().find(|entry| entry["id"] == member).unwrap();
    found["pin"].as_str().unwrap().to_owned()
}

pub async fn sign_in(device: &Visitor, host: &Visitor, room: &str, member: usize) {
    let pin = pin_of(host, room, member).await;
    device.act(&format!("{room}/sign-in"), &format!("member={member}&pin={pin}")).await;
}

pub async fn card_of(host: &Visitor, room: &str, member: usize) -> String {
    host.get(&format!("{room}/member?member={member}")).await.one("#private-link", "value")
}

async fn me(device: &Visitor, room: &str) -> Value {
    device.state(room).await["me"].take()
}

/// No PIN has a picture twice.
const WRONG: &str = "1111";

async fn two_pupils_swap_tablets_and_each_has_only_their_own_games(database: &str) {
    let (_site, host) = arrive_with(&[database]);
    let (room, [red, blue, cy]) = room_of(&host, ["Ann", "Bea", "Cy"]).await;
    let anns = red.act(&format!("{room}/table"), "game=tic-tac-toe&member=3").await;
    let shared = blue.act(&format!("{room}/table"), "game=tic-tac-toe&member=1").await;

    sign_in(&red, &host, &room, 2).await;
    assert_eq!(red.listed().await, [shared.as_str()]);
    assert_eq!(red.post(&anns, "move=b2").await.status, 403);
    assert_eq!(red.htmx().post(&anns, "move=b2").await.status, 403);
    red.htmx().post(&shared, "move=b2").await;
    assert_eq!(red.moves(&shared).await, ["b2"], "the tablet plays Bea's seat, although Ann joined on it");
    assert_eq!(red.get(&shared).await.one(".self bdi", ""), "Bea");

    blue.press(&room, ".not-you").await;
    let home = blue.get("/").await;
    assert!(!home.text.contains("Bea") && !home.has("#rooms .card") && blue.listed().await.is_empty());
    sign_in(&blue, &host, &room, 1).await;
    blue.play(&shared, "a1").await;
    assert_eq!(blue.get("/").await.all("#waiting .listed a", "href"), [anns.as_str()]);
    assert_eq!(blue.get("/").await.one("#rooms .self bdi", ""), "Ann");

    for tablet in [&red, &blue] {
        tablet.act("/forget", "").await;
    }
    assert_eq!(cy.state(&room).await["members"].as_array().unwrap().len(), 3);
    assert!(cy.get(&shared).await.one("#seats", "").contains("Bea"));
}

#[tokio::test]
async fn a_third_pupil_joins_on_a_tablet_as_someone_new() {
    let (_site, host) = arrive();
    let (room, [tablet]) = room_of(&host, ["Ann"]).await;
    for _ in 0..2 {
        tablet.act(&format!("{room}/sign-out"), "").await;
    }
    assert_eq!(tablet.get(&room).await.one("#join-name", "value"), "");
    tablet.act(&format!("{room}/join"), "name=Bea").await;
    assert_eq!(me(&tablet, &room).await, 2);
    tablet.act("/forget", "").await;
    assert_eq!(host.get(&room).await.all(".members bdi", ""), ["Ann"]);
}

#[tokio::test]
async fn a_stranger_is_asked_first_and_taps_four_pictures_without_javascript() {
    let (site, host) = arrive();
    let (room, [_, _]) = room_of(&host, ["bea", "Ann"]).await;
    host.act(&format!("{room}/close"), "").await;
    let phone = site.stranger();
    let joining = phone.get(&room).await;
    assert_eq!(joining.all("#returning .names a", ""), ["Ann", "bea"]);
    let mut page = phone.get(&joining.one("#returning .names a", "href")).await;
    let pictures = host.get(&format!("{room}/member?member=2")).await.all(".pin img", "alt");
    // The second tap on a picture changes nothing.
    for picture in [&pictures[0]].into_iter().chain(&pictures) {
        let (action, fields) = page.form_of("#keypad");
        let pin = page.one(&format!("#keypad button:has([alt={picture}])"), "value");
        page = phone.post(&action, &format!("{fields}&pin={pin}")).await;
    }
    assert_eq!((page.status, me(&phone, &room).await), (303, 2.into()));
}

#[tokio::test]
async fn a_taken_name_leads_to_signing_in() {
    let (site, host) = arrive();
    let (room, _) = room_of(&host, ["Ann"]).await;
    let page = site.stranger().post(&format!("{room}/join"), "name=ann").await;
    page.assert_says(409, "tap your four pictures");
    assert_eq!(page.one("form:has(#keypad) [name=member]", "value"), "1");
    assert_eq!(page.one("#join-name", "value"), "ann");
}

#[tokio::test]
async fn a_member_sees_their_own_pictures_and_nobody_elses() {
    let (site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    let own = host.get(&format!("{room}/member?member=1")).await.all(".pin img", "alt");
    for page in ["", "/card", "/member?member=1"] {
        assert_eq!(ann.get(&format!("{room}{page}")).await.all(".pin img", "alt"), own, "{page}");
    }
    site.pass_seconds(600);
    let beas_key = card_of(&host, &room, 2).await.split_once("key=").unwrap().1.to_owned();
    for reader in [&ann, &site.stranger()] {
        for page in ["", "/member?member=2", "/sign-in?member=2", "/cards", "/cards?member=2", "/screen", "/everyone"] {
            let page = reader.get(&format!("{room}{page}")).await;
            assert!(!page.has(".pin") && !page.text.contains(&beas_key));
        }
        assert!(!reader.get(&format!("{room}/state")).await.text.contains("pin"));
        for action in ["add", "renew", "kept"] {
            assert_eq!(reader.post(&format!("{room}/{action}"), "member=2&names=Cy").await.status, 403);
        }
    }
    assert!(!host.get(&format!("{room}/screen")).await.has(".pin, .self"));
}

async fn five_wrong_tries_switch_a_pin_off_until_the_host_renews_it(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    let (tablet, guesser) = (site.stranger(), site.stranger());
    let guess = async |pin: &str| guesser.post(&format!("{room}/sign-in"), &format!("member=1&pin={pin}")).await;
    for _ in 0..2 {
        sign_in(&tablet, &host, &room, 1).await;
        for left in ["4 more tries", "3 more tries", "2 more tries", "1 more try"] {
            guess(WRONG).await.assert_says(403, left);
        }
    }
    guess(WRONG).await.assert_says(403, "switched off");
    guess(&pin_of(&host, &room, 1).await).await.assert_says(403, "switched off");
    let by_card = site.stranger();
    by_card.navigate(&card_of(&host, &room, 1).await).await;
    for device in [&ann, &tablet, &by_card] {
        assert_eq!(me(device, &room).await, 1);
    }
    assert!(!ann.get(&room).await.has(".locked-out"));

    let (action, fields) = host.get(&room).await.form_of("[name=card]");
    assert_eq!(host.act(&action, &fields).await, format!("{room}/member?member=1"));
    let renewed = pin_of(&host, &room, 1).await;
    host.act(&action, &fields).await;
    assert_eq!(guess(&renewed).await.status, 303, "a second tap renews nothing");
}

async fn renewing_ends_the_pin_the_card_and_their_sign_ins(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    let table = ann.act(&format!("{room}/table"), "game=tic-tac-toe&member=2").await;
    let (by_pin, by_card) = (site.stranger(), site.stranger());
    let (pin, card) = (pin_of(&host, &room, 1).await, card_of(&host, &room, 1).await);
    sign_in(&by_pin, &host, &room, 1).await;
    assert_eq!(by_card.navigate(&card).await.header("location"), room, "the key leaves the address");
    assert!(by_card.htmx().get(&table).await.has("#undo"));

    host.act(&format!("{room}/renew"), "member=1").await;
    for device in [&by_pin, &by_card] {
        assert_eq!(device.htmx().post(&table, "move=b2").await.status, 403);
        assert!(me(device, &room).await.is_null() && device.listed().await.is_empty());
    }
    assert_eq!(by_pin.post(&format!("{room}/sign-in"), &format!("member=1&pin={pin}")).await.status, 403);
    let refused = by_card.navigate(&card).await;
    assert!(by_card.get(refused.header("location")).await.one("#notice", "").contains("no longer works"));
    let key = card.split_once('?').unwrap().1;
    assert_eq!(by_card.post(&format!("{room}/break?{key}"), "").await.status, 403);
    assert_eq!(me(&ann, &room).await, 1, "she joined here, and used neither");
    by_card.navigate(&card_of(&host, &room, 1).await).await;
    by_card.play(&table, "b2").await;
}

async fn guesses_that_are_sent_together_count_one_by_one(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, _) = room_of(&host, ["Ann"]).await;
    let guess = async |_| site.stranger().post(&format!("{room}/sign-in"), &format!("member=1&pin={WRONG}")).await;
    let answers = join_all((0..30).map(guess)).await;
    assert_eq!(answers.iter().filter(|answer| answer.status_line().contains("not the right")).count(), 4);
}

#[tokio::test]
async fn wrong_tries_are_limited_for_an_address_and_for_a_room() {
    let (site, host) = arrive_with(&["--trusted-proxy=127.0.0.1"]);
    let (room, _) = room_of(&host, ["Ann", "Bea"]).await;
    let from = |address: u8| site.stranger().sending("x-forwarded-for", &format!("192.0.2.{address}"));
    let guess = async |address| from(address).post(&format!("{room}/sign-in"), &format!("member=1&pin={WRONG}")).await;
    for _ in 0..70 {
        sign_in(&from(1), &host, &room, 2).await;
    }
    for _ in 0..60 {
        assert_eq!(guess(1).await.status, 403);
    }
    assert_eq!(guess(1).await.status, 429);
    sign_in(&from(2), &host, &room, 2).await;
    let others = join_all((0..160).map(|number| guess(10 + number % 4))).await;
    assert!(others.iter().any(|answer| answer.status == 429));
    assert_eq!(from(1).navigate(&card_of(&host, &room, 2).await).await.header("location"), room);
}

#[tokio::test]
async fn nobody_becomes_the_host_by_pictures_or_by_signing_out() {
    let (site, laptop) = arrive();
    let (room, _) = room_of(&laptop, ["Ann"]).await;
    laptop.act(&format!("{room}/join"), "name=Teacher").await;
    assert!(laptop.state(&room).await["members"][1]["pin"].is_null());
    assert_eq!(site.stranger().get(&room).await.all("#returning .names a", ""), ["Ann"]);
    site.stranger().post(&format!("{room}/sign-in"), "member=2&pin=1234").await.assert_says(403, "no pictures");
    let card = laptop.get(&format!("{room}/card")).await;

    let asked = laptop.navigate(&card_of(&laptop, &room, 1).await).await;
    assert!(laptop.get(&room).await.has("#starting"), "the host is asked first");
    let (action, fields) = asked.form_of("#go-ahead");
    laptop.act(&action, &fields).await;
    assert_eq!(me(&laptop, &room).await, 1);
    laptop.act(&format!("{room}/sign-out"), "").await;
    let phone = site.stranger();
    crate::devices::link(&laptop, &phone).await;
    for device in [&laptop, &phone] {
        assert_eq!(device.post(&format!("{room}/close"), "").await.status, 403);
    }
    laptop.act("/forget", "").await;

    // The site's address has changed, so the host types the key or pastes the old link.
    let typed = card.one(".key code", "");
    phone.act(&format!("{room}/sign-in"), &format!("card={typed}")).await;
    phone.act(&format!("{room}/close"), "").await;
    let old_link = card.one("#private-link", "value").replace("127.0.0.1", "10.0.0.7");
    let pasted: String = form_urlencoded::byte_serialize(old_link.as_bytes()).collect();
    laptop.navigate(laptop.get(&format!("/t?id={pasted}")).await.header("location")).await;
    laptop.act(&format!("{room}/reopen"), "").await;

    laptop.press(&format!("{room}/card"), "#renew").await;
    assert_eq!(phone.post(&format!("{room}/close"), "").await.status, 403);
    assert_eq!(phone.post(&format!("{room}/sign-in"), &format!("card={typed}")).await.status, 403);
    laptop.act(&format!("{room}/close"), "").await;
}

#[tokio::test]
async fn a_host_is_asked_to_keep_their_card_until_they_have() {
    let (_site, host) = arrive();
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    assert!(host.get(&room).await.has("#keeping") && !ann.get(&room).await.has("#keeping"));
    host.press(&format!("{room}/card"), "#kept").await;
    assert!(!host.get(&room).await.has("#keeping"));
}

async fn a_removed_member_is_told_and_their_card_opens_nothing(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let (tablet, card) = (site.stranger(), card_of(&host, &room, 1).await);
    tablet.navigate(&card).await;
    host.act(&format!("{room}/remove"), "member=1").await;
    bea.act(&format!("{room}/leave"), "").await;
    for device in [&ann, &tablet] {
        assert!(device.get(&room).await.one("#notice", "").contains("removed you"));
        assert!(!device.get("/").await.has("#rooms .card"));
    }
    assert!(!bea.get(&room).await.has("#notice"));

    ann.act(&format!("{room}/join"), "name=Anna").await;
    tablet.navigate(&card).await;
    assert!(me(&tablet, &room).await.is_null(), "the old card is not the new member's");
    tablet.act(&format!("{room}/join"), "name=Cy").await;
    assert_eq!([me(&ann, &room).await, me(&tablet, &room).await], [3, 4]);
}

#[tokio::test]
async fn what_is_played_after_a_sign_in_is_the_members_and_outlives_deleting_everything() {
    let (site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let tablet = site.stranger();
    sign_in(&tablet, &host, &room, 1).await;
    let alone = tablet.act(&format!("{room}/table"), "game=jewels").await;
    tablet.finish(&alone).await;
    let joined = bea.act(&format!("{room}/table"), "game=gomoku").await;
    tablet.act(&format!("{joined}/join"), "").await;
    let forgotten = tablet.act("/forget", "").await;
    assert!(tablet.get(&forgotten).await.one("#forgotten", "").contains("signed out now"));
    assert_eq!(ann.listed().await, [joined, alone]);
}

#[tokio::test]
async fn another_tab_hears_that_its_browser_is_someone_else() {
    let (_site, host) = arrive();
    let (room, [tablet, _]) = room_of(&host, ["Ann", "Bea"]).await;
    let mut stream = tablet.stream(&format!("{room}/events?page=1")).await;
    let before = stream.next_drawn().await.one("#room", "data-reader");
    sign_in(&tablet, &host, &room, 2).await;
    while stream.next_drawn().await.one("#room", "data-reader") == before {}
}
