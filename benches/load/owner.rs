//! The owner's pages over a million tables and a million rooms.

use std::time::Instant;

use parlour::table::{RoomId, TableId};
use rusqlite::{Connection, params};

use crate::server::Server;

const MANY: usize = 1_000_000;
const FEW: usize = 1000;
const ROUNDS: usize = 5;

pub async fn lists() {
    let [many, few] = [filled(MANY).await, filled(FEW).await];
    for (what, path) in [
        ("the overview", "/owner"),
        ("the newest tables", "/owner/tables"),
        ("the oldest tables", "/owner/tables?before=30"),
        ("the newest rooms", "/owner/rooms"),
        ("the newest scores", "/owner/scores"),
        ("a name that no table has", "/owner/tables?name=nobody"),
        ("a name that no room has", "/owner/rooms?name=nobody"),
        ("a name that no score has", "/owner/scores?name=nobody"),
    ] {
        let [slow, quick] = [millis(&many, path).await, millis(&few, path).await];
        let (median, slowest, yardstick) = (slow[ROUNDS / 2], slow[ROUNDS - 1], quick[ROUNDS / 2]);
        println!(
            "{what}, of a million: {median:.1} ms (at most {slowest:.1}), of a thousand: {yardstick:.1} ms; {:.1}×",
            median / yardstick
        );
    }
}

/// From the quickest.
async fn millis(server: &Server, path: &str) -> Vec<f64> {
    let mut client = server.client().await;
    client.hold_cookie(&format!("parlour-owner={}", server.owners_token()));
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        let start = Instant::now();
        client.get(path).await;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    times
}

/// The rows are copies of one real table's, since the lists read no events. One in five is a high score.
async fn filled(count: usize) -> Server {
    const TABLE: &str =
        "INSERT INTO tables (id, names, leaderboard, score, game, setup, card, opened_at, seq, changed_at,
                             finished, move_count)
                         SELECT ?1, ?2, ?3, ?4, game, setup, card, opened_at, seq, changed_at, 1, 30
                         FROM tables WHERE number = 1";
    const ROOM: &str = "INSERT INTO rooms (id, title, opened_at, changed_at, host, seq, busy)
                        VALUES (?1, ?2, ?3, ?3, hex(randomblob(16)), 1, 0) ON CONFLICT DO NOTHING";
    let server = Server::start();
    server.client().await.open("/tic-tac-toe", "seat2=me&cell=b2").await;
    let mut database = Connection::open(server.database()).unwrap();
    database.execute_batch("PRAGMA cache_size = -1000000").unwrap();
    let filling = database.transaction().unwrap();
    for number in 0..count as i64 {
        let names = format!("Anna {}\nBenedikt {}", number % 977, number % 991);
        let leaderboard = if number % 5 == 0 { Some("relaxed") } else { None };
        let table = params![TableId::random().to_string(), names, leaderboard, number % 9973];
        filling.prepare_cached(TABLE).unwrap().execute(table).unwrap();
        let room = params![RoomId::random().to_string(), format!("Class {number}"), number];
        filling.prepare_cached(ROOM).unwrap().execute(room).unwrap();
    }
    filling.commit().unwrap();
    database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    server
}
