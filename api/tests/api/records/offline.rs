//! `parvis verify`, `parvis replay` and the record's schema, without a server.

use std::fs::{self, File};

use serde_json::{Value, json};

use super::fixture;
use crate::support::{Ran, parvis, run, verify};

const GAME: &str = "notre-dame.v1.lively";

fn read(path: impl AsRef<std::path::Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn replay(flags: &[&str]) -> Ran {
    run(parvis().args(["replay", &fixture(GAME)]).args(flags))
}

#[test]
fn the_committed_schema_is_current_and_fits_every_committed_record() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../openapi/record.schema.json");
    assert!(
        fs::read_to_string(path).unwrap()
            == run(parvis().args(["openapi", "--record-schema"])).succeeds(),
        "it is stale; run: target/debug/parvis openapi --record-schema > openapi/record.schema.json"
    );
    let schema = jsonschema::validator_for(&read(path)).unwrap();
    let mut record = read(fixture(GAME));
    record["entries"][9]["action"] =
        json!({"type": "turn", "seat": 0, "commands": [{}], "answers": []});
    assert!(!schema.is_valid(&record));
    for file in fs::read_dir(std::path::Path::new(&fixture(GAME)).parent().unwrap()).unwrap() {
        let path = file.unwrap().path();
        assert!(schema.is_valid(&read(&path)), "{}", path.display());
    }
}

#[test]
fn verify_reads_standard_input_and_names_what_is_wrong() {
    let input = File::open(fixture(GAME)).unwrap();
    let said = run(parvis().args(["verify", "-"]).stdin(input)).succeeds();
    assert!(said.starts_with("The record is sound.") && said.contains("Receipts: none given"));

    let mut record = read(fixture(GAME));
    verify(&record, &["--receipt", "lost"]).fails_with("receipt 1: It is no receipt");
    verify(&record, &["--jwks", &fixture(GAME)]).fails_with("it is no JWKS");
    record["\u{1b}[2J"] = json!(1);
    verify(&record, &[]).fails_with("\u{fffd}[2J: A record has no such field");
    record["entries"][17]["at"] = json!("2030-01-01T00:00:00Z");
    verify(&record, &[]).fails_with("entry 17: Its hash does not match");
    run(parvis().args(["verify", "no-such.json"])).fails_with("cannot read no-such.json");
    let endless = File::open("/dev/zero").unwrap();
    run(parvis().args(["verify", "-"]).stdin(endless)).fails_with("larger than");
}

#[test]
fn replay_tells_the_game_round_by_round_as_one_seat_or_all_saw_it() {
    let all = replay(&[]).succeeds();
    let rounds: Vec<_> = all
        .lines()
        .filter_map(|line| line.strip_prefix("Round "))
        .collect();
    assert_eq!(rounds, ["1", "2", "3", "4", "5", "6", "7", "8", "9"]);
    assert_eq!(all.matches("Score of seat 2: ").count(), 9);
    assert!(
        all.lines()
            .last()
            .unwrap()
            .starts_with("Outcome: won by seat ")
    );
    assert!(replay(&["--seat", "1"]).succeeds().len() < all.len());

    let story: Value = serde_json::from_str(&replay(&["--json"]).succeeds()).unwrap();
    assert_eq!(story["outcome"], read(fixture(GAME))["outcome"]);
    for entry in story["log"].as_array().unwrap() {
        for event in entry["events"].as_array().unwrap() {
            assert!(all.contains(event["text"].as_str().unwrap()), "{event}");
        }
    }
}

#[test]
fn replay_shows_one_position_as_one_seat_saw_it() {
    let record = read(fixture(GAME));
    let entries = record["entries"].as_array().unwrap();
    let start = entries
        .iter()
        .position(|entry| entry["action"]["type"] == "start")
        .unwrap();
    let flags = ["--at", &start.to_string(), "--seat", "1", "--json"];
    let game: Value = serde_json::from_str(&replay(&flags).succeeds()).unwrap();
    let offers = [0, 1, 2].map(|seat| game["view"]["players"][seat]["offer"].is_array());
    assert_eq!(offers, [false, true, false]);
    let text = replay(&flags[..4]).succeeds();
    assert!(
        text.contains("round 1, draft") && text.contains("rat limit: 9"),
        "{text}"
    );
    replay(&["--seat", "3"]).fails_with("the seats are 0 to 2");
    replay(&["--at", "9999"]).fails_with("the entries are 0 to ");
}
