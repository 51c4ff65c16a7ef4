//! What self-hosters ask for, and what goes wrong around a server.

use std::{fs, process::Command, time::Duration};

use reqwest::{Method, header::HeaderValue};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{Site, arrive, arrive_with, process::PROGRAM, visitor::eventually};

#[tokio::test]
async fn a_passphrase_guards_everything_and_then_leads_on_to_the_link() {
    let (site, ann) = arrive_with(&["--passphrase=open sesame", "--site-name=Class 4b"]);
    for (path, status) in [
        ("/healthz", 200),
        ("/favicon.ico", 200),
        ("/gomoku/picture", 401),
        ("/metrics", 401),
        ("/t/abcdefghjk/state", 401),
    ] {
        assert_eq!(ann.get(path).await.status, status, "{path}");
    }
    let (action, fields) = ann.get("/gomoku?rule=renju").await.form_of("[name=passphrase]");
    ann.post(&action, &format!("{fields}&passphrase=open")).await.assert_says(401, "not the passphrase");
    let entered = ann.post(&action, &format!("{fields}&passphrase=open+sesame")).await;
    assert_eq!(ann.get(entered.header("location")).await.one("title", ""), "Gomoku · Class 4b");
    let changed = Site::with(&["--passphrase=other", &format!("--database={}", site.database)]);
    assert_eq!(ann.via(changed.address).get("/").await.status, 401);
}

#[tokio::test]
async fn guesses_are_limited_even_behind_an_unreadable_forwarded_address() {
    let (_site, guesser) = arrive_with(&["--passphrase=open sesame", "--trusted-proxy=127.0.0.1"]);
    let guess = async |forwarded: &[u8], phrase: &str| {
        let request = guesser.request(Method::POST, &format!("/enter?passphrase={phrase}"));
        request.header("x-forwarded-for", HeaderValue::from_bytes(forwarded).unwrap()).send().await.unwrap().status()
    };
    for _ in 0..60 {
        guess(b"\xe9, 203.0.113.9", "no").await;
    }
    assert_eq!([guess(b"203.0.113.9", "open+sesame").await, guess(b"203.0.113.10", "open+sesame").await], [429, 303]);
}

#[tokio::test]
async fn under_a_path_every_address_starts_with_it_whether_or_not_the_proxy_strips_it() {
    let (_site, ann) = arrive_with(&["--public-url=http://example.org/games"]);
    for prefix in ["", "/games"] {
        let opened = ann.post(&format!("{prefix}/gomoku"), "seat2=friend").await;
        let page = ann.get(opened.header("location")).await;
        let attributes = ["href", "src", "action", "data-stream", "data-poll"];
        let addresses = attributes.iter().flat_map(|name| page.all(&format!("[{name}^='/']"), name));
        assert!(addresses.inspect(|address| assert!(address.starts_with("/games/"), "{address}")).count() > 20);
        assert!(
            page.one("#invite-link", "value").starts_with("http://example.org/games/t/")
                && page.header("set-cookie").contains("Path=/games")
        );
    }
    assert!(ann.get("/robots.txt").await.text.contains("Disallow: /games/r/"));
}

#[tokio::test]
async fn a_club_may_be_served_under_the_name_of_its_game() {
    let (_site, ann) = arrive_with(&["--public-url=http://example.org/chess"]);
    assert!(ann.get("/chess").await.has("a[href^='/chess/gomoku']"));
    let table = ann.act("/chess/chess", "seat2=me").await;
    assert!(table.starts_with("/chess/t/"), "{table}");
    assert_eq!(ann.state(&table).await["game"], "chess");
}

#[tokio::test]
async fn the_database_and_its_backup_are_private_and_an_erased_name_leaves_the_files() {
    let (site, ann) = arrive();
    for _ in 0..40 {
        ann.act("/tic-tac-toe", "name=Zebedee&cell=b2").await;
    }
    let backup = format!("{}.copy", site.database);
    assert!(
        Command::new(PROGRAM)
            .args(["backup", &backup, "--database", &site.database])
            .output()
            .unwrap()
            .status
            .success()
    );
    #[cfg(unix)]
    for file in [&site.database, &backup] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
    }
    let holds_name = || {
        ["", "-wal"]
            .iter()
            .any(|end| fs::read(format!("{}{end}", site.database)).unwrap().windows(7).any(|word| word == b"Zebedee"))
    };
    assert!(holds_name());
    ann.act("/forget", "").await;
    eventually(async || (!holds_name()).then_some(())).await;
}

#[tokio::test]
async fn a_stalled_post_and_a_reader_who_never_reads_lose_their_sockets() {
    let (site, ann) = arrive_with(&["--stall-seconds=1"]);
    let mut stalled = TcpStream::connect(site.address).await.unwrap();
    stalled
        .write_all(b"POST /import HTTP/1.1\r\nhost: x\r\ntransfer-encoding: chunked\r\n\r\n1\r\nr\r\n")
        .await
        .unwrap();
    tokio::time::timeout(Duration::from_secs(60), stalled.read_to_end(&mut Vec::new())).await.unwrap().unwrap();

    // Only Linux can be told to hang up on a reader.
    if cfg!(not(target_os = "linux")) {
        return;
    }
    let table = ann.act("/gomoku", "seat2=me&size=20").await;
    let mut deaf = TcpStream::connect(site.address).await.unwrap();
    deaf.write_all(format!("GET {table}/events?page=1 HTTP/1.1\r\nhost: x\r\n\r\n").as_bytes()).await.unwrap();
    let has_streams = async |count| ann.get("/metrics").await.text.contains(&format!("streams {count}\n"));
    eventually(async || has_streams(1).await.then_some(())).await;
    eventually(async || {
        ann.play(&table, "a1").await;
        ann.act(&format!("{table}/undo"), "").await;
        has_streams(0).await.then_some(())
    })
    .await;
}

#[tokio::test]
async fn long_replays_count_against_the_rate_limit() {
    let (_site, ann) = arrive_with(&["--rate-limit=2"]);
    let (address, mut statuses) = (format!("/jewels?mode=timed&seed=1&moves={}", "a1-a2+".repeat(2000)), Vec::new());
    for _ in 0..40 {
        statuses.push(ann.get(&address).await.status);
    }
    assert!(statuses.contains(&422) && statuses.contains(&429));
}

#[tokio::test]
async fn counters_are_typed_in_the_classic_format() {
    let (_site, ann) = arrive();
    let text = ann.get("/metrics").await.text;
    let counters: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.strip_suffix(" counter")).collect();
    assert!(!counters.is_empty() && counters.iter().all(|name| name.ends_with("_total")), "{text}");
}

#[test]
fn a_time_zone_that_is_none_is_refused_with_the_reason() {
    let refused = Command::new(PROGRAM).args(["--time-zone", "Mars/Olympus"]).output().unwrap();
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("Mars/Olympus"));
}
