//! This build beside another release, which `PARLOUR_OTHER` names. They take turns, so that drift hits both alike.

use crate::{
    for_a_spell,
    friends::Game,
    play,
    server::{CLIENTS, Measured, Server},
};

const ROUNDS: usize = 5;

pub async fn other_release() {
    let Ok(other) = std::env::var("PARLOUR_OTHER") else { return };
    let servers = [Server::start(), Server::of(&other)];
    let moves = play::checkers_moves();
    compare("3×3 moves", &servers, async |server| {
        let mut clients = server.clients(CLIENTS).await;
        server.measure(&mut clients, async |client| for_a_spell(async || play::tic_tac_toe(client).await).await).await
    })
    .await;
    compare("six-seat clicks", &servers, async |server| {
        let mut clients = server.clients(CLIENTS).await;
        server.measure(&mut clients, async |client| for_a_spell(async || play::race(client, &moves).await).await).await
    })
    .await;
    for (name, game) in [("3×3", Game::tic_tac_toe()), ("Gomoku", Game::gomoku())] {
        compare(&format!("{name} between friends"), &servers, async |server| game.at_once(server).await).await;
    }
    compare("Gomoku after thinking", &servers, async |server| Game::gomoku().after_thinking(server).await).await;
}

async fn compare(what: &str, [this, other]: &[Server; 2], measure: impl AsyncFn(&Server) -> Measured) {
    let mut rates = Vec::new();
    let mut costs = Vec::new();
    for _ in 0..ROUNDS {
        let ours = measure(this).await;
        let theirs = measure(other).await;
        rates.push(ours.per_second / theirs.per_second);
        costs.push(ours.micros / theirs.micros);
    }
    println!("{what}, beside the other release: the rate is {}, and the CPU for each {}", spread(rates), spread(costs));
}

fn spread(mut ratios: Vec<f64>) -> String {
    ratios.sort_by(f64::total_cmp);
    format!("{:.2}× ({:.2} to {:.2})", ratios[ROUNDS / 2], ratios[0], ratios[ROUNDS - 1])
}
