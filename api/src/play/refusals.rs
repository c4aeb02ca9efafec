//! The domain's refusals as problems.

use std::fmt::Display;

use parvis_domain::internal::{Damage, Reason, Refusal};

use crate::problem::{Code, Problem};

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal.reason {
            Reason::IllegalCommand => Code::IllegalCommand,
            Reason::NotSeated => Code::NotSeated,
            Reason::NotCreator => Code::NotCreator,
            Reason::NotYourTurn => Code::NotYourTurn,
            Reason::StalePrompt => Code::StalePrompt,
            Reason::WrongStatus => Code::WrongStatus,
            Reason::SeatTaken => Code::SeatTaken,
            Reason::AlreadySeated => Code::AlreadySeated,
            Reason::CannotUndo => Code::CannotUndo,
            Reason::NotOverdue => Code::NotOverdue,
            Reason::CannotPlan => Code::CannotPlan,
            Reason::LimitReached => Code::LimitReached,
            _ => Code::InvalidField,
        };
        Problem::new(code, refusal.detail)
    }
}

/// The cause stays in the server's log: it may quote a hidden command.
impl From<Damage> for Problem {
    fn from(damage: Damage) -> Self {
        let mut problem = damaged(format!("entry {} of its log", damage.seq));
        problem.cause = Some(damage.to_string().into());
        problem
    }
}

pub(super) fn damaged(part: impl Display) -> Problem {
    let detail = format!(
        "This game cannot be read, because of damage to {part}. Ask the server's operator."
    );
    Problem::new(Code::GameDamaged, detail)
}

/// Also the answer for a private game that the caller may not see.
pub(super) fn no_such_game() -> Problem {
    Problem::new(Code::NotFound, "There is no such game, or it is private.")
}
