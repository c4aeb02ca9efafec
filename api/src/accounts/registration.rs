//! Making an account.

use std::net::IpAddr;

use jiff::SignedDuration;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::names;
use crate::app::App;
use crate::notify;
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::store::registration_codes;
use crate::store::users::{self, User};

const MAX_EMAIL_BYTES: usize = 254;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Registration {
    Open,
    Invitation,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewUser {
    /// Letters and digits of any script, spaces and `- _ . '`. Unique regardless of case, spacing
    /// and look-alike letters.
    #[schema(min_length = 1, example = "Esmeralda")]
    name: String,
    #[schema(min_length = 8, max_length = 256, format = Password, example = "a goat named Djali")]
    password: String,
    /// Where to send notifications.
    #[schema(example = "esmeralda@example.org")]
    email: Option<String>,
    /// Shows other players that a program plays this account.
    #[serde(default)]
    bot: bool,
    /// A code from the operator, where registration is by invitation.
    invitation: Option<String>,
}

pub(crate) async fn register(app: &App, from: IpAddr, new: NewUser) -> Result<User, Problem> {
    let name = names::parse(&new.name)?;
    let invitation = match (app.settings.registration, new.invitation) {
        (Registration::Open, _) => None,
        (Registration::Invitation, Some(code)) => {
            Some(secrets::digest(&code.trim().to_lowercase()))
        }
        (Registration::Invitation, None) => {
            return Err(uninvited(
                "Ask the operator for a code, and send it as `invitation`.",
            ));
        }
    };
    app.limits
        .passwords_by_address
        .take(from, app.clock.now())?;
    let email = new.email.filter(|email| !email.trim().is_empty());
    let user = User {
        id: Uuid::new_v4(),
        name: name.text.clone(),
        email: email.as_deref().map(parse_email).transpose()?,
        password_hash: app.passwords.hash("password", &new.password).await?,
        bot: new.bot,
        created_at: app.clock.now(),
        banned: false,
    };
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    if let Some(code) = invitation
        && !registration_codes::redeem(&tx, &code, user.created_at).await?
    {
        return Err(uninvited(
            "This code is unknown, used up or expired. Ask for another.",
        ));
    }
    if !users::insert(&tx, &user, &name).await? {
        return Err(names::taken());
    }
    if user.email.is_some() {
        notify::mail::account::ask_to_verify(&tx, user.id, user.created_at).await?;
    }
    tx.commit().await?;
    app.notifier.mailer.wake();
    Ok(user)
}

pub(crate) fn parse_email(typed: &str) -> Result<String, Problem> {
    let email = typed.trim();
    if email.len() > MAX_EMAIL_BYTES || email.parse::<lettre::Address>().is_err() {
        return Err(Problem::invalid_field(
            "email",
            "Give an address such as name@example.org.",
        ));
    }
    Ok(email.to_owned())
}

/// Makes a code with which `uses` people can register.
pub(crate) async fn invite(app: &App, uses: i32, life: SignedDuration) -> Result<String, Problem> {
    let code = hex::encode(secrets::random_bytes::<12>());
    registration_codes::insert(
        &app.db,
        &secrets::digest(&code),
        uses,
        app.clock.now() + life,
    )
    .await?;
    Ok(code)
}

fn uninvited(detail: &'static str) -> Problem {
    Problem::new(Code::InvitationRequired, detail).at("invitation")
}
