//! Opening the pool's connections.

use std::time::Duration;

use deadpool_postgres::Connect;
use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_postgres::{Client, Config, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::database_url::DatabaseUrl;
use super::hosts::Hosts;

pub(super) const STATEMENT_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Connector {
    hosts: Hosts,
    tls: MakeRustlsConnect,
    /// Behind a pooler, a setting would stay with a session that other clients then get.
    owns_sessions: bool,
    /// The main one. Left to itself the pool would tie each connection to the request thread that
    /// first needed it, and those threads end before the background workers do.
    runtime: Handle,
}

impl Connector {
    pub(super) fn new(url: &DatabaseUrl, owns_sessions: bool) -> Self {
        Self {
            hosts: url.hosts.clone(),
            tls: url.tls.clone(),
            owns_sessions,
            runtime: Handle::current(),
        }
    }
}

impl Connect for Connector {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        let (hosts, tls) = (self.hosts.clone(), self.tls.clone());
        let (mut sender, receiver) = oneshot::channel();
        let task = self.runtime.spawn(async move {
            let connected = tokio::select! {
                connected = hosts.connect(&tls) => connected,
                () = sender.closed() => None,
            };
            let Some(connected) = connected else { return };
            match connected {
                Ok((client, socket)) => {
                    if sender.send(Ok(client)).is_ok() {
                        // The client's next statement reports a broken socket.
                        socket.await.ok();
                    }
                }
                Err(error) => drop(sender.send(Err(error))),
            }
        });
        Box::pin(async move {
            let Ok(client) = receiver.await else {
                // No host answered, or the runtime is shutting down. The pool's timeout ends the wait.
                return std::future::pending().await;
            };
            let client = client?;
            if self.owns_sessions {
                limit_statements(&client).await?;
            }
            Ok((client, task))
        })
    }
}

/// By default PostgreSQL notices a closed socket only when it next uses it. A statement that we have
/// given up would go on waiting for its lock while the pool opened another connection, until the server
/// had none left. The driver's request to cancel is no way out: it can crash PgBouncer 1.18.
async fn limit_statements(client: &Client) -> Result<(), Error> {
    let limit = format!("SET statement_timeout = {}", STATEMENT_TIMEOUT.as_millis());
    client.batch_execute(&limit).await?;
    // PostgreSQL on Windows refuses this one.
    let check = "SET client_connection_check_interval = '1s'";
    client.batch_execute(check).await.ok();
    Ok(())
}
