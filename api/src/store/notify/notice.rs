//! What users are told of, and the columns in which the outbox and every queue keep it.
//!
//! Those are `kind`, `game_id`, `seq`, `seat` and `detail`. A process copies them from the outbox
//! unread, so a kind that it does not know reaches the queues whole, and waits there for a newer
//! process. A new kind must therefore keep its data in these columns, if need be as JSON in `detail`.

use jiff::Timestamp;
use parvis_domain::internal::decide::TableNews;
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::text::Text;
use parvis_domain::internal::tournament::{TournamentNews, TournamentTopic};
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use utoipa::ToSchema;

use super::stored_text;
use crate::platform::ids::{GameId, TournamentId, UserId};
use crate::platform::variants::{name, named};

/// Something to tell a user. It holds no words: those are chosen when it is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    GameInvitation { game: GamePoint, from: UserId },
    GameStarted { game: GamePoint },
    GameFinished { game: GamePoint },
    TurnTimeout { game: GamePoint },
    TurnReminder { game: GamePoint },
    TurnReady { game: GamePoint },
    PlanStopped { game: GamePoint, why: Text },
    ChatMessage { game: GamePoint, message: i64 },
    GameReady { game: GamePoint },
    GameChanged { game: GamePoint, news: TableNews },
    TurnNudge { game: GamePoint, from: UserId },
    Tournament(TournamentNews),
    WebhookPing,
}

/// What a notice is about. Those with the same subject share a message, and a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Game(GameId),
    Tournament(TournamentId),
}

/// Where in a game a notice arose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GamePoint {
    pub(crate) id: GameId,
    /// The game's latest entry at the time.
    pub(crate) seq: u32,
    /// `None` if the recipient has no seat, or if any of theirs is meant.
    pub(crate) seat: Option<Seat>,
}

/// A notice with its recipient and the time at which it arose.
#[derive(Clone)]
pub(crate) struct Envelope {
    pub(crate) to: UserId,
    pub(crate) at: Timestamp,
    pub(crate) notice: Notice,
}

/// What a notification is about. Later versions may add types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub(crate) enum EventType {
    #[serde(rename = "game.invitation")]
    GameInvitation,
    #[serde(rename = "game.started")]
    GameStarted,
    #[serde(rename = "game.finished")]
    GameFinished,
    #[serde(rename = "turn.timeout")]
    TurnTimeout,
    #[serde(rename = "turn.reminder")]
    TurnReminder,
    #[serde(rename = "turn.ready")]
    TurnReady,
    #[serde(rename = "plan.stopped")]
    PlanStopped,
    #[serde(rename = "chat.message")]
    ChatMessage,
    #[serde(rename = "webhook.ping")]
    WebhookPing,
    #[serde(rename = "game.ready")]
    GameReady,
    #[serde(rename = "game.changed")]
    GameChanged,
    #[serde(rename = "turn.nudge")]
    TurnNudge,
    #[serde(rename = "tournament.round")]
    TournamentRound,
    #[serde(rename = "tournament.finished")]
    TournamentFinished,
    #[serde(rename = "tournament.changed")]
    TournamentChanged,
}

impl EventType {
    const ALL: [Self; 15] = [
        Self::GameInvitation,
        Self::GameStarted,
        Self::GameFinished,
        Self::TurnTimeout,
        Self::TurnReminder,
        Self::TurnReady,
        Self::PlanStopped,
        Self::ChatMessage,
        Self::WebhookPing,
        Self::GameReady,
        Self::GameChanged,
        Self::TurnNudge,
        Self::TournamentRound,
        Self::TournamentFinished,
        Self::TournamentChanged,
    ];

    pub(crate) fn of_tournament(topic: &TournamentTopic) -> Self {
        match topic {
            TournamentTopic::Round { .. } => Self::TournamentRound,
            TournamentTopic::Finished { .. } => Self::TournamentFinished,
            _ => Self::TournamentChanged,
        }
    }

    /// The values of `kind` that this version can read.
    pub(super) fn known() -> Vec<String> {
        Self::ALL.map(name).into()
    }
}

impl Notice {
    pub(crate) fn kind(&self) -> EventType {
        match self {
            Self::GameInvitation { .. } => EventType::GameInvitation,
            Self::GameStarted { .. } => EventType::GameStarted,
            Self::GameFinished { .. } => EventType::GameFinished,
            Self::TurnTimeout { .. } => EventType::TurnTimeout,
            Self::TurnReminder { .. } => EventType::TurnReminder,
            Self::TurnReady { .. } => EventType::TurnReady,
            Self::PlanStopped { .. } => EventType::PlanStopped,
            Self::ChatMessage { .. } => EventType::ChatMessage,
            Self::GameReady { .. } => EventType::GameReady,
            Self::GameChanged { .. } => EventType::GameChanged,
            Self::TurnNudge { .. } => EventType::TurnNudge,
            Self::Tournament(news) => EventType::of_tournament(&news.topic),
            Self::WebhookPing => EventType::WebhookPing,
        }
    }

    /// `None` for a test.
    pub(crate) fn subject(&self) -> Option<Subject> {
        match self {
            Self::Tournament(news) => Some(Subject::Tournament(news.tournament)),
            _ => self.game().map(|game| Subject::Game(game.id)),
        }
    }

    pub(crate) fn tournament_news(&self) -> Option<&TournamentNews> {
        match self {
            Self::Tournament(news) => Some(news),
            _ => None,
        }
    }

    pub(crate) fn game(&self) -> Option<GamePoint> {
        match *self {
            Self::GameInvitation { game, .. }
            | Self::GameStarted { game }
            | Self::GameFinished { game }
            | Self::TurnTimeout { game }
            | Self::TurnReminder { game }
            | Self::TurnReady { game }
            | Self::GameReady { game }
            | Self::GameChanged { game, .. }
            | Self::TurnNudge { game, .. }
            | Self::PlanStopped { game, .. }
            | Self::ChatMessage { game, .. } => Some(game),
            Self::Tournament(_) | Self::WebhookPing => None,
        }
    }

    /// The column `detail`.
    pub(in crate::store) fn detail(&self) -> Option<String> {
        match self {
            Self::GameInvitation { from, .. } | Self::TurnNudge { from, .. } => {
                Some(from.to_string())
            }
            Self::GameChanged { news, .. } => serde_json::to_string(news).ok(),
            Self::Tournament(news) => serde_json::to_string(news).ok(),
            Self::PlanStopped { why, .. } => Some(stored_text::write(why)),
            Self::ChatMessage { message, .. } => Some(message.to_string()),
            _ => None,
        }
    }

    fn from_columns(kind: &str, game: Option<GamePoint>, detail: Option<&str>) -> Option<Self> {
        Some(match named(kind)? {
            EventType::GameInvitation => Self::GameInvitation {
                game: game?,
                from: detail?.parse().ok()?,
            },
            EventType::GameStarted => Self::GameStarted { game: game? },
            EventType::GameFinished => Self::GameFinished { game: game? },
            EventType::TurnTimeout => Self::TurnTimeout { game: game? },
            EventType::TurnReminder => Self::TurnReminder { game: game? },
            EventType::TurnReady => Self::TurnReady { game: game? },
            EventType::PlanStopped => Self::PlanStopped {
                game: game?,
                why: stored_text::read(detail?),
            },
            EventType::ChatMessage => Self::ChatMessage {
                game: game?,
                message: detail?.parse().ok()?,
            },
            EventType::GameReady => Self::GameReady { game: game? },
            EventType::GameChanged => Self::GameChanged {
                game: game?,
                news: serde_json::from_str(detail?).ok()?,
            },
            EventType::TurnNudge => Self::TurnNudge {
                game: game?,
                from: detail?.parse().ok()?,
            },
            EventType::TournamentRound
            | EventType::TournamentFinished
            | EventType::TournamentChanged => Self::Tournament(serde_json::from_str(detail?).ok()?),
            EventType::WebhookPing => Self::WebhookPing,
        })
    }
}

/// A notice's columns and its time, as every queue names them.
pub(super) const COLUMNS: &str = "kind, game_id, seq, seat, detail, created_at";

/// Reads [`COLUMNS`] and `user_id`. `None` for a notice that only a newer Parvis knows.
pub(super) fn envelope(row: &Row) -> Option<Envelope> {
    let (id, seq): (Option<GameId>, Option<i32>) = (row.get("game_id"), row.get("seq"));
    let game = id.zip(seq).map(|(id, seq)| GamePoint {
        id,
        seq: seq.cast_unsigned(),
        seat: row
            .get::<_, Option<i16>>("seat")
            .map(|seat| Seat(seat as u8)),
    });
    Some(Envelope {
        to: row.get("user_id"),
        at: row.get("created_at"),
        notice: Notice::from_columns(row.get("kind"), game, row.get("detail"))?,
    })
}

/// True of a queue's row that this process can act on, given the numbers of two parameters: the
/// kinds that it knows, and the games that it has passed over.
pub(super) fn is_readable(kinds: u8, passed_over: u8) -> String {
    format!(
        "kind = ANY(${kinds}::text[]) \
         AND (game_id IS NULL OR game_id NOT IN (SELECT unnest(${passed_over}::uuid[])))"
    )
}

#[cfg(test)]
mod tests {
    use parvis_domain::internal::decide::Topic;
    use utoipa::PartialSchema;

    use super::*;

    #[test]
    fn every_type_is_listed_as_known() {
        let schema = serde_json::to_value(EventType::schema()).unwrap();
        assert_eq!(schema["enum"], serde_json::json!(EventType::known()));
    }

    #[test]
    fn a_notice_is_read_back_as_it_was_stored_and_an_unknown_kind_is_not_read() {
        let game = GamePoint {
            id: GameId::MAX,
            seq: 17,
            seat: Some(Seat(1)),
        };
        let (from, why) = (UserId::NIL, parvis_domain::text!("plan-ran-out"));
        for notice in [
            Notice::GameInvitation { game, from },
            Notice::GameStarted { game },
            Notice::GameFinished { game },
            Notice::TurnTimeout { game },
            Notice::TurnReminder { game },
            Notice::TurnReady { game },
            Notice::PlanStopped { game, why },
            Notice::ChatMessage { game, message: 5 },
            Notice::GameReady { game },
            Notice::GameChanged {
                game,
                news: TableNews {
                    entry: 16,
                    topic: Topic::Vote(Seat(0)),
                },
            },
            Notice::TurnNudge { game, from },
            Notice::Tournament(TournamentNews {
                tournament: TournamentId::MAX,
                entry: 9,
                topic: TournamentTopic::Ruled { round: 2 },
            }),
            Notice::WebhookPing,
        ] {
            let (kind, detail) = (name(notice.kind()), notice.detail());
            let read = Notice::from_columns(&kind, notice.game(), detail.as_deref());
            assert_eq!(read, Some(notice));
        }
        assert_eq!(Notice::from_columns("comet.seen", Some(game), None), None);
    }
}
