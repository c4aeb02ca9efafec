//! Giving out a game's record, and taking in another server's.

use std::sync::Arc;

use parvis_domain::internal::log::Sealed;
use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::record::{Fault, Record};
use parvis_domain::internal::table::Table;
use parvis_domain::text;
use uuid::Uuid;

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::party::Party;
use crate::store::games::appends::{self, Append, GameRow};
use crate::store::games::rows::{self, GameMeta, Revision};
use crate::store::games::{component_sets, imports};

const MAX_IMPORTS: i64 = 50;

/// The game that a record has become here.
pub(crate) enum Imported {
    Now(Arc<CachedGame>),
    Earlier(Arc<CachedGame>),
}

impl Games {
    pub(crate) async fn record(&self, game: &CachedGame) -> Result<Record, Error> {
        let log = self
            .with_whole_log(game, game.table.seq(), |_, log| log)
            .await?;
        let table = game.table.clone();
        if game.table.is_imported() {
            return Ok(self.imported_record(table, log).await?);
        }
        let endorsement = self.keys.records_key().endorse(&table);
        Ok(Record::new(table, log, endorsement)?)
    }

    /// An import keeps the signature that it came with: ours would vouch for a stranger's game.
    pub(super) async fn imported_record(
        &self,
        table: Table,
        log: Vec<Sealed>,
    ) -> Result<Record, LoadError> {
        let stored = imports::endorsement(&self.db, table.id()).await?;
        stored
            .and_then(|json| serde_json::from_str(&json).ok())
            .and_then(|endorsement| Record::new(table, log, endorsement).ok())
            .filter(|record| record.check_signature().is_ok())
            .ok_or_else(|| LoadError::damage_to(text!("api-part-signature")))
    }

    /// Verifies a record and keeps it under a new id, once for each user.
    pub(crate) async fn import(
        &self,
        user: UserId,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Imported, Error> {
        let _under_way = self.imports_under_way.take(Party::current())?;
        let bytes = file.as_ref().len();
        let verify = move || Record::verify_for_import(file.as_ref());
        let record = self.imports.run(verify).await?;
        let record = record.map_err(|fault| match fault {
            Fault::Unreadable(cause) => {
                Error::refused(Code::MalformedJson, text!("api-record-unreadable", cause))
            }
            fault => Error::refused(
                Code::InvalidRecord,
                text!("api-record-unsound", cause = fault.to_string()),
            ),
        })?;
        let hash = record.table().hash();
        if imports::find(&self.db, user, hash).await?.is_none() {
            self.disk.take(bytes)?;
            if let Some(id) = self.store_import(user, &record).await? {
                return Ok(Imported::Now(self.load(id).await?));
            }
        }
        let earlier = imports::find(&self.db, user, hash).await?;
        let earlier = earlier.ok_or(ServerError::Overloaded)?;
        Ok(Imported::Earlier(self.load(earlier).await?))
    }

    /// `None` if the same user has stored the same record meanwhile.
    async fn store_import(&self, user: UserId, record: &Record) -> Result<Option<GameId>, Error> {
        let table = record.table().clone().imported_as(Uuid::now_v7().into());
        let meta = GameMeta {
            secret: record.secret(),
            title: None,
            invitation: None,
            club: None,
            club_set: false,
            sealed: false,
        };
        let append = Append {
            expected: Revision::random(),
            row: GameRow::of(
                &table,
                &Instructions::default(),
                Revision::random(),
                meta.club_set,
            ),
            members_changed: false,
            entries: record.log().to_vec(),
            notices: Vec::new(),
            key: None,
            now: self.clock.now(),
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        if imports::count(&tx, user).await? >= MAX_IMPORTS {
            let detail = text!("api-import-limit", most = MAX_IMPORTS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        component_sets::insert(&tx, table.components()).await?;
        if !rows::insert_blank(&tx, &table, &meta, append.expected).await?
            || !imports::insert(&tx, table.id(), user, record).await?
        {
            return Ok(None);
        }
        appends::append(&tx, &[&append]).await?;
        tx.commit().await?;
        Ok(Some(table.id()))
    }
}
