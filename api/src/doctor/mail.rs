//! Whether mail gets out.

use jiff::Timestamp;
use lettre::Address;

use super::{Finding, since};
use crate::database::{Database, DatabaseError};
use crate::notify::{Notifier, TestMail};
use crate::store::health;

/// Greylisting and a relay's restart are over by then.
const PASSING_TROUBLE: i64 = 3600;
const MEND_RELAY: &str = "Check the host, port, TLS and login in PARVIS_SMTP_URL, and that the mail server lets \
                          PARVIS_MAIL_FROM send to other domains. What waits then goes by itself.";

pub(crate) async fn check(
    notifier: &Notifier,
    db: &Database,
    test_to: Option<&Address>,
    now: Timestamp,
) -> Result<Vec<Finding>, DatabaseError> {
    let mailer = &notifier.mailer;
    let mut findings = vec![match test_to {
        _ if !mailer.has_relay() => Finding::warning(
            "No mail is sent: it is written to files in the data directory.",
            "Set PARVIS_SMTP_URL, such as smtps://USER:PASSWORD@HOST.",
        ),
        Some(to) => tested(mailer.send_test(to).await, to),
        None => Finding::warning(
            format!("Mail is {mailer}, which has not been tried."),
            "Run `parvis doctor --mail-to ADDRESS`, with an address of yours at another domain.",
        ),
    }];
    if let Some(failing) = health::failing_mail(db).await? {
        let (recipients, age) = (failing.recipients, since(failing.since, now));
        let is_stuck = failing.refusal.is_some()
            || now.as_second() - failing.since.as_second() > PASSING_TROUBLE;
        let cause = failing
            .refusal
            .unwrap_or("The server's log has the cause.".to_owned());
        let fact = format!(
            "Mail for {recipients} of the accounts has failed, and has waited for up to {age}. {cause}"
        );
        findings.push(match is_stuck {
            true => Finding::problem(fact, MEND_RELAY),
            false => Finding::warning(fact, MEND_RELAY),
        });
    }
    Ok(findings)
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
