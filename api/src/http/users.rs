//! Registering, and one's own account.

use actix_web::http::header::ContentDisposition;
use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, patch, post};

use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body, ClientAddress};
use crate::accounts::export::{self, Export};
use crate::accounts::profile::{self, Account, AccountChanges};
use crate::accounts::registration::{self, NewUser};
use crate::accounts::{self, Caller, Scope, erasure};
use crate::app::App;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(create_user)
        .service(get_me)
        .service(update_me)
        .service(erase_me)
        .service(export_me);
}

/// Register
#[utoipa::path(tag = "accounts", request_body = NewUser, responses(
    (status = 201, description = "The new account. Log in next.", body = Account),
    (status = 403, description = "`invitation_required`: The server needs a valid `invitation`."),
    (status = 409, description = "`name_taken`: Somebody has this name or one like it."),
))]
#[post("/v1/users")]
async fn create_user(app: Data<App>, from: ClientAddress, body: Body<NewUser>) -> Answer {
    let user = registration::register(&app, from.0, body.0).await?;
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

/// Change your name or bot flag
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = AccountChanges, responses(
    (status = 200, description = "The changed account.", body = Account),
    (status = 409, description = "`name_taken`: Somebody has this name or one like it."),
))]
#[patch("/v1/me")]
async fn update_me(
    app: Data<App>,
    caller: Caller,
    body: Body<AccountChanges>,
) -> Answer<Json<Account>> {
    Ok(Json(
        profile::update(&app, caller.user(Scope::Manage)?, body.0).await?,
    ))
}

/// Erase your account
///
/// This cannot be undone, and needs a login: an API token cannot do it. You leave your open tables
/// and resign your running games. They stay playable and verifiable, with a placeholder for your name.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 204, description = "The account is erased."),
))]
#[delete("/v1/me")]
async fn erase_me(app: Data<App>, caller: Caller) -> Answer {
    erasure::erase(&app, caller).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Export your data
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 200, description = "What the server keeps about you.", body = Export),
))]
#[get("/v1/me/export")]
async fn export_me(app: Data<App>, caller: Caller) -> Answer {
    let export = export::export(&app, caller.user(Scope::Manage)?).await?;
    let file = ContentDisposition::attachment("parvis-export.json");
    Ok(HttpResponse::Ok().insert_header(file).json(export))
}
