//! An error on the wire, as RFC 9457 has it. This is the only place that knows an error's status.

use std::borrow::Cow;
use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::error::{Code, Error, RequestError, ServerError};

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

macro_rules! codes {
    ($($variant:ident = $status:literal $name:literal $title:literal,)*) => {
        impl Code {
            pub(super) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(super) fn status(self) -> u16 { match self { $(Self::$variant => $status,)* } }
            /// Clients switch on these, so they never change.
            pub(super) fn name(self) -> &'static str { match self { $(Self::$variant => $name,)* } }
            pub(super) fn title(self) -> &'static str { match self { $(Self::$variant => $title,)* } }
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

/// What a handler fails with. `?` makes one of any service's error.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct Problem(pub(super) RequestError);

impl Problem {
    pub(super) fn new(code: Code, detail: impl Into<Cow<'static, str>>) -> Self {
        Self(RequestError::new(code, detail))
    }

    pub(super) fn invalid_field(field: &str, detail: impl Into<Cow<'static, str>>) -> Self {
        Error::invalid_field(field, detail).into()
    }

    pub(super) fn internal(cause: impl Into<anyhow::Error>) -> Self {
        Error::internal(cause).into()
    }
}

impl<E: Into<Error>> From<E> for Problem {
    fn from(error: E) -> Self {
        match error.into() {
            Error::Request(error) => Self(error),
            Error::Server(error) => Self(as_told_to_clients(error)),
        }
    }
}

fn as_told_to_clients(error: ServerError) -> RequestError {
    let (code, detail, seconds, cause) = match error {
        ServerError::DatabaseUnavailable(cause) => (
            Code::DatabaseUnavailable,
            "The request may or may not have taken effect. Send it again shortly.",
            Some(2),
            Some(cause),
        ),
        ServerError::Overloaded => (
            Code::Overloaded,
            "Nothing was changed. Try again shortly.",
            Some(1),
            None,
        ),
        ServerError::NarrowEncoding => (
            Code::InvalidField,
            "This server's database cannot store some of these characters. Its operator can mend \
             that by moving it to UTF-8.",
            None,
            None,
        ),
        // Clients already answer this code by asking again, which may reach a newer server.
        ServerError::Outdated(cause) => (
            Code::Overloaded,
            "A newer version of Parvis has written to this game, and this server is yet to be \
             upgraded. The game is safe. Try again shortly.",
            Some(2),
            Some(cause),
        ),
        ServerError::Internal(cause) => (
            Code::Internal,
            "The fault is in the server's log, under this response's X-Request-Id.",
            None,
            Some(cause),
        ),
    };
    RequestError {
        retry_after: seconds.map(Duration::from_secs),
        cause,
        ..RequestError::new(code, detail)
    }
}

/// Why a request was refused (RFC 9457).
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemDocument<'a> {
    /// The code as a URI reference.
    #[schema(example = "/problems/invalid_field")]
    r#type: String,
    /// The same for every problem with this code.
    #[schema(example = "A field of the body is not valid")]
    title: &'a str,
    #[schema(example = 422)]
    status: u16,
    /// What a program should switch on. Later versions may add codes.
    code: &'a str,
    /// What went wrong and what to change, for a person.
    #[schema(example = "A password has 8 to 256 characters.")]
    detail: &'a str,
    /// The path of the offending field in the request's body.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "password")]
    field: Option<&'a str>,
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.0.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(wait) = self.0.retry_after {
            let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            // RFC 6750 wants a parameter, and an `error` only if a token was sent.
            let challenge = match self.0.code {
                Code::InvalidToken | Code::TokenExpired => {
                    r#"Bearer realm="parvis", error="invalid_token""#
                }
                _ => r#"Bearer realm="parvis""#,
            };
            response.insert_header((header::WWW_AUTHENTICATE, challenge));
        }
        response.content_type(MEDIA_TYPE).json(ProblemDocument {
            r#type: format!("/problems/{}", self.0.code.name()),
            title: self.0.code.title(),
            status: self.0.code.status(),
            code: self.0.code.name(),
            detail: &self.0.detail,
            field: self.0.field.as_deref(),
        })
    }
}
