//! Opening a table.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::decide::{Change, Proposal, TableTransaction};
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::table::Status;
use parvis_domain::text;
use uuid::Uuid;

use super::Games;
use super::cached_game::CachedGame;
use super::commits::Prepared;
use super::committer::Storage;
use super::showing::Changed;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ClubId, GameId, UserId};
use crate::platform::{plain_text, secrets};
use crate::store::games::idempotency::{Key, KeyScope};
use crate::store::games::rows::{self, GameMeta, Revision};
use crate::store::games::{appends, lists};
use crate::store::notify::club_feed_queue;

const MAX_TITLE: usize = 80;
/// Such a table is kept for good, and no longer counts among an account's ongoing games. Leaving must
/// always work, so it is the next table that is refused.
const MAX_ABORTED_IN_A_DAY: i64 = 300;
/// What a table is charged for its bots' turns and its notes, which are not charged as they come.
const BYTES_TO_COME: usize = 64 << 10;
const DAY: Duration = Duration::from_secs(24 * 3600);

/// What a new game has beside its log.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'a> {
    pub(crate) title: Option<&'a str>,
    /// Only for a private game.
    pub(crate) club: Option<ClubId>,
}

/// The title on one line, without stray spaces.
fn tidy_title(title: &str) -> Result<Option<String>, Error> {
    let title = plain_text::legible(title);
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    if title.chars().count() > MAX_TITLE || title.contains(char::is_control) {
        let detail = text!("api-table-name", most = MAX_TITLE);
        return Err(Error::invalid_field("title", detail));
    }
    Ok(Some(title).filter(|title| !title.is_empty()))
}

impl Games {
    /// Creates a game, once for each key.
    pub(crate) async fn create(
        &self,
        creator: UserId,
        proposal: &Proposal,
        listing: Listing<'_>,
        key: Option<Key>,
    ) -> Result<Changed, Error> {
        let first_answer = || self.first_answer(KeyScope::Creation, key.as_ref());
        if let Some(first) = first_answer().await? {
            return Ok(first);
        }
        let id = Uuid::now_v7().into();
        let created = self.create_with_id(id, creator, proposal, listing, key.clone());
        match created.await? {
            Some(game) => Ok(self.as_changed(game).await?),
            None => Ok(first_answer().await?.ok_or(ServerError::Overloaded)?),
        }
    }

    /// Creates the game `id`. `None` if that id or the key has been taken.
    pub(crate) async fn create_with_id(
        &self,
        id: GameId,
        creator: UserId,
        proposal: &Proposal,
        listing: Listing<'_>,
        key: Option<Key>,
    ) -> Result<Option<Arc<CachedGame>>, Error> {
        let Listing { title, club } = listing;
        let meta = GameMeta {
            secret: Secret::new(secrets::random_bytes()),
            title: tidy_title(title.unwrap_or_default())?,
            invitation: (proposal.private && club.is_none()).then(secrets::random_text),
            club,
            club_set: self
                .library()
                .is_clubs_own(&proposal.components, club)
                .await?,
            sealed: false,
        };
        let (people, now) = (self.names([creator]).await?, self.clock.now());
        if lists::count_aborted(&self.db, creator, now - DAY).await? >= MAX_ABORTED_IN_A_DAY {
            let detail = text!("api-abort-limit", most = MAX_ABORTED_IN_A_DAY);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        let transaction =
            TableTransaction::create(id, meta.secret, creator, proposal, people, now)?;
        let change = self
            .welcome(transaction, creator, &[], club)
            .await?
            .close()?;
        let entries = change.entries.iter().map(|entry| entry.body.len());
        self.disk.take(BYTES_TO_COME + entries.sum::<usize>())?;
        Ok(self.insert(meta, change, key).await?)
    }

    /// Stores a new game. An append changes a row that exists, so a blank one is made for it first,
    /// in the same transaction. `None` if the id or key has been taken.
    pub(super) async fn insert(
        &self,
        meta: GameMeta,
        change: Change,
        key: Option<Key>,
    ) -> Result<Option<Arc<CachedGame>>, ServerError> {
        let blank = CachedGame {
            table: change.table.clone(),
            instructions: change.instructions.clone(),
            meta: Arc::new(meta),
            revision: Revision::random(),
        };
        let key = key.map(|key| (KeyScope::Creation, key));
        let mut prepared = Prepared::new(&blank, change, key, self.clock.now());
        prepared.append.members_changed = true;

        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        if !rows::insert_blank(&tx, &blank.table, &blank.meta, blank.revision).await? {
            return Ok(None);
        }
        match appends::append(&tx, &[&prepared.append]).await {
            Ok(stored) if stored.is_empty() => return Ok(None),
            Err(error) if error.violates("idempotency_keys_pkey") => return Ok(None),
            stored => stored?,
        };
        if blank.meta.club.is_some() && blank.table.status() == Status::Open {
            club_feed_queue::announce_table(&tx, blank.table.id(), self.clock.now()).await?;
        }
        tx.commit().await?;
        let game = Arc::clone(&prepared.game);
        let cache_entry = self.cache.entry(game.table.id());
        self.commits.stored(&(prepared, cache_entry));
        Ok(Some(game))
    }
}
