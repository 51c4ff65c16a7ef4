//! Two named friends, each with a page that says what it shows and listens for the other's moves.

use std::{collections::HashMap, time::Duration};

use crate::{
    client::Client,
    for_a_spell,
    play::DRAWN_GAME,
    server::{Measured, Server},
};

/// Longer than "last seen" stays fresh.
const THINKING: Duration = Duration::from_secs(16);
const THINKING_PAIRS: usize = 400;

pub struct Game {
    pub address: &'static str,
    pub moves: Vec<String>,
}

/// What a page's script keeps track of.
#[derive(Default)]
struct Shown {
    /// The hash of each part, by its id. A release from before parts has none.
    parts: HashMap<String, String>,
    seq: String,
    stamp: String,
}

struct Sitting {
    table: String,
    streams: Vec<Client>,
    shown: [Shown; 2],
    moves_made: usize,
}

impl Game {
    pub fn tic_tac_toe() -> Game {
        Game { address: "/tic-tac-toe", moves: DRAWN_GAME.map(String::from).into() }
    }

    /// Forty stones around the centre, in pairs that never make a line.
    pub fn gomoku() -> Game {
        let cells = (0..40).map(|index| (index % 8, index / 8));
        let (black, white): (Vec<(u8, u8)>, Vec<_>) = cells.partition(|(column, row)| (column / 2 + row) % 2 == 0);
        let by_turns = black.into_iter().zip(white).flat_map(<[_; 2]>::from);
        let moves = by_turns.map(|(column, row)| format!("{}{}", char::from(b'd' + column), row + 6));
        Game { address: "/gomoku", moves: moves.collect() }
    }

    /// Game after game, each move as soon as the last has arrived.
    pub async fn at_once(&self, server: &Server) -> Measured {
        let play = async |pair: &mut [Client; 2]| {
            let mut sitting = Sitting::begin(pair, self).await;
            for cell in &self.moves {
                sitting.play(pair, cell).await;
            }
            self.moves.len()
        };
        server.measure(&mut server.pairs().await, async |pair| for_a_spell(async || play(pair).await).await).await
    }

    /// One move at each of many tables, by players who have thought so long that their connections have closed.
    pub async fn after_thinking(&self, server: &Server) -> Measured {
        let mut tables = Vec::new();
        for _ in 0..THINKING_PAIRS {
            let mut pair = [server.client().await, server.client().await];
            let mut sitting = Sitting::begin(&mut pair, self).await;
            for cell in &self.moves[..2] {
                sitting.play(&mut pair, cell).await;
            }
            tables.push((pair, sitting));
        }
        tokio::time::sleep(THINKING).await;
        let play = async |(pair, sitting): &mut ([Client; 2], Sitting)| {
            pair[0].reconnect().await;
            sitting.play(pair, &self.moves[2]).await;
            1
        };
        server.measure(&mut tables, play).await
    }
}

impl Sitting {
    async fn begin(pair: &mut [Client; 2], game: &Game) -> Sitting {
        let mut shown = [Shown::default(), Shown::default()];
        for player in pair.iter_mut() {
            player.takes_gzip = true;
            player.shows = Some(String::new());
        }
        let table = pair[0].open(game.address, "seat2=friend&name=Ann").await;
        shown[0].take_in(&pair[0].answered_text());
        pair[1].post(&format!("{table}/join"), "name=Bea").await;
        shown[1].take_in(&pair[1].answered_text());
        let mut streams = Vec::new();
        for (player, shown) in pair.iter().zip(&mut shown) {
            let query = format!("seq={}&stamp={}&shows={}", shown.seq, shown.stamp, shown.list());
            let stream = player.open_stream(&format!("{table}/events?{query}")).await;
            shown.take_in(&stream.pushed_text());
            streams.push(stream);
        }
        Sitting { table, streams, shown, moves_made: 0 }
    }

    async fn play(&mut self, pair: &mut [Client; 2], cell: &str) {
        let mover = self.moves_made % 2;
        let other = 1 - mover;
        pair[mover].shows = Some(self.shown[mover].list());
        pair[mover].post(&self.table, &format!("seq={}&cell={cell}", self.shown[mover].seq)).await;
        self.shown[mover].take_in(&pair[mover].answered_text());
        while self.shown[other].seq != self.shown[mover].seq {
            self.streams[other].await_push().await;
            self.shown[other].take_in(&self.streams[other].pushed_text());
        }
        self.moves_made += 1;
    }
}

impl Shown {
    fn list(&self) -> String {
        Vec::from_iter(self.parts.values().map(String::as_str)).join(".")
    }

    fn take_in(&mut self, text: &str) {
        let last_value = |attribute| Some(text.rsplit_once(attribute)?.1.split('"').next()?.to_owned());
        let Some((seq, stamp)) = last_value("data-seq=\"").zip(last_value("data-stamp=\"")) else { return };
        self.seq = seq;
        self.stamp = stamp;
        if !text.contains("<!--sum") {
            self.parts.clear();
        }
        for rest in text.split("data-part=\"").skip(1) {
            if let [hash, _, id, _] = rest.splitn(4, '"').collect::<Vec<_>>()[..] {
                self.parts.insert(id.to_owned(), hash.to_owned());
            }
        }
    }
}
