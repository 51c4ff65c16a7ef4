//! The pages of whoever looks after the site.

use parlour::table::RoomId;
use rusqlite::Connection;

use crate::{Site, Visitor, arrive, arrive_with, both_stores::on_both_stores, visitor::eventually};

on_both_stores!(
    the_lists_are_searched_in_any_script_and_read_a_page_at_a_time,
    the_owner_deletes_a_room_a_table_and_a_score_and_the_counts_follow,
);

pub async fn owner_of(site: &Site) -> Visitor {
    let owner = site.stranger();
    assert_eq!(owner.navigate(&site.owner_link()).await.status, 303);
    owner
}

async fn found(owner: &Visitor, list: &str, text: &str) -> Vec<String> {
    let text: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    let page = owner.get(&format!("/owner/{list}?name={text}")).await;
    assert_eq!(page.status, 200, "{text}");
    page.all("#kept strong", "")
}

async fn open_room(host: &Visitor, title: &str) -> String {
    let id = RoomId::random();
    host.act("/rooms", &format!("room={id}&title={title}")).await;
    format!("/r/{id}")
}

#[tokio::test]
async fn only_the_latest_link_opens_it_and_that_leaves_the_address_bar() {
    let (site, ann) = arrive();
    ann.get("/owner").await.assert_says(403, "whoever looks after the site");
    ann.get(&format!("/owner?token={}", "0".repeat(32))).await.assert_says(403, "no longer works");
    let link = site.owner_link();
    let entered = ann.navigate(&link).await;
    assert_eq!((entered.status, entered.header("location")), (303, "/owner"));
    let token = link.rsplit('=').next().unwrap();
    let page = ann.get("/owner").await;
    assert!(page.one("#stock", "").contains(env!("CARGO_PKG_VERSION")) && !page.text.contains(token));
    let stored = "SELECT group_concat(value) FROM settings";
    let settings: String = Connection::open(&site.database).unwrap().query_row(stored, [], |row| row.get(0)).unwrap();
    assert!(!settings.contains(token));

    let next = owner_of(&site).await;
    ann.get("/owner").await.assert_says(403, "no longer works");
    assert_eq!((ann.navigate(&link).await.status, next.get("/owner").await.status), (403, 200));
    next.press("/owner", "#sign-out").await;
    assert_eq!(next.get("/owner").await.status, 403);
}

#[tokio::test]
async fn nobody_else_gets_at_any_of_it_and_another_site_cannot_borrow_the_cookie() {
    let (site, ann) = arrive();
    let room = open_room(&ann, "Class").await;
    let table = ann.act("/gomoku", "cell=h8").await;
    let owner = owner_of(&site).await;
    let hosts_card = format!("/owner/rooms/{}/host", &room[3..]);
    for path in ["/owner/rooms", "/owner/tables", "/owner/scores", "/owner/backup", &hosts_card] {
        assert_eq!((ann.get(path).await.status, owner.get(path).await.status), (403, 200), "{path}");
    }
    let deleting = [("rooms", &room), ("tables", &table), ("scores", &table)];
    let deleting = deleting.map(|(list, place)| format!("/owner/{list}/{}/delete", &place[3..]));
    for path in deleting.iter().map(String::as_str).chain(["/owner/backup", "/owner/address"]) {
        assert_eq!(ann.post(path, "").await.status, 403, "{path}");
        assert_eq!(owner.sending("sec-fetch-site", "same-site").post(path, "").await.status, 403, "{path}");
    }
    assert_eq!((ann.get(&room).await.status, ann.get(&table).await.status), (200, 200));
}

#[tokio::test]
async fn behind_a_passphrase_the_link_leaves_the_address_bar_before_that_is_asked() {
    let (site, _) = arrive_with(&["--passphrase=sesame"]);
    let owner = owner_of(&site).await;
    assert_eq!(owner.get("/owner").await.status, 401);
    assert_eq!(owner.get("/owner?token=").await.status, 401);
    assert_eq!(owner.act("/enter", "passphrase=sesame&back=/owner").await, "/owner");
    assert_eq!(owner.get("/owner").await.status, 200);
}

async fn the_lists_are_searched_in_any_script_and_read_a_page_at_a_time(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    let owner = owner_of(&site).await;
    let odd = ["Żaneta", "ИВАН", "Işık", "a*b [c]", "100%25_(x).", "小明", "<b>Bo"];
    let mut places = Vec::new();
    for name in odd.map(String::from).into_iter().chain((1..=38).map(|number| format!("Pupil {number}"))) {
        places.push((open_room(&ann, &name).await, ann.act("/gomoku", &format!("name={name}&cell=h8")).await));
    }
    for list in ["rooms", "tables"] {
        for (text, name) in [
            ("żAN", "Żaneta"),
            ("иван", "ИВАН"),
            ("IŞIK", "Işık"),
            ("*", "a*b [c]"),
            ("b  [C]", "a*b [c]"),
            ("%_(", "100%_(x)."),
            (".", "100%_(x)."),
            ("明", "小明"),
            ("<b>\0", "<b>Bo"),
        ] {
            assert_eq!(found(&owner, list, text).await, [name], "{text} in {list}");
        }
        assert!(found(&owner, list, "?\\").await.is_empty());
        assert_eq!(owner.get(&format!("/owner/{list}?name={}", "a".repeat(201))).await.status, 422);
        assert_eq!(owner.get(&format!("/owner/{list}?before=x")).await.status, 422);

        // The test's clock stands still, so all the rooms are of the same age.
        let first = owner.get(&format!("/owner/{list}?name=pupil")).await;
        let second = owner.get(&first.one("#older", "href")).await;
        let mut names = [first.all("#kept strong", ""), second.all("#kept strong", "")].concat();
        names.sort();
        names.dedup();
        assert_eq!((first.all("#kept li", "").len(), names.len(), second.has("#older")), (20, 38, false));
    }
    let (room, table) = &places[0];
    assert_eq!(found(&owner, "rooms", &room[3..].parse::<RoomId>().unwrap().spelled()).await, ["Żaneta"]);
    assert_eq!(found(&owner, "tables", &site.url(&format!("{table}?lang=pl"))).await, ["Żaneta"]);
    assert!(found(&owner, "scores", &table[3..]).await.is_empty());
}

async fn the_owner_deletes_a_room_a_table_and_a_score_and_the_counts_follow(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    let owner = owner_of(&site).await;
    let room = open_room(&ann, "Rude").await;
    let table = ann.act("/gomoku", "name=Rude&seat2=friend").await;
    site.guest_of(&table, "Bea").await;
    let scored = ann.act("/jewels", "name=Rude").await;
    ann.finish(&scored).await;
    let counts = async || {
        [ann.metric("stored_rooms").await, ann.metric("stored_tables").await, ann.metric("stored_scores").await]
    };
    assert_eq!(counts().await, [1, 2, 1]);
    assert!(ann.metric("stored_bytes").await > 100_000);
    assert_eq!(found(&owner, "tables", "bea").await, ["Rude and Bea"]);

    for (list, place) in [("scores", &scored), ("tables", &table), ("rooms", &room)] {
        let page = owner.get(&format!("/owner/{list}?name=rude")).await;
        let (action, fields) = page.form_of(&format!("#delete-{}", &place[3..]));
        let (first, second) = tokio::join!(owner.act(&action, &fields), owner.act(&action, &fields));
        assert_eq!(first, second);
        let after = owner.get(&first).await;
        after.assert_says(200, "has been deleted");
        assert!(after.has("#nothing") && after.one("#find", "value") == "rude");
    }
    assert_eq!([ann.get(&room).await.status, ann.get(&table).await.status], [404, 404]);
    assert!(!ann.get("/jewels/scores").await.has("tbody tr"));
    eventually(async || (counts().await == [0, 1, 0]).then_some(())).await;
}

#[tokio::test]
async fn a_host_who_has_lost_everything_gets_their_room_back() {
    let (site, ann) = arrive();
    let room = open_room(&ann, "Class").await;
    let owner = owner_of(&site).await;
    let card = owner.get(&owner.get("/owner/rooms").await.one("#kept .aside", "href")).await;
    let new_laptop = site.stranger();
    assert_eq!(new_laptop.post(&format!("{room}/close"), "").await.status, 403);
    new_laptop.navigate(&card.one("#private-link", "value")).await;
    new_laptop.act(&format!("{room}/close"), "").await;
    owner.navigate(&card.one("#become-host", "href")).await;
    owner.act(&format!("{room}/reopen"), "").await;
}

#[tokio::test]
async fn it_shows_who_is_on_until_they_have_gone() {
    let (site, ann) = arrive();
    let owner = owner_of(&site).await;
    let room = open_room(&ann, "Class").await;
    ann.act(&format!("{room}/join"), "name=Ann").await;
    let table = ann.act("/gomoku", "name=Ann&seat2=friend").await;
    let mut streams = [ann.listen(&room).await, ann.listen(&table).await];
    for stream in &mut streams {
        stream.next().await;
    }
    let page = owner.get("/owner").await;
    assert_eq!(page.all("#activity strong", ""), ["Class", "Ann"]);
    assert!(page.one("#activity li", "").contains("Here now: 1 of 1") && page.one("#browsers", "").ends_with(": 1"));
    drop(streams);
    eventually(async || (!owner.get("/owner").await.has("#activity li")).then_some(())).await;
    site.pass_seconds(301);
    assert!(owner.get("/owner").await.one("#browsers", "").ends_with(": 0"));
}

#[tokio::test]
async fn the_public_page_has_the_address_and_says_when_that_has_changed_since_the_last_start() {
    let (site, ann) = arrive();
    let local = ann.get("/address").await;
    assert!(local.one("#extent", "").contains("this computer only") && !local.has(".qr"));
    let database = format!("--database={}", site.database);
    let page_at = async |url: &str| {
        let (_site, pupil) = arrive_with(&[&database, &format!("--public-url={url}")]);
        pupil.get("/address").await
    };
    let first = page_at("http://10.0.0.5:8080").await;
    assert_eq!(first.one("#address", ""), "http://10.0.0.5:8080");
    assert!(first.has(".qr") && !first.has("#changed") && !first.text.contains("/owner"));
    // A start without a network in between does not hide the change.
    let (_offline, at_home) = arrive_with(&[&database]);
    assert!(!at_home.get("/address").await.has("#changed"));
    assert!(page_at("http://10.0.0.9:8080").await.one("#changed", "").contains("http://10.0.0.5:8080"));
    assert!(!page_at("http://10.0.0.9:8080").await.has("#changed"));
}

#[tokio::test]
async fn the_owner_cannot_pick_a_network_that_is_not_there() {
    let (site, _) = arrive();
    owner_of(&site).await.post("/owner/address", "address=203.0.113.9").await.assert_says(409, "not on that network");
}
