//! Pooled connections on which no wait is unbounded.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use deadpool::managed::QueueMode;
use deadpool_postgres::{Manager, ManagerConfig, Object, Pool, Runtime};
use tokio_postgres::{Config, Row};

use super::connector::{Connector, STATEMENT_TIMEOUT};
use super::database_url::DatabaseUrl;
use super::error::DatabaseError;
use super::statements::{Executor, Params, StatementMode};
use crate::platform::metrics::Reading;

const WAIT_TIMEOUT: Duration = Duration::from_secs(2);

type Result<T> = std::result::Result<T, DatabaseError>;

/// Somewhere to run statements: the [`Database`], where each commits by itself, or a
/// [`Transaction`].
pub(crate) trait Sql: Sync {
    fn rows(&self, sql: &str, params: Params) -> impl Future<Output = Result<Vec<Row>>> + Send;

    /// Returns how many rows were changed.
    fn execute(&self, sql: &str, params: Params) -> impl Future<Output = Result<u64>> + Send;

    /// Returns the first row, if there is one.
    fn row(&self, sql: &str, params: Params) -> impl Future<Output = Result<Option<Row>>> + Send {
        async move { Ok(self.rows(sql, params).await?.into_iter().next()) }
    }
}

#[derive(Clone)]
pub(crate) struct Database {
    pool: Pool,
    mode: StatementMode,
}

impl Database {
    pub(super) fn new(
        url: &DatabaseUrl,
        connections: usize,
        mode: StatementMode,
        is_behind_pooler: bool,
    ) -> anyhow::Result<Self> {
        let connector = Connector::new(url, !is_behind_pooler);
        // The connector has the real configuration.
        let manager = Manager::from_connect(Config::new(), connector, ManagerConfig::default());
        let pool = Pool::builder(manager)
            .max_size(connections)
            // The connection that was used last has the warmest caches.
            .queue_mode(QueueMode::Lifo)
            .runtime(Runtime::Tokio1)
            .wait_timeout(Some(WAIT_TIMEOUT))
            .create_timeout(Some(url.hosts.time_to_connect()))
            .recycle_timeout(Some(WAIT_TIMEOUT))
            .build()?;
        Ok(Self { pool, mode })
    }

    /// Succeeds if the database answers.
    pub(crate) async fn ping(&self) -> Result<()> {
        self.execute("SELECT 1", &[]).await.map(drop)
    }

    pub(crate) fn readings(&self) -> Vec<Reading> {
        let pool = self.pool.status();
        let readings = [
            (
                "pool_connections_max",
                "The most database connections",
                pool.max_size,
            ),
            ("pool_connections", "Open database connections", pool.size),
            (
                "pool_connections_idle",
                "Open connections not in use",
                pool.available,
            ),
            (
                "pool_waiting",
                "Callers waiting for a connection",
                pool.waiting,
            ),
        ];
        Vec::from(readings.map(|(name, help, value)| (name, help, value as i64)))
    }

    /// Takes a connection for a transaction. Never use the pool again while holding one: if all
    /// holders did, they would wait for each other.
    pub(crate) async fn connection(&self) -> Result<Connection> {
        match self.pool.get().await {
            Ok(client) => Ok(Connection {
                client: Some(client),
                mode: self.mode.clone(),
                health: Health::default(),
            }),
            Err(error) => Err(DatabaseError::Unavailable(error.to_string())),
        }
    }
}

impl Sql for Database {
    async fn rows(&self, sql: &str, params: Params<'_>) -> Result<Vec<Row>> {
        let connection = self.connection().await?;
        let work = self.mode.rows(connection.executor(), sql, params);
        connection.health.watch(work).await
    }

    async fn execute(&self, sql: &str, params: Params<'_>) -> Result<u64> {
        let connection = self.connection().await?;
        let work = self.mode.execute(connection.executor(), sql, params);
        connection.health.watch(work).await
    }
}

pub(crate) struct Connection {
    /// Present until the drop.
    client: Option<Object>,
    mode: StatementMode,
    health: Health,
}

impl Connection {
    pub(crate) async fn transaction(&mut self) -> Result<Transaction<'_>> {
        let client = self.client.as_mut().expect("present until the drop");
        let inner = self.health.watch(client.transaction()).await?;
        Ok(Transaction {
            inner,
            mode: &self.mode,
            health: &self.health,
        })
    }

    fn executor(&self) -> Executor<'_> {
        Executor::Connection(self.client.as_ref().expect("present until the drop"))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(client) = self
            .client
            .take()
            .filter(|_| *self.health.suspect.get_mut())
        {
            drop(Object::take(client));
        }
    }
}

/// Rolls back when dropped.
pub(crate) struct Transaction<'a> {
    inner: deadpool_postgres::Transaction<'a>,
    mode: &'a StatementMode,
    health: &'a Health,
}

impl Transaction<'_> {
    pub(crate) async fn commit(self) -> Result<()> {
        self.health.watch(self.inner.commit()).await
    }
}

impl Sql for Transaction<'_> {
    async fn rows(&self, sql: &str, params: Params<'_>) -> Result<Vec<Row>> {
        let work = self
            .mode
            .rows(Executor::Transaction(&self.inner), sql, params);
        self.health.watch(work).await
    }

    async fn execute(&self, sql: &str, params: Params<'_>) -> Result<u64> {
        let work = self
            .mode
            .execute(Executor::Transaction(&self.inner), sql, params);
        self.health.watch(work).await
    }
}

/// Keeps a connection out of the pool once it has stalled, failed or been abandoned mid-statement.
#[derive(Default)]
struct Health {
    suspect: AtomicBool,
}

impl Health {
    async fn watch<T>(
        &self,
        work: impl Future<Output = std::result::Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        let was_suspect = self.suspect.swap(true, Ordering::Relaxed);
        let outcome = match tokio::time::timeout(STATEMENT_TIMEOUT, work).await {
            Ok(outcome) => outcome.map_err(DatabaseError::from),
            Err(_) => Err(DatabaseError::Unavailable("no answer in time".to_owned())),
        };
        let failed = matches!(outcome, Err(DatabaseError::Unavailable(_)));
        self.suspect.store(was_suspect || failed, Ordering::Relaxed);
        outcome
    }
}
