//! Seats whose people have gone away.

use crate::arrive;

#[tokio::test]
async fn the_host_can_reopen_a_seat_after_five_minutes_away() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend").await;
    let (guest, seat) = (site.guest_of(&table, "Ben").await, format!("{table}/seat"));
    site.pass_seconds(299);
    host.post(&seat, "seat2=friend").await.assert_says(403, "not been away");
    site.pass_seconds(2);
    assert_eq!(
        host.htmx().get(&format!("{table}?seq=2&offers=0")).await.one("#more .offer button", ""),
        "Reopen the seat"
    );
    host.act(&seat, "seat2=friend").await;
    guest.get(&table).await.assert_says(200, "You have been taken off this table.");
    assert_eq!(guest.post(&format!("{table}/resign"), "").await.status, 403);
    site.guest_of(&table, "").await;
    assert!(host.get(&table).await.one("#seats", "").contains("Seat was reopened"));
}

#[tokio::test]
async fn the_computer_stands_in_until_the_player_takes_the_seat_back() {
    let (site, host) = arrive();
    let table = host.act("/chinese-checkers", "players=3&seat2=friend&seat3=friend").await;
    let (second, third) = (site.guest_of(&table, "").await, site.guest_of(&table, "").await);
    host.play(&table, "o2-m6").await;
    assert_eq!(third.post(&format!("{table}/seat"), "seat2=medium").await.status, 403);
    site.pass_seconds(300);
    third.act(&format!("{table}/seat"), "seat2=medium").await;
    host.state_once(&table, |state| state["turn"] == 3).await;
    assert_eq!(second.get(&table).await.one("#join", ""), "Take my seat back");
    second.act(&format!("{table}/join"), "").await;
    third.act(&format!("{table}/resign"), "").await;
    host.state_once(&table, |state| state["turn"] == 1).await;
    assert!(second.get(&table).await.has("#undo"));
}

#[tokio::test]
async fn leaving_a_shared_table_erases_the_name_and_keeps_the_table() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend&name=Alicja").await;
    let guest = site.guest_of(&table, "").await;
    host.act("/forget", "").await;
    let page = guest.get(&table).await;
    assert!(page.status_line().starts_with("Player 1 has resigned. You won!") && !page.has("#invitation"));
    let stored = "SELECT count(*) FROM events, tables WHERE body || names || setup LIKE '%Alicja%'";
    assert_eq!(rusqlite::Connection::open(&site.database).unwrap().query_row(stored, [], |row| row.get(0)), Ok(0));
}

#[tokio::test]
async fn a_double_click_on_leave_gives_up_one_seat() {
    let (_site, host) = arrive();
    let table = host.act("/chinese-checkers", "players=3&seat1=friend&seat2=me&seat3=me").await;
    host.act(&format!("{table}/resign"), "seq=0").await;
    assert_eq!(host.post(&format!("{table}/resign"), "seq=0").await.status, 409);
    host.act(&format!("{table}/resign"), "seq=1").await;
}
