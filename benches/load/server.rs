//! The release server on an empty database, and what Linux knows about it.

use std::{
    env, fmt, fs,
    path::PathBuf,
    process::{Command, Stdio},
    time::Instant,
};

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use tempfile::TempDir;

use crate::{
    client::Client,
    process::{PROGRAM, Process},
};

pub const CLIENTS: usize = 64;
const DATABASE: &str = "load.db";

pub struct Server {
    process: Process,
    folder: TempDir,
}

pub struct Measured {
    pub per_second: f64,
    /// Of the server's CPU, for each.
    pub micros: f64,
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.0} a second at {:.0} µs", self.per_second, self.micros)
    }
}

impl Server {
    pub fn start() -> Server {
        Server::of(&program())
    }

    pub fn of(program: &str) -> Server {
        // The system's temporary folder may be in memory, where a flush costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let database = folder.path().join(DATABASE);
        let process = Process::of(Command::new(program).stderr(Stdio::null()), database.to_str().unwrap(), &[]);
        Server { process, folder }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join(DATABASE)
    }

    /// That of a new link to the owner's page.
    pub fn owners_token(&self) -> String {
        let output = Command::new(program()).arg("owner-link").arg("--database").arg(self.database()).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().rsplit('=').next().unwrap().to_owned()
    }

    pub async fn client(&self) -> Client {
        Client::connect(self.process.address).await
    }

    pub async fn clients(&self, count: usize) -> Vec<Client> {
        join_all((0..count).map(|_| self.client())).await
    }

    pub async fn pairs(&self) -> Vec<[Client; 2]> {
        join_all((0..CLIENTS / 2).map(async |_| [self.client().await, self.client().await])).await
    }

    /// Runs `work` on all the clients at once. Each says how many things it did.
    pub async fn measure<C>(&self, clients: &mut [C], work: impl AsyncFn(&mut C) -> usize) -> Measured {
        let start = Instant::now();
        let cpu = self.cpu_micros();
        let mut running: FuturesUnordered<_> = clients.iter_mut().map(|client| work(client)).collect();
        let mut count = 0.0;
        while let Some(done) = running.next().await {
            count += done as f64;
        }
        Measured { per_second: count / start.elapsed().as_secs_f64(), micros: (self.cpu_micros() - cpu) / count }
    }

    pub fn resident_kib(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }

    pub fn cpu_micros(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.child.id())).unwrap();
        let figures = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        figures.map(|figures| figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1000.0).sum()
    }
}

/// This build, or the one that `PARLOUR_PROGRAM` names.
fn program() -> String {
    env::var("PARLOUR_PROGRAM").unwrap_or(PROGRAM.to_owned())
}
