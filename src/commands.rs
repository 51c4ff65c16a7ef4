//! The subcommands, for whoever hosts the site.

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
};

use crate::{
    app::{StartError, open_parlour},
    config::{Command, Config},
    games,
    rules::Day,
    service::{Parlour, ServiceError, system_clock},
    store::{self, Location, Store},
};

type Done = Result<(), Box<dyn Error>>;

pub async fn run(config: &Config, command: &Command) -> Done {
    // Opening would create an empty one, and hide a mistyped path.
    if let Location::Sqlite(path) = config.database.parse()?
        && !path.is_file()
    {
        return Err(format!("there is no database at {}", path.display()).into());
    }
    match command {
        Command::Backup { file } => {
            let database = sqlite_file(config, "back PostgreSQL up with pg_dump")?;
            store::back_up(&database, file).map_err(|error| format!("cannot back up: {error}"))?;
            println!("Wrote {}", file.display());
        }
        Command::CopyToPostgres { url } => {
            let database = sqlite_file(config, "--database must be the SQLite file to copy")?;
            let target @ Location::Postgres(_) = url.parse()? else {
                return Err("the target must be a postgres:// address".into());
            };
            let store = Store::open(&target).await.map_err(|error| StartError::Open(target.clone(), error))?;
            let count = store.fill_from(&database).await.map_err(|error| format!("cannot copy: {error}"))?;
            println!("Copied {count} tables to {target}");
        }
        Command::Scores { day } => {
            let (parlour, _) = open_parlour(config, system_clock()).await?;
            list_scores(&parlour, day.unwrap_or(parlour.now().day())).await?;
        }
        Command::RemoveScore { table } => {
            match open_parlour(config, system_clock()).await?.0.remove_score(*table).await {
                Err(ServiceError::Refused(_)) => return Err(format!("table {table} is not on the high scores").into()),
                removed => removed?,
            }
            println!("Removed the score of table {table}");
        }
    }
    Ok(())
}

fn sqlite_file(config: &Config, otherwise: &str) -> Result<PathBuf, Box<dyn Error>> {
    match config.database.parse()? {
        Location::Sqlite(path) => Ok(path),
        Location::Postgres(_) => Err(otherwise.into()),
    }
}

async fn list_scores(parlour: &Parlour, day: Day) -> Done {
    for about in games::ALL.iter().map(|kind| kind.about) {
        for (key, _) in (about.leaderboards)(day) {
            for score in parlour.store.top_scores(about.slug, &key, None).await? {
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
