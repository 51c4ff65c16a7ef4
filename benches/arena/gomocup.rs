//! An outside engine, spoken to in the Gomocup protocol.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use parlour::{
    rules::{Layout, Move},
    table::Game,
};

/// Some engines drop a command that comes right after their own move.
const BREATH: Duration = Duration::from_millis(60);

pub struct Engine {
    process: Child,
    output: BufReader<ChildStdout>,
    nodes: Option<u64>,
    think: Duration,
    started: bool,
    moved_at: Instant,
}

impl Engine {
    pub fn start(command: &str, nodes: Option<u64>, think: Duration) -> Engine {
        let mut words = command.split_whitespace();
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

    pub fn choose(&mut self, game: &dyn Game) -> Move {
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
        let position = game.position();
        let marks = |seat, owner| position.cells_of(seat).enumerate().map(move |(order, cell)| (order, owner, cell));
        let (own, other) = (position.to_move, position.to_move.opponent());
        let mut marks: Vec<_> = marks(own, 1).chain(marks(other, 2)).collect();
        marks.sort_by_key(|&(order, owner, _)| (std::cmp::Reverse(order), owner));
        let lines = marks.iter().map(|&(_, owner, cell)| format!("{},{},{owner}\n", grid.column(cell), grid.row(cell)));
        self.send(&format!("BOARD\n{}DONE", lines.collect::<String>()));
        let cell = self.read_until(|line| {
            let (column, row) = line.split_once(',')?;
            grid.cell(column.parse().ok()?, row.parse().ok()?)
        });
        self.moved_at = Instant::now();
        Move::Place(cell)
    }

    fn send(&mut self, lines: &str) {
        write!(self.process.stdin.as_ref().unwrap(), "{}\r\n", lines.replace('\n', "\r\n"))
            .expect("the engine should listen");
    }

    fn read_until<T>(&mut self, wanted: impl Fn(&str) -> Option<T>) -> T {
        let mut lines = self.output.by_ref().lines().map_while(Result::ok);
        let found = lines.find_map(|line| {
            assert!(!line.starts_with("ERROR"), "the engine said: {line}");
            wanted(line.trim())
        });
        found.expect("the engine should answer")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
