//! Banning an account, and seeing to it that no game waits for one that is banned or erased.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::text;

use crate::accounts::{Accounts, IfLast, Mandate};
use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::UserId;
use crate::platform::workers::Workers;
use crate::play::Games;
use crate::store::accounts::users;
use crate::store::clubs;
use crate::store::notify::webhooks;
use crate::store::social::invitations;
use crate::store::tournaments;

const POLL: Duration = Duration::from_secs(5);
/// By then no process trusts the account's tokens any more, so it can join no further game.
const SETTLED: Duration = Duration::from_secs(15);

pub(crate) struct Bans {
    pub(crate) db: Database,
    pub(crate) clock: Clock,
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) games: Arc<Games>,
}

impl Bans {
    pub(crate) async fn ban(
        &self,
        mandate: &Mandate,
        user: UserId,
        if_last: IfLast,
    ) -> Result<(), Error> {
        self.accounts.ban(mandate, user, if_last).await?;
        Ok(self.shut_out(user).await?)
    }

    /// Does each ban and erasure once more, in case it broke off, or a request slipped in beside it.
    pub(crate) fn start(self: &Arc<Self>, workers: &Workers) {
        workers.every("bans", POLL, self, |bans| async move {
            let mut outcome = Ok(());
            for user in users::to_unseat(&bans.db, bans.clock.now() - SETTLED).await? {
                match bans.shut_out(user).await {
                    Ok(()) => users::mark_unseated(&bans.db, user).await?,
                    failed => outcome = failed,
                }
            }
            outcome
        });
    }

    async fn shut_out(&self, user: UserId) -> Result<(), ServerError> {
        for webhook in webhooks::list(&self.db, user).await? {
            webhooks::disable(&self.db, webhook.id, &text!("hook-disabled-banned")).await?;
        }
        invitations::dismiss_all_of(&self.db, user, None).await?;
        self.leave_clubs(user).await?;
        tournaments::due::wake_those_of(&self.db, user).await?;
        let leaving = self
            .games
            .change_each(user, |transaction| transaction.withdraw(user));
        leaving.await
    }

    async fn leave_clubs(&self, user: UserId) -> Result<(), ServerError> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        users::lock(&tx, user).await?;
        clubs::depart_all(&tx, user).await?;
        Ok(tx.commit().await?)
    }
}
