//! Games: a file per group of routes, and here the parameters that they share.

mod absence;
mod hosting;
mod lists;
mod lobby;
mod motions;
mod orders;
mod plans;
mod reading;
mod records;
mod reviews;
mod turns;

use std::sync::Arc;

use actix_web::web::{Json, Path};
use parvis_domain::internal::decide::TableTransaction;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::TableError;
use parvis_domain::internal::views::Game;
use parvis_domain::text;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, MaybeCaller};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::problem::Problem;
use crate::platform::error::Code;
use crate::platform::ids::{GameId, UserId};
use crate::play::{CachedGame, Request, Visitor};
pub(super) use lobby::created;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(turns::routes);
    config.configure(lists::routes);
    config.configure(lobby::routes);
    config.configure(hosting::routes);
    config.configure(reading::routes);
    config.configure(plans::routes);
    config.configure(orders::routes);
    config.configure(absence::routes);
    config.configure(motions::routes);
    config.configure(records::routes);
    config.configure(reviews::routes);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct GamePath {
    /// The game's id.
    pub(super) id: GameId,
}

/// As whom to see a game, and by what right.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ViewerQuery {
    /// A seat's number, `all` or `spectator`. Until the game has ended, only your own seats and
    /// `spectator`. By default your seat, if you have one.
    #[serde(rename = "as")]
    #[param(pattern = "^([0-9]|all|spectator)$", example = "all")]
    viewer: Option<String>,
    /// For a private game: the code of its invitation link while it is open, or of a seat offer.
    pub(super) invitation: Option<String>,
}

/// A game that a caller may see.
pub(super) struct VisibleGame {
    pub(super) game: Arc<CachedGame>,
    pub(super) user: Option<UserId>,
    /// The viewer that was asked for and granted.
    pub(super) asked: Option<Viewer>,
    pub(super) viewer: Viewer,
}

impl ViewerQuery {
    pub(super) async fn open(
        &self,
        app: &App,
        id: GameId,
        caller: &MaybeCaller,
    ) -> Result<VisibleGame, Problem> {
        let asked = self.viewer.as_deref().map(|viewer| {
            match viewer.trim().to_ascii_lowercase().as_str() {
                "all" => Ok(Viewer::All),
                "spectator" => Ok(Viewer::Spectator),
                seat => seat
                    .parse()
                    .map(|seat| Viewer::Seat(Seat(seat)))
                    .map_err(|_| Problem::new(Code::InvalidQuery, text!("api-viewer-form"))),
            }
        });
        let asked = asked.transpose()?;
        let user = caller
            .0
            .map(|caller| caller.user_in_game(Scope::Read, id))
            .transpose()?;
        let game = app
            .games
            .open(
                id,
                Visitor {
                    user,
                    invitation: self.invitation.as_deref(),
                },
            )
            .await?;
        Ok(VisibleGame {
            viewer: game.viewer(user, asked)?,
            game,
            user,
            asked,
        })
    }
}

/// Makes a change in the caller's name, and answers with the game and a receipt.
pub(super) async fn act(
    app: &App,
    caller: Caller,
    path: Path<GamePath>,
    decide: impl Fn(TableTransaction, UserId) -> Result<TableTransaction, TableError>,
) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let changed = app
        .games
        .change(Request::by(user, path.id), |transaction| {
            decide(transaction, user)
        })
        .await?;
    Ok(Json(app.games.acknowledge(&changed, user)))
}

/// Opens a game for something that only its players do, without changing it.
pub(super) async fn open_as_player(
    app: &App,
    caller: Caller,
    id: GameId,
) -> Result<(Arc<CachedGame>, UserId), Problem> {
    let user = caller.user_in_game(Scope::Read, id)?;
    let game = app.games.open(id, Visitor::user(user)).await?;
    match game.table.seat_of(user) {
        Some(_) => Ok((game, user)),
        None => Err(Problem::new(Code::NotSeated, text!("api-not-seated"))),
    }
}
