//! Certificates for the servers that tests start.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::ServerConfig;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::PrivatePkcs8KeyDer;

/// A new self-signed certificate for a host, as PEM, and the settings of a server that shows it.
pub(crate) fn certify(host: &str) -> (String, Arc<ServerConfig>) {
    let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
    let encoded = BASE64_STANDARD.encode(made.cert.der());
    let pem = format!("-----BEGIN CERTIFICATE-----\n{encoded}\n-----END CERTIFICATE-----\n");
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let config = ServerConfig::builder_with_provider(Arc::new(default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into());
    (pem, Arc::new(config.unwrap()))
}
