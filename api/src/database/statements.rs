//! The two ways of sending a statement.

use std::collections::HashMap;
use std::sync::Arc;

use deadpool_postgres::ClientWrapper;
use parking_lot::RwLock;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Error, Row};

pub(super) type Params<'a> = &'a [&'a (dyn ToSql + Sync)];

#[derive(Clone)]
pub(super) enum StatementMode {
    /// Prepared once per connection.
    Prepared,
    /// Parsed on every use, for a pooler that loses track of prepared statements. That takes the
    /// types of each statement's parameters, which are asked for once and kept here.
    Unnamed(Arc<RwLock<HashMap<String, Vec<Type>>>>),
}

/// Where a statement is sent.
#[derive(Clone, Copy)]
pub(super) enum Executor<'a> {
    Connection(&'a ClientWrapper),
    Transaction(&'a deadpool_postgres::Transaction<'a>),
}

impl StatementMode {
    pub(super) async fn rows(
        &self,
        executor: Executor<'_>,
        sql: &str,
        params: Params<'_>,
    ) -> Result<Vec<Row>, Error> {
        match self.typed(executor, sql, params).await? {
            Some(params) => executor.client().query_typed(sql, &params).await,
            None => {
                executor
                    .client()
                    .query(&executor.prepared(sql).await?, params)
                    .await
            }
        }
    }

    pub(super) async fn execute(
        &self,
        executor: Executor<'_>,
        sql: &str,
        params: Params<'_>,
    ) -> Result<u64, Error> {
        match self.typed(executor, sql, params).await? {
            Some(params) => executor.client().execute_typed(sql, &params).await,
            None => {
                executor
                    .client()
                    .execute(&executor.prepared(sql).await?, params)
                    .await
            }
        }
    }

    /// The parameters with their types, if statements are unnamed.
    async fn typed<'a>(
        &self,
        executor: Executor<'_>,
        sql: &str,
        params: Params<'a>,
    ) -> Result<Option<Vec<(&'a (dyn ToSql + Sync), Type)>>, Error> {
        let Self::Unnamed(known) = self else {
            return Ok(None);
        };
        let types = known.read().get(sql).cloned();
        let types = match types {
            Some(types) => types,
            None => {
                let types = executor.parameter_types(sql).await?;
                known.write().insert(sql.to_owned(), types.clone());
                types
            }
        };
        Ok(Some(params.iter().copied().zip(types).collect()))
    }
}

impl<'a> Executor<'a> {
    fn client(self) -> &'a tokio_postgres::Client {
        match self {
            Self::Connection(client) => client,
            Self::Transaction(tx) => tx.client(),
        }
    }

    async fn prepared(self, sql: &str) -> Result<tokio_postgres::Statement, Error> {
        match self {
            Self::Connection(client) => client.prepare_cached(sql).await,
            Self::Transaction(tx) => tx.prepare_cached(sql).await,
        }
    }

    /// Prepares and closes the statement inside a transaction, which is what keeps a pooler on one
    /// server connection.
    async fn parameter_types(self, sql: &str) -> Result<Vec<Type>, Error> {
        let (client, needs_transaction) = (self.client(), matches!(self, Self::Connection(_)));
        // If this is abandoned halfway, the pool discards the connection.
        if needs_transaction {
            client.batch_execute("BEGIN").await?;
        }
        let types = client
            .prepare(sql)
            .await
            .map(|statement| statement.params().to_vec());
        if needs_transaction {
            client.batch_execute("ROLLBACK").await?;
        }
        types
    }
}
