//! An outside engine, spoken to in the Gomocup protocol.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use parlour::{
    games::simple_moves::placing,
    rules::{Diagram, Layout, Move},
    table::Game,
};

use crate::{Options, effort::Report};

/// Some engines drop a command that comes right after their own move.
const BREATH: Duration = Duration::from_millis(60);

pub struct Engine {
    process: Child,
    output: BufReader<ChildStdout>,
    nodes: Option<u64>,
    pub think: Duration,
    started: bool,
    moved_at: Instant,
}

pub struct Answer {
    pub chosen: Move,
    pub time: Duration,
    pub report: Report,
}

impl Engine {
    pub fn start(options: &Options) -> Engine {
        let (nodes, think) = (options.engine_nodes, Duration::from_millis(options.think_ms));
        let mut words = options.engine.as_ref().expect("this needs --engine").split_whitespace();
        let mut process = Command::new(words.next().expect("--engine should be a command"))
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the engine should start");
        let output = BufReader::new(process.stdout.take().unwrap());
        Engine { process, output, nodes, think, started: false, moved_at: Instant::now() }
    }

    /// Makes the next move the first of a new game.
    pub fn forget(&mut self) {
        self.started = false;
    }

    pub fn choose(&mut self, game: &dyn Game) -> Answer {
        let Layout::Grid(grid) = game.layout() else { panic!("an engine plays on a grid") };
        thread::sleep(BREATH.saturating_sub(self.moved_at.elapsed()));
        if !std::mem::replace(&mut self.started, true) {
            self.send(&format!("START {}", grid.width));
            self.read_until(|line| (line == "OK").then_some(()));
            let rule = match game.fields().get("rule") {
                Some("standard") => 1,
                Some("renju") => 4,
                _ => 0,
            };
            let time = if self.nodes.is_some() { 60_000 } else { self.think.as_millis() };
            self.send(&format!("INFO rule {rule}\nINFO timeout_match 100000000\nINFO timeout_turn {time}"));
            self.send(&format!("INFO max_node {}", self.nodes.unwrap_or_default()));
        }
        // The marks go in turn, the opponent's last, since some engines take them for the game's moves.
        let position: Diagram = game.position().parse().unwrap();
        let marks = |seat, owner| position.cells_of(seat).enumerate().map(move |(order, cell)| (order, owner, cell));
        let (own, other) = (position.to_move, position.to_move.opponent());
        let mut marks: Vec<_> = marks(own, 1).chain(marks(other, 2)).collect();
        marks.sort_by_key(|&(order, owner, _)| (std::cmp::Reverse(order), owner));
        let lines = marks.iter().map(|&(_, owner, cell)| format!("{},{},{owner}\n", grid.column(cell), grid.row(cell)));
        self.send(&format!("BOARD\n{}DONE", lines.collect::<String>()));
        let (start, mut report) = (Instant::now(), Report::default());
        let cell = self.read_until(|line| {
            read_report(line, &mut report);
            let (column, row) = line.split_once(',')?;
            grid.cell(column.parse().ok()?, row.parse().ok()?)
        });
        self.moved_at = Instant::now();
        Answer { chosen: placing(cell), time: start.elapsed(), report }
    }

    fn send(&mut self, lines: &str) {
        write!(self.process.stdin.as_ref().unwrap(), "{}\r\n", lines.replace('\n', "\r\n"))
            .expect("the engine should listen");
    }

    fn read_until<T>(&mut self, mut wanted: impl FnMut(&str) -> Option<T>) -> T {
        let mut lines = self.output.by_ref().lines().map_while(Result::ok);
        let found = lines.find_map(|line| {
            assert!(!line.starts_with("ERROR"), "the engine said: {line}");
            wanted(line.trim())
        });
        found.expect("the engine should answer")
    }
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

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
