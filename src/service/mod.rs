//! What a visitor can do: load a table, decide, commit, and tell whoever is watching.

mod actions;
mod commit;
mod computer;
mod housekeeping;
mod hub;
mod identity;
mod leaving;
mod metrics;
mod opening;
mod pool;
mod review;
mod seen_through;
mod visit;

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

pub use actions::{Action, Outcome, Request};
pub use hub::Subscription;
pub use identity::{Token, Visitor};
pub use metrics::Metrics;
pub use opening::{Opening, Sequel};
pub use review::Review;
pub use visit::Snapshot;

use crate::{
    rules::Time,
    store::{Store, StoreError},
    table::Refusal,
};

/// The server's clock. Tests put their own in its place.
pub type Now = Arc<dyn Fn() -> Time + Send + Sync>;

pub fn system_clock() -> Now {
    Arc::new(|| Time(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)))
}

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The most that the computer thinks.
    pub think: Duration,
    /// The least time before its move, so that people can follow.
    pub pause: Duration,
}

/// Why a request could not be served at all.
#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    #[error("no such table")]
    NoSuchTable,
    #[error("the table cannot be replayed")]
    Damaged,
    #[error("too much is waiting")]
    Busy,
    #[error("refused: {}", .0.message.id)]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl<R: Into<Refusal>> From<R> for ServiceError {
    fn from(refusal: R) -> ServiceError {
        ServiceError::Refused(refusal.into())
    }
}

/// Everything that the requests of one server share.
pub struct Parlour {
    pub store: Store,
    pub metrics: Metrics,
    pub hub: Arc<hub::Hub>,
    clock: Now,
    secret: identity::Secret,
    tables: visit::TableCache,
    computer: computer::Computer,
    reviews: review::Reviews,
}

impl Parlour {
    pub async fn new(store: Store, pace: Pace, clock: Now) -> Result<Arc<Parlour>, StoreError> {
        let secret = identity::Secret::new(&store.secret(&format!("{}{}", Token::random(), Token::random())).await?);
        Ok(Arc::new(Parlour {
            store,
            metrics: Metrics::default(),
            hub: Arc::default(),
            clock,
            secret,
            tables: visit::table_cache(),
            computer: computer::Computer::new(pace),
            reviews: review::Reviews::default(),
        }))
    }

    pub fn now(&self) -> Time {
        (self.clock)()
    }
}
