//! A tournament's notice as programs get it, by webhook or stream.

use jiff::Timestamp;
use parvis_domain::internal::text::Text;
use parvis_domain::internal::tournament::{TournamentNews, TournamentTopic as Topic};
use serde::Serialize;
use utoipa::ToSchema;

use super::payload::Sender;
use super::sources::Sources;
use crate::platform::ids::{GameId, TournamentId, UserId};
use crate::play::LoadError;
use crate::store::notify::notice::{Envelope, EventType};

/// Something that you should know of a tournament. It still held when it was sent.
#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentNotification {
    r#type: EventType,
    /// When it happened.
    timestamp: Timestamp,
    data: TournamentNotificationData,
}

#[derive(Serialize, ToSchema)]
struct TournamentNotificationData {
    tournament_id: TournamentId,
    /// The entry of the tournament's log that it tells of. Notifications can overtake each other; this puts
    /// them in order.
    seq: u32,
    /// Plain text.
    #[schema(example = "Winter league")]
    name: String,
    #[schema(example = "notre-dame")]
    ruleset: String,
    /// The tournament's page.
    #[schema(
        example = "https://games.example.org/tournaments/0198c7de-7c00-7000-8000-000000000000"
    )]
    url: String,
    /// The recipient.
    user_id: UserId,
    /// `round` or `final` in `tournament.round`, and `finished` in `tournament.finished`. In `tournament.changed`:
    /// `extended`, `ruled`, `removed`, `absent`, `taken_in` or `cancelled`. Later versions may add more.
    #[schema(example = "round")]
    topic: &'static str,
    /// What has happened. Plain text.
    #[schema(value_type = String)]
    text: Text,
    /// The organiser's, if they gave one. Plain text.
    #[schema(required)]
    reason: Option<String>,
    /// The round that has begun, was extended or was ruled on, counted from 1.
    #[schema(required)]
    round: Option<u32>,
    /// Your game of the new round, or the game that was ruled on.
    #[schema(required)]
    game_id: Option<GameId>,
    /// When bots finish the round's games: with your game of a new round, and with an extension.
    #[schema(required)]
    round_ends_at: Option<Timestamp>,
    /// In `tournament.finished`, up to five of those who rank first. Otherwise it is empty.
    winners: Vec<Sender>,
    /// In `tournament.finished`, yours, if you have a place.
    #[schema(required)]
    rank: Option<u32>,
    /// With `rank`.
    #[schema(required)]
    points: Option<f64>,
}

impl Sources {
    /// `None` if nothing is left to tell.
    pub(super) async fn tournament_notification(
        &self,
        envelope: &Envelope,
        news: &TournamentNews,
    ) -> Result<Option<TournamentNotification>, LoadError> {
        let Some(item) = self.tournament_item(news, Some(envelope.to)).await? else {
            return Ok(None);
        };
        let (topic, round, own) = match news.topic {
            Topic::Round {
                round,
                is_final: true,
                ..
            } => ("final", Some(round), None),
            Topic::Round { round, .. } => ("round", Some(round), None),
            Topic::Finished { own, .. } => ("finished", None, own),
            Topic::Extended { .. } => ("extended", Some(item.tournament.round), None),
            Topic::Ruled { round } => ("ruled", Some(round), None),
            Topic::Removed => ("removed", None, None),
            Topic::Absent => ("absent", None, None),
            Topic::TakenIn => ("taken_in", None, None),
            Topic::Cancelled => ("cancelled", None, None),
            Topic::Opened => return Ok(None),
        };
        let data = TournamentNotificationData {
            tournament_id: news.tournament,
            seq: news.entry,
            name: item.tournament.name,
            ruleset: item.tournament.ruleset,
            url: self.public_url.tournament_page(news.tournament),
            user_id: envelope.to,
            topic,
            text: item.headline,
            reason: item.reason,
            round,
            game_id: item.game,
            round_ends_at: item.round_ends_at,
            winners: item.winners,
            rank: own.map(|(rank, _)| rank),
            points: own.map(|(_, hundredths)| f64::from(hundredths) / 100.0),
        };
        Ok(Some(TournamentNotification {
            r#type: envelope.notice.kind(),
            timestamp: envelope.at,
            data,
        }))
    }
}
