//! A game in memory, and who may see what of it.

use std::sync::Arc;

use parvis_domain::{Desk, Game, LogItem, People, Person, Sealed, Seat, Table, Viewer};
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
    let identities = app.directory.look_up(&users).await?;
    let people = identities.into_iter().map(|identity| Person {
        name: identity.name,
        is_bot: identity.bot,
    });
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
        let invited = self.table.status() == parvis_domain::Status::Open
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

    /// The stored entries from 0 to `last`.
    pub(crate) async fn entries(&self, app: &App, last: u32) -> Result<Vec<Sealed>, Problem> {
        Ok(games::log(&app.db, self.table.id(), last).await?)
    }

    /// The game as it was after entry `seq`. Plans and orders have no past.
    pub(crate) async fn at(self: &Arc<Self>, app: &App, seq: u32) -> Result<Arc<Loaded>, Problem> {
        let latest = self.table.seq();
        if seq == latest {
            return Ok(Arc::clone(self));
        } else if seq > latest {
            return Err(Problem::new(
                Code::NotFound,
                format!("The game's latest entry is {latest}."),
            ));
        }
        let table = self.table.rewound(&self.entries(app, seq).await?)?;
        Ok(Arc::new(Loaded {
            table,
            desk: Desk::default(),
            cover: Arc::clone(&self.cover),
            revision: 0,
        }))
    }

    /// Up to `limit` entries from `first` on, redacted for the viewer.
    pub(crate) async fn log(
        &self,
        app: &App,
        viewer: Viewer,
        first: u32,
        limit: u32,
    ) -> Result<Vec<LogItem>, Problem> {
        let people = self.people(app).await?;
        if let Some(mut items) = self.table.recent_log(first, viewer, &people) {
            items.truncate(limit as usize);
            return Ok(items);
        }
        let last = first
            .saturating_add(limit)
            .saturating_sub(1)
            .min(self.table.seq());
        Ok(self
            .table
            .read_log(&self.entries(app, last).await?, first, viewer, &people)?)
    }
}
