//! The Go Text Protocol, which Reversi engines speak too.

use parlour::{
    rules::{Move, Seat},
    table::History,
};

use crate::{effort::Report, engine::Engine};

pub fn choose(engine: &mut Engine, history: &History) -> (Move, Report) {
    let colour = |seat: Seat| ["black", "white"][seat.index()];
    let answer = |line: &str| Some(line.strip_prefix('=')?.trim().to_owned());
    let mover = history.game().turn().expect("the game should go on");
    // The engine knows the game up to its own last move.
    let mut known = history.last_number_where(|played| played.seat == mover).unwrap_or_default();
    if engine.is_new_game {
        engine.send("clear_board");
        engine.read_until(answer);
        known = 0;
    }
    for played in history.moves().skip(known) {
        engine.send(&format!("play {} {}", colour(played.seat), played.written));
        engine.read_until(answer);
    }
    engine.ask(&format!("genmove {}", colour(mover)));
    let written = engine.read_until(answer);
    (history.game().find_move(&written).expect("the engine's move should be legal"), Report::default())
}
