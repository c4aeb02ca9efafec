//! What `DATABASE_URL` says: where to connect, and how.

use std::fmt;
use std::time::Duration;

use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct DatabaseUrl {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl DatabaseUrl {
    pub(super) fn parse(url: &str) -> anyhow::Result<Self> {
        anyhow::ensure!(
            url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "expected postgres://USER:PASSWORD@HOST:PORT/DATABASE"
        );
        // The driver knows neither the verifying modes nor root certificates, so those stay here.
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut root_file, mut others) = (None, None, Vec::new());
        for pair in query.split('&') {
            match url::form_urlencoded::parse(pair.as_bytes()).next() {
                Some((key, value)) if key == "sslmode" => mode = Some(value),
                Some((key, value)) if key == "sslrootcert" => root_file = Some(value),
                Some(_) => others.push(pair),
                None => {}
            }
        }
        let mut config: Config = format!("{base}?{}", others.join("&")).parse()?;
        let (ssl_mode, verify) = match mode.as_deref().unwrap_or("prefer") {
            "disable" => (SslMode::Disable, false),
            "allow" | "prefer" => (SslMode::Prefer, false),
            "require" => (SslMode::Require, root_file.is_some()),
            "verify-ca" | "verify-full" => (SslMode::Require, true),
            other => {
                anyhow::bail!("sslmode is {other:?}; use disable, prefer, require or verify-full")
            }
        };
        config.ssl_mode(ssl_mode);
        apply_defaults(&mut config);
        let tls = if verify {
            tls::verifying(root_file.as_deref())?
        } else {
            tls::encrypting()
        };
        Ok(Self { config, tls })
    }

    pub(super) fn connect(&self) -> Result<postgres::Client, postgres::Error> {
        postgres::Config::from(self.config.clone()).connect(self.tls.clone())
    }

    /// Long enough to try every host in turn.
    pub(super) fn time_to_connect(&self) -> Duration {
        let each = self
            .config
            .get_connect_timeout()
            .unwrap_or(&CONNECT_TIMEOUT);
        *each * self.config.get_hosts().len().max(1) as u32
    }
}

fn apply_defaults(config: &mut Config) {
    if config.get_application_name().is_none() {
        config.application_name("parvis");
    }
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_TIMEOUT);
    }
    if config.get_tcp_user_timeout().is_none() {
        config
            .tcp_user_timeout(SILENCE_TIMEOUT)
            .keepalives_idle(SILENCE_TIMEOUT);
    }
    // A standby is of no use, and passing over it is what follows a failover.
    if config.get_hosts().len() > 1 {
        config.target_session_attrs(TargetSessionAttrs::ReadWrite);
    }
}

/// Names the database without its password.
impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user());
        let hosts = self.config.get_hosts().iter().map(|host| match host {
            Host::Tcp(name) => name.clone(),
            Host::Unix(path) => path.display().to_string(),
        });
        let hosts = hosts.collect::<Vec<_>>().join(", ");
        write!(f, "the database {:?} on {hosts}", name.unwrap_or_default())
    }
}
