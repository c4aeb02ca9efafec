//! A notice as programs get it, by webhook or stream: the game as it was when the notice arose.

use jiff::Timestamp;
use parvis_domain::internal::engine::Event;
use parvis_domain::internal::log::AbortReason;
use parvis_domain::internal::rules::{Outcome, Seat};
use parvis_domain::internal::table::Status;
use parvis_domain::internal::text::Text;
use parvis_domain::internal::views::{Game, Prompt, Standing, TournamentPlace};
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::ids::{GameId, UserId};
use crate::store::notify::notice::{Envelope, EventType};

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
    /// Null unless the game is a tournament's, whose name is then its `title`.
    #[schema(required)]
    tournament: Option<TournamentPlace>,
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
    /// The board's result. The players' is `standings`.
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    standings: Option<Vec<Standing>>,
    #[schema(required)]
    abort_reason: Option<AbortReason>,
    /// The game had moved on when this was sent: a prompt in it is no longer open.
    outdated: bool,
    #[serde(flatten)]
    #[schema(inline)]
    particulars: Particulars,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Particulars {
    /// In `game.invitation`, who invites you; in `chat.message`, who wrote it; in `turn.nudge`, who waits.
    #[schema(required)]
    pub(super) from: Option<Sender>,
    /// In `chat.message`, the message; in `plan.stopped`, the reason; in `turn.timeout`,
    /// `game.changed` and `game.finished`, what has happened. Plain text.
    #[schema(value_type = Option<String>, required)]
    pub(super) text: Option<Text>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = NotificationSender)]
pub(super) struct Sender {
    pub(super) id: UserId,
    /// Plain text.
    #[schema(value_type = String, example = "Quasimodo")]
    pub(super) name: Text,
}

impl Notification {
    pub(super) fn is_outdated(&self) -> bool {
        self.data.outdated
    }

    /// `game` is the recipient's own view.
    pub(super) fn new(
        envelope: &Envelope,
        game: Game,
        url: String,
        particulars: Particulars,
        outdated: bool,
    ) -> Self {
        let seat = game.you.as_ref().map(|you| you.seat);
        let own = game.you.map(|you| (you.prompt, you.since_last_turn));
        let (prompt, mut events) = own.unwrap_or_default();
        events.drain(..events.len().saturating_sub(MAX_EVENTS));
        let summary = game.summary;
        let data = NotificationData {
            game_id: summary.id,
            seq: summary.seq,
            ruleset: summary.ruleset,
            title: summary.title,
            tournament: summary.tournament,
            status: summary.status,
            url,
            user_id: envelope.to,
            seat,
            prompt,
            deadline: seat.and_then(|seat| summary.seats[seat.index()].deadline),
            events,
            outcome: summary.outcome,
            standings: summary.standings,
            outdated,
            abort_reason: summary.abort_reason,
            particulars,
        };
        Self {
            r#type: envelope.notice.kind(),
            timestamp: envelope.at,
            data,
        }
    }
}
