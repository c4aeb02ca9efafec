//! The view of a channel that only its recipient reads.

use parvis_domain::internal::rules::{Seat, Viewer};
use serde::Serialize;

use super::payload::Notification;
use super::sources::{Audience, Sources};
use super::tournament_payload::TournamentNotification;
use crate::platform::ids::{GameId, UserId};
use crate::play::{CachedGame, LoadError};
use crate::store::notify::notice::{Envelope, GamePoint, Notice};

/// What a program gets. Its `type` tells which it is.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Payload {
    Game(Box<Notification>),
    Tournament(Box<TournamentNotification>),
}

impl Payload {
    pub(in crate::notify) fn is_outdated(&self) -> bool {
        matches!(self, Self::Game(told) if told.is_outdated())
    }
}

/// Gives each game as the recipient's own seat sees it.
#[derive(Clone)]
pub(in crate::notify) struct RecipientView(pub(super) Sources);

impl Audience for RecipientView {
    fn new(sources: Sources) -> Self {
        Self(sources)
    }

    fn passed_over(&self) -> Vec<GameId> {
        self.0.games.passed_over()
    }
}

impl RecipientView {
    /// For programs. `None` if nothing is left to tell.
    pub(in crate::notify) async fn notification(
        &self,
        envelope: &Envelope,
    ) -> Result<Option<Payload>, LoadError> {
        Ok(match envelope.notice.tournament_news() {
            Some(news) => {
                let told = self.0.tournament_notification(envelope, news).await?;
                told.map(Box::new).map(Payload::Tournament)
            }
            None => (self.game_notification(envelope).await?)
                .map(Box::new)
                .map(Payload::Game),
        })
    }

    /// The game as it was when the notice arose.
    async fn game_notification(
        &self,
        envelope: &Envelope,
    ) -> Result<Option<Notification>, LoadError> {
        let (games, user) = (&self.0.games, envelope.to);
        let Some(point) = envelope.notice.game() else {
            return Ok(None);
        };
        let now = games.load(point.id).await?;
        let Some(particulars) = self.0.particulars(&now, user, &envelope.notice).await? else {
            return Ok(None);
        };
        let then = games.at(&now, point.seq).await?;
        let own = |seat: &Seat| then.table.seats_of(user).any(|own| own == *seat);
        let seat = point.seat.filter(own).or(then.table.seat_of(user));
        let game = games
            .show(&then, seat.map_or(Viewer::Spectator, Viewer::Seat))
            .await?;
        let url = self.0.public_url.game_page(point.id);
        let table = &now.table;
        let outdated = match envelope.notice {
            Notice::TurnReady { .. } => {
                !seat.is_some_and(|seat| table.has_same_prompt(seat, point.seq))
            }
            Notice::GameStarted { .. } => table.has_ended(),
            Notice::PlanStopped { .. } => table.has_ended() || is_withdrawn(&now, &envelope.notice),
            _ => false,
        };
        Ok(Some(Notification::new(
            envelope,
            game,
            url,
            particulars,
            outdated,
        )))
    }

    /// A notice for each turn that the user owes in a game.
    pub(in crate::notify) async fn open_turns(
        &self,
        user: UserId,
        id: GameId,
    ) -> Result<Vec<Notice>, LoadError> {
        let table = &self.0.games.load(id).await?.table;
        let owing = table
            .seats_of(user)
            .filter(|seat| table.wait_began(*seat).is_some());
        let notice = |seat| Notice::TurnReady {
            game: GamePoint {
                id,
                seq: table.seq(),
                seat: Some(seat),
            },
        };
        Ok(owing.map(notice).collect())
    }
}

/// Whether it tells of a plan's stop whose cause has been undone.
pub(super) fn is_withdrawn(game: &CachedGame, notice: &Notice) -> bool {
    matches!(notice, Notice::PlanStopped { game: then, .. }
        if then.seat.is_some_and(|seat| game.instructions.has_resumed_since(seat, then.seq)))
}
