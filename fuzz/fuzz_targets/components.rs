//! Any component file is refused, or a game can be played to its end with it.
#![no_main]

use parvis_domain::internal::bots::Strategy;
use parvis_domain::internal::catalog;
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(set) = catalog::read_component_file(file) else {
        return;
    };
    let (fewest, most) = set.ruleset().seats().into_inner();
    let mut switched_on = json!({});
    for setting in set.ruleset().options().iter().map(|setting| json!(setting)) {
        let mut more = switched_on.clone();
        more[setting["name"].as_str().unwrap()] = json!(true);
        // Not every option is a switch, and some switches exclude each other.
        if set.glossary(set.ruleset().version(), &more).is_ok() {
            switched_on = more;
        }
    }
    for (seats, options) in [(fewest, Value::Null), (most, switched_on)] {
        set.glossary(set.ruleset().version(), &options).unwrap();
        let players = vec![Strategy::Random; seats.into()];
        set.simulate(&options, &players, "fuzz").unwrap();
    }
});
