//! The committed records. One that fails here is an old game that a change has broken.

use std::fs;

use super::*;

pub(super) const DIR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records");

#[test]
fn every_version_of_every_ruleset_has_finished_records_that_still_verify() {
    let mut records = Vec::new();
    for path in fs::read_dir(DIR).unwrap().map(|file| file.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let record = Record::verify_for_import(text.as_bytes());
        let record = record.unwrap_or_else(|fault| panic!("{}: {fault}", path.display()));
        let table = record.table();
        let sheet = ScoreSheet::of(table, record.log(), Viewer::Spectator).unwrap();
        let last = &sheet.rounds.last().unwrap().seats;
        let totals: Vec<_> = last.iter().map(|seat| seat.total).collect();
        assert_eq!(totals, table.outcome().unwrap().scores, "{path:?}");
        records.push((Summary::unlabelled(table), text));
    }
    for version in 2..=crate::table::NEWEST_TABLE_VERSION {
        let trace = format!(r#""table_version":{version}"#);
        let is_kept = |(_, text): &(_, String)| text.contains(&trace) && text.contains("outage");
        assert!(records.iter().any(is_kept), "no record has {trace}");
    }
    let traces = [
        r#""type":"undo""#,
        r#""type":"timeout""#,
        r#""via":"plan""#,
        r#""fresh_future":true"#,
    ];
    for ruleset in catalog::all() {
        for version in 1..=ruleset.version() {
            for trace in traces {
                assert!(
                    records
                        .iter()
                        .any(|(game, text)| game.ruleset == ruleset.id()
                            && game.version == version
                            && text.contains(trace)),
                    "version {version} of {} has no record with {trace}; see docs/record.md",
                    ruleset.id()
                );
            }
        }
        for setting in ruleset.options() {
            let (id, name) = (ruleset.id(), setting.name);
            for value in setting.choices.iter().map(|choice| json!(choice.value)) {
                let played = |game: &Summary| game.ruleset == id && game.options[name] == value;
                let kept = records.iter().any(|(game, _)| played(game));
                assert!(kept, "{id} has no record with {name}: {value}");
            }
        }
    }
}
