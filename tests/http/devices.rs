//! One visitor on several devices.

use serde_json::Value;

use crate::{
    Visitor, arrive, arrive_with, both_stores::on_both_stores, rooms::room_of, sign_ins::sign_in, visitor::eventually,
};

on_both_stores!(
    a_link_brings_games_rooms_scores_and_streaks,
    a_lost_first_phone_is_signed_out_from_the_new_one,
    a_browsers_own_games_are_put_aside_and_come_back,
    not_you_on_one_device_leaves_the_member_on_the_others,
    not_you_keeps_the_next_pupil_from_the_last_ones_link_and_devices,
    keep_days_deletes_the_links_of_those_who_have_nothing_left,
);

async fn token_of(owner: &Visitor) -> String {
    let answer: Value = serde_json::from_str(&owner.post("/me/link", "json=1").await.text).unwrap();
    answer["token"].as_str().unwrap().to_owned()
}

pub async fn link(owner: &Visitor, device: &Visitor) {
    device.act("/me/use", &format!("token={}", token_of(owner).await)).await;
}

async fn a_link_brings_games_rooms_scores_and_streaks(database: &str) {
    let (site, laptop) = arrive_with(&[database]);
    let daily = laptop.act("/jewels", "mode=daily&name=Ann").await;
    laptop.finish(&daily).await;
    let table = laptop.act("/tic-tac-toe", "seat2=friend").await;
    let bea = site.guest_of(&table, "Bea").await;
    let (room, []) = room_of(&laptop, []).await;
    laptop.act("/preferences", "numbers=1").await;

    let phone = site.stranger();
    let address = laptop.post("/me/link", "").await.one("#device-link", "value");
    let asked = phone.navigate(&address).await;
    assert!(asked.one("#using", "").contains("Make this browser Ann") && phone.listed().await.is_empty());
    let (action, fields) = asked.form_of("#use-link");
    for _ in 0..2 {
        phone.act(&action, &fields).await;
    }
    phone.htmx().post(&table, "move=b2").await;
    bea.play(&table, "a1").await;
    laptop.play(&table, "c3").await;
    phone.act(&format!("{room}/close"), "").await;
    assert_eq!(phone.get("/").await.one("#today", ""), laptop.get("/").await.one("#today", ""));
    assert!(phone.get("/jewels/scores").await.has("tr.own"));
    let me = phone.get("/me").await;
    assert_eq!([me.one("#my-name", "value"), me.one("[name=numbers]", "aria-pressed")], ["Ann", "true"]);

    let later = phone.act("/gomoku", "seat2=me&cell=h8").await;
    assert!(laptop.listed().await.contains(&later));
    phone.act("/forget", "").await;
    assert!(laptop.listed().await.is_empty() && bea.get(&room).await.status == 404);
    assert_eq!(site.stranger().navigate(&address).await.status, 403);
}

#[tokio::test]
async fn a_new_link_ends_the_old_and_none_is_stored() {
    let (mut site, laptop) = arrive();
    let cookie = "0123456789abcdef0123456789abcdef";
    let laptop = laptop.sending("cookie", &format!("parlour={cookie}"));
    let table = laptop.act("/gomoku", "seat2=me&cell=h8").await;
    let (old, new) = (token_of(&laptop).await, token_of(&laptop).await);
    let phone = site.stranger();
    for token in [old.as_str(), "nonsense", ""] {
        phone.get(&format!("/me/use?token={token}")).await.assert_says(403, "no longer works");
        let refused = phone.post("/me/use", &format!("token={token}&json=1")).await;
        assert!(refused.status == 403 && refused.text.contains("\"error\":\"link-ended\""));
    }
    phone.act("/me/use", &format!("token={new}")).await;
    site.stop();
    let files = ["", "-wal"].map(|ending| std::fs::read(format!("{}{ending}", site.database)).unwrap_or_default());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(stored.contains(&table["/t/".len()..]) && !stored.contains(&new) && !stored.contains(cookie));
    site.resume();
    assert_eq!(phone.listed().await, [table]);
}

#[tokio::test]
async fn a_key_makes_no_link() {
    let (site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=me&cell=h8").await;
    let key = ann.get(&table).await.one("#seat-link", "value").split_once('?').unwrap().1.to_owned();
    let answer: Value =
        serde_json::from_str(&site.stranger().post(&format!("/me/link?{key}"), "json=1").await.text).unwrap();
    let other = site.stranger();
    other.act("/me/use", &format!("token={}", answer["token"].as_str().unwrap())).await;
    assert!(other.listed().await.is_empty());
}

async fn a_lost_first_phone_is_signed_out_from_the_new_one(database: &str) {
    let (site, lost) = arrive_with(&[database]);
    let table = lost.act("/tic-tac-toe", "seat2=me&cell=b2").await;
    let host = site.stranger();
    let (room, _) = room_of(&host, ["Ann"]).await;
    sign_in(&lost, &host, &room, 1).await;
    let (new, tablet, token) = (site.stranger(), site.stranger(), token_of(&lost).await);
    for device in [&new, &tablet] {
        device.act("/me/use", &format!("token={token}")).await;
        assert!(device.state(&room).await["me"].is_null(), "a sign-in stays in its browser");
    }
    assert!(lost.htmx().get(&table).await.has("#undo"));
    assert!(new.get("/me").await.one("#other-devices", "").contains("2 other devices"));

    new.press("/me", "#sign-out-others").await;
    for device in [&lost, &tablet] {
        assert_eq!(device.htmx().post(&table, "move=a1").await.status, 403);
        assert_eq!(device.post("/me/use", &format!("token={token}")).await.status, 403);
        assert!(device.listed().await.is_empty() && device.state(&room).await["me"].is_null());
    }
    // Whoever finds it is a visitor like any other, and can do nothing to the first.
    let finder = site.stranger();
    link(&lost, &finder).await;
    finder.act("/me/sign-out", "others=1").await;
    finder.act("/forget", "").await;
    assert!(lost.listed().await.is_empty());
    new.play(&table, "a1").await;
    link(&new, &lost).await;
    lost.play(&table, "c3").await;
}

async fn a_browsers_own_games_are_put_aside_and_come_back(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    let tablet = site.stranger();
    let (anns, own) = (ann.act("/gomoku", "seat2=me&cell=h8").await, tablet.act("/gomoku", "seat2=me&cell=a1").await);
    let asked = tablet.get(&format!("/me/use?token={}", token_of(&ann).await)).await;
    assert!(asked.one("#consequences", "").contains("has 1 game of its own. All that is put aside"));
    link(&ann, &tablet).await;
    assert_eq!([tablet.listed().await, ann.listed().await], [[anns.as_str()], [anns.as_str()]]);
    tablet.press("/me", "#sign-out").await;
    assert_eq!(tablet.listed().await, [own.as_str()]);

    link(&ann, &tablet).await;
    let forgotten = tablet.act("/forget", "").await;
    assert!(tablet.get(&forgotten).await.one("#forgotten", "").contains("has the games back"));
    assert_eq!((tablet.listed().await, tablet.get(&anns).await.status), (vec![own], 404));
}

async fn not_you_on_one_device_leaves_the_member_on_the_others(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [phone, _]) = room_of(&host, ["Ann", "Bea"]).await;
    let table = phone.act(&format!("{room}/table"), "game=tic-tac-toe&member=2").await;
    let tablet = site.stranger();
    sign_in(&tablet, &host, &room, 2).await;
    link(&phone, &tablet).await;
    assert_eq!(tablet.state(&room).await["me"], 1, "the link is later than the sign-in");
    tablet.act(&format!("{room}/sign-out"), "").await;
    assert!(tablet.listed().await.is_empty());
    assert_eq!(phone.listed().await, [table.as_str()]);
    phone.play(&table, "b2").await;
}

async fn not_you_keeps_the_next_pupil_from_the_last_ones_link_and_devices(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [tablet]) = room_of(&host, ["Ann"]).await;
    let (signing_out, joining) = (format!("{room}/sign-out"), format!("{room}/join"));
    let unused = token_of(&tablet).await;
    tablet.act(&signing_out, "").await;
    assert_eq!(site.stranger().post("/me/use", &format!("token={unused}")).await.status, 403);

    let phone = site.stranger();
    sign_in(&tablet, &host, &room, 1).await;
    let own_game = tablet.act("/gomoku", "seat2=me&cell=h8").await;
    link(&tablet, &phone).await;
    tablet.act(&signing_out, "").await;
    tablet.act(&joining, "name=Bea").await;
    assert_eq!([&tablet.state(&room).await["me"], &phone.state(&room).await["me"]], [&2.into(), &Value::Null]);
    assert_eq!([tablet.listed().await, phone.listed().await], [vec![], vec![own_game]]);
}

#[tokio::test]
async fn reloading_the_page_of_a_link_leaves_the_link_working() {
    let (site, laptop) = arrive();
    laptop.act("/gomoku", "seat2=me&cell=h8").await;
    let (action, fields) = laptop.get("/me").await.form_of("#make-link");
    let address = laptop.post(&action, &fields).await.one("#device-link", "value");
    site.pass_seconds(5);
    assert_eq!(laptop.act(&action, &fields).await, "/me?done=link");
    assert_eq!(site.stranger().navigate(&address).await.status, 200);
}

async fn keep_days_deletes_the_links_of_those_who_have_nothing_left(database: &str) {
    let (mut site, idle) = arrive_with(&[database, "--keep-days=2"]);
    let (busy, phone) = (site.stranger(), site.stranger());
    idle.act("/gomoku", "seat2=me&cell=h8").await;
    let tokens = [token_of(&idle).await, token_of(&busy).await];
    phone.act("/me/use", &format!("token={}", tokens[1])).await;
    site.pass_seconds(3 * 86_400);
    let table = busy.act("/gomoku", "seat2=me&cell=h8").await;
    site.stop();
    site.resume();
    let status = async |token| site.stranger().get(&format!("/me/use?token={token}")).await.status;
    eventually(async || (status(&tokens[0]).await == 403).then_some(())).await;
    assert_eq!((status(&tokens[1]).await, phone.listed().await), (200, vec![table]));
}

#[tokio::test]
async fn the_own_page_keeps_a_name_and_refuses_a_long_one() {
    let (_site, ann) = arrive();
    ann.act("/me/name", "name=Ann").await;
    assert_eq!(ann.get("/gomoku/new").await.one("#name1", "value"), "Ann");
    let refused = ann.post("/me/name", &format!("name={}", "n".repeat(25))).await;
    assert_eq!((refused.status, refused.one("#my-name", "value").len()), (422, 25));
}
