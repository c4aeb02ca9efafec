use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::description::{Form, Input, Kind};
use super::{check, load, stand_ins};
use crate::catalog;

fn leaves(key: &str, value: &Value) -> Vec<String> {
    let within = |name: &str, value| leaves(format!("{key}.{name}").trim_start_matches('.'), value);
    match value {
        Value::Object(fields) => fields.iter().flat_map(|(k, v)| within(k, v)).collect(),
        Value::Array(items) if !items.is_empty() => {
            let items = items.iter().enumerate();
            items.flat_map(|(i, v)| within(&i.to_string(), v)).collect()
        }
        _ => vec![key.to_owned()],
    }
}

/// The key and input of each field that the form shows for this value, which the field must admit.
fn fields<'a>(key: String, input: &'a Input, file: &Value) -> Vec<(String, &'a Input)> {
    let value = file["values"].pointer(&format!("/{}", key.replace('.', "/")));
    let value = value.unwrap_or_else(|| panic!("{key} is not in the file"));
    let fits = |number: u64| (input.least..=input.most).contains(&u8::try_from(number).ok());
    let within = |name: &str, part| fields(format!("{key}.{name}"), part, file);
    match input.kind {
        Kind::Number => assert!(fits(value.as_u64().unwrap()), "{key}"),
        Kind::Text => assert!(value.is_string(), "{key}"),
        Kind::Choice => assert!(input.choices.iter().any(|c| c.value == *value), "{key}"),
        Kind::List => {
            let length = value.as_array().unwrap().len();
            assert!(fits(length as u64), "{key}");
            let items = (0..length).map(|index| within(&index.to_string(), &input.parts[0]));
            return items.flatten().collect();
        }
        Kind::Group => {
            let applies = |part: &&Input| {
                part.only_for.is_empty() || part.only_for.iter().any(|one| value["type"] == *one)
            };
            let parts = input.parts.iter().filter(applies);
            let parts = parts.map(|part| within(part.name.as_ref().unwrap(), part));
            return parts.flatten().collect();
        }
    }
    vec![(key, input)]
}

#[test]
fn a_form_has_one_field_for_every_assumed_value_and_for_no_other() {
    for ruleset in catalog::all() {
        let (form, set) = (Form::of(ruleset), ruleset.built_in_components());
        assert_eq!(&form.file, set.json());
        let mut assumed = leaves("", &form.file["values"]);
        assumed.retain(|key| set.assumed().iter().any(|mark| mark.covers(key)));
        let asked = form.questions();
        let asked = asked.flat_map(|q| fields(q.key.clone(), &q.input, &form.file));
        let mut asked: Vec<_> = asked.map(|(key, _)| key).collect();
        asked.sort();
        assumed.sort();
        assert_eq!(asked, assumed, "{}", ruleset.id());
    }
}

/// A question finds a list's item by its index, and would otherwise ask about the wrong tile.
#[test]
fn a_question_about_an_item_of_a_list_names_that_item() {
    let mut checked = 0;
    for form in catalog::all().iter().map(Form::of) {
        for question in form.questions() {
            let pointer = question.pointer();
            let (item, _) = pointer.rsplit_once('/').unwrap();
            if item.ends_with(|c: char| c.is_ascii_digit()) {
                let subject = serde_json::to_value(crate::text::Message(question.subject.clone()));
                let subject = subject.unwrap();
                let (_, id) = subject["id"].as_str().unwrap().rsplit_once('-').unwrap();
                let item = form.file.pointer(item).unwrap().as_object().unwrap();
                assert!(item.values().any(|value| value == id), "{}", question.key);
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_checks_accept_what_a_question_offers_and_refuse_the_next_number() {
    for ruleset in catalog::all() {
        let (form, mut tried) = (Form::of(ruleset), BTreeSet::new());
        let kinds = form.questions();
        let kinds = kinds.filter(|q| tried.insert(serde_json::to_string(&q.input).unwrap()));
        for question in kinds {
            let accepts = |answer: Value| {
                let mut file = form.file.clone();
                *file.pointer_mut(&question.pointer()).unwrap() = answer;
                load(ruleset, &file).is_ok()
            };
            let (key, input) = (&question.key, &question.input);
            assert!(
                input.choices.iter().all(|c| accepts(c.value.clone())),
                "{key}"
            );
            if let (Kind::Number, Some(least), Some(most)) = (input.kind, input.least, input.most) {
                let numbers = [least, most, most + 1].map(|number| accepts(number.into()));
                assert_eq!(numbers, [true, true, false], "{key}");
            }
        }
    }
}

#[test]
fn a_check_finds_a_fault_in_each_answer() {
    let mut file = Form::of(catalog::find("court-of-miracles").unwrap())
        .file
        .clone();
    file["values"]["bag"]["priest"] = json!(null);
    file["values"]["track"]["wrath"][2]["space"] = json!(8);
    file["values"]["cards"][3]["name"] = json!("Fat Purse");
    let checked = check(file.to_string().as_bytes()).unwrap();
    let faults = checked.verdict.err().unwrap();
    assert_eq!(
        Vec::from_iter(faults.iter().map(|fault| fault.key.as_str())),
        [
            "values.bag.priest",
            "values.track.wrath.2.space",
            "values.cards.3.name"
        ]
    );
}

#[test]
fn an_answer_of_the_wrong_type_is_named_whichever_it_is() {
    for form in catalog::all().iter().map(Form::of) {
        for question in form.questions() {
            let mut file = form.file.clone();
            *file.pointer_mut(&question.pointer()).unwrap() = Value::Null;
            let verdict = check(file.to_string().as_bytes()).unwrap().verdict;
            let keys = verdict.err().unwrap().into_iter().map(|fault| fault.key);
            assert_eq!(Vec::from_iter(keys), [format!("values.{}", question.key)]);
        }
    }
}

#[test]
fn stand_ins_are_counted_by_answer_and_by_what_is_in_play() {
    let orleans = catalog::find("orleans").unwrap().built_in_components();
    let options = [None, Some(json!({"plague": true})), Some(Value::Null)];
    let counts = options.map(|options| stand_ins(&orleans, options.as_ref()));
    assert_eq!(counts, [87, 87, 1]);

    let mut file = Form::of(catalog::find("court-of-miracles").unwrap())
        .file
        .clone();
    let marks = ["cards.2", "bag", "bag.brute", "lines"].map(|key| json!({"key": key, "note": ""}));
    file["assumed"] = json!(marks);
    let set = catalog::read_components(file).unwrap();
    assert_eq!(stand_ins(&set, None), 1 + 6 + 1);
}

#[test]
fn any_wrong_value_in_any_kind_of_field_is_a_fault_that_names_no_type_of_rusts() {
    for form in catalog::all().iter().map(Form::of) {
        let mut tried = BTreeSet::new();
        let asked = form.questions();
        let asked = asked.flat_map(|q| fields(q.key.clone(), &q.input, &form.file));
        for (key, _) in
            asked.filter(|(_, input)| tried.insert(serde_json::to_string(input).unwrap()))
        {
            for wrong in [json!(1.5), json!(1e30), json!(-1), json!(256), json!([[]])] {
                let (mut file, key) = (form.file.clone(), format!("values.{key}"));
                *file
                    .pointer_mut(&format!("/{}", key.replace('.', "/")))
                    .unwrap() = wrong.clone();
                let faults = check(file.to_string().as_bytes())
                    .unwrap()
                    .verdict
                    .err()
                    .unwrap();
                let (found, detail) = (&faults[0].key, faults[0].detail.to_string());
                assert!(
                    key.starts_with(found) && faults.len() == 1,
                    "{key}: {faults:?}"
                );
                assert!(!wrong.is_f64() || *found == key, "{key}: {found}");
                for word in ["u8", "struct", "enum", "sequence", "identifier", "invalid"] {
                    assert!(!detail.contains(word), "{key} = {wrong}: {detail}");
                }
            }
        }
    }
}

#[test]
fn a_fraction_is_a_fault_even_in_a_field_that_the_rules_pass_over() {
    let mut file = Form::of(catalog::find("court-of-miracles").unwrap())
        .file
        .clone();
    let lines = file["values"]["lines"].as_array().unwrap();
    let line = lines
        .iter()
        .position(|line| line["bonus"]["type"] == "right_hand")
        .unwrap();
    file["values"]["lines"][line]["bonus"]["amount"] = json!(0.5);
    let faults = check(file.to_string().as_bytes())
        .unwrap()
        .verdict
        .err()
        .unwrap();
    assert_eq!(faults[0].key, format!("values.lines.{line}.bonus.amount"));
}
