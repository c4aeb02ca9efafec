//! A server on a committed backup, ten minutes after that was made.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{read_json, text};
use crate::notifications::post_office::{PostOffice, Security};
use crate::support::{
    Database, Receiver, Server, Table, eventually, parvis, path_of, run, saved, turn, verify,
};

pub(super) struct Reopened {
    pub(super) server: Server,
    /// What its users held, from the JSON file beside the backup.
    pub(super) held: Value,
    /// It takes the place of every webhook, feed and push service.
    pub(super) receiver: Receiver,
    office: PostOffice,
}

impl Reopened {
    pub(super) fn from(backup: &Path) -> Self {
        let db = Database::create();
        let restore = ["restore", "--keep-messages", "--database-url", &db.url];
        run(parvis().args(restore).arg(backup)).succeeds();
        // The backup has the ports of another run, on which anything may listen now.
        let (receiver, office) = (Receiver::start(), PostOffice::start(Security::Plain));
        let redirect = format!(
            "UPDATE webhooks SET url = '{0}/webhook';
             UPDATE club_feeds SET address = '{0}/feed' WHERE service <> 'telegram';
             UPDATE subscriptions SET address = '{0}/push/' || id WHERE channel = 'push'",
            receiver.url
        );
        db.connect().batch_execute(&redirect).unwrap();

        let settings = [
            ("PARVIS_SMTP_URL", office.url.as_str()),
            ("PARVIS_MAIL_GRACE_SECONDS", "0"),
            ("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32"),
        ];
        let held = read_json(&backup.with_extension("json"));
        let made_at: Timestamp = text(&held["made_at"]).parse().unwrap();
        let server = Server::start_at(Arc::new(db), &settings, made_at + Duration::from_mins(10));
        Self {
            server,
            held,
            receiver,
            office,
        }
    }

    /// Waits until each of these texts has been in a mail.
    #[track_caller]
    pub(super) fn await_mail(&self, texts: &[&str]) {
        let mut mailed = String::new();
        eventually("the mail that waited comes", || {
            mailed.extend(self.office.collect().into_iter().map(|mail| mail.text));
            texts.iter().all(|text| mailed.contains(text)).then_some(())
        });
        // Nobody reads the rest, and writing it would slow the games down.
        self.server.db.sql("UPDATE mailboxes SET verified = false");
    }

    /// Seat 1 has `planned` one command, and somebody holds an old `receipt`.
    #[track_caller]
    pub(super) fn play_the_plan_and_verify(&self, table: &Table, game: &Value) {
        let before = table.seen_by(0)["seq"].as_u64();
        // The last choice is the same in every run, and so cannot spoil the plan only now and then.
        while table.players[1].get(&table.url("/plan")).ok()["steps"] != json!([]) {
            let (seat, shown) = table.next_prompt().expect("the game ended first");
            let choices = shown["you"]["prompt"]["choices"].as_array().unwrap();
            let idle = turn(&shown, choices.last().unwrap());
            table.send(&table.players[seat], &idle).ok();
        }
        let end = table.finish();
        assert_eq!(end["status"], "finished");

        let record = table.players[0].get(&table.url("/record")).ok();
        let keys = saved(&self.held["keys"]);
        let flags = [
            "--receipt",
            text(&game["receipt"]),
            "--jwks",
            path_of(&keys),
        ];
        verify(&record, &flags).succeeds();
        assert_eq!(record["outcome"], end["outcome"]);
        let mut entries = record["entries"].as_array().unwrap().iter();
        let planned =
            entries.find(|entry| entry["actor"]["via"] == "plan" && entry["seq"].as_u64() > before);
        assert_eq!(
            planned.expect("the plan is played")["action"]["commands"],
            json!([game["planned"]])
        );
    }
}
