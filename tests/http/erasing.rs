//! What is erased stays erased, whatever else happens at that moment.

use std::{fs, process::Command, time::Duration};

use futures_util::future::join_all;
use parlour::table::TableId;
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::{
    Site, Visitor, arrive, arrive_with,
    both_stores::on_both_stores,
    process::{PROGRAM, Process},
    rooms::room_of,
    visitor::eventually,
};

on_both_stores!(
    a_name_leaves_every_table_although_the_host_hangs_up,
    no_table_is_left_behind_by_a_race_with_deleting_its_room,
    no_name_is_left_behind_by_a_race_with_removing_its_member,
    a_second_device_deletes_what_it_made_and_says_what_stays,
);

const HOST: &str = "parlour=000000000000000000000000000000aa";

async fn tables_between(opener: &Visitor, room: &str, guest: u32, count: usize) -> Vec<String> {
    let open = async |_| opener.act(&format!("{room}/table"), &format!("game=tic-tac-toe&member={guest}")).await;
    join_all((0..count).map(open)).await
}

async fn count_naming(reader: &Visitor, tables: &[String], name: &str) -> usize {
    let mut count = 0;
    for table in tables {
        count += usize::from(reader.get(&format!("{table}/record")).await.text.contains(name));
    }
    count
}

/// Sends the host's request, and gives the connection with the answer unread.
async fn send_as_host(host: &Visitor, path: &str) -> TcpStream {
    let mut connection = TcpStream::connect(host.address).await.unwrap();
    let request = format!("POST {path} HTTP/1.1\r\nhost: x\r\ncookie: {HOST}\r\ncontent-length: 0\r\n\r\n");
    connection.write_all(request.as_bytes()).await.unwrap();
    connection
}

/// Returns as soon as the room's log has grown.
async fn once_stored(watcher: &Visitor, room: &str, path: &str) -> TcpStream {
    let seq = watcher.state(room).await["seq"].take();
    let connection = send_as_host(watcher, path).await;
    while watcher.state(room).await["seq"] == seq {}
    connection
}

async fn a_name_leaves_every_table_although_the_host_hangs_up(database: &str) {
    let (site, stranger) = arrive_with(&[database]);
    let (room, [ann, _]) = room_of(&site.stranger().sending("cookie", HOST), ["Ann", "Zebedee"]).await;
    let tables = tables_between(&ann, &room, 2, 100).await;
    assert_eq!(count_naming(&stranger, &tables, "Zebedee").await, 100);

    drop(once_stored(&stranger, &room, &format!("{room}/rename?member=2&name=Quentin")).await);
    eventually(async || (count_naming(&stranger, &tables, "Quentin").await == 100).then_some(())).await;
    drop(once_stored(&stranger, &room, &format!("{room}/remove?member=2")).await);
    eventually(async || (count_naming(&stranger, &tables, "Quentin").await == 0).then_some(())).await;
}

#[tokio::test]
async fn a_name_leaves_every_table_although_the_server_is_killed() {
    let folder = tempfile::TempDir::new().unwrap();
    let database = folder.path().join("db").display().to_string();
    let server = Process::start(&database, &[]);
    let stranger = Visitor::at(server.address);
    let (room, [ann, _]) = room_of(&Visitor::at(server.address).sending("cookie", HOST), ["Ann", "Zebedee"]).await;
    let tables = tables_between(&ann, &room, 2, 200).await;
    let _connection = once_stored(&stranger, &room, &format!("{room}/remove?member=2")).await;
    drop(server);
    let server = Process::start(&database, &[]);
    let stranger = Visitor::at(server.address);
    eventually(async || (count_naming(&stranger, &tables, "Zebedee").await == 0).then_some(())).await;
}

/// Ann opens tables and a rematch while the host posts `action`. Gives every table that may have come of it.
async fn race(site: &Site, action: &str, round: u64) -> Vec<String> {
    let host = site.stranger();
    let (room, [ann, bea]) = room_of(&host, ["Zebedee", "Bea"]).await;
    let finished = ann.act(&format!("{room}/table"), "game=tic-tac-toe&member=2").await;
    ann.act(&format!("{finished}/resign"), "").await;
    let ids = [(); 3].map(|()| TableId::random());
    let opening = ids.map(|id| (&ann, format!("{room}/table"), format!("game=tic-tac-toe&member=2&table={id}")));
    let others =
        [(&bea, format!("{finished}/again"), String::new()), (&host, format!("{room}/{action}"), "member=1".into())];
    let mut posts: Vec<_> = opening.into_iter().chain(others).collect();
    posts.rotate_left(round as usize % 5);
    let post = async |(index, (visitor, path, form)): (u64, &(&Visitor, String, String))| {
        tokio::time::sleep(Duration::from_micros(index * (round / 5) * 400)).await;
        visitor.post(path, form).await
    };
    let mut tables = vec![finished];
    for reply in join_all((0..).zip(&posts).map(post)).await {
        assert!(reply.status < 500, "{}", reply.status_line());
        if reply.header("location").starts_with("/t/") {
            tables.push(reply.header("location").to_owned());
        }
    }
    tables.extend(ids.map(|id| format!("/t/{id}")));
    tables
}

async fn no_table_is_left_behind_by_a_race_with_deleting_its_room(database: &str) {
    let (site, stranger) = arrive_with(&[database, "--rate-limit=0"]);
    for round in 0..40 {
        for table in race(&site, "delete", round).await {
            assert_eq!(stranger.get(&format!("{table}/state")).await.status, 404, "round {round}");
        }
    }
}

async fn no_name_is_left_behind_by_a_race_with_removing_its_member(database: &str) {
    let (site, stranger) = arrive_with(&[database, "--rate-limit=0"]);
    for round in 0..40 {
        let tables = race(&site, "remove", round).await;
        assert_eq!(count_naming(&stranger, &tables, "Zebedee").await, 0, "round {round}");
    }
}

/// Opens the private link that `page` shows in the field `field`.
async fn lend(owner: &Visitor, page: &str, field: &str, device: &Visitor) {
    let link = owner.get(page).await.one(field, "value");
    assert_eq!(device.get(&link[link.find(page).unwrap()..]).await.status, 200);
}

async fn a_second_device_deletes_what_it_made_and_says_what_stays(database: &str) {
    let (site, laptop) = arrive_with(&[database]);
    let tablet = site.stranger();
    let named_here = laptop.act("/tic-tac-toe", "seat2=me&moves=a1+b1+a2+b2+a3").await;
    let named_there = laptop.act("/tic-tac-toe", "seat2=me&name=Ann&moves=a1+b1+a2+b2+a3").await;
    let (room, [bea]) = room_of(&laptop, ["Bea"]).await;
    lend(&laptop, &named_here, "#seat-link", &tablet).await;
    lend(&laptop, &named_there, "#seat-link", &tablet).await;
    lend(&laptop, &room, "#private-link", &tablet).await;

    tablet.act(&format!("{named_here}/name"), "name=Zebedee").await;
    let laptops_rematch = laptop.act(&format!("{named_here}/again"), "").await;
    let tablets_rematch = tablet.act(&format!("{named_there}/again"), "").await;
    tablet.act(&format!("{room}/join"), "name=Zebedee").await;
    let alone_in_room = tablet.act(&format!("{room}/table"), "game=jewels").await;
    let with_bea = tablet.act(&format!("{room}/table"), "game=gomoku&member=1").await;
    let with_cy = laptop.act("/tic-tac-toe", "seat2=friend").await;
    site.guest_of(&with_cy, "Cy").await;
    lend(&laptop, &with_cy, "#seat-link", &tablet).await;
    tablet.act(&format!("{with_cy}/resign"), "").await;
    let rematch_with_cy = tablet.act(&format!("{with_cy}/again"), "").await;
    tablet.act("/language", "lang=en").await;

    let forgotten = tablet.post("/forget", "").await;
    let cleared = forgotten.headers.get_all("set-cookie").iter().map(|line| line.to_str().unwrap());
    assert!(cleared.filter(|line| line.contains("Max-Age=0")).any(|line| line.starts_with("lang=")));
    assert!(tablet.get(forgotten.header("location")).await.one("#forgotten", "").contains("private link stay"));
    for gone in [&tablets_rematch, &alone_in_room] {
        assert_eq!(laptop.get(gone).await.status, 404);
    }
    for stays in [&named_here, &laptops_rematch, &with_bea, &room] {
        let page = bea.get(stays).await;
        assert!(page.status == 200 && !page.text.contains("Zebedee"), "{stays}");
    }
    assert!(laptop.get(&named_there).await.one("#seats", "").contains("Ann"));
    assert_eq!(laptop.state(&rematch_with_cy).await["over"], false, "the laptop plays on");
    assert!(laptop.get(&room).await.has("#starting"), "the laptop is still the host");
}

#[tokio::test]
async fn a_name_that_is_erased_after_a_restore_leaves_the_file() {
    let (site, _) = arrive();
    let mut people = Vec::new();
    for number in 0..30 {
        let person = site.stranger();
        for _ in 0..4 {
            person.act("/tic-tac-toe", &format!("seat2=me&name=Zebedee{number}&cell=b2")).await;
        }
        people.push(person);
    }
    let backup = format!("{}.copy", site.database);
    let backing_up = Command::new(PROGRAM).args(["backup", &backup, "--database", &site.database]).output();
    assert!(backing_up.unwrap().status.success());

    let mut restored = Site::with(&[&format!("--database={backup}")]);
    for person in people {
        person.via(restored.address).act("/forget", "").await;
    }
    let holds_name = |file: String| fs::read(file).unwrap_or_default().windows(7).any(|word| word == b"Zebedee");
    eventually(async || (!holds_name(backup.clone()) && !holds_name(format!("{backup}-wal"))).then_some(())).await;
    restored.stop();
}
