//! One vacation for all of a user's games. Each game pauses as far as its own allowance goes.

use jiff::{SignedDuration, Timestamp};
use uuid::Uuid;

use crate::app::App;
use crate::play;
use crate::problem::Problem;
use crate::store::vacations;

const LONGEST_DAYS: i64 = 365;

pub(crate) async fn begin(app: &App, user: Uuid, until: Timestamp) -> Result<(), Problem> {
    let now = app.clock.now();
    // Clocks count whole milliseconds.
    let until = Timestamp::from_millisecond(until.as_millisecond()).unwrap_or(until);
    if until <= now || until > now + SignedDuration::from_hours(24 * LONGEST_DAYS) {
        let detail = format!("A vacation ends in the future, within {LONGEST_DAYS} days.");
        return Err(Problem::invalid_field("until", detail));
    }
    set(app, user, Some(until)).await
}

pub(crate) async fn end(app: &App, user: Uuid) -> Result<(), Problem> {
    set(app, user, None).await
}

async fn set(app: &App, user: Uuid, mut until: Option<Timestamp>) -> Result<(), Problem> {
    vacations::set(&app.db, user, until).await?;
    loop {
        play::change_each(app, user, |sitting| sitting.vacation(user, until)).await?;
        // A second request may have overtaken this one in some games.
        let latest = vacations::until(&app.db, user, app.clock.now()).await?;
        if latest == until {
            return Ok(());
        }
        until = latest;
    }
}
