//! Claiming a user for whom something is due, and sending them one mail.

use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::text::Language;
use parvis_domain::text;
use uuid::Uuid;

use super::letter::{Letter, on_the_wire};
use super::section::{self, Section};
use super::transport::SendError;
use super::{Mailer, after_push};
use crate::notify::content::{Audience, Bulletin, Telling};
use crate::notify::piles::{Pile, RETRY_DAMAGED, Unsent, due_piles, ids, retry_wait};
use crate::notify::text::language_of;
use crate::platform::error::ServerError;
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::party::Party;
use crate::platform::secrets;
use crate::platform::workers::Wakeup;
use crate::store::notify::account_mail::{AboutAccount, AccountMail};
use crate::store::notify::mail_queue::{self, QUEUE};
use crate::store::notify::mailboxes::{self, Mailbox, Token};
use crate::store::notify::notice::Notice;
use crate::store::notify::preferences::{EmailMode, OwnChannel};
use crate::store::notify::queued::Queued;
use crate::store::notify::{outcomes, subscriptions};

/// Long enough for an operator to mend a relay that refuses everything. A mail that is still refused
/// then probably goes to a dead mailbox, on a server that gives no enhanced codes.
const RETRY_REFUSED: Duration = Duration::from_secs(5 * 24 * 3600);
/// When more subjects than this are due together, as after a night or an outage, they share a mail.
const MAX_SEPARATE_MAILS: usize = 3;
/// A mail takes no further subject once it has this much text, since mail servers refuse large ones.
const MAX_TEXT_BYTES: usize = 100_000;
const RENEW_LEASE: Duration = Duration::from_secs(15);
const HOUR: u64 = 3600;

impl LeasedQueue for Mailer {
    type Job = Mailbox;

    const NAME: &'static str = "mail";
    const AT_ONCE: usize = 4;
    const LEASE: Duration = Duration::from_secs(50);
    const POLL: Duration = Duration::from_secs(1);

    fn wakeup(&self) -> &Wakeup {
        &self.due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<Mailbox>, ServerError> {
        Ok(mail_queue::claim(&self.db, lease, &self.view.passed_over(), limit).await?)
    }

    /// A slow mail server may take minutes. The lease is renewed meanwhile, so that it can be short
    /// enough for another process to take over soon after this one dies.
    async fn work(&self, mailbox: Mailbox, mut lease: Lease) -> Result<(), ServerError> {
        let mut sending = std::pin::pin!(Party::of(mailbox.user).charge(self.send_next(&mailbox)));
        loop {
            match tokio::time::timeout(RENEW_LEASE, &mut sending).await {
                Ok(sent) => break sent?,
                Err(_) => {
                    let until = self.clock.now() + Self::LEASE;
                    // Without the database nobody else can claim it either, and the mail goes on.
                    if mail_queue::renew(&self.db, mailbox.user, lease, until)
                        .await
                        .is_ok()
                    {
                        lease.until = until;
                    }
                }
            }
        }
        Ok(mail_queue::release(&self.db, mailbox.user, lease).await?)
    }
}

impl Mailer {
    async fn send_next(&self, mailbox: &Mailbox) -> Result<(), ServerError> {
        let waiting = mail_queue::waiting(&self.db, mailbox.user, &self.view.passed_over()).await?;
        let now = self.clock.now();
        // Left due, such a row would have its user claimed again without a pause.
        for id in waiting.malformed {
            tracing::warn!(mail = %id, "a row of the mail queue cannot be read");
            QUEUE.hold(&self.db, &[(id, now + RETRY_DAMAGED)]).await?;
        }
        match waiting.account.iter().find(|mail| mail.due_at <= now) {
            Some(mail) => self.send_account_mail(mailbox, mail, now).await,
            None => self.send_notices(mailbox, &waiting.notices, now).await,
        }
    }

    async fn send_account_mail(
        &self,
        mailbox: &Mailbox,
        mail: &Queued<AboutAccount>,
        now: Timestamp,
    ) -> Result<(), ServerError> {
        let AboutAccount { kind, address, .. } = &mail.about;
        let on_file = mailbox.address.as_ref() == Some(address);
        let (wanted, hours, has_token) = match kind {
            AccountMail::VerifyAddress => (mailbox.unverified() == Some(address), 72, true),
            AccountMail::ResetPassword => (on_file && mailbox.verified, 1, true),
            AccountMail::AddressReplaced => (true, 120, false),
            AccountMail::WebhookDisabled => (on_file, 120, false),
            AccountMail::Test => (on_file && mailbox.verified, 1, false),
        };
        let life = Duration::from_secs(hours * HOUR);
        if !wanted || mail.created_at + life < now {
            return Ok(mail_queue::finish(&self.db, &[mail.id]).await?);
        }
        // Made only now, so that the database never holds a token that works.
        let secret = secrets::random_text();
        if has_token {
            let token = Token {
                user: mailbox.user,
                address: address.clone(),
            };
            mailboxes::insert_token(
                &self.db,
                &secrets::digest(&secret),
                *kind,
                &token,
                now + life,
            )
            .await?;
        }
        let tag = mailbox
            .language
            .as_deref()
            .or(mail.about.asked_in.as_deref());
        let language = language_of(self.languages, tag);
        let letter =
            Letter::about_account(&self.public_url, language, mailbox, &mail.about, &secret);
        self.post(mailbox, address, letter, &[mail]).await
    }

    async fn send_notices(
        &self,
        mailbox: &Mailbox,
        waiting: &[Queued<Notice>],
        now: Timestamp,
    ) -> Result<(), ServerError> {
        let mode = mailbox.preferences.mode;
        let (Some(address), true) = (&mailbox.address, mailbox.verified && mode != EmailMode::Off)
        else {
            return Ok(mail_queue::finish(&self.db, &ids(waiting)).await?);
        };

        let language = language_of(self.languages, mailbox.language.as_deref());
        let (mut held, mut spent) = (Vec::new(), Vec::new());
        let (mut bulletins, mut told) = (Vec::new(), Vec::new());
        let working = self.channels_before_mail(mailbox).await?;
        for mut pile in due_piles(waiting, now) {
            let pushed = after_push::hold_back(&mut pile, &mailbox.preferences, &working, now);
            if let Some(pushed) = pushed {
                held.extend(pushed.rows.iter().map(|row| (row.id, pushed.look_again)));
                spent.extend(ids(pushed.overtaken));
            }
            if pile.is_empty() {
                continue;
            }
            match self.decide(mailbox, language, &pile, now).await? {
                Ok(news) => {
                    bulletins.push(news);
                    told.push(pile);
                }
                Err(Unsent::HoldUntil(time)) => held.extend(pile.iter().map(|row| (row.id, time))),
                Err(Unsent::Discard) => spent.extend(ids(pile)),
                Err(Unsent::PassOver) => {}
            }
        }
        if !held.is_empty() {
            QUEUE.hold(&self.db, &held).await?;
        }
        if !spent.is_empty() {
            mail_queue::finish(&self.db, &spent).await?;
        }
        if bulletins.is_empty() {
            return Ok(());
        }
        if let Err(spent) = self.about_games.take(mailbox.user) {
            let later = now + spent.retry_after.unwrap_or_default();
            let held = told.iter().flatten().map(|row| (row.id, later));
            return Ok(QUEUE.hold(&self.db, &Vec::from_iter(held)).await?);
        }
        let count = if mode == EmailMode::Immediate && bulletins.len() <= MAX_SEPARATE_MAILS {
            1
        } else {
            how_many_fit(bulletins.iter().map(section::bytes))
        };
        // The others stay due, and go in the next rounds.
        bulletins.truncate(count);
        told.truncate(count);
        let mut sections = Vec::new();
        for bulletin in bulletins {
            let asking = bulletin.of_game().filter(|own| own.decision.is_some());
            let wait = asking.and_then(|own| own.wait);
            let link = match wait.filter(|_| mailbox.preferences.mail_links) {
                Some(wait) => Some(self.links.issue(wait, address).await?),
                None => None,
            };
            sections.push(Section { bulletin, link });
        }
        let letter = Letter::about_notices(&self.public_url, language, mailbox, &sections);
        self.post(mailbox, address, letter, &told.concat()).await
    }

    /// The channels that the user wants tried before mail, and that reach them.
    async fn channels_before_mail(
        &self,
        mailbox: &Mailbox,
    ) -> Result<Vec<OwnChannel>, ServerError> {
        if mailbox.preferences.mail_after_push_hours.is_none() {
            return Ok(Vec::new());
        }
        let mut working = subscriptions::working(&self.db, mailbox.user).await?;
        working.retain(|channel| *channel != OwnChannel::Telegram || self.has_telegram);
        Ok(working)
    }

    async fn decide(
        &self,
        mailbox: &Mailbox,
        language: &Language,
        pile: &Pile<'_>,
        now: Timestamp,
    ) -> Result<Result<Bulletin, Unsent>, ServerError> {
        let preferences = &mailbox.preferences;
        let wanted = (pile.iter()).filter(|row| preferences.wants(OwnChannel::Email, &row.about));
        let (notices, times): (Vec<_>, Vec<_>) = wanted
            .map(|row| {
                let time = preferences.mail_time(row.about.kind(), row.created_at, now);
                (&row.about, time)
            })
            .unzip();
        if let Some(time) = times.into_iter().min().filter(|time| *time > now) {
            return Ok(Err(Unsent::HoldUntil(time)));
        }
        let telling = match preferences.mail_hidden_cards {
            true => Telling::Whole,
            false => Telling::WithoutSecrets,
        };
        let news = self
            .view
            .bulletin(mailbox.user, &notices, telling, language);
        Ok(match news.await {
            Ok(Some(Bulletin::Game(own))) => match own.at_the_table_until(self.grace, now) {
                Some(leaves) if !self.links.is_awaited(&own).await? => {
                    Err(Unsent::HoldUntil(leaves))
                }
                _ => Ok(Bulletin::Game(own)),
            },
            Ok(Some(bulletin)) => Ok(bulletin),
            Ok(None) => Err(Unsent::Discard),
            Err(error) => Err(Unsent::after(error, pile, now)?),
        })
    }

    /// Sends the letter that stands for `rows`, and settles them by the outcome.
    async fn post<About>(
        &self,
        mailbox: &Mailbox,
        address: &str,
        letter: Letter,
        rows: &[&Queued<About>],
    ) -> Result<(), ServerError> {
        let ids = ids(rows.iter().copied());
        // The same rows make the same id. With more of them it is another mail, not a duplicate.
        let id = Uuid::from_u128(ids.iter().fold(0, |all, id| all ^ id.as_u128()));
        let outcome = match letter.seal(&self.from, address, id) {
            Ok(message) => self.transport.send(&message).await,
            Err(error) => Err(SendError::Rejected(text!(
                "mail-failed-address",
                cause = error.to_string()
            ))),
        };
        let now = self.clock.now();
        let failure = outcome.as_ref().err().map(|error| match error {
            SendError::Rejected(why) | SendError::Refused(why) | SendError::Deferred(why) => {
                why.clone()
            }
            SendError::Other(_) => text!("mail-failed-unreachable"),
        });
        // A refusal is shown until a mail is taken, always with what stands in the way now.
        let was_refused = (mailbox.refusal.as_ref()).is_some_and(|last| last.address == address);
        let is_refused = match &outcome {
            Err(SendError::Refused(_)) => true,
            Err(SendError::Deferred(_) | SendError::Other(_)) => was_refused,
            _ => false,
        };
        if let (Some(reason), true) = (&failure, is_refused) {
            mailboxes::note_refusal(&self.db, mailbox.user, address, reason, now).await?;
        }
        let (user, channel) = (mailbox.user, OwnChannel::Email);
        outcomes::note(&self.db, user, channel, failure.as_ref(), now).await?;
        match outcome {
            Ok(()) => {
                self.sent.inc();
                if was_refused {
                    mailboxes::forget_refusal(&self.db, mailbox.user, address).await?;
                }
            }
            Err(SendError::Rejected(reason)) => {
                self.failed.inc();
                tracing::info!(user = %mailbox.user, "an address was rejected, and must be verified anew");
                mailboxes::reject(&self.db, mailbox.user, address, &reason, now).await?;
            }
            Err(SendError::Refused(_))
                if rows.iter().all(|row| row.created_at + RETRY_REFUSED < now) =>
            {
                self.failed.inc();
                tracing::warn!(user = %mailbox.user, "mail was refused for days, and is given up");
            }
            Err(error) => {
                self.failed.inc();
                let reason = without_address(&error.to_string(), address);
                tracing::warn!(user = %mailbox.user, reason, "mail was not sent, and will be tried again");
                return Ok(QUEUE.retry(&self.db, &ids, now + retry_wait(rows)).await?);
            }
        }
        Ok(mail_queue::finish(&self.db, &ids).await?)
    }
}

/// At least one.
fn how_many_fit(sizes: impl Iterator<Item = usize>) -> usize {
    let before_each = sizes.scan(0, |sum, size| Some(std::mem::replace(sum, *sum + size)));
    before_each
        .take_while(|bytes| *bytes < MAX_TEXT_BYTES)
        .count()
}

/// The log holds no addresses.
fn without_address(reason: &str, address: &str) -> String {
    let sent_to = address
        .parse()
        .ok()
        .and_then(|address| on_the_wire(&address).ok());
    let sent_to = sent_to.as_ref().map_or(address, AsRef::as_ref);
    reason.replace(sent_to, "the recipient")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mail_takes_games_until_it_is_full_and_always_one() {
        assert_eq!(how_many_fit([10, 20, 30].into_iter()), 3);
        assert_eq!(how_many_fit([60_000, 60_000, 1].into_iter()), 2);
        assert_eq!(how_many_fit([500_000, 1].into_iter()), 1);
    }
}
