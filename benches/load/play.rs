//! The games that the clients play.

use parlour::{
    games,
    rules::{Budget, Fields, Level, Origin, Random},
};
use rand::{SeedableRng, seq::IndexedRandom};

use crate::client::Client;

pub const DRAWN_GAME: [&str; 9] = ["b2", "a3", "b3", "b1", "a2", "c2", "c3", "a1", "c1"];
pub const SIX_SEATS: &str = "players=6&seat2=me&seat3=me&seat4=me&seat5=me&seat6=me";

/// Opens a 3×3 table with the first move and plays the other eight.
pub async fn tic_tac_toe(client: &mut Client) -> usize {
    let table = client.open("/tic-tac-toe", &format!("seat2=me&seq=0&cell={}", DRAWN_GAME[0])).await;
    for (seq, cell) in DRAWN_GAME.iter().enumerate().skip(1) {
        client.post(&table, &format!("seq={seq}&cell={cell}")).await;
    }
    DRAWN_GAME.len()
}

/// A game for six in which every other round is random, so that it outlasts 520 moves.
pub fn checkers_moves() -> Vec<String> {
    let kind = games::find("chinese-checkers").unwrap();
    let mut game = kind.set_up(&Fields::parse(SIX_SEATS), Origin::Record).unwrap();
    let mut random = Random::seed_from_u64(1);
    let mut next = |number: usize| {
        let any = *game.legal_moves().choose(&mut random).unwrap();
        let sensible = game.choose(Level::Easy, &mut Budget::nodes(0), &mut random).unwrap();
        let chosen = if (number / 6).is_multiple_of(2) { sensible } else { any };
        let written = game.write_move(chosen);
        game.play(chosen);
        written
    };
    (0..520).map(&mut next).collect()
}

/// Makes a move with two clicks.
pub async fn click_move(client: &mut Client, table: &str, seq: usize, written: &str) -> usize {
    for cell in written.split('-') {
        client.post(table, &format!("seq={seq}&cell={cell}")).await;
    }
    2
}

/// The first hundred of the moves, at a table for six. Gives the number of clicks.
pub async fn race(client: &mut Client, moves: &[String]) -> usize {
    let table = client.open("/chinese-checkers", SIX_SEATS).await;
    let mut clicks = 0;
    for (seq, written) in moves[..100].iter().enumerate() {
        clicks += click_move(client, &table, seq, written).await;
    }
    clicks
}
