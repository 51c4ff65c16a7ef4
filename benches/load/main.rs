//! Plays real games against the release server over loopback, and prints each figure beside its
//! yardstick from the same run. It needs Linux. `cargo bench --bench load -- rates` runs one part.

mod beside;
mod client;
mod crowds;
mod friends;
mod growth;
mod owner;
mod pairing;
mod play;
#[path = "../../tests/support/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;
mod server;

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use client::Client;
use friends::Game;
use server::{CLIENTS, Measured, Server};

const SPELL: Duration = Duration::from_secs(4);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for part in [
        "rates", "friends", "length", "size", "thinking", "solving", "studies", "rooms", "change", "home", "renames",
        "pairing", "owner", "memory", "beside",
    ] {
        match part {
            _ if !chosen.is_empty() && !chosen.iter().any(|word| word == part) => {}
            "rates" => rates(&Server::start()).await,
            "friends" => friends(&Server::start()).await,
            "length" => length(&Server::start()).await,
            "size" => size(&Server::start(), &Server::start()).await,
            "thinking" => thinking(&Server::start()).await,
            "solving" => crowds::solving(&Server::start()).await,
            "studies" => crowds::studies(&Server::start()).await,
            "change" => growth::change_in_a_room().await,
            "home" => growth::home(&Server::start()).await,
            "renames" => growth::renames(&Server::start()).await,
            "beside" => beside::other_release().await,
            "pairing" => pairing::largest_swiss(),
            "owner" => owner::lists().await,
            "rooms" => crowds::rooms().await,
            _ => memory(&Server::start()).await,
        }
    }
}

async fn for_a_spell(mut once: impl AsyncFnMut() -> usize) -> usize {
    let start = Instant::now();
    let mut count = 0;
    while start.elapsed() < SPELL {
        count += once().await;
    }
    count
}

async fn health(server: &Server, clients: &mut [Client]) -> Measured {
    let ask = async |client: &mut Client| {
        client.get("/healthz").await;
        1
    };
    server.measure(clients, async |client| for_a_spell(async || ask(client).await).await).await
}

/// The machine's speed drifts, so the three take turns and the median round counts.
async fn rates(server: &Server) {
    let moves = play::checkers_moves();
    let mut clients = server.clients(CLIENTS).await;
    let mut rounds = Vec::new();
    for _ in 0..3 {
        let small = async |client: &mut Client| for_a_spell(async || play::tic_tac_toe(client).await).await;
        let large = async |client: &mut Client| for_a_spell(async || play::race(client, &moves).await).await;
        let health = health(server, &mut clients).await;
        rounds.push((health, [server.measure(&mut clients, small).await, server.measure(&mut clients, large).await]));
    }
    for (index, (what, target)) in [("3×3 moves", "0.20"), ("six-seat clicks", "0.10")].into_iter().enumerate() {
        let ratio = |(health, games): &(Measured, [Measured; 2])| games[index].per_second / health.per_second;
        rounds.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
        let [least, median, most] = [0, 1, 2].map(|round| ratio(&rounds[round]));
        let (health, games) = &rounds[1];
        println!(
            "{what}: {}; /healthz: {health}; {median:.3} ({least:.3} to {most:.3}; target {target})",
            games[index]
        );
    }
}

/// What two pages do: each has a stream, the mover posts, and the friend is pushed the board. All of it is compressed.
async fn friends(server: &Server) {
    let bare = health(server, &mut server.clients(CLIENTS).await).await.micros;
    for (name, game) in [("3×3", Game::tic_tac_toe()), ("Gomoku", Game::gomoku())] {
        let each = game.at_once(server).await.micros;
        println!(
            "a {name} move between friends: {each:.0} µs, or {:.0} a CPU-second; {:.1} times /healthz",
            1e6 / each,
            each / bare
        );
    }
}

/// Tables around move 10 and tables around move 500 take turns, so that drift hits both alike.
async fn length(server: &Server) {
    let moves = play::checkers_moves();
    let advance = async |tables: &mut Vec<(String, Client)>, stretch: Range<usize>| {
        let play = async |(table, client): &mut (String, Client)| {
            for seq in stretch.clone() {
                play::click_move(client, table, seq, &moves[seq]).await;
            }
            2 * stretch.len()
        };
        server.measure(tables, play).await.micros
    };
    // The long games come first, or the others' connections would close while they wait.
    let mut groups = [(490, Vec::new(), 0.0), (0, Vec::new(), 0.0)];
    for (first, tables, _) in &mut groups {
        for mut client in server.clients(2 * CLIENTS).await {
            tables.push((client.open("/chinese-checkers", play::SIX_SEATS).await, client));
        }
        advance(tables, 0..*first + 1).await;
    }
    for step in 1..=20 {
        for (first, tables, micros) in &mut groups {
            *micros += advance(tables, *first + step..*first + step + 1).await / 20.0;
        }
    }
    let [late, early] = groups.map(|(.., micros)| micros);
    println!("a click at move 500: {late:.0} µs, at move 10: {early:.0} µs; {:.2}× (target 1.5)", late / early);
}

/// A server with few tables and one with many take turns, so that drift hits both alike.
async fn size(few: &Server, many: &Server) {
    const ROUNDS: usize = 12;
    const GAMES_EACH: usize = 4;
    fill(few, 10_000).await;
    fill(many, 10_000).await;
    let early = megabytes(many);
    fill(many, 90_000).await;
    println!("after 100,000 new visitors: {:.1} MB, after 10,000: {early:.1} MB", megabytes(many));
    let play = async |client: &mut Client| {
        for _ in 0..GAMES_EACH {
            play::tic_tac_toe(client).await;
        }
        GAMES_EACH * play::DRAWN_GAME.len()
    };
    let mut groups = [(many, many.clients(CLIENTS).await, 0.0), (few, few.clients(CLIENTS).await, 0.0)];
    for _ in 0..ROUNDS {
        for (server, clients, micros) in &mut groups {
            *micros += server.measure(clients, play).await.micros / ROUNDS as f64;
        }
    }
    let [many, few] = groups.map(|(.., micros)| micros);
    println!("a click with 100,000 tables: {many:.0} µs, with 10,000: {few:.0} µs; {:.2}× (target 1.2)", many / few);
}

/// Stores more tables, each for a new visitor.
async fn fill(server: &Server, tables: usize) {
    let share = tables.div_ceil(CLIENTS);
    let open = async |client: &mut Client| {
        for _ in 0..share {
            client.become_a_new_visitor();
            client.open("/tic-tac-toe", "seat2=me&cell=b2").await;
        }
        share
    };
    server.measure(&mut server.clients(CLIENTS).await, open).await;
}

async fn thinking(server: &Server) {
    const CLICKS: usize = 3000;
    let mut client = server.client().await;
    let mut p99 = async || {
        let table = client.open("/three-in-a-row", "").await;
        let mut times = Vec::new();
        for number in 0..CLICKS {
            // A move and its undoing, by turns: each is stored.
            let (path, form) =
                if number % 2 == 0 { (table.clone(), "move=b3-a2") } else { (format!("{table}/undo"), "") };
            let start = Instant::now();
            client.post(&path, form).await;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        times.sort_by(f64::total_cmp);
        times[CLICKS * 99 / 100]
    };
    let quiet = p99().await;
    let mut audience = server.clients(50).await;
    for watcher in &mut audience {
        let table = watcher.open("/tic-tac-toe", "width=19&height=19&line=6&seat1=hard&seat2=hard&moves=j10+k11").await;
        watcher.listen(&table).await;
    }
    let start = Instant::now();
    let cpu = server.cpu_micros();
    let busy = p99().await;
    println!("the hard games kept {:.1} cores busy", (server.cpu_micros() - cpu) / start.elapsed().as_micros() as f64);
    println!(
        "p99 of a click with 50 hard games: {busy:.2} ms, with none: {quiet:.2} ms; {:.2}× (target 3)",
        busy / quiet
    );
}

async fn memory(server: &Server) {
    const STREAMS: usize = 10_000;
    let mut host = server.client().await;
    let mut tables = Vec::new();
    for kind in &parlour::games::ALL {
        host.get(&format!("/{}", kind.about.slug)).await;
    }
    println!("idle, after a page of each game: {:.1} MB (target 20)", megabytes(server));
    for _ in 0..STREAMS / 2 {
        tables.push(host.open("/tic-tac-toe", "seat2=friend").await);
    }
    let before = server.resident_kib();
    let mut streams = Vec::new();
    for table in tables.iter().chain(&tables) {
        streams.push(host.open_stream(&format!("{table}/events?seq=0&shows=0")).await);
    }
    println!("each of {STREAMS} streams: {:.1} KiB (target 16)", (server.resident_kib() - before) / STREAMS as f64);
}

fn megabytes(server: &Server) -> f64 {
    server.resident_kib() * 1024.0 / 1e6
}
