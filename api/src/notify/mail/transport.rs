//! Handing a message to the mail server, or to a directory.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use jiff::Timestamp;
use lettre::Message;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{
    AsyncSmtpConnection, Certificate, CertificateStore, TlsParameters,
};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter};
use lettre::transport::smtp::{self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use percent_encoding::percent_decode_str;
use url::Url;
use uuid::Uuid;

use crate::notify::one_line;

/// For a whole conversation with the server.
pub(super) const TIMEOUT: Duration = Duration::from_secs(30);
const FAREWELL_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_REASON: usize = 300;

pub(super) enum Transport {
    Smtp(Box<Relay>),
    Files(PathBuf),
}

pub(super) enum Failure {
    /// The recipient's address is at fault.
    Rejected(String),
    /// It may pass, or the operator may mend it.
    Other(String),
}

impl From<smtp::Error> for Failure {
    fn from(error: smtp::Error) -> Self {
        Self::Other(one_line(&error.to_string(), MAX_REASON))
    }
}

impl Transport {
    pub(super) async fn send(&self, message: &Message) -> Result<(), Failure> {
        match self {
            Self::Smtp(relay) => {
                let handed_over = tokio::time::timeout(TIMEOUT, relay.hand_over(message)).await;
                let silent = |_| Failure::Other("the mail server did not answer".to_owned());
                let mut connection = handed_over.map_err(silent)??;
                // The mail is taken, whatever happens to the farewell.
                tokio::time::timeout(FAREWELL_TIMEOUT, connection.quit())
                    .await
                    .ok();
                Ok(())
            }
            Self::Files(dir) => write(dir, message).await.map_err(|error| {
                Failure::Other(format!("cannot write to {}: {error}", dir.display()))
            }),
        }
    }
}

async fn write(dir: &Path, message: &Message) -> std::io::Result<()> {
    // The files hold tokens and hidden cards.
    tokio::fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(dir)
        .await?;
    let time = Timestamp::now().strftime("%Y%m%d-%H%M%S-%3f");
    let draft = dir.join(format!("{time}-{}.part", Uuid::new_v4().simple()));
    tokio::fs::write(&draft, message.formatted()).await?;
    tokio::fs::rename(&draft, draft.with_extension("eml")).await
}

enum Security {
    Plain,
    Tls(TlsParameters),
    StartTls(TlsParameters),
}

/// A mail server. It is spoken to command by command, because lettre's transport does not say
/// which command a refusal answers, and only one of them is about the recipient.
pub(super) struct Relay {
    pub(super) host: String,
    port: u16,
    security: Security,
    login: Option<Credentials>,
    hello: ClientId,
}

impl Relay {
    pub(super) fn new(url: &str, ca_file: Option<&Path>, our_name: &str) -> anyhow::Result<Self> {
        let url =
            Url::parse(url).context("expected an address such as smtps://USER:PASSWORD@HOST")?;
        let host = url.host_str().context("it names no host")?;
        let host = host.trim_matches(['[', ']']).to_owned();
        let tls = || {
            let mut builder = TlsParameters::builder(host.clone());
            if let Some(file) = ca_file {
                let unreadable = || format!("cannot read certificates from {}", file.display());
                let pem = std::fs::read(file).with_context(unreadable)?;
                builder = builder
                    .certificate_store(CertificateStore::None)
                    .add_root_certificate(Certificate::from_pem(&pem).with_context(unreadable)?);
            }
            anyhow::Ok(builder.build_rustls()?)
        };
        let (security, usual_port) = match (url.scheme(), url.query()) {
            ("smtp", None) => (Security::Plain, SMTP_PORT),
            ("smtp", Some("tls=required")) => (Security::StartTls(tls()?), SUBMISSION_PORT),
            ("smtps", None) => (Security::Tls(tls()?), SUBMISSIONS_PORT),
            _ => bail!(
                "use smtp://HOST for plain text, smtps://HOST for TLS or smtp://HOST?tls=required for STARTTLS"
            ),
        };
        let decode = |text| anyhow::Ok(percent_decode_str(text).decode_utf8()?.into_owned());
        let login = match url.password() {
            Some(password) => Some(Credentials::new(decode(url.username())?, decode(password)?)),
            None => None,
        };
        ensure!(
            login.is_some() || url.username().is_empty(),
            "it has a user but no password"
        );
        Ok(Self {
            port: url.port().unwrap_or(usual_port),
            host,
            security,
            login,
            hello: ClientId::Domain(our_name.to_owned()),
        })
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, smtp::Error> {
        let from_the_start = match &self.security {
            Security::Tls(tls) => Some(tls.clone()),
            _ => None,
        };
        let server = (self.host.as_str(), self.port);
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(server, None, &self.hello, from_the_start, None)
                .await?;
        if let Security::StartTls(tls) = &self.security {
            connection.starttls(tls.clone(), &self.hello).await?;
        }
        if let Some(login) = &self.login {
            connection.auth(DEFAULT_MECHANISMS, login).await?;
        }
        Ok(connection)
    }

    async fn hand_over(&self, message: &Message) -> Result<AsyncSmtpConnection, Failure> {
        let (envelope, mut connection) = (message.envelope(), self.connect().await?);
        let mut options = Vec::new();
        if !envelope
            .to()
            .iter()
            .all(|address| address.to_string().is_ascii())
        {
            if !connection
                .server_info()
                .supports_feature(Extension::SmtpUtfEight)
            {
                let reason = "The mail server takes only addresses in ASCII letters.";
                return Err(Failure::Rejected(reason.to_owned()));
            }
            options.push(MailParameter::SmtpUtfEight);
        }
        connection
            .command(Mail::new(envelope.from().cloned(), options))
            .await?;
        for recipient in envelope.to() {
            let accepted = connection
                .command(Rcpt::new(recipient.clone(), Vec::new()))
                .await;
            accepted.map_err(refusal_of_recipient)?;
        }
        connection.command(Data).await?;
        connection.message(&message.formatted()).await?;
        Ok(connection)
    }
}

fn refusal_of_recipient(error: smtp::Error) -> Failure {
    let code = error.status().map_or(0, u16::from);
    let words = std::error::Error::source(&error).map(ToString::to_string);
    let reason = one_line(&format!("{code} {}", words.unwrap_or_default()), MAX_REASON);
    if blames_recipient(code, &reason) {
        Failure::Rejected(reason)
    } else {
        error.into()
    }
}

/// Servers also wait for the recipient before they object to our sender, login or relaying.
fn blames_recipient(code: u16, reason: &str) -> bool {
    let reason = reason.to_lowercase();
    let about_us = [
        "5.7.",
        "5.1.7",
        "5.1.8",
        "sender",
        "relay access",
        "relaying",
        "relay not",
    ];
    matches!(code, 501 | 550 | 551 | 553 | 556)
        && !about_us.iter().any(|sign| reason.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_refusal_of_the_address_itself_counts_against_it() {
        assert!(blames_recipient(550, "5.1.1 No such user"));
        assert!(blames_recipient(553, "Mailbox name not allowed"));
        assert!(!blames_recipient(450, "4.2.0 Greylisted"));
        assert!(!blames_recipient(552, "5.2.2 Mailbox full"));
        assert!(!blames_recipient(530, "Authentication required"));
        assert!(!blames_recipient(550, "5.7.1 Relaying denied"));
        assert!(!blames_recipient(550, "Sender verify failed"));
    }
}
