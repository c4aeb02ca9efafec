//! Personal API tokens: long-lived JWTs for programs, which allow only what their owner chose.

use std::collections::BTreeSet;

use jiff::Timestamp;
use parvis_domain::text;
use uuid::Uuid;

use super::Accounts;
use super::caller::{Caller, Scope};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ApiTokenId, GameId, UserId};
use crate::platform::plain_text;
use crate::store::accounts::api_tokens::{self as store, StoredToken};

const MAX_TOKENS: usize = 50;
const MAX_NAME_CHARACTERS: usize = 80;

/// As its owner typed it.
pub(crate) struct NewToken {
    pub(crate) name: String,
    pub(crate) scopes: BTreeSet<Scope>,
    pub(crate) game: Option<GameId>,
    pub(crate) expires_at: Option<Timestamp>,
}

impl NewToken {
    fn check(self, now: Timestamp) -> Result<StoredToken, Error> {
        let name = self.name.trim();
        if !(1..=MAX_NAME_CHARACTERS).contains(&name.chars().count())
            || name.contains(char::is_control)
            || !name.contains(plain_text::shows)
        {
            let detail = text!("api-token-name", most = MAX_NAME_CHARACTERS);
            return Err(Error::invalid_field("name", detail));
        }
        if self.scopes.is_empty() {
            let detail = text!("api-token-scopes");
            return Err(Error::invalid_field("scopes", detail));
        }
        if self.expires_at.is_some_and(|expires_at| expires_at <= now) {
            let detail = text!("api-token-expiry");
            return Err(Error::invalid_field("expires_at", detail));
        }
        // Whole seconds, as in the JWT.
        let expires_at = self
            .expires_at
            .map(|time| Timestamp::from_second(time.as_second()));
        Ok(StoredToken {
            id: ApiTokenId(Uuid::new_v4()),
            name: name.to_owned(),
            scopes: self.scopes.into_iter().collect(),
            game_id: self.game,
            created_at: now,
            expires_at: expires_at.transpose().map_err(Error::internal)?,
            last_used_at: None,
            is_grant: false,
            sent_to: None,
        })
    }
}

impl Accounts {
    /// Returns the token's row and the JWT, which is not kept.
    pub(crate) async fn issue_api_token(
        &self,
        caller: Caller,
        new: NewToken,
    ) -> Result<(StoredToken, String), Error> {
        let login = caller.login()?;
        let stored = new.check(self.clock.now())?;
        let jwt = self
            .authenticator
            .sign_api_token(login.user, &stored)
            .await?;
        // Signing has read the keys anew. A caller whose key was revoked a moment ago must not get
        // a lasting token under its successor.
        self.authenticator.confirm(caller).await?;

        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        login.hold(&tx).await?;
        if store::of_user(&tx, login.user, false).await?.len() >= MAX_TOKENS {
            let detail = text!("api-token-limit", most = MAX_TOKENS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        store::insert(&tx, login.user, &stored).await?;
        tx.commit().await?;
        Ok((stored, jwt))
    }

    /// The newest first.
    pub(crate) async fn api_tokens(&self, user: UserId) -> Result<Vec<StoredToken>, ServerError> {
        Ok(store::of_user(&self.db, user, false).await?)
    }

    pub(crate) async fn revoke_api_token(&self, user: UserId, id: ApiTokenId) -> Result<(), Error> {
        if !store::delete(&self.db, user, id).await? {
            let detail = text!("api-no-api-token");
            return Err(Error::refused(Code::NotFound, detail));
        }
        self.authenticator.forget(user);
        Ok(())
    }
}
