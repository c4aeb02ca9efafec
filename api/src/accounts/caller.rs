//! Who is calling, and what their token allows.

use parvis_domain::internal::text::Language;
use parvis_domain::text;
use serde::{Deserialize, Serialize};

use crate::database::Transaction;
use crate::keys::Signer;
use crate::platform::error::{Code, Error};
use crate::platform::ids::{ApiTokenId, GameId, LoginId, UserId};
use crate::platform::variants;
pub(crate) use crate::store::accounts::api_tokens::{Creation, Scope};
use crate::store::accounts::{api_tokens, logins, users};

/// The row whose existence keeps a token valid.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Credential {
    Login(LoginId),
    ApiToken(ApiTokenId),
}

/// A caller who gave the password, as opposed to a program with an API token.
#[derive(Clone, Copy)]
pub(crate) struct Login {
    pub(crate) user: UserId,
    pub(crate) id: LoginId,
}

impl Login {
    /// Locks the account and checks that this login still stands, so that nothing is done in its
    /// name after a ban or a reset of the password.
    pub(crate) async fn hold(self, tx: &Transaction<'_>) -> Result<(), Error> {
        users::lock(tx, self.user).await?;
        let stands = logins::exists(tx, self.user, self.id).await?;
        stands.then_some(()).ok_or_else(revoked)
    }
}

/// The OAuth grant under which a request is made, if there is one.
#[derive(Clone, Copy)]
pub(crate) struct Grant(pub(super) Option<ApiTokenId>);

impl Grant {
    /// Makes what an app has set up end with its grant, so that it keeps no way in once that is revoked.
    pub(crate) async fn owns(self, tx: &Transaction<'_>, creation: Creation) -> Result<(), Error> {
        match self.0 {
            Some(id) if !api_tokens::tie_to(tx, id, creation).await? => Err(revoked()),
            _ => Ok(()),
        }
    }
}

/// An authenticated request. Its user is given out only for a stated use, so a handler cannot
/// forget to check what the token allows.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub(super) user: UserId,
    pub(super) credential: Credential,
    pub(super) signer: Signer,
    pub(super) may_play: bool,
    pub(super) may_manage: bool,
    pub(super) only_game: Option<GameId>,
    pub(crate) grant: Grant,
    /// The account's, if it has chosen one.
    pub(crate) language: Option<&'static Language>,
}

impl Caller {
    /// The user, for something that is not about one game.
    pub(crate) fn user(&self, scope: Scope) -> Result<UserId, Error> {
        self.authorise(scope, None)
    }

    /// The user, for something in `game`.
    pub(crate) fn user_in_game(&self, scope: Scope, game: GameId) -> Result<UserId, Error> {
        self.authorise(scope, Some(game))
    }

    /// The user whom the token belongs to, whatever it allows. For saying who the caller is.
    pub(crate) fn identity(&self) -> UserId {
        self.user
    }

    /// For what no API token may do, because it would let a leaked one take over the account.
    pub(crate) fn login(&self) -> Result<Login, Error> {
        match self.credential {
            Credential::Login(id) => Ok(Login {
                user: self.user,
                id,
            }),
            Credential::ApiToken(_) => Err(Error::refused(
                Code::InsufficientScope,
                text!("api-needs-login"),
            )),
        }
    }

    fn authorise(&self, scope: Scope, game: Option<GameId>) -> Result<UserId, Error> {
        let allowed = match scope {
            Scope::Read => true,
            Scope::Play => self.may_play,
            Scope::Manage => self.may_manage,
        };
        let refusal = match self.only_game {
            Some(only) if game != Some(only) => {
                text!("api-token-for-game", game = only.to_string())
            }
            _ if !allowed => text!("api-needs-scope", scope = variants::name(scope)),
            _ => return Ok(self.user),
        };
        Err(Error::refused(Code::InsufficientScope, refusal))
    }
}

pub(super) fn revoked() -> Error {
    Error::refused(Code::InvalidToken, text!("api-token-revoked"))
}
