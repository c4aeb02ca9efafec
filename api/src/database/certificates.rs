//! Judging the certificate that PostgreSQL shows.
//!
//! The recipes in PostgreSQL's manual make certificates that the Web's rules refuse: one of version 1,
//! and a self-signed one that calls itself an authority and has its host only as its common name.

use std::time::Duration;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, TbsCertificate, Version};

#[derive(Debug)]
pub(super) enum Trust {
    /// Encrypts without asking who answers. A stock PostgreSQL has a self-signed certificate.
    Anybody,
    Only {
        /// Each is trusted as it stands, and as the signer of others.
        certificates: Vec<CertificateDer<'static>>,
        signers: RootCertStore,
        check_name: bool,
    },
}

impl Trust {
    /// `None` if there is no usable certificate.
    pub(super) fn only(
        certificates: Vec<CertificateDer<'static>>,
        check_name: bool,
    ) -> Option<Self> {
        let mut signers = RootCertStore::empty();
        signers.add_parsable_certificates(certificates.iter().cloned());
        (!signers.is_empty()).then_some(Self::Only {
            certificates,
            signers,
            check_name,
        })
    }
}

#[derive(Debug)]
pub(super) struct Verifier {
    trust: Trust,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(super) fn new(trust: Trust) -> Self {
        let algorithms = crypto::aws_lc_rs::default_provider().signature_verification_algorithms;
        Self { trust, algorithms }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Trust::Only {
            certificates,
            signers,
            check_name,
        } = &self.trust
        else {
            return Ok(ServerCertVerified::assertion());
        };
        let fields = fields_of(shown)?;
        let is_listed = certificates.contains(shown);
        if is_listed {
            check_dates(&fields, now)?;
        } else if fields.subject == fields.issuer {
            return Err(Error::General(
                "the database's certificate is self-signed, and is not in sslrootcert".to_owned(),
            ));
        } else if fields.version != Version::V3 {
            return Err(Error::General(
                "the database's certificate is X.509 version 1, whose signer cannot be checked. \
                 Give it one with a subjectAltName, or put this very one into sslrootcert"
                    .to_owned(),
            ));
        } else {
            let (shown, algorithms) = (ParsedCertificate::try_from(shown)?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &shown,
                signers,
                intermediates,
                now,
                algorithms,
            )?;
        }
        if *check_name && !(is_listed && has_common_name(&fields, host)) {
            verify_server_name(&ParsedCertificate::try_from(shown)?, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // rustls takes a bare key only for TLS 1.3. In 1.2, a scheme stands for several algorithms.
        let key = public_key(certificate)?;
        let key = webpki::RawPublicKeyEntity::try_from(&key).map_err(bad_encoding)?;
        let schemes = self.algorithms.mapping.iter();
        schemes
            .filter(|(scheme, _)| *scheme == signed.scheme)
            .flat_map(|(_, algorithms)| *algorithms)
            .find_map(|algorithm| {
                key.verify_signature(*algorithm, message, signed.signature())
                    .ok()
            })
            .map(|()| HandshakeSignatureValid::assertion())
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(certificate)?;
        crypto::verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn bad_encoding<Cause>(_: Cause) -> Error {
    CertificateError::BadEncoding.into()
}

fn fields_of(certificate: &CertificateDer) -> Result<TbsCertificate, Error> {
    let certificate = Certificate::from_der(certificate).map_err(bad_encoding)?;
    Ok(certificate.tbs_certificate)
}

fn public_key(certificate: &CertificateDer) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let key = fields_of(certificate)?.subject_public_key_info.to_der();
    Ok(key.map_err(bad_encoding)?.into())
}

fn check_dates(fields: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    let now = Duration::from_secs(now.as_secs());
    if now < fields.validity.not_before.to_unix_duration() {
        Err(CertificateError::NotValidYet)
    } else if now > fields.validity.not_after.to_unix_duration() {
        Err(CertificateError::Expired)
    } else {
        Ok(())
    }
}

fn has_common_name(fields: &TbsCertificate, host: &ServerName) -> bool {
    let mut attributes = fields.subject.0.iter().flat_map(|part| part.0.iter());
    attributes.any(|attribute| {
        let value = attribute.value.value();
        attribute.oid == COMMON_NAME && value.eq_ignore_ascii_case(host.to_str().as_bytes())
    })
}
