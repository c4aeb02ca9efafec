//! A disk that fills up. `.ci/checks/full-disk` mounts a small one, and runs these one at a time.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde_json::json;
use tempfile::NamedTempFile;

use super::{await_refusals, is_ready, play_through};
use crate::support::{PASSWORD, Server, Standalone, Table, any_turn, eventually, open_dir_in};

/// With no room for its next log file, PostgreSQL ends, and cannot start again until there is some.
const USE_UP_THE_LOG: &str = "SELECT pg_logical_emit_message(true, '', repeat('x', 40000000))";

fn disk() -> PathBuf {
    let path = std::env::var_os("SMALL_DISK");
    path.expect("run this by .ci/checks/full-disk").into()
}

/// Takes all the room until it is dropped.
fn fill() -> NamedTempFile {
    let mut ballast = NamedTempFile::new_in(disk()).unwrap();
    let end = io::copy(&mut io::repeat(0), &mut ballast).unwrap_err();
    assert_eq!(end.kind(), ErrorKind::StorageFull);
    ballast
}

#[test]
#[ignore = "needs a small disk"]
fn no_turn_is_lost_or_doubled_when_tables_cannot_grow_nor_when_the_log_cannot() {
    let database = Standalone::create_in(open_dir_in(&disk()));
    play_through(database, 2, 60, |fault, _, nodes, database, _| {
        let mut client = database.connect();
        let ballast = fill();
        if fault == 1 {
            client.batch_execute(USE_UP_THE_LOG).unwrap_err();
        }
        await_refusals();
        drop(ballast);
        eventually("the nodes are ready", || {
            database.revive();
            nodes.iter().all(is_ready).then_some(())
        });
    });
}

#[test]
#[ignore = "needs a small disk"]
fn the_private_database_comes_back_by_itself_once_there_is_room() {
    let dir = open_dir_in(&disk());
    let server = Server::start_private(dir.path());
    let table = Table::start(&server.users(2), json!({}));
    let acknowledged = table.step().unwrap();
    let (seat, game) = table.next_prompt().unwrap();
    let send = || table.send(&table.players[seat], &any_turn(&game));
    let mut client = postgres::Config::new()
        .host_path(dir.path().join("postgres"))
        .user("parvis")
        .dbname("postgres")
        .connect(postgres::NoTls)
        .unwrap();

    let ballast = fill();
    client.batch_execute(USE_UP_THE_LOG).unwrap_err();
    eventually("PostgreSQL has given up", || {
        server.log().contains("has stopped").then_some(())
    });
    send().problem(503, "database_unavailable");
    drop(ballast);
    eventually("the turn is taken", || (send().status == 200).then_some(()));
    let seq = acknowledged["seq"].as_u64().unwrap() as usize;
    assert_eq!(
        table.log(&table.players[0])[seq]["hash"],
        acknowledged["hash"]
    );
    assert!(server.terminate().success());
}

#[test]
#[ignore = "needs a small disk"]
fn no_part_of_a_mail_is_left_and_it_is_written_once_there_is_room() {
    let dir = open_dir_in(&disk());
    let server = Server::start_with(&[("PARVIS_DATA_DIR", dir.path().to_str().unwrap())]);
    let files = || {
        let entries = fs::read_dir(dir.path().join("mail")).unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().path()))
    };
    let ballast = fill();
    let account = json!({"name": "Djali", "password": PASSWORD, "email": "djali@example.org"});
    server.anonymous().post("/v1/users", account).expect(201);
    eventually("the mail waits", || {
        (server.db.count("mail_queue WHERE failures > 0") == 1).then_some(())
    });
    assert!(server.log().contains("No space left"));
    assert_eq!(files(), [] as [PathBuf; 0]);

    drop(ballast);
    server.advance_clock(std::time::Duration::from_secs(15));
    eventually("the mail is written", || {
        (server.db.count("mail_queue WHERE due_at IS NULL") == 1).then_some(())
    });
    let [file] = &files()[..] else {
        panic!("not one file")
    };
    assert!(file.extension().unwrap() == "eml");
    assert!(fs::read_to_string(file).unwrap().contains("verify-email"));
}
