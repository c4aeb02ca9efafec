//! Personal API tokens: long-lived JWTs for programs, which allow only what their owner chose.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::authenticator::{Audience, Claims};
use super::caller::{Caller, Scope};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::api_tokens::{self as store, StoredToken};

const MAX_TOKENS: usize = 50;
const MAX_NAME_CHARACTERS: usize = 80;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewApiToken {
    /// Reminds you what the token is for.
    #[schema(min_length = 1, max_length = 80, example = "My bot")]
    name: String,
    #[schema(value_type = Vec<Scope>, min_items = 1, example = json!(["play"]))]
    scopes: BTreeSet<Scope>,
    /// The one game in which the token works. Without it, it works in all.
    game_id: Option<Uuid>,
    /// Without it, the token works until it is revoked.
    expires_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ApiToken {
    id: Uuid,
    #[schema(example = "My bot")]
    name: String,
    scopes: Vec<Scope>,
    #[schema(required)]
    game_id: Option<Uuid>,
    created_at: Timestamp,
    #[schema(required)]
    expires_at: Option<Timestamp>,
    /// Exact to a minute.
    #[schema(required)]
    last_used_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct IssuedApiToken {
    #[serde(flatten)]
    details: ApiToken,
    /// The JWT to send as `Authorization: Bearer …`. It is shown only this once.
    token: String,
}

impl From<StoredToken> for ApiToken {
    fn from(stored: StoredToken) -> Self {
        let held = |scope: &Scope| stored.scopes.iter().any(|name| name == scope.name());
        Self {
            scopes: Scope::ALL.into_iter().filter(held).collect(),
            id: stored.id,
            name: stored.name,
            game_id: stored.game_id,
            created_at: stored.created_at,
            expires_at: stored.expires_at,
            last_used_at: stored.last_used_at,
        }
    }
}

impl NewApiToken {
    fn check(self, now: Timestamp) -> Result<StoredToken, Problem> {
        let name = self.name.trim();
        if !(1..=MAX_NAME_CHARACTERS).contains(&name.chars().count())
            || name.contains(char::is_control)
        {
            let detail = format!("Give one line of 1 to {MAX_NAME_CHARACTERS} characters.");
            return Err(Problem::invalid_field("name", detail));
        }
        if self.scopes.is_empty() {
            return Err(Problem::invalid_field(
                "scopes",
                "Give at least one of read, play and manage.",
            ));
        }
        if self.expires_at.is_some_and(|expires_at| expires_at <= now) {
            return Err(Problem::invalid_field(
                "expires_at",
                "Give a time in the future.",
            ));
        }
        // Whole seconds, as in the JWT.
        let expires_at = self
            .expires_at
            .map(|time| Timestamp::from_second(time.as_second()));
        Ok(StoredToken {
            id: Uuid::new_v4(),
            name: name.to_owned(),
            scopes: self
                .scopes
                .iter()
                .map(|scope| scope.name().to_owned())
                .collect(),
            game_id: self.game_id,
            created_at: now,
            expires_at: expires_at.transpose().map_err(Problem::internal)?,
            last_used_at: None,
        })
    }
}

pub(crate) async fn issue(
    app: &App,
    caller: Caller,
    new: NewApiToken,
) -> Result<IssuedApiToken, Problem> {
    let login = caller.login()?;
    let stored = new.check(app.clock.now())?;

    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    login.hold(&tx).await?;
    if store::of_user(&tx, login.user).await?.len() >= MAX_TOKENS {
        let detail = format!("An account has at most {MAX_TOKENS} API tokens. Revoke one first.");
        return Err(Problem::new(Code::LimitReached, detail));
    }
    store::insert(&tx, login.user, &stored).await?;
    tx.commit().await?;

    let details = ApiToken::from(stored);
    let claims = Claims {
        aud: Audience::Api,
        sub: login.user,
        sid: details.id,
        iat: Timestamp::now().as_second(),
        exp: details.expires_at.map(Timestamp::as_second),
        scopes: details.scopes.clone(),
        game: details.game_id,
    };
    Ok(IssuedApiToken {
        token: claims.sign(app)?,
        details,
    })
}

pub(crate) async fn list(app: &App, user: Uuid) -> Result<Vec<ApiToken>, Problem> {
    Ok(store::of_user(&app.db, user)
        .await?
        .into_iter()
        .map(ApiToken::from)
        .collect())
}

pub(crate) async fn revoke(app: &App, user: Uuid, id: Uuid) -> Result<(), Problem> {
    if !store::delete(&app.db, user, id).await? {
        return Err(Problem::new(
            Code::NotFound,
            "You have no API token with this id.",
        ));
    }
    app.authenticator.forget(user);
    Ok(())
}
