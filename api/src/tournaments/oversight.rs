//! The words of a tournament that can be reported, and what an operator does about them.

use parvis_domain::internal::tournament::{TournamentStatus, TournamentSummary};
use parvis_domain::text;

use super::organising::{MAX_NAME, tidy_name};
use super::storing::Loaded;
use super::{Tournaments, access};
use crate::accounts::{Act, ActKind, Mandate};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{TournamentId, UserId};
use crate::store::tournaments::{self, lists, reasons};

pub(crate) struct Quotation {
    pub(crate) author: UserId,
    pub(crate) words: String,
}

fn no_such_reason() -> Error {
    Error::refused(Code::NotFound, text!("api-no-tournament-reason"))
}

impl Tournaments {
    /// The reason for an entry, or else the name, for somebody who can see the tournament.
    pub(crate) async fn quote(
        &self,
        (id, entry): (TournamentId, Option<u32>),
        reader: UserId,
    ) -> Result<Quotation, Error> {
        let loaded = self.load(id).await?;
        access::rights(&self.db, &loaded, Some(reader)).await?;
        let (author, words) = match entry {
            Some(seq) => reasons::find(&self.db, (id, seq))
                .await?
                .ok_or_else(no_such_reason)?,
            None => (loaded.state.creator(), loaded.row.name),
        };
        Ok(Quotation { author, words })
    }

    /// Also one of a club.
    pub(crate) async fn find_as_operator(
        &self,
        id: TournamentId,
    ) -> Result<TournamentSummary, Error> {
        let Loaded { row, state } = self.load(id).await?;
        Ok(state.summary(&row.name, row.club))
    }

    /// Those with this in their names. The newest first, from before the tournament `before`.
    pub(crate) async fn search_as_operator(
        &self,
        typed: &str,
        before: Option<TournamentId>,
        limit: usize,
    ) -> Result<Vec<TournamentSummary>, ServerError> {
        // No name is longer, and none holds the one character that PostgreSQL refuses.
        let part = Vec::from_iter(typed.split_whitespace()).join(" ");
        if part.contains('\0') || part.chars().count() > MAX_NAME {
            return Ok(Vec::new());
        }
        Ok(lists::search(&self.db, &part, before, limit).await?)
    }

    /// Renames its games too, and gives the name as it is stored.
    pub(crate) async fn rename_as_operator(
        &self,
        mandate: &Mandate,
        id: TournamentId,
        name: &str,
    ) -> Result<String, Error> {
        let name = tidy_name(name)?;
        let _alone = self.writing.wait(id).await?;
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let Loaded { row, state } = self.hold(&tx, id).await?;
        // Games are made outside the lock, so one that is being made could still get the old name.
        let seating = || Error::refused(Code::WrongStatus, text!("tournament-no-round"));
        tournaments::rename(&tx, id, &name, &state.all_games().ok_or_else(seating)?).await?;
        let act = Act {
            tournament: Some(id),
            old_value: Some(row.name),
            new_value: Some(name.clone()),
            ..Act::new(ActKind::RenameTournament)
        };
        mandate.commit_change(tx, act).await?;
        Ok(name)
    }

    /// The effect is that of an organiser's cancellation, but neither the operator nor their reason is shown.
    pub(crate) async fn cancel_as_operator(
        &self,
        mandate: &Mandate,
        id: TournamentId,
    ) -> Result<(), Error> {
        let _alone = self.writing.wait(id).await?;
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let before = self.hold(&tx, id).await?;
        if before.state.status() == TournamentStatus::Cancelled {
            return Ok(());
        }
        let change = self
            .decide(&before, |transaction| transaction.cancel(None))
            .await?;
        let revision = self.store(&tx, Some(&before.state), &change).await?;
        let act = Act {
            tournament: Some(id),
            old_value: Some(before.row.name),
            ..Act::new(ActKind::CancelTournament)
        };
        mandate.commit(tx, act).await?;
        self.keep(revision, change.tournament);
        Ok(())
    }

    /// The decision that it explains stays. `entry` is `None` for a report of anything else.
    pub(crate) async fn remove_reason(
        &self,
        mandate: &Mandate,
        entry: Option<(TournamentId, u32)>,
        report: i64,
    ) -> Result<(), Error> {
        let entry = entry.ok_or_else(no_such_reason)?;
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let (author, words) = reasons::take(&tx, entry)
            .await?
            .ok_or_else(no_such_reason)?;
        let act = Act {
            tournament: Some(entry.0),
            report: Some(report),
            old_value: Some(words),
            ..Act::on(author, ActKind::RemoveTournamentReason)
        };
        mandate.commit(tx, act).await.map(drop)
    }
}
