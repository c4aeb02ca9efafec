//! The PostgreSQL that Parvis runs itself.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use rustix::process::{Pid, Signal, kill_process};
use sha2::{Digest, Sha256};

use crate::support::{Server, eventually, open_temp_dir, parvis, postgres_bin, run};

fn postmaster(data_dir: &Path) -> Option<Pid> {
    let text = fs::read_to_string(data_dir.join("postgres/data/postmaster.pid")).ok()?;
    Pid::from_raw(text.lines().next()?.parse().ok()?)
}

#[test]
fn it_survives_crashes_and_stops_with_its_server() {
    let dir = open_temp_dir();
    // Too deep for a socket's path.
    let data_dir = dir.path().join("our club's games, ".repeat(6));
    let server = Server::start_private(&data_dir);
    let place = data_dir.file_name().unwrap().to_str().unwrap().trim();
    let said = server.banner("Data");
    assert!(said.contains("private") && said.contains(place), "{said}");
    let user = server.user("Esmeralda");
    server
        .run(&["serve", "--listen", "127.0.0.1:0"])
        .fails_with("another Parvis is using");
    server.run(&["admin", "rotate-keys"]).succeeds();

    server.restart();
    user.get("/v1/me").ok();

    let killed = postmaster(&data_dir).unwrap();
    kill_process(killed, Signal::KILL).unwrap();
    eventually("it is started again", || {
        postmaster(&data_dir).filter(|pid| *pid != killed)
    });
    eventually("service returns", || {
        (user.get("/v1/me").status == 200).then_some(())
    });

    assert!(server.terminate().success());
    assert_eq!(postmaster(&data_dir), None);
    server.run(&["admin", "ban", "Esmeralda"]).succeeds();
}

#[test]
fn a_frozen_one_does_not_keep_the_server_from_stopping() {
    let dir = open_temp_dir();
    let server = Server::start_private(dir.path());
    let user = server.user("Esmeralda");
    let parent = postmaster(dir.path()).unwrap();
    kill_process(parent, Signal::STOP).unwrap();
    let children = format!("/proc/{0}/task/{0}/children", parent.as_raw_nonzero());
    for child in fs::read_to_string(children)
        .unwrap_or_default()
        .split_whitespace()
    {
        kill_process(Pid::from_raw(child.parse().unwrap()).unwrap(), Signal::STOP).unwrap();
    }
    assert!(server.terminate().success());
    server.restart();
    user.get("/v1/me").ok();
    assert!(server.terminate().success());
}

#[test]
fn data_of_a_version_that_is_gone_asks_for_that_version() {
    let dir = open_temp_dir();
    let data = dir.path().join("postgres/data");
    fs::create_dir_all(&data).unwrap();
    fs::write(data.join("PG_VERSION"), "7\n").unwrap();
    let mut backup = parvis();
    for unset in ["BIN", "ARCHIVE", "ARCHIVE_SHA256"] {
        backup.env_remove(format!("PARVIS_POSTGRES_{unset}"));
    }
    let advice =
        run(backup.args(["backup", "-", "--data-dir"]).arg(dir.path())).fails_with("postgresql-7");
    assert!(
        advice.contains("--postgres-bin") && !advice.contains("DATABASE_URL"),
        "{advice}"
    );
}

#[test]
fn a_mistyped_data_directory_is_not_made_by_a_tool() {
    let dir = open_temp_dir();
    let typo = dir.path().join("typo");
    run(parvis().args(["backup", "-", "--data-dir"]).arg(&typo))
        .fails_with("there is no database in");
    assert!(!typo.exists());
}

/// Laid out like a release, with programs that hand over to this machine's PostgreSQL. On Linux
/// they first want a library, as the loader would.
fn release_archive() -> Vec<u8> {
    let bin = postgres_bin();
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    let mut add = |path: &str, text: &str| {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o755);
        let path = format!("postgresql/{path}");
        archive
            .append_data(&mut header, path, text.as_bytes())
            .unwrap();
    };
    let loader =
        r#"[ "$(uname)" != Linux ] || grep -q xmlFree "${0%/*}/../lib/libxml2.so.2" || exit 127"#;
    for program in ["initdb", "postgres", "pg_ctl"] {
        let real = bin.join(program);
        let script = format!("#!/bin/sh\n{loader}\nexec '{}' \"$@\"\n", real.display());
        add(&format!("bin/{program}"), &script);
    }
    add("lib/libpq.so.5", "");
    archive.into_inner().unwrap().finish().unwrap()
}

/// Serves `archive` so many times, and then stops listening.
fn mirror(archive: Vec<u8>, times: usize) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!(
        "http://{}/postgresql.tar.gz",
        listener.local_addr().unwrap()
    );
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten().take(times) {
            BufReader::new(&stream)
                .lines()
                .find(|line| line.as_ref().unwrap().is_empty());
            write!(
                stream,
                "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n",
                archive.len()
            )
            .unwrap();
            stream.write_all(&archive).unwrap();
        }
    });
    url
}

#[test]
fn postgres_is_fetched_once_and_only_with_the_right_checksum() {
    let dir = open_temp_dir();
    let archive = release_archive();
    let checksum = hex::encode(Sha256::digest(&archive));
    let (url, cache) = (mirror(archive, 2), dir.path().join("cache"));
    let start = |checksum: &str| {
        let mut command = parvis();
        command
            .env_remove("PARVIS_POSTGRES_BIN")
            .env("no_proxy", "127.0.0.1")
            .env("NO_PROXY", "127.0.0.1");
        command.args([
            "hold-database",
            "--postgres-archive",
            &url,
            "--postgres-archive-sha256",
            checksum,
        ]);
        run(command
            .arg("--cache-dir")
            .arg(&cache)
            .arg("--data-dir")
            .arg(dir.path()))
    };
    let refusal = start(&"0".repeat(64)).fails_with(&format!("SHA-256 is {checksum}"));
    assert!(
        refusal.contains("Install it") && refusal.contains("DATABASE_URL"),
        "{refusal}"
    );
    assert!(!cache.exists());

    start(&checksum).succeeds();
    start(&checksum).succeeds();
}
