//! Opening the pool's connections, and closing those that have stalled.

use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::{Connect, Object};
use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_postgres::{Client, Config, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::database_url::DatabaseUrl;
use super::hosts::Hosts;

const CANCEL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Connector(Arc<Shared>);

struct Shared {
    hosts: Hosts,
    tls: MakeRustlsConnect,
    /// The main one. Left to itself the pool would tie each connection to the request thread that
    /// first needed it, and those threads end before the background workers do.
    runtime: Handle,
}

impl Connector {
    pub(super) fn new(url: &DatabaseUrl) -> Self {
        Self(Arc::new(Shared {
            hosts: url.hosts.clone(),
            tls: url.tls.clone(),
            runtime: Handle::current(),
        }))
    }

    /// PostgreSQL notices a closed socket only when it next uses it. A statement that waits for a
    /// lock would go on waiting while the pool opened another connection, until the server had none
    /// left. So the statement is cancelled, and the connection keeps its place in the pool until then.
    pub(super) fn discard(&self, client: Object) {
        if client.is_closed() {
            return drop(Object::take(client));
        }
        let tls = self.0.tls.clone();
        self.0.runtime.spawn(async move {
            let token = client.cancel_token();
            let cancel = async {
                token.cancel_query(tls).await?;
                // The answer comes once the statement has ended. A pooler passes a cancellation on
                // only while its client is still there.
                client.batch_execute("").await
            };
            tokio::time::timeout(CANCEL_TIMEOUT, cancel).await.ok();
            drop(Object::take(client));
        });
    }
}

impl Connect for Connector {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        let shared = Arc::clone(&self.0);
        let (mut sender, receiver) = oneshot::channel();
        let task = self.0.runtime.spawn(async move {
            let connected = tokio::select! {
                connected = shared.hosts.connect(&shared.tls) => connected,
                () = sender.closed() => return,
            };
            match connected {
                Some(Ok((client, socket))) => {
                    if sender.send(Ok(client)).is_ok() {
                        // The client's next statement reports a broken socket.
                        socket.await.ok();
                    }
                }
                Some(Err(error)) => drop(sender.send(Err(error))),
                None => {}
            }
        });
        Box::pin(async move {
            match receiver.await {
                Ok(client) => Ok((client?, task)),
                // No host answered, or the runtime is shutting down. The pool's timeout ends the wait.
                Err(_) => std::future::pending().await,
            }
        })
    }
}
