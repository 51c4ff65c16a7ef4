//! A class at once: thirty games against `hard`, sixty analyses, and a room's tournament.

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use parlour::table::RoomId;
use rand::seq::IndexedRandom;
use tokio::time::{sleep, timeout};

use crate::{client::Client, play::DRAWN_GAME, server::Server};

const ARENA_MINUTES: f64 = 0.5;
const THINKING: Duration = Duration::from_millis(300);

const HARD_ON_SIX_BY_FIVE: &str = "width=6&height=5&line=4&seat2=hard";

/// Plays a game at random, and gives the longest wait for an answer. The server thinks for up to a second.
async fn longest_wait(server: &Server, setup: &str) -> Duration {
    let mut client = server.client().await;
    let mut longest = Duration::ZERO;
    let table = client.open("/tic-tac-toe", setup).await;
    let mut moved_at = Instant::now();
    loop {
        client.get(&format!("{table}/state")).await;
        let state = client.json();
        longest = longest.max(moved_at.elapsed());
        match state["legal"].as_array().unwrap().choose(&mut rand::rng()) {
            None => return longest,
            Some(legal) if state["turn"] == 1 => {
                moved_at = Instant::now();
                client.post(&table, &format!("move={}", legal.as_str().unwrap())).await;
            }
            Some(_) => sleep(Duration::from_millis(40)).await,
        }
    }
}

/// Sixty visitors each keep a request for an analysis open, so that no limit refuses any.
pub async fn studies(server: &Server) {
    let mut owner = server.client().await;
    let table = owner.open("/tic-tac-toe", "width=6&height=5&line=4&seat2=me&moves=a1+f5").await;
    // Only a finished game may be analysed by those who do not sit at it.
    owner.post(&format!("{table}/resign"), "").await;
    let mut students = server.clients(60).await;
    let studying = join_all(students.iter_mut().map(async |student| {
        for number in (0..3).cycle() {
            student.get(&format!("{table}?move={number}&analyse=1")).await;
        }
    }));
    let playing = async {
        sleep(Duration::from_secs(1)).await;
        let mut longest = Duration::ZERO;
        for _ in 0..3 {
            longest = longest.max(longest_wait(server, HARD_ON_SIX_BY_FIVE).await);
        }
        longest.as_secs_f64()
    };
    tokio::select! {
        longest = playing => println!("beside 60 analyses on 6×5, hard's longest wait is {longest:.2}× --think-ms (target 2)"),
        _ = studying => {}
    }
}

pub async fn solving(server: &Server) {
    for round in ["first", "second"] {
        let hard = join_all((0..30).map(|_| longest_wait(server, HARD_ON_SIX_BY_FIVE)));
        let (hard, easy) = join(hard, longest_wait(server, "seat2=easy")).await;
        let [hard, easy] = [hard.into_iter().max().unwrap(), easy].map(|wait| wait.as_secs_f64());
        println!(
            "30 hard games on 6×5, {round} time: the longest wait is {hard:.2}× --think-ms (target 2), and {easy:.2}× on 3×3"
        );
    }
}

pub async fn rooms() {
    let few = arena(30).await;
    let many = arena(300).await;
    println!(
        "p99 of a move with 300 members: {:.2} ms, with 30: {:.2} ms; {:.2}× (target 3)",
        many.0,
        few.0,
        many.0 / few.0
    );
    println!(
        "CPU for each game with 300 members: {:.1} ms, with 30: {:.1} ms; {:.2}× (target 2)",
        many.1,
        few.1,
        many.1 / few.1
    );
}

/// The 99th percentile of a move, and the server's CPU for each finished game, in milliseconds.
async fn arena(members: usize) -> (f64, f64) {
    let server = Server::start();
    let id = RoomId::random();
    let room = format!("/r/{id}");
    let mut clients = server.clients(members).await;
    clients[0].post("/rooms", &format!("room={id}")).await;
    join_all(
        clients
            .iter_mut()
            .enumerate()
            .map(async |(number, client)| client.post(&format!("{room}/join"), &format!("name=P{number}x")).await),
    )
    .await;
    clients[0].post(&format!("{room}/start"), &format!("game=tic-tac-toe&format=arena&minutes={ARENA_MINUTES}")).await;
    let cpu = server.cpu_micros();
    let end = Instant::now() + Duration::from_secs_f64(ARENA_MINUTES * 60.0);
    let mut times = join_all(clients.iter_mut().map(|client| member(client, &room, end))).await.concat();
    times.sort_by(f64::total_cmp);
    (times[times.len() * 99 / 100], (server.cpu_micros() - cpu) / 1000.0 / (times.len() / DRAWN_GAME.len()) as f64)
}

/// Waits on the room's page, plays a game on its table's page, and comes back. Gives the time of each move.
async fn member(client: &mut Client, room: &str, end: Instant) -> Vec<f64> {
    let mut times = Vec::new();
    loop {
        let mut lobby = client.open_stream(&format!("{room}/events?seq=0")).await;
        let table = loop {
            if let Some(table) = lobby.pushed_link("data-address") {
                break table;
            } else if Instant::now() > end + Duration::from_secs(5) {
                return times;
            }
            let _ = timeout(Duration::from_secs(2), lobby.await_push()).await;
        };
        drop(lobby);
        client.reconnect().await;
        let mut stream = client.open_stream(&format!("{table}/events?seq=0")).await;
        client.get(&table).await;
        let moves_first = client.has_in_reply(r#"hidden class="open""#) && !client.has_in_reply("b2, X");
        for (number, cell) in DRAWN_GAME.iter().enumerate() {
            if number.is_multiple_of(2) == moves_first {
                sleep(THINKING.mul_f64(0.5 + rand::random::<f64>())).await;
                client.reconnect().await;
                let start = Instant::now();
                client.post(&table, &format!("cell={cell}")).await;
                times.push(start.elapsed().as_secs_f64() * 1000.0);
            } else {
                while !stream.pushed_text().contains(&format!("{cell}, {}", if moves_first { 'O' } else { 'X' })) {
                    stream.await_push().await;
                }
            }
        }
        // The result stays on the screen this long.
        sleep(Duration::from_secs(4)).await;
    }
}
