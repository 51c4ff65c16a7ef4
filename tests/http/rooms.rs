use serde_json::json;

use crate::{Site, Visitor, arrive, arrive_with};

/// A room's address, and a member for each name.
pub async fn room_of<const N: usize>(host: &Visitor, names: [&str; N]) -> (String, [Visitor; N]) {
    let (room, members) = (host.act("/rooms", "title=Class+4b").await, names.map(|_| Visitor::at(host.address)));
    for (member, name) in members.iter().zip(names) {
        member.act(&format!("{room}/join"), &format!("name={name}")).await;
    }
    (room, members)
}

#[tokio::test]
async fn names_must_look_different_and_only_the_host_decides() {
    let (site, host) = arrive();
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    for twin in ["ann", "%D0%90nn", "Ann%E2%80%8B"] {
        site.stranger().post(&format!("{room}/join"), &format!("name={twin}")).await.assert_says(409, "looks the same");
    }
    for action in ["start", "finish", "remove", "rename", "close", "delete"] {
        assert_eq!(
            ann.post(&format!("{room}/{action}"), "game=tic-tac-toe&member=1&name=X").await.status,
            403,
            "{action}"
        );
    }
    host.act(&format!("{room}/rename"), "member=1&name=Anna").await;
    host.act(&format!("{room}/close"), "").await;
    assert_eq!(site.stranger().post(&format!("{room}/join"), "name=Bea").await.status, 403);
    assert_eq!(ann.state(&room).await["members"], json!([{ "id": 1, "name": "Anna" }]));
    assert!(ann.get("/").await.one("#rooms", "").contains("Class 4b"));
    host.act(&format!("{room}/delete"), "").await;
    assert_eq!(ann.get(&room).await.status, 404);
}

#[tokio::test]
async fn the_host_gives_a_member_who_lost_their_cookie_their_place_back() {
    let (site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    assert!(!ann.get(&format!("{room}/member?member=2")).await.has("#private-link"));
    let link = host.get(&format!("{room}/member?member=2")).await.one("#private-link", "value");
    let new_phone = site.stranger();
    new_phone.get(&link[link.find("/r/").unwrap()..]).await;
    assert_eq!(new_phone.state(&room).await["me"], 2);
}

#[tokio::test]
async fn a_table_for_one_person_is_told_at_once_and_its_result_is_kept() {
    let (_site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let mut stream = bea.stream(&format!("{room}/events?page=1")).await;
    let table = ann.act(&format!("{room}/table"), "game=tic-tac-toe&member=2").await;
    while stream.next_drawn().await.all("#calls a", "href") != [table.clone()] {}
    for (player, cell) in [&ann, &bea].into_iter().cycle().zip(["a1", "b1", "a2", "b2", "a3"]) {
        player.play(&table, cell).await;
    }
    let page = host.get(&room).await;
    assert_eq!(
        [page.one(".results", ""), page.one(".rivalries", "")],
        ["Tic-tac-toe: Ann won against Bea.", "Ann 1 : 0 Bea"]
    );
    let open = ann.act(&format!("{room}/table"), "game=gomoku").await;
    assert_eq!(bea.press(&room, ".primary:not([id])").await, open);
}

#[tokio::test]
async fn deleting_everything_and_keep_days_cover_rooms() {
    let (mut site, host): (Site, _) = arrive_with(&["--keep-days=1"]);
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let own = ann.act("/rooms", "").await;
    ann.act("/forget", "").await;
    assert_eq!((bea.get(&own).await.status, bea.get(&room).await.text.contains("Ann")), (404, false));
    site.stop();
    site.pass_seconds(3 * 86_400);
    site.resume();
    crate::visitor::eventually(async || (site.stranger().get(&room).await.status == 404).then_some(())).await;
}

#[tokio::test]
async fn someone_on_a_break_is_not_paired_until_they_are_back() {
    let (site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    assert_eq!(site.stranger().post(&format!("{room}/break"), "").await.status, 403);
    ann.act(&format!("{room}/break"), "").await;
    let seq = ann.state(&room).await["seq"].take();
    ann.act(&format!("{room}/break"), "").await;
    assert_eq!(ann.state(&room).await["seq"], seq, "a second press adds nothing");
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=arena").await;
    assert_eq!(bea.state(&room).await["tournament"]["games"], json!([]));
    ann.press(&room, "#back").await;
    bea.state_once(&room, |state| state["table"].is_string()).await;
}

#[tokio::test]
async fn a_closed_room_lets_newcomers_in_again_once_the_host_reopens_it() {
    let (site, host) = arrive();
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    let bea = site.stranger();
    host.act(&format!("{room}/close"), "").await;
    assert_eq!(ann.post(&format!("{room}/reopen"), "").await.status, 403);
    bea.post(&format!("{room}/join"), "name=Bea").await.assert_says(403, "closed to newcomers");
    host.act(&format!("{room}/reopen"), "").await;
    bea.act(&format!("{room}/join"), "name=Bea").await;
    assert_eq!(bea.state(&room).await["me"], 2);
}

#[tokio::test]
async fn a_small_i_is_no_l_but_a_capital_one_is() {
    let (site, host) = arrive();
    let (room, _) = room_of(&host, ["Ella", "Elia", "Alla", "Alia", "Ida", "%D0%86%D0%B2%D0%B0%D0%BD"]).await;
    room_of(&host, ["ELLA", "ELIA", "ALLA", "ALIA"]).await;
    for twin in ["EIIa", "E11a", "ELIA", "ida", "lda", "%D1%96%D0%B2%D0%B0%D0%BD"] {
        assert_eq!(site.stranger().post(&format!("{room}/join"), &format!("name={twin}")).await.status, 409, "{twin}");
    }
}
