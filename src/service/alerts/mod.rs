//! "Tell me when it is my turn": subscriptions, and sending the alerts that the store has found due.

mod origins;
mod push;
mod wording;

use std::{sync::Arc, time::Duration};

pub use origins::PushOrigins;
use push::{Delivery, Recipient, Sender};
use tokio::sync::{Semaphore, oneshot};

use super::{Announcement, Commons, ServiceError, Tables, Topic, Visitor, error::unless_store_failed};
use crate::{
    i18n::Language,
    store::{Alert, Heard, PushSubscription, StoreError, Waiting},
    table::Refusal,
};

/// Each has a thread while it waits for its push service.
const MOST_AT_ONCE: usize = 32;
/// How long open pages get to note that their reader has seen the turn.
const ROLL_CALL: Duration = Duration::from_secs(1);
/// Longer than any try takes, so that no second server begins while the first is at it.
const CLAIM: Duration = push::PATIENCE.saturating_mul(2);
/// The seconds before each further try. After the last, the alert is given up.
const PAUSES: [u64; 5] = [5, 30, 300, 1800, 7200];
/// Someone who has been at the table this lately has seen its clock, and needs no reminder.
const LOOKING_MILLIS: i64 = 20_000;

pub struct AlertSettings {
    pub origins: PushOrigins,
    /// What the site's addresses start with. Empty without a public URL.
    pub site: String,
}

pub struct Alerts {
    tables: Arc<Tables>,
    settings: AlertSettings,
    sender: Arc<Sender>,
    places: Arc<Semaphore>,
}

impl Alerts {
    pub(super) async fn new(tables: &Arc<Tables>, settings: AlertSettings) -> Result<Alerts, StoreError> {
        let no_key = || StoreError::Unavailable("the key for alerts cannot be made or read".into());
        let key = tables.commons.store.secret("push-key", &Sender::new_key().ok_or_else(no_key)?).await?;
        // Some push services insist on a contact, and a site without a public URL has none to give.
        let contact = if settings.site.starts_with("https:") { &settings.site } else { "https://example.org" };
        let sender = Arc::new(Sender::new(&key, contact.to_owned()).ok_or_else(no_key)?);
        Ok(Alerts { tables: tables.clone(), settings, sender, places: Arc::new(Semaphore::new(MOST_AT_ONCE)) })
    }

    pub fn public_key(&self) -> String {
        self.sender.public_key()
    }

    pub async fn subscribe(&self, visitor: Visitor, subscription: PushSubscription) -> Result<(), ServiceError> {
        let commons = &self.tables.commons;
        if self.settings.origins.is_empty() {
            return Err(Refusal::conflict("alerts-not-offered").into());
        }
        Recipient::of(&subscription, &self.settings.origins)?;
        let device = commons.device(visitor).await?.ok_or(Refusal::forbidden("me-needs-cookie"))?;
        Ok(commons.store.subscribe(device, subscription, commons.clock.now()).await?)
    }

    /// Without an endpoint, it ends all of the browser's.
    pub async fn unsubscribe(&self, visitor: Visitor, endpoint: Option<&str>) -> Result<(), ServiceError> {
        let commons = &self.tables.commons;
        let Some(device) = commons.device(visitor).await? else { return Ok(()) };
        Ok(commons.store.unsubscribe(device.browser, endpoint).await?)
    }

    pub async fn endpoints(&self, visitor: Visitor) -> Result<Vec<String>, ServiceError> {
        let commons = &self.tables.commons;
        let Some(device) = commons.device(visitor).await? else { return Ok(Vec::new()) };
        Ok(commons.store.endpoints_of(device.browser).await?)
    }

    pub async fn set_language(&self, visitor: Visitor, language: Language) -> Result<(), ServiceError> {
        let commons = &self.tables.commons;
        if let Some(device) = commons.device(visitor).await?
            && !commons.store.endpoints_of(device.browser).await?.is_empty()
        {
            commons.store.set_language_of_alerts(device.browser, language.tag()).await?;
        }
        Ok(())
    }

    /// Starts a task for each due alert that this server can claim, so that no push service holds up another.
    pub(super) async fn send_due(self: &Arc<Self>) -> Result<(), ServiceError> {
        let Commons { store, clock, .. } = &*self.tables.commons;
        for alert in store.due_alerts(clock.now(), self.places.available_permits()).await? {
            let Ok(place) = self.places.clone().try_acquire_owned() else { break };
            if !store.claim_alert(&alert, clock.now().plus(CLAIM.as_millis() as i64)).await? {
                continue;
            }
            let alerts = self.clone();
            tokio::spawn(async move {
                if let Err(error) = alerts.deal_with(&alert).await {
                    tracing::warn!(%error, "an alert has to wait");
                }
                drop(place);
            });
        }
        Ok(())
    }

    async fn deal_with(&self, alert: &Alert) -> Result<(), ServiceError> {
        let Commons { store, clock, .. } = &*self.tables.commons;
        let has_tries_left = alert.tries as usize <= PAUSES.len();
        let delivery = if has_tries_left && self.is_wanted(alert).await? { self.send(alert).await? } else { None };
        let mut next_try = None;
        // The endpoint is a secret of the browser's, and stays out of the log.
        match delivery {
            None | Some(Delivery::Taken) => {}
            Some(Delivery::Gone) => store.drop_endpoint(&alert.subscription.endpoint).await?,
            Some(Delivery::Refused(reason)) => tracing::warn!(reason, "a push service refused an alert"),
            Some(Delivery::Failed { reason, retry_after }) => {
                tracing::warn!(reason, tries = alert.tries + 1, "a push service did not take an alert");
                let asked = retry_after.map_or(0, |wait| wait.as_secs()).min(PAUSES[PAUSES.len() - 1]);
                next_try =
                    PAUSES.get(alert.tries as usize).map(|&pause| clock.now().plus(1000 * pause.max(asked) as i64));
            }
        }
        Ok(store.reschedule_alert(alert, next_try).await?)
    }

    /// Whether the turn still stands, and its person is not looking at the table.
    async fn is_wanted(&self, alert: &Alert) -> Result<bool, ServiceError> {
        let Commons { store, clock, hub, .. } = &*self.tables.commons;
        // Every open page of the table looks again, on whichever server, and so notes that it is being seen.
        let topic = Topic::Table(alert.table);
        if hub.is_watched(topic) || store.is_shared() {
            hub.announce(topic, Announcement::LookAgain);
            store.notify(Heard::TableChanged(alert.table)).await?;
            tokio::time::sleep(ROLL_CALL).await;
        }
        let Some(seen) = store.seeing(alert).await? else { return Ok(false) };
        Ok(if alert.is_reminder {
            clock.now().since(seen.time) > LOOKING_MILLIS
        } else {
            seen.seq.is_none_or(|seq| seq < alert.turn_seq)
        })
    }

    /// `None` if the table has gone.
    async fn send(&self, alert: &Alert) -> Result<Option<Delivery>, ServiceError> {
        let Commons { store, clock, .. } = &*self.tables.commons;
        // The list may have been longer when the browser subscribed.
        let Ok(recipient) = Recipient::of(&alert.subscription, &self.settings.origins) else {
            return Ok(Some(Delivery::Refused("it is not among --push-origins".to_owned())));
        };
        let table = unless_store_failed(self.tables.latest(alert.table).await)?;
        let Some(table) = table.filter(|table| !table.is_over()) else { return Ok(None) };
        let waiting = store.waiting_for(alert.device, Waiting::WithOtherPeople).await?.len();
        let message = wording::message(alert, &table, &self.settings.site, waiting);
        let sender = self.sender.clone();
        let now = clock.now();
        // A server that is stopping would wait for a thread of tokio's, but not for this one.
        let (answer, answered) = oneshot::channel();
        std::thread::Builder::new()
            .spawn(move || answer.send(sender.send(recipient, message, now)))
            .map_err(|_| ServiceError::Busy)?;
        answered.await.map(Some).map_err(|_| ServiceError::Busy)
    }
}
