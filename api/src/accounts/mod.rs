//! Who users are, and how a request proves that it comes from one.

pub(crate) mod api_tokens;
mod authenticator;
pub(crate) mod bans;
mod caller;
mod directory;
pub(crate) mod erasure;
pub(crate) mod export;
mod hashing;
pub(crate) mod logins;
pub(crate) mod names;
pub(crate) mod password;
pub(crate) mod profile;
pub(crate) mod registration;

pub(crate) use authenticator::Authenticator;
pub(crate) use caller::{Caller, Scope};
pub(crate) use directory::Directory;
pub(crate) use hashing::Passwords;

use uuid::Uuid;

use crate::app::App;
use crate::database::Transaction;
use crate::problem::Problem;
use crate::store::{
    self,
    users::{self, User},
};

/// The account of an authenticated user, which may have been erased a moment ago.
pub(crate) async fn load(app: &App, user: Uuid) -> Result<User, Problem> {
    users::by_id(&app.db, user)
        .await?
        .ok_or_else(authenticator::revoked)
}

/// The account with this name, matched as forgivingly as at login.
pub(crate) async fn find_by_name(app: &App, name: &str) -> Result<Option<User>, Problem> {
    // A query string can hold the one character that PostgreSQL refuses.
    match names::key(name).filter(|key| !key.contains('\0')) {
        Some(key) => Ok(users::by_name_key(&app.db, &key).await?),
        None => Ok(None),
    }
}

/// Ends every login of `user` and revokes every API token.
async fn revoke_everything(tx: &Transaction<'_>, user: Uuid) -> store::Result<()> {
    store::logins::delete_all(tx, user, None).await?;
    store::api_tokens::delete_all(tx, user).await
}
