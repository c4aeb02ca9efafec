//! What `DATABASE_URL` says: where to connect, and how.

use std::fmt;
use std::time::Duration;

use anyhow::{bail, ensure};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, LoadBalanceHosts, SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::hosts::Hosts;
use super::tls::TlsOptions;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(10);
const DEFAULT_PORT: u16 = 5432;

pub(super) struct DatabaseUrl {
    pub(super) hosts: Hosts,
    pub(super) tls: MakeRustlsConnect,
    /// Names the database without its password.
    description: String,
}

impl DatabaseUrl {
    /// `tls` holds what applies where the URL is silent.
    pub(super) fn parse(url: &str, mut tls: TlsOptions) -> anyhow::Result<Self> {
        let Some(("postgres" | "postgresql", url)) = url.split_once("://") else {
            bail!("expected postgres://USER:PASSWORD@HOST:PORT/DATABASE");
        };
        let (base, query) = split_off_query(url);
        // The driver knows neither the verifying modes nor certificates, so those stay here.
        let (mut hostless, mut others) = (Vec::new(), Vec::new());
        for pair in query.split('&') {
            let Some((key, value)) = url::form_urlencoded::parse(pair.as_bytes()).next() else {
                continue;
            };
            if let Some(option) = tls.named(&key) {
                *option = Some(value.into_owned());
                continue;
            }
            others.push(pair);
            if !["host", "hostaddr", "port"].contains(&&*key) {
                hostless.push(pair);
            }
        }
        let whole: Config = format!("postgres://{base}?{}", others.join("&")).parse()?;
        ensure!(
            whole.get_ssl_mode() == SslMode::Prefer,
            "it is not clear where its options begin; percent-encode the password"
        );
        let (mode, tls) = tls.connector()?;
        let mut common: Config =
            format!("postgres://{}?{}", without_hosts(base), hostless.join("&")).parse()?;
        common.ssl_mode(mode);
        apply_defaults(&mut common);
        let shuffled = whole.get_load_balance_hosts() == LoadBalanceHosts::Random;
        Ok(Self {
            hosts: Hosts::new(one_for_each_host(&whole, common)?, shuffled),
            tls,
            description: describe(&whole),
        })
    }

    pub(super) fn connect(&self) -> anyhow::Result<postgres::Client> {
        self.hosts.connect_blocking(&self.tls)
    }
}

/// As in libpq, a `?` in the password does not begin the query.
fn split_off_query(url: &str) -> (&str, &str) {
    let authority = url.split('/').next().unwrap_or_default();
    let from = authority.find('@').unwrap_or(0);
    match url[from..].find('?') {
        Some(at) => (&url[..from + at], &url[from + at + 1..]),
        None => (url, ""),
    }
}

/// `USER:PASSWORD@/DATABASE`
fn without_hosts(base: &str) -> String {
    let (login, rest) = base.split_at(base.find('@').map_or(0, |at| at + 1));
    format!("{login}{}", &rest[rest.find('/').unwrap_or(rest.len())..])
}

fn one_for_each_host(whole: &Config, mut common: Config) -> anyhow::Result<Vec<Config>> {
    let (names, addresses, ports) = (whole.get_hosts(), whole.get_hostaddrs(), whole.get_ports());
    let count = names.len().max(addresses.len());
    ensure!(count > 0, "it names no host");
    ensure!(
        [0, count].contains(&names.len())
            && [0, count].contains(&addresses.len())
            && [0, 1, count].contains(&ports.len()),
        "its numbers of hosts, addresses and ports differ"
    );
    // A standby is of no use, and passing over it is what follows a failover.
    if count > 1 {
        common.target_session_attrs(TargetSessionAttrs::ReadWrite);
    }
    let for_host = |index: usize| {
        let mut config = common.clone();
        match names.get(index) {
            Some(Host::Tcp(name)) => config.host(name),
            // PostgreSQL has no TLS on a Unix socket, and libpq asks for none there.
            Some(Host::Unix(path)) => config.host_path(path).ssl_mode(SslMode::Disable),
            None => &mut config,
        };
        if let Some(address) = addresses.get(index) {
            config.hostaddr(*address);
        }
        config.port(*ports.get(index).or(ports.first()).unwrap_or(&DEFAULT_PORT));
        config
    };
    Ok((0..count).map(for_host).collect())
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
}

fn describe(config: &Config) -> String {
    let name = config.get_dbname().or(config.get_user());
    let hosts = config.get_hosts().iter().map(|host| match host {
        Host::Tcp(name) => name.clone(),
        Host::Unix(path) => path.display().to_string(),
    });
    let hosts = hosts.collect::<Vec<_>>().join(", ");
    format!("the database {:?} on {hosts}", name.unwrap_or_default())
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn configs(url: &str) -> anyhow::Result<Vec<Config>> {
        let url = DatabaseUrl::parse(url, TlsOptions::default())?;
        Ok(url.hosts.in_order().map(|(_, host)| host.clone()).collect())
    }

    #[test]
    fn a_password_does_not_hide_the_options() {
        for password in ["a?b", "a?b=c&d", "a/b", ""] {
            let url = format!("postgres://u:{password}@one/games?sslmode=require");
            let config = &configs(&url).unwrap()[0];
            assert_eq!(config.get_password(), Some(password.as_bytes()));
            assert_eq!(config.get_dbname(), Some("games"));
            assert_eq!(config.get_ssl_mode(), SslMode::Require, "{password}");
        }
        let unclear = configs("postgres://u:a/b?c@one/games?sslmode=require").unwrap_err();
        assert!(unclear.to_string().contains("percent-encode"));
    }

    #[test]
    fn each_host_gets_its_port_and_all_the_options() {
        for url in [
            "postgres://u@one:1,[::1]:2/games?application_name=a",
            "postgres:///games?user=u&host=one&host=::1&port=1,2&application_name=a",
        ] {
            let configs = configs(url).unwrap();
            assert_eq!(configs.len(), 2);
            for (config, (host, port)) in configs.iter().zip([("one", 1), ("::1", 2)]) {
                assert_eq!(config.get_hosts(), [Host::Tcp(host.into())]);
                assert_eq!(config.get_ports(), [port]);
                assert_eq!(config.get_user(), Some("u"));
                assert_eq!(config.get_application_name(), Some("a"));
            }
        }
    }
}
