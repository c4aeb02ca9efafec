//! Why a table says no.

use crate::engine::{OrdersError, SetupError};
use crate::rules::Names;
use crate::text::{Text, ToText};

/// A refused request. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct TableError {
    pub kind: ErrorKind,
    /// What to change, in the game's terms.
    pub detail: Text,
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
    /// An organiser has shut the user out.
    Barred,
    /// The same request can be made again after this long.
    TooSoon(std::time::Duration),
}

impl ErrorKind {
    pub(crate) fn because(self, detail: impl ToText) -> TableError {
        TableError {
            kind: self,
            detail: detail.into_text(),
        }
    }

    /// Refuses unless the condition holds.
    pub(crate) fn unless(self, condition: bool, detail: Text) -> Result<(), TableError> {
        if condition {
            Ok(())
        } else {
            Err(self.because(detail))
        }
    }
}

impl TableError {
    pub(crate) fn naming(self, names: &Names) -> TableError {
        self.kind.because(names.fill_in(self.detail))
    }
}

impl From<SetupError> for TableError {
    fn from(error: SetupError) -> TableError {
        ErrorKind::Invalid.because(error)
    }
}

impl From<OrdersError> for TableError {
    fn from(error: OrdersError) -> TableError {
        ErrorKind::Invalid.because(error)
    }
}
