//! What the operator's `restore` and `doctor` do with mail.

use std::sync::Arc;

use serde_json::json;

use super::post_office::{PostOffice, Refusal, Security};
use super::{HOUR, LOOPBACK, settle};
use crate::doctor::{doctor, finds};
use crate::support::{
    Database, Receiver, Server, Table, back_up, eventually, open_temp_dir, parvis, run,
};

#[test]
fn a_restore_sends_people_nothing_that_was_waiting_unless_it_is_told_to() {
    let ((office, server), dir) = (PostOffice::with_server(), open_temp_dir());
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    let (program, chat) = (Receiver::down(), Receiver::down());
    program.hook(&users[0], json!({"event_types": ["game.started"]}));
    chat.hook(
        &users[0],
        json!({"format": "slack", "event_types": ["game.started"]}),
    );
    settle(&server);
    office.refuse(Some(Refusal::Recipient(451, "4.7.1 Try again later")));
    Table::start(&users, json!({}));
    eventually("all have been tried", || {
        let tried = |queue| server.db.count(&format!("{queue} WHERE failures > 0"));
        (tried("mail_queue") > 0 && tried("webhook_deliveries") == 2).then_some(())
    });
    server.terminate();
    // One that the server had yet to give to the channels.
    server.db.sql(
        "INSERT INTO outbox (game_id, seq, user_id, seat, kind, for_people, created_at)
         SELECT game_id, seq, user_id, seat, kind, true, created_at FROM mail_queue WHERE kind = 'game.started'",
    );
    let file = dir.path().join("backup");
    back_up(&server.db, &file);
    office.refuse(None);
    program.open();
    chat.open();

    for (flags, for_people) in [(&[][..], (0, 0)), (&["--keep-messages"], (1, 2))] {
        let db = Database::create();
        run(parvis()
            .args(["restore", "--database-url", &db.url])
            .arg(&file)
            .args(flags))
        .succeeds();
        for queue in ["mail_queue", "webhook_deliveries"] {
            db.sql(&format!(
                "UPDATE {queue} SET due_at = now() WHERE due_at IS NOT NULL"
            ));
        }
        let restored =
            Server::start_on(Arc::new(db), &[("PARVIS_SMTP_URL", &office.url), LOOPBACK]);
        settle(&restored);
        assert_eq!(
            (office.collect().len().min(1), chat.take_calls().len()),
            for_people
        );
        assert_eq!(program.take_calls().len(), 2);
    }
}

#[test]
fn the_doctor_tries_the_mail_server_and_sees_mail_that_keeps_failing() {
    let office = PostOffice::start(Security::Plain);
    let server = Server::start_with(&[("PARVIS_SMTP_URL", &office.url)]);
    let test = || doctor(&server, &["--mail-to", " host@müller.example"]);
    finds(&doctor(&server, &[]), "warning", "has not been tried");
    finds(&test(), "ok", "took a test mail");
    assert_eq!(office.next().to, "host@xn--mller-kva.example");
    office.refuse(Some(Refusal::Recipient(550, "5.1.1 No such user")));
    finds(&test(), "PROBLEM", "knows no host@");

    office.refuse(Some(Refusal::Recipient(554, "5.7.1 Relay access denied")));
    super::post_office::sign_up(&server, "Esmeralda");
    eventually("a mail has failed", || {
        (server.db.count("mail_queue WHERE failures > 0") == 1).then_some(())
    });
    let report = test();
    finds(&report, "PROBLEM", "A test mail was not taken");
    finds(&report, "warning", "Mail for 1 of the accounts has failed");
    assert_eq!(report.matches("Relay access denied").count(), 2);

    super::post_office::sign_up(&server, "Clopin");
    eventually("another has failed", || {
        (server.db.count("mail_queue WHERE failures > 0") == 2).then_some(())
    });
    server.terminate();
    server.advance_clock(2 * HOUR);
    finds(&doctor(&server, &[]), "PROBLEM", "Mail for 2");
    office.refuse(None);
    finds(&test(), "warning", "Mail for 2");
}

#[test]
fn an_account_gets_200_mails_about_games_at_once_and_then_its_notices_wait() {
    let office = PostOffice::start(Security::Plain);
    let server = Server::start_with(&[
        ("PARVIS_SMTP_URL", &office.url),
        ("PARVIS_RATE_LIMIT", "on"),
    ]);
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    settle(&server);
    // Each notice comes back as soon as it has been mailed.
    server.db.connect().batch_execute(
        "CREATE FUNCTION again() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN OLD.id := gen_random_uuid(); INSERT INTO mail_queue SELECT OLD.*; RETURN NULL; END $$;
         CREATE TRIGGER again AFTER DELETE ON mail_queue FOR EACH ROW EXECUTE FUNCTION again()",
    ).unwrap();
    Table::start(&users, json!({}));
    eventually("they wait", || {
        (server
            .db
            .count("mail_queue WHERE due_at > now() + '2 minutes'")
            > 0)
        .then_some(())
    });
    assert_eq!(office.collect().len(), 200);
}
