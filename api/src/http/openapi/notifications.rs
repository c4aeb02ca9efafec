//! The document's `webhooks` section, and the schemas of events that no handler returns.

use serde_json::{Value, json};
use utoipa::OpenApi;

use crate::notify::{EventType, Notification, TournamentNotification};
use crate::platform::variants;
use crate::stream::{GameChat, GameReady, StreamEnd, UserReady};

#[derive(OpenApi)]
#[openapi(components(schemas(
    Notification,
    TournamentNotification,
    GameReady,
    GameChat,
    UserReady,
    StreamEnd
)))]
pub(super) struct Events;

const TYPES: [(EventType, &str, &str); 15] = [
    (
        EventType::TurnReady,
        "You must decide",
        "Sent for every new prompt, also one that your own move opened. `data.prompt` is all that a turn needs.",
    ),
    (
        EventType::TurnReminder,
        "Your time is running out",
        "Sent once while a game waits for you. `data.deadline` says until when.",
    ),
    (
        EventType::TurnTimeout,
        "Your time has run out",
        "A bot plays the turn for you. `data.text` says if the seat is lost, or nearly.",
    ),
    (
        EventType::TurnNudge,
        "Somebody is waiting for you",
        "`data.from` has nudged you.",
    ),
    (
        EventType::GameReady,
        "Your table is full",
        "It waits for you, its host, to start it.",
    ),
    (
        EventType::GameChanged,
        "Something has happened at your table",
        "Such as an outage, a vote, a motion, a resignation, a handover or new terms. `data.text` says what.",
    ),
    (
        EventType::GameStarted,
        "A game has started",
        "`data.seat` is your seat from now on.",
    ),
    (
        EventType::GameFinished,
        "A game has ended",
        "`data.status` is `finished`, with an `outcome`, or `aborted`, with an `abort_reason`. The result is in `data.standings`.",
    ),
    (
        EventType::GameInvitation,
        "You are invited to a game",
        "`data.from` is who invites you.",
    ),
    (
        EventType::PlanStopped,
        "Your plan has stopped",
        "Or it has lost a step, run out in mid-turn, or has no step for a decision. `data.text` says which, and why.",
    ),
    (
        EventType::ChatMessage,
        "Somebody has written at your table",
        "`data.from` wrote `data.text`.",
    ),
    (
        EventType::TournamentRound,
        "A tournament's round has begun",
        "`data.game_id` is your game, or null if you have a bye or are not in the final.",
    ),
    (
        EventType::TournamentFinished,
        "A tournament has ended",
        "With `data.winners`, and your `data.rank` and `data.points`. It comes again after each later ruling.",
    ),
    (
        EventType::TournamentChanged,
        "Something has happened in your tournament",
        "Such as an extension, a ruling, your removal or a cancellation. `data.topic` says which, and `data.reason` why.",
    ),
    (
        EventType::WebhookPing,
        "You have asked for a test",
        "It is tried only once.",
    ),
];

pub(super) fn describe(document: &mut Value) {
    document["components"]["schemas"]["Ping"] = json!({
        "type": "object",
        "description": "A test of a webhook.",
        "required": ["type", "timestamp", "data"],
        "properties": {
            "type": {"type": "string", "enum": [EventType::WebhookPing]},
            "timestamp": {"type": "string", "format": "date-time"},
            "data": {
                "type": "object",
                "required": ["webhook_id"],
                "properties": {"webhook_id": {"type": "string", "format": "uuid"}},
            },
        },
    });
    let header = |name, description| json!({"name": name, "in": "header", "required": true, "description": description, "schema": {"type": "string"}});
    for (kind, summary, description) in TYPES {
        let name = variants::name(kind);
        let schema = match kind {
            EventType::WebhookPing => "Ping",
            EventType::TournamentRound
            | EventType::TournamentFinished
            | EventType::TournamentChanged => "TournamentNotification",
            _ => "Notification",
        };
        document["webhooks"][&name]["post"] = json!({
            "operationId": format!("on_{}", name.replace('.', "_")),
            // Under a tag that routes have too, openapi-generator would write these over those routes.
            "tags": ["notifications"],
            "summary": summary,
            "description": description,
            "security": [],
            "parameters": [
                header("webhook-id", "The same for every attempt at this delivery."),
                header("webhook-timestamp", "This attempt's time in Unix seconds."),
                header("webhook-signature", "Standard Webhooks signatures, separated by spaces."),
            ],
            "requestBody": {
                "required": true,
                "content": {"application/json": {"schema": {"$ref": format!("#/components/schemas/{schema}")}}},
            },
            "responses": {
                "2XX": {"description": "Taken."},
                "410": {"description": "Disables the webhook."},
                "default": {"description": "It is tried again, no sooner than a `Retry-After` says."},
            },
        });
    }
}
