//! Files that would take all memory are refused with a message, even where there is little of it.

use std::fs;
use std::io::Write;
use std::os::unix::process::CommandExt;

use flate2::Compression;
use flate2::write::GzEncoder;
use rustix::process::{Resource, Rlimit, setrlimit};
use tempfile::NamedTempFile;

use crate::support::{Database, parvis, path_of, run, saved};

const MIB: usize = 1 << 20;
const ENDLESS: &str = "/dev/zero";
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/fixtures");

/// Runs `parvis` with 512 MiB of address space.
#[track_caller]
fn refuses(arguments: &[&str], cause: &str) {
    let mut command = parvis();
    let most = Some(512 * MIB as u64);
    let cap = Rlimit {
        current: most,
        maximum: most,
    };
    // SAFETY: between fork and exec, code may neither allocate nor lock. This is one system call.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::As, cap)?)) };
    let ran = run(command.args(arguments));
    let code = ran.code();
    let message = ran.fails_with(cause);
    assert!(
        code == Some(1) && message.len() < 10_000,
        "{code:?}: {message}"
    );
}

#[test]
fn records_and_component_files() {
    let long = |bytes| "\u{7f}".repeat(bytes);
    for (contents, cause) in [
        (
            format!("[{}0]", "0,".repeat(16 * MIB - 2)),
            "more than 1000000 values",
        ),
        ("[".repeat(MIB), "nested more than 32 levels"),
        (
            format!(r#"{{"{}":0.5}}"#, long(31 * MIB)),
            "a key of more than",
        ),
        (
            format!(r#"{{"key":"{}"}}"#, long(31 * MIB)),
            "a string of more than",
        ),
        (
            format!(r#"{{"{}":"#, long(4096)).repeat(33),
            "nested more than 32 levels",
        ),
    ] {
        refuses(&["verify", path_of(&saved(contents))], cause);
    }
    let record = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../domain/tests/records/notre-dame.v1.lively.json"
    );
    let mut record: serde_json::Value = fs::read_to_string(record).unwrap().parse().unwrap();
    record["entries"][10]["action"]["commands"] = vec![long(MIB / 2); 2].into();
    let cause = "entry 10: It is larger than 1048576 bytes";
    refuses(&["verify", path_of(&saved(record))], cause);
    refuses(&["replay", ENDLESS], "larger than");
    refuses(&["verify", "--jwks", ENDLESS, ENDLESS], "--jwks /dev/zero");
    refuses(&["components", "check", ENDLESS], "larger than");
}

#[test]
fn certificates_and_keys() {
    let db = Database::create();
    let tls = format!("{FIXTURES}/tls");
    for options in [
        format!("sslrootcert={ENDLESS}"),
        format!("sslcert={ENDLESS}&sslkey={tls}/server.key"),
        format!("sslcert={tls}/client.crt&sslkey={ENDLESS}"),
    ] {
        let url = format!("{}?sslmode=require&{options}", db.url);
        refuses(&["backup", "--database-url", &url, "-"], "larger than");
    }
}

#[test]
fn backups() {
    let (db, target) = (Database::create(), NamedTempFile::new().unwrap());
    let restore = |file, cause| refuses(&["restore", "--database-url", &db.url, file], cause);
    restore(ENDLESS, "not a Parvis backup");

    // Once all that it can refer to is alike, a compressed block can be repeated, so 600 MiB cost little.
    let whole = fs::read(format!("{FIXTURES}/backups/schema-0004.backup")).unwrap();
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(&whole[..])).unwrap();
    let header = text.split_inclusive('\n').next().unwrap();
    for (start, cause) in [
        ("", "not a Parvis backup"),
        (header, "a row is 64 MiB or larger"),
    ] {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        let mut pack = |bytes: &[u8]| {
            packer.write_all(bytes).unwrap();
            packer.flush().unwrap();
            std::mem::take(packer.get_mut())
        };
        let block = vec![b'a'; MIB];
        let bomb = [
            pack(start.as_bytes()),
            pack(&block),
            pack(&block).repeat(599),
        ];
        fs::write(&target, bomb.concat()).unwrap();
        restore(path_of(&target), cause);
    }
    assert_eq!(db.count("pg_tables WHERE schemaname = 'public'"), 0);
}
