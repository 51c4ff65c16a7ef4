//! The wiring: a store, a parlour and a server. Tests start the same one.

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use actix_web::{App, HttpServer, dev::Server, web::Data};

use crate::{
    config::Config,
    service::{Now, Pace, Parlour},
    store::{Location, Store, StoreError},
    web::{self, Limits, Reach, Site},
};

/// Connections beyond the streams', for pages and clicks.
const SPARE_CONNECTIONS: usize = 10_000;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot open {0}: {1}")]
    Open(Location, StoreError),
    #[error("cannot read the database's address: {0}")]
    Address(#[from] StoreError),
}

pub struct Started {
    /// Serves until it is stopped.
    pub server: Server,
    pub address: SocketAddr,
    pub reach: Reach,
    pub location: Location,
}

pub async fn open_parlour(config: &Config, clock: Now) -> Result<(Arc<Parlour>, Location), StartError> {
    let location: Location = config.database.parse()?;
    let millis = |count: u32| Duration::from_millis(count.into());
    let pace = Pace { think: millis(config.serving.think_ms), pause: millis(config.serving.pause_ms) };
    let opened = async { Parlour::new(Store::open(&location).await?, pace, clock).await };
    match opened.await {
        Ok(parlour) => Ok((parlour, location)),
        Err(error) => Err(StartError::Open(location, error)),
    }
}

/// When `stop` is ready, the server ends its streams and finishes the requests in flight.
pub async fn start(
    config: &Config,
    clock: Now,
    stop: impl Future<Output = ()> + Send + 'static,
) -> Result<Started, StartError> {
    let serving = &config.serving;
    let cannot_listen = |error| StartError::Listen(serving.listen, error);
    let listener = listen(serving.listen).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let (parlour, location) = open_parlour(config, clock).await?;
    let chores = [
        tokio::spawn(parlour.clone().keep_house(serving.keep_days.map(|days| DAY * days))),
        tokio::spawn(parlour.clone().relay_commits()),
    ];
    let (reach, hub) = (Reach::new(address, serving.public_url.clone()), parlour.hub.clone());
    let limits = Limits::new(serving.rate_limit, serving.max_streams as usize, serving.trusted_proxy.clone());
    let site = Data::new(Site { parlour, reach: reach.clone(), limits });
    let server = HttpServer::new(move || App::new().app_data(site.clone()).configure(web::routes))
        .max_connections(serving.max_streams as usize + SPARE_CONNECTIONS)
        .tcp_nodelay(true)
        // Without this, a closed tab's stream is noticed only at the next heartbeat.
        .h1_allow_half_closed(false)
        .shutdown_timeout(1)
        .shutdown_signal(async move {
            stop.await;
            hub.close();
            chores.iter().for_each(|chore| chore.abort());
        })
        .listen(listener)
        .map_err(cannot_listen)?
        .run();
    Ok(Started { server, address, reach, location })
}

/// The standard library's backlog of 128 drops connections when a whole class arrives at once.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    use tokio::net::TcpSocket;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)?.into_std()
}
