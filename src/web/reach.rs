//! Who can reach this server, and under which address.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
    sync::Arc,
};

use actix_web::http::{Uri, uri::Authority};
use parking_lot::RwLock;

use super::Network;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// The scheme and the host.
    origin: String,
    /// Empty, or a path with a slash at its start and none at its end.
    path: String,
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, &'static str> {
        let uri: Option<Uri> = text.parse().ok();
        let is_plain = |path: &str| path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte));
        match uri.as_ref().map(|uri| (uri.scheme_str(), uri.authority(), uri.path().trim_end_matches('/'), uri.query()))
        {
            // Behind a proxy that strips such a path, nothing would work.
            Some((_, _, path, _)) if matches!(first_segment(path), "t" | "r" | "static") => {
                Err("its path must not start with /t, /r or /static, which are Parlour's own")
            }
            Some((Some(scheme @ ("http" | "https")), Some(host), path, None))
                if is_plain(path) && !path.contains("//") =>
            {
                Ok(PublicUrl { origin: format!("{scheme}://{host}").to_lowercase(), path: path.to_owned() })
            }
            _ => Err("it must look like https://games.example.org or https://example.org/games"),
        }
    }
}

fn first_segment(path: &str) -> &str {
    path.split('/').nth(1).unwrap_or_default()
}

#[derive(Clone, Debug)]
pub struct Reach {
    listening: SocketAddr,
    public_url: Option<PublicUrl>,
    /// For a server that listens on all networks, its address on the one that people are sent to.
    network: Arc<RwLock<Option<IpAddr>>>,
}

/// How far the site's address works.
pub enum Extent<'a> {
    ThisComputer(SocketAddr),
    ThisNetwork(SocketAddr),
    Public(&'a PublicUrl),
}

impl Reach {
    pub fn new(listening: SocketAddr, public_url: Option<PublicUrl>) -> Reach {
        let reach = Reach { listening, public_url, network: Arc::default() };
        reach.move_to(Network::best(&reach.networks()));
        reach
    }

    pub fn extent(&self) -> Extent<'_> {
        if let Some(url) = &self.public_url {
            return Extent::Public(url);
        }
        match *self.network.read() {
            Some(address) => Extent::ThisNetwork(SocketAddr::new(address, self.listening.port())),
            None if self.listening.ip().is_loopback() || self.listens_everywhere() => {
                Extent::ThisComputer(on_this_computer(self.listening))
            }
            None => Extent::ThisNetwork(self.listening),
        }
    }

    pub fn listens_everywhere(&self) -> bool {
        self.listening.ip().is_unspecified()
    }

    /// Those to choose from. There are none if the flags have settled the address.
    pub fn networks(&self) -> Vec<Network> {
        if self.public_url.is_some() || !self.listens_everywhere() {
            return Vec::new();
        }
        let mut networks = Network::all();
        networks.retain(|network| network.address.is_ipv4() || self.listening.is_ipv6());
        networks
    }

    /// Whether `address` is the home page on one of these `networks`. The server answers on all of them.
    pub fn is_address_on(&self, networks: &[Network], address: &str) -> bool {
        let home_page =
            |network: &Network| format!("http://{}", SocketAddr::new(network.address, self.listening.port()));
        networks.iter().any(|network| home_page(network) == address)
    }

    pub fn network(&self) -> Option<IpAddr> {
        *self.network.read()
    }

    /// It holds for every clone.
    pub fn move_to(&self, network: Option<IpAddr>) {
        *self.network.write() = network;
    }

    /// The home page, for other people.
    pub fn address(&self) -> String {
        self.origin(None) + self.path()
    }

    /// The home page, for a browser on the server's own computer. It stays the same on every network, and so do the
    /// cookies that go with it.
    pub fn own_address(&self) -> String {
        match &self.public_url {
            Some(url) => url.to_string(),
            None => format!("http://{}", on_this_computer(self.listening)),
        }
    }

    /// The start of a link for other people, given the `Host` that this visitor used.
    pub fn origin(&self, host: Option<&str>) -> String {
        let host = host.and_then(|host| host.parse::<Authority>().ok());
        match (self.extent(), host) {
            (Extent::Public(url), _) => url.origin.clone(),
            (Extent::ThisComputer(_), Some(host)) => format!("http://{host}"),
            (Extent::ThisNetwork(_), Some(host)) if !names_this_computer(host.host()) => format!("http://{host}"),
            (Extent::ThisComputer(address) | Extent::ThisNetwork(address), _) => format!("http://{address}"),
        }
    }

    pub fn is_own_origin(&self, origin: &str, host: Option<&str>) -> bool {
        let names =
            |url: &str, host: &str| url.split_once("://").is_some_and(|(_, own)| own.eq_ignore_ascii_case(host));
        match &self.public_url {
            // Only under its public name is the site's scheme known.
            Some(url) if url.origin == origin => true,
            Some(url) if host.is_some_and(|host| names(&url.origin, host)) => false,
            _ => host.is_some_and(|host| names(origin, host)),
        }
    }

    /// What every address of the site starts with.
    pub fn path(&self) -> &str {
        self.public_url.as_ref().map_or("", |url| &url.path)
    }

    /// Whether an address that the proxy has stripped of the path could be taken for one that still has it.
    /// Such a path is allowed, or each new game and page would stop a site that is served under its name.
    pub fn needs_its_path_passed_on(&self) -> bool {
        super::routes::is_own_first_segment(first_segment(self.path()))
    }

    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.origin.starts_with("https"))
    }
}

/// Where a program on the same computer finds a server that listens on `address`.
pub fn on_this_computer(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}

fn names_this_computer(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}
