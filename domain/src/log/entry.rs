//! FROZEN. The entries. These shapes are stored for ever: add to them, never change them.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::config::{GameConfig, NewTerms, Pool};
use super::motion::Motion;
use crate::bots::Bot;
use crate::canonical::Digest;
use crate::engine::RawCommand;
use crate::ids::{GameId, UserId};
use crate::rules::Seat;
use crate::schema::AnyCommand;

/// One change to a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    /// Counted from 0, without gaps.
    pub(crate) seq: u32,
    /// Never earlier than the entry before.
    pub(crate) at: Timestamp,
    pub(crate) actor: Actor,
    pub(crate) action: Action,
}

/// Who acted, and how.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Actor {
    pub(crate) via: Via,
    /// Set for `player` and `plan`.
    pub(crate) user: Option<UserId>,
}

impl Actor {
    pub(crate) fn player(user: UserId) -> Actor {
        Actor {
            via: Via::Player,
            user: Some(user),
        }
    }

    pub(crate) fn impersonal(via: Via) -> Actor {
        Actor { via, user: None }
    }
}

/// How an entry came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Via {
    Player,
    /// A player's plan or standing order.
    Plan,
    Bot,
    Clock,
    /// The table itself, as when it starts on being full.
    Table,
    Operator,
}

/// What an entry does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Action {
    /// Always and only entry 0.
    Create {
        game: GameId,
        /// Binds the server to its secret before any player adds entropy.
        commitment: Digest,
        #[serde(rename = "terms")]
        config: Arc<GameConfig>,
    },
    /// The actor sits down. Random seating moves everybody at the start.
    Join { seat: Seat },
    /// The actor gets up before the start. If it is the host, the game is cancelled.
    Leave {},
    /// The actor adds to the seed.
    Entropy { entropy: String },
    /// Seats are drawn and the cards are dealt.
    Start {
        answers: Vec<OrderedCommand>,
        /// Absent means `people`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pool: Option<Pool>,
    },
    /// A seat's commands, then what standing orders answered.
    Turn {
        seat: Seat,
        #[schema(value_type = Vec<AnyCommand>)]
        commands: Vec<RawCommand>,
        answers: Vec<OrderedCommand>,
    },
    /// Takes back the latest turn that still stands.
    Undo { seat: Seat },
    /// Reopens a secret choice that has not taken effect.
    Retract { seat: Seat },
    /// The seat ran out of time, as noticed by the clock or claimed by the actor.
    Timeout { seat: Seat },
    /// A bot takes over the actor's seats.
    Resign {},
    /// The actor takes over a seat that its holder offered.
    Substitute { seat: Seat },
    /// The actor votes to abort, or withdraws that vote.
    Vote { abort: bool },
    /// The actor's clock is paused until then, as far as the allowance goes; null ends the pause.
    Vacation { until: Option<Timestamp> },
    /// The game is called off: by the clock if it never started, or by the operator.
    Abort {},
    /// The host takes a user off the open table.
    Remove { user: UserId },
    /// The host seats a bot; null removes it.
    Bot { seat: Seat, bot: Option<Bot> },
    /// The host changes the terms, which the other players must then agree to.
    Terms { to: Box<NewTerms> },
    /// The actor agrees to the changed terms.
    Agree {},
    /// The host takes the free seats away, and those behind them move up.
    DropSeats {},
    /// The host makes another player the host.
    Host { user: UserId },
    /// The actor puts a motion or agrees to it, or else ends it.
    Motion { motion: Motion, agree: bool },
    /// The actor ends the game's pause.
    Resume {},
    /// The server could take no move in this time, so no clock is charged for it.
    Outage { from: Timestamp, until: Timestamp },
    /// A tournament's round is over, so bots play the rest of the game. Nobody counts as having left.
    PlayOut {},
}

/// A command given by a standing order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Answer)]
pub(crate) struct OrderedCommand {
    pub(crate) seat: Seat,
    #[schema(value_type = AnyCommand)]
    pub(crate) command: RawCommand,
}

/// Why a game ended without an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbortReason {
    /// Its host left before the start.
    Cancelled,
    /// It did not start in time.
    Expired,
    /// All its players voted for it.
    Agreed,
    /// No person was left at the table.
    Abandoned,
    Operator,
}
