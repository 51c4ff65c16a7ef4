//! The few values that belong to the whole site, and that all servers on a database share.

use super::{Store, StoreError, sql};

const READ: &str = "SELECT value FROM settings WHERE name = $1";

#[derive(Clone, Copy)]
pub enum Setting {
    /// The hash of the one link that opens the owner's page.
    OwnerLink,
    /// The network that the owner has picked for the site's address.
    Network,
    /// The site's address, as the last server to start had it.
    Address,
    /// The last address that other devices could open.
    SharedAddress,
}

impl Setting {
    pub(super) fn name(self) -> &'static str {
        match self {
            Setting::OwnerLink => "owner-link",
            Setting::Network => "network",
            Setting::Address => "address",
            Setting::SharedAddress => "shared-address",
        }
    }
}

impl Store {
    /// The first to ask sets it to `fresh`.
    pub async fn secret(&self, name: &str, fresh: &str) -> Result<String, StoreError> {
        if self.query(sql!(READ, name)).await?.is_empty() {
            let set = sql!("INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING", name, fresh);
            self.execute(set).await?;
        }
        self.value(sql!(READ, name)).await?.ok_or_else(|| StoreError::Unavailable(format!("no {name}")))
    }

    pub async fn setting(&self, setting: Setting) -> Result<Option<String>, StoreError> {
        self.value(sql!(READ, setting.name())).await
    }

    /// It writes nothing if the setting has that value already.
    pub async fn set(&self, setting: Setting, value: &str) -> Result<(), StoreError> {
        const SET: &str = "INSERT INTO settings (name, value) VALUES ($1, $2)
                           ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        if self.setting(setting).await?.as_deref() == Some(value) {
            return Ok(());
        }
        self.execute(sql!(SET, setting.name(), value)).await
    }
}
