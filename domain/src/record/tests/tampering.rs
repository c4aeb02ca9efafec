//! No change to a record goes unnoticed, and the first bad entry is named.

use super::*;

/// The JSON Pointers of all values that hold no other.
fn leaves(value: &Value, path: String, into: &mut Vec<String>) {
    let parts: Vec<(String, _)> = match value {
        Value::Object(fields) => fields.iter().map(|(k, v)| (k.clone(), v)).collect(),
        Value::Array(items) => (0..).map(|i: u32| i.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    for (name, part) in &parts {
        leaves(part, format!("{path}/{name}"), into);
    }
    if parts.is_empty() {
        into.push(path);
    }
}

/// The nearest other value: of the same kind, and still hexadecimal or base64 if it was.
fn nudged(leaf: &Value) -> Value {
    match leaf {
        Value::Null => json!(0),
        Value::Bool(on) => json!(!on),
        Value::Number(number) => json!(number.as_i64().unwrap() ^ 1),
        Value::String(text) => {
            let mut text = text.clone();
            let last = if text.pop() == Some('0') { '1' } else { '0' };
            json!(format!("{text}{last}"))
        }
        Value::Array(_) => json!([0]),
        Value::Object(_) => json!({"a": 0}),
    }
}

/// Gives how many leaves there were.
fn change_every_leaf(mut file: Value, changes: &[fn(&Value) -> Value]) -> usize {
    assert!(verify(&file).is_ok());
    let mut paths = Vec::new();
    leaves(&file, String::new(), &mut paths);
    for path in &paths {
        let original = file.pointer(path).unwrap().clone();
        let changed = changes.iter().map(|change| change(&original));
        for changed in changed.filter(|changed| *changed != original) {
            *file.pointer_mut(path).unwrap() = changed.clone();
            let Err(fault) = verify(&file) else {
                panic!("it verifies with {changed} at {path}");
            };
            if let Some(rest) = path.strip_prefix("/entries/") {
                let named = format!("entry {}: ", rest.split('/').next().unwrap());
                assert!(fault.to_string().starts_with(&named), "{path}: {fault}");
            }
        }
        *file.pointer_mut(path).unwrap() = original;
    }
    paths.len()
}

fn finished_file() -> Value {
    let path = format!("{}/court-of-miracles.v1.seeded.json", fixtures::DIR);
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn changing_any_one_value_of_a_finished_game_fails() {
    assert!(change_every_leaf(finished_file(), &[nudged]) > 500);
}

#[test]
fn so_does_another_spelling_or_null_in_an_aborted_fork() {
    let origin = called_off(begun(), 0);
    let mut proposal = Proposal::fork(&origin.table, &origin.log, 7, true).unwrap();
    proposal.clock = serde_json::from_value(json!({"per_turn_seconds": 60})).unwrap();
    let file = file_of(&called_off(Rehearsal::full(&proposal), 0));
    let capitals = |leaf: &Value| {
        leaf.as_str()
            .map_or(leaf.clone(), |text| json!(text.to_uppercase()))
    };
    assert!(change_every_leaf(file, &[nudged, capitals, |_| Value::Null]) > 200);
}

#[test]
fn a_field_too_many_or_too_few_fails() {
    let file = short_file();
    for name in file.as_object().unwrap().keys() {
        let mut without = file.clone();
        without.as_object_mut().unwrap().remove(name);
        assert!(fault(&without).starts_with(&format!("{name}: ")), "{name}");
    }
    for (path, named) in [
        ("", "note: "),
        ("/key", "key: "),
        ("/components", "components: "),
        ("/entries/5", "entry 5: "),
        ("/entries/5/action/commands/0", "entry 5: "),
    ] {
        let mut with = file.clone();
        with.pointer_mut(path).unwrap()["note"] = Value::Null;
        assert!(fault(&with).starts_with(named), "{}", fault(&with));
    }
}

#[test]
fn dropping_swapping_repeating_or_cutting_off_entries_names_the_first_that_is_wrong() {
    let file = short_file();
    let edits: [fn(&mut Vec<Value>, usize); 4] = [
        |entries, seq| drop(entries.remove(seq)),
        |entries, seq| entries.truncate(seq),
        |entries, seq| entries.swap(seq, seq + 1),
        |entries, seq| entries.insert(seq, entries[seq + 1].clone()),
    ];
    for seq in 0..file["entries"].as_array().unwrap().len() - 1 {
        for edit in edits {
            let mut edited = file.clone();
            edit(edited["entries"].as_array_mut().unwrap(), seq);
            let fault = fault(&edited);
            assert!(fault.starts_with(&format!("entry {seq}: ")), "{fault}");
        }
    }
}

#[test]
fn the_key_holder_cannot_sign_an_illegal_game_or_a_false_outcome() {
    let file = short_file();
    let resealed = |edit: &dyn Fn(&mut Value)| {
        let mut file = file.clone();
        edit(&mut file);
        reseal(&mut file);
        file
    };
    assert_eq!(resealed(&|_| {}), file);

    let other_seat = nudged(&file["entries"][5]["action"]["seat"]);
    let out_of_turn = resealed(&|file| file["entries"][5]["action"]["seat"] = other_seat.clone());
    assert_eq!(
        fault(&out_of_turn),
        "entry 5: The seat was not waiting for that actor."
    );
    let no_command =
        resealed(&|file| file["entries"][6]["action"]["commands"] = json!([{"type": "win"}]));
    assert!(fault(&no_command).starts_with("entry 6: That is no command"));
    let other_secret = resealed(&|file| file["secret"] = nudged(&file["secret"]));
    assert_eq!(
        fault(&other_secret),
        "entry 0: The secret does not match the commitment."
    );
    let won = resealed(&|file| file["outcome"] = json!({"winners": [0], "scores": [6, 0]}));
    assert_eq!(fault(&won), "outcome: The entries give null.");
    let unfinished = resealed(&|file| file["entries"].as_array_mut().unwrap().truncate(7));
    assert!(fault(&unfinished).starts_with("entry 7: It is missing"));
}

#[test]
fn an_import_refuses_what_is_sound_but_no_server_would_write() {
    let file = finished_file();
    let refusal = |path: &str, value: Value| {
        let mut file = file.clone();
        *file.pointer_mut(path).unwrap() = value;
        reseal(&mut file);
        assert!(verify(&file).is_ok());
        let fault = Record::verify_for_import(file.to_string().as_bytes()).err();
        fault.unwrap().to_string()
    };
    assert_eq!(
        refusal("/entries/0/at", json!("-009000-01-01T00:00:00Z")),
        "entry 0: It is dated before 1970."
    );
    // Serde passes over stray fields in a command that has none of its own.
    let mut commands = (0..)
        .map(|seq| format!("/entries/{seq}/action/commands/0"))
        .take(100);
    let is_bare = |command: &Value| command.as_object().unwrap().len() == 1;
    let path = commands
        .find(|path| file.pointer(path).is_some_and(is_bare))
        .unwrap();
    let laden = |ballast| json!({"type": file.pointer(&path).unwrap()["type"], "ballast": ballast});
    assert!(refusal(&path, laden(Value::Null)).ends_with("holds more than the rules read."));
    assert!(refusal(&path, laden(json!("x".repeat(20_000)))).ends_with("at most 16384 bytes."));
}
