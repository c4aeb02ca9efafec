//! Playing again. Every step can be repeated, so asking again completes a request that broke off.

use std::sync::Arc;

use parvis_domain::internal::{Proposal, Status};
use uuid::Uuid;

use super::invitations::invite_once;
use crate::app::App;
use crate::play::{self, Loaded, Request, Visitor};
use crate::problem::{Code, Problem};
use crate::store::{games, invitations};

pub(crate) struct Rematch {
    pub(crate) game: Arc<Loaded>,
    /// Whether this request created it.
    pub(crate) is_new: bool,
}

/// Seats a player of `ended` at its rematch, which the first to ask creates.
pub(crate) async fn ask(
    app: &App,
    ended: &Loaded,
    user: Uuid,
    title: Option<&str>,
) -> Result<Rematch, Problem> {
    if !ended.table.has_ended() {
        return Err(Problem::new(
            Code::WrongStatus,
            "A rematch follows a game that has ended.",
        ));
    }
    app.limits.invitations_by_user.take(user, app.clock.now())?;
    let id = invitations::reserve_rematch(&app.db, ended.table.id(), Uuid::now_v7()).await?;
    let is_new = games::revision(&app.db, id).await?.is_none() && {
        let proposal = same_terms(app, ended, user)?;
        play::create_with_id(app, id, user, &proposal, title, None)
            .await?
            .is_some()
    };
    let mut game = play::load(app, id).await?;
    if game.seat_of(user).is_none() {
        game = join(app, ended, &game, user).await?;
    }
    if game.table.status() == Status::Open {
        for other in ended.table.seated() {
            if game.seat_of(other).is_none() {
                invite_once(app, &game, user, other).await?;
            }
        }
    }
    Ok(Rematch { game, is_new })
}

/// The same game with a fresh deal, under the present rules and components.
fn same_terms(app: &App, ended: &Loaded, user: Uuid) -> Result<Proposal, Problem> {
    let terms = ended.table.summary();
    let components = app.games.library.for_ruleset(&terms.ruleset);
    let components = components.map_err(|cause| Problem::internal(anyhow::anyhow!(cause)))?;
    let mut proposal = Proposal::new(components.clone(), terms.seats.len() as u8);
    let never_human = terms.seats.iter().filter(|seat| seat.user_id.is_none());
    proposal.bots = never_human.filter_map(|seat| seat.bot).collect();
    proposal.own_seats = Vec::from_iter(ended.seat_of(user));
    proposal.options = terms.options;
    proposal.clock = terms.clock;
    proposal.seating = terms.seating;
    proposal.start_when_full = terms.start_when_full;
    proposal.private = terms.private;
    Ok(proposal)
}

/// Takes the seat that the user had before, or else any.
async fn join(
    app: &App,
    ended: &Loaded,
    rematch: &Loaded,
    user: Uuid,
) -> Result<Arc<Loaded>, Problem> {
    play::check_room(app, user).await?;
    let request = Request {
        game: rematch.table.id(),
        visitor: Some(Visitor {
            user: Some(user),
            invitation: rematch.cover.invitation.as_deref(),
        }),
        key: None,
    };
    let changed = play::change(app, request, |sitting| {
        if sitting.table().seat_of(user).is_some() {
            return Ok(sitting);
        }
        let seats = sitting.table().summary().seats;
        let former = ended.seat_of(user).filter(|former| {
            seats
                .iter()
                .any(|seat| seat.seat == *former && seat.user_id.is_none() && seat.bot.is_none())
        });
        sitting.join(user, former)
    });
    Ok(changed.await?.game)
}
