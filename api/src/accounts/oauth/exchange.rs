//! Exchanging a code for a grant, and giving a grant up.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jiff::Timestamp;
use parvis_domain::internal::text::Text;
use parvis_domain::text;
use uuid::Uuid;

use super::asking::{Parameters, Refusal, destination};
use super::consent::{POLL_SECONDS, check_room};
use crate::accounts::Accounts;
use crate::accounts::caller::Login;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{ApiTokenId, UserId};
use crate::platform::secrets;
use crate::store::accounts::api_tokens::{self, StoredToken};
use crate::store::accounts::oauth_codes::{self, OauthCode};

pub(crate) const DEVICE_GRANT: &str = "urn:ietf:params:oauth:grant-type:device_code";
/// A game takes months. A refresh token would be no safer, since an app has no secret to go with it.
pub(crate) const GRANT_SECONDS: i64 = 365 * 24 * 3600;
const VERIFIER_LENGTHS: std::ops::RangeInclusive<usize> = 43..=128;

fn invalid_grant(detail: Text) -> Refusal {
    Refusal::Protocol("invalid_grant", detail)
}

/// Whether the request comes from the app that began the flow, and for the same address.
fn check_callback(code: &OauthCode, given: &Parameters) -> Result<(), Refusal> {
    let Some((uri, challenge)) = &code.asked.callback else {
        return Ok(());
    };
    let verifier = given.require("code_verifier")?;
    let hash = BASE64_URL_SAFE_NO_PAD.encode(secrets::digest(verifier));
    if !VERIFIER_LENGTHS.contains(&verifier.len()) || hash != *challenge {
        return Err(invalid_grant(text!("oauth-wrong-verifier")));
    }
    match given.require("redirect_uri")? == uri {
        true => Ok(()),
        false => Err(invalid_grant(text!("oauth-wrong-redirect-uri"))),
    }
}

impl Accounts {
    /// Gives the grant's row and its JWT, which is not kept.
    pub(crate) async fn exchange_code(
        &self,
        given: &Parameters,
    ) -> Result<(StoredToken, String), Refusal> {
        let (name, is_device) = match given.require("grant_type")? {
            "authorization_code" => ("code", false),
            DEVICE_GRANT => ("device_code", true),
            _ => {
                return Err(Refusal::Protocol(
                    "unsupported_grant_type",
                    text!("oauth-grant-type"),
                ));
            }
        };
        let (hash, client_id) = (secrets::digest(given.require(name)?), given.client_id()?);
        let is_meant = |code: &OauthCode| {
            code.asked.callback.is_none() == is_device && code.asked.client_id == client_id
        };
        let code = oauth_codes::find(&self.db, &hash).await?.filter(is_meant);
        let code = code.ok_or_else(|| invalid_grant(text!("oauth-unknown-code")))?;
        check_callback(&code, given)?;
        let now = self.clock.now();
        match code.allowed_by {
            Some((user, _)) if code.exchanged_for.is_some() => {
                Err(self.refuse_second_use(user, &hash).await?)
            }
            _ if code.expires_at <= now => {
                let error = if is_device {
                    "expired_token"
                } else {
                    "invalid_grant"
                };
                Err(Refusal::Protocol(error, text!("oauth-code-expired")))
            }
            _ if code.denied => Err(Refusal::Protocol("access_denied", text!("oauth-denied"))),
            Some((user, id)) => self.grant(Login { user, id }, &hash, code, now).await,
            None => {
                oauth_codes::note_poll(&self.db, &hash, now).await?;
                // A second less, for a request that was slower than the next.
                let due = code
                    .polled_at
                    .map(|at| at + Duration::from_secs(POLL_SECONDS - 1));
                Err(match due > Some(now) {
                    true => Refusal::Protocol("slow_down", text!("oauth-slow-down")),
                    false => Refusal::Protocol("authorization_pending", text!("oauth-pending")),
                })
            }
        }
    }

    async fn grant(
        &self,
        login: Login,
        hash: &[u8],
        code: OauthCode,
        now: Timestamp,
    ) -> Result<(StoredToken, String), Refusal> {
        // Whole seconds, as in the JWT.
        let expires_at = Timestamp::from_second(now.as_second() + GRANT_SECONDS);
        let grant = StoredToken {
            id: ApiTokenId(Uuid::new_v4()),
            sent_to: destination(&code.asked),
            name: code.asked.client_id,
            scopes: code.asked.scopes,
            game_id: None,
            created_at: now,
            expires_at: Some(expires_at.map_err(ServerError::internal)?),
            last_used_at: None,
            is_grant: true,
        };
        let jwt = self
            .authenticator
            .sign_api_token(login.user, &grant)
            .await?;
        let as_invalid = |error| match error {
            Error::Request(refusal) => invalid_grant(refusal.detail),
            other => other.into(),
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        login.hold(&tx).await.map_err(as_invalid)?;
        check_room(&tx, login.user).await.map_err(as_invalid)?;
        if !oauth_codes::exchange(&tx, hash, grant.id).await? {
            tx.commit().await?;
            drop(connection);
            return Err(self.refuse_second_use(login.user, hash).await?);
        }
        api_tokens::insert(&tx, login.user, &grant).await?;
        tx.commit().await?;
        Ok((grant, jwt))
    }

    /// Two have had the code and its verifier, and nobody can tell which is the app. So neither keeps a grant.
    async fn refuse_second_use(&self, user: UserId, hash: &[u8]) -> Result<Refusal, ServerError> {
        let code = oauth_codes::find(&self.db, hash).await?;
        if let Some(grant) = code.and_then(|code| code.exchanged_for) {
            api_tokens::delete(&self.db, user, grant).await?;
            self.authenticator.forget(user);
        }
        Ok(invalid_grant(text!("oauth-code-used")))
    }

    /// An app gives its grant up. As RFC 7009 asks, a token that is no good any more is no error.
    pub(crate) async fn give_up_grant(&self, given: &Parameters) -> Result<(), Refusal> {
        let caller = match self
            .authenticator
            .authenticate(given.require("token")?)
            .await
        {
            Err(Error::Request(_)) => return Ok(()),
            caller => caller?,
        };
        let not_a_grant =
            || Refusal::Protocol("unsupported_token_type", text!("oauth-not-a-grant"));
        api_tokens::delete(
            &self.db,
            caller.user,
            caller.grant.0.ok_or_else(not_a_grant)?,
        )
        .await?;
        self.authenticator.forget(caller.user);
        Ok(())
    }
}
