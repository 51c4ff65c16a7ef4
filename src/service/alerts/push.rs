//! Web Push: encrypting a message for one browser (RFC 8291), signing it (RFC 8292), and posting it.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ring::{
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair},
};
use serde_json::json;
use ureq::{
    Agent,
    http::{Request, Uri, header},
    tls::{Certificate, RootCerts, TlsConfig},
};
use web_push_native::{Auth, WebPushBuilder, p256::PublicKey};

use super::PushOrigins;
use crate::{
    rules::{Message, Time},
    store::PushSubscription,
};

/// How long a push service may take to answer.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// How long it keeps a message for a device that is switched off.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_ENDPOINT: usize = 2000;

/// A subscription that can be posted to.
pub struct Recipient {
    endpoint: Uri,
    key: PublicKey,
    auth: Auth,
}

pub struct Sender {
    key: EcdsaKeyPair,
    /// Where a push service can find whoever runs this site.
    contact: String,
}

pub enum Delivery {
    Taken,
    /// The subscription has ended.
    Gone,
    /// Trying again would not help.
    Refused(String),
    Failed {
        reason: String,
        retry_after: Option<Duration>,
    },
}

impl Recipient {
    pub fn of(subscription: &PushSubscription, origins: &PushOrigins) -> Result<Recipient, Message> {
        let unreadable = |field| Message::new("alerts-bad-subscription").text("field", field);
        let endpoint = Some(&subscription.endpoint).filter(|endpoint| endpoint.len() <= LONGEST_ENDPOINT);
        let endpoint: Uri =
            endpoint.and_then(|endpoint| endpoint.parse().ok()).ok_or_else(|| unreadable("endpoint"))?;
        if !origins.allow(&endpoint) {
            return Err(Message::new("alerts-unknown-service"));
        }
        let bytes = |text: &str| BASE64.decode(text.trim_end_matches('=')).unwrap_or_default();
        let key = PublicKey::from_sec1_bytes(&bytes(&subscription.p256dh)).map_err(|_| unreadable("p256dh"))?;
        let auth: [u8; 16] = bytes(&subscription.auth).try_into().map_err(|_| unreadable("auth"))?;
        Ok(Recipient { endpoint, key, auth: auth.into() })
    }
}

impl Sender {
    /// A key pair as it is stored. `None` if the system has no random numbers.
    pub fn new_key() -> Option<String> {
        Some(BASE64.encode(EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new()).ok()?))
    }

    pub fn new(stored_key: &str, contact: String) -> Option<Sender> {
        let key = EcdsaKeyPair::from_pkcs8(&ES256, &BASE64.decode(stored_key).ok()?, &SystemRandom::new()).ok()?;
        Some(Sender { key, contact })
    }

    /// What a browser subscribes with.
    pub fn public_key(&self) -> String {
        BASE64.encode(self.key.public_key())
    }

    /// It waits for the push service, so it needs a thread of its own.
    pub fn send(&self, recipient: Recipient, message: String, now: Time) -> Delivery {
        let Some(request) = self.request(recipient, message, now) else {
            return Delivery::Refused("it could not be encrypted".to_owned());
        };
        let response = match AGENT.run(request) {
            Ok(response) => response,
            Err(error) => return Delivery::Failed { reason: error.to_string(), retry_after: None },
        };
        let reason = response.status().to_string();
        let seconds = response.headers().get(header::RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        match response.status().as_u16() {
            200..300 => Delivery::Taken,
            404 | 410 => Delivery::Gone,
            408 | 429 | 500.. => Delivery::Failed { reason, retry_after: seconds.map(Duration::from_secs) },
            _ => Delivery::Refused(reason),
        }
    }

    fn request(&self, recipient: Recipient, message: String, now: Time) -> Option<Request<Vec<u8>>> {
        let authorization = self.authorization(&recipient.endpoint, now)?;
        let builder = WebPushBuilder::new(recipient.endpoint, recipient.key, recipient.auth);
        let mut request = builder.with_valid_duration(KEPT_FOR).build(message).ok()?;
        request.headers_mut().insert(header::AUTHORIZATION, authorization.parse().ok()?);
        Some(request)
    }

    /// A signed JSON Web Token. The encrypting crate's own takes a library that is larger than all the rest.
    fn authorization(&self, endpoint: &Uri, now: Time) -> Option<String> {
        let origin = format!("{}://{}", endpoint.scheme()?, endpoint.authority()?);
        let expires = now.plus(12 * Time::HOUR_MILLIS).0 / 1000;
        let parts =
            [json!({ "typ": "JWT", "alg": "ES256" }), json!({ "aud": origin, "exp": expires, "sub": self.contact })];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature = self.key.sign(&SystemRandom::new(), signed.as_bytes()).ok()?;
        Some(format!("vapid t={signed}.{}, k={}", BASE64.encode(signature), self.public_key()))
    }
}

/// It follows no redirect and uses no proxy, so it reaches nothing but the endpoint.
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots.iter().map(|root| Certificate::from_der(root).to_owned()).collect();
    #[allow(deprecated, reason = "the post-quantum provider is a large C library, which every build would pay for")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::Specific(Arc::new(roots)));
    Agent::config_builder()
        .tls_config(tls.unversioned_rustls_crypto_provider(provider).build())
        .max_redirects(0)
        .proxy(None)
        .http_status_as_error(false)
        .timeout_global(Some(PATIENCE))
        .build()
        .new_agent()
});
