//! Setting who may register, and the announcement.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, post, put};
use jiff::{SignedDuration, Timestamp};
use parvis_domain::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{OperatorReason, done};
use crate::accounts::{Caller, Registration};
use crate::app::App;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::http::problem::Problem;
use crate::platform::ids::RegistrationCodeId;

const MAX_USES: i32 = 1000;
const MAX_DAYS: i32 = 3650;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_registration)
        .service(set_registration)
        .service(create_registration_code)
        .service(list_registration_codes)
        .service(withdraw_registration_code)
        .service(set_announcement);
}

#[derive(Serialize, ToSchema)]
struct RegistrationSettings {
    /// What an operator has set for all nodes. Null leaves it to `default`.
    #[schema(required)]
    mode: Option<Registration>,
    /// What the answering node's `--registration` says.
    default: Registration,
}

/// Get the setting of who may register
#[utoipa::path(tag = "operator", security(("bearer" = [])), responses(
    (status = 200, description = "What is set. `GET /v1/site` says what holds.", body = RegistrationSettings),
))]
#[get("/v1/operator/registration")]
async fn get_registration(app: Data<App>, caller: Caller) -> Answer<Json<RegistrationSettings>> {
    app.accounts.operator(caller).await?;
    let policy = app.accounts.registration().await?;
    Ok(Json(RegistrationSettings {
        mode: policy.stored,
        default: policy.flag,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RegistrationChange {
    /// Null leaves it to each node's `--registration` again.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    mode: Option<Registration>,
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "A wave of spam")]
    reason: String,
}

/// Set who may register
#[utoipa::path(tag = "operator", security(("bearer" = [])), request_body = RegistrationChange, responses(
    (status = 204, description = "It holds on every node from now on."),
))]
#[put("/v1/operator/registration")]
async fn set_registration(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<RegistrationChange>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.accounts.set_registration(&mandate, body.mode).await?;
    done()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRegistrationCode {
    /// How many people can register with it.
    #[schema(minimum = 1, maximum = 1000, default = 1)]
    uses: Option<i32>,
    /// How long it works.
    #[schema(minimum = 1, maximum = 3650, default = 14)]
    days: Option<i32>,
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "For the Thursday group")]
    reason: String,
}

#[derive(Serialize, ToSchema)]
struct RegistrationCode {
    id: RegistrationCodeId,
    /// To be sent as `invitation` when registering. It is shown only this once.
    code: String,
    expires_at: Timestamp,
}

/// Make a code for registering
#[utoipa::path(tag = "operator", security(("bearer" = [])), request_body = NewRegistrationCode, responses(
    (status = 201, description = "The code. It admits nobody while registration is closed.", body = RegistrationCode),
))]
#[post("/v1/operator/registration-codes")]
async fn create_registration_code(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<NewRegistrationCode>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let uses = from_one_to(MAX_USES, "uses", body.uses.unwrap_or(1))?;
    let days = from_one_to(MAX_DAYS, "days", body.days.unwrap_or(14))?;
    let life = SignedDuration::from_hours(24 * i64::from(days));
    let made = app.accounts.new_registration_code(&mandate, uses, life);
    let (code, stored) = made.await?;
    Ok(HttpResponse::Created().json(RegistrationCode {
        id: stored.id,
        code,
        expires_at: stored.expires_at,
    }))
}

/// A code that still works. The server does not keep the code itself.
#[derive(Serialize, ToSchema)]
struct ListedRegistrationCode {
    id: RegistrationCodeId,
    /// Why it was made. Plain text. Null if `parvis admin` was given none, or an earlier release made it.
    #[schema(required)]
    reason: Option<String>,
    /// How many more people can register with it.
    uses_left: i32,
    expires_at: Timestamp,
}

/// List the codes for registering
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, description = "Those that still work, the first to expire first.", body = Page<ListedRegistrationCode>),
))]
#[get("/v1/operator/registration-codes")]
async fn list_registration_codes(
    app: Data<App>,
    caller: Caller,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ListedRegistrationCode>>> {
    app.accounts.operator(caller).await?;
    let codes = app.accounts.registration_codes().await?.into_iter();
    let codes = codes.map(|code| ListedRegistrationCode {
        id: code.id,
        reason: code.reason,
        uses_left: code.uses_left,
        expires_at: code.expires_at,
    });
    Ok(Json(page.of_sorted(
        codes.collect(),
        |code: &ListedRegistrationCode| (code.expires_at, code.id),
    )?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct CodePath {
    /// The code's id, which is not the code.
    id: RegistrationCodeId,
}

/// Withdraw a code for registering
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(CodePath), request_body = OperatorReason, responses(
    (status = 204, description = "It admits nobody from now on. Whoever has registered with it stays."),
))]
#[post("/v1/operator/registration-codes/{id}/withdraw")]
async fn withdraw_registration_code(
    app: Data<App>,
    caller: Caller,
    path: Path<CodePath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.accounts
        .withdraw_registration_code(&mandate, path.id)
        .await?;
    done()
}

fn from_one_to(most: i32, field: &str, number: i32) -> Answer<i32> {
    match (1..=most).contains(&number) {
        true => Ok(number),
        false => Err(Problem::invalid_field(
            field,
            text!("api-code-uses", most = most.unsigned_abs()),
        )),
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AnnouncementChange {
    /// Plain text. Null, or an empty text, clears the announcement.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(
        required,
        max_length = 500,
        example = "The server rests on Sunday from 8 to 9."
    )]
    text: Option<String>,
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "Moving to a new disk")]
    reason: String,
}

/// Set or clear the announcement
#[utoipa::path(tag = "operator", security(("bearer" = [])), request_body = AnnouncementChange, responses(
    (status = 204, description = "`GET /v1/site` has it from now on."),
))]
#[put("/v1/operator/announcement")]
async fn set_announcement(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<AnnouncementChange>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let text = body.text.as_deref();
    app.moderation.announce(&mandate, text).await?;
    done()
}
