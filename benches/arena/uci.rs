//! The Universal Chess Interface. `python_engines.py` speaks it for other games too.

use parlour::{rules::Move, table::History};

use crate::{effort::Report, engine::Engine};

pub fn choose(engine: &mut Engine, history: &History) -> (Move, Report) {
    if engine.is_new_game {
        for option in engine.options.clone() {
            engine.send(&format!("setoption name {}", option.replacen('=', " value ", 1)));
        }
        engine.send("ucinewgame\nisready");
        engine.read_until(|line| (line == "readyok").then_some(()));
    }
    engine.send(&format!("position startpos moves {}", history.written().join(" ")));
    engine.ask(&format!("go movetime {}", engine.think.as_millis()));
    let mut report = Report::default();
    let written = engine.read_until(|line| {
        let after = |name| line.split(' ').skip_while(|&word| word != name).nth(1);
        report.nodes = after("nodes").and_then(|nodes| nodes.parse().ok()).unwrap_or(report.nodes);
        report.depth = after("depth").and_then(|depth| depth.parse().ok()).unwrap_or(report.depth);
        after("bestmove").map(str::to_owned)
    });
    let chosen = history.game().find_move(&written);
    (chosen.unwrap_or_else(|why| panic!("{written} after {:?}: {why:?}", history.written())), report)
}
