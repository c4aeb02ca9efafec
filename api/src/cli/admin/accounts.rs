//! Tasks on accounts.

use anyhow::Context;
use jiff::SignedDuration;

use crate::accounts::User;
use crate::app::App;
use crate::platform::secrets;

#[derive(clap::Args)]
pub(super) struct Who {
    /// The account's name.
    name: String,
}

#[derive(clap::Args)]
pub(super) struct Invitation {
    /// How many people can register with it.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..))]
    uses: i32,

    /// How long it works.
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(i64).range(1..=3650))]
    days: i64,
}

impl Who {
    async fn find(&self, app: &App) -> anyhow::Result<User> {
        let user = app.accounts.find_by_name(&self.name).await?;
        user.with_context(|| format!("no account is called {:?}", self.name))
    }
}

pub(super) async fn reset_password(app: &App, who: Who) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    let new = secrets::random_text();
    app.accounts.replace_password(user.id, &new).await?;
    eprintln!(
        "{} is logged out everywhere. The new password is:",
        user.name
    );
    println!("{new}");
    Ok(())
}

pub(super) async fn ban(app: &App, who: Who) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    app.bans.ban(user.id).await?;
    println!("{} is banned.", user.name);
    Ok(())
}

pub(super) async fn unban(app: &App, who: Who) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    app.accounts.lift_ban(user.id).await?;
    println!("{} can log in again.", user.name);
    Ok(())
}

pub(super) async fn invite(app: &App, invitation: Invitation) -> anyhow::Result<()> {
    let life = SignedDuration::from_hours(24 * invitation.days);
    println!(
        "{}",
        app.accounts
            .new_registration_code(invitation.uses, life)
            .await?
    );
    Ok(())
}
