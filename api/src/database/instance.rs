//! The PostgreSQL that a command works on, whether the operator's or the private one.

use std::fmt;
use std::sync::Arc;

use anyhow::Context;

use super::database_url::DatabaseUrl;
use super::pool::Database;
use super::pooler;
use super::private::PrivatePostgres;
use super::schema::migrations;
use super::settings::DatabaseSettings;
use super::statements::StatementMode;
use super::tls::TlsOptions;
use crate::platform::setting_values::Switch;

/// A PostgreSQL that can be connected to. A private one that this process started stops on drop.
///
/// It also stops with the thread that started it, so open and revive it on the main thread. Open it
/// outside any async runtime, because its blocking connections run one of their own.
pub(crate) struct PostgresInstance {
    url: Arc<DatabaseUrl>,
    max_connections: usize,
    statement_mode: StatementMode,
    is_behind_pooler: bool,
    private: Option<PrivatePostgres>,
}

/// One that stands between Parvis and PostgreSQL.
#[derive(Clone, Copy)]
pub(crate) struct Pooler {
    pub(crate) gets_prepared_statements: bool,
}

/// Makes blocking connections on a thread that cannot have the instance.
pub(crate) struct Dialer(Arc<DatabaseUrl>);

impl Dialer {
    pub(crate) fn connect(&self) -> anyhow::Result<postgres::Client> {
        self.0.connect().context("cannot connect to the database")
    }
}

impl PostgresInstance {
    /// Makes a private one if need be, and insists on being the one process that runs it.
    pub(crate) fn open_for_server(settings: &DatabaseSettings) -> anyhow::Result<Self> {
        Self::open(settings, PrivatePostgres::start)
    }

    /// Shares a private one with the server, if that is running.
    pub(crate) fn open_existing(settings: &DatabaseSettings) -> anyhow::Result<Self> {
        Self::open(settings, PrivatePostgres::join_or_start)
    }

    fn open(
        settings: &DatabaseSettings,
        open_private: fn(&DatabaseSettings) -> anyhow::Result<PrivatePostgres>,
    ) -> anyhow::Result<Self> {
        let given = settings.database_url.as_deref().map(str::trim);
        let (url, private) = match given.filter(|url| !url.is_empty()) {
            Some(url) => {
                let url = DatabaseUrl::parse(url, TlsOptions::from_environment())
                    .context("DATABASE_URL is not valid, or a PGSSL… variable that adds to it")?;
                (url, None)
            }
            None => {
                let private = open_private(settings)?;
                (
                    DatabaseUrl::parse(&private.url(), TlsOptions::default())?,
                    Some(private),
                )
            }
        };
        let mut instance = Self {
            url: Arc::new(url),
            max_connections: settings.database_connections.into(),
            statement_mode: StatementMode::Prepared,
            is_behind_pooler: false,
            private,
        };
        instance.is_behind_pooler = instance.private.is_none()
            && pooler::stands_between([instance.connect()?, instance.connect()?])?;
        let prepare = match settings.prepared_statements {
            Some(switch) => matches!(switch, Switch::On),
            None => !instance.is_behind_pooler,
        };
        if !prepare {
            instance.statement_mode = StatementMode::Unnamed(Default::default());
        }
        Ok(instance)
    }

    /// A blocking connection without time limits, for work outside the async runtime.
    pub(crate) fn connect(&self) -> anyhow::Result<postgres::Client> {
        self.url
            .connect()
            .with_context(|| format!("cannot connect to {self}"))
    }

    pub(crate) fn dialer(&self) -> Dialer {
        Dialer(Arc::clone(&self.url))
    }

    pub(crate) fn pooler(&self) -> Option<Pooler> {
        self.is_behind_pooler.then_some(Pooler {
            gets_prepared_statements: matches!(self.statement_mode, StatementMode::Prepared),
        })
    }

    /// Succeeds if the schema is up to date.
    pub(crate) fn check_schema(&self) -> anyhow::Result<()> {
        migrations::ensure_current(&mut self.connect()?.transaction()?)
    }

    /// Brings the schema up to date.
    pub(crate) fn migrate(&self) -> anyhow::Result<()> {
        let mut client = self.connect()?;
        let mut tx = client.transaction()?;
        migrations::apply(&mut tx, &migrations::all())?;
        Ok(tx.commit()?)
    }

    /// Starts a private one again if it has died.
    pub(crate) fn revive(&mut self) -> anyhow::Result<()> {
        self.private
            .as_mut()
            .map_or(Ok(()), PrivatePostgres::revive)
    }

    /// One connection that prepares no statement, which a pooler could hand on to a server.
    pub(crate) fn traceless_pool(&self) -> anyhow::Result<Database> {
        let mode = StatementMode::Unnamed(Default::default());
        Database::new(&self.url, 1, mode, self.is_behind_pooler)
    }

    /// The connections for requests and workers. They live on the current runtime.
    pub(crate) fn pool(&self) -> anyhow::Result<Database> {
        Database::new(
            &self.url,
            self.max_connections,
            self.statement_mode.clone(),
            self.is_behind_pooler,
        )
    }
}

impl fmt::Display for PostgresInstance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.private {
            Some(private) => write!(
                f,
                "the private PostgreSQL in {}",
                private.data_dir.display()
            ),
            None => write!(f, "{} (DATABASE_URL)", self.url),
        }
    }
}
