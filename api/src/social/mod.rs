//! What happens around the tables: invitations, substitutes, vacations, chat, blocks and ratings.

pub(crate) mod blocks;
pub(crate) mod chat;
pub(crate) mod export;
pub(crate) mod invitations;
pub(crate) mod ratings;
pub(crate) mod rematch;
pub(crate) mod substitutes;
pub(crate) mod vacation;

use parvis_domain::internal::Sitting;
use uuid::Uuid;

use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store;

/// Completes a request in which `user` has sat down: refuses it if a block keeps them from this
/// table, and pauses their clock if they are away.
pub(crate) async fn welcome(app: &App, sitting: Sitting, user: Uuid) -> Result<Sitting, Problem> {
    let now = app.clock.now();
    let seated: Vec<_> = sitting.table().seated().collect();
    if store::blocks::between(&app.db, user, &seated).await? {
        let detail = "You have blocked somebody at this table, or they have blocked you.";
        return Err(Problem::new(Code::Blocked, detail));
    }
    // A substitute may take over a seat whose time is up, which no vacation can pause.
    let mut seats = sitting.table().summary().seats.into_iter();
    let overdue =
        seats.any(|seat| seat.user_id == Some(user) && seat.deadline.is_some_and(|end| end <= now));
    match store::vacations::until(&app.db, user, now).await? {
        Some(until) if !overdue => Ok(sitting.vacation(user, Some(until))?),
        _ => Ok(sitting),
    }
}

/// The field `text` with Unix line ends, if it is short enough and has no control character.
pub(crate) fn plain_text(typed: &str, longest: usize) -> Result<String, Problem> {
    let text = typed.replace("\r\n", "\n").replace('\r', "\n");
    let is_forbidden = |c: &char| c.is_control() && !matches!(c, '\n' | '\t');
    let fault = match text.chars().find(is_forbidden) {
        Some(bad) => format!("Remove the control character U+{:04X}.", u32::from(bad)),
        None if text.chars().count() > longest => format!("Write at most {longest} characters."),
        None => return Ok(text),
    };
    Err(Problem::invalid_field("text", fault))
}
