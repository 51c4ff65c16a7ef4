//! How much one address, and everyone together, may ask of the server.

mod guesses;
mod in_room;

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::Instant,
};

use actix_web::HttpRequest;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use ipnet::IpNet;
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub use self::guesses::Guess;
use self::{guesses::Guesses, in_room::RoomAllowance};
use crate::{service::ServiceError, table::RoomId};

/// The addresses heard from least are forgotten beyond this, which keeps memory flat.
const MOST_ADDRESSES: usize = 16_384;
const STREAMS_OF_AN_ADDRESS: usize = 1000;
const ROOMS_AN_HOUR: NonZeroU32 = NonZeroU32::new(60).unwrap();
/// A whole class behind one address may mistype the passphrase at once.
const GUESSES_AT_ONCE: NonZeroU32 = NonZeroU32::new(30).unwrap();
const GUESSES_A_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();

pub struct Limits {
    /// `None` switches the limits on an address off.
    tables_a_minute: Option<NonZeroU32>,
    trusted_proxies: Vec<IpNet>,
    allowances: Cache<IpAddr, Arc<Allowance>>,
    in_rooms: Cache<(RoomId, IpAddr), Arc<RoomAllowance>>,
    /// Without an address, it is the room's in all.
    pins: Cache<(RoomId, Option<IpAddr>), Arc<Guesses>>,
    streams: Arc<Semaphore>,
}

struct Allowance {
    tables: DefaultDirectRateLimiter,
    guesses: DefaultDirectRateLimiter,
    barred_until: Mutex<Option<Instant>>,
    rooms: DefaultDirectRateLimiter,
    streams: Arc<Semaphore>,
}

/// Held for as long as a stream is open.
pub struct StreamPermit {
    _of_all: OwnedSemaphorePermit,
    _of_address: Option<OwnedSemaphorePermit>,
}

impl Limits {
    pub const BODY_BYTES: usize = 128 * 1024;
    /// An opening library or a season's games make a file that is far longer than any form.
    pub const RECORD_BYTES: usize = 2 << 20;

    pub fn new(tables_a_minute: u32, most_streams: usize, trusted_proxies: Vec<IpNet>) -> Limits {
        Limits {
            tables_a_minute: NonZeroU32::new(tables_a_minute),
            trusted_proxies,
            allowances: Cache::new(MOST_ADDRESSES),
            in_rooms: Cache::new(MOST_ADDRESSES),
            pins: Cache::new(MOST_ADDRESSES),
            streams: Arc::new(Semaphore::new(most_streams)),
        }
    }

    pub(super) fn admit_table(&self, request: &HttpRequest) -> Result<(), ServiceError> {
        let Some(allowance) = self.limited(request) else { return Ok(()) };
        allowance.tables.check().map_err(|_| ServiceError::TooOften("error-rate"))
    }

    pub(super) fn admit_room(&self, request: &HttpRequest) -> Result<(), ServiceError> {
        let Some(allowance) = self.limited(request) else { return Ok(()) };
        allowance.rooms.check().map_err(|_| ServiceError::TooOften("error-rooms"))
    }

    /// `None` if the limits on an address are switched off.
    pub(super) fn in_room(&self, room: RoomId, request: &HttpRequest) -> Option<Arc<RoomAllowance>> {
        self.tables_a_minute?;
        let key = (room, self.address_of(request)?);
        self.in_rooms.get_or_insert_with(&key, || Ok::<_, ()>(Arc::default())).ok()
    }

    /// What counts as the visitor's address.
    pub(super) fn address_of(&self, request: &HttpRequest) -> Option<IpAddr> {
        self.client(request).map(household)
    }

    /// Checks a passphrase. Only wrong ones count, but once they are used up not even the right one
    /// is looked at. This limit cannot be switched off.
    pub(super) fn admit_guess(
        &self,
        request: &HttpRequest,
        is_right: impl FnOnce() -> bool,
    ) -> Result<bool, ServiceError> {
        let Some(allowance) = self.allowance(request) else { return Ok(is_right()) };
        let mut barred_until = allowance.barred_until.lock();
        if barred_until.is_some_and(|until| Instant::now() < until) {
            return Err(ServiceError::TooOften("error-guesses"));
        }
        let is_right = is_right();
        if !is_right && let Err(spent) = allowance.guesses.check() {
            *barred_until = Some(Instant::now() + spent.wait_time_from(allowance.guesses.clock().now()));
        }
        Ok(is_right)
    }

    /// This limit cannot be switched off either.
    pub(super) fn admit_pin(&self, room: RoomId, request: &HttpRequest) -> Result<Guess, ServiceError> {
        let guesses = |address, fresh: fn() -> Arc<Guesses>| {
            self.pins.get_or_insert_with(&(room, address), || Ok::<_, ()>(fresh())).ok()
        };
        let of_address = self.address_of(request).and_then(|address| guesses(Some(address), Guesses::of_an_address));
        Guess::take(of_address.into_iter().chain(guesses(None, Guesses::of_a_room)))
    }

    pub(super) fn admit_stream(&self, request: &HttpRequest) -> Result<StreamPermit, ServiceError> {
        let own = self.limited(request).map(|allowance| allowance.streams.clone().try_acquire_owned());
        Ok(StreamPermit {
            _of_address: own.transpose().map_err(|_| ServiceError::TooOften("error-busy"))?,
            _of_all: self.streams.clone().try_acquire_owned().map_err(|_| ServiceError::Busy)?,
        })
    }

    fn limited(&self, request: &HttpRequest) -> Option<Arc<Allowance>> {
        self.tables_a_minute?;
        self.allowance(request)
    }

    fn allowance(&self, request: &HttpRequest) -> Option<Arc<Allowance>> {
        let fresh = || {
            Ok::<_, ()>(Arc::new(Allowance {
                tables: RateLimiter::direct(Quota::per_minute(self.tables_a_minute.unwrap_or(NonZeroU32::MAX))),
                guesses: RateLimiter::direct(Quota::per_minute(GUESSES_A_MINUTE).allow_burst(GUESSES_AT_ONCE)),
                barred_until: Mutex::default(),
                rooms: RateLimiter::direct(Quota::per_hour(ROOMS_AN_HOUR)),
                streams: Arc::new(Semaphore::new(STREAMS_OF_AN_ADDRESS)),
            }))
        };
        self.allowances.get_or_insert_with(&self.address_of(request)?, fresh).ok()
    }

    /// The nearest address that is not a trusted proxy. Anything before it may be made up.
    fn client(&self, request: &HttpRequest) -> Option<IpAddr> {
        let lines = request.headers().get_all("x-forwarded-for");
        // Bytes, because a visitor can put anything before the entry that the proxy adds.
        let mut forwarded: Vec<&[u8]> = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).collect();
        let mut client = request.peer_addr()?.ip().to_canonical();
        while self.trusted_proxies.iter().any(|proxies| proxies.contains(&client))
            && let Some(Ok(earlier)) =
                forwarded.pop().map(|entry| String::from_utf8_lossy(entry).trim().parse::<IpAddr>())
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
