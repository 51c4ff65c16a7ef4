//! The subcommands, for whoever hosts the site.

use std::{
    error::Error,
    io::{self, Read, Write},
    net::{SocketAddr, TcpStream},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use crate::{
    app::{StartError, Supplies, open_parlour, prepare_backups},
    config::{Command, Config},
    games,
    rules::{Day, Leaderboard},
    service::{Clock, ServiceError, TimeSource},
    store::{self, Location, PartialCopy, Setting, Store},
    web::{Reach, on_this_computer, owner_link},
};

type Done = Result<(), Box<dyn Error>>;

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn run(config: &Config, command: &Command) -> Done {
    // Opening would create an empty one, and hide a mistyped path.
    if let Location::Sqlite(path) = config.database.parse()?
        && !path.is_file()
        && !matches!(command, Command::Health | Command::Restore { .. })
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
        Command::Restore { file } => restore(config, file).await?,
        Command::OwnerLink => print_owner_link(config).await?,
        Command::CopyToPostgres { url } => {
            let database = sqlite_file(config, "--database must be the SQLite file to copy")?;
            let target @ Location::Postgres(_) = url.parse()? else {
                return Err("the target must be a postgres:// address".into());
            };
            prepare_backups(config, &Location::Sqlite(database.clone()), system_clock(config)).await?;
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
    let copy = PartialCopy::begin_in(&store::folder_of(file)?)?;
    let progress = || format!("{} MB written", copy.bytes() / 1_000_000);
    with_progress(copy.fill_from(&database), progress).await?;
    Ok(copy.keep_as(file)?)
}

async fn restore(config: &Config, file: &Path) -> Done {
    let database = sqlite_file(config, "restore PostgreSQL with pg_restore or psql")?;
    let restoring = store::restore(file, &database, system_clock(config).today());
    let restored = with_progress(restoring, || "Still copying".to_owned()).await;
    let restored = restored.map_err(|error| format!("cannot restore {}: {error}", file.display()))?;
    println!("Restored {} into {}", file.display(), Location::Sqlite(database));
    println!("Rooms in it: {}. Tables: {}.", restored.rooms, restored.tables);
    if let Some(replaced) = restored.replaced {
        println!("What it has replaced is kept as {}", replaced.display());
    }
    Ok(())
}

/// The command is seldom given the server's flags, so it takes the address that the server last had.
async fn print_owner_link(config: &Config) -> Done {
    let (parlour, _) = open_parlour(config, Supplies::default()).await?;
    let by_flags = Reach::new(config.serving.listen, config.serving.public_url.clone()).address();
    let address = match parlour.commons.store.setting(Setting::Address).await? {
        Some(last) if config.serving.public_url.is_none() => last,
        _ => by_flags,
    };
    println!("{}", owner_link(&address, parlour.owner.make_link().await?));
    eprintln!("Whoever has this link can delete anything, so keep it to yourself. Any earlier one has ended.");
    Ok(())
}

fn system_clock(config: &Config) -> Clock {
    Clock { source: TimeSource::system(), zone: config.time_zone.clone() }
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

pub fn check_health(listen: SocketAddr) -> Done {
    const PATIENCE: Duration = Duration::from_secs(3);
    let mut server = TcpStream::connect_timeout(&on_this_computer(listen), PATIENCE)?;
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
