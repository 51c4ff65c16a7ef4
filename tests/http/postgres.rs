//! Several servers on one PostgreSQL database.

use std::process::{Child, Command};

use parlour::table::TableId;
use tokio_postgres::{Client, NoTls};

use crate::{
    Visitor, arrive, arrive_with,
    process::{PROGRAM, Process},
    visitor::eventually,
};

/// A new, empty database in the throw-away cluster.
pub struct Database {
    pub url: String,
    name: String,
    admin: Client,
}

impl Database {
    pub async fn create() -> Database {
        let cluster = std::env::var("PARLOUR_TEST_POSTGRES").expect("such as postgres://postgres@127.0.0.1:5432");
        let (admin, connection) = tokio_postgres::connect(&format!("{cluster}/postgres"), NoTls).await.unwrap();
        tokio::spawn(connection);
        let name = format!("test_{}", TableId::random());
        admin.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        Database { url: format!("{cluster}/{name}"), name, admin }
    }

    pub async fn allow_connections(&self, allowed: bool) {
        self.admin.batch_execute(&format!("ALTER DATABASE {} ALLOW_CONNECTIONS {allowed}", self.name)).await.unwrap();
    }

    pub async fn drop_connections(&self, whose_query: &str) {
        let end = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1 AND query LIKE $2";
        assert!(!self.admin.query(end, &[&self.name, &whose_query]).await.unwrap().is_empty());
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn a_game_goes_through_two_processes_and_outlives_one() {
    let database = Database::create().await;
    let [one, other] = [(); 2].map(|()| Process::start(&database.url, &["--pause-ms=50", "--think-ms=20"]));
    let here = Visitor::at(one.address);
    let there = here.via(other.address);
    let table = here.act("/tic-tac-toe", "width=9&height=9&line=6&seat2=medium").await;
    for (turn, (mover, watcher)) in (1..).zip([(&here, &there), (&there, &here), (&here, &there)]) {
        let mut stream = watcher.listen(&table).await;
        let cell = watcher.state(&table).await["legal"][0].as_str().unwrap().to_owned();
        assert_eq!(mover.htmx().post(&table, &format!("cell={cell}")).await.status, 200);
        // Looking starts the computer on this server as well.
        watcher.state(&table).await;
        while stream.next().await.unwrap() < 2 * turn {}
    }
    let cell = here.state(&table).await["legal"][0].as_str().unwrap().to_owned();
    here.htmx().post(&table, &format!("cell={cell}")).await;
    drop(one);
    there.state_once(&table, |state| state["turn"] == 1).await;
    let end = there.finish(&table).await;
    assert_eq!(end["seq"], end["moves"].as_array().unwrap().len(), "each move is stored once");
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn an_unreachable_database_gives_503_and_streams_catch_up_afterwards() {
    let database = Database::create().await;
    let flag = format!("--database={}", database.url);
    let ((_one, here), (other, _)) = (arrive_with(&[&flag]), arrive_with(&[&flag]));
    let table = here.act("/three-in-a-row", "").await;
    let mut stream = here.via(other.address).listen(&table).await;
    assert_eq!(stream.next().await, Some(0));

    // With no new connections, the pools keep working and the listeners cannot come back.
    database.allow_connections(false).await;
    database.drop_connections("LISTEN%").await;
    here.play(&table, "b3-a2").await;
    database.allow_connections(true).await;
    assert_eq!(stream.next().await, Some(1));

    database.allow_connections(false).await;
    database.drop_connections("%").await;
    here.post(&table, "move=b1-b2").await.assert_says(503, "cannot reach");
    database.allow_connections(true).await;
    eventually(async || (here.post(&table, "move=b1-b2").await.status == 303).then_some(())).await;
    assert_eq!(stream.next().await, Some(2));
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn a_sqlite_database_is_copied_with_its_seats_scores_and_devices() {
    let service = crate::push_service::PushService::start().await;
    let ((site, visitor), database) = (arrive_with(&[&service.flag()]), Database::create().await);
    let table = visitor.act("/three-in-a-row", "").await;
    visitor.play(&table, "b3-a2").await;
    visitor.finish(&visitor.act("/jewels", "name=Ala").await).await;
    let (room, [tablet, _]) = crate::rooms::room_of(&visitor, ["Ann", "Bea"]).await;
    crate::sign_ins::sign_in(&tablet, &visitor, &room, 2).await;
    let phone = site.stranger();
    crate::devices::link(&visitor, &phone).await;
    phone.act("/me/alerts", &service.subscription("phone")).await;
    let alerting = phone.get("/me/alerts").await.text;
    let copy =
        || Command::new(PROGRAM).args(["--database", &site.database, "copy-to-postgres", &database.url]).output();
    assert!(copy().unwrap().status.success() && !copy().unwrap().status.success());

    let process = Process::start(&database.url, &[&service.flag()]);
    let [visitor, tablet, phone] = [visitor, tablet, phone].map(|device| device.via(process.address));
    assert_eq!((phone.listed().await.len(), phone.get("/me/alerts").await.text), (2, alerting));
    assert_eq!(tablet.state(&room).await["me"], 2);
    tablet.act(&format!("{room}/sign-out"), "").await;
    assert!(tablet.state(&room).await["me"].is_null());
    visitor.play(&table, "b1-b2").await;
    visitor.act("/tic-tac-toe", "cell=b2").await;
    assert_eq!(visitor.listed().await.len(), 3);
    assert!(visitor.get("/jewels/scores").await.one("tbody", "").contains("Ala"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn a_database_that_is_not_utf8_or_is_read_only_is_refused_at_the_start() {
    let database = Database::create().await;
    let name = &database.name;
    let latin = format!("CREATE DATABASE {name}_latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0");
    for change in [latin, format!("ALTER DATABASE {name} SET default_transaction_read_only = on")] {
        database.admin.batch_execute(&change).await.unwrap();
    }
    for (ending, cause) in [("_latin", "LATIN1"), ("", "read-only")] {
        let refused = Command::new(PROGRAM)
            .args(["--listen=127.0.0.1:0", "--database", &format!("{}{ending}", database.url)])
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause), "{refused:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn under_a_held_lock_the_connections_stay_few_and_a_copy_under_a_server_is_refused() {
    let ((source, _), database) = (arrive(), Database::create().await);
    let (_site, visitor) = arrive_with(&[&format!("--database={}", database.url)]);
    let copy = Command::new(PROGRAM).args(["--database", &source.database, "copy-to-postgres", &database.url]).output();
    assert!(!copy.unwrap().status.success());

    let _lock = holding(&database, "LOCK TABLE tables").await;
    for _ in 0..3 {
        let replies = futures_util::future::join_all((0..30).map(|_| visitor.post("/tic-tac-toe", ""))).await;
        assert!(replies.iter().all(|reply| reply.status == 503));
    }
    let count =
        database.admin.query_one("SELECT count(*) FROM pg_stat_activity WHERE datname = $1", &[&database.name]).await;
    assert!(count.unwrap().get::<_, i64>(0) <= 17 + 1, "the server's, and the one that holds the lock");
}

/// Runs `locking` in a transaction that stays open until the client is dropped.
async fn holding(database: &Database, locking: &str) -> Client {
    let (locker, connection) = tokio_postgres::connect(&database.url, NoTls).await.unwrap();
    tokio::spawn(connection);
    locker.batch_execute(&format!("BEGIN; {locking}")).await.unwrap();
    locker
}

async fn terminate_once_it_waits(database: &Database, program: &Child) {
    let waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = $1 AND wait_event_type = 'Lock'";
    eventually(async || database.admin.query(waiting, &[&database.name]).await.unwrap().pop()).await;
    assert!(Command::new("kill").arg(program.id().to_string()).status().unwrap().success());
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn sigterm_ends_a_start_that_waits_and_lets_a_move_in_flight_finish() {
    let database = Database::create().await;
    let migration = holding(&database, "SELECT pg_advisory_xact_lock(hashtext('parlour'))").await;
    let mut starting =
        Command::new(PROGRAM).args(["--listen=127.0.0.1:0", "--database", &database.url]).spawn().unwrap();
    terminate_once_it_waits(&database, &starting).await;
    assert!(eventually(async || starting.try_wait().unwrap()).await.success());
    migration.batch_execute("ROLLBACK").await.unwrap();

    let server = Process::start(&database.url, &[]);
    let visitor = Visitor::at(server.address);
    let table = visitor.act("/tic-tac-toe", "seat2=me").await;
    let lock = holding(&database, "LOCK TABLE events IN EXCLUSIVE MODE").await;
    let stopping = async {
        terminate_once_it_waits(&database, &server.child).await;
        eventually(async || std::net::TcpStream::connect(server.address).err()).await;
        drop(lock);
    };
    assert_eq!(tokio::join!(visitor.post(&table, "cell=b2"), stopping).0.status, 303);
}
