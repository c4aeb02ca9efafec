//! Any entries, one to a line, are refused or can be shown. They are hashed here, as the maker of a
//! record could hash them, since a fuzzer would never get past the chain.
#![no_main]

use std::sync::{LazyLock, Once};

use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::{AnyRuleset, ComponentSet};
use parvis_domain::internal::log::{Sealed, Secret};
use parvis_domain::internal::people::NOBODY;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::{Game, Labels, ScoreSheet, read_log};
use serde_json::Value;
use sha2::{Digest as _, Sha256};

static SETS: LazyLock<Vec<ComponentSet>> = LazyLock::new(|| {
    catalog::all()
        .iter()
        .map(AnyRuleset::built_in_components)
        .collect()
});

fn hash(label: &str, parts: &[&[u8]]) -> [u8; 32] {
    Sha256::digest([label.as_bytes(), &[0], &parts.concat()].concat()).into()
}

fn replay(text: &str) -> Option<()> {
    let mut lines = text.lines();
    let secret = Secret::new(serde_json::from_str::<Digest>(lines.next()?).ok()?.0);
    let first: Value = serde_json::from_str(lines.clone().next()?).ok()?;
    let ruleset = first.pointer("/action/terms/ruleset")?;
    let set = SETS.iter().find(|set| ruleset == set.ruleset().id())?;
    let mut link = [0; 32];
    let seal = |(seq, body): (u32, &str)| {
        let salt = hash("parvis/salt", &[&secret.expose(), &seq.to_be_bytes()]);
        link = hash("parvis/entry", &[&link, &salt, body.as_bytes()]);
        Sealed {
            body: body.to_owned(),
            hash: Digest(link),
        }
    };
    let log: Vec<_> = (0..).zip(lines).map(seal).collect();
    let table = Table::replay(secret, set, &log).ok()?;
    Game::of(&table, Viewer::Seat(Seat(0)), Labels::NONE);
    read_log(&table, &log, 0, Viewer::All, &NOBODY).expect("it replayed before");
    ScoreSheet::of(&table, &log, Viewer::All).expect("it replayed before");
    Some(())
}

/// If `replay` hashed differently from the domain, every input would be refused at its first entry.
fn check_that_a_real_log_replays() {
    let file = include_str!("../../domain/tests/records/court-of-miracles.v1.seeded.json");
    let mut record: Value = serde_json::from_str(file).unwrap();
    let mut lines = vec![record["secret"].to_string()];
    for entry in record["entries"].as_array_mut().unwrap() {
        entry.as_object_mut().unwrap().remove("hash");
        lines.push(entry.to_string());
    }
    replay(&lines.join("\n")).expect("a committed record replays");
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    static CHECK: Once = Once::new();
    CHECK.call_once(check_that_a_real_log_replays);
    replay(text);
});
