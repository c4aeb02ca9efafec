//! `GET /v1/records`.

use std::fs;
use std::process::Command;
use std::sync::Arc;

use reqwest::Method;
use serde_json::json;

use super::{concede, conceded, downloaded, found, ids, records, running};
use crate::support::{
    Database, Reply, Server, Table, await_ratings, eventually, meddle, restore, run, verify,
    write_as_newer_version,
};

#[test]
fn each_line_is_a_games_record_and_going_on_skips_none_that_became_known_late() {
    let server = Server::start();
    let (users, anybody) = (server.users(2), server.anonymous());
    let late = running(&users, json!({}));
    let seal = |on: bool, id: &str| {
        server.db.sql(&format!(
            "UPDATE games SET sealed = {on}, revision = revision # 1 WHERE id = '{id}'"
        ));
    };
    seal(true, &late.id);
    let late = concede(late);
    let first = conceded(&users, json!({"seed": "two\nlines\u{2028}  or three"}));
    let second = conceded(&users, json!({}));
    let third = conceded(&users, json!({}));

    assert!(!anybody.get("/v1/records").text.contains('\u{2028}'));
    let lines = records(&anybody, "limit=2");
    let singly = [&first, &second].map(|table| anybody.get(&table.url("/record")).ok());
    assert_eq!(lines, singly);
    verify(anybody.get("/v1/records").text, &[]).succeeds();

    seal(false, &late.id);
    let since = |start: &str| downloaded(&anybody, &format!("since={start}"));
    let end = second.seen_by(0)["updated_at"].as_str().unwrap().to_owned();
    assert_eq!(since(&end), ids(&[&second, &third, &late]));
    // As if all had ended in one millisecond.
    server
        .db
        .sql("UPDATE archived_games SET ended_at = '2020-02-02 00:00Z'");
    assert_eq!(since("2020-02-02").len(), 4);
    assert_eq!(since("2020-02-03"), ids(&[]));
    assert_eq!(found(&anybody, "").len(), 4);
    assert_eq!(since(&second.id), ids(&[&third, &late]));
    server.run(&["admin", "rebuild"]).succeeds();
    assert_eq!(since(&second.id), ids(&[&third, &late]));
    assert_eq!(since(&late.id), ids(&[]));
    let detail = anybody
        .get("/v1/records?since=lately")
        .problem(400, "invalid_query");
    assert!(detail.contains("`since` must be"), "{detail}");
}

#[test]
#[ignore = "needs curl and jq; `.ci/run manual` runs it"]
fn the_manuals_commands_complete_a_download_wherever_it_was_cut() {
    let server = Server::start();
    let users = server.users(2);
    for _ in 0..2 {
        conceded(&users, json!({}));
    }
    let whole = users[0].get("/v1/records").text;
    assert_eq!(whole.lines().count(), 2);
    let manual = include_str!("../../../../docs/statistics.md");
    let mut blocks = manual.split("```");
    let commands = blocks.find_map(|block| block.strip_prefix("sh\ntouch records.jsonl"));
    let commands = format!("touch records.jsonl{}", commands.unwrap());
    let (folder, first) = (tempfile::tempdir().unwrap(), whole.find('\n').unwrap());
    let file = folder.path().join("records.jsonl");
    let cuts = [0, 9, first, first + 1, first + 9, whole.len()].map(Some);
    for cut in [None].into_iter().chain(cuts) {
        if let Some(cut) = cut {
            fs::write(&file, &whole[..cut]).unwrap();
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", &commands]).current_dir(&folder);
        shell.env("SERVER", &server.url).env("no_proxy", "*");
        run(shell.env("TOKEN", &users[0].access_token)).succeeds();
        assert!(fs::read_to_string(&file).unwrap() == whole, "{cut:?}");
    }
}

#[test]
fn a_damaged_or_deleted_game_is_passed_over_and_a_newer_one_breaks_the_download_off() {
    let server = Server::start();
    let (users, anybody) = (server.users(2), server.anonymous());
    let [before, damaged, after] = [(); 3].map(|()| conceded(&users, json!({})));
    let fork = json!({"at": 3, "own_seats": [0, 1]});
    let fork = users[0].post(&before.url("/forks"), fork).expect(201);
    let fork = Table::of(&fork, &users[..1]);
    fork.abort();
    assert_eq!(downloaded(&anybody, "").len(), 4);
    users[0].delete(&fork.path).expect(204);
    let id = &damaged.id;
    meddle(
        &server,
        &format!("UPDATE game_log SET body = body || ' ' WHERE game_id = '{id}' AND seq = 1"),
    );
    assert_eq!(downloaded(&anybody, "limit=2"), ids(&[&before, &after]));
    assert_eq!(downloaded(&anybody, ""), ids(&[&before, &after]));

    server
        .run(&["admin", "rebuild"])
        .fails_with("damaged games: 1");
    assert_eq!(found(&anybody, ""), ids(&[&before, &after]));
    meddle(
        &server,
        &format!("UPDATE game_log SET body = trim(body) WHERE game_id = '{id}'"),
    );
    server.run(&["admin", "rebuild"]).succeeds();
    assert_eq!(
        downloaded(&anybody, &format!("since={}", after.id)),
        ids(&[&damaged])
    );

    write_as_newer_version(&server, &after);
    assert!(Reply::to(anybody.request(Method::GET, "/v1/records")).is_err());
}

#[test]
fn a_download_goes_on_over_pages_and_two_nodes_file_a_backlog_once() {
    let server = Server::start();
    let _other_node = server.second_node();
    let user = server.user("Frollo");
    let closed = (0..103).map(|_| {
        let table = running(std::slice::from_ref(&user), json!({"seats": 2}));
        let left = user.post(&table.url("/leave"), json!({}));
        assert!(left.status < 300, "{}", left.text);
        table.id
    });
    let closed = Vec::from_iter(closed);
    let mut db = server.db.connect();
    await_ratings(&mut db);
    let await_filing = || {
        eventually("all are filed", || {
            (server.db.count("archived_games") == 103).then_some(())
        });
    };
    // A game that was being filed just now would come before the backlog.
    await_filing();
    db.batch_execute("DELETE FROM archived_games; UPDATE games SET filed = false")
        .unwrap();
    await_filing();
    assert_eq!(server.metric("games_unfiled"), 0);
    assert_eq!(downloaded(&user, ""), closed);
}

#[test]
fn an_upgraded_server_files_the_games_that_it_had() {
    let db = Database::create();
    let backup = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/api/fixtures/backups/schema-0004.backup"
    );
    restore(&db, std::path::Path::new(backup)).succeeds();
    let ended = db.count("games WHERE status IN ('finished', 'aborted') AND NOT imported");
    assert!(ended > 0);
    let server = Server::start_on(Arc::new(db), &[]);
    eventually("they are filed", || {
        (server.db.count("archived_games") == ended).then_some(())
    });
}

#[test]
fn a_game_ends_while_the_archive_is_held_up_and_a_third_download_at_once_is_refused() {
    let server = Server::start_with(&[("PARVIS_RATE_LIMIT", "on")]);
    let users = server.users(2);
    let mut db = server.db.connect();
    let mut holding = db.transaction().unwrap();
    holding
        .batch_execute("LOCK archived_games, archived_seats")
        .unwrap();
    let table = conceded(&users, json!({}));

    let (sender, replies) = std::sync::mpsc::channel();
    for _ in 0..3 {
        let (user, sender) = (users[0].clone(), sender.clone());
        std::thread::spawn(move || sender.send(user.get("/v1/records")));
    }
    let detail = replies.recv().unwrap().problem(429, "rate_limited");
    assert!(detail.contains("downloads of records"), "{detail}");
    holding.commit().unwrap();
    for _ in 0..2 {
        assert_eq!(replies.recv().unwrap().ok()["game"], table.id);
    }
    assert_eq!(downloaded(&users[0], ""), [table.id]);
}
