//! Who is calling, and what their token allows.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::database::Transaction;
use crate::problem::{Code, Problem};
use crate::store;

/// What a token may do: `read` what its owner sees, `play` in games, or `manage` the account.
/// Each scope includes `read`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scope {
    Read,
    Play,
    Manage,
}

impl Scope {
    pub(crate) const ALL: [Self; 3] = [Self::Read, Self::Play, Self::Manage];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Play => "play",
            Self::Manage => "manage",
        }
    }
}

/// The row whose existence keeps a token valid.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Credential {
    Login(Uuid),
    ApiToken(Uuid),
}

/// A caller who gave the password, as opposed to a program with an API token.
#[derive(Clone, Copy)]
pub(crate) struct Login {
    pub(crate) user: Uuid,
    pub(super) id: Uuid,
}

impl Login {
    /// Locks the account and checks that this login still stands, so that nothing is done in its
    /// name after a ban or a reset of the password.
    pub(super) async fn hold(self, tx: &Transaction<'_>) -> Result<(), Problem> {
        store::users::lock(tx, self.user).await?;
        let stands = store::logins::exists(tx, self.id).await?;
        stands
            .then_some(())
            .ok_or_else(super::authenticator::revoked)
    }
}

/// An authenticated request. Its user is given out only for a stated use, so a handler cannot
/// forget to check what the token allows.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Caller {
    pub(super) user: Uuid,
    pub(super) credential: Credential,
    pub(super) may_play: bool,
    pub(super) may_manage: bool,
    pub(super) only_game: Option<Uuid>,
}

impl Caller {
    /// The user, for something that is not about one game.
    pub(crate) fn user(&self, scope: Scope) -> Result<Uuid, Problem> {
        self.authorise(scope, None)
    }

    /// The user, for something in `game`.
    pub(crate) fn user_in_game(&self, scope: Scope, game: Uuid) -> Result<Uuid, Problem> {
        self.authorise(scope, Some(game))
    }

    /// The user whom the token belongs to, whatever it allows. For saying who the caller is.
    pub(crate) fn identity(&self) -> Uuid {
        self.user
    }

    /// For what no API token may do, because it would let a leaked one take over the account.
    pub(crate) fn login(&self) -> Result<Login, Problem> {
        match self.credential {
            Credential::Login(id) => Ok(Login {
                user: self.user,
                id,
            }),
            Credential::ApiToken(_) => Err(Problem::new(
                Code::InsufficientScope,
                "An API token cannot do this. Use the access token of a login.",
            )),
        }
    }

    fn authorise(&self, scope: Scope, game: Option<Uuid>) -> Result<Uuid, Problem> {
        let allowed = match scope {
            Scope::Read => true,
            Scope::Play => self.may_play,
            Scope::Manage => self.may_manage,
        };
        let refusal = match self.only_game {
            Some(only) if game != Some(only) => format!("This token works only in game {only}."),
            _ if !allowed => format!("This needs a token with the scope `{}`.", scope.name()),
            _ => return Ok(self.user),
        };
        Err(Problem::new(Code::InsufficientScope, refusal))
    }
}
