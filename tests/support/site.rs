//! The production wiring on a free port, with a clock that the test moves.

use std::{
    net::SocketAddr,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
        mpsc,
    },
    thread,
};

use clap::Parser;
use parlour::{
    app::{self, Supplies},
    config::Config,
    games::{self, Games},
    rules::Time,
    service::TimeSource,
};
use tempfile::TempDir;
use tokio::sync::oneshot;

/// 2030-01-01, noon UTC.
const START: i64 = 1_893_499_200_000;

pub struct Site {
    pub address: SocketAddr,
    pub database: String,
    flags: Vec<String>,
    games: Games,
    /// Whether a jump of the clock is an outage, as it is in production. If not, the server has lived through it.
    notices_outages: bool,
    clock: Arc<AtomicI64>,
    running: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
    _folder: TempDir,
}

impl Site {
    pub fn start() -> Site {
        Site::with(&[])
    }

    pub fn with(flags: &[&str]) -> Site {
        Site::offering(Games(&games::ALL), flags)
    }

    pub fn offering(games: Games, flags: &[&str]) -> Site {
        Site::new(games, false, flags)
    }

    pub fn noticing_outages(flags: &[&str]) -> Site {
        Site::new(Games(&games::ALL), true, flags)
    }

    fn new(games: Games, notices_outages: bool, flags: &[&str]) -> Site {
        let folder = TempDir::new().unwrap();
        let own = folder.path().join("parlour.db").display().to_string();
        let given = flags.iter().find_map(|flag| flag.strip_prefix("--database="));
        let mut site = Site {
            address: ([127, 0, 0, 1], 0).into(),
            database: given.map_or(own, str::to_owned),
            flags: flags.iter().filter(|flag| !flag.starts_with("--database=")).map(|&flag| flag.into()).collect(),
            clock: Arc::new(AtomicI64::new(START)),
            games,
            notices_outages,
            running: None,
            _folder: folder,
        };
        site.resume();
        site
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// Makes a new link to the owner's page as its owner would, and gives that from its path on.
    pub fn owner_link(&self) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        let output = command.args(["owner-link", "--database", &self.database]).output().unwrap();
        let link = String::from_utf8(output.stdout).unwrap();
        link.trim().strip_prefix(&self.url("")).expect("it should have the running server's address").to_owned()
    }

    pub fn now(&self) -> Time {
        Time(self.clock.load(Ordering::SeqCst))
    }

    pub fn pass_seconds(&self, seconds: i64) {
        self.clock.fetch_add(seconds * 1000, Ordering::SeqCst);
    }

    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().unwrap();
        }
    }

    /// Starts again on the same port and database.
    pub fn resume(&mut self) {
        let mut flags = vec![format!("--listen={}", self.address), format!("--database={}", self.database)];
        let is_given =
            |default: &&str| self.flags.iter().any(|flag| flag.split('=').next() == default.split('=').next());
        flags.extend(["--think-ms=30", "--pause-ms=0"].into_iter().filter(|flag| !is_given(flag)).map(String::from));
        let config = Config::parse_from(["parlour".to_owned()].iter().chain(&flags).chain(&self.flags));
        let (clock, (stop, stopped), (ready, address)) = (self.clock.clone(), oneshot::channel(), mpsc::channel());
        let games = self.games;
        let longest_gap_millis = if self.notices_outages { TimeSource::system().longest_gap_millis } else { i64::MAX };
        let thread = thread::spawn(move || {
            actix_web::rt::System::new().block_on(async {
                let now = Arc::new(move || Time(clock.load(Ordering::SeqCst)));
                let supplies = Supplies { time: TimeSource { now, longest_gap_millis }, games };
                let started = app::start(&config, supplies, async { drop(stopped.await) }).await.unwrap();
                ready.send(started.address).unwrap();
                started.server.await.unwrap();
            });
        });
        (self.address, self.running) = (address.recv().unwrap(), Some((stop, thread)));
    }
}

impl Drop for Site {
    /// Does not wait, because idle connections keep a server for a second.
    fn drop(&mut self) {
        self.running.take();
    }
}
