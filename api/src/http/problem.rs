//! An error on the wire, as RFC 9457 has it. This is the only place that knows an error's status.

use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use parvis_domain::internal::text::Text;
use parvis_domain::text;
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::error::{Code, Error, RequestError, ServerError};

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

macro_rules! codes {
    ($($variant:ident = $status:literal $name:literal,)*) => {
        impl Code {
            pub(super) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(super) fn status(self) -> u16 { match self { $(Self::$variant => $status,)* } }
            /// Clients switch on these, so they never change.
            pub(super) fn name(self) -> &'static str { match self { $(Self::$variant => $name,)* } }
        }
    };
}

codes! {
    // Any request
    MalformedJson = 400 "malformed_json",
    InvalidQuery = 400 "invalid_query",
    NotFound = 404 "not_found",
    MethodNotAllowed = 405 "method_not_allowed",
    RequestTimeout = 408 "request_timeout",
    BodyTooLarge = 413 "body_too_large",
    UnsupportedMediaType = 415 "unsupported_media_type",
    InvalidField = 422 "invalid_field",
    LimitReached = 409 "limit_reached",
    RateLimited = 429 "rate_limited",
    Internal = 500 "internal",
    DatabaseUnavailable = 503 "database_unavailable",
    Overloaded = 503 "overloaded",

    // Accounts
    Unauthenticated = 401 "unauthenticated",
    InvalidToken = 401 "invalid_token",
    TokenExpired = 401 "token_expired",
    WrongCredentials = 401 "wrong_credentials",
    InsufficientScope = 403 "insufficient_scope",
    Banned = 403 "banned",
    WrongPassword = 403 "wrong_password",
    InvitationRequired = 403 "invitation_required",
    NameTaken = 409 "name_taken",

    // Notifications
    InvalidLink = 422 "invalid_link",
    WebhookDisabled = 409 "webhook_disabled",

    // Games
    InvalidHeader = 400 "invalid_header",
    NotSeated = 403 "not_seated",
    NotCreator = 403 "not_creator",
    Blocked = 403 "blocked",
    StillSecret = 403 "still_secret",
    WrongStatus = 409 "wrong_status",
    SeatTaken = 409 "seat_taken",
    AlreadySeated = 409 "already_seated",
    NotYourTurn = 409 "not_your_turn",
    StalePrompt = 409 "stale_prompt",
    CannotUndo = 409 "cannot_undo",
    CannotPlan = 409 "cannot_plan",
    NotOverdue = 409 "not_overdue",
    GameDamaged = 409 "game_damaged",
    IllegalCommand = 422 "illegal_command",
    InvalidRecord = 422 "invalid_record",
    KeyReused = 422 "idempotency_key_reused",

    // New codes go last, where the check for breaking changes expects them.
    ChannelNotReady = 409 "channel_not_ready",
    NotOperator = 403 "not_operator",
    WouldLockOut = 409 "would_lock_out",
    RegistrationClosed = 403 "registration_closed",
    NotMember = 403 "not_member",
    InsufficientRole = 403 "insufficient_role",
    StillInPlay = 409 "still_in_play",
}

impl Code {
    pub(super) fn title(self) -> Text {
        Text::message(format!("api-title-{}", self.name()), Vec::new())
    }
}

/// What a handler fails with. `?` makes one of any service's error.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct Problem(pub(super) RequestError);

impl Problem {
    pub(super) fn new(code: Code, detail: Text) -> Self {
        Self(RequestError::new(code, detail))
    }

    pub(super) fn invalid_field(field: &str, detail: Text) -> Self {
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
            text!("api-database-away"),
            Some(2),
            Some(cause),
        ),
        ServerError::Overloaded => (Code::Overloaded, text!("api-overloaded"), Some(1), None),
        ServerError::NarrowEncoding => {
            (Code::InvalidField, text!("api-narrow-encoding"), None, None)
        }
        // Clients already answer this code by asking again, which may reach a newer server.
        ServerError::Outdated(cause) => (
            Code::Overloaded,
            text!("api-outdated"),
            Some(2),
            Some(cause),
        ),
        ServerError::Internal(cause) => (Code::Internal, text!("api-internal"), None, Some(cause)),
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
    /// The same for every problem with this code, in one language.
    #[schema(value_type = String, example = "A field of the body is not valid")]
    title: Text,
    #[schema(example = 422)]
    status: u16,
    /// What a program should switch on. Later versions may add codes.
    code: &'a str,
    /// What went wrong and what to change, for a person.
    #[schema(value_type = String, example = "A password has 8 to 256 characters.")]
    detail: &'a Text,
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
