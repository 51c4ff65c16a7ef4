//! Where browsers want to be alerted.

use super::{BrowserId, Device, Store, StoreError, Writes, sql};
use crate::rules::Time;

/// A browser has one at a time. Older ones are kept only until its push service says that they have gone.
const MOST_OF_A_BROWSER: usize = 5;

#[derive(Clone)]
pub struct PushSubscription {
    pub endpoint: String,
    /// The browser's public key and its secret, in URL-safe Base64.
    pub p256dh: String,
    pub auth: String,
    /// A language's tag.
    pub language: String,
}

impl Store {
    pub async fn subscribe(&self, device: Device, new: PushSubscription, time: Time) -> Result<(), StoreError> {
        const ADD: &str = "INSERT INTO push_subscriptions (endpoint, browser, visitor, p256dh, auth, language, made_at)
                           VALUES ($1, $2, $3, $4, $5, $6, $7)
                           ON CONFLICT (endpoint) DO UPDATE SET browser = excluded.browser, visitor = excluded.visitor,
                               p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language,
                               made_at = excluded.made_at";
        const MAKE_ROOM: &str = "DELETE FROM push_subscriptions WHERE browser = $1 AND endpoint NOT IN
                                     (SELECT endpoint FROM push_subscriptions WHERE browser = $1
                                      ORDER BY made_at DESC LIMIT $2)";
        let writes = Writes::unguarded(vec![
            sql!(MAKE_ROOM, device.browser, MOST_OF_A_BROWSER - 1),
            sql!(ADD, new.endpoint, device.browser, device.visitor, new.p256dh, new.auth, new.language, time),
        ]);
        self.commit(writes).await.map(drop)
    }

    /// Ends the browser's subscription at this endpoint, or without one, all that it has.
    pub async fn unsubscribe(&self, browser: BrowserId, endpoint: Option<&str>) -> Result<(), StoreError> {
        const END: &str = "DELETE FROM push_subscriptions WHERE browser = $1 AND endpoint = coalesce($2, endpoint)";
        self.execute(sql!(END, browser, endpoint)).await
    }

    pub async fn drop_endpoint(&self, endpoint: &str) -> Result<(), StoreError> {
        self.execute(sql!("DELETE FROM push_subscriptions WHERE endpoint = $1", endpoint)).await
    }

    pub async fn endpoints_of(&self, browser: BrowserId) -> Result<Vec<String>, StoreError> {
        self.values(sql!("SELECT endpoint FROM push_subscriptions WHERE browser = $1", browser)).await
    }

    pub async fn set_language_of_alerts(&self, browser: BrowserId, tag: &str) -> Result<(), StoreError> {
        self.execute(sql!("UPDATE push_subscriptions SET language = $1 WHERE browser = $2", tag, browser)).await
    }
}
