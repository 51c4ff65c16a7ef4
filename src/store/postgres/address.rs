//! A `postgres://` address, with the parts that libpq reads and `tokio-postgres` does not.

use std::{env, str::FromStr, sync::Arc};

use percent_encoding::percent_decode_str;
use rustls::{
    CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    },
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::unavailable;
use crate::store::StoreError;

/// What every connection calls itself, by which `copy-to-postgres` sees that a server is running.
pub const APPLICATION: &str = "parlour";

#[derive(Clone)]
pub struct Address {
    pub(super) config: Config,
    /// The file of certificates to trust, instead of the system's.
    root_certificates: Option<String>,
    checks_host_name: bool,
}

impl FromStr for Address {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Address, StoreError> {
        let (start, query) = text.split_once('?').unwrap_or((text, ""));
        let mut root_certificates = env::var("PGSSLROOTCERT").ok();
        let mut checks_host_name = true;
        let mut known = Vec::new();
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            match pair.split_once('=') {
                Some(("sslrootcert", file)) => {
                    root_certificates = Some(percent_decode_str(file).decode_utf8_lossy().into())
                }
                Some(("sslmode", mode @ ("verify-full" | "verify-ca"))) => {
                    checks_host_name = mode == "verify-full";
                    known.push("sslmode=require");
                }
                _ => known.push(pair),
            }
        }
        let mut config: Config = format!("{start}?{}", known.join("&")).parse()?;
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        config.application_name(APPLICATION);
        Ok(Address { config, root_certificates: root_certificates.filter(|file| file != "system"), checks_host_name })
    }
}

impl Address {
    pub fn database(&self) -> &str {
        self.config.get_dbname().or(self.config.get_user()).unwrap_or_default()
    }

    pub(super) fn tls(&self) -> Result<MakeRustlsConnect, StoreError> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(match &self.root_certificates {
            None => rustls_native_certs::load_native_certs().certs,
            Some(file) => CertificateDer::pem_file_iter(file)
                .and_then(Iterator::collect)
                .map_err(|error| StoreError::Unavailable(format!("cannot read sslrootcert {file}: {error}")))?,
        });
        #[allow(deprecated, reason = "the post-quantum provider is a large C library, which every build would pay for")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let builder = rustls::ClientConfig::builder_with_provider(provider.clone());
        let builder = builder.with_safe_default_protocol_versions().map_err(|error| unavailable(&error))?;
        let builder = if self.checks_host_name {
            builder.with_root_certificates(roots)
        } else {
            let full = WebPkiServerVerifier::builder_with_provider(roots.into(), provider).build();
            let verifier = AnyHostName(full.map_err(|error| unavailable(&error))?);
            builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier))
        };
        Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
    }
}

/// `sslmode=verify-ca`: the certificate must come from a trusted authority, for whichever host.
#[derive(Debug)]
struct AnyHostName(Arc<WebPkiServerVerifier>);

type Signed = Result<HandshakeSignatureValid, rustls::Error>;

impl ServerCertVerifier for AnyHostName {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        // The name is checked last, so this error means that everything else was in order.
        match self.0.verify_server_cert(own, chain, name, ocsp, now) {
            Err(rustls::Error::InvalidCertificate(
                CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. },
            )) => Ok(ServerCertVerified::assertion()),
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(&self, message: &[u8], own: &CertificateDer, signed: &DigitallySignedStruct) -> Signed {
        self.0.verify_tls12_signature(message, own, signed)
    }

    fn verify_tls13_signature(&self, message: &[u8], own: &CertificateDer, signed: &DigitallySignedStruct) -> Signed {
        self.0.verify_tls13_signature(message, own, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_verify_schemes()
    }
}
