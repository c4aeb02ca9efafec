//! Claiming a user for whom something is due, and sending them one mail.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::log::Via;
use parvis_domain::internal::rules::Viewer;
use uuid::Uuid;

use super::letter::Letter;
use super::transport::{self, Failure};
use crate::app::App;
use crate::notify::news::{self, Readers};
use crate::platform::error::Error;
use crate::platform::ids::UserId;
use crate::platform::secrets;
use crate::play::CachedGame;
use crate::store::notify::mail_queue::{self, AboutAccount, AccountMail, Queued};
use crate::store::notify::mailboxes::{self, EmailMode, Mailbox, Token};
use crate::store::notify::outbox::{EventType, Notice};

const POLL: Duration = Duration::from_secs(1);
/// After this long, another process takes over a user whom this one did not finish with.
const LEASE: Duration = transport::TIMEOUT.saturating_add(Duration::from_secs(20));
/// Seconds between attempts. The last is repeated.
const WAITS: [u64; 6] = [5, 15, 60, 300, 900, 1800];
/// When more games than this are due together, as after a night or an outage, they share a mail.
const MAX_SEPARATE_MAILS: usize = 3;
const HOUR: u64 = 3600;

pub(in crate::notify) fn start(app: &Arc<App>) {
    app.workers
        .every("mail", Duration::ZERO, app, |app| async move {
            let claimed = claim(&app).await;
            app.workers.idle(&app.notifier.mailer.due, POLL).await;
            claimed
        });
}

async fn claim(app: &Arc<App>) -> Result<(), Error> {
    let room = &app.notifier.mailer.room;
    drop(room.acquire().await);
    let now = app.clock.now();
    let lease = now + LEASE;
    for mailbox in mail_queue::claim(&app.db, now, lease, room.available_permits()).await? {
        let permit = Arc::clone(room).acquire_owned().await;
        let (workers, app) = (&app.workers, Arc::clone(app));
        workers.spawn(async move {
            let work = async {
                attend(&app, &mailbox).await?;
                Ok::<_, Error>(mail_queue::release(&app.db, mailbox.user, lease).await?)
            };
            if let Err(error) = work.await {
                tracing::warn!(user = %mailbox.user, error = %error, "mail waits for its lease to end");
            }
            drop(permit);
            app.notifier.mailer.wake();
        });
    }
    Ok(())
}

async fn attend(app: &App, mailbox: &Mailbox) -> Result<(), Error> {
    let waiting = mail_queue::waiting(&app.db, mailbox.user).await?;
    let now = app.clock.now();
    match waiting.account.iter().find(|mail| mail.due_at <= now) {
        Some(mail) => send_account_mail(app, mailbox, mail, now).await,
        None => send_notices(app, mailbox, &waiting.notices, now).await,
    }
}

async fn send_account_mail(
    app: &App,
    mailbox: &Mailbox,
    mail: &Queued<AboutAccount>,
    now: Timestamp,
) -> Result<(), Error> {
    let AboutAccount { kind, address, .. } = &mail.about;
    let on_file = mailbox.address.as_ref() == Some(address);
    let (wanted, hours, has_token) = match kind {
        AccountMail::VerifyAddress => (mailbox.unverified() == Some(address), 72, true),
        AccountMail::ResetPassword => (on_file && mailbox.verified, 1, true),
        AccountMail::AddressReplaced => (true, 120, false),
        AccountMail::WebhookDisabled => (on_file, 120, false),
    };
    let life = Duration::from_secs(hours * HOUR);
    if !wanted || mail.created_at + life < now {
        return Ok(mail_queue::finish(&app.db, &[mail.id]).await?);
    }
    // Made only now, so that the database never holds a token that works.
    let secret = secrets::random_text();
    if has_token {
        let token = Token {
            user: mailbox.user,
            address: address.clone(),
        };
        mailboxes::insert_token(
            &app.db,
            &secrets::digest(&secret),
            *kind,
            &token,
            now + life,
        )
        .await?;
    }
    let letter = Letter::about_account(app, mailbox, &mail.about, &secret);
    post(app, mailbox, address, letter, &[mail]).await
}

/// The notices of one game.
type Pile<'a> = Vec<&'a Queued<Notice>>;

async fn send_notices(
    app: &App,
    mailbox: &Mailbox,
    waiting: &[Queued<Notice>],
    now: Timestamp,
) -> Result<(), Error> {
    let preferences = &mailbox.preferences;
    let wanted = mailbox.verified && preferences.mode != EmailMode::Off;
    let Some(address) = mailbox.address.as_deref().filter(|_| wanted) else {
        return Ok(mail_queue::finish(&app.db, &ids(waiting)).await?);
    };

    let (mut held, mut spent) = (Vec::new(), Vec::new());
    let (mut games, mut told) = (Vec::new(), Vec::new());
    for pile in due_piles(waiting, now) {
        let release =
            |row: &&Queued<Notice>| preferences.release(row.about.kind, row.created_at, now);
        let release = pile.iter().map(release).min().unwrap_or(now);
        if release > now {
            held.extend(pile.iter().map(|row| (row.id, release)));
            continue;
        }
        let game = match app.games.load(pile[0].about.game).await {
            Err(error) if !matches!(error, crate::play::LoadError::Server(_)) => {
                tracing::warn!(game = %pile[0].about.game, error = %error, "notices of an unreadable game wait");
                held.extend(
                    pile.iter()
                        .map(|row| (row.id, now + Duration::from_secs(HOUR))),
                );
                continue;
            }
            game => game?,
        };
        let notices = pile.iter().map(|row| &row.about);
        let notices: Vec<_> = notices
            .filter(|notice| preferences.chat || notice.kind != EventType::ChatMessage)
            .collect();
        let news = news::gather(app, &game, &notices, Readers::Recipient).await?;
        match (news, leaves_table(app, &game, mailbox.user).await?) {
            (None, _) => spent.extend(ids(pile)),
            (_, Some(leaves)) if leaves > now => {
                held.extend(pile.iter().map(|row| (row.id, leaves)))
            }
            (Some(news), _) => {
                games.push(news);
                told.push(pile);
            }
        }
    }
    if !held.is_empty() {
        mail_queue::hold(&app.db, &held).await?;
    }
    if !spent.is_empty() {
        mail_queue::finish(&app.db, &spent).await?;
    }
    if games.is_empty() {
        return Ok(());
    }
    if preferences.mode == EmailMode::Immediate && games.len() <= MAX_SEPARATE_MAILS {
        // The others stay due, and go in the next rounds.
        games.truncate(1);
        told.truncate(1);
    }
    let letter = Letter::about_games(app, mailbox, &games);
    post(app, mailbox, address, letter, &told.concat()).await
}

/// One notice that is due takes the others of its game along.
fn due_piles(waiting: &[Queued<Notice>], now: Timestamp) -> Vec<Pile<'_>> {
    let mut rows: Pile = waiting.iter().collect();
    rows.sort_by_key(|row| row.about.game);
    let piles = rows.chunk_by(|a, b| a.about.game == b.about.game);
    let due = piles.filter(|pile| pile.iter().any(|row| row.due_at <= now));
    due.map(<[_]>::to_vec).collect()
}

fn ids<'a, About: 'a>(rows: impl IntoIterator<Item = &'a Queued<About>>) -> Vec<Uuid> {
    rows.into_iter().map(|row| row.id).collect()
}

/// Until when somebody who has just moved is taken to be watching the game.
async fn leaves_table(
    app: &App,
    game: &CachedGame,
    user: UserId,
) -> Result<Option<Timestamp>, Error> {
    let Some(seat) = game.table.seat_of(user).filter(|_| !game.table.has_ended()) else {
        return Ok(None);
    };
    let viewer = Viewer::Seat(seat);
    let you = app.games.show(game, viewer).await?.you;
    let Some(last_turn) = you.and_then(|you| you.last_turn) else {
        return Ok(None);
    };
    let entry = app.games.log(game, viewer, last_turn, 1).await?.pop();
    let in_person = entry.filter(|entry| entry.via == Via::Player);
    Ok(in_person.map(|entry| entry.at + app.notifier.mailer.grace))
}

/// Sends the letter that stands for `rows`, and settles them by the outcome.
async fn post<About>(
    app: &App,
    mailbox: &Mailbox,
    address: &str,
    letter: Letter,
    rows: &[&Queued<About>],
) -> Result<(), Error> {
    let (mailer, ids) = (&app.notifier.mailer, ids(rows.iter().copied()));
    // The same rows make the same id. With more of them it is another mail, not a duplicate.
    let id = Uuid::from_u128(ids.iter().fold(0, |all, id| all ^ id.as_u128()));
    let outcome = match letter.seal(&mailer.from, address, id) {
        Ok(message) => mailer.transport.send(&message).await,
        Err(error) => Err(Failure::Rejected(format!(
            "No mail can be addressed to it: {error}."
        ))),
    };
    let now = app.clock.now();
    match outcome {
        Ok(()) => drop(mailer.sent.inc()),
        Err(Failure::Rejected(reason)) => {
            mailer.failed.inc();
            mailboxes::reject(&app.db, mailbox.user, address, &reason, now).await?;
        }
        Err(Failure::Other(reason)) => {
            mailer.failed.inc();
            let reason = reason.replace(address, "the recipient");
            tracing::warn!(user = %mailbox.user, reason, "mail was not sent, and will be tried again");
            let earlier = rows.iter().map(|row| row.failures).max().unwrap_or(0);
            let wait = Duration::from_secs(WAITS[earlier.min(WAITS.len() - 1)]);
            return Ok(mail_queue::retry(&app.db, &ids, now + wait).await?);
        }
    }
    Ok(mail_queue::finish(&app.db, &ids).await?)
}
