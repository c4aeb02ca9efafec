//! Why a service did not do what it was asked.
//!
//! What a caller can do about an error decides its type. A [`RequestError`] is final: asking again
//! gives the same answer. A [`ServerError`] is our own trouble, and may pass. Workers match on the
//! two; only `http` turns them into statuses. Start-up and command-line code uses `anyhow`.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::text::Text;

/// What clients switch on. `http::problem` gives each its name, title and status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    // Any request
    MalformedJson,
    InvalidQuery,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    BodyTooLarge,
    UnsupportedMediaType,
    InvalidField,
    LimitReached,
    RateLimited,
    Internal,
    DatabaseUnavailable,
    Overloaded,

    // Accounts
    Unauthenticated,
    InvalidToken,
    TokenExpired,
    WrongCredentials,
    InsufficientScope,
    Banned,
    WrongPassword,
    InvitationRequired,
    NameTaken,
    NotOperator,
    WouldLockOut,
    RegistrationClosed,

    // Notifications
    InvalidLink,
    WebhookDisabled,
    ChannelNotReady,

    // Games
    InvalidHeader,
    NotSeated,
    NotCreator,
    Blocked,
    StillSecret,
    WrongStatus,
    SeatTaken,
    AlreadySeated,
    NotYourTurn,
    StalePrompt,
    CannotUndo,
    CannotPlan,
    NotOverdue,
    GameDamaged,
    IllegalCommand,
    InvalidRecord,
    KeyReused,
    StillInPlay,

    // Clubs
    NotMember,
    InsufficientRole,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Request(#[from] RequestError),
    #[error(transparent)]
    Server(#[from] ServerError),
}

/// What was asked is not possible, or not allowed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.cause.as_deref().map_or_else(|| self.detail.to_string(), str::to_owned))]
pub(crate) struct RequestError {
    pub(crate) code: Code,
    /// What went wrong this time and what to change, as a sentence.
    pub(crate) detail: Text,
    /// The path of the offending field in the body, such as `commands[2].card`.
    pub(crate) field: Option<String>,
    pub(crate) retry_after: Option<Duration>,
    /// For the log only; the client never sees it.
    pub(crate) cause: Option<Arc<str>>,
}

/// The texts are for the log; the client never sees them.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum ServerError {
    /// A write may or may not have been committed.
    #[error("{0}")]
    DatabaseUnavailable(Arc<str>),
    /// A bounded queue is full. Nothing was changed.
    #[error("the server is too busy")]
    Overloaded,
    #[error("the database's encoding lacks a character of the text")]
    NarrowEncoding,
    /// A newer Parvis wrote the data, and only a process of that version can act on it.
    #[error("{0}")]
    Outdated(Arc<str>),
    /// A mistake of ours.
    #[error("{0}")]
    Internal(Arc<str>),
}

impl Error {
    pub(crate) fn refused(code: Code, detail: Text) -> Self {
        RequestError::new(code, detail).into()
    }

    pub(crate) fn invalid_field(field: &str, detail: Text) -> Self {
        RequestError::new(Code::InvalidField, detail)
            .at(field)
            .into()
    }

    pub(crate) fn internal(cause: impl Into<anyhow::Error>) -> Self {
        ServerError::internal(cause).into()
    }
}

impl RequestError {
    pub(crate) fn new(code: Code, detail: Text) -> Self {
        Self {
            code,
            detail,
            field: None,
            retry_after: None,
            cause: None,
        }
    }

    pub(crate) fn at(mut self, field: &str) -> Self {
        self.field = Some(field.to_owned());
        self
    }

    pub(crate) fn retry_after(mut self, wait: Duration) -> Self {
        self.retry_after = Some(wait);
        self
    }
}

impl ServerError {
    pub(crate) fn internal(cause: impl Into<anyhow::Error>) -> Self {
        Self::Internal(format!("{:#}", cause.into()).into())
    }
}
