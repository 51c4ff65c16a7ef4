//! The games that wait for a visitor.

use serde_json::json;

use crate::{arrive, arrive_with, both_stores::on_both_stores, rooms::room_of, sign_ins::sign_in};

on_both_stores!(the_longest_wait_comes_first, a_program_hears_of_each_turn_and_each_room);

fn id(address: &str) -> &str {
    &address["/t/".len()..]
}

async fn the_longest_wait_comes_first(database: &str) {
    let (site, ann) = arrive_with(&[database]);
    assert_eq!(ann.get("/next").await.header("location"), "/");
    let alone = ann.act("/gomoku", "seat2=me&cell=h8").await;
    let mut tables = Vec::new();
    for _ in 0..2 {
        site.pass_seconds(60);
        let table = ann.act("/tic-tac-toe", "seat2=friend&clock=3d").await;
        tables.push((site.guest_of(&table, "").await, table));
    }
    let [(bea, older), (_, newer)] = &tables[..] else { unreachable!() };
    site.pass_seconds(60);
    bea.act(&format!("{older}/name"), "name=Bea").await;
    let with_others = [id(older), id(newer)];
    let expected = json!({ "waiting": [id(&alone), id(older), id(newer)], "with_others": with_others, "rooms": [], "table": null, "called": false, "missed": null });
    assert_eq!(ann.state("/me").await, expected);
    assert_eq!(ann.get("/next").await.header("location"), alone);
    for page in ["/", "/me", newer] {
        assert!(ann.get(page).await.one("title", "").starts_with("(2) "), "{page}");
    }
    assert_eq!(ann.get("/").await.all("#waiting .listed a", "href"), [older.as_str(), newer, &alone]);

    assert!(!ann.get(newer).await.text.contains("<noscript class=\"buttons\">"));
    ann.play(newer, "b2").await;
    let page = ann.get(newer).await;
    assert!(page.one("title", "").starts_with("(1) ") && page.text.contains("<noscript class=\"buttons\">"));
    assert_eq!(&ann.get("/next?others=1").await.header("location"), older);
}

async fn a_program_hears_of_each_turn_and_each_room(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [_, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let program = site.stranger();
    program.act("/language", "").await;
    let mut stream = program.listen("/me").await;
    assert_eq!(stream.next().await, Some(1));
    sign_in(&program, &host, &room, 1).await;
    stream.next().await;
    assert_eq!(program.state("/me").await["rooms"], json!([id(&room)]));

    let table = bea.act(&format!("{room}/table"), "game=tic-tac-toe&member=1").await;
    bea.play(&table, "b2").await;
    for (own, reply) in [("a1", "c3"), ("a3", "a2")] {
        stream.next().await;
        while program.state("/me").await["waiting"] != json!([id(&table)]) {
            stream.next().await;
        }
        program.play(&table, own).await;
        bea.play(&table, reply).await;
    }
    host.act(&format!("{room}/delete"), "").await;
    stream.next().await;
    assert_eq!(
        program.state("/me").await,
        json!({ "waiting": [], "with_others": [], "rooms": [], "table": null, "called": false, "missed": null })
    );
}

#[tokio::test]
async fn a_key_shows_nobodys_waiting_games() {
    let (site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=me&cell=b2").await;
    let key = ann.get(&table).await.one("#seat-link", "value").split_once('?').unwrap().1.to_owned();
    assert!(!site.stranger().get(&format!("/me/state?{key}")).await.text.contains(id(&table)));
}
