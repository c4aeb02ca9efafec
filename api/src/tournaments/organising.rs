//! Creating a tournament, entering it, and what its organisers do.

use jiff::Timestamp;
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::tournament::{
    Placing, TournamentProposal, TournamentStatus, TournamentSummary, TournamentTransaction,
};
use parvis_domain::text;
use uuid::Uuid;

use super::storing::Loaded;
use super::worker::{new_game_id, observe};
use super::{Circle, Tournaments, access};
use crate::database::{Sql, Transaction};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ClubId, GameId, TournamentId, UserId};
use crate::platform::{plain_text, secrets};
use crate::store::games::idempotency::Key;
use crate::store::games::rows::Revision;
use crate::store::tournaments::{self, TournamentRow, lists, reasons};

pub(super) const MAX_NAME: usize = 60;
const MAX_REASON: usize = 500;
/// That one user has created, entered or is a reserve in.
const MAX_ONGOING: i64 = 50;
/// Up to this many, the answer to a start already lists the games.
const FEW_TABLES: usize = 16;
/// What a tournament is charged for its pairings and results, which are not charged as they come.
const BYTES_TO_COME: usize = 64 << 10;

/// What an organiser does.
pub(crate) enum Act {
    Withdraw(UserId),
    Replace { entrant: UserId, reserve: UserId },
    Extend(Timestamp),
    Rule(GameId, Vec<Placing>),
    Cancel,
}

pub(super) fn tidy_name(typed: &str) -> Result<String, Error> {
    plain_text::line("name", typed, MAX_NAME)?
        .ok_or_else(|| Error::invalid_field("name", text!("api-tournament-name")))
}

async fn check_room(db: &impl Sql, user: UserId, id: TournamentId) -> Result<(), Error> {
    if lists::count_ongoing(db, user, id).await? < MAX_ONGOING {
        return Ok(());
    }
    let detail = text!("api-tournament-limit", most = MAX_ONGOING);
    Err(Error::refused(Code::LimitReached, detail))
}

/// A reserve who has stood in at another table of a duplicate round knows the deal.
async fn check_reserve(
    tx: &Transaction<'_>,
    Loaded { row, state }: &Loaded,
    (entrant, reserve): (UserId, UserId),
) -> Result<(), Error> {
    let is_duplicate = state.summary("", None).duplicate;
    match state.game_of(entrant).filter(|_| is_duplicate) {
        Some(game) if tournaments::games::bind_guest(tx, row.id, reserve, game).await? != game => {
            Err(Error::invalid_field(
                "reserve",
                text!("api-reserve-knows-deal"),
            ))
        }
        _ => Ok(()),
    }
}

impl Tournaments {
    async fn created_with(&self, key: Option<&Key>) -> Result<Option<TournamentId>, Error> {
        let Some(key) = key else { return Ok(None) };
        let Some((first, fingerprint)) = tournaments::created_with(&self.db, key).await? else {
            return Ok(None);
        };
        key.check_repeats(&fingerprint)?;
        Ok(Some(first))
    }

    /// Creates a tournament, once for each key. The caller has checked that `organiser` is one of the club's.
    pub(crate) async fn create(
        &self,
        organiser: UserId,
        name: &str,
        club: Option<ClubId>,
        proposal: &TournamentProposal,
        key: Option<&Key>,
    ) -> Result<TournamentId, Error> {
        if let Some(first) = self.created_with(key).await? {
            return Ok(first);
        }
        let row = TournamentRow {
            id: Uuid::now_v7().into(),
            revision: Revision::random(),
            secret: Secret::new(secrets::random_bytes()),
            name: tidy_name(name)?,
            club,
        };
        let now = self.clock.now();
        let created = TournamentTransaction::create(row.id, row.secret, organiser, proposal, now)?;
        check_room(&self.db, organiser, row.id).await?;
        self.creations.take(organiser)?;
        self.games.disk.take(BYTES_TO_COME)?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        if !tournaments::insert_blank(&tx, &row, key).await? {
            drop(tx);
            drop(connection);
            return Ok(self
                .created_with(key)
                .await?
                .ok_or(ServerError::Overloaded)?);
        }
        self.commit(tx, None, created.close()).await?;
        Ok(row.id)
    }

    /// Enters a user, or with `as_reserve` lists them as one.
    pub(crate) async fn enter(
        &self,
        id: TournamentId,
        user: UserId,
        entropy: Option<String>,
        as_reserve: bool,
    ) -> Result<(), Error> {
        let _alone = self.writing.wait(id).await?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let before = self.hold(&tx, id).await?;
        access::check_entrant(&tx, &before, user).await?;
        check_room(&tx, user, id).await?;
        self.games.disk.take(0)?;
        let change = self.decide(&before, move |transaction| match as_reserve {
            true => transaction.reserve(user),
            false => transaction.enter(user, entropy.as_deref()),
        });
        let change = change.await?;
        self.commit(tx, Some(&before.state), change).await?;
        Ok(())
    }

    pub(crate) async fn leave(&self, id: TournamentId, user: UserId) -> Result<(), Error> {
        let _alone = self.writing.wait(id).await?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let before = self.hold(&tx, id).await?;
        access::rights(&tx, &before, Some(user)).await?;
        let change = self.decide(&before, move |transaction| transaction.leave(user));
        let change = change.await?;
        self.commit(tx, Some(&before.state), change).await?;
        Ok(())
    }

    /// Withdraws a user who is about to be erased from the tournaments that are running.
    pub(crate) async fn leave_all(&self, user: UserId) -> Result<(), Error> {
        let (own, running) = (Circle::User(user), Some(TournamentStatus::Running));
        for TournamentSummary { id, .. } in self.list(own, running, None, usize::MAX).await? {
            let _alone = self.writing.wait(id).await?;
            let mut connection = self.db.connection().await?;
            let tx = connection.transaction().await?;
            let before = self.hold(&tx, id).await?;
            if Some(before.state.status()) == running && before.state.available().contains(&user) {
                let change = self.decide(&before, move |transaction| transaction.without(&[user]));
                let change = change.await?;
                self.commit(tx, Some(&before.state), change).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn start(&self, id: TournamentId, by: UserId) -> Result<(), Error> {
        let started = {
            let _alone = self.writing.wait(id).await?;
            let mut connection = self.db.connection().await?;
            let tx = connection.transaction().await?;
            let before = self.hold(&tx, id).await?;
            access::check_organiser(&tx, &before, by).await?;
            let observed = observe(&tx, &before).await?;
            let change = self.decide(&before, move |transaction| {
                transaction
                    .without(&observed.gone)?
                    .start(by, &mut new_game_id)
            });
            let change = change.await?;
            self.commit(tx, Some(&before.state), change).await?
        };
        // The start is stored, so whatever fails here is left to the worker.
        if started.current_games().len() <= FEW_TABLES
            && let Err(error) = self.attend(id).await
        {
            tracing::warn!(tournament = %id, %error, "the first games are left to the worker");
        }
        Ok(())
    }

    /// Everybody who can see the tournament can read the reason.
    pub(crate) async fn act(
        &self,
        id: TournamentId,
        by: UserId,
        act: Act,
        reason: Option<&str>,
    ) -> Result<(), Error> {
        let _alone = self.writing.wait(id).await?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let before = self.hold(&tx, id).await?;
        access::check_organiser(&tx, &before, by).await?;
        let reason = plain_text::optional("reason", reason, MAX_REASON)?;
        if reason.is_none() && matches!(act, Act::Rule(..)) {
            return Err(Error::invalid_field("reason", text!("api-ruling-reason")));
        }
        if let Act::Replace { entrant, reserve } = act {
            check_reserve(&tx, &before, (entrant, reserve)).await?;
        }
        self.games
            .disk
            .take(reason.as_ref().map_or(0, String::len))?;
        let change = self.decide(&before, move |transaction| match act {
            Act::Withdraw(entrant) => transaction.withdraw(by, entrant),
            Act::Replace { entrant, reserve } => transaction.replace(by, entrant, reserve),
            Act::Extend(ends_at) => transaction.extend(by, ends_at),
            Act::Rule(game, placings) => transaction.rule(by, game, &placings),
            Act::Cancel => transaction.cancel(Some(by)),
        });
        let change = change.await?;
        if let Some((entry, reason)) = change.entries.first().zip(reason) {
            reasons::insert(&tx, (id, entry.seq), by, &reason).await?;
        }
        self.commit(tx, Some(&before.state), change).await?;
        Ok(())
    }
}
