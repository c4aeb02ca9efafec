//! `parvis verify` on a file of one record a line, and what it says of entropy.

use std::fs::{self, File};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::{cut_short, fixture, short_game};
use crate::support::{Server, Table, parvis, path_of, run, saved, verify};

fn record(name: &str) -> Value {
    let text = fs::read_to_string(fixture(&format!("court-of-miracles.v1.{name}")));
    text.unwrap().parse().unwrap()
}

fn game(record: &Value) -> &str {
    record["game"].as_str().unwrap()
}

#[test]
fn one_record_a_line_is_read_however_it_was_saved() {
    let [lively, seeded, fork] = ["lively", "seeded", "fork"].map(record);
    let plain = format!("{lively}\n{seeded}\n{fork}\n");
    let said = verify(&plain, &[]).succeeds();
    assert!(said.starts_with("Records: 3 checked, 3 sound, 0 unsound, 0 from a newer Parvis."));
    assert!(said.contains(&format!("The first is on line 2, game {}.", game(&seeded))));

    let windows = format!("\u{feff}{lively} \r\n{seeded}\r\n\r\n  {fork}");
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        let input = File::open(&file).unwrap();
        assert_eq!(
            run(parvis().args(["verify", "-"]).stdin(input)).succeeds(),
            said
        );
    }
    let alone = verify(format!("\n{lively}\n\n"), &[]).succeeds();
    assert!(alone.starts_with("The record is sound."));
}

#[test]
fn a_game_that_stands_twice_is_warned_of() {
    let [lively, fork] = ["lively", "fork"].map(record);
    let once = format!("{lively}\n{fork}\n");
    assert!(!verify(&once, &[]).succeeds().contains("an earlier one"));
    let said = verify(format!("{once}{fork}\n{lively}\n"), &[]).succeeds();
    let warning = format!(
        "Warning: in 2 of the sound records, the game is that of an earlier one. The first is on line 3, game {}.",
        game(&fork)
    );
    assert!(said.contains(&warning), "{said}");
}

#[test]
fn an_empty_download_is_neither_sound_nor_unsound() {
    for nothing in ["", "\u{feff}\r\n"] {
        let ran = verify(nothing, &[]);
        assert_eq!(ran.code(), Some(4));
        ran.fails_with("none was new");
    }
    let sound = saved(record("fork"));
    let said = verify("", &[path_of(&sound)]).succeeds();
    assert!(
        said.contains(": no record.\nRecords: 1 checked, 1 sound"),
        "{said}"
    );
}

#[test]
fn each_failure_names_its_line_and_game_and_damage_outweighs_a_newer_record() {
    let [sound, mut changed, mut newer] = ["fork", "lively", "seeded"].map(record);
    changed["entries"][17]["at"] = json!("2030-01-01T00:00:00Z");
    newer["format"] = json!("parvis-record/2");
    let cut = format!(r#"{{"game": "{}", "entr"#, game(&sound));
    let file = format!("{cut}\n{sound}\n\n{changed}\n{newer}\n\u{1b}[2J\n{sound}\n");
    let (status, said) = verify(&file, &[]).status_and_output();
    let expected = [
        format!("line 1, game {}: The line is not JSON", game(&sound)),
        format!("line 4, game {}: entry 17: Its hash", game(&changed)),
        format!(
            "line 5, game {}: The record was made by a newer",
            game(&newer)
        ),
        "line 6: The line is not JSON: expected value at column 1.".to_owned(),
        "Records: 6 checked, 2 sound, 3 unsound, 1 from a newer Parvis.".to_owned(),
    ];
    let lines: Vec<_> = said.lines().collect();
    for (index, start) in expected.iter().enumerate() {
        assert!(lines[index].starts_with(start), "{said}");
    }
    assert_eq!(status, 1);

    let ran = verify(format!("{sound}\n{newer}\n"), &[]);
    assert_eq!(ran.code(), Some(3));
    ran.fails_with("1 of 2 records could not be checked. The first is on line 2");
    verify(format!("{sound}\n{}", "x".repeat(33 << 20)), &[])
        .fails_with("line 2: The line is larger than 33554432 bytes");
}

#[test]
fn among_many_records_each_receipt_is_held_against_its_own_game() {
    let server = Server::start();
    let (players, anybody) = (server.users(2), server.anonymous());
    let table = Table::start(&players, json!({}));
    let moved = table.step().unwrap();
    cut_short(&table);
    let [own, other] =
        [table, short_game(&players, json!({}))].map(|one| anybody.get(&one.url("/record")).ok());
    server.run(&["admin", "rotate-keys", "--revoke"]).succeeds();
    let keys = saved(anybody.get("/.well-known/jwks.json").ok());
    let receipt = moved["receipt"].as_str().unwrap();
    let flags = ["--receipt", receipt, "--jwks", path_of(&keys)];

    let said = verify(format!("{other}\n{own}\n"), &flags).succeeds();
    assert!(said.contains("Receipts: 1 of 1 match."), "{said}");
    assert!(said.contains("in 2 of the sound records, a revoked key signed"));
    verify(format!("{other}\n{other}\n"), &flags)
        .fails_with("receipt 1: The file has no record of its game");
    let foreign = record("seeded");
    verify(format!("{own}\n{foreign}\n"), &flags).fails_with("not from that server");
    let both = format!("{own}\n{other}\n");
    verify(&both, &["--receipt", "lost"]).fails_with("receipt 1: It is no receipt");
    let (signed, _) = receipt.rsplit_once('.').unwrap();
    let forged = format!("{signed}.{}", "A".repeat(86));
    verify(&both, &["--receipt", &forged]).fails_with("receipt 1: Its signature is false");
}

#[test]
fn verify_says_whose_entropy_went_into_the_deal_and_warns_if_nobodys_did() {
    let server = Server::start();
    let users = server.users(3);
    let said = |table: &Table| {
        let record = users[0].get(&table.url("/record")).ok();
        verify(record, &[]).succeeds()
    };
    let played = |seed: Value| {
        let terms = json!({"ruleset": "notre-dame", "seats": 2, "seating": "chosen", "seed": seed, "start_when_full": false});
        let table = Table::of(&users[0].post("/v1/games", terms).expect(201), &users[..2]);
        let entropy = json!({"entropy": "six, two"});
        users[2].post(&table.url("/join"), entropy.clone()).ok();
        users[2].post(&table.url("/leave"), json!({})).ok();
        users[1].post(&table.url("/join"), entropy).ok();
        users[0].post(&table.url("/start"), json!({})).ok();
        table.abort();
        said(&table)
    };
    let (leaver, guest) = (&users[2].id, &users[1].id);
    let mixed = played(Value::Null);
    let whose = format!(
        "Entropy: from user {leaver}, who left before the start, in entry 3, then from seat 1 (user {guest}) in entry 6."
    );
    assert!(
        mixed.contains(&whose) && !mixed.contains("Warning"),
        "{mixed}"
    );

    let warning = "Warning: nobody's entropy went into the deal";
    let seeded = played(json!("fixed"));
    assert!(seeded.contains(warning) && !seeded.contains(guest.as_str()));
    let bare = said(&short_game(&users[..2], json!({"seed": null})));
    assert!(
        bare.contains(&format!("{warning}, so the server alone")),
        "{bare}"
    );
}
