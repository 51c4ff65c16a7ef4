//! The Gomocup protocol, which Gomoku engines speak.

use std::{thread, time::Duration};

use parlour::{
    games::simple_moves::placing,
    rules::{Diagram, Layout, Move},
    table::Game,
};

use crate::{effort::Report, engine::Engine};

/// Some engines drop a command that comes right after their own move.
const BREATH: Duration = Duration::from_millis(60);

pub fn choose(engine: &mut Engine, game: &dyn Game) -> (Move, Report) {
    let Layout::Grid(grid) = game.layout() else { panic!("an engine plays on a grid") };
    thread::sleep(BREATH.saturating_sub(engine.last_heard.elapsed()));
    if engine.is_new_game {
        engine.send(&format!("START {}", grid.width));
        engine.read_until(|line| (line == "OK").then_some(()));
        let rule = match game.fields().get("rule") {
            Some("standard") => 1,
            Some("renju") => 4,
            _ => 0,
        };
        let time = if engine.nodes.is_some() { 60_000 } else { engine.think.as_millis() };
        engine.send(&format!("INFO rule {rule}\nINFO timeout_match 100000000\nINFO timeout_turn {time}"));
        engine.send(&format!("INFO max_node {}", engine.nodes.unwrap_or_default()));
    }
    // The marks go in turn, the opponent's last, since some engines take them for the game's moves.
    let position: Diagram = game.position().parse().unwrap();
    let marks = |seat, owner| position.cells_of(seat).enumerate().map(move |(order, cell)| (order, owner, cell));
    let mut marks: Vec<_> = marks(position.to_move, 1).chain(marks(position.to_move.opponent(), 2)).collect();
    marks.sort_by_key(|&(order, owner, _)| (std::cmp::Reverse(order), owner));
    let lines = marks.iter().map(|&(_, owner, cell)| format!("{},{},{owner}\n", grid.column(cell), grid.row(cell)));
    engine.ask(&format!("BOARD\n{}DONE", lines.collect::<String>()));
    let mut report = Report::default();
    let cell = engine.read_until(|line| {
        read_report(line, &mut report);
        let (column, row) = line.split_once(',')?;
        grid.cell(column.parse().ok()?, row.parse().ok()?)
    });
    (placing(cell), report)
}

/// Reads a message such as `MESSAGE Depth 12-24 | Eval -93 | Node 44K`. The protocol leaves these free.
fn read_report(line: &str, report: &mut Report) {
    let parts = line.strip_prefix("MESSAGE").into_iter().flat_map(|message| message.split('|'));
    for (name, figure) in parts.filter_map(|part| part.trim().split_once(' ')) {
        match name {
            "Depth" => report.depth = figure.split('-').next().and_then(|plies| plies.parse().ok()).unwrap_or_default(),
            "Eval" => report.value = figure.parse().ok(),
            "Node" => report.nodes = figure.replace('K', "000").replace('M', "000000").parse().unwrap_or_default(),
            _ => {}
        }
    }
}
