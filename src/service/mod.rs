//! What a visitor can do. Each request loads a table or a room, decides, commits, and announces.

mod computer;
mod housekeeping;
mod hub;
mod identity;
mod leaving;
mod metrics;
mod rooms;
mod scores;
mod tables;

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

pub use computer::ReviewState;
pub use hub::{Announcement, Subscription, Topic};
pub use identity::{PageId, Token, Visitor};
use jiff::tz::TimeZone;
pub use metrics::Metrics;
pub use rooms::{RoomAction, RoomSnapshot};
pub use scores::{ScoreList, ScoreStanding};
pub use tables::{Action, Greeting, Listing, Opening, Request, Snapshot};

use crate::{
    rules::{Day, Time},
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

/// Why a request could not be served.
#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    #[error("no such table")]
    NoSuchTable,
    #[error("no such room")]
    NoSuchRoom,
    #[error("it cannot be replayed")]
    Damaged,
    #[error("too much is waiting")]
    Busy,
    /// Holds the id of the message that says what was asked for too often.
    #[error("asked too often")]
    TooOften(&'static str),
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
    /// Where the host is, which decides when a day ends.
    pub zone: TimeZone,
    clock: Now,
    secret: identity::Secret,
    tables: tables::Tables,
    rooms: rooms::Rooms,
    computer: computer::Computer,
}

impl Parlour {
    pub async fn new(store: Store, pace: Pace, zone: TimeZone, clock: Now) -> Result<Arc<Parlour>, StoreError> {
        let secret = identity::Secret::new(&store.secret(&format!("{}{}", Token::random(), Token::random())).await?);
        Ok(Arc::new(Parlour {
            store,
            metrics: Metrics::default(),
            hub: Arc::default(),
            zone,
            clock,
            secret,
            tables: tables::Tables::new(),
            rooms: rooms::Rooms::new(),
            computer: computer::Computer::new(pace),
        }))
    }

    pub fn now(&self) -> Time {
        (self.clock)()
    }

    pub fn today(&self) -> Day {
        self.now().day_in(&self.zone)
    }
}

/// Runs `work` to its end even if the request is dropped, as it is when its visitor hangs up.
/// Whatever has been stored must still be announced.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, ServiceError>> + Send + 'static,
) -> Result<T, ServiceError> {
    tokio::spawn(work).await.unwrap_or(Err(ServiceError::Busy))
}

/// Stores that someone was seen. A page is worth showing without that, so it waits only a moment.
async fn note_in_passing(note: impl Future<Output = Result<(), StoreError>> + Send + 'static) {
    let noted = tokio::spawn(async {
        if let Err(error) = note.await {
            tracing::warn!(%error, "could not note that someone was seen");
        }
    });
    let _ = tokio::time::timeout(Duration::from_millis(100), noted).await;
}
