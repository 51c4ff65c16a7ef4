//! Keeps the site's address up to date, and knows whether it has changed since the last start.

use std::{net::IpAddr, sync::Arc};

use super::{Extent, Network, Reach};
use crate::{
    service::Commons,
    store::{Setting, StoreError},
};

pub struct Addresses {
    reach: Reach,
    commons: Arc<Commons>,
    /// What other devices could open before this start.
    earlier: Option<String>,
}

impl Addresses {
    pub async fn at_start(reach: Reach, commons: Arc<Commons>) -> Result<Addresses, StoreError> {
        let earlier = commons.store.setting(Setting::SharedAddress).await?;
        let addresses = Addresses { reach, commons, earlier };
        addresses.look_again().await;
        Ok(addresses)
    }

    /// A laptop may join its network after the start, or move to another.
    pub async fn look_again(&self) {
        // The site can be shown under its present address even while the disk is full.
        if let Err(error) = self.follow_choice().await {
            tracing::warn!(%error, "could not note the site's address");
        }
    }

    /// False if this computer is not on that network.
    pub async fn choose(&self, address: IpAddr) -> Result<bool, StoreError> {
        let networks = self.reach.networks();
        let Some(network) = networks.iter().find(|network| network.address == address) else { return Ok(false) };
        self.commons.store.set(Setting::Network, &network.as_choice()).await?;
        self.follow_choice().await?;
        Ok(true)
    }

    /// The address that people knew before this start, if it no longer works.
    pub fn changed_from(&self) -> Option<&str> {
        let earlier = self.earlier.as_deref()?;
        let reach = &self.reach;
        let has_changed = self.is_shared() && earlier != reach.address();
        if has_changed && !reach.is_address_on(&reach.networks(), earlier) { Some(earlier) } else { None }
    }

    pub fn is_shared(&self) -> bool {
        !matches!(self.reach.extent(), Extent::ThisComputer(_))
    }

    async fn follow_choice(&self) -> Result<(), StoreError> {
        let store = &self.commons.store;
        let choice = store.setting(Setting::Network).await?.unwrap_or_default();
        self.reach.move_to(Network::chosen(&self.reach.networks(), &choice));
        let address = self.reach.address();
        store.set(Setting::Address, &address).await?;
        if self.is_shared() {
            store.set(Setting::SharedAddress, &address).await?;
        }
        Ok(())
    }
}
