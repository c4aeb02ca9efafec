//! Any component file is refused, or a game can be played to its end with it.
#![no_main]

use parvis_domain::{ComponentSet, Strategy};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(set) = ComponentSet::from_file(file) else {
        return;
    };
    let (fewest, most) = set.title().seats().into_inner();
    let settings = set
        .title()
        .options()
        .into_iter()
        .map(|setting| json!(setting));
    let switched_on: Value = settings
        .filter(|setting| setting["default"] == false)
        .map(|setting| (setting["name"].as_str().unwrap().to_owned(), true))
        .collect();
    for (seats, options) in [(fewest, Value::Null), (most, switched_on)] {
        set.glossary(&options).unwrap();
        let players = vec![Strategy::Random; seats.into()];
        set.simulate(&options, &players, "fuzz").unwrap();
    }
});
