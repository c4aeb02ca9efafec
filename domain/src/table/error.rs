//! Why a table says no.

use crate::engine::{OrdersError, SetupError};

/// A refused request. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct TableError {
    pub kind: ErrorKind,
    /// What to change, in the game's terms.
    pub detail: String,
}

/// The kinds of refusal that a caller would treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A value that could never be right.
    Invalid,
    IllegalCommand,
    NotSeated,
    NotCreator,
    NotYourTurn,
    StalePrompt,
    /// The game is not open, running or ended, as the request needs it to be.
    WrongStatus,
    SeatTaken,
    AlreadySeated,
    CannotUndo,
    NotOverdue,
    CannotPlan,
    LimitReached,
    /// The same request can be made again after this long.
    TooSoon(std::time::Duration),
}

impl ErrorKind {
    pub(crate) fn because(self, detail: impl Into<String>) -> TableError {
        TableError {
            kind: self,
            detail: detail.into(),
        }
    }

    /// Refuses unless the condition holds.
    pub(crate) fn unless(self, condition: bool, detail: &str) -> Result<(), TableError> {
        if condition {
            Ok(())
        } else {
            Err(self.because(detail))
        }
    }
}

impl From<SetupError> for TableError {
    fn from(error: SetupError) -> TableError {
        ErrorKind::Invalid.because(error.to_string())
    }
}

impl From<OrdersError> for TableError {
    fn from(error: OrdersError) -> TableError {
        ErrorKind::Invalid.because(error.to_string())
    }
}
