//! Whether mail gets out.

use std::time::Duration;

use jiff::Timestamp;
use lettre::Address;

use super::{Finding, Level, since};
use crate::database::{Database, DatabaseError};
use crate::notify::{TestMail, TestMailer};
use crate::store::health;
pub(crate) use crate::store::health::FailingMail;

/// Greylisting and a relay's restart are over by then.
const PASSING_TROUBLE: Duration = Duration::from_hours(1);
const MEND_RELAY: &str = "Check the host, port, TLS and login in PARVIS_SMTP_URL, and that the mail server lets \
                          PARVIS_MAIL_FROM send to other domains. What waits then goes by itself.";

pub(crate) async fn failing(db: &Database) -> Result<Option<FailingMail>, DatabaseError> {
    health::failing_mail(db).await
}

/// Without a `mailer`, mail is written to files.
pub(crate) async fn check(
    mailer: Option<TestMailer>,
    test_to: Option<&Address>,
    failing: Option<FailingMail>,
    now: Timestamp,
) -> Vec<Finding> {
    let set_up = "Set PARVIS_SMTP_URL, such as smtps://USER:PASSWORD@HOST.";
    let relay = match (mailer, test_to) {
        (None, None) => Finding::warning(
            "No mail is sent: it is written to files in the data directory.",
            set_up,
        ),
        (None, Some(_)) => Finding::problem(
            "There is no mail server to send a test mail through.",
            set_up,
        ),
        (Some(mailer), Some(to)) => tested(mailer.send(to).await, to),
        (Some(_), None) => Finding::warning(
            "The mail server has not been tried.",
            "Run `parvis doctor --mail-to ADDRESS`, with an address of yours at another domain.",
        ),
    };
    let waiting = failing.map(|failing| waiting(failing, relay.level == Level::Fine, now));
    [relay].into_iter().chain(waiting).collect()
}

/// Anybody can register with a full mailbox, so a few failures alone do not prove the relay wrong.
fn waiting(failing: FailingMail, relay_works: bool, now: Timestamp) -> Finding {
    let (recipients, age) = (failing.recipients, since(failing.since, now));
    let cause = failing
        .refusal
        .unwrap_or("The server's log has the cause.".to_owned());
    let fact = format!(
        "Mail for {recipients} of the accounts has failed, and has waited for up to {age}. {cause}"
    );
    if relay_works {
        let remedy = "The mail server works, so those addresses are probably at fault. It is tried again for days, and their owners see a refusal in their settings.";
        Finding::warning(fact, remedy)
    } else if recipients > 1 && failing.since + PASSING_TROUBLE < now {
        Finding::problem(fact, MEND_RELAY)
    } else {
        Finding::warning(
            fact,
            "If a test mail is taken, only those addresses are at fault.",
        )
    }
}

fn tested(outcome: TestMail, to: &Address) -> Finding {
    match outcome {
        TestMail::Taken => Finding::fine(format!(
            "The mail server took a test mail for {to}. See that it arrives, and not as spam."
        )),
        TestMail::NoSuchMailbox(reply) => Finding::problem(
            format!("The mail server knows no {to}: {reply}"),
            "Give --mail-to an address that exists.",
        ),
        TestMail::Failed(cause) => {
            Finding::problem(format!("A test mail was not taken: {cause}"), MEND_RELAY)
        }
    }
}
