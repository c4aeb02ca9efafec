//! A notice as programs get it, by webhook or stream: the game as it was when the notice arose.

use jiff::Timestamp;
use parvis_domain::internal::engine::Event;
use parvis_domain::internal::log::AbortReason;
use parvis_domain::internal::rules::{Outcome, Seat, Viewer};
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Prompt;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::platform::error::Error;
use crate::platform::ids::{GameId, UserId};
use crate::store::notify::outbox::{EventType, Notice};
use crate::store::social::chat;

const MAX_EVENTS: usize = 50;

/// Something that you should know of.
#[derive(Serialize, ToSchema)]
pub(crate) struct Notification {
    r#type: EventType,
    /// When it happened.
    timestamp: Timestamp,
    data: NotificationData,
}

/// The game as you saw it after entry `seq`. It may have moved on since.
#[derive(Serialize, ToSchema)]
struct NotificationData {
    game_id: GameId,
    /// Notifications can overtake each other; this puts them in order.
    seq: u32,
    #[schema(example = "notre-dame")]
    ruleset: String,
    /// Plain text.
    #[schema(required)]
    title: Option<String>,
    status: Status,
    /// The game's page.
    #[schema(example = "https://games.example.org/games/0198c7de-7c00-7000-8000-000000000000")]
    url: String,
    /// The recipient.
    user_id: UserId,
    /// Null if you have none.
    #[schema(required)]
    seat: Option<Seat>,
    /// Your decision. Post its `id` and a choice's `command` to the game's `/turns`.
    #[schema(required)]
    prompt: Option<Prompt>,
    #[schema(required)]
    deadline: Option<Timestamp>,
    /// What happened since your last turn: the latest 50 events.
    events: Vec<Event>,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    abort_reason: Option<AbortReason>,
    #[serde(flatten)]
    #[schema(inline)]
    particulars: Particulars,
}

#[derive(Default, Serialize, ToSchema)]
pub(super) struct Particulars {
    /// In `game.invitation`, who invites you; in `chat.message`, who wrote it.
    #[schema(required)]
    pub(super) from: Option<Sender>,
    /// In `chat.message`, the message; in `plan.stopped`, the reason. Plain text.
    #[schema(required)]
    pub(super) text: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = NotificationSender)]
pub(super) struct Sender {
    id: UserId,
    /// Plain text.
    #[schema(example = "Quasimodo")]
    pub(super) name: String,
}

/// What a notice's `detail` stands for. `None` if that has been removed since.
pub(super) async fn particulars(app: &App, notice: &Notice) -> Result<Option<Particulars>, Error> {
    let detail = notice.detail.as_deref().unwrap_or_default();
    let (from, text) = match notice.kind {
        EventType::GameInvitation => (detail.parse().ok(), None),
        EventType::ChatMessage => {
            let id = detail.parse().map_err(Error::internal)?;
            match chat::find(&app.db, notice.game, id).await? {
                Some(message) => (Some(message.author), Some(message.text)),
                None => return Ok(None),
            }
        }
        _ => (None, notice.detail.clone()),
    };
    let person = app.accounts.directory.look_up(from.as_slice()).await?.pop();
    let from = from.zip(person).map(|(id, person)| Sender {
        id,
        name: person.name.to_string(),
    });
    Ok(Some(Particulars { from, text }))
}

/// `None` if there is nothing left to tell.
pub(crate) async fn build(app: &App, notice: &Notice) -> Result<Option<Notification>, Error> {
    let Some(particulars) = particulars(app, notice).await? else {
        return Ok(None);
    };
    let now = app.games.load(notice.game).await?;
    let then = app.games.at(&now, notice.seq).await?;
    let own = |seat: &Seat| then.table.seats_of(notice.user).any(|own| own == *seat);
    let seat = notice.seat.filter(own).or(then.table.seat_of(notice.user));
    let game = app
        .games
        .show(&then, seat.map_or(Viewer::Spectator, Viewer::Seat))
        .await?;
    let (prompt, mut events) = game
        .you
        .map(|you| (you.prompt, you.since_last_turn))
        .unwrap_or_default();
    events.drain(..events.len().saturating_sub(MAX_EVENTS));
    let summary = game.summary;
    let data = NotificationData {
        game_id: summary.id,
        seq: summary.seq,
        ruleset: summary.ruleset,
        title: summary.title,
        status: summary.status,
        url: app.public_url.game_page(summary.id),
        user_id: notice.user,
        seat,
        prompt,
        deadline: seat.and_then(|seat| summary.seats[seat.index()].deadline),
        events,
        outcome: summary.outcome,
        abort_reason: summary.abort_reason,
        particulars,
    };
    Ok(Some(Notification {
        r#type: notice.kind,
        timestamp: notice.at,
        data,
    }))
}
