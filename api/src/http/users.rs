//! Registering, and one's own account.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, get, post};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::kit::{Answer, Body};
use crate::accounts::registration::{self, NewUser};
use crate::accounts::{self, Caller, Scope};
use crate::app::App;
use crate::store::users::User;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(create_user).service(get_me);
}

/// An account as its owner sees it.
#[derive(Serialize, ToSchema)]
struct Account {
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

/// Register
#[utoipa::path(tag = "accounts", request_body = NewUser, responses(
    (status = 201, description = "The new account. Log in next.", body = Account),
    (status = 409, description = "`name_taken`: Somebody has this name or one like it."),
))]
#[post("/v1/users")]
async fn create_user(app: Data<App>, body: Body<NewUser>) -> Answer {
    let user = registration::register(&app, body.0).await?;
    Ok(HttpResponse::Created().json(Account::from(user)))
}

/// Get your account
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 200, description = "The account that the token belongs to.", body = Account),
))]
#[get("/v1/me")]
async fn get_me(app: Data<App>, caller: Caller) -> Answer<Json<Account>> {
    let mut user = accounts::load(&app, caller.identity()).await?;
    user.email = user.email.filter(|_| caller.user(Scope::Manage).is_ok());
    Ok(Json(user.into()))
}
