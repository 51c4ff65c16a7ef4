//! The real program, for what only a process can show.

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, ChildStdout, Command, Stdio},
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_parlour");

pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
    /// Closing it would fail the program's next line.
    _output: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(database: &str, flags: &[&str]) -> Process {
        Process::of(Command::new(PROGRAM).stderr(Stdio::null()), database, flags)
    }

    pub fn of(command: &mut Command, database: &str, flags: &[&str]) -> Process {
        command.args(["--listen=127.0.0.1:0", "--rate-limit=0", "--database", database]).args(flags);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        let address = line.trim().rsplit("http://").next().unwrap().parse().expect("the program should start");
        Process { child, address, _output: output }
    }
}

/// With SIGKILL.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
