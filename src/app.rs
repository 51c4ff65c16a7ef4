//! The wiring: a store, a parlour and a server. Tests start the same one.

use std::{
    any::Any,
    io::{self, ErrorKind},
    net::{SocketAddr, TcpListener},
    path::Path,
    sync::{Arc, OnceLock},
    time::Duration,
};

use actix_web::{App, HttpServer, dev::Server, rt::net::TcpStream, web::Data};

use crate::{
    config::Config,
    games::{self, Games},
    service::{AlertSettings, BackupFolder, Backups, Clock, Owner, Pace, Parlour, TimeSource},
    store::{self, Location, Store, StoreError},
    web::{self, Addresses, Limits, Reach, Site, SiteFacts},
};

/// Connections beyond the streams', for pages and clicks.
const SPARE_CONNECTIONS: usize = 10_000;
/// The usual backlog drops connections when a whole class arrives at once.
const BACKLOG: u32 = 4096;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Each is one plain sentence, for someone who may only have double-clicked.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "cannot listen on {0}, because another program is using that port. Close it, or change the port after --listen, \
         which is in the starter if you use one."
    )]
    PortInUse(SocketAddr),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot open {0}, because its folder cannot be written to. Use a folder of your own, such as Documents.")]
    ReadOnlyFolder(String),
    #[error("cannot open {0}: {1}")]
    Open(String, StoreError),
    #[error("cannot read the database's address: {0}")]
    Address(#[from] StoreError),
    #[error("--backup-dir works with SQLite only; back PostgreSQL up with pg_dump")]
    BackupsOfPostgres,
    #[error("cannot back the database up before upgrading it, so it is left as it was: {0}")]
    Backup(StoreError),
    #[error("cannot read the text for --about: {0}")]
    About(io::Error),
}

/// What a server is given besides its flags. Tests give it a clock that they move, and games of their own.
pub struct Supplies {
    pub time: TimeSource,
    pub games: Games,
}

impl Default for Supplies {
    fn default() -> Supplies {
        Supplies { time: TimeSource::system(), games: Games(&games::ALL) }
    }
}

pub struct Started {
    /// Serves until it is stopped.
    pub server: Server,
    pub address: SocketAddr,
    pub reach: Reach,
    pub location: Location,
    pub owner: Arc<Owner>,
}

/// Takes the backup that is due if opening the database will migrate it.
pub async fn prepare_backups(config: &Config, location: &Location, clock: Clock) -> Result<Backups, StartError> {
    let folder = config.backup_dir.as_ref().map(|path| BackupFolder {
        path: std::path::absolute(path).unwrap_or_else(|_| path.clone()),
        keep: config.backups.into(),
    });
    if folder.is_some() && location.file().is_none() {
        return Err(StartError::BackupsOfPostgres);
    }
    let backups = Backups::new(clock, location.file().map(Path::to_owned), folder);
    backups.take_if_outdated().await.map_err(StartError::Backup)?;
    Ok(backups)
}

pub async fn open_parlour(config: &Config, supplies: Supplies) -> Result<(Parlour, Location), StartError> {
    let location: Location = config.database.parse()?;
    let millis = |count: u32| Duration::from_millis(count.into());
    let pace = Pace { think: millis(config.serving.think_ms), pause: millis(config.serving.pause_ms) };
    let clock = Clock { source: supplies.time, zone: config.time_zone.clone() };
    let site = config.serving.public_url.as_ref().map(ToString::to_string).unwrap_or_default();
    let alerting = AlertSettings { origins: config.serving.push_origins.clone(), site };
    let backups = prepare_backups(config, &location, clock.clone()).await?;
    let opened =
        async { Parlour::new(Store::open(&location).await?, supplies.games, pace, clock, alerting, backups).await };
    match opened.await {
        Ok(parlour) => Ok((parlour, location)),
        Err(_) if location.file().is_some_and(is_in_read_only_folder) => {
            Err(StartError::ReadOnlyFolder(location.to_string()))
        }
        Err(error) => Err(StartError::Open(location.to_string(), error)),
    }
}

fn is_in_read_only_folder(file: &Path) -> bool {
    let trial = store::folder_of(file).and_then(tempfile::tempfile_in);
    trial.is_err_and(|error| matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem))
}

/// Windows and macOS let a server listen on all addresses while another has the same port on loopback. This computer's
/// own browser would then be sent to that one.
fn check_port_is_free(listen: SocketAddr) -> Result<(), StartError> {
    match TcpListener::bind(web::on_this_computer(listen)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(StartError::PortInUse(listen)),
        _ => Ok(()),
    }
}

/// When `stop` is ready, the server ends its streams and finishes the requests in flight.
pub async fn start(
    config: &Config,
    supplies: Supplies,
    stop: impl Future<Output = ()> + Send + 'static,
) -> Result<Started, StartError> {
    let serving = &config.serving;
    let patience = Duration::from_secs(serving.stall_seconds.into());
    let about = serving.about.as_deref().map(web::read_about).transpose().map_err(StartError::About)?;
    check_port_is_free(serving.listen)?;
    // The port is taken before the database is touched. The workers start later, and find the site here.
    let shared = Arc::new(OnceLock::<(Data<Site>, Parlour)>::new());
    let for_workers = shared.clone();
    let new_worker = move || {
        let (site, parlour) = for_workers.wait();
        App::new().configure(|routes| web::routes(routes, site, parlour))
    };
    let server = HttpServer::new(new_worker)
        .backlog(BACKLOG)
        .max_connections(serving.max_streams as usize + SPARE_CONNECTIONS)
        .tcp_nodelay(true)
        // Without this, a closed tab's stream is noticed only at the next heartbeat.
        .h1_allow_half_closed(false)
        .client_disconnect_timeout(Duration::from_secs(1))
        .on_connect(move |connection, _| drop_if_unread(connection, patience))
        .shutdown_timeout(1)
        .bind(serving.listen)
        .map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => StartError::PortInUse(serving.listen),
            _ => StartError::Listen(serving.listen, error),
        })?;
    let address = server.addrs()[0];
    let (parlour, location) = open_parlour(config, supplies).await?;
    let commons = parlour.commons.clone();
    let housekeeping = parlour.housekeeping.start(serving.keep_days.map(|days| DAY * days));
    let reach = Reach::new(address, serving.public_url.clone());
    if reach.needs_its_path_passed_on() {
        tracing::warn!(
            path = reach.path(),
            "the site has a page of this name too, so the proxy must not strip the path"
        );
    }
    let addresses = Addresses::at_start(reach.clone(), commons.clone()).await;
    let addresses = addresses.map_err(|error| StartError::Open(location.to_string(), error))?;
    let owner = parlour.owner.clone();
    let name = serving.site_name.clone();
    let facts = SiteFacts {
        name,
        reach: reach.clone(),
        zone: config.time_zone.clone(),
        games: commons.games,
        offers_alerts: !serving.push_origins.is_empty(),
        about,
        keep_days: serving.keep_days,
    };
    let limits = Limits::new(serving.rate_limit, serving.max_streams as usize, serving.trusted_proxy.clone());
    let pass = serving.passphrase.as_ref().map(|passphrase| commons.keys.pass_for(passphrase));
    let site = Site {
        commons: commons.clone(),
        facts: Arc::new(facts),
        addresses,
        limits,
        answers: web::Answers::default(),
        files: web::Files::default(),
        guesses: web::Guesses::default(),
        pass,
        patience,
    };
    shared.get_or_init(|| (Data::new(site), parlour));
    let server = server.shutdown_signal(async move {
        stop.await;
        commons.hub.close();
        drop(housekeeping);
    });
    Ok(Started { server: server.run(), address, reach, location, owner })
}

/// actix waits for ever for a visitor who does not read. Linux can be told to hang up on them.
#[cfg(target_os = "linux")]
fn drop_if_unread(connection: &dyn Any, patience: Duration) {
    /// What the kernel may hold for one connection beyond what is on its way.
    const MOST_UNSENT_BYTES: u32 = 32 << 10;
    if let Some(socket) = connection.downcast_ref::<TcpStream>().map(socket2::SockRef::from) {
        let _ = socket.set_tcp_user_timeout(Some(patience)).and(socket.set_tcp_notsent_lowat(MOST_UNSENT_BYTES));
    }
}

#[cfg(not(target_os = "linux"))]
fn drop_if_unread(connection: &dyn Any, _: Duration) {
    debug_assert!(connection.is::<TcpStream>());
}
