//! Why a table says no.

/// A refused request. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
#[non_exhaustive]
pub struct Refusal {
    pub reason: Reason,
    /// What to change, in the game's terms.
    pub detail: String,
}

/// The kinds of refusal that a caller would treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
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
}

impl Reason {
    pub(crate) fn because(self, detail: impl Into<String>) -> Refusal {
        Refusal {
            reason: self,
            detail: detail.into(),
        }
    }

    /// Refuses unless the condition holds.
    pub(crate) fn unless(self, condition: bool, detail: &str) -> Result<(), Refusal> {
        if condition {
            Ok(())
        } else {
            Err(self.because(detail))
        }
    }
}

/// The first entry of a log that cannot be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {seq}: {cause}")]
#[non_exhaustive]
pub struct Damage {
    pub seq: u32,
    pub cause: String,
}

impl Damage {
    pub(crate) fn at(seq: u32, cause: impl ToString) -> Damage {
        Damage {
            seq,
            cause: cause.to_string(),
        }
    }
}
