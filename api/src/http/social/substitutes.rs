//! Handing a seat to a substitute.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post};
use jiff::Timestamp;
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::views::Game;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Player, open_to_write, players};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::games::{GamePath, open_as_player};
use crate::http::kit::{Answer, Body, MaybeCaller, Page};
use crate::social::Offer;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(offer_seat)
        .service(list_seat_offers)
        .service(revoke_seat_offers)
        .service(get_offered_seat)
        .service(take_offered_seat);
}

#[derive(Serialize, ToSchema)]
struct SeatOffer {
    seat: Seat,
    /// Whoever has it can take the seat, and see the game first by giving it as `invitation`.
    /// Shown only when the offer is made; null afterwards.
    #[schema(required, example = "q1Zr0v8pXw3kT5yB7nM2cD4fG6hJ9sLa")]
    code: Option<String>,
    /// The game's page in the web client, with the code; null when that is.
    #[schema(required)]
    url: Option<String>,
    expires_at: Timestamp,
}

impl From<Offer> for SeatOffer {
    fn from(offer: Offer) -> Self {
        Self {
            seat: offer.seat,
            code: None,
            url: None,
            expires_at: offer.expires_at,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct NewSeatOffer {
    /// Needed only if you hold several seats, as in a fork.
    seat: Option<Seat>,
}

/// Offer your seat to a substitute
///
/// The code works once, for 7 days, and replaces any earlier one. You play on until it is used.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), request_body = NewSeatOffer, responses(
    (status = 201, description = "The offer, with its code.", body = SeatOffer),
    (status = 403, description = "`not_seated`: You do not play that seat."),
    (status = 409, description = "`wrong_status`: The game is not running, or its club has been closed."),
))]
#[post("/v1/games/{id}/seat-offers")]
async fn offer_seat(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<NewSeatOffer>,
) -> Answer {
    let (game, user) = open_to_write(&app, caller, path.id).await?;
    let (offer, code) = app.social.substitutes.offer(&game, user, body.seat).await?;
    Ok(HttpResponse::Created().json(SeatOffer {
        url: Some(format!(
            "{}?substitute={code}",
            app.public_url.game_page(path.id)
        )),
        code: Some(code),
        ..offer.into()
    }))
}

/// List your seat offers in a game
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "Those that can still be accepted, without their codes.", body = Page<SeatOffer>),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
))]
#[get("/v1/games/{id}/seat-offers")]
async fn list_seat_offers(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
) -> Answer<Json<Page<SeatOffer>>> {
    let (game, user) = open_as_player(&app, caller, path.id).await?;
    let offers = app.social.substitutes.standing(&game, user).await?;
    Ok(Json(Page::whole(
        offers.into_iter().map(SeatOffer::from).collect(),
    )))
}

/// Revoke your seat offers in a game
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), responses(
    (status = 204, description = "Your codes no longer work."),
    (status = 403, description = "`not_seated`: You have no seat in this game; the offer may have been accepted."),
))]
#[delete("/v1/games/{id}/seat-offers")]
async fn revoke_seat_offers(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer {
    let (_, user) = open_to_write(&app, caller, path.id).await?;
    app.social.substitutes.revoke(path.id, user).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfferQuery {
    /// The code of the holder's offer.
    #[param(example = "q1Zr0v8pXw3kT5yB7nM2cD4fG6hJ9sLa")]
    code: String,
}

#[derive(Serialize, ToSchema)]
struct OfferedSeat {
    seat: Seat,
    from: Player,
    expires_at: Timestamp,
}

/// Look at a seat offer
///
/// It needs no token, except in a club's game.
#[utoipa::path(tag = "friends", security((), ("bearer" = [])), params(GamePath, OfferQuery), responses(
    (status = 200, description = "Whose seat the code takes.", body = OfferedSeat),
    (status = 404, description = "The code is wrong, revoked, used or expired, or the game is a club's and you are no member."),
))]
#[get("/v1/games/{id}/substitute")]
async fn get_offered_seat(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<GamePath>,
    query: Query<OfferQuery>,
) -> Answer<Json<OfferedSeat>> {
    // A token for another game counts as none.
    let user = caller
        .0
        .and_then(|caller| caller.user_in_game(Scope::Read, path.id).ok());
    let offer = app
        .social
        .substitutes
        .look_at(path.id, user, &query.code)
        .await?;
    Ok(Json(OfferedSeat {
        seat: offer.seat,
        from: players(&app, [offer.from]).await?.remove(0),
        expires_at: offer.expires_at,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Substitution {
    /// The code of the holder's offer.
    #[schema(max_length = 200, example = "q1Zr0v8pXw3kT5yB7nM2cD4fG6hJ9sLa")]
    code: String,
}

/// Take over a seat
///
/// You get the seat's secrets and its clock as it stands, without the holder's vacation. The result counts in the rating of
/// whoever started the game. Safe to send again.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), request_body = Substitution, responses(
    (status = 200, description = "The game, with you seated.", body = Game),
    (status = 403, description = "`blocked`: There is a block between you and one of its players. `not_member`: You have left its club."),
    (status = 404, description = "The code is wrong, revoked or expired, or the game is a club's and you are no member."),
    (status = 409, description = "`seat_taken`, `already_seated`, `wrong_status` or `limit_reached`."),
))]
#[post("/v1/games/{id}/substitute")]
async fn take_offered_seat(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<Substitution>,
) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let changed = app
        .social
        .substitutes
        .accept(path.id, user, &body.code)
        .await?;
    Ok(Json(app.games.acknowledge(&changed, user)))
}
