//! An account's address: verifying it, changing it, and resetting the password through it.

use std::time::Duration;

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::password;
use crate::accounts::registration::parse_email;
use crate::app::App;
use crate::database::{Sql, Transaction};
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::store::mail_queue::{self, AboutAccount, AccountMail};
use crate::store::mailboxes::{self, Mailbox, Rejection, Token};

const HOUR: Duration = Duration::from_secs(3600);
const VERIFICATIONS_PER_HOUR: i64 = 5;

/// Your address, and whether mail reaches it.
#[derive(Serialize, ToSchema)]
pub(crate) struct EmailStatus {
    #[schema(required, example = "esmeralda@example.org")]
    address: Option<String>,
    /// Notices of games and password resets go only to a verified address.
    verified: bool,
    /// The address that takes over once the link mailed to it is opened.
    #[schema(required)]
    pending: Option<String>,
    /// A rejected address has to be verified anew.
    #[schema(required)]
    rejection: Option<Rejection>,
}

impl From<Mailbox> for EmailStatus {
    fn from(mailbox: Mailbox) -> Self {
        Self {
            address: mailbox.address,
            verified: mailbox.verified,
            pending: mailbox.pending,
            rejection: mailbox.rejection,
        }
    }
}

pub(super) async fn open(db: &impl Sql, user: Uuid) -> Result<Mailbox, Problem> {
    let mailbox = mailboxes::open(db, user).await?;
    mailbox.ok_or_else(|| Problem::new(Code::InvalidToken, "The account has been erased."))
}

pub(crate) async fn status(app: &App, user: Uuid) -> Result<EmailStatus, Problem> {
    Ok(open(&app.db, user).await?.into())
}

async fn enqueue(
    tx: &Transaction<'_>,
    user: Uuid,
    (kind, address): (AccountMail, &str),
    detail: Option<String>,
    now: Timestamp,
) -> Result<(), Problem> {
    let address = address.to_owned();
    let mail = AboutAccount {
        kind,
        address,
        detail,
    };
    Ok(mail_queue::enqueue(tx, user, &mail, now).await?)
}

/// Mails a link to the address that awaits one, if any does.
pub(crate) async fn ask_to_verify(
    tx: &Transaction<'_>,
    user: Uuid,
    now: Timestamp,
) -> Result<EmailStatus, Problem> {
    let mailbox = open(tx, user).await?;
    if let Some(address) = mailbox.unverified() {
        let kind = AccountMail::VerifyAddress;
        if mail_queue::count_since(tx, user, kind, now - HOUR).await? >= VERIFICATIONS_PER_HOUR {
            let detail = format!("You can ask for {VERIFICATIONS_PER_HOUR} such mails an hour.");
            return Err(Problem::new(Code::RateLimited, detail).retry_after(HOUR));
        }
        enqueue(tx, user, (kind, address), None, now).await?;
    }
    Ok(mailbox.into())
}

impl Mailbox {
    pub(super) fn unverified(&self) -> Option<&str> {
        let first = self.address.as_deref().filter(|_| !self.verified);
        self.pending.as_deref().or(first)
    }
}

/// Changes a mailbox's addresses, and mails a link if one of them then needs it.
async fn edit(
    app: &App,
    user: Uuid,
    change: impl FnOnce(&mut Mailbox),
) -> Result<EmailStatus, Problem> {
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    let mut mailbox = open(&tx, user).await?;
    change(&mut mailbox);
    mailboxes::set_addresses(&tx, &mailbox).await?;
    let status = ask_to_verify(&tx, user, app.clock.now()).await?;
    tx.commit().await?;
    app.notifier.mailer.wake();
    Ok(status)
}

pub(crate) async fn send_again(app: &App, user: Uuid) -> Result<EmailStatus, Problem> {
    edit(app, user, |_| {}).await
}

/// A verified address goes on working until the new one is verified.
pub(crate) async fn change(app: &App, user: Uuid, address: String) -> Result<EmailStatus, Problem> {
    edit(app, user, |mailbox| {
        let address = Some(address);
        if mailbox.verified {
            mailbox.pending = address.filter(|new| Some(new) != mailbox.address.as_ref());
        } else {
            (mailbox.address, mailbox.pending) = (address, None);
        }
    })
    .await
}

pub(crate) async fn remove(app: &App, user: Uuid) -> Result<(), Problem> {
    let forget = |mailbox: &mut Mailbox| {
        (mailbox.address, mailbox.verified, mailbox.pending) = (None, false, None);
    };
    edit(app, user, forget).await.map(drop)
}

fn dead_link() -> Problem {
    let detail = "The link has expired, was used already or is incomplete. Ask for a new one.";
    Problem::new(Code::InvalidLink, detail).at("token")
}

async fn find_token(app: &App, hash: &[u8], kind: AccountMail) -> Result<Token, Problem> {
    let token = mailboxes::find_token(&app.db, hash, kind, app.clock.now()).await?;
    token.ok_or_else(dead_link)
}

/// Locks the mailbox, and uses the token up unless the transaction is rolled back.
async fn spend(tx: &Transaction<'_>, hash: &[u8], token: &Token) -> Result<Mailbox, Problem> {
    let mailbox = mailboxes::open(tx, token.user).await?;
    let spent = mailboxes::spend_token(tx, hash).await?;
    mailbox.filter(|_| spent).ok_or_else(dead_link)
}

pub(crate) async fn verify(app: &App, token: &str) -> Result<(), Problem> {
    let (hash, now) = (secrets::digest(token.trim()), app.clock.now());
    let token = find_token(app, &hash, AccountMail::VerifyAddress).await?;
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    let mut mailbox = spend(&tx, &hash, &token).await?;
    if mailbox.unverified() != Some(token.address.as_str()) {
        return Err(dead_link());
    }
    match mailbox
        .address
        .replace(token.address)
        .filter(|_| mailbox.verified)
    {
        Some(old) => {
            enqueue(
                &tx,
                token.user,
                (AccountMail::AddressReplaced, &old),
                None,
                now,
            )
            .await?
        }
        None => mail_queue::enqueue_open_turns(&tx, token.user, now).await?,
    }
    (mailbox.verified, mailbox.pending) = (true, None);
    mailboxes::set_addresses(&tx, &mailbox).await?;
    tx.commit().await?;
    app.notifier.mailer.wake();
    Ok(())
}

/// Does the same, as far as the caller can tell, whether or not the address has an account.
pub(crate) async fn forgot_password(app: &App, address: &str) -> Result<(), Problem> {
    mail_queue::enqueue_resets(&app.db, &parse_email(address)?, app.clock.now()).await?;
    app.notifier.mailer.wake();
    Ok(())
}

pub(crate) async fn reset_password(app: &App, token: &str, new: &str) -> Result<(), Problem> {
    let hash = secrets::digest(token.trim());
    let token = find_token(app, &hash, AccountMail::ResetPassword).await?;
    let password_hash = app.passwords.hash("password", new).await?;
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    let mut mailbox = spend(&tx, &hash, &token).await?;
    if mailbox.address != Some(token.address) {
        return Err(dead_link());
    }
    // Whoever had the old password may have asked for the change.
    mailbox.pending = None;
    mailboxes::set_addresses(&tx, &mailbox).await?;
    password::overwrite(&tx, token.user, &password_hash).await?;
    tx.commit().await?;
    app.authenticator.forget(token.user);
    Ok(())
}

pub(in crate::notify) async fn report_webhook(
    tx: &Transaction<'_>,
    user: Uuid,
    detail: String,
    now: Timestamp,
) -> Result<(), Problem> {
    let address = mailboxes::open(tx, user)
        .await?
        .and_then(|mailbox| mailbox.address);
    match address {
        Some(address) => {
            enqueue(
                tx,
                user,
                (AccountMail::WebhookDisabled, &address),
                Some(detail),
                now,
            )
            .await
        }
        None => Ok(()),
    }
}
