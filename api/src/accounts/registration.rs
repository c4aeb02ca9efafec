//! Making an account.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::names::Name;
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::users::{self, User};

const MAX_EMAIL_BYTES: usize = 254;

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
}

pub(crate) async fn register(app: &App, new: NewUser) -> Result<User, Problem> {
    let name = Name::parse(&new.name)?;
    let email = new.email.filter(|email| !email.trim().is_empty());
    let user = User {
        id: Uuid::new_v4(),
        name: name.text,
        email: email.as_deref().map(parse_email).transpose()?,
        password_hash: app.passwords.hash("password", &new.password).await?,
        bot: new.bot,
        created_at: app.clock.now(),
        banned: false,
    };
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    if !users::insert(&tx, &user, &name.key).await? {
        return Err(name_taken());
    }
    tx.commit().await?;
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

pub(super) fn name_taken() -> Problem {
    let detail = "Somebody has this name, or one that looks like it. Choose another.";
    Problem::new(Code::NameTaken, detail).at("name")
}
