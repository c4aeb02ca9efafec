//! Erasing an account. Its row stays as a tombstone, so no foreign key cascades: each area removes
//! its own part here. Game logs hold only the opaque id, and are not touched.

use std::sync::Arc;

use crate::accounts::{Accounts, Caller, spare_last_operator};
use crate::database::Database;
use crate::notify::Notifier;
use crate::platform::clock::Clock;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::UserId;
use crate::play::Games;
use crate::store::accounts::users;
use crate::store::archive::filing;
use crate::store::clubs;
use crate::store::credentials::revoke_credentials;
use crate::store::games::{deletion, idempotency};
use crate::store::operator::{acts, reports, roles};
use crate::store::social::{listed_bots, personal_data};
use crate::store::tournaments;
use crate::tournaments::Tournaments;

pub(crate) struct Erasure {
    pub(crate) db: Database,
    pub(crate) clock: Clock,
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) games: Arc<Games>,
    pub(crate) tournaments: Arc<Tournaments>,
    pub(crate) notifier: Arc<Notifier>,
}

impl Erasure {
    pub(crate) async fn erase(&self, caller: Caller) -> Result<(), Error> {
        let login = caller.login()?;
        let user = login.user;
        self.accounts.authenticator.confirm(caller).await?;
        let is_operator = self.accounts.own(user).await?.operator;
        spare_last_operator(&self.db, user).await?;
        // Leaving a game may end a round, and the next must not be paired with them.
        if let Err(error) = self.tournaments.leave_all(user).await {
            tracing::warn!(%error, "tournaments learn of an erasure only after it");
        }
        // First, so that the user can still ask again if this breaks off.
        self.leave_games(user).await?;

        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        if is_operator {
            // The only other one may have gone meanwhile.
            roles::lock(&tx).await?;
            spare_last_operator(&tx, user).await?;
        }
        login.hold(&tx).await?;
        idempotency::erase(&tx, user).await?;
        // Before any shared row is locked, as in every change to a club.
        clubs::erase(&tx, user).await?;
        tournaments::erase(&tx, user).await?;
        revoke_credentials(&tx, user).await?;
        // Before any game's row is locked, as in filing one.
        filing::erase(&tx, user).await?;
        personal_data::erase(&tx, user).await?;
        deletion::delete_imports(&tx, user).await?;
        listed_bots::delete(&tx, user).await?;
        reports::erase(&tx, user).await?;
        acts::erase(&tx, user).await?;
        self.notifier.erase(&tx, user).await?;
        users::erase(&tx, user, self.clock.now()).await?;
        tx.commit().await?;
        drop(connection);

        self.accounts.authenticator.forget(user);
        self.accounts.directory.forget(user);
        if let Err(error) = self.leave_games(user).await {
            tracing::warn!(%error, "games joined during an erasure are left for later");
        }
        Ok(())
    }

    async fn leave_games(&self, user: UserId) -> Result<(), ServerError> {
        let leaving = self
            .games
            .change_each(user, |transaction| transaction.withdraw(user));
        leaving.await
    }
}
