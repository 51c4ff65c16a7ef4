//! The only places to which the server posts. A subscription comes from a visitor, who could name any address.

use std::str::FromStr;

use ureq::http::Uri;

#[derive(Clone, Debug)]
pub struct PushOrigins(Vec<Origin>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Origin {
    is_https: bool,
    /// If it starts with a dot, it stands for every host that ends so.
    host: String,
    port: u16,
}

impl PushOrigins {
    /// Those of Chrome, Firefox, Safari and Edge.
    pub const USUAL: &str = "https://fcm.googleapis.com,https://updates.push.services.mozilla.com,https://*.push.apple.com,https://*.notify.windows.com";

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn allow(&self, endpoint: &Uri) -> bool {
        Origin::of(endpoint).is_some_and(|given| self.0.iter().any(|allowed| allowed.covers(&given)))
    }
}

impl FromStr for PushOrigins {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<PushOrigins, &'static str> {
        if list.trim() == "none" {
            return Ok(PushOrigins(Vec::new()));
        }
        let origins: Option<Vec<Origin>> = list.split(',').map(Origin::listed).collect();
        origins
            .map(PushOrigins)
            .ok_or("it must be none, or a list such as https://push.example.org,https://*.example.net")
    }
}

impl Origin {
    fn of(address: &Uri) -> Option<Origin> {
        let is_https = match address.scheme_str()? {
            "https" => true,
            "http" => false,
            _ => return None,
        };
        let host = address.host()?.to_ascii_lowercase();
        let port = address.port_u16().unwrap_or(if is_https { 443 } else { 80 });
        // Anything else, such as a user's name, could be read as another host by whoever reads it next.
        let written = address.authority()?.as_str().to_ascii_lowercase();
        let is_plain = written == host || written == format!("{host}:{port}");
        (is_plain && !host.starts_with('.')).then_some(Origin { is_https, host, port })
    }

    fn listed(text: &str) -> Option<Origin> {
        let address: Uri = text.trim().replacen("://*.", "://", 1).parse().ok()?;
        let mut origin = Origin::of(&address).filter(|_| address.path() == "/")?;
        if text.contains("://*.") {
            origin.host.insert(0, '.');
        }
        Some(origin)
    }

    fn covers(&self, other: &Origin) -> bool {
        let covers_host =
            if self.host.starts_with('.') { other.host.ends_with(&self.host) } else { other.host == self.host };
        covers_host && self.is_https == other.is_https && self.port == other.port
    }
}
