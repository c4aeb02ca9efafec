//! The files that people have saved: records, tournaments and component files.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{files_in, fixture, kinds, read_json, text};
use crate::support::{Server, Table, parvis, run};

/// A folder for each release.
fn downloads() -> Vec<PathBuf> {
    let folders = fs::read_dir(fixture("downloads")).unwrap();
    let folders = Vec::from_iter(folders.map(|folder| folder.unwrap().path()));
    assert!(!folders.is_empty());
    folders
}

fn downloaded_records() -> Vec<Value> {
    let files = downloads().into_iter().flat_map(|folder| {
        ["records.ndjson", "table-1.json", "table-2.json"].map(|name| folder.join(name))
    });
    let records = files.flat_map(|file| {
        let text = fs::read_to_string(file).unwrap();
        let records = serde_json::Deserializer::from_str(&text).into_iter();
        Vec::from_iter(records.map(Result::unwrap))
    });
    records.collect()
}

#[test]
fn downloads_verify_with_their_servers_keys_and_their_tournament() {
    for folder in downloads() {
        let verify = |arguments: &[&str]| {
            let mut command = parvis();
            command.current_dir(&folder).arg("verify").args(arguments);
            run(command.args(["--jwks", "keys.json"])).succeeds()
        };
        let said = verify(&["records.ndjson"]);
        assert!(said.contains("3 checked, 3 sound"), "{said}");
        let entrant = &read_json(&folder.join("tournament.json"))["standings"][0]["user_id"];
        let entropy = format!("dice of {}", text(entrant));
        let round = [
            "table-1.json",
            "table-2.json",
            "--tournament",
            "tournament.json",
        ];
        let said = verify(&[&round[..], &["--entropy", &entropy]].concat());
        for words in [
            "(2 of 2) all had the deal",
            "the one that the tournament committed to",
        ] {
            assert!(said.contains(words), "{said}");
        }
    }
}

#[test]
fn some_committed_record_has_each_kind_of_entry_and_of_motion() {
    let mut records = downloaded_records();
    let finished = files_in(&fixture("../../../../domain/tests/records"), "json");
    records.extend(finished.iter().map(|file| read_json(file)));
    let entries = records
        .iter()
        .flat_map(|record| record["entries"].as_array().unwrap());
    let kept = |pointer: &str| {
        let kinds = entries
            .clone()
            .filter_map(|entry| entry.pointer(pointer)?.as_str());
        BTreeSet::from_iter(kinds.map(str::to_owned))
    };
    let known = |union| kinds("record.schema.json", union);
    assert_eq!(kept("/action/type"), known("/$defs/Action"));
    assert_eq!(kept("/action/motion/type"), known("/$defs/Motion"));
    assert_eq!(
        Vec::from_iter(kept("/action/pool")),
        ["bots", "mixed", "people"]
    );
}

#[test]
fn downloaded_records_are_imported_and_the_forms_files_are_played_with() {
    let folder = fixture("components");
    let server = Server::start_with(&[("PARVIS_COMPONENTS", folder.to_str().unwrap())]);
    let users = server.users(2);
    for record in downloaded_records() {
        let game = users[0].post("/v1/imports", record.clone()).expect(201);
        assert_eq!(game["outcome"], record["outcome"]);
    }
    for file in files_in(&folder, "json").iter().map(|file| read_json(file)) {
        let table = Table::start(&users, json!({"ruleset": file["ruleset"]}));
        let set = users[0].get(&table.url("/components")).ok();
        assert_eq!([&set["source"], &set["file"]], [&json!("directory"), &file]);
        table.step().unwrap();
    }
}
