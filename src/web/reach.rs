//! Who can reach this server, and under which address.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use actix_web::http::{Uri, uri::Authority};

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
            // Without knowing whether the proxy strips the path, the server could not tell the two apart.
            Some((_, _, path, _)) if path.split('/').nth(1).is_some_and(super::routes::is_own_first_segment) => {
                Err("its path must not start like one of Parlour's own addresses")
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

#[derive(Clone, Debug)]
pub enum Reach {
    ThisComputer(SocketAddr),
    ThisNetwork(SocketAddr),
    Public(PublicUrl),
}

impl Reach {
    pub fn new(listening: SocketAddr, public_url: Option<PublicUrl>) -> Reach {
        let at = |address| SocketAddr::new(address, listening.port());
        match (public_url, listening.ip()) {
            (Some(url), _) => Reach::Public(url),
            (None, address) if address.is_loopback() => Reach::ThisComputer(listening),
            (None, address) if address.is_unspecified() => match Network::best(&Network::all()) {
                Some(address) => Reach::ThisNetwork(at(address)),
                None => Reach::ThisComputer(at([127, 0, 0, 1].into())),
            },
            (None, _) => Reach::ThisNetwork(listening),
        }
    }

    /// The start of a link for other people, given the `Host` that this visitor used.
    pub fn origin(&self, host: Option<&str>) -> String {
        let host = host.and_then(|host| host.parse::<Authority>().ok());
        match (self, host) {
            (Reach::Public(url), _) => url.origin.clone(),
            (Reach::ThisComputer(_), Some(host)) => format!("http://{host}"),
            (Reach::ThisNetwork(_), Some(host)) if !names_this_computer(host.host()) => format!("http://{host}"),
            (Reach::ThisComputer(address) | Reach::ThisNetwork(address), _) => format!("http://{address}"),
        }
    }

    pub fn is_own_origin(&self, origin: &str, host: Option<&str>) -> bool {
        let names =
            |url: &str, host: &str| url.split_once("://").is_some_and(|(_, own)| own.eq_ignore_ascii_case(host));
        match self {
            // Only under its public name is the site's scheme known.
            Reach::Public(url) if url.origin == origin => true,
            Reach::Public(url) if host.is_some_and(|host| names(&url.origin, host)) => false,
            _ => host.is_some_and(|host| names(origin, host)),
        }
    }

    /// What every address of the site starts with.
    pub fn path(&self) -> &str {
        if let Reach::Public(url) = self { &url.path } else { "" }
    }

    pub fn is_https(&self) -> bool {
        matches!(self, Reach::Public(url) if url.origin.starts_with("https"))
    }
}

fn names_this_computer(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}
