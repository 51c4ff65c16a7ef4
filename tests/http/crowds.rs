//! Large and busy rooms hold up nobody else, and no one address can spoil a room.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::join_all};
use parlour::{
    service::{Hub, Token, Topic},
    table::{RoomId, TableId},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::mpsc,
    time::{Instant, sleep_until},
};

use crate::{
    Site, Visitor, arrive, arrive_with, postgres::Database, rooms::room_of, tournaments::table_of, visitor::eventually,
};

/// Has so many join, and gives them in the order of their ids. They share the connections of `base`.
async fn fill(base: &Visitor, room: &str, count: usize) -> Vec<Visitor> {
    let mut members = Vec::new();
    for number in 1..=count {
        let member = base.sending("cookie", &format!("parlour={}", Token::random()));
        member.act(&format!("{room}/join"), &format!("name=P{number}x")).await;
        members.push(member);
    }
    members
}

#[tokio::test]
async fn one_address_cannot_take_every_place_in_a_room() {
    let (site, host) = arrive_with(&["--trusted-proxy=127.0.0.1"]);
    let (room, []) = room_of(&host, []).await;
    let join = format!("{room}/join");
    let members = fill(&site.stranger(), &room, 400).await;
    site.stranger().post(&join, "name=Late").await.assert_says(429, "as many members from your network");
    site.stranger().sending("x-forwarded-for", "192.0.2.1").act(&join, "name=Elsewhere").await;
    host.act(&join, "name=Host").await;
    members[0].act(&format!("{room}/leave"), "").await;
    site.stranger().act(&join, "name=Late").await;
}

#[tokio::test]
async fn one_address_cannot_wear_a_room_out_and_whoever_is_in_it_can_still_come_back_or_leave() {
    let (site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let [join, rest, leave] = ["join", "break", "leave"].map(|action| format!("{room}/{action}"));
    bea.act(&rest, "").await;
    let mut breaks = 0;
    while ann.post(&rest, "").await.status != 429 {
        ann.act(&join, "").await;
        breaks += 1;
        assert!(breaks < 2100);
    }
    assert!(breaks > 1900);
    site.stranger().post(&join, "name=Cy").await.assert_says(429, "too often today");
    bea.act(&join, "").await;
    ann.act(&leave, "").await;
    room_of(&host, ["Cy"]).await;
}

#[tokio::test]
async fn a_room_with_a_full_log_is_replayed_once_for_thirty_and_can_be_closed_and_deleted() {
    const EVENTS: u64 = 496_000;
    let (mut site, host) = arrive();
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    ann.act(&format!("{room}/break"), "").await;
    site.stop();
    let lengthen = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT max(seq) + 1 FROM room_events UNION ALL SELECT n + 1 FROM numbers WHERE n < {EVENTS})
         INSERT INTO room_events (room, seq, kind, member, body, happened_at)
         SELECT room, n, kind, member, body, happened_at FROM numbers, room_events WHERE kind = 'break';
         UPDATE rooms SET seq = {EVENTS}"
    );
    rusqlite::Connection::open(&site.database).unwrap().execute_batch(&lengthen).unwrap();
    site.resume();

    for page in join_all((0..30).map(|_| ann.get(&room))).await {
        assert_eq!(page.status, 200);
    }
    assert!((EVENTS..EVENTS * 11 / 10).contains(&ann.metric("events_replayed_total").await));
    assert_eq!(site.stranger().post(&format!("{room}/join"), "name=Bea").await.status, 409);
    host.act(&format!("{room}/close"), "").await;
    host.act(&format!("{room}/delete"), "").await;
    assert_eq!(ann.get(&room).await.status, 404);
}

#[tokio::test]
async fn a_damaged_room_keeps_no_other_from_pairing_and_its_host_can_delete_it() {
    let (mut site, host) = arrive();
    let (damaged, _) = room_of(&host, ["Ann", "Bea"]).await;
    host.act(&format!("{damaged}/start"), "game=tic-tac-toe&format=arena").await;
    site.stop();
    let damage = "UPDATE room_events SET kind = 'nonsense' WHERE kind = 'start'";
    rusqlite::Connection::open(&site.database).unwrap().execute_batch(damage).unwrap();
    site.resume();

    let (room, _) = room_of(&host, ["Cy", "Di"]).await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=arena").await;
    // Latecomers are paired by the tick alone.
    let latecomers = fill(&site.stranger(), &room, 2).await;
    table_of(&latecomers[0], &room).await;

    // Four tries a second would have read its seven events twelve times by now.
    let before = host.metric("events_replayed_total").await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    assert!(host.metric("events_replayed_total").await - before < 7 * 6);
    host.act(&format!("{damaged}/delete"), "").await;
}

#[tokio::test]
async fn a_large_room_lists_fifty_with_the_reader_first_and_links_to_everyone() {
    let (site, host) = arrive();
    let (room, []) = room_of(&host, []).await;
    let members = fill(&site.stranger(), &room, 70).await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=arena").await;
    host.act(&format!("{room}/finish"), "").await;
    let last = &members[69];
    let page = last.get(&room).await;
    let names = page.all("#members bdi", "");
    assert_eq!((names.len(), names[0].as_str()), (50, "P70x"));
    assert_eq!(page.all("#tournament tbody tr", "").len(), 51);
    assert_eq!(last.get(&page.one("#all-standings", "href")).await.all("#tournament tbody tr", "").len(), 70);
    let everyone = last.get(&page.one("#all-members", "href")).await;
    for whole in [everyone, host.get(&room).await] {
        assert_eq!(whole.all("#members bdi", "").len(), 70);
        assert_eq!(whole.all("#tournament tbody tr", "").len(), 70);
        assert!(!whole.has("#all-members"));
    }
}

#[test]
fn deleting_a_room_wakes_its_own_streams_and_no_others() {
    let hub = Arc::new(Hub::default());
    let [room, other_room] = [(); 2].map(|()| RoomId::random());
    let [table, other_table] = [(); 2].map(|()| TableId::random());
    let topics = [Topic::Room(room), Topic::Table(table), Topic::Room(other_room), Topic::Table(other_table)];
    let subscriptions = topics.map(|topic| hub.subscribe(topic));
    hub.note_room_of(table, room);
    hub.note_room_of(other_table, other_room);
    hub.announce_deletion(room);
    let woken = subscriptions.map(|mut subscription| subscription.next().now_or_never().is_some());
    assert_eq!(woken, [true, true, false, false]);
}

/// A way to `target` on which everything takes 5 ms, in each direction.
async fn far_way_to(target: String) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((near, _)) = listener.accept().await {
            let far = TcpStream::connect(&target).await.unwrap();
            let [near, far] = [near, far].map(|end| {
                end.set_nodelay(true).unwrap();
                end.into_split()
            });
            relay_late(near.0, far.1);
            relay_late(far.0, near.1);
        }
    });
    address
}

fn relay_late(mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
    let (sender, mut under_way) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        let mut bytes = Vec::with_capacity(8192);
        while from.read_buf(&mut bytes).await.is_ok_and(|count| count > 0) {
            let _ = sender.send((Instant::now() + Duration::from_millis(5), bytes.split_off(0)));
        }
    });
    tokio::spawn(async move {
        while let Some((due, bytes)) = under_way.recv().await {
            sleep_until(due).await;
            let _ = to.write_all(&bytes).await;
        }
    });
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn an_arena_of_five_hundred_starts_and_finishes_on_a_database_that_is_far_away() {
    let database = Database::create().await;
    let (near, host) = arrive_with(&[&format!("--database={}", database.url), "--rate-limit=0"]);
    let (room, []) = room_of(&host, []).await;
    let members = fill(&near.stranger(), &room, 500).await;
    drop(near);

    let cluster = database.url.split(['@', '/']).nth_back(1).unwrap();
    let far_url = database.url.replace(cluster, &far_way_to(cluster.to_owned()).await.to_string());
    // Starting waits for the database, and the way there runs on this thread.
    let far = tokio::task::spawn_blocking(move || Site::with(&[&format!("--database={far_url}")])).await.unwrap();
    let host = host.via(far.address);
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=arena").await;
    assert_eq!(host.metric("tables_opened_total").await, 250);
    for member in members.iter().step_by(100) {
        table_of(&member.via(far.address), &room).await;
    }
    host.act(&format!("{room}/finish"), "").await;
    eventually(async || (!host.get(&room).await.has("#room-tables")).then_some(())).await;
    tokio::task::spawn_blocking(move || drop(far)).await.unwrap();
}
