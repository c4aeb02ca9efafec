//! Moderating chat.

use anyhow::ensure;
use uuid::Uuid;

use crate::app::App;
use crate::store::chat;

pub(super) async fn remove(app: &App, game: Uuid, message: i64) -> anyhow::Result<()> {
    ensure!(
        chat::remove(&app.db, game, message).await?,
        "game {game} has no chat message {message}"
    );
    println!("Removed message {message} from game {game}.");
    Ok(())
}
