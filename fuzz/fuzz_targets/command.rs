//! Any list of commands is refused or played, and a preview refuses nothing that a turn takes.
#![no_main]

use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use parvis_domain::internal::decide::TableTransaction;
use parvis_domain::internal::ids::UserId;
use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::record::Record;
use parvis_domain::internal::rules::Viewer;
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::{Game, Labels};
use serde_json::Value;

/// The decisions that people took in the committed records: table, user and prompt.
static DECISIONS: LazyLock<Vec<(Table, UserId, String)>> = LazyLock::new(|| {
    let dir = concat!(env!("CARGO_MANIFEST_DIR"), "/../domain/tests/records");
    let mut paths: Vec<_> = std::fs::read_dir(dir)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    paths.sort();
    let mut decisions = Vec::new();
    for path in paths {
        let record = Record::verify(&std::fs::read(path).unwrap()).unwrap();
        let visit = &mut |table: &Table| decisions.extend(decision(table));
        record.table().walk(record.log(), visit).unwrap();
    }
    decisions
});

fn decision(table: &Table) -> Option<(Table, UserId, String)> {
    let seat = table.waiting().iter().next()?;
    let game = Game::of(table, Viewer::Seat(seat), Labels::NONE);
    Some((
        table.clone(),
        game.summary.seats[seat].user_id?,
        game.you?.prompt?.id,
    ))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((first, json)) = input.split_first() else {
        return;
    };
    let Ok(commands) = serde_json::from_slice::<Vec<Value>>(json) else {
        return;
    };
    // Many decisions at once, so that some are of the command's own game and phase.
    for (table, user, prompt) in DECISIONS.iter().skip(usize::from(*first) % 61).step_by(61) {
        let previewed = Game::preview(
            table,
            &Default::default(),
            *user,
            prompt,
            &commands,
            Labels::NONE,
        );
        let tx = TableTransaction::new(
            table.clone(),
            Instructions::default(),
            Arc::default(),
            Timestamp::UNIX_EPOCH,
        );
        if let Ok(tx) = tx.unwrap().turn(*user, prompt, &commands, None) {
            assert!(previewed.is_ok());
            tx.close().unwrap();
        }
    }
});
