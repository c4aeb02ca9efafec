//! The programs that take invitations.

use std::collections::BTreeSet;
use std::time::Duration;

use parvis_domain::internal::catalog;
use parvis_domain::internal::text::ToText;
use parvis_domain::text;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::UserId;
use crate::store::social::listed_bots::{self, ListedBot};
use crate::store::social::ratings::{self, Rating};

/// So that nobody is led to invite a program that has stopped.
const LISTED_FOR: Duration = Duration::from_hours(2);

pub(crate) struct BotDirectory {
    pub(super) db: Database,
    pub(super) clock: Clock,
}

impl BotDirectory {
    pub(crate) async fn enlist(
        &self,
        user: UserId,
        rulesets: &[String],
    ) -> Result<ListedBot, Error> {
        let ids = rulesets
            .iter()
            .map(|id| catalog::find(id).map(|found| found.id().to_owned()));
        let ids = ids.collect::<Result<BTreeSet<_>, _>>();
        let ids = ids.map_err(|cause| Error::invalid_field("rulesets", cause.to_text()))?;
        if ids.is_empty() {
            return Err(Error::invalid_field("rulesets", text!("api-listing-empty")));
        }
        let bot = ListedBot {
            user,
            rulesets: ids.into_iter().collect(),
            until: self.clock.now() + LISTED_FOR,
        };
        match listed_bots::put(&self.db, &bot).await? {
            true => Ok(bot),
            false => Err(Error::refused(
                Code::WrongStatus,
                text!("api-listing-for-bots"),
            )),
        }
    }

    pub(crate) async fn withdraw(&self, user: UserId) -> Result<(), ServerError> {
        Ok(listed_bots::delete(&self.db, user).await?)
    }

    pub(crate) async fn own(&self, user: UserId) -> Result<Option<ListedBot>, ServerError> {
        Ok(listed_bots::find(&self.db, user).await?)
    }

    /// By id, with all their ratings.
    pub(crate) async fn list(
        &self,
        after: Option<UserId>,
        limit: usize,
    ) -> Result<(Vec<ListedBot>, Vec<Rating>), ServerError> {
        let after = after.unwrap_or(UserId::NIL);
        let bots = listed_bots::list(&self.db, self.clock.now(), after, limit).await?;
        let users = Vec::from_iter(bots.iter().map(|bot| bot.user));
        Ok((bots, ratings::of_users(&self.db, &users).await?))
    }
}
