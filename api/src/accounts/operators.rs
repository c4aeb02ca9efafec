//! The accounts that run the server, and the log of what they do.

use parvis_domain::text;

use super::{Accounts, Mandate};
use crate::database::Sql;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::UserId;
use crate::store::operator::acts::{self, Act, ActKind, LoggedAct};
use crate::store::operator::roles::{self, Operator};

/// What to do if an act would leave the server without an operator.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IfLast {
    Refuse,
    Proceed,
}

impl Accounts {
    pub(crate) async fn operators(&self) -> Result<Vec<Operator>, ServerError> {
        Ok(roles::all(&self.db).await?)
    }

    pub(crate) async fn appoint(&self, mandate: &Mandate, user: UserId) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        if roles::all(&tx).await?.iter().any(|one| one.id == user) {
            return Ok(());
        }
        if !roles::appoint(&tx, user, self.clock.now()).await? {
            return Err(Error::refused(Code::Banned, text!("api-invite-banned")));
        }
        mandate.commit(tx, Act::on(user, ActKind::Appoint)).await?;
        Ok(())
    }

    pub(crate) async fn dismiss(
        &self,
        mandate: &Mandate,
        user: UserId,
        if_last: IfLast,
    ) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        if if_last == IfLast::Refuse {
            spare_last_operator(&tx, user).await?;
        }
        if !roles::dismiss(&tx, user).await? {
            let detail = text!("api-title-not_operator");
            return Err(Error::refused(Code::NotOperator, detail));
        }
        mandate.commit(tx, Act::on(user, ActKind::Dismiss)).await?;
        Ok(())
    }

    /// Logs an act that cannot share a transaction with its line in the log, and returns its id.
    pub(crate) async fn log_act(&self, mandate: &Mandate, act: Act) -> Result<i64, Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        mandate.commit(tx, act).await
    }

    /// The newest first.
    pub(crate) async fn acts(
        &self,
        before: Option<i64>,
        limit: usize,
    ) -> Result<Vec<LoggedAct>, ServerError> {
        Ok(acts::page(&self.db, before, limit).await?)
    }
}

/// Refuses if `user` is the only operator. The answer holds for as long as [`roles::lock`] does.
pub(crate) async fn spare_last_operator(db: &impl Sql, user: UserId) -> Result<(), Error> {
    match roles::all(db).await?.as_slice() {
        [only] if only.id == user => Err(Error::refused(
            Code::WouldLockOut,
            text!("api-last-operator"),
        )),
        _ => Ok(()),
    }
}
