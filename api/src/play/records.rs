//! Giving out a game's record, and taking in another server's.

use std::sync::Arc;

use actix_web::web::Bytes;
use parvis_domain::internal::{Desk, Fault, Record, Sealed, Table};
use uuid::Uuid;

use super::refusals::damaged;
use super::writing::new_revision;
use super::{Loaded, load};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::appends::{self, Append, Head};
use crate::store::games::Cover;
use crate::store::{component_sets, imports};

const MOST_IMPORTS: i64 = 50;

impl Loaded {
    /// Refuses somebody who may look at a private game but did not play in it or import it.
    pub(crate) fn check_may_copy(&self, user: Option<Uuid>) -> Result<(), Problem> {
        let played = user.is_some_and(|user| self.seat_of(user).is_some());
        if played || self.cover.imported || !self.table.is_private() {
            return Ok(());
        }
        let detail = "Records and forks of a private game are for its players only.";
        Err(Problem::new(Code::NotSeated, detail))
    }

    pub(crate) async fn record(&self, app: &App) -> Result<Record, Problem> {
        let log = self.study_ended(app, |_, log| Ok(log)).await?;
        if self.cover.imported {
            return imported_record(app, self.table.clone(), log).await;
        }
        let endorsement = app.keys.records_key().endorse(&self.table);
        Ok(Record::new(self.table.clone(), log, endorsement)?)
    }
}

/// An import keeps the signature that it came with: ours would vouch for a stranger's game.
pub(super) async fn imported_record(
    app: &App,
    table: Table,
    log: Vec<Sealed>,
) -> Result<Record, Problem> {
    let stored = imports::endorsement(&app.db, table.id()).await?;
    stored
        .and_then(|json| serde_json::from_str(&json).ok())
        .and_then(|endorsement| Record::new(table, log, endorsement).ok())
        .filter(|record| record.check_signature().is_ok())
        .ok_or_else(|| damaged("the signature that it was imported with"))
}

/// The game that a record has become here.
pub(crate) enum Imported {
    Now(Arc<Loaded>),
    Earlier(Arc<Loaded>),
}

/// Verifies a record and keeps it under a new id, once for each user.
pub(crate) async fn import(app: &App, user: Uuid, file: Bytes) -> Result<Imported, Problem> {
    let record = verify(app, file).await?;
    let hash = record.table().hash();
    if imports::find(&app.db, user, hash).await?.is_none()
        && let Some(id) = store(app, user, &record).await?
    {
        return load(app, id).await.map(Imported::Now);
    }
    let earlier = imports::find(&app.db, user, hash).await?;
    let earlier = earlier.ok_or_else(Problem::overloaded)?;
    load(app, earlier).await.map(Imported::Earlier)
}

async fn verify(app: &App, file: Bytes) -> Result<Record, Problem> {
    let verdict = app
        .games
        .imports
        .run(move || Record::verify_for_import(&file));
    verdict.await?.map_err(|fault| match fault {
        Fault::Unreadable(cause) => Problem::new(Code::MalformedJson, cause),
        fault => Problem::new(Code::InvalidRecord, fault.to_string()),
    })
}

/// `None` if the same user has stored the same record meanwhile.
async fn store(app: &App, user: Uuid, record: &Record) -> Result<Option<Uuid>, Problem> {
    let table = record.table().clone().imported_as(Uuid::now_v7());
    let cover = Cover {
        secret: record.secret(),
        title: None,
        imported: true,
        invitation: None,
    };
    let append = Append {
        expected: new_revision(),
        head: Head::of(&table, &Desk::default(), &cover, new_revision()),
        members_changed: false,
        entries: record.log().to_vec(),
        notices: Vec::new(),
        key: None,
        now: app.clock.now(),
    };
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    if imports::count(&tx, user).await? >= MOST_IMPORTS {
        let detail = format!(
            "One account can import {MOST_IMPORTS} games. `parvis replay` shows any number."
        );
        return Err(Problem::new(Code::LimitReached, detail));
    }
    component_sets::insert(&tx, table.components()).await?;
    if !appends::insert_blank(&tx, &table, &cover, append.expected).await?
        || !imports::insert(&tx, table.id(), user, record).await?
    {
        return Ok(None);
    }
    appends::append(&tx, &[&append]).await?;
    tx.commit().await?;
    Ok(Some(table.id()))
}
