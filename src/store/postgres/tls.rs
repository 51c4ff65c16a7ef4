//! Which of a database server's certificates are believed, and what to do about one that is not.

use std::{error::Error, sync::Arc};

use rustls::{
    CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::unavailable;
use crate::store::StoreError;

#[derive(Clone)]
pub struct Trust {
    pub check: Check,
    /// Of the certificates to trust, instead of the system's.
    pub file: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Nothing,
    Authority,
    AuthorityAndName,
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    authorities: RootCertStore,
    /// Those of `sslrootcert`. A server that shows one of these very certificates needs no authority.
    given: Vec<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Trust {
    pub fn connector(&self) -> Result<MakeRustlsConnect, StoreError> {
        let mut authorities = RootCertStore::empty();
        let mut given = Vec::new();
        match &self.file {
            _ if self.check == Check::Nothing => {}
            Some(file) => given = certificates_in(file)?,
            None => drop(authorities.add_parsable_certificates(rustls_native_certs::load_native_certs().certs)),
        }
        authorities.add_parsable_certificates(given.iter().cloned());
        #[allow(deprecated, reason = "the post-quantum provider is a large C library, which every build would pay for")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let verifier =
            Verifier { check: self.check, authorities, given, algorithms: provider.signature_verification_algorithms };
        let builder = rustls::ClientConfig::builder_with_provider(provider);
        let builder = builder.with_safe_default_protocol_versions().map_err(|error| unavailable(&error))?;
        Ok(MakeRustlsConnect::new(
            builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth(),
        ))
    }
}

fn certificates_in(file: &str) -> Result<Vec<CertificateDer<'static>>, StoreError> {
    let reason = match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(certificates) if !certificates.is_empty() => return Ok(certificates),
        Ok(_) => "it holds no certificate in PEM form".to_owned(),
        Err(error) => error.to_string(),
    };
    Err(StoreError::Unavailable(format!("cannot read sslrootcert {file}: {reason}")))
}

type Signed = Result<HandshakeSignatureValid, rustls::Error>;

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        // Even one that is not checked has to be read, for its key.
        let parsed = ParsedCertificate::try_from(own).map_err(|_| refusal(UNREADABLE))?;
        if self.check == Check::Nothing || self.given.iter().any(|given| given == own) {
            return Ok(ServerCertVerified::assertion());
        }
        verify_server_cert_signed_by_trust_anchor(&parsed, &self.authorities, chain, now, self.algorithms.all)
            .map_err(|error| match error {
                rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer | CertificateError::Other(_)) => {
                    refusal(UNTRUSTED)
                }
                other => other,
            })?;
        if self.check == Check::AuthorityAndName {
            verify_server_name(&parsed, name).map_err(|_| refusal(MISNAMED))?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(&self, message: &[u8], own: &CertificateDer, signed: &DigitallySignedStruct) -> Signed {
        verify_tls12_signature(message, own, signed, &self.algorithms)
    }

    fn verify_tls13_signature(&self, message: &[u8], own: &CertificateDer, signed: &DigitallySignedStruct) -> Signed {
        verify_tls13_signature(message, own, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

const UNREADABLE: &str = "the server's certificate cannot be read, most likely because it is X.509 version 1; \
                          make it again with a subjectAltName, which gives version 3";
const UNTRUSTED: &str = "the server's certificate is self-signed, or not from a trusted authority; \
                         copy it or its authority's certificate to this machine, and give that file as sslrootcert";
const MISNAMED: &str = "the server's certificate does not have this host in its subjectAltName; \
                        connect by a name that it has, make it again, or use sslmode=verify-ca";

fn refusal(sentence: &str) -> rustls::Error {
    rustls::Error::Other(rustls::OtherError(Arc::from(Box::<dyn Error + Send + Sync>::from(sentence))))
}
