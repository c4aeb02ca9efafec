//! The built-in values, and files that others correct.

use serde_json::{Value, json};

use super::scene::*;

#[test]
fn the_street_map_has_the_stated_shape() {
    let components = read_components(|_| {}).unwrap();
    for boroughs in 3..=5 {
        let streets = components.streets(boroughs);
        let distances = |from| Market::all(boroughs).map(move |to| streets.distance(from, to));
        for market in Market::all(boroughs) {
            let degree = distances(market).filter(|steps| *steps == 1).count();
            assert_eq!(degree, [6, 5, 5, 4, 4][market.spot as usize]);
        }
        assert_eq!(
            Market::all(boroughs).flat_map(distances).max(),
            Some(boroughs as u8)
        );
    }
}

#[test]
fn a_flawed_file_is_refused_with_its_key_and_cause() {
    let refusal = |pointer: &str, value: Value| {
        read_components(|file| *file["values"].pointer_mut(pointer).unwrap() = value).unwrap_err()
    };
    assert_eq!(
        refusal("/persons/monk/rats", json!(10)),
        "values.persons.monk.rats: a card shows at most 9 rats"
    );
    assert_eq!(
        refusal("/persons", json!({})),
        "values.persons.hostess: this person is missing"
    );
    assert_eq!(
        refusal("/streets/four_boroughs/to_next_borough", json!([])),
        "values.streets.four_boroughs: the streets must connect every market"
    );
    let too_many = json!(vec![["centre", "centre"]; 26]);
    assert!(refusal("/streets/five_boroughs/within", too_many).contains("at most 25 streets"));
    assert!(refusal("/streets/three_boroughs/within/0/0", json!("harbour")).contains("harbour"));
}

#[test]
fn the_glossary_marks_only_what_the_file_calls_assumed() {
    let marked = |edit: fn(&mut Value)| {
        let entries = NotreDame::glossary(1, &read_components(edit).unwrap(), &Options::default());
        entries
            .into_iter()
            .filter(|entry| entry.assumed)
            .map(|entry| entry.id)
            .collect::<Vec<_>>()
    };
    assert_eq!(marked(|_| {}).len(), 15 + 5);
    let only_the_monk =
        marked(|file| file["assumed"] = json!([{ "key": "persons.monk.rats", "note": "Unread." }]));
    assert_eq!(only_the_monk, ["monk"]);
}
