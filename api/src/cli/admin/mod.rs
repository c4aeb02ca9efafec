//! `parvis admin`: a file per group of tasks. They work on the database, so every node sees the result.

mod accounts;
mod chat;
mod games;
mod keys;

use crate::app::App;
use crate::database::{DatabaseSettings, PostgresInstance};
use crate::platform::ids::GameId;
use crate::settings::Settings;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    task: Task,

    #[command(flatten)]
    database: DatabaseSettings,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Sign with new keys from now on. Without --revoke, existing tokens stay valid.
    RotateKeys(keys::Rotation),
    /// Give an account a new random password, and end its logins and API tokens.
    ResetPassword(accounts::Who),
    /// Keep an account from logging in, end its logins, tokens and webhooks, and resign its games.
    Ban(accounts::Who),
    /// Lift a ban.
    Unban(accounts::Who),
    /// Print a code for registering on a server that requires an invitation.
    Invite(accounts::Invitation),
    /// Delete expired rows now. A running server does so every ten minutes.
    Prune,
    /// Verify every game's log, and name those that are damaged.
    Audit,
    /// Make lists, deadlines and ratings anew from the logs.
    Rebuild,
    /// Call a game off, even one whose log is damaged.
    AbortGame {
        /// The game's id.
        id: GameId,
    },
    /// Remove one message from a game's chat.
    RemoveChatMessage {
        /// The game's id.
        game: GameId,
        /// The message's id.
        message: i64,
    },
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let instance = PostgresInstance::open_existing(&arguments.database)?;
    instance.migrate()?;
    let settings: Settings = super::environment::without_flags()?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let app = App::new(&settings, settings.site(), instance.pool()?).await?;
        match arguments.task {
            Task::RemoveChatMessage { game, message } => chat::remove(&app, game, message).await,
            Task::RotateKeys(rotation) => keys::rotate(&app, rotation).await,
            Task::ResetPassword(who) => accounts::reset_password(&app, who).await,
            Task::Ban(who) => accounts::ban(&app, who).await,
            Task::Unban(who) => accounts::unban(&app, who).await,
            Task::Invite(invitation) => accounts::invite(&app, invitation).await,
            Task::Audit => games::audit(&app).await,
            Task::Rebuild => games::rebuild(&app).await,
            Task::AbortGame { id } => games::abort(&app, id).await,
            Task::Prune => {
                println!("Deleted {} rows.", app.pruning.prune().await?);
                Ok(())
            }
        }
    })
}
