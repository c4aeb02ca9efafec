//! Why a request was refused.
//!
//! Code that serves a request returns a [`Problem`]. The store returns a `DatabaseError`, which `?`
//! turns into one. Start-up and command-line code uses `anyhow`.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use crate::database::DatabaseError;

macro_rules! codes {
    ($($variant:ident = $status:literal $name:literal $title:literal,)*) => {
        /// Every error that the API can give. Clients switch on the names, so they never change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Code { $($variant,)* }

        impl Code {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) fn status(self) -> u16 { match self { $(Self::$variant => $status,)* } }
            pub(crate) fn name(self) -> &'static str { match self { $(Self::$variant => $name,)* } }
            pub(crate) fn title(self) -> &'static str { match self { $(Self::$variant => $title,)* } }
        }
    };
}

codes! {
    // Any request
    MalformedJson = 400 "malformed_json" "The body is not well-formed JSON",
    InvalidQuery = 400 "invalid_query" "A query parameter is not valid",
    NotFound = 404 "not_found" "There is no such thing",
    MethodNotAllowed = 405 "method_not_allowed" "This route does not take this method",
    RequestTimeout = 408 "request_timeout" "The body arrived too slowly",
    BodyTooLarge = 413 "body_too_large" "The body is too large",
    UnsupportedMediaType = 415 "unsupported_media_type" "The body must be application/json",
    InvalidField = 422 "invalid_field" "A field of the body is not valid",
    LimitReached = 409 "limit_reached" "There are as many of these as are allowed",
    RateLimited = 429 "rate_limited" "Too many requests",
    Internal = 500 "internal" "The server made a mistake",
    DatabaseUnavailable = 503 "database_unavailable" "The database is not available",
    Overloaded = 503 "overloaded" "The server is too busy",

    // Accounts
    Unauthenticated = 401 "unauthenticated" "This needs a token",
    InvalidToken = 401 "invalid_token" "The token is not valid",
    TokenExpired = 401 "token_expired" "The token has expired",
    WrongCredentials = 401 "wrong_credentials" "The name or password is wrong",
    InsufficientScope = 403 "insufficient_scope" "The token does not allow this",
    Banned = 403 "banned" "The account is banned",
    WrongPassword = 403 "wrong_password" "The current password is wrong",
    InvitationRequired = 403 "invitation_required" "Registration is by invitation",
    NameTaken = 409 "name_taken" "The name is taken",

    // Notifications
    InvalidLink = 422 "invalid_link" "The mailed link is used, expired or unknown",
    WebhookDisabled = 409 "webhook_disabled" "The webhook is disabled",

    // Games
    InvalidHeader = 400 "invalid_header" "A header is not valid",
    NotSeated = 403 "not_seated" "You do not play in this game",
    NotCreator = 403 "not_creator" "Only the game's creator can do this",
    Blocked = 403 "blocked" "One of two users has blocked the other",
    StillSecret = 403 "still_secret" "That stays hidden until the game has ended",
    WrongStatus = 409 "wrong_status" "The game is not at that stage",
    SeatTaken = 409 "seat_taken" "The seat is taken",
    AlreadySeated = 409 "already_seated" "You already have a seat",
    NotYourTurn = 409 "not_your_turn" "It is not your turn",
    StalePrompt = 409 "stale_prompt" "That is not your present prompt",
    CannotUndo = 409 "cannot_undo" "There is no turn to take back",
    CannotPlan = 409 "cannot_plan" "That cannot be planned now",
    NotOverdue = 409 "not_overdue" "The seat is not overdue",
    GameDamaged = 409 "game_damaged" "The game's stored log is damaged",
    IllegalCommand = 422 "illegal_command" "The rules do not allow the command",
    InvalidRecord = 422 "invalid_record" "The record does not verify",
    KeyReused = 422 "idempotency_key_reused" "The Idempotency-Key belongs to another request",
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .cause.as_deref().unwrap_or(.detail))]
pub(crate) struct Problem {
    pub(crate) code: Code,
    /// What went wrong this time and what to change, as a sentence.
    pub(crate) detail: Cow<'static, str>,
    /// The path of the offending field in the body, such as `commands[2].card`.
    pub(crate) field: Option<String>,
    pub(crate) retry_after: Option<Duration>,
    /// For the log only; the client never sees it.
    pub(crate) cause: Option<Arc<str>>,
}

impl Problem {
    pub(crate) fn new(code: Code, detail: impl Into<Cow<'static, str>>) -> Self {
        Self {
            code,
            detail: detail.into(),
            field: None,
            retry_after: None,
            cause: None,
        }
    }

    pub(crate) fn invalid_field(field: &str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Code::InvalidField, detail).at(field)
    }

    /// A fault of ours, which the caller can do nothing about.
    pub(crate) fn internal(cause: impl Into<anyhow::Error>) -> Self {
        let detail = "The fault is in the server's log, under this response's X-Request-Id.";
        Self::new(Code::Internal, detail).caused_by(cause)
    }

    pub(crate) fn overloaded() -> Self {
        Self::new(Code::Overloaded, "Nothing was changed. Try again shortly.")
            .retry_after(Duration::from_secs(1))
    }

    pub(crate) fn at(mut self, field: &str) -> Self {
        self.field = Some(field.to_owned());
        self
    }

    pub(crate) fn retry_after(mut self, wait: Duration) -> Self {
        self.retry_after = Some(wait);
        self
    }

    fn caused_by(mut self, cause: impl Into<anyhow::Error>) -> Self {
        self.cause = Some(format!("{:#}", cause.into()).into());
        self
    }
}

impl From<DatabaseError> for Problem {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Unavailable(_) => {
                let detail = "The request may or may not have taken effect. Send it again shortly.";
                Self::new(Code::DatabaseUnavailable, detail)
                    .retry_after(Duration::from_secs(2))
                    .caused_by(error)
            }
            DatabaseError::Failed { .. } => Self::internal(error),
        }
    }
}
