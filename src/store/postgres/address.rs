//! A `postgres://` address, with the parts that libpq reads and `tokio-postgres` does not.

use std::{env, str::FromStr};

use percent_encoding::percent_decode_str;
use tokio_postgres::{Config, config::SslMode};

use super::tls::{Check, Trust};
use crate::store::StoreError;

/// What every connection calls itself, by which `copy-to-postgres` sees that a server is running.
pub const APPLICATION: &str = "parlour";
/// As `sslrootcert`, it stands for the system's authorities, and demands TLS.
const SYSTEM: &str = "system";

#[derive(Clone)]
pub struct Address {
    pub(super) config: Config,
    pub(super) trust: Trust,
}

impl FromStr for Address {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Address, StoreError> {
        let (start, query) = text.split_once('?').unwrap_or((text, ""));
        let mut mode = env::var("PGSSLMODE").unwrap_or_default();
        let mut roots = env::var("PGSSLROOTCERT").unwrap_or_default();
        let mut known = Vec::new();
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            match pair.split_once('=') {
                Some(("sslmode" | "sslrootcert", "")) => {}
                Some(("sslmode", value)) => mode = percent_decode_str(value).decode_utf8_lossy().into(),
                Some(("sslrootcert", value)) => roots = percent_decode_str(value).decode_utf8_lossy().into(),
                _ => known.push(pair),
            }
        }
        let mut config: Config = format!("{start}?{}", known.join("&")).parse()?;
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        let (ssl_mode, check) = demands(&mode, &roots)?;
        config.application_name(APPLICATION).ssl_mode(ssl_mode);
        let file = Some(roots).filter(|file| !file.is_empty() && file != SYSTEM);
        Ok(Address { config, trust: Trust { check, file } })
    }
}

impl Address {
    pub fn database(&self) -> &str {
        self.config.get_dbname().or(self.config.get_user()).unwrap_or_default()
    }
}

/// Whether TLS is needed, and how far its certificate is checked. Each of the two is empty if it is not set.
fn demands(mode: &str, roots: &str) -> Result<(SslMode, Check), StoreError> {
    Ok(match (mode, roots) {
        ("disable", SYSTEM) => {
            return Err(StoreError::Unavailable(
                "sslrootcert=system demands TLS, and sslmode=disable forbids it".into(),
            ));
        }
        ("disable", _) => (SslMode::Disable, Check::Nothing),
        // Whoever could forge a certificate could as well say that the server has no TLS.
        ("" | "allow" | "prefer", "") => (SslMode::Prefer, Check::Nothing),
        ("" | "allow" | "prefer", SYSTEM) | ("require" | "verify-full", _) => {
            (SslMode::Require, Check::AuthorityAndName)
        }
        ("" | "allow" | "prefer", _) => (SslMode::Prefer, Check::AuthorityAndName),
        ("verify-ca", _) => (SslMode::Require, Check::Authority),
        _ => {
            let known = "disable, allow, prefer, require, verify-ca or verify-full";
            return Err(StoreError::Unavailable(format!("sslmode must be {known}, not {mode:?}")));
        }
    })
}
