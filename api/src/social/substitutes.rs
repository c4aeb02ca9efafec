//! Handing a seat to somebody else.

use std::sync::Arc;

use jiff::SignedDuration;
use parvis_domain::internal::{Seat, Status};
use uuid::Uuid;

use crate::app::App;
use crate::play::{self, Loaded, Request, Visitor};
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::store::invitations;
use crate::store::seat_offers::{self, Offer};

const OFFERED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Whether the user decides for this seat of a running game.
fn plays(game: &Loaded, user: Uuid, seat: Seat) -> bool {
    let seats = game.table.summary().seats;
    game.table.status() == Status::Running
        && seats
            .iter()
            .any(|state| state.seat == seat && state.user_id == Some(user) && state.bot.is_none())
}

/// Offers one of a player's seats, and returns the code that takes it.
pub(crate) async fn offer(
    app: &App,
    game: &Loaded,
    user: Uuid,
    seat: Option<Seat>,
) -> Result<(Offer, String), Problem> {
    if game.table.status() != Status::Running {
        return Err(Problem::new(
            Code::WrongStatus,
            "Only a seat in a running game can be handed over.",
        ));
    }
    let seat = seat
        .or(game.seat_of(user))
        .filter(|seat| plays(game, user, *seat));
    let offer = Offer {
        seat: seat.ok_or_else(|| Problem::new(Code::NotSeated, "You do not play that seat."))?,
        from: user,
        expires_at: app.clock.now() + OFFERED_FOR,
    };
    // The result still counts for whoever started the game, so they may go on watching it.
    invitations::let_watch(&app.db, game.table.id(), user).await?;
    let code = secrets::random_text();
    seat_offers::put(&app.db, game.table.id(), &offer, &secrets::digest(&code)).await?;
    Ok((offer, code))
}

/// A player's offers that can still be accepted.
pub(crate) async fn standing(app: &App, game: &Loaded, user: Uuid) -> Result<Vec<Offer>, Problem> {
    let mut offers = seat_offers::by_user(&app.db, game.table.id(), user, app.clock.now()).await?;
    offers.retain(|offer| plays(game, user, offer.seat));
    Ok(offers)
}

async fn find(app: &App, game: Uuid, code: &str) -> Result<Option<Offer>, Problem> {
    let code_hash = secrets::digest(code.trim());
    Ok(seat_offers::by_code(&app.db, game, &code_hash, app.clock.now()).await?)
}

/// Whether this code would take a seat, and so lets its bearer look at the game first.
pub(crate) async fn is_on_offer(app: &App, game: &Loaded, code: &str) -> Result<bool, Problem> {
    let offer = find(app, game.table.id(), code).await?;
    Ok(offer.is_some_and(|offer| plays(game, offer.from, offer.seat)))
}

/// Takes the seat that the code offers. Repeating that changes nothing.
pub(crate) async fn accept(
    app: &App,
    game: Uuid,
    user: Uuid,
    code: &str,
) -> Result<Arc<Loaded>, Problem> {
    let offer = find(app, game, code).await?.ok_or_else(|| {
        let detail =
            "There is no such offer, or it has been revoked or has expired. Ask for a new code.";
        Problem::new(Code::NotFound, detail)
    })?;
    play::check_room(app, user).await?;
    let request = Request {
        game,
        visitor: Some(Visitor {
            user: Some(user),
            invitation: Some(code),
        }),
        key: None,
    };
    let changed = play::change(app, request, |sitting| {
        if user != offer.from && sitting.table().seat_of(user) == Some(offer.seat) {
            return Ok(sitting);
        }
        sitting.substitute(user, offer.seat, offer.from)
    });
    Ok(changed.await?.game)
}
