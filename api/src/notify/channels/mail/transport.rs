//! Handing a message to the mail server, or to a directory.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use jiff::Timestamp;
use lettre::Message;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{
    AsyncSmtpConnection, Certificate, CertificateStore, Tls, TlsParameters,
};
use lettre::transport::smtp::extension::{ClientId, Extension};
use lettre::transport::smtp::{self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use parvis_domain::internal::text::Text;
use parvis_domain::text;
use percent_encoding::percent_decode_str;
use tokio::net::TcpStream;
use tokio::time::timeout;
use url::Url;
use uuid::Uuid;

use crate::notify::text::one_line;
use crate::platform::files;

/// For connecting and logging in.
const GREETING_TIMEOUT: Duration = Duration::from_secs(30);
/// For handing the mail over. A server that is slow to answer may have taken it all the same, and
/// each retry would be a further copy, so RFC 5321 (4.5.3.2.6) asks for this long.
const HANDOVER_TIMEOUT: Duration = Duration::from_secs(600);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_REASON: usize = 300;

/// The enhanced status codes (RFC 3463, RFC 7505) that are about the destination: no such mailbox,
/// no such domain, bad syntax, moved away, a domain that takes no mail, and a disabled mailbox.
const BAD_MAILBOX: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];

pub(super) enum Transport {
    Smtp(Box<Relay>),
    Files(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SendError {
    /// The recipient's address is at fault.
    #[error("{0}")]
    Rejected(Text),
    /// The mail server says that it will never take the mail, but not that the address is at fault.
    #[error("{0}")]
    Refused(Text),
    /// The mail server asks to be tried again later, as one that greylists does.
    #[error("{0}")]
    Deferred(Text),
    /// It may pass, or the operator may mend it. Its words may name the server's files and hosts.
    #[error("{0}")]
    Other(String),
}

impl Transport {
    pub(super) async fn send(&self, message: &Message) -> Result<(), SendError> {
        match self {
            Self::Smtp(relay) => relay.send(message).await,
            Self::Files(dir) => write(dir, message).await.map_err(|error| {
                SendError::Other(format!("cannot write to {}: {error}", dir.display()))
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
    let written = async {
        tokio::fs::write(&draft, message.formatted()).await?;
        tokio::fs::rename(&draft, draft.with_extension("eml")).await
    };
    let written = written.await;
    if written.is_err() {
        // On a full disk, every retry would leave another.
        tokio::fs::remove_file(&draft).await.ok();
    }
    written
}

/// A mail server.
pub(super) struct Relay {
    pub(super) host: String,
    port: u16,
    security: Tls,
    our_name: ClientId,
    login: Option<Credentials>,
}

impl Relay {
    /// lettre's own reading of URLs takes no file of certificates and no IPv6 address, and admits a
    /// STARTTLS that falls back to plain text.
    pub(super) fn new(url: &str, ca_file: Option<&Path>, our_name: &str) -> anyhow::Result<Self> {
        let url =
            Url::parse(url).context("expected an address such as smtps://USER:PASSWORD@HOST")?;
        let host = url.host_str().context("it names no host")?;
        let host = host.trim_matches(['[', ']']).to_owned();
        let tls = || {
            let mut builder = TlsParameters::builder(host.clone());
            if let Some(file) = ca_file {
                let unreadable = || format!("cannot read certificates from {}", file.display());
                builder = builder.certificate_store(CertificateStore::None);
                for root in files::read_certificates(file).with_context(unreadable)? {
                    builder = builder.add_root_certificate(Certificate::from_der(root.to_vec())?);
                }
            }
            anyhow::Ok(builder.build_rustls()?)
        };
        let (security, usual_port) = match (url.scheme(), url.query()) {
            ("smtp", None) => (Tls::None, SMTP_PORT),
            ("smtp", Some("tls=required")) => (Tls::Required(tls()?), SUBMISSION_PORT),
            ("smtps", None) => (Tls::Wrapper(tls()?), SUBMISSIONS_PORT),
            _ => bail!(
                "use smtp://HOST for plain text, smtps://HOST for TLS or smtp://HOST?tls=required for STARTTLS"
            ),
        };
        let decode = |text| anyhow::Ok(percent_decode_str(text).decode_utf8()?.into_owned());
        let login = match url.password() {
            Some(password) => Some(Credentials::new(decode(url.username())?, decode(password)?)),
            None => {
                ensure!(url.username().is_empty(), "it has a user but no password");
                None
            }
        };
        Ok(Self {
            host,
            port: url.port().unwrap_or(usual_port),
            security,
            our_name: ClientId::Domain(our_name.to_owned()),
            login,
        })
    }

    /// lettre writes a mail's closing dot by itself, and Nagle's algorithm holds that back for 40 ms.
    /// So the socket is ours, except under TLS from the start, for which lettre takes none.
    async fn greet(&self, message: &Message) -> Result<AsyncSmtpConnection, SendError> {
        let (server, name) = ((self.host.as_str(), self.port), &self.our_name);
        let failed = |error| judge(&error, message);
        let connected = if let Tls::Wrapper(tls) = &self.security {
            AsyncSmtpConnection::connect_tokio1(server, None, name, Some(tls.clone()), None).await
        } else {
            let unreachable = |error| SendError::Other(format!("Connection error: {error}"));
            let socket = TcpStream::connect(server).await.map_err(unreachable)?;
            socket.set_nodelay(true).map_err(unreachable)?;
            AsyncSmtpConnection::connect_with_transport(Box::new(socket), name).await
        };
        let mut connection = connected.map_err(failed)?;
        if let Tls::Required(tls) = &self.security {
            connection
                .starttls(tls.clone(), name)
                .await
                .map_err(failed)?;
        }
        if let Some(login) = &self.login {
            connection
                .auth(DEFAULT_MECHANISMS, login)
                .await
                .map_err(failed)?;
        }
        Ok(connection)
    }

    async fn send(&self, message: &Message) -> Result<(), SendError> {
        let silent = |_| SendError::Other("the mail server did not answer".to_owned());
        let greeted = timeout(GREETING_TIMEOUT, self.greet(message)).await;
        let mut connection = greeted.map_err(silent)??;
        let (envelope, server) = (message.envelope(), connection.server_info());
        let mut addresses = envelope.to().iter().chain(envelope.from());
        let outcome = if addresses.any(|address| !address.user().is_ascii())
            && !server.supports_feature(Extension::SmtpUtfEight)
        {
            Err(SendError::Refused(text!("mail-failed-not-ascii")))
        } else {
            let bytes = message.formatted();
            let sent = timeout(HANDOVER_TIMEOUT, connection.send(envelope, &bytes)).await;
            sent.map_err(silent)?
                .map(drop)
                .map_err(|error| judge(&error, message))
        };
        timeout(GOODBYE_TIMEOUT, connection.abort()).await.ok();
        outcome
    }
}

fn judge(error: &smtp::Error, message: &Message) -> SendError {
    let Some(code) = error.status().map(|code| code.to_string()) else {
        return SendError::Other(one_line(&error.to_string(), MAX_REASON));
    };
    let said = std::error::Error::source(error)
        .map(ToString::to_string)
        .unwrap_or_default();
    let reply = one_line(&said, MAX_REASON);
    let sender = message.envelope().from();
    if error.is_transient() {
        SendError::Deferred(text!("mail-failed-deferred", code, reply))
    } else if sender.is_some_and(|sender| blames_mailbox(&said, sender.as_ref())) {
        SendError::Rejected(Text::verbatim(format!("{code} {reply}")))
    } else {
        SendError::Refused(text!("mail-failed-refused", code, reply))
    }
}

/// A relay also answers 550 when it objects to our login, name or sender, and then does so for every
/// user. So only an enhanced code counts, and not if the reply quotes our own address, since a relay
/// that checks senders may give the same code for that.
fn blames_mailbox(reply: &str, sender: &str) -> bool {
    let mut words = reply.split(|c: char| c.is_whitespace() || "<>:;,\"".contains(c));
    words.next().is_some_and(|code| BAD_MAILBOX.contains(&code))
        && !words.any(|word| word.trim_end_matches('.').eq_ignore_ascii_case(sender))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_code_about_the_mailbox_counts_against_it() {
        let blames = |reply| blames_mailbox(reply, "parvis@example.org");
        for reply in [
            "5.1.1 No such user",
            "5.1.1 <sender7@example.org>: Recipient address rejected: User unknown",
            "5.1.1 <not-parvis@example.org>: Utilisateur inconnu",
            "5.1.10 Null MX",
            "5.2.1 Disabled",
        ] {
            assert!(blames(reply), "{reply}");
        }
        for reply in [
            "",
            "SMTP AUTH is required for message submission on port 587",
            "Access denied - Invalid HELO name (See RFC2821 5.1.1)",
            "Administrative prohibition",
            "Invalid recipient",
            "5.5.2 Helo command rejected: Invalid name",
            "5.7.1 Relaying denied",
            "5.1.8 Bad sender's domain",
            "5.1.1 <Parvis@example.org>: User unknown",
            "5.2.2 Mailbox full",
        ] {
            assert!(!blames(reply), "{reply}");
        }
    }
}
