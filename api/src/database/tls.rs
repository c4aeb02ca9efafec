//! The options for TLS to PostgreSQL, with the meanings that they have in libpq.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use rustls::ClientConfig;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::crypto::aws_lc_rs::sign::any_supported_type;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificates::{Trust, Verifier};
use crate::platform::files;

const SYSTEM: &str = "system";

#[derive(Default)]
pub(super) struct TlsOptions {
    mode: Option<String>,
    roots: Option<String>,
    certificate: Option<String>,
    key: Option<String>,
}

impl TlsOptions {
    pub(super) fn from_environment() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        Self {
            mode: variable("PGSSLMODE"),
            roots: variable("PGSSLROOTCERT"),
            certificate: variable("PGSSLCERT"),
            key: variable("PGSSLKEY"),
        }
    }

    /// The option that has this name in a URL.
    pub(super) fn named(&mut self, name: &str) -> Option<&mut Option<String>> {
        match name {
            "sslmode" => Some(&mut self.mode),
            "sslrootcert" => Some(&mut self.roots),
            "sslcert" => Some(&mut self.certificate),
            "sslkey" => Some(&mut self.key),
            _ => None,
        }
    }

    pub(super) fn connector(&self) -> anyhow::Result<(SslMode, MakeRustlsConnect)> {
        let (mode, trust) = self.mode_and_trust()?;
        let builder = ClientConfig::builder_with_provider(Arc::new(default_provider()))
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier::new(trust)));
        let config = match (&self.certificate, &self.key) {
            (None, None) => builder.with_no_client_auth(),
            (Some(certificate), Some(key)) => {
                let unusable =
                    || format!("sslkey {key} must be a PEM file of a key without a password");
                let pem = files::read_pem(Path::new(key)).with_context(unusable)?;
                let key = PrivateKeyDer::from_pem_slice(pem.as_bytes()).with_context(unusable)?;
                let key = any_supported_type(&key).with_context(unusable)?;
                // `with_client_auth_cert` would refuse a certificate of version 1.
                let ours = CertifiedKey::new(read("sslcert", certificate)?, key);
                builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(ours)))
            }
            _ => bail!("give both sslcert and sslkey, or neither"),
        };
        Ok((mode, MakeRustlsConnect::new(config)))
    }

    fn mode_and_trust(&self) -> anyhow::Result<(SslMode, Trust)> {
        let roots = self.roots.as_deref();
        let usual = match roots {
            Some(SYSTEM) => "verify-full",
            _ => "prefer",
        };
        let mode = self.mode.as_deref().unwrap_or(usual).trim().to_lowercase();
        Ok(match (mode.as_str(), roots) {
            ("disable" | "allow" | "prefer", Some(SYSTEM)) => {
                bail!("sslrootcert=system asks for a check that sslmode={mode} leaves out")
            }
            ("disable", _) => (SslMode::Disable, Trust::Anybody),
            ("allow" | "prefer", _) => (SslMode::Prefer, Trust::Anybody),
            ("require", None) => (SslMode::Require, Trust::Anybody),
            // Anybody can get a certificate from those, so only the name makes it mean something.
            ("require" | "verify-ca" | "verify-full", None | Some(SYSTEM)) => {
                let roots = rustls_native_certs::load_native_certs().certs;
                let trust = Trust::only(roots, true).ok_or_else(|| {
                    anyhow!("this system has no root certificates; name some with sslrootcert")
                })?;
                (SslMode::Require, trust)
            }
            ("require" | "verify-ca" | "verify-full", Some(file)) => {
                let trust = Trust::only(read("sslrootcert", file)?, mode == "verify-full")
                    .with_context(|| format!("cannot read certificates from sslrootcert {file}"))?;
                (SslMode::Require, trust)
            }
            _ => {
                bail!("sslmode is {mode:?}; use disable, prefer, require, verify-ca or verify-full")
            }
        })
    }
}

fn read(option: &str, file: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    files::read_certificates(Path::new(file))
        .with_context(|| format!("cannot read certificates from {option} {file}"))
}
