//! How much one address, and everyone together, may ask of the server.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
};

use actix_web::HttpRequest;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use quick_cache::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Failure;

/// The addresses heard from least are forgotten beyond this, which keeps memory flat.
const MOST_ADDRESSES: usize = 16_384;
const STREAMS_OF_AN_ADDRESS: usize = 1000;

pub struct Limits {
    /// `None` switches the limits on an address off.
    tables_a_minute: Option<NonZeroU32>,
    trusted_proxies: Vec<IpNet>,
    allowances: Cache<IpAddr, Arc<Allowance>>,
    streams: Arc<Semaphore>,
}

struct Allowance {
    tables: DefaultDirectRateLimiter,
    streams: Arc<Semaphore>,
}

/// Held for as long as a stream is open.
pub struct StreamPermit {
    _of_all: OwnedSemaphorePermit,
    _of_address: Option<OwnedSemaphorePermit>,
}

impl Limits {
    pub const BODY_BYTES: usize = 128 * 1024;

    pub fn new(tables_a_minute: u32, most_streams: usize, trusted_proxies: Vec<IpNet>) -> Limits {
        Limits {
            tables_a_minute: NonZeroU32::new(tables_a_minute),
            trusted_proxies,
            allowances: Cache::new(MOST_ADDRESSES),
            streams: Arc::new(Semaphore::new(most_streams)),
        }
    }

    pub(super) fn admit_table(&self, request: &HttpRequest) -> Result<(), Failure> {
        self.allowance(request).map_or(Ok(()), |allowance| allowance.tables.check().map_err(|_| Failure::TooOften))
    }

    pub(super) fn admit_stream(&self, request: &HttpRequest) -> Result<StreamPermit, Failure> {
        let own = self.allowance(request).map(|allowance| allowance.streams.clone().try_acquire_owned());
        Ok(StreamPermit {
            _of_address: own.transpose().map_err(|_| Failure::TooOften)?,
            _of_all: self.streams.clone().try_acquire_owned().map_err(|_| Failure::Busy)?,
        })
    }

    fn allowance(&self, request: &HttpRequest) -> Option<Arc<Allowance>> {
        let quota = Quota::per_minute(self.tables_a_minute?);
        let fresh = || {
            let streams = Arc::new(Semaphore::new(STREAMS_OF_AN_ADDRESS));
            Ok::<_, ()>(Arc::new(Allowance { tables: RateLimiter::direct(quota), streams }))
        };
        self.allowances.get_or_insert_with(&household(self.client(request)?), fresh).ok()
    }

    /// The nearest address that is not a trusted proxy. Anything before it may be made up.
    fn client(&self, request: &HttpRequest) -> Option<IpAddr> {
        let lines = request.headers().get_all("x-forwarded-for").filter_map(|line| line.to_str().ok());
        let mut forwarded: Vec<&str> = lines.flat_map(|line| line.split(',')).collect();
        let mut client = request.peer_addr()?.ip().to_canonical();
        while self.trusted_proxies.iter().any(|proxies| proxies.contains(&client))
            && let Some(Ok(earlier)) = forwarded.pop().map(|entry| entry.trim().parse::<IpAddr>())
        {
            client = earlier.to_canonical();
        }
        Some(client)
    }
}

/// One IPv6 connection comes with a whole /64 of addresses.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}
