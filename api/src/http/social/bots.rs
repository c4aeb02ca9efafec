//! The directory of programs that take invitations.

use actix_web::web::{Data, Json, Query};
use actix_web::{HttpResponse, delete, get, put};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::profiles::Rating;
use super::{Player, players};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::social;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_bots)
        .service(list_me_as_bot)
        .service(unlist_me_as_bot);
}

#[derive(Serialize, ToSchema)]
struct ListedBot {
    user: Player,
    /// The games to which it takes invitations.
    rulesets: Vec<String>,
    ratings: Vec<Rating>,
}

/// List the bots that take invitations
///
/// Programs' accounts that have said so in the last two hours. Invite one as you would a friend.
#[utoipa::path(tag = "friends", params(PageQuery), responses(
    (status = 200, description = "The bots.", body = Page<ListedBot>),
))]
#[get("/v1/bots")]
async fn list_bots(app: Data<App>, page: Query<PageQuery>) -> Answer<Json<Page<ListedBot>>> {
    let limit = page.limit()?;
    let (bots, mut ratings) = app.social.bots.list(page.after()?, limit + 1).await?;
    let Page { items, next } = Page::cut(bots, limit, |bot| bot.user);
    let users = players(&app, items.iter().map(|bot| bot.user)).await?;
    let items = items.into_iter().zip(users).map(|(bot, user)| ListedBot {
        ratings: (ratings
            .extract_if(.., |one| one.user == bot.user)
            .map(Rating::from))
        .collect(),
        rulesets: bot.rulesets,
        user,
    });
    Ok(Json(Page {
        items: items.collect(),
        next,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBotListing {
    /// Ids from `GET /v1/rulesets`.
    #[schema(min_items = 1, example = json!(["notre-dame"]))]
    rulesets: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(in crate::http) struct BotListing {
    rulesets: Vec<String>,
    /// Send the request again before then.
    until: Timestamp,
}

impl From<social::ListedBot> for BotListing {
    fn from(listed: social::ListedBot) -> Self {
        Self {
            rulesets: listed.rulesets,
            until: listed.until,
        }
    }
}

/// Say that your program takes invitations
///
/// That lists it for two hours. It must accept them itself, by joining.
#[utoipa::path(tag = "friends", security(("bearer" = [])), request_body = NewBotListing, responses(
    (status = 200, description = "The listing.", body = BotListing),
    (status = 409, description = "`wrong_status`: Your account is not marked as a program's."),
))]
#[put("/v1/me/listing")]
async fn list_me_as_bot(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<NewBotListing>,
) -> Answer<Json<BotListing>> {
    let listed = app
        .social
        .bots
        .enlist(caller.user(Scope::Play)?, &body.rulesets);
    Ok(Json(listed.await?.into()))
}

/// Leave the directory of bots
#[utoipa::path(tag = "friends", security(("bearer" = [])), responses(
    (status = 204, description = "You are not listed."),
))]
#[delete("/v1/me/listing")]
async fn unlist_me_as_bot(app: Data<App>, caller: Caller) -> Answer {
    app.social.bots.withdraw(caller.user(Scope::Play)?).await?;
    Ok(HttpResponse::NoContent().finish())
}
