//! One visitor on several devices: the link that makes another browser them, and signing out.
//!
//! A browser that uses a link keeps its cookie. Its own visitor is only put aside, and is back once it is signed out.

use std::sync::Arc;

use super::{Commons, ServiceError, Token, Visitor, browsers::Browser};
use crate::{
    rules::{Fields, Time},
    store::{Device, DeviceLink},
    table::Refusal,
};

const DOUBLE_TAP_MILLIS: i64 = 1500;

pub struct Devices {
    commons: Arc<Commons>,
}

#[derive(Default)]
pub struct DevicesOverview {
    /// Whether a link has made this browser the visitor.
    pub is_linked: bool,
    pub others: usize,
    /// When the link was made that still works.
    pub link_made_at: Option<Time>,
}

/// What using a link would do to a browser.
#[derive(Default)]
pub struct LinkOffer {
    pub carried: Fields,
    /// Whether the browser is that visitor already.
    pub changes_nothing: bool,
    /// Whether another link has made it someone else.
    pub is_linked: bool,
    /// How many tables and rooms of its own would be put aside.
    pub own_tables: usize,
    pub own_rooms: usize,
}

impl Devices {
    pub(super) fn new(commons: &Arc<Commons>) -> Devices {
        Devices { commons: commons.clone() }
    }

    pub async fn overview(&self, visitor: Visitor) -> Result<DevicesOverview, ServiceError> {
        let store = &self.commons.store;
        let Some(browser) = self.commons.browser(visitor).await? else { return Ok(DevicesOverview::default()) };
        Ok(DevicesOverview {
            is_linked: browser.stored.linked_to.is_some(),
            others: store.count_other_devices(browser.device).await?,
            link_made_at: store.link_made_at(browser.device.visitor).await?,
        })
    }

    /// Whether a link has been made since `known`, long enough ago for someone to have taken it.
    pub async fn has_settled_link_after(&self, visitor: Visitor, known: Time) -> Result<bool, ServiceError> {
        let made_at = self.overview(visitor).await?.link_made_at;
        Ok(made_at
            .is_some_and(|made_at| made_at > known && self.commons.clock.now().since(made_at) > DOUBLE_TAP_MILLIS))
    }

    /// Ends the link before. `carried` is handed to each browser that uses the new one.
    pub async fn make_link(&self, visitor: Visitor, carried: &Fields) -> Result<Token, ServiceError> {
        let Commons { store, keys, clock, .. } = &*self.commons;
        let browser = self.browser(visitor).await?;
        let token = Token::random();
        let link = DeviceLink {
            id: keys.link_id(token),
            visitor: browser.device.visitor,
            sealed: keys.seal(browser.token, token),
            carried: carried.encode(),
            made_at: clock.now(),
        };
        if !store.commit(store.replacing_link(browser.device.browser, browser.stored, link)).await? {
            return Err(Refusal::forbidden("me-signed-out").into());
        }
        // The link before may have carried another name.
        store.scrub_soon();
        Ok(token)
    }

    /// Changes nothing.
    pub async fn look_at_link(&self, visitor: Visitor, token: Option<Token>) -> Result<LinkOffer, ServiceError> {
        let (_, link) = self.find_link(token).await?;
        let mut offer = LinkOffer { carried: Fields::parse(&link.carried), ..LinkOffer::default() };
        let Some(browser) = self.commons.browser(visitor).await? else { return Ok(offer) };
        offer.changes_nothing = browser.device.visitor == link.visitor;
        offer.is_linked = browser.stored.linked_to.is_some();
        let own = self.commons.own_visitor(&browser);
        if own != link.visitor {
            (offer.own_tables, offer.own_rooms) = self.commons.store.count_belongings(own).await?;
        }
        Ok(offer)
    }

    /// Gives what the link carries.
    pub async fn use_link(&self, visitor: Visitor, token: Option<Token>) -> Result<Fields, ServiceError> {
        let Commons { store, keys, .. } = &*self.commons;
        let (token, link) = self.find_link(token).await?;
        let browser = self.browser(visitor).await?;
        let is_own = self.commons.own_visitor(&browser) == link.visitor;
        let visitors_token = keys.unseal(link.sealed, link.visitor, token);
        let sealed = if is_own { None } else { Some(keys.seal(visitors_token, browser.cookie)) };
        let device = Device { visitor: link.visitor, browser: browser.device.browser };
        if !self.commons.change_browsers(store.using_link(link.id, device, sealed)).await? {
            return Err(link_has_ended());
        }
        Ok(Fields::parse(&link.carried))
    }

    /// The one on which the visitor began is signed out like any other.
    pub async fn sign_out_others(&self, visitor: Visitor) -> Result<(), ServiceError> {
        let store = &self.commons.store;
        let device = self.browser(visitor).await?.device;
        self.commons.change_browsers(store.signing_out_other_devices(device)).await?;
        store.scrub_soon();
        Ok(())
    }

    /// False if the browser has used no link.
    pub async fn sign_out(&self, visitor: Visitor) -> Result<bool, ServiceError> {
        let device = self.browser(visitor).await?.device;
        self.commons.change_browsers(self.commons.store.unlinking(device.browser)).await
    }

    async fn browser(&self, visitor: Visitor) -> Result<Arc<Browser>, ServiceError> {
        Ok(self.commons.browser(visitor).await?.ok_or(Refusal::forbidden("me-needs-cookie"))?)
    }

    async fn find_link(&self, token: Option<Token>) -> Result<(Token, DeviceLink), ServiceError> {
        let token = token.ok_or_else(link_has_ended)?;
        let link = self.commons.store.find_link(self.commons.keys.link_id(token)).await?;
        Ok((token, link.ok_or_else(link_has_ended)?))
    }
}

fn link_has_ended() -> ServiceError {
    Refusal::forbidden("me-link-ended").into()
}
