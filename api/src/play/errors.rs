//! Why a game cannot be read, and the domain's refusals as errors of a request.

use std::sync::Arc;

use parvis_domain::internal::log::ReplayError;
use parvis_domain::internal::plans::InstructionsError;
use parvis_domain::internal::table::{ErrorKind, TableError};
use parvis_domain::internal::text::Text;
use parvis_domain::text;

use crate::database::DatabaseError;
use crate::platform::error::{Code, Error, RequestError, ServerError};

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum LoadError {
    /// Also the answer for a private game that the caller may not see.
    #[error("{}", text!("api-no-game"))]
    NotFound,
    #[error("{}", text!("api-no-entry", latest))]
    NoSuchEntry { latest: u32 },
    /// Only the operator can mend it.
    #[error("{}", cause.as_deref().map_or_else(|| detail.to_string(), str::to_owned))]
    Damaged {
        detail: Text,
        /// For the operator alone, since it may quote a hidden command.
        cause: Option<Arc<str>>,
    },
    /// The game is sound, but a newer Parvis has written to it. Whatever it needs is left, untouched,
    /// to a process of that version.
    #[error("{0}")]
    Newer(Arc<str>),
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl LoadError {
    pub(super) fn damage_to(part: Text) -> Self {
        Self::Damaged {
            detail: damage_to(part),
            cause: None,
        }
    }
}

fn damage_to(part: Text) -> Text {
    text!("api-damaged", part)
}

impl From<DatabaseError> for LoadError {
    fn from(error: DatabaseError) -> Self {
        Self::Server(error.into())
    }
}

impl From<ReplayError> for LoadError {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Damaged(damage) => Self::Damaged {
                detail: damage_to(text!("api-part-entry", seq = damage.seq)),
                cause: Some(damage.to_string().into()),
            },
            ReplayError::Newer(newer) => Self::Newer(newer.to_string().into()),
        }
    }
}

impl From<InstructionsError> for LoadError {
    fn from(error: InstructionsError) -> Self {
        match error {
            InstructionsError::Newer(_) => Self::Newer(error.to_string().into()),
            InstructionsError::Damaged => Self::damage_to(text!("api-part-plans")),
        }
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::NotFound => Self::refused(Code::NotFound, text!("api-no-game")),
            LoadError::NoSuchEntry { latest } => {
                Self::refused(Code::NotFound, text!("api-no-entry", latest))
            }
            LoadError::Damaged { detail, cause } => Self::Request(RequestError {
                cause,
                ..RequestError::new(Code::GameDamaged, detail)
            }),
            LoadError::Newer(cause) => ServerError::Outdated(cause).into(),
            LoadError::Server(error) => error.into(),
        }
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Self {
        let code = match error.kind {
            ErrorKind::IllegalCommand => Code::IllegalCommand,
            ErrorKind::NotSeated => Code::NotSeated,
            ErrorKind::NotCreator => Code::NotCreator,
            ErrorKind::NotYourTurn => Code::NotYourTurn,
            ErrorKind::StalePrompt => Code::StalePrompt,
            ErrorKind::WrongStatus => Code::WrongStatus,
            ErrorKind::SeatTaken => Code::SeatTaken,
            ErrorKind::AlreadySeated => Code::AlreadySeated,
            ErrorKind::CannotUndo => Code::CannotUndo,
            ErrorKind::NotOverdue => Code::NotOverdue,
            ErrorKind::CannotPlan => Code::CannotPlan,
            ErrorKind::LimitReached => Code::LimitReached,
            ErrorKind::Barred => Code::Blocked,
            ErrorKind::Invalid => Code::InvalidField,
            ErrorKind::TooSoon(wait) => {
                let refusal = RequestError::new(Code::RateLimited, error.detail);
                return refusal.retry_after(wait).into();
            }
        };
        Self::refused(code, error.detail)
    }
}
