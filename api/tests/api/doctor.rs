//! `parvis doctor`. Its test mail is tried with the mail server, in `notifications`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use crate::support::{Database, Server, eventually, open_temp_dir, parvis, run};

const DAY: Duration = Duration::from_secs(86_400);

/// What it prints. It must fail just if that names a problem.
#[track_caller]
pub(crate) fn doctor(server: &Server, flags: &[&str]) -> String {
    let arguments = [&["doctor", "--listen", server.address()], flags].concat();
    let (status, report) = server.run(&arguments).status_and_output();
    assert_eq!(status, i32::from(report.contains("PROBLEM")), "{report}");
    report
}

#[track_caller]
pub(crate) fn finds(report: &str, level: &str, words: &str) {
    let mut lines = report.lines().map(str::trim_start);
    let found = lines.any(|line| line.starts_with(level) && line.contains(words));
    assert!(found, "expected {level} {words:?} in:\n{report}");
}

/// A proxy that serves the site under `/club`, and adds these header lines. With none to add, it
/// drops `Authorization` too. Returns that URL.
fn proxy(server: &Server, adds: &'static str) -> String {
    let (listener, behind) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        server.address().to_owned(),
    );
    let url = format!("http://{}/club", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map(Result::unwrap);
            let mut head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            head.retain(|line| !adds.is_empty() || !line.starts_with("authorization"));
            let head = head.join("\r\n").replacen("/club", "", 1);
            let (mut server, mut answer) = (TcpStream::connect(&behind).unwrap(), Vec::new());
            write!(server, "{head}\r\n{adds}Connection: close\r\n\r\n").unwrap();
            server.read_to_end(&mut answer).unwrap();
            client.write_all(&answer).unwrap();
        }
    });
    url
}

#[test]
fn a_new_private_server_has_only_warnings_until_it_stops() {
    let dir = open_temp_dir();
    let server = Server::start_private(dir.path());
    eventually("it beats", || {
        (server.anonymous().get("/readyz").status == 200).then_some(())
    });
    let report = doctor(&server, &[]);
    finds(&report, "ok", "fsync on");
    finds(&report, "ok", "needs no TLS");
    finds(&report, "ok", "There is no proxy");
    finds(&report, "ok", "nothing is overdue");
    finds(&report, "", " free.");
    finds(&report, "warning", "works only on this machine");
    finds(&report, "warning", "No backup");
    finds(&report, "warning", "Rate limits are off");
    finds(&report, "warning", "No mail is sent");

    let missing = dir.path().join("missing");
    let careless = [
        "--trusted-proxies",
        "0.0.0.0/0",
        "--log",
        "debug",
        "--mail-to",
        "host@example.org",
        "--backup-dir",
        missing.to_str().unwrap(),
    ];
    let report = doctor(&server, &careless);
    finds(&report, "PROBLEM", "Every address counts");
    finds(&report, "warning", "write secrets");
    finds(&report, "PROBLEM", "There is no mail server");
    finds(&report, "PROBLEM", "No backup can be written");

    server.terminate();
    server.advance_clock(DAY);
    let report = doctor(&server, &[]);
    finds(&report, "PROBLEM", "does not answer");
    finds(&report, "PROBLEM", "No server has worked");
}

#[test]
fn it_tells_a_proxy_that_is_silent_from_one_that_is_not_believed() {
    const FORWARDS: &str = "X-Forwarded-For: 192.0.2.7\r\n";
    let through = |server: &Server, adds| doctor(server, &["--public-url", &proxy(server, adds)]);
    let server = Server::start();
    let report = through(&server, "");
    finds(&report, "PROBLEM", "sends no X-Forwarded-For");
    finds(&report, "PROBLEM", "Authorization does not reach");
    finds(
        &through(&server, FORWARDS),
        "Set",
        "PARVIS_TRUSTED_PROXIES=127.0.0.1",
    );
    let wrong_path = format!("{}/club", server.url);
    finds(
        &doctor(&server, &["--public-url", &wrong_path]),
        "PROBLEM",
        "404",
    );

    let trusting = Server::start_with(&[("PARVIS_TRUSTED_PROXIES", "127.0.0.1")]);
    finds(&through(&trusting, FORWARDS), "ok", "is believed");
}

#[test]
fn it_finds_lost_durability_an_old_backup_and_a_stuck_queue() {
    let (server, dir) = (Server::start(), open_temp_dir());
    let user = server.user("Esmeralda");
    server
        .run(&["backup", dir.path().join("backup").to_str().unwrap()])
        .succeeds();
    let report = doctor(&server, &[]);
    // The tests' cluster runs without it.
    finds(&report, "PROBLEM", "With fsync off");
    finds(&report, "ok", "The latest backup");

    // Only a newer Parvis could take this notice off the queue.
    server.db.sql(&format!(
        "WITH box AS (INSERT INTO mailboxes (user_id) VALUES ('{0}') ON CONFLICT DO NOTHING)
         INSERT INTO mail_queue (user_id, kind, game_id, seq, created_at, due_at)
         VALUES ('{0}', 'round.paired', gen_random_uuid(), 0, now(), now())",
        user.id
    ));
    server.advance_clock(8 * DAY);
    server.anonymous().get("/readyz").ok();
    let report = doctor(&server, &[]);
    finds(&report, "PROBLEM", "The latest backup");
    finds(&report, "PROBLEM", "The queue of mail is stuck");
}

#[test]
fn it_changes_no_database_and_names_one_that_is_empty_or_away() {
    let db = Database::create();
    let report = |url: &str| {
        let flags = ["doctor", "--listen", "no address", "--database-url", url];
        run(parvis().args(flags)).status_and_output().1
    };
    finds(&report(&db.url), "PROBLEM", "holds no Parvis data");
    assert_eq!(db.count("pg_tables WHERE schemaname = 'public'"), 0);
    finds(
        &report(&format!("{}_gone", db.url)),
        "PROBLEM",
        "does not exist",
    );
}
