use crate::{Visitor, arrive};

/// The query of the visitor's seat link.
async fn key(visitor: &Visitor, table: &str) -> String {
    visitor.get(table).await.one("#seat-link", "value").split_once('?').unwrap().1.to_owned()
}

#[tokio::test]
async fn a_seat_link_continues_one_table_and_nothing_else() {
    let (site, host) = arrive();
    let (table, other) = (host.act("/tic-tac-toe", "seat2=friend").await, host.act("/jewels", "").await);
    let key = key(&host, &table).await;
    assert!(!site.guest_of(&table, "").await.get(&table).await.text.contains(&key[4..]));

    let device = site.stranger();
    let (action, fields) = device.get(&format!("{table}?{key}")).await.board_form();
    assert_eq!(device.act(&action, &format!("{fields}&cell=b2")).await, format!("{table}?{key}"));
    assert_eq!(device.post(&format!("{other}/hint?{key}"), "").await.status, 403);
    assert_eq!(device.get(&format!("/t/mine?{key}")).await.all("#tables .listed a", "href"), [table.as_str()]);
    assert!(device.get(&table).await.has("#undo"), "the second device is remembered");
}

#[tokio::test]
async fn playing_again_by_seat_link_gives_a_key_for_the_next_table_alone() {
    let (site, host) = arrive();
    let first = host.act("/tic-tac-toe", "seat2=me&moves=a1+b1+a2+b2+a3").await;
    let (device, old_key) = (site.stranger(), key(&host, &first).await);
    let address = device.act(&format!("{first}/again?{old_key}"), "").await;
    device.play(&address, "b2").await;

    let (second, new_key) = address.split_once('?').unwrap();
    assert_eq!(new_key, key(&host, second).await);
    assert_eq!(device.post(&format!("{first}/delete?{new_key}"), "").await.status, 403);
    assert_eq!(device.post(&format!("{second}/delete?{old_key}"), "").await.status, 403);
}

#[tokio::test]
async fn a_seat_link_earns_no_second_daily_try() {
    let (site, player) = arrive();
    let first = player.act("/jewels", "mode=daily").await;
    player.finish(&first).await;
    let address = site.stranger().act(&format!("{first}/again?{}", key(&player, &first).await), "").await;
    player.finish(address.split_once('?').unwrap().0).await;
    assert_eq!(player.get("/jewels/scores").await.all("section:has([href*='mode=daily']) tbody tr", "").len(), 1);
}

#[tokio::test]
async fn a_link_from_the_game_before_leads_into_its_rematches() {
    let (site, host) = arrive();
    let first = host.act("/tic-tac-toe", "seat2=friend").await;
    let (guest, key) = (site.guest_of(&first, "Bea").await, key(&host, &first).await);
    guest.act(&format!("{first}/resign"), "").await;
    let second = guest.act(&format!("{first}/again"), "").await;
    guest.play(&second, "b2").await;

    let phone = site.stranger();
    phone.get(&format!("{first}?{key}")).await;
    assert_eq!(phone.get("/").await.all("#waiting .listed a", "href"), [second.as_str()]);
    phone.play(&second, "a1").await;
}
