//! Connecting to whichever of the database's hosts answers.
//!
//! The driver limits only the time to open a socket. A frozen PostgreSQL, or a proxy with nothing
//! behind it, accepts the socket and then says nothing, so each host is tried under a limit of ours.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::anyhow;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Error, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::platform::secrets;

/// No request waits for a blocking connection, and a hosted database may first have to wake up.
const BLOCKING_TIMEOUT: Duration = Duration::from_secs(10);

type Wire = Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

#[derive(Clone)]
pub(super) struct Hosts {
    /// Never empty.
    configs: Arc<[Config]>,
    /// The one that answered last, so that a silent one is not waited for every time.
    first: Arc<AtomicUsize>,
}

impl Hosts {
    pub(super) fn new(configs: Vec<Config>, shuffled: bool) -> Self {
        let [random] = secrets::random_bytes();
        let first = if shuffled { usize::from(random) } else { 0 };
        Self {
            configs: configs.into(),
            first: Arc::new(first.into()),
        }
    }

    pub(super) fn in_order(&self) -> impl Iterator<Item = (usize, &Config)> {
        let (first, count) = (self.first.load(Ordering::Relaxed), self.configs.len());
        (first..first + count).map(move |index| (index % count, &self.configs[index % count]))
    }

    fn time_for_each(&self) -> Duration {
        let time = self.configs[0].get_connect_timeout();
        time.copied().unwrap_or(BLOCKING_TIMEOUT)
    }

    /// Long enough to try every host in turn.
    pub(super) fn time_to_connect(&self) -> Duration {
        self.time_for_each() * self.configs.len() as u32
    }

    /// `None` if all were silent.
    pub(super) async fn connect(
        &self,
        tls: &MakeRustlsConnect,
    ) -> Option<Result<(Client, Wire), Error>> {
        let mut failure = None;
        for (index, config) in self.in_order() {
            match tokio::time::timeout(self.time_for_each(), config.connect(tls.clone())).await {
                Ok(Ok(connected)) => {
                    self.first.store(index, Ordering::Relaxed);
                    return Some(Ok(connected));
                }
                Ok(Err(error)) => failure = Some(Err(error)),
                Err(_) => {}
            }
        }
        failure
    }

    pub(super) fn connect_blocking(
        &self,
        tls: &MakeRustlsConnect,
    ) -> anyhow::Result<postgres::Client> {
        let patience = self.time_for_each().max(BLOCKING_TIMEOUT);
        let mut failures = Vec::new();
        for (index, config) in self.in_order() {
            let (config, tls) = (postgres::Config::from(config.clone()), tls.clone());
            let (sender, outcome) = mpsc::channel();
            // A blocking call cannot be interrupted, so a silent host keeps this thread.
            std::thread::spawn(move || sender.send(config.connect(tls)).ok());
            match outcome.recv_timeout(patience) {
                Ok(Ok(client)) => {
                    self.first.store(index, Ordering::Relaxed);
                    return Ok(client);
                }
                Ok(Err(error)) => failures.push(format!("{:#}", anyhow::Error::new(error))),
                Err(_) => failures.push(format!("no answer in {} seconds", patience.as_secs())),
            }
        }
        Err(anyhow!(failures.join("; the next host: ")))
    }
}
