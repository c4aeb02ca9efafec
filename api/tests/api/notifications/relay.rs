//! Mail servers that are slow, strict or unwilling.

use serde_json::json;

use super::post_office::{PostOffice, Refusal, Security, sign_up};
use super::{MINUTE, settle, text};
use crate::support::{PASSWORD, Server, Table, eventually};

#[test]
fn a_server_that_is_slow_to_say_yes_gets_one_copy_though_two_nodes_run() {
    let (office, server) = PostOffice::with_server();
    let _other = server.second_node();
    let lease = || {
        let rows = server
            .db
            .sql("SELECT max(leased_until)::text FROM mailboxes");
        rows[0].get::<_, Option<String>>(0)
    };
    office.hold_reply(true);
    sign_up(&server, "Esmeralda");
    office.next();
    // Together, these take longer than a lease, and than the time for a greeting.
    for _ in 0..3 {
        let before = lease();
        server.advance_clock(MINUTE / 6);
        eventually("the lease is renewed", || (lease() != before).then_some(()));
    }
    office.hold_reply(false);
    settle(&server);
    assert!(office.collect().is_empty());
}

#[test]
fn a_refusal_that_blames_nobody_is_shown_until_a_mail_is_taken() {
    let (office, server) = PostOffice::with_server();
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    let status = || users[0].get("/v1/me/email").ok();
    settle(&server);
    office.refuse(Some(Refusal::Recipient(554, "5.7.1 Relay access denied")));
    Table::start(&users, json!({}));
    let refused = eventually("it is shown", || {
        Some(status()).filter(|status| status["refusal"].is_object())
    });
    assert!(text(&refused["refusal"]["reason"]).contains("Relay access denied"));
    assert_eq!(
        (&refused["verified"], &refused["rejection"]),
        (&json!(true), &json!(null))
    );

    office.refuse(Some(Refusal::Recipient(451, "4.3.0 Queue is full")));
    eventually("the later failure is shown instead", || {
        server.advance_clock(MINUTE / 4);
        let shown = status();
        text(&shown["refusal"]["reason"])
            .contains("Queue is full")
            .then_some(())
    });

    office.refuse(None);
    eventually("it is forgotten", || {
        server.advance_clock(MINUTE / 4);
        status()["refusal"].is_null().then_some(())
    });
    assert!(office.next().text.contains("your turn"));
}

#[test]
fn international_domains_pass_a_server_that_takes_only_ascii() {
    let office = PostOffice::start(Security::Plain);
    let server = Server::start_with(&[
        ("PARVIS_SMTP_URL", &office.url),
        ("PARVIS_MAIL_FROM", "Parvis <club@bücher.example>"),
    ]);
    let register = |name, email| {
        let account = json!({"name": name, "password": PASSWORD, "email": email});
        server.anonymous().post("/v1/users", account).expect(201);
        server.log_in(name)
    };
    register("Esmeralda", "esmeralda@müller.example");
    let mail = office.next();
    assert_eq!(mail.to, "esmeralda@xn--mller-kva.example");
    assert_eq!(
        mail.header("From").unwrap(),
        "Parvis <club@xn--bcher-kva.example>"
    );

    let user = register("Phoebus", "phœbus@example.org");
    eventually("the cause is shown", || {
        let status = user.get("/v1/me/email").ok();
        status["refusal"]["reason"]
            .as_str()?
            .contains("only ASCII")
            .then_some(())
    });
}
