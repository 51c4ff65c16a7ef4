//! The program as its host meets it: starting, crashing, stopping, and the subcommands.
#![cfg(target_os = "linux")]

use std::{
    fs,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
};

use futures_util::future::join_all;
use rlimit::Resource;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    Visitor, arrive,
    commands::{assert_fails_in_one_line, file, run},
    process::{PROGRAM, Process},
    visitor::eventually,
};

#[test]
fn what_cannot_start_says_why_in_one_line_and_touches_nothing() {
    let (folder, taken) = (TempDir::new().unwrap(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let newer = file(&folder, "newer.db");
    Connection::open(&newer).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&newer).unwrap();
    assert_fails_in_one_line(
        &["--database", &newer, "--listen", &taken.local_addr().unwrap().to_string()],
        "cannot listen",
    );
    assert_fails_in_one_line(&["--listen=127.0.0.1:0", "--database", &file(&folder, "no/such.db")], "cannot open");
    assert_fails_in_one_line(&["--listen=127.0.0.1:0", "--database", &newer], "newer version");
    assert_fails_in_one_line(&["scores", "--database", &file(&folder, "typo.db")], "no database");
    assert_eq!((fs::read(&newer).unwrap(), fs::read_dir(&folder).unwrap().count()), (before, 1));
}

#[tokio::test]
async fn every_answered_move_survives_being_killed_under_load() {
    let folder = TempDir::new().unwrap();
    let (database, mut answered) = (file(&folder, "parlour.db"), Vec::<(String, Vec<String>)>::new());
    for round in 0..8 {
        let process = Process::start(&database, &[]);
        let (address, count) = (process.address, AtomicUsize::new(0));
        for (table, moves) in &answered {
            assert!(Visitor::at(address).moves(table).await.starts_with(moves), "{table} lost a move");
        }
        let mut players = Vec::new();
        for visitor in (0..16).map(|_| Visitor::at(address)) {
            players.push((visitor.act("/tic-tac-toe", "width=19&height=19&line=6&seat2=me").await, visitor.htmx()));
        }
        let play = async |(table, visitor): (String, Visitor)| {
            let mut moves = Vec::new();
            for cell in (0..76u8).map(|n| format!("{}{}", (b'a' + n % 19) as char, 1 + n / 19)) {
                let Ok(reply) = visitor.try_post(&table, &format!("cell={cell}")).await else { break };
                assert_eq!(reply.status, 200);
                count.fetch_add(1, Ordering::Relaxed);
                moves.push(cell);
            }
            (table, moves)
        };
        let kill = async {
            eventually(async || (count.load(Ordering::Relaxed) > 40 + 25 * round).then_some(())).await;
            drop(process);
        };
        answered.extend(tokio::join!(join_all(players.into_iter().map(play)), kill).0);
    }
    assert!(answered.iter().any(|(_, moves)| moves.len() < 76), "no kill came in mid-game");
}

#[tokio::test]
async fn a_full_disk_gives_503_and_passes_without_a_restart() {
    let folder = TempDir::new().unwrap();
    let process = Process::start(&file(&folder, "parlour.db"), &[]);
    let (visitor, pid) = (Visitor::at(process.address), process.child.id() as i32);
    let table = visitor.act("/three-in-a-row", "").await;
    let allow = |bytes| rlimit::prlimit(pid, Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    allow(1);
    visitor.post(&table, "move=b3-a2").await.assert_says(503, "cannot reach or write its data");
    visitor.htmx().post(&table, "move=b3-a2").await.assert_says(503, "cannot reach or write its data");
    assert_eq!(visitor.state(&table).await["seq"], 0);
    allow(rlimit::INFINITY);
    visitor.play(&table, "b3-a2").await;
}

#[tokio::test]
async fn sigterm_ends_streams_answers_what_is_in_flight_and_leaves_clean_logs() {
    let folder = TempDir::new().unwrap();
    let log = fs::File::create(file(&folder, "log")).unwrap();
    let mut process =
        Process::of(Command::new(PROGRAM).stderr(log), &file(&folder, "db"), &["--log=debug", "--pause-ms=60000"]);
    let visitor = Visitor::at(process.address);
    let opened = visitor.post("/tic-tac-toe", "").await;
    let table = opened.header("location");
    let key = visitor.get(table).await.one("#seat-link", "value").split_once("key=").unwrap().1.to_owned();
    let mut stream = visitor.listen(table).await;
    stream.next().await;
    // Without JavaScript this click waits for the computer, so it is in flight when the signal comes.
    let with_key = format!("{table}?key={key}");
    let (click, ()) = tokio::join!(visitor.post(&with_key, "cell=b2"), async {
        stream.next().await;
        assert!(Command::new("sh").args(["-c", &format!("kill {}", process.child.id())]).status().unwrap().success());
    });
    assert_eq!((click.status, stream.next().await), (303, None));
    assert!(process.child.wait().unwrap().success());

    let log = fs::read_to_string(file(&folder, "log")).unwrap();
    assert!(log.contains(table) && log.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
    assert!(!log.contains(&key) && !log.contains(&opened.header("set-cookie")["parlour=".len()..][..32]));
}

#[tokio::test]
async fn a_backup_taken_while_serving_restores() {
    let (site, visitor) = arrive();
    let (table, folder) = (visitor.act("/three-in-a-row", "").await, TempDir::new().unwrap());
    visitor.play(&table, "b3-a2").await;
    let copy = file(&folder, "copy.db");
    assert!(run(&["--database", &site.database, "backup", &copy]).status.success());
    assert_fails_in_one_line(&["--database", &site.database, "backup", &copy], "exists already");
    let restored = Process::start(&copy, &[]);
    visitor.via(restored.address).play(&table, "b1-b2").await;
    assert_eq!(visitor.via(restored.address).moves(&table).await, ["b3-a2", "b1-b2"]);
}

#[tokio::test]
async fn the_host_removes_a_score_while_serving() {
    let (site, visitor) = arrive();
    let table = visitor.act("/jewels", "name=Rude").await;
    visitor.finish(&table).await;
    let listed = String::from_utf8(run(&["scores", "--database", &site.database]).stdout).unwrap();
    assert!(listed.starts_with(&table[3..]) && listed.ends_with("\tRude\n"));
    assert!(run(&["remove-score", &table[3..], "--database", &site.database]).status.success());
    assert!(
        !visitor.get("/jewels/scores").await.has("tbody tr")
            && !site.stranger().get(&table).await.text.contains("Rude")
    );
}

#[tokio::test]
async fn a_table_that_cannot_be_replayed_spoils_only_its_own_page() {
    let (mut site, visitor) = arrive();
    let (damaged, sound) =
        (visitor.act("/three-in-a-row", "").await, visitor.act("/jewels", "seed=0&moves=a2-b2").await);
    visitor.play(&damaged, "b3-a2").await;
    site.stop();
    Connection::open(&site.database).unwrap().execute("UPDATE events SET body = 'a1-c3'", []).unwrap();
    site.resume();
    visitor.get(&damaged).await.assert_says(500, "damaged");
    let home = visitor.get("/").await;
    assert!(home.one("#waiting h2", "").starts_with(&home.all("#waiting li", "").len().to_string()));
    assert_eq!((visitor.get(&sound).await.status, visitor.listed().await.len()), (200, 2));
}

#[tokio::test]
async fn an_empty_variable_and_a_reader_who_has_left_are_no_errors() {
    let (site, visitor) = arrive();
    visitor.finish(&visitor.act("/jewels", "").await).await;
    let (_, closed_pipe) = std::io::pipe().unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["scores", "--database", &site.database]).env("PARLOUR_PUBLIC_URL", "").stdout(closed_pipe);
    assert!(command.status().unwrap().success());
}
