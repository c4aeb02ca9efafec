//! Reaching the mail server; verifying and changing an address; resetting a password.

use reqwest::Method;
use serde_json::json;

use super::post_office::{Mail, PostOffice, Refusal, Security, sign_up};
use super::{HOUR, MINUTE, settle, text};
use crate::support::{Client, PASSWORD, Reply, Server, Table, eventually, parvis, run};

fn verify(client: &Client, mail: &Mail) -> Reply {
    client.post("/v1/auth/verify-email", json!({"token": mail.token()}))
}

#[track_caller]
fn wait_for_failure(server: &Server, words: &str) {
    eventually("the failure is logged", || {
        server.log().contains(words).then_some(())
    });
}

#[test]
fn mail_goes_by_tls_or_starttls_with_a_login() {
    for security in [Security::Tls, Security::StartTls] {
        let office = PostOffice::start(security);
        let server = Server::start_with(&[
            ("PARVIS_SMTP_URL", &office.url),
            (
                "PARVIS_SMTP_CA_FILE",
                office.certificate.path().to_str().unwrap(),
            ),
            ("PARVIS_PUBLIC_URL", "https://games.example.org/"),
        ]);
        sign_up(&server, "Esmeralda");
        let mail = office.next();
        assert_eq!(mail.to, "Esmeralda@example.org");
        assert_eq!(
            mail.header("From").unwrap(),
            "Parvis <parvis@games.example.org>"
        );
        assert!(
            mail.text
                .contains("https://games.example.org/verify-email?token="),
            "{}",
            mail.text
        );
        assert!(!server.log().contains("p%40ss") && !server.log().contains(mail.token()));
    }
}

#[test]
fn nothing_goes_with_an_unknown_certificate_a_wrong_password_or_no_starttls() {
    let [office, stranger, plain] =
        [Security::StartTls, Security::Tls, Security::Plain].map(PostOffice::start);
    let cases = [
        (office.url.clone(), &stranger, "certificate"),
        (office.url.replace("word", "ward"), &office, "535"),
        (
            format!("{}?tls=required", plain.url),
            &office,
            "STARTTLS is not supported",
        ),
    ];
    for (url, trusted, words) in cases {
        let trusted = trusted.certificate.path().to_str().unwrap();
        let server =
            Server::start_with(&[("PARVIS_SMTP_URL", &url), ("PARVIS_SMTP_CA_FILE", trusted)]);
        let user = sign_up(&server, "Esmeralda");
        wait_for_failure(&server, words);
        assert_eq!(user.get("/v1/me/email").ok()["rejection"], json!(null));
    }
    assert!(office.collect().is_empty() && plain.collect().is_empty());
}

#[test]
fn without_a_mail_server_mail_is_written_to_files() {
    let server = Server::start();
    let dir = server.data_dir().join("mail");
    assert!(
        server
            .log()
            .contains(&format!(".eml files to {}", dir.display()))
    );
    let user = sign_up(&server, "Esmeralda");
    settle(&server);
    let file = std::fs::read_dir(dir)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert_eq!(file.extension().unwrap(), "eml");
    verify(&user, &Mail::parse(std::fs::read(file).unwrap())).expect(204);

    let serve = [
        "serve",
        "--listen",
        "127.0.0.1:0",
        "--smtp-url",
        "imap://a:secret@127.0.0.1",
    ];
    let message =
        run(parvis().args(serve).env("DATABASE_URL", &server.db.url)).fails_with("PARVIS_SMTP_URL");
    assert!(!message.contains("secret"));
}

#[test]
fn a_link_works_once_and_expires_and_verifying_announces_the_open_turn() {
    let (office, server) = PostOffice::with_server();
    let user = sign_up(&server, "Esmeralda");
    let stale = office.next();
    settle(&server);
    server.advance_clock(73 * HOUR);
    verify(&user, &stale).problem(422, "invalid_link");
    let table = Table::start(&[user.clone(), server.user("Clopin")], json!({}));
    settle(&server);
    assert!(office.collect().is_empty());

    user.post("/v1/me/email/verification", json!({}))
        .expect(202);
    let fresh = office.next();
    let reset = json!({"token": fresh.token(), "password": "another password"});
    user.post("/v1/auth/reset-password", reset)
        .problem(422, "invalid_link");
    verify(&server.anonymous(), &fresh).expect(204);
    verify(&user, &fresh).problem(422, "invalid_link");
    assert_eq!(user.get("/v1/me/email").ok()["verified"], true);
    let mail = office.next();
    assert!(
        mail.text.contains("your turn") && mail.text.contains(&table.id),
        "{}",
        mail.text
    );
}

#[test]
fn an_address_is_replaced_only_once_the_new_one_is_verified() {
    let (office, server) = PostOffice::with_server();
    let user = office.verified_user(&server, "Esmeralda");
    let change = |email: &str, password: &str| {
        user.send(
            Method::PUT,
            "/v1/me/email",
            json!({"email": email, "password": password}),
        )
    };
    change("new@example.org", "a guess").problem(403, "wrong_password");
    change("new@example.org\r\nBcc: x@example.org", PASSWORD).problem(422, "invalid_field");
    change("typo@example.org", PASSWORD).ok();
    let mistyped = office.next();
    let status = change(" new@example.org ", PASSWORD).ok();
    assert_eq!(
        status,
        json!({"address": "Esmeralda@example.org", "verified": true, "pending": "new@example.org", "rejection": null, "refusal": null})
    );
    verify(&user, &mistyped).problem(422, "invalid_link");
    verify(&user, &office.next()).expect(204);
    assert_eq!(user.get("/v1/me").ok()["email"], "new@example.org");
    let warning = office.next();
    assert!(warning.to == "Esmeralda@example.org" && warning.subject.contains("changed"));

    change("fourth@example.org", PASSWORD).ok();
    change("fifth@example.org", PASSWORD).ok();
    // After five links, none is sent again, but the address can still be corrected.
    user.post("/v1/me/email/verification", json!({}))
        .problem(429, "rate_limited");
    change("fifth@example.org", PASSWORD).problem(429, "rate_limited");
    for link in 6..=10 {
        change(&format!("{link}@example.org"), PASSWORD).ok();
    }
    change("11@example.org", PASSWORD).problem(429, "rate_limited");
    assert_eq!(user.get("/v1/me/email").ok()["pending"], "10@example.org");
    user.delete("/v1/me/email").expect(204);
    assert_eq!(
        user.get("/v1/me/email").ok(),
        json!({"address": null, "verified": false, "pending": null, "rejection": null, "refusal": null})
    );
}

#[test]
fn a_reset_goes_only_to_a_verified_address_and_its_answer_reveals_nothing() {
    let (office, server) = PostOffice::with_server();
    let user = office.verified_user(&server, "Esmeralda");
    sign_up(&server, "Clopin");
    office.next();
    let anonymous = server.anonymous();
    let forgot = |email| {
        let reply = anonymous.post("/v1/auth/forgot-password", json!({"email": email}));
        assert_eq!((reply.status, reply.text.as_str()), (202, ""));
        settle(&server);
        office.collect()
    };
    let reset = |mail: &Mail, password| {
        anonymous.post(
            "/v1/auth/reset-password",
            json!({"token": mail.token(), "password": password}),
        )
    };
    assert!(forgot("nobody@example.org").is_empty() && forgot("Clopin@example.org").is_empty());

    let late = forgot(" ESMERALDA@example.org").remove(0);
    server.advance_clock(61 * MINUTE);
    reset(&late, "a new password").problem(422, "invalid_link");
    let mails: Vec<_> = (0..11)
        .flat_map(|_| forgot("esmeralda@example.org"))
        .collect();
    assert_eq!(mails.len(), 10);
    reset(&mails[0], "short").problem(422, "invalid_field");
    reset(&mails[0], "a new password").expect(204);
    for used in &mails[..2] {
        reset(used, "a third password").problem(422, "invalid_link");
    }
    user.get("/v1/me").problem(401, "invalid_token");
    anonymous.try_login("Esmeralda", "a new password").ok();
}

#[test]
fn a_mail_that_is_refused_without_blame_is_given_up_after_five_days() {
    let (office, server) = PostOffice::with_server();
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    settle(&server);
    office.refuse(Some(Refusal::Recipient(550, "Unrouteable address")));
    Table::start(&users, json!({}));
    let failures_reach = |count: i32| {
        let failed = format!("mail_queue WHERE due_at IS NOT NULL AND failures >= {count}");
        eventually("the mail waits", || {
            (server.db.count(&failed) > 0).then_some(())
        });
    };
    failures_reach(1);
    server.advance_clock(4 * 24 * HOUR);
    failures_reach(2);
    server.advance_clock(25 * HOUR);
    settle(&server);
    assert!(server.log().contains("is given up"));
    assert_eq!(users[0].get("/v1/me/email").ok()["verified"], true);
}

#[test]
fn a_rejected_address_is_shown_to_its_owner_but_a_rejected_sender_is_not_their_fault() {
    let (office, server) = PostOffice::with_server();
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    settle(&server);
    office.refuse(Some(Refusal::Sender(550, "Mailbox unavailable")));
    Table::start(&users, json!({}));
    eventually("the mail waits", || {
        (server.db.count("mail_queue WHERE failures > 0") > 0).then_some(())
    });
    assert_eq!(users[0].get("/v1/me/email").ok()["verified"], true);

    // A relay that is set up wrongly may wait for the recipient before it says so.
    for (code, words) in [
        (550, "Administrative prohibition"),
        (501, "5.5.2 Helo command rejected: Invalid name"),
        (550, "5.1.1 <parvis@localhost>: User unknown"),
    ] {
        office.refuse(Some(Refusal::Recipient(code, words)));
        eventually("the refusal is logged", || {
            server.advance_clock(MINUTE / 20);
            server.log().contains(words).then_some(())
        });
        assert_eq!(users[0].get("/v1/me/email").ok()["verified"], true);
    }

    office.refuse(Some(Refusal::Recipient(550, "5.1.1 No such user")));
    eventually("the address is rejected", || {
        server.advance_clock(MINUTE / 4);
        (users[0].get("/v1/me/email").ok()["verified"] == false).then_some(())
    });
    settle(&server);
    let status = users[0].get("/v1/me/email").ok();
    assert_eq!(
        (text(&status["rejection"]["reason"]), &status["verified"]),
        ("550 5.1.1 No such user", &json!(false))
    );

    office.refuse(None);
    assert_eq!(
        users[0]
            .post("/v1/me/email/verification", json!({}))
            .expect(202)["rejection"],
        json!(null)
    );
    verify(&users[0], &office.next()).expect(204);
    assert!(office.next().text.contains("your turn"));
}
