//! Showing a user what an app asks for, and taking their answer. Only a login can give one.

use std::net::IpAddr;
use std::time::Duration;

use parvis_domain::text;

use super::asking::{Parameters, Refusal, callback_url};
use crate::accounts::Accounts;
use crate::accounts::caller::Login;
use crate::database::Transaction;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::UserId;
use crate::platform::public_url::PublicUrl;
use crate::platform::secrets;
use crate::store::accounts::api_tokens::{self, StoredToken};
use crate::store::accounts::oauth_codes::{self, Asked};

const CODE_LIFE: Duration = Duration::from_secs(120);
pub(crate) const DEVICE_CODE_SECONDS: u64 = 15 * 60;
pub(crate) const POLL_SECONDS: u64 = 5;
const MAX_GRANTS: usize = 50;
/// RFC 8628's: it has no vowels, so it spells no words, and no letter that looks like a digit.
const USER_CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

fn new_user_code() -> String {
    let letter = |_| {
        let number = u64::from_le_bytes(secrets::random_bytes()) % USER_CODE_LETTERS.len() as u64;
        char::from(USER_CODE_LETTERS[number as usize])
    };
    (0..8).map(letter).collect()
}

/// Without the dash, spaces and lower case that people type.
fn tidy_user_code(typed: &str) -> String {
    let letters = typed.chars().filter(char::is_ascii_alphanumeric);
    String::from_iter(letters).to_ascii_uppercase()
}

fn no_such_code() -> Error {
    Error::refused(Code::NotFound, text!("oauth-no-user-code"))
}

/// The account must be locked.
pub(super) async fn check_room(tx: &Transaction<'_>, user: UserId) -> Result<(), Error> {
    if api_tokens::of_user(tx, user, true).await?.len() < MAX_GRANTS {
        return Ok(());
    }
    let detail = text!("oauth-grant-limit", most = MAX_GRANTS);
    Err(Error::refused(Code::LimitReached, detail))
}

impl Accounts {
    /// What the query of an authorization request asks for.
    pub(crate) fn authorization(&self, query: &str) -> Result<Asked, Error> {
        let asked = Parameters::parse(query.as_bytes()).and_then(|given| given.with_a_callback());
        asked.map_err(Refusal::for_the_user)
    }

    /// Gives the address that takes the answer to the app.
    pub(crate) async fn answer_authorization(
        &self,
        login: Login,
        query: &str,
        allow: bool,
        issuer: &PublicUrl,
    ) -> Result<String, Error> {
        let given = Parameters::parse(query.as_bytes()).map_err(Refusal::for_the_user)?;
        let asked = given.with_a_callback().map_err(Refusal::for_the_user)?;
        let mut url = callback_url(given.get("redirect_uri").unwrap_or_default())?;
        let answer = match allow {
            true => ("code", self.issue_code(login, &asked).await?),
            false => ("error", "access_denied".to_owned()),
        };
        url.query_pairs_mut()
            .extend_pairs([answer])
            .extend_pairs(given.get("state").map(|state| ("state", state)))
            // RFC 9207: an app that uses several servers can so tell which has answered.
            .append_pair("iss", issuer.as_str());
        Ok(url.into())
    }

    async fn issue_code(&self, login: Login, asked: &Asked) -> Result<String, Error> {
        self.consents.take(login.user)?;
        let (code, until) = (secrets::random_text(), self.clock.now() + CODE_LIFE);
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        login.hold(&tx).await?;
        check_room(&tx, login.user).await?;
        oauth_codes::insert(
            &tx,
            &secrets::digest(&code),
            asked,
            (Some(login.id), None),
            until,
        )
        .await?;
        tx.commit().await?;
        Ok(code)
    }

    /// Gives the device's code, and the one that its user types.
    pub(crate) async fn begin_device_flow(
        &self,
        from: IpAddr,
        given: &Parameters,
    ) -> Result<(String, String), Refusal> {
        let asked = given.of_a_device()?;
        self.attempts_by_address.take(from)?;
        let (code, user_code) = (secrets::random_text(), new_user_code());
        let until = self.clock.now() + Duration::from_secs(DEVICE_CODE_SECONDS);
        let hash = secrets::digest(&code);
        if !oauth_codes::insert(&self.db, &hash, &asked, (None, Some(&user_code)), until).await? {
            // Another device has those letters, so asking again helps.
            return Err(ServerError::Overloaded.into());
        }
        Ok((code, format!("{}-{}", &user_code[..4], &user_code[4..])))
    }

    pub(crate) async fn device_request(&self, login: Login, typed: &str) -> Result<Asked, Error> {
        self.consents.take(login.user)?;
        let found =
            oauth_codes::unanswered(&self.db, &tidy_user_code(typed), self.clock.now()).await?;
        Ok(found.ok_or_else(no_such_code)?.asked)
    }

    pub(crate) async fn answer_device(
        &self,
        login: Login,
        typed: &str,
        allow: bool,
    ) -> Result<(), Error> {
        self.consents.take(login.user)?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        login.hold(&tx).await?;
        if allow {
            check_room(&tx, login.user).await?;
        }
        let (code, by) = (tidy_user_code(typed), allow.then_some(login.id));
        if !oauth_codes::answer(&tx, &code, by, self.clock.now()).await? {
            return Err(no_such_code());
        }
        Ok(tx.commit().await?)
    }

    /// The newest first.
    pub(crate) async fn grants(&self, user: UserId) -> Result<Vec<StoredToken>, ServerError> {
        Ok(api_tokens::of_user(&self.db, user, true).await?)
    }
}
