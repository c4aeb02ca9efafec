//! Finding an account, and what its owner can edit of it.

use super::caller::revoked;
use super::{Accounts, names};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::UserId;
use crate::store::accounts::users::{self, User};

impl Accounts {
    /// The account of an authenticated user, which may have been erased a moment ago.
    pub(crate) async fn own(&self, user: UserId) -> Result<User, Error> {
        users::by_id(&self.db, user).await?.ok_or_else(revoked)
    }

    /// [`own`](Self::own), for an export, which is costly enough to have a rate of its own.
    pub(crate) async fn begin_export(&self, user: UserId) -> Result<User, Error> {
        self.exports.take(user)?;
        self.own(user).await
    }

    /// Anybody's account.
    pub(crate) async fn find(&self, user: UserId) -> Result<User, Error> {
        let user = users::by_id(&self.db, user).await?;
        user.ok_or_else(|| Error::refused(Code::NotFound, "There is no such user."))
    }

    /// The account with this name, matched as forgivingly as at login.
    pub(crate) async fn find_by_name(&self, name: &str) -> Result<Option<User>, ServerError> {
        // A query string can hold the one character that PostgreSQL refuses.
        match names::key(name).filter(|key| !key.contains('\0')) {
            Some(key) => Ok(users::by_name_key(&self.db, &key).await?),
            None => Ok(None),
        }
    }

    /// Changes what is given.
    pub(crate) async fn update(
        &self,
        user: UserId,
        name: Option<&str>,
        bot: Option<bool>,
    ) -> Result<User, Error> {
        let name = name.map(names::parse).transpose()?;
        if !users::update(&self.db, user, name.as_ref(), bot).await? {
            return Err(names::taken());
        }
        self.directory.forget(user);
        self.own(user).await
    }
}
