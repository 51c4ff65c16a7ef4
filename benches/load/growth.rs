//! What must not get dearer than it has to as a room, a visitor's list or a table's log grows.

use std::time::Duration;

use futures_util::future::join_all;
use parlour::table::RoomId;
use tokio::time::{sleep, timeout};

use crate::{client::Client, server::Server};

pub async fn change_in_a_room() {
    let few = cost_of_a_change(50).await;
    let many = cost_of_a_change(500).await;
    println!("a change in a room of 500: {many:.1} ms, of 50: {few:.1} ms; {:.1}× (target 15)", many / few);
}

/// The server's CPU, in milliseconds, from a rename until every member's open page has it.
async fn cost_of_a_change(members: usize) -> f64 {
    const CHANGES: usize = 5;
    // Longer than any stream rests.
    const QUIET: Duration = Duration::from_secs(6);
    let server = Server::start();
    let id = RoomId::random();
    let room = format!("/r/{id}");
    let mut host = server.client().await;
    host.post("/rooms", &format!("room={id}")).await;
    let mut streams = Vec::new();
    for number in 0..members {
        let mut member = server.client().await;
        member.post(&format!("{room}/join"), &format!("name=P{number}x")).await;
        streams.push(member.open_stream(&format!("{room}/events?seq=0")).await);
    }
    let mut costs = Vec::new();
    for change in 0..CHANGES {
        join_all(streams.iter_mut().map(async |stream| while timeout(QUIET, stream.await_push()).await.is_ok() {}))
            .await;
        host.reconnect().await;
        let cpu = server.cpu_micros();
        host.post(&format!("{room}/rename"), &format!("member=1&name=Renamed{change}")).await;
        join_all(streams.iter_mut().map(Client::await_push)).await;
        costs.push((server.cpu_micros() - cpu) / 1000.0);
    }
    costs.sort_by(f64::total_cmp);
    costs[CHANGES / 2]
}

pub async fn home(server: &Server) {
    let mut visitors = [server.client().await, server.client().await];
    for (visitor, tables) in visitors.iter_mut().zip([10_000, 100]) {
        visitor.reconnect().await;
        for number in 0..tables {
            // One in ten is left unfinished.
            let moves = if number % 10 == 0 { "a1" } else { "a1+b1+a2+b2+a3" };
            visitor.open("/tic-tac-toe", &format!("seat2=me&moves={moves}")).await;
        }
    }
    // The lists are sorted a few seconds after a change.
    sleep(Duration::from_secs(12)).await;
    let mut costs = [0.0; 2];
    for (visitor, cost) in visitors.iter_mut().zip(&mut costs) {
        visitor.reconnect().await;
        *cost = cost_of(server, 500, async |_| visitor.get("/").await).await;
    }
    let [many, few] = costs;
    println!("home with 10,000 tables: {many:.0} µs, with 100: {few:.0} µs; {:.2}×", many / few);
}

pub async fn renames(server: &Server) {
    let mut client = server.client().await;
    let naming = format!("{}/name", client.open("/tic-tac-toe", "seat2=friend").await);
    let mut rename = async |number| client.post(&naming, &format!("name=N{number}")).await;
    let early = cost_of(server, 500, &mut rename).await;
    cost_of(server, 4000, &mut rename).await;
    let late = cost_of(server, 500, &mut rename).await;
    println!("the last 500 of 5,000 renames: {late:.0} µs each, the first: {early:.0} µs; {:.2}×", late / early);
}

/// The server's CPU for each of so many requests, in microseconds.
async fn cost_of(server: &Server, count: usize, mut request: impl AsyncFnMut(usize)) -> f64 {
    let cpu = server.cpu_micros();
    for number in 0..count {
        request(number).await;
    }
    (server.cpu_micros() - cpu) / count as f64
}
