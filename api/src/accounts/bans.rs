//! Keeping somebody out. The account and its games stay.

use uuid::Uuid;

use crate::app::App;
use crate::store::{self, users};

pub(crate) async fn ban(app: &App, user: Uuid) -> store::Result<()> {
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    users::set_banned(&tx, user, Some(app.clock.now())).await?;
    super::revoke_everything(&tx, user).await?;
    tx.commit().await
}

pub(crate) async fn lift(app: &App, user: Uuid) -> store::Result<()> {
    users::set_banned(&app.db, user, None).await
}
