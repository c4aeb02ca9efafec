//! What a later release may add to a log is called newer: neither damaged nor sound.

use super::*;

/// A change to a record, the entry that it is in, and what it is called.
type Growth = (fn(&mut Value), u32, &'static str);

fn terms(file: &mut Value) -> &mut Value {
    &mut file["entries"][0]["action"]["terms"]
}

/// Gives the record components that this build cannot read, as a later version's may be.
fn with_strange_components(file: &mut Value) {
    file["components"]["values"]["dragons"] = json!(3);
    terms(file)["components"] = json!(Digest::of_components(&file["components"]));
}

#[rustfmt::skip]
const GROWTHS: [Growth; 10] = [
    (|file| file["entries"][6]["action"] = json!({"type": "eclipse", "seconds": 60}), 6, "the unknown kind `eclipse`"),
    (|file| file["entries"][6]["actor"]["via"] = json!("telepathy"), 6, "the unknown kind `telepathy`"),
    (|file| file["entries"][6]["action"]["mood"] = json!("calm"), 6, "the unknown field `mood`"),
    (|file| file["entries"][6]["node"] = json!(2), 6, "the unknown field `node`"),
    (|file| terms(file)["umpire"] = json!(user(7)), 0, "the unknown field `umpire`"),
    (|file| terms(file)["clock"] = json!({"per_turn_seconds": 9, "sand": 1}), 0, "the unknown field `sand`"),
    (|file| terms(file)["bots"] = json!([{"seat": 1, "bot": "oracle"}]), 0, "the unknown kind `oracle`"),
    (|file| terms(file)["table_version"] = json!(99), 0, "version 99 of the table's rules"),
    (|file| { with_strange_components(file); terms(file)["version"] = json!(99) }, 0, "version 99 of The Court"),
    (|file| { with_strange_components(file); terms(file)["ruleset"] = json!("go") }, 0, "the unknown ruleset `go`"),
];

fn grown(grow: fn(&mut Value)) -> Value {
    let mut file = short_file();
    grow(&mut file);
    reseal(&mut file);
    file
}

/// What a server does with a stored game: it reads the components, and then replays the log.
fn load(file: &Value) -> Result<Table, ReplayError> {
    let entries = file["entries"].as_array().unwrap().iter().cloned();
    let seal = |(seq, entry)| crate::record::verify::sealed(seq, entry).unwrap();
    let log: Vec<_> = (0..).zip(entries).map(seal).collect();
    let secret = begun().table.secret();
    match catalog::read_components(file["components"].clone()) {
        Ok(components) => Table::replay(secret, &components, &log),
        Err(_) => Err(check_first_entry(secret, &log).unwrap_err()),
    }
}

#[test]
fn each_way_in_which_a_log_may_grow_is_newer_to_the_verifier_and_to_a_server() {
    for (grow, seq, what) in GROWTHS {
        let (mut file, expected) = (grown(grow), format!("entry {seq} uses {what}"));
        file["a_new_heading"] = json!(true);
        let Err(Fault::Newer(said)) = verify(&file) else {
            panic!("{what}: {}", fault(&file));
        };
        assert!(said.contains(&expected), "{said}");
        let said = fault(&file);
        assert!(said.contains("newer Parvis") && said.contains("Upgrade"));
        let Err(ReplayError::Newer(newer)) = load(&file) else {
            panic!("{what} is not newer to a server");
        };
        assert!(newer.to_string().starts_with(&expected), "{newer}");
    }
}

#[test]
fn a_broken_chain_is_damage_even_after_an_entry_that_is_newer() {
    for (grow, _, what) in GROWTHS {
        let mut file = grown(grow);
        file["entries"][8]["at"] = json!("2000-01-01T00:00:00Z");
        assert!(fault(&file).starts_with("entry 8: Its hash"), "{what}");
        assert!(matches!(load(&file), Err(ReplayError::Damaged(_))));
    }
}

#[test]
fn a_newer_record_is_still_held_to_its_signature_its_end_and_its_components() {
    let edits: [(fn(&mut Value), _); 4] = [
        (
            |file| file["signature"] = short_file()["signature"].take(),
            "signature: ",
        ),
        (
            |file| _ = file["entries"].as_array_mut().unwrap().pop(),
            "signature: ",
        ),
        (|file| file["entries"][8] = json!({}), "entry 8: "),
        (
            |file| file["components"]["revision"] = json!(77),
            "entry 0: The component set",
        ),
    ];
    for (grow, _, what) in GROWTHS {
        for (edit, named) in edits {
            let mut file = grown(grow);
            edit(&mut file);
            assert!(fault(&file).starts_with(named), "{what}: {}", fault(&file));
        }
    }
}

#[test]
fn what_no_release_writes_is_damage_although_its_chain_holds() {
    let edits: [(fn(&mut Value), _); 5] = [
        (
            |file| file["entries"][6]["action"]["seat"] = json!("first"),
            6,
        ),
        (
            |file| file["entries"][6]["action"] = json!({"type": "turn"}),
            6,
        ),
        (|file| terms(file)["version"] = json!(0), 0),
        (|file| terms(file)["table_version"] = json!(0), 0),
        (
            |file| {
                file["entries"][5]["action"]["commands"] = json!([]);
                file["entries"][6]["action"] = json!({"type": "eclipse"});
            },
            5,
        ),
    ];
    for (edit, seq) in edits {
        let verdict = verify(&grown(edit)).err();
        assert!(
            matches!(&verdict, Some(Fault::Entry(damage)) if damage.seq == seq),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_cached_table_that_catches_up_meets_a_newer_entry_as_such() {
    let file = grown(GROWTHS[0].0);
    let later = [crate::record::verify::sealed(6, file["entries"][6].clone()).unwrap()];
    let what = Novelty::Kind("eclipse".to_owned());
    let error = begun().table.caught_up(&later).err();
    assert_eq!(error, Some(ReplayError::Newer(Newer { seq: 6, what })));
}

#[test]
fn a_later_format_is_newer_and_any_other_is_wrong() {
    let verdict = |format: &str| {
        let mut file = short_file();
        file["format"] = json!(format);
        verify(&file).err().unwrap()
    };
    assert!(matches!(verdict("parvis-record/2"), Fault::Newer(_)));
    assert!(matches!(verdict("parvis-record/0"), Fault::Field { .. }));
    assert!(matches!(verdict("pgn/2"), Fault::Field { .. }));
}
