//! Keeping two users apart.

use uuid::Uuid;

use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::{blocks, invitations};

const MOST_BLOCKS: usize = 1000;

pub(crate) async fn block(app: &App, user: Uuid, other: Uuid) -> Result<(), Problem> {
    if user == other {
        return Err(Problem::new(
            Code::InvalidField,
            "You cannot block yourself.",
        ));
    }
    let blocked = blocks::by(&app.db, user).await?;
    if blocked.len() >= MOST_BLOCKS && !blocked.contains(&other) {
        let detail = format!("You have blocked {MOST_BLOCKS} users. Unblock one first.");
        return Err(Problem::new(Code::LimitReached, detail));
    }
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    blocks::insert(&tx, user, other).await?;
    invitations::dismiss_between(&tx, user, other).await?;
    Ok(tx.commit().await?)
}
