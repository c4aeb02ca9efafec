//! Erasing an account. Its row stays as a tombstone, so no foreign key cascades: each area removes
//! its own part here. Game logs hold only the opaque id, and are not touched.

use jiff::Timestamp;
use uuid::Uuid;

use super::Caller;
use crate::app::App;
use crate::database::Transaction;
use crate::problem::Problem;
use crate::{play, store};

pub(crate) async fn erase(app: &App, caller: Caller) -> Result<(), Problem> {
    let login = caller.login()?;
    caller.confirm(app).await?;
    // First, so that the user can still ask again if this breaks off.
    leave_games(app, login.user).await?;
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    login.hold(&tx).await?;
    remove_personal_data(&tx, login.user, app.clock.now()).await?;
    tx.commit().await?;
    app.authenticator.forget(login.user);
    app.directory.forget(login.user);
    drop(connection);
    if let Err(problem) = leave_games(app, login.user).await {
        tracing::warn!(error = %problem, "games joined during an erasure are left to their clocks");
    }
    Ok(())
}

async fn leave_games(app: &App, user: Uuid) -> Result<(), Problem> {
    play::change_each(app, user, |sitting| sitting.withdraw(user)).await
}

async fn remove_personal_data(
    tx: &Transaction<'_>,
    user: Uuid,
    now: Timestamp,
) -> store::Result<()> {
    super::revoke_everything(tx, user).await?;
    store::social_data::erase(tx, user, play::new_revision()).await?;
    store::outbox::erase(tx, user).await?;
    store::users::erase(tx, user, now).await
}
