//! Erasing an account. Its row stays as a tombstone, so no foreign key cascades: each area removes
//! its own part here. Game logs hold only the opaque id, and are not touched.

use jiff::Timestamp;
use uuid::Uuid;

use super::Caller;
use crate::app::App;
use crate::database::Transaction;
use crate::problem::Problem;
use crate::store;

pub(crate) async fn erase(app: &App, caller: Caller) -> Result<(), Problem> {
    let login = caller.login()?;
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    login.hold(&tx).await?;
    remove_personal_data(&tx, login.user, app.clock.now()).await?;
    tx.commit().await?;
    app.authenticator.forget(login.user);
    app.directory.forget(login.user);
    Ok(())
}

async fn remove_personal_data(
    tx: &Transaction<'_>,
    user: Uuid,
    now: Timestamp,
) -> store::Result<()> {
    super::revoke_everything(tx, user).await?;
    store::users::erase(tx, user, now).await
}
