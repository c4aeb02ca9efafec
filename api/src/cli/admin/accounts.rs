//! Tasks on accounts.

use anyhow::Context;
use jiff::SignedDuration;

use crate::accounts::{IfLast, Mandate, User};
use crate::app::App;
use crate::platform::error::{Code, Error};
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

#[derive(clap::Args)]
pub(super) struct Last {
    /// Do it even if the account is the only operator.
    #[arg(long)]
    even_the_last: bool,
}

impl Last {
    pub(super) fn choice(&self) -> IfLast {
        match self.even_the_last {
            true => IfLast::Proceed,
            false => IfLast::Refuse,
        }
    }

    pub(super) fn explain(error: Error) -> anyhow::Error {
        match error {
            Error::Request(refusal) if refusal.code == Code::WouldLockOut => {
                anyhow::anyhow!("{refusal} Or give --even-the-last.")
            }
            other => other.into(),
        }
    }
}

impl Who {
    pub(super) async fn find(&self, app: &App) -> anyhow::Result<User> {
        let user = app.accounts.find_by_name(&self.name).await?;
        user.with_context(|| format!("no account is called {:?}", self.name))
    }
}

pub(super) async fn reset_password(app: &App, mandate: &Mandate, who: Who) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    let new = secrets::random_text();
    app.accounts
        .replace_password(mandate, user.id, &new)
        .await?;
    eprintln!(
        "{} is logged out everywhere. The new password is:",
        user.name
    );
    println!("{new}");
    Ok(())
}

pub(super) async fn ban(app: &App, mandate: &Mandate, who: Who, last: Last) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    let banned = app.bans.ban(mandate, user.id, last.choice());
    banned.await.map_err(Last::explain)?;
    println!("{} is banned.", user.name);
    Ok(())
}

pub(super) async fn unban(app: &App, mandate: &Mandate, who: Who) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    match app.accounts.lift_ban(mandate, user.id).await? {
        true => println!("{} can log in again.", user.name),
        false => println!("{} is not banned, so nothing was done.", user.name),
    }
    Ok(())
}

pub(super) async fn invite(
    app: &App,
    mandate: &Mandate,
    invitation: Invitation,
) -> anyhow::Result<()> {
    let life = SignedDuration::from_hours(24 * invitation.days);
    let made = app
        .accounts
        .new_registration_code(mandate, invitation.uses, life);
    println!("{}", made.await?.0);
    Ok(())
}

pub(super) async fn uninvite(app: &App, mandate: &Mandate, code: &str) -> anyhow::Result<()> {
    let id = app.accounts.registration_code_id(code).await?;
    app.accounts.withdraw_registration_code(mandate, id).await?;
    println!("The code is withdrawn.");
    Ok(())
}

pub(super) async fn rename(
    app: &App,
    mandate: &Mandate,
    who: Who,
    new_name: &str,
) -> anyhow::Result<()> {
    let user = who.find(app).await?;
    app.accounts.rename(mandate, user.id, new_name).await?;
    let renamed = app.accounts.find(user.id).await?;
    println!("{} now logs in as {}.", user.name, renamed.name);
    Ok(())
}
