//! A game in memory, and who may see what of it.

use std::sync::Arc;

use parvis_domain::internal::{Desk, Game, People, Seat, Status, Table, Viewer};
use uuid::Uuid;

use super::refusals::no_such_game;
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::social::substitutes;
use crate::store::games::{self, Cover};

/// A game as of one revision.
pub(crate) struct Loaded {
    pub(crate) table: Table,
    pub(crate) desk: Desk,
    pub(crate) cover: Arc<Cover>,
    pub(super) revision: i64,
}

/// Somebody who asks for a game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Visitor<'a> {
    pub(crate) user: Option<Uuid>,
    /// The code from an invitation link, or of a seat offer.
    pub(crate) invitation: Option<&'a str>,
}

impl Visitor<'_> {
    pub(crate) fn user(user: Uuid) -> Self {
        Self {
            user: Some(user),
            invitation: None,
        }
    }
}

/// What to call these users.
pub(super) async fn people(
    app: &App,
    users: impl Iterator<Item = Uuid>,
) -> Result<People, Problem> {
    let users: Vec<_> = users.collect();
    let people = app.directory.look_up(&users).await?;
    Ok(users.into_iter().zip(people).collect())
}

impl Loaded {
    /// The seat through which a user sees the game. An imported game's users are not ours.
    pub(crate) fn seat_of(&self, user: Uuid) -> Option<Seat> {
        self.table.seat_of(user).filter(|_| !self.cover.imported)
    }

    /// Refuses a stranger to a private game.
    pub(super) async fn admit(&self, app: &App, visitor: Visitor<'_>) -> Result<(), Problem> {
        let Visitor { user, invitation } = visitor;
        let seated = user.is_some_and(|user| self.seat_of(user).is_some());
        // A link is an invitation to join, so it ends with the game's open seats.
        let codes = invitation.zip(self.cover.invitation.as_deref());
        let invited = self.table.status() == Status::Open
            && codes.is_some_and(|(given, code)| {
                secrets::digest(given.trim()) == secrets::digest(code)
            });
        match (user, invitation) {
            _ if !self.table.is_private() || seated || invited => Ok(()),
            (Some(user), _) if games::is_guest(&app.db, self.table.id(), user).await? => Ok(()),
            (_, Some(code)) if substitutes::is_on_offer(app, self, code).await? => Ok(()),
            _ => Err(no_such_game()),
        }
    }

    /// Whose eyes a user looks through: their own, or those `asked` for, if they may.
    pub(crate) fn viewer(
        &self,
        user: Option<Uuid>,
        asked: Option<Viewer>,
    ) -> Result<Viewer, Problem> {
        let holds =
            |seat| user.is_some_and(|user| self.table.seats_of(user).any(|own| own == seat));
        match asked {
            None => Ok(user
                .and_then(|user| self.seat_of(user))
                .map_or(Viewer::Spectator, Viewer::Seat)),
            Some(Viewer::Seat(seat)) if !self.table.has_seat(seat) => Err(Problem::new(
                Code::InvalidQuery,
                format!("This game has no seat {seat}."),
            )),
            Some(Viewer::Seat(seat)) if holds(seat) => Ok(Viewer::Seat(seat)),
            Some(viewer) if viewer == Viewer::Spectator || self.table.has_ended() => Ok(viewer),
            Some(_) => Err(Problem::new(
                Code::StillSecret,
                "Other seats' eyes open when the game has ended.",
            )),
        }
    }

    pub(crate) async fn people(&self, app: &App) -> Result<People, Problem> {
        people(app, self.table.users().filter(|_| !self.cover.imported)).await
    }

    /// Adds what the log does not hold.
    pub(crate) fn label(&self, mut game: Game) -> Game {
        game.summary.title.clone_from(&self.cover.title);
        game
    }

    pub(crate) async fn show(&self, app: &App, viewer: Viewer) -> Result<Game, Problem> {
        Ok(self.label(self.table.game(viewer, &self.people(app).await?)))
    }

    /// The answer to a change that a user has made.
    pub(crate) fn acknowledge(&self, app: &App, user: Uuid, people: &People) -> Game {
        let viewer = self.seat_of(user).map_or(Viewer::Spectator, Viewer::Seat);
        let mut game = self.label(self.table.game(viewer, people));
        game.receipt = Some(app.keys.records_key().receipt(&self.table));
        game
    }
}
