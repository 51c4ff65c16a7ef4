//! From a cookie to all that the store knows about who that browser is.
//!
//! Every click needs this, so it is remembered. Signing in or out is rare, and simply outdates all that is.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;

use super::{Commons, ServiceError, Token, Visitor};
use crate::{
    store::{Device, SignIn, StoredDevice, VisitorId, Writes},
    table::{Person, RoomId},
};

const MOST_REMEMBERED: usize = 16_384;
/// Other servers tell of their changes at once. This bounds the harm while that news cannot get through.
const TRUSTED_AMONG_SERVERS: Duration = Duration::from_secs(3);

pub(super) struct Browser {
    pub device: Device,
    pub cookie: Token,
    /// That of the visitor who it is now.
    pub token: Token,
    pub stored: StoredDevice,
    pub sign_ins: Vec<SignIn>,
    fresh_starts: Vec<(RoomId, Person)>,
    /// The count of changes when it was read, and the time.
    read_after: u64,
    read_at: Instant,
}

pub(super) struct Browsers {
    by_cookie: Cache<Token, Arc<Browser>>,
    changes: AtomicU64,
}

impl Browser {
    pub fn sign_in_at(&self, room: RoomId) -> Option<SignIn> {
        self.sign_ins.iter().find(|sign_in| sign_in.room == room).copied()
    }

    /// Who the visitor is in the room, if they have given up the person that their token makes them.
    pub fn fresh_start_in(&self, room: RoomId) -> Option<Person> {
        self.fresh_starts.iter().find(|(place, _)| *place == room).map(|&(_, person)| person)
    }
}

impl Default for Browsers {
    fn default() -> Browsers {
        Browsers { by_cookie: Cache::new(MOST_REMEMBERED), changes: AtomicU64::new(0) }
    }
}

impl Commons {
    /// `None` for a visitor without a cookie.
    pub(super) async fn browser(&self, visitor: Visitor) -> Result<Option<Arc<Browser>>, ServiceError> {
        let Some(cookie) = visitor.cookie else { return Ok(None) };
        let changes = self.browsers.changes.load(Ordering::SeqCst);
        if let Some(known) = self.browsers.by_cookie.get(&cookie)
            && known.read_after == changes
            && (!self.store.is_shared() || known.read_at.elapsed() < TRUSTED_AMONG_SERVERS)
        {
            return Ok(Some(known));
        }
        // Boxed, to keep this rare path out of the future of every click and every stream.
        let browser = Arc::new(Box::pin(self.read_browser(cookie, changes)).await?);
        self.browsers.by_cookie.insert(cookie, browser.clone());
        Ok(Some(browser))
    }

    pub(super) async fn device(&self, visitor: Visitor) -> Result<Option<Device>, ServiceError> {
        Ok(self.browser(visitor).await?.map(|browser| browser.device))
    }

    /// Who the browser would be if it had used no link.
    pub(super) fn own_visitor(&self, browser: &Browser) -> VisitorId {
        self.keys.visitor_id(self.keys.own_token(browser.cookie, browser.stored.restarts))
    }

    /// The page that follows a sign-in may be asked of another server before that has heard the news.
    pub fn doubt_browser(&self, cookie: Token) {
        if self.store.is_shared() {
            self.browsers.by_cookie.remove(&cookie);
        }
    }

    pub(super) fn note_browsers_changed(&self) {
        self.browsers.changes.fetch_add(1, Ordering::SeqCst);
        self.hub.announce_to_lists(|_| true);
    }

    /// Commits something that changes who a browser is. False if a guard did not hold.
    pub(super) async fn change_browsers(self: &Arc<Self>, writes: Writes) -> Result<bool, ServiceError> {
        let commons = self.clone();
        // A request is dropped when its visitor hangs up, and what has been stored must still be noted.
        let committing = tokio::spawn(async move {
            let outcome = commons.store.commit(writes).await;
            commons.note_browsers_changed();
            Ok(outcome?)
        });
        committing.await.unwrap_or(Err(ServiceError::Busy))
    }

    async fn read_browser(&self, cookie: Token, changes: u64) -> Result<Browser, ServiceError> {
        let read_at = Instant::now();
        let id = self.keys.browser_id(cookie);
        let stored = self.store.device(id).await?;
        let token = match stored.linked_to {
            Some((visitor, sealed)) => self.keys.unseal(sealed, visitor, cookie),
            None => self.keys.own_token(cookie, stored.restarts),
        };
        let device = Device { visitor: self.keys.visitor_id(token), browser: id };
        Ok(Browser {
            device,
            cookie,
            token,
            stored,
            sign_ins: self.store.sign_ins_of(id).await?,
            fresh_starts: self.store.fresh_starts_of(device.visitor).await?,
            read_after: changes,
            read_at,
        })
    }
}
