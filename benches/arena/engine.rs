//! An outside engine, as an opponent.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use parlour::{rules::Move, table::History};

use crate::{Options, effort::Report, gomocup, gtp, uci};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Protocol {
    Gomocup,
    Gtp,
    Uci,
}

pub struct Engine {
    process: Child,
    output: BufReader<ChildStdout>,
    protocol: Protocol,
    pub nodes: Option<u64>,
    pub think: Duration,
    /// Each is `name=value`.
    pub options: Vec<String>,
    pub is_new_game: bool,
    /// When it was last asked for a move, or last gave one.
    pub last_heard: Instant,
}

pub struct Answer {
    pub chosen: Move,
    pub time: Duration,
    pub report: Report,
}

impl Engine {
    pub fn start(options: &Options) -> Engine {
        let mut words = options.engine.as_ref().expect("this needs --engine").split_whitespace();
        let mut process = Command::new(words.next().expect("--engine should be a command"))
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the engine should start");
        Engine {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
            protocol: options.protocol,
            nodes: options.engine_nodes,
            think: Duration::from_millis(options.think_ms),
            options: options.engine_option.clone(),
            is_new_game: true,
            last_heard: Instant::now(),
        }
    }

    pub fn choose(&mut self, history: &History) -> Answer {
        let (chosen, report) = match self.protocol {
            Protocol::Gomocup => gomocup::choose(self, history.game()),
            Protocol::Gtp => gtp::choose(self, history),
            Protocol::Uci => uci::choose(self, history),
        };
        let time = self.last_heard.elapsed();
        self.last_heard = Instant::now();
        self.is_new_game = false;
        Answer { chosen, time, report }
    }

    /// Sends the lines that set it thinking.
    pub fn ask(&mut self, lines: &str) {
        self.send(lines);
        self.last_heard = Instant::now();
    }

    pub fn send(&mut self, lines: &str) {
        let ending = if matches!(self.protocol, Protocol::Gomocup) { "\r\n" } else { "\n" };
        let text = lines.replace('\n', ending) + ending;
        self.process.stdin.as_ref().unwrap().write_all(text.as_bytes()).expect("the engine should listen");
    }

    pub fn read_until<T>(&mut self, mut wanted: impl FnMut(&str) -> Option<T>) -> T {
        let mut lines = self.output.by_ref().lines().map_while(Result::ok);
        let found = lines.find_map(|line| {
            assert!(!line.starts_with("ERROR") && !line.starts_with('?'), "the engine said: {line}");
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
