//! `parvis admin`: a file per group of tasks. They work on the database, so every node sees the result.

mod accounts;
mod chat;
mod clubs;
mod games;
mod keys;
mod operators;
mod registration;
mod tournaments;

use std::env;

use anyhow::ensure;

use crate::app::App;
use crate::database::{DatabaseSettings, PostgresInstance};
use crate::platform::ids::{ClubId, GameId, TournamentId};
use crate::settings::Settings;
pub(super) use registration::describe as describe_registration;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    task: Task,

    /// Why you do it, for the operators' log.
    #[arg(long, global = true, value_name = "TEXT")]
    reason: Option<String>,

    #[command(flatten)]
    database: DatabaseSettings,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Make an account an operator, who can use the page /operator. Needs --reason.
    Appoint(accounts::Who),
    /// Take that right away. Needs --reason.
    Dismiss {
        #[command(flatten)]
        who: accounts::Who,
        #[command(flatten)]
        last: accounts::Last,
    },
    /// List the operators.
    Operators,
    /// Sign with new keys from now on. Without --revoke, existing tokens stay valid.
    RotateKeys(keys::Rotation),
    /// Give an account a new random password, and end its logins, tokens, apps' grants, mailed links, push and Telegram.
    ResetPassword(accounts::Who),
    /// Keep an account from logging in, end its logins, tokens and webhooks, and resign its games.
    Ban {
        #[command(flatten)]
        who: accounts::Who,
        #[command(flatten)]
        last: accounts::Last,
    },
    /// Lift a ban.
    Unban(accounts::Who),
    /// Give an account another name, with which it logs in from then on. Needs --reason.
    Rename {
        #[command(flatten)]
        who: accounts::Who,
        /// The new name.
        new_name: String,
    },
    /// Set who may register, on every server and at once. Needs --reason.
    Registration {
        /// Who may.
        #[arg(ignore_case = true)]
        mode: registration::Mode,
    },
    /// Print a code for registering on a server that requires an invitation.
    Invite(accounts::Invitation),
    /// Withdraw such a code. Needs --reason.
    Uninvite {
        /// The code.
        code: String,
    },
    /// Give a club another name, and perhaps another description. Needs --reason.
    RenameClub(clubs::Renaming),
    /// Close a club for good. Needs --reason.
    CloseClub {
        /// The club's id.
        id: ClubId,
    },
    /// Give a tournament and its games another name. Needs --reason.
    RenameTournament {
        /// The tournament's id.
        id: TournamentId,
        /// The new name.
        new_name: String,
    },
    /// Cancel a tournament. Needs --reason.
    CancelTournament {
        /// The tournament's id.
        id: TournamentId,
    },
    /// Delete expired rows now. A running server does so every ten minutes.
    Prune,
    /// Verify every game's log, and name those that are damaged.
    Audit,
    /// Make lists, deadlines, ratings, standings and statistics anew from the logs.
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

impl Task {
    /// The others were released without one, and must go on working so.
    fn needs_reason(&self) -> bool {
        matches!(
            self,
            Self::Appoint(_)
                | Self::Dismiss { .. }
                | Self::Rename { .. }
                | Self::Registration { .. }
                | Self::Uninvite { .. }
                | Self::RenameClub(_)
                | Self::CloseClub { .. }
                | Self::RenameTournament { .. }
                | Self::CancelTournament { .. }
        )
    }
}

/// Who is at the keyboard, as far as the environment says.
fn shell_user() -> Option<String> {
    let names = ["SUDO_USER", "USER", "LOGNAME"].into_iter();
    names
        .filter_map(|name| env::var(name).ok())
        .find(|user| !user.is_empty())
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let reason = arguments.reason.as_deref();
    ensure!(
        reason.is_some_and(|reason| !reason.trim().is_empty()) || !arguments.task.needs_reason(),
        "say why with --reason TEXT, which goes into the operators' log"
    );
    let instance = PostgresInstance::open_existing(&arguments.database)?;
    instance.migrate()?;
    let settings: Settings = super::environment::without_flags()?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let app = App::new(&settings, settings.site(), instance.pool()?).await?;
        let mandate = &app.accounts.shell_mandate(shell_user(), reason)?;
        match arguments.task {
            Task::Appoint(who) => operators::appoint(&app, mandate, who).await,
            Task::Dismiss { who, last } => operators::dismiss(&app, mandate, who, last).await,
            Task::Operators => operators::list(&app).await,
            Task::RemoveChatMessage { game, message } => {
                chat::remove(&app, mandate, game, message).await
            }
            Task::RotateKeys(rotation) => keys::rotate(&app, mandate, rotation).await,
            Task::ResetPassword(who) => accounts::reset_password(&app, mandate, who).await,
            Task::Ban { who, last } => accounts::ban(&app, mandate, who, last).await,
            Task::Unban(who) => accounts::unban(&app, mandate, who).await,
            Task::Invite(invitation) => accounts::invite(&app, mandate, invitation).await,
            Task::Rename { who, new_name } => accounts::rename(&app, mandate, who, &new_name).await,
            Task::Registration { mode } => registration::set(&app, mandate, mode).await,
            Task::Uninvite { code } => accounts::uninvite(&app, mandate, &code).await,
            Task::RenameClub(renaming) => clubs::rename(&app, mandate, renaming).await,
            Task::CloseClub { id } => clubs::close(&app, mandate, id).await,
            Task::RenameTournament { id, new_name } => {
                tournaments::rename(&app, mandate, id, &new_name).await
            }
            Task::CancelTournament { id } => tournaments::cancel(&app, mandate, id).await,
            Task::Audit => games::audit(&app).await,
            Task::Rebuild => games::rebuild(&app).await,
            Task::AbortGame { id } => games::abort(&app, mandate, id).await,
            Task::Prune => {
                println!("Deleted {} rows.", app.pruning.prune().await?);
                Ok(())
            }
        }
    })
}
