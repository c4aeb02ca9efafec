//! Checking and replacing an account's password.

use std::net::IpAddr;

use uuid::Uuid;

use super::Caller;
use crate::app::App;
use crate::database::Transaction;
use crate::problem::{Code, Problem};
use crate::store::logins;
use crate::store::users::{self, User};

/// Whether `guess` is the password of `user`, who goes by `name`. Only wrong guesses count against
/// the name, and they count the same whether or not it exists.
pub(super) async fn check(
    app: &App,
    from: IpAddr,
    name: &str,
    user: Option<&User>,
    guess: &str,
) -> Result<bool, Problem> {
    let (limits, now) = (&app.limits, app.clock.now());
    let key = (super::names::key(name).unwrap_or_default(), from);
    limits.passwords_by_address.take(from, now)?;
    // Taken first and given back later, or guesses sent together would all get through.
    limits.guesses_by_name_and_address.take(key.clone(), now)?;
    limits.guesses_by_name.take(key.0.clone(), now)?;
    let matches = app
        .passwords
        .matches(guess, user.map(|user| user.password_hash.as_str()))
        .await;
    if !matches!(matches, Ok(false)) {
        limits.guesses_by_name_and_address.give_back(&key);
        limits.guesses_by_name.give_back(&key.0);
    }
    matches
}

/// Has a user who is logged in prove that they know their password, given in the body's `field`.
pub(crate) async fn confirm(
    app: &App,
    from: IpAddr,
    user: Uuid,
    (field, guess): (&str, &str),
) -> Result<User, Problem> {
    let user = super::load(app, user).await?;
    if !check(app, from, &user.name, Some(&user), guess).await? {
        let detail = "This is not your current password.";
        return Err(Problem::new(Code::WrongPassword, detail).at(field));
    }
    Ok(user)
}

/// For an owner who knows the password. Ends their other logins.
pub(crate) async fn change(
    app: &App,
    from: IpAddr,
    caller: Caller,
    current: &str,
    new: &str,
) -> Result<(), Problem> {
    let login = caller.login()?;
    let user = confirm(app, from, login.user, ("current_password", current)).await?;
    let hash = app.passwords.hash("new_password", new).await?;

    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    login.hold(&tx).await?;
    users::set_password_hash(&tx, user.id, &hash).await?;
    logins::delete_all(&tx, user.id, Some(login.id)).await?;
    tx.commit().await?;
    app.authenticator.forget(user.id);
    Ok(())
}

/// For an owner who has lost the password, perhaps to somebody else. Ends every login and revokes
/// every API token.
pub(crate) async fn replace(app: &App, user: Uuid, new: &str) -> Result<(), Problem> {
    let hash = app.passwords.hash("new_password", new).await?;
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    overwrite(&tx, user, &hash).await?;
    tx.commit().await?;
    app.authenticator.forget(user);
    Ok(())
}

/// The part of [`replace`] that is stored.
pub(crate) async fn overwrite(tx: &Transaction<'_>, user: Uuid, hash: &str) -> Result<(), Problem> {
    users::set_password_hash(tx, user, hash).await?;
    Ok(super::revoke_everything(tx, user).await?)
}
