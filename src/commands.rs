//! The subcommands, for whoever hosts the site.

use std::{
    error::Error,
    io::{self, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use crate::{
    app::{StartError, Supplies, open_parlour},
    config::{Command, Config},
    games,
    rules::{Day, Leaderboard},
    service::ServiceError,
    store::{self, Location, Store},
};

type Done = Result<(), Box<dyn Error>>;

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn run(config: &Config, command: &Command) -> Done {
    // Opening would create an empty one, and hide a mistyped path.
    if let Location::Sqlite(path) = config.database.parse()?
        && !path.is_file()
        && !matches!(command, Command::Health)
    {
        return Err(format!("there is no database at {}", path.display()).into());
    }
    match command {
        Command::Health => check_health(config.serving.listen)?,
        Command::Backup { file } => {
            let database = sqlite_file(config, "back PostgreSQL up with pg_dump")?;
            back_up(database, file).await.map_err(|error| format!("cannot back up: {error}"))?;
            println!("Wrote {}", file.display());
        }
        Command::CopyToPostgres { url } => {
            let database = sqlite_file(config, "--database must be the SQLite file to copy")?;
            let target @ Location::Postgres(_) = url.parse()? else {
                return Err("the target must be a postgres:// address".into());
            };
            let store = Store::open(&target).await.map_err(|error| StartError::Open(target.to_string(), error))?;
            let rows = AtomicU64::new(0);
            let progress = || format!("{} rows copied", rows.load(Ordering::Relaxed));
            let copied = with_progress(store.fill_from(&database, &rows), progress).await;
            println!("Copied {} tables to {target}", copied.map_err(|error| format!("cannot copy: {error}"))?);
        }
        Command::Scores { day } => {
            let (parlour, _) = open_parlour(config, Supplies::default()).await?;
            list_scores(&parlour.commons.store, day.unwrap_or(parlour.commons.clock.today())).await?;
        }
        Command::RemoveScore { table } => {
            let (parlour, _) = open_parlour(config, Supplies::default()).await?;
            match parlour.scores.remove(*table).await {
                Err(ServiceError::Refused(_)) => return Err(format!("table {table} is not on the high scores").into()),
                removed => removed?,
            }
            println!("Removed the score of table {table}");
        }
    }
    Ok(())
}

/// The copy is written under another name, and gets its own only once it is whole and on the disk.
async fn back_up(database: PathBuf, file: &Path) -> Done {
    if file.exists() {
        return Err(format!("{} exists already", file.display()).into());
    }
    let folder = std::path::absolute(file)?.with_file_name("");
    let partial = tempfile::Builder::new().prefix(".parlour-").suffix(".partial").tempfile_in(&folder)?;
    // A stopped copy leaves SQLite's journal behind, which this removes.
    let _journal = tempfile::TempPath::try_from_path(format!("{}-journal", partial.path().display()))?;
    let (done, written) = tokio::sync::oneshot::channel();
    let path = partial.path().to_owned();
    std::thread::spawn(move || done.send(store::back_up(&database, &path)));
    let progress = || format!("{} MB written", partial.as_file().metadata().map_or(0, |file| file.len() / 1_000_000));
    with_progress(written, progress).await??;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(file)?;
    // Only Unix can flush a folder, which is what makes the new name last.
    if cfg!(unix) {
        std::fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Says how far `work` has got every few seconds, so that a short one says nothing.
async fn with_progress<T>(work: impl Future<Output = T>, progress: impl Fn() -> String) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        match tokio::time::timeout(PROGRESS_EVERY, &mut work).await {
            Ok(done) => return done,
            Err(_) => eprintln!("{}", progress()),
        }
    }
}

fn check_health(mut address: SocketAddr) -> Done {
    const PATIENCE: Duration = Duration::from_secs(3);
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut server = TcpStream::connect_timeout(&address, PATIENCE)?;
    let mut status = [0; 12];
    server.set_read_timeout(Some(PATIENCE))?;
    server.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    server.read_exact(&mut status)?;
    if status.ends_with(b"200") { Ok(()) } else { Err("the server is not well".into()) }
}

fn sqlite_file(config: &Config, otherwise: &str) -> Result<PathBuf, Box<dyn Error>> {
    match config.database.parse()? {
        Location::Sqlite(path) => Ok(path),
        Location::Postgres(_) => Err(otherwise.into()),
    }
}

async fn list_scores(store: &Store, day: Day) -> Done {
    for about in games::ALL.iter().map(|game_type| game_type.about) {
        for key in about.high_scores.iter().map(|list| Leaderboard::key_of(list.name, list.is_daily.then_some(day))) {
            for score in store.top_scores(about.slug, &key, None).await? {
                match writeln!(io::stdout(), "{}\t{}\t{key}\t{}\t{}", score.table, about.slug, score.points, score.name)
                {
                    // A reader such as `head` has seen enough.
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
                    written => written?,
                }
            }
        }
    }
    Ok(())
}
