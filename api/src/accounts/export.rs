//! Everything that the server keeps about one person. An area that stores something about users
//! adds a field here, and its removal to `erasure`.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::api_tokens::{self, ApiToken};
use super::profile::Account;
use crate::app::App;
use crate::notify::mail::account::{self, EmailStatus};
use crate::notify::mail::preferences::{self, NotificationSettings};
use crate::problem::Problem;
use crate::social::{self, export::ExportedPlay};
use crate::store;
use crate::store::webhooks::Webhook;

/// Your data, without password hashes and other secrets.
#[derive(Serialize, ToSchema)]
pub(crate) struct Export {
    exported_at: Timestamp,
    account: Account,
    logins: Vec<ExportedLogin>,
    api_tokens: Vec<ApiToken>,
    play: ExportedPlay,
    email: EmailStatus,
    notifications: NotificationSettings,
    webhooks: Vec<Webhook>,
}

#[derive(Serialize, ToSchema)]
struct ExportedLogin {
    created_at: Timestamp,
    refreshed_at: Timestamp,
}

pub(crate) async fn export(app: &App, user: Uuid) -> Result<Export, Problem> {
    let now = app.clock.now();
    app.limits.exports_by_user.take(user, now)?;
    let logins = store::logins::times(&app.db, user).await?.into_iter();
    Ok(Export {
        exported_at: now,
        account: super::load(app, user).await?.into(),
        logins: logins
            .map(|(created_at, refreshed_at)| ExportedLogin {
                created_at,
                refreshed_at,
            })
            .collect(),
        api_tokens: api_tokens::list(app, user).await?,
        play: social::export::export(app, user).await?,
        email: account::status(app, user).await?,
        notifications: preferences::get(app, user).await?,
        webhooks: store::webhooks::list(&app.db, user).await?,
    })
}
