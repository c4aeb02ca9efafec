//! An operator's view of accounts, and renaming one.

use parvis_domain::text;

use super::{Accounts, Act, ActKind, LoggedAct, Mandate, Standing, names};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::UserId;
use crate::store::accounts::users;
use crate::store::operator::{accounts, acts};

impl Accounts {
    pub(crate) async fn standing(&self, user: UserId) -> Result<Standing, Error> {
        accounts::by_id(&self.db, user).await?.ok_or_else(no_user)
    }

    /// The accounts with this in their names, matched as forgivingly as at login.
    pub(crate) async fn search(
        &self,
        typed: &str,
        before: Option<UserId>,
        limit: usize,
    ) -> Result<Vec<Standing>, ServerError> {
        // A query string can hold the one character that PostgreSQL refuses.
        let Some(key) = names::loose_key(typed).filter(|key| !key.contains('\0')) else {
            return Ok(Vec::new());
        };
        Ok(accounts::search(&self.db, &key, before, limit).await?)
    }

    /// The account's logins go on, since its owner does not yet know the name to log in with.
    pub(crate) async fn rename(
        &self,
        mandate: &Mandate,
        user: UserId,
        typed: &str,
    ) -> Result<(), Error> {
        if mandate.is_held_by(user) {
            return Err(Error::refused(Code::WouldLockOut, text!("api-rename-self")));
        }
        let name = names::parse(typed)?;
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        names::reserve(&tx, user, &name).await?;
        users::lock(&tx, user).await?;
        let old = users::by_id(&tx, user).await?.ok_or_else(no_user)?;
        if !users::update(&tx, user, Some(&name), None, None).await? {
            return Err(names::taken());
        }
        let act = Act {
            old_value: Some(old.name),
            new_value: Some(name.text),
            ..Act::on(user, ActKind::Rename)
        };
        mandate.commit_change(tx, act).await?;
        self.directory.forget(user);
        Ok(())
    }

    /// What operators have done to an account, for its owner.
    pub(crate) async fn acts_on(&self, user: UserId) -> Result<Vec<LoggedAct>, ServerError> {
        Ok(acts::on(&self.db, user).await?)
    }

    /// What somebody has done as an operator, whether or not they still are one.
    pub(crate) async fn acts_by(&self, user: UserId) -> Result<Vec<LoggedAct>, ServerError> {
        Ok(acts::by(&self.db, user).await?)
    }
}

fn no_user() -> Error {
    Error::refused(Code::NotFound, text!("api-no-user"))
}
