//! The command line. Every flag is also a variable: `--think-ms` is `PARLOUR_THINK_MS`.

use std::{
    env,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, builder::BoolishValueParser};
use ipnet::IpNet;
use jiff::tz::TimeZone;
use tracing::Level;

use crate::{
    rules::Day,
    service::PushOrigins,
    table::{Name, TableId},
    web::PublicUrl,
};

/// Classic board games in any browser: no account, no ads, no app.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Config {
    /// A SQLite file, or a postgres:// address
    #[arg(long, env = "PARLOUR_DATABASE", default_value = "parlour.db", global = true, hide_env_values = true)]
    pub database: String,
    /// Where days end and dates are told, such as Pacific/Auckland; system takes this computer's
    #[arg(long, env = "PARLOUR_TIME_ZONE", default_value = "UTC", global = true, value_parser = time_zone, value_name = "ZONE")]
    pub time_zone: TimeZone,
    /// A folder that gets a backup of the SQLite database each day, and before a migration
    #[arg(long, env = "PARLOUR_BACKUP_DIR", global = true, value_name = "FOLDER")]
    pub backup_dir: Option<PathBuf>,
    /// How many of those backups to keep
    #[arg(long, env = "PARLOUR_BACKUPS", default_value_t = 7, global = true, value_parser = clap::value_parser!(u16).range(1..), value_name = "N")]
    pub backups: u16,
    #[command(flatten)]
    pub serving: Serving,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Config {
    /// Reads the flags, or exits with the reason. An empty variable counts as not set.
    pub fn of_this_process() -> Config {
        let is_empty = |flag: &Arg| flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
        let command = Config::command().mut_args(|flag| if is_empty(&flag) { flag.env(None) } else { flag });
        Config::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Debug, Args)]
pub struct Serving {
    /// The address and port to listen on; 0.0.0.0:8080 opens the site to your network
    #[arg(long, env = "PARLOUR_LISTEN", default_value = "127.0.0.1:8080", value_parser = socket_address)]
    pub listen: SocketAddr,
    /// The address under which visitors reach the site, if it is behind a proxy; it may have a path
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// Open the owner's page in the browser, by a new link that ends the one before
    #[arg(long, env = "PARLOUR_OPEN", value_parser = BoolishValueParser::new())]
    pub open: bool,
    /// A file of plain text, which the page "About this site" shows
    #[arg(long, env = "PARLOUR_ABOUT", value_name = "FILE")]
    pub about: Option<PathBuf>,
    /// What the site calls itself
    #[arg(long, env = "PARLOUR_SITE_NAME", default_value = "Parlour", value_parser = site_name, value_name = "NAME")]
    pub site_name: String,
    /// Lets in only those who know it; each browser is asked once
    #[arg(long, env = "PARLOUR_PASSPHRASE", hide_env_values = true, value_parser = passphrase)]
    pub passphrase: Option<String>,
    /// The most that the computer thinks about a move
    #[arg(long, env = "PARLOUR_THINK_MS", default_value_t = 1000)]
    pub think_ms: u32,
    /// The least time before the computer's move, so that people can follow
    #[arg(long, env = "PARLOUR_PAUSE_MS", default_value_t = 400)]
    pub pause_ms: u32,
    /// New tables a minute from one address; 0 switches the limits on an address off
    #[arg(long, env = "PARLOUR_RATE_LIMIT", default_value_t = 1200, value_name = "N")]
    pub rate_limit: u32,
    /// The most event streams open at once
    #[arg(long, env = "PARLOUR_MAX_STREAMS", default_value_t = 20_000, value_name = "N")]
    pub max_streams: u32,
    /// How long a visitor may take to send a request, or leave an answer unread
    #[arg(long, env = "PARLOUR_STALL_SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..), value_name = "N")]
    pub stall_seconds: u32,
    /// Addresses or networks whose X-Forwarded-For is believed, separated by commas
    #[arg(long, env = "PARLOUR_TRUSTED_PROXY", value_delimiter = ',', value_parser = network, value_name = "ADDRESS")]
    pub trusted_proxy: Vec<IpNet>,
    /// Delete tables and rooms that have not changed for this many days [default: keep them for ever]
    #[arg(long, env = "PARLOUR_KEEP_DAYS", value_parser = clap::value_parser!(u32).range(1..), value_name = "DAYS")]
    pub keep_days: Option<u32>,
    /// The only push services to which alerts are posted, separated by commas; none switches alerts off
    #[arg(long, env = "PARLOUR_PUSH_ORIGINS", default_value = PushOrigins::USUAL, value_name = "ORIGINS")]
    pub push_origins: PushOrigins,
    /// The least severe messages to log; debug logs every request
    #[arg(long, env = "PARLOUR_LOG", default_value = "info", value_name = "LEVEL")]
    pub log: Level,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write a consistent copy of the SQLite database, also while it is being served
    Backup { file: PathBuf },
    /// Put a backup in the SQLite database's place, and keep that under another name
    Restore { file: PathBuf },
    /// Print a new link to the owner's page, which ends the one before
    OwnerLink,
    /// Copy the SQLite database into an empty PostgreSQL one
    CopyToPostgres { url: String },
    /// List the high scores, each with its table's id
    Scores {
        /// The day of the daily list, such as 2026-12-25 [default: today]
        #[arg(value_parser = |text: &str| text.parse::<Day>().map_err(|_| "not a date"))]
        day: Option<Day>,
    },
    /// Exit with success if the server at --listen answers, as a container's health check
    Health,
    /// Take a table's score off the high scores, and erase its name
    RemoveScore { table: TableId },
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs().ok().and_then(|mut found| found.next()).ok_or("it must look like 127.0.0.1:8080")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim().parse().or_else(|_| single()).map_err(|_| "it must look like 127.0.0.1 or 10.0.0.0/8")
}

fn time_zone(text: &str) -> Result<TimeZone, &'static str> {
    if text.trim() == "system" {
        return Ok(TimeZone::try_system().unwrap_or(TimeZone::UTC));
    }
    TimeZone::get(text.trim()).ok().filter(|zone| !zone.is_unknown()).ok_or("it must name a zone such as Europe/Warsaw")
}

fn site_name(text: &str) -> Result<String, &'static str> {
    let name = Name::parse_up_to(text, 40).ok().flatten();
    name.map(|name| name.as_str().to_owned()).ok_or("it must have 1 to 40 characters")
}

/// A form drops the spaces around what is typed, so they cannot be part of it.
fn passphrase(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty()).ok_or("it must not be blank")
}
