//! The committed records. One that fails here is an old game that a change has broken.

use std::fs;

use serde_json::json;

use crate::internal::{Record, Summary, Table, Viewer, catalog};

pub(super) const DIR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records");

#[test]
fn every_version_of_every_ruleset_has_finished_records_that_still_verify() {
    let mut records = Vec::new();
    for path in fs::read_dir(DIR).unwrap().map(|file| file.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let record = Record::verify_for_import(text.as_bytes());
        let record = record.unwrap_or_else(|fault| panic!("{}: {fault}", path.display()));
        let table = record.table();
        let sheet = table.scores(record.log(), Viewer::Spectator).unwrap();
        let last = &sheet.rounds.last().unwrap().seats;
        let totals: Vec<_> = last.iter().map(|seat| seat.total).collect();
        assert_eq!(totals, table.outcome().unwrap().scores, "{path:?}");
        let survives_storage = &mut |then: &Table| {
            let summary = then.summary();
            assert_eq!(Summary::from_stored(&summary.to_stored()).unwrap(), summary);
        };
        Table::walk(
            record.secret(),
            table.components(),
            record.log(),
            survives_storage,
        )
        .unwrap();
        records.push((table.summary(), text));
    }
    let traces = [
        r#""type":"undo""#,
        r#""type":"timeout""#,
        r#""via":"plan""#,
        r#""fresh_future":true"#,
    ];
    for title in catalog::all() {
        for version in 1..=title.version() {
            for trace in traces {
                assert!(
                    records.iter().any(|(game, text)| game.ruleset == title.id()
                        && game.version == version
                        && text.contains(trace)),
                    "version {version} of {} has no record with {trace}; see docs/record.md",
                    title.id()
                );
            }
        }
        for setting in title.options() {
            let (id, name) = (title.id(), setting.name);
            for value in setting.choices.iter().map(|choice| json!(choice.value)) {
                let played = |game: &Summary| game.ruleset == id && game.options[name] == value;
                let kept = records.iter().any(|(game, _)| played(game));
                assert!(kept, "{id} has no record with {name}: {value}");
            }
        }
    }
}
