//! One vacation for all of a user's games. Each game pauses as far as its own allowance goes.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::UserId;
use crate::play::{Games, MAX_ONGOING_GAMES};
use crate::store::games::lists;
use crate::store::social::vacations;

const MAX_DAYS: i64 = 365;

pub(crate) struct Vacations {
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) games: Arc<Games>,
}

#[derive(Default)]
pub(crate) struct Absence {
    /// `None` if the user is not away.
    pub(crate) until: Option<Timestamp>,
    /// The running games whose clocks will not stay paused that long, and until when they will.
    pub(crate) uncovered: Vec<(Summary, Option<Timestamp>)>,
}

impl Vacations {
    pub(crate) async fn of(&self, user: UserId) -> Result<Absence, ServerError> {
        let now = self.clock.now();
        let until = vacations::until(&self.db, user, now).await?;
        let Some(back) = until else {
            return Ok(Absence::default());
        };
        let games =
            lists::ongoing(&self.db, user, lists::Ongoing::All, None, MAX_ONGOING_GAMES).await?;
        let uncovered = |(_, game): (_, Summary)| {
            let mut seats = game.seats.iter();
            let seat = seats.find(|seat| seat.user_id == Some(user) && seat.bot.is_none())?;
            let paused_until = seat.away_until.filter(|end| *end > now);
            game.is_exposed(seat, back, now)
                .then_some((game, paused_until))
        };
        let uncovered = games.into_iter().filter_map(uncovered).collect();
        Ok(Absence { until, uncovered })
    }

    pub(crate) async fn begin(&self, user: UserId, until: Timestamp) -> Result<(), Error> {
        let now = self.clock.now();
        // Clocks count whole milliseconds.
        let until = Timestamp::from_millisecond(until.as_millisecond()).unwrap_or(until);
        if until <= now || until > now + SignedDuration::from_hours(24 * MAX_DAYS) {
            let detail = text!("api-vacation-end", most = MAX_DAYS);
            return Err(Error::invalid_field("until", detail));
        }
        Ok(self.set(user, Some(until)).await?)
    }

    pub(crate) async fn end(&self, user: UserId) -> Result<(), ServerError> {
        self.set(user, None).await
    }

    async fn set(&self, user: UserId, mut until: Option<Timestamp>) -> Result<(), ServerError> {
        vacations::set(&self.db, user, until).await?;
        loop {
            self.games
                .change_each(user, |transaction| transaction.vacation(user, until))
                .await?;
            // A second request may have overtaken this one in some games.
            let latest = vacations::until(&self.db, user, self.clock.now()).await?;
            if latest == until {
                return Ok(());
            }
            until = latest;
        }
    }
}
