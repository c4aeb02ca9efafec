//! An account as its owner sees and edits it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::names;
use crate::app::App;
use crate::problem::Problem;
use crate::store::users::{self, User};

/// An account as its owner sees it.
#[derive(Serialize, ToSchema)]
pub(crate) struct Account {
    id: Uuid,
    #[schema(example = "Esmeralda")]
    name: String,
    /// Null if there is none, or if the token lacks the scope `manage`.
    #[schema(required, example = "esmeralda@example.org")]
    email: Option<String>,
    /// Whether a program plays this account.
    bot: bool,
    created_at: Timestamp,
}

impl From<User> for Account {
    fn from(user: User) -> Self {
        Self {
            id: user.id,
            name: user.name,
            email: user.email,
            bot: user.bot,
            created_at: user.created_at,
        }
    }
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AccountChanges {
    /// Follows the same rules as at registration.
    #[schema(min_length = 1, example = "La Esmeralda")]
    name: Option<String>,
    /// Shows other players that a program plays this account.
    bot: Option<bool>,
}

pub(crate) async fn update(
    app: &App,
    user: Uuid,
    changes: AccountChanges,
) -> Result<Account, Problem> {
    let name = changes.name.as_deref().map(names::parse).transpose()?;
    if !users::update(&app.db, user, name.as_ref(), changes.bot).await? {
        return Err(names::taken());
    }
    app.directory.forget(user);
    Ok(super::load(app, user).await?.into())
}
