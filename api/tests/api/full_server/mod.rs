//! A server on which one user has used every feature, so that every table has rows. The test of export and
//! erasure searches it, and a release commits its backup.

mod account;
mod club;
mod games;
mod operators;
mod tournaments;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};

use crate::notifications::post_office::{PostOffice, Security};
use crate::support::{BotApi, Client, Database, Receiver, Reply, Server, User};

/// In the user's name and address, and in each text of theirs that an erasure must remove.
pub(crate) const PERSONAL: &str = "phoebus";
/// In each text of theirs that outlasts the account.
pub(crate) const LASTING: &str = "captain";
/// The user, and then the others. Gringoire is an operator, and the last two are programs.
pub(crate) const NAMES: [&str; 6] = [
    "Phoebus",
    "Esmeralda",
    "Quasimodo",
    "Gringoire",
    "Clopin",
    "Djali",
];
const DAY: Duration = Duration::from_hours(24);

pub(crate) struct FullServer {
    pub(crate) server: Server,
    pub(crate) user: User,
    /// The tokens, ids and receipts that its users hold.
    pub(crate) held: Value,
    others: Vec<User>,
    office: PostOffice,
    receiver: Receiver,
    telegram: BotApi,
}

impl FullServer {
    pub(crate) fn make() -> Self {
        let (office, telegram) = (PostOffice::start(Security::Plain), BotApi::start());
        let mail = [
            ("PARVIS_SMTP_URL", office.url.as_str()),
            ("PARVIS_MAIL_GRACE_SECONDS", "0"),
            ("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32"),
        ];
        let settings = [&mail[..], &telegram.settings()].concat();
        // Some things take a month to happen.
        let long_ago = Timestamp::now() - 34 * DAY;
        let server = Server::start_at(Arc::new(Database::create()), &settings, long_ago);
        let user = office.verified_user(&server, "Phoebus-at-first");
        let mut others = vec![office.verified_user(&server, NAMES[1])];
        others.extend(NAMES[2..].iter().map(|name| server.user(name)));
        let mut full = Self {
            server,
            user,
            held: json!({}),
            others,
            office,
            receiver: Receiver::start(),
            telegram,
        };
        full.appoint_operators();
        full.end_short_games();
        // The first logins have expired.
        let browser = (full.server.anonymous()).with_header("user-agent", "phoebus-browser");
        full.user = User::log_in(&browser, NAMES[0]);
        full.others = Vec::from_iter(NAMES[1..].iter().map(|name| full.server.log_in(name)));

        full.finish_a_tournament();
        full.connect_channels();
        full.found_a_club();
        full.begin_tournaments();
        full.begin_games();
        full.report_and_operate();
        full.leave_messages_waiting();
        full.settle_the_account();
        full.held["keys"] = full.user.get("/.well-known/jwks.json").ok();
        full.held["made_at"] = json!(full.server.now());
        full
    }

    /// The users with these places in [`NAMES`].
    fn users<const N: usize>(&self, places: [usize; N]) -> [User; N] {
        places.map(|place| match place {
            0 => self.user.clone(),
            _ => self.others[place - 1].clone(),
        })
    }
}

#[track_caller]
fn put(client: &Client, path: &str, body: Value) -> Reply {
    client.send(Method::PUT, path, body)
}

#[track_caller]
fn patch(client: &Client, path: &str, body: Value) -> Reply {
    client.send(Method::PATCH, path, body)
}

#[track_caller]
fn id(made: &Value) -> &str {
    made["id"].as_str().unwrap()
}
