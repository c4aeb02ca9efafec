//! Inviting users to an open table, by link or by name.

use parvis_domain::internal::Status;
use uuid::Uuid;

use crate::app::App;
use crate::play::{self, Loaded};
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::store::blocks;
use crate::store::invitations::{self, Invitation};

/// The users who may ever be invited to one game.
const MOST_INVITED: usize = 50;

pub(crate) fn expect_open(game: &Loaded) -> Result<(), Problem> {
    match game.table.status() {
        Status::Open => Ok(()),
        _ => Err(Problem::new(
            Code::WrongStatus,
            "Invitations are for a game that has not started.",
        )),
    }
}

pub(crate) fn expect_creator(game: &Loaded, user: Uuid) -> Result<(), Problem> {
    if game.table.creator() == user {
        return Ok(());
    }
    Err(Problem::new(
        Code::NotCreator,
        "Only the game's creator can take an invitation back.",
    ))
}

/// Gives a private game a new code, and returns it. A public game has none.
pub(crate) async fn renew_link(app: &App, game: &Loaded) -> Result<Option<String>, Problem> {
    if !game.table.is_private() {
        return Ok(None);
    }
    let code = secrets::random_text();
    invitations::renew_link(&app.db, game.table.id(), &code, play::new_revision()).await?;
    Ok(Some(code))
}

/// A player invites a user, also one who has declined before.
pub(crate) async fn invite(app: &App, game: &Loaded, from: Uuid, to: Uuid) -> Result<(), Problem> {
    expect_open(game)?;
    if game.seat_of(to).is_some() {
        return Err(Problem::new(
            Code::AlreadySeated,
            "That user already has a seat in this game.",
        ));
    }
    app.limits.invitations_by_user.take(from, app.clock.now())?;
    let invited = invitations::invited(&app.db, game.table.id()).await?;
    if invited.len() >= MOST_INVITED && invited.iter().all(|(user, _)| *user != to) {
        let detail =
            format!("{MOST_INVITED} users have been invited to this game. Share its link instead.");
        return Err(Problem::new(Code::LimitReached, detail));
    }
    if !invite_once(app, game, from, to).await? {
        let detail = "There is a block between that user and somebody at this table.";
        return Err(Problem::new(Code::Blocked, detail));
    }
    Ok(invitations::repeat(&app.db, game.table.id(), to, from).await?)
}

/// Invites a user unless that has been done. False if a block keeps them from the table.
pub(super) async fn invite_once(
    app: &App,
    game: &Loaded,
    from: Uuid,
    to: Uuid,
) -> Result<bool, Problem> {
    if blocks::between(&app.db, to, &Vec::from_iter(game.table.seated())).await? {
        return Ok(false);
    }
    let invitation = Invitation {
        game: game.table.id(),
        seq: game.table.seq(),
        from,
        to,
        at: app.clock.now(),
    };
    invitations::invite(&app.db, &invitation).await?;
    Ok(true)
}
