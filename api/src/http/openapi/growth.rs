//! Leaves room in the document for what later releases add, since a generated client refuses or drops
//! whatever its schemas do not allow.
//!
//! A schema that is changed here lists its former keywords and their values under `x-exact`, with null for
//! one that it lacked. Putting them back gives the schemas of this very release, to which the tests hold
//! the server. They are pairs, since tools take any object with `$ref` for a reference.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::members;

type Schemas = Map<String, Value>;

/// Lists of words that may grow. An answer gives any other list's values only as they were released.
const GROWING_LISTS: [&str; 18] = [
    "AbortReason",
    "Bot",
    "ClubFeedService",
    "ComponentSource",
    "ConditionTest",
    "DecidedBy",
    "EntryType",
    "EventType",
    "FormInputKind",
    "KeyPurpose",
    "OwnChannel",
    "ProblemCode",
    "Scope",
    "StreamEndReason",
    "TournamentActKind",
    "TournamentFormat",
    "Via",
    "WebhookFormat",
];

/// Unions that may grow, and whose values say what they are.
const TAGGED_UNIONS: [&str; 6] = [
    "Action",
    "Command",
    "GameEvent",
    "Motion",
    "TournamentAction",
    "View",
];

/// Unions whose fields are all optional, so that a client cannot tell from a value whose it is.
const UNTAGGED_UNIONS: [&str; 2] = ["Options", "Orders"];

pub(super) fn leave_room(document: &mut Value) {
    let only_sent = only_in_requests(document);
    let schemas = &mut document["components"]["schemas"];
    let schemas = schemas.as_object_mut().expect("there are schemas");
    for (name, schema) in schemas.iter_mut() {
        if !only_sent.contains(name) {
            open_answer(schema);
        }
    }
    keep_fields_of_commands(schemas);
    for name in TAGGED_UNIONS {
        open_union(&mut schemas[name], Vec::push);
    }
    for name in UNTAGGED_UNIONS {
        open_union(&mut schemas[name], |known, any| known.insert(0, any));
    }
}

/// Allows further fields, words and games in a schema and in those written inside it.
fn open_answer(schema: &mut Value) {
    // An optional reference comes out as one of it and null, and its description sits on the reference.
    let (reference, optional) = match schema["oneOf"].as_array().map(Vec::as_slice) {
        Some([one, null] | [null, one]) if null["type"] == "null" => (one, true),
        _ => (&*schema, false),
    };
    let name = referred(reference).unwrap_or_default();
    let (kind, more_fields, note) = if GROWING_LISTS.contains(&name) {
        let note = format!("A value of `{name}`, or one that a later release adds.");
        ("string", None, note)
    } else if UNTAGGED_UNIONS.contains(&name) {
        let note = format!("`{name}` gives its fields for each ruleset.");
        ("object", Some(true), note)
    } else {
        match schema {
            Value::Object(fields) => fields.values_mut().for_each(open_answer),
            Value::Array(items) => items.iter_mut().for_each(open_answer),
            _ => {}
        }
        if schema["additionalProperties"] == false {
            loosen(schema, json!({"additionalProperties": null}));
        }
        return;
    };
    let own = (schema["description"].as_str()).or(reference["description"].as_str());
    let changes = json!({
        "$ref": null,
        "oneOf": null,
        "type": if optional { json!([kind, "null"]) } else { json!(kind) },
        "additionalProperties": more_fields,
        "description": own.map_or(note.clone(), |own| format!("{own} {note}")),
    });
    loosen(schema, changes);
}

/// A client sends a command back as it came, and Python's keeps unknown fields only if told to. But
/// `typescript-fetch`, if told so, sends `take_message` as `takeMessage` too, which the server refuses.
fn keep_fields_of_commands(schemas: &mut Schemas) {
    for name in reachable(schemas, [&schemas["Command"]]) {
        let fields = schemas[&name]["properties"].as_object();
        if fields.is_some_and(|fields| fields.keys().all(|field| !field.contains('_'))) {
            loosen(&mut schemas[&name], json!({"additionalProperties": true}));
        }
    }
}

/// Makes a union any of its members or any other object, which `place` puts among them: a Python
/// client takes the first that fits.
///
/// `allOf` adds nothing to the meaning. Without it, `typescript-fetch` merges the members' fields into
/// one type and garbles values, and Go tries members in turn. With it, both pass the JSON on untouched.
fn open_union(union: &mut Value, place: fn(&mut Vec<Value>, Value)) {
    let any = json!({"type": "object"});
    let known = union.get("anyOf").unwrap_or(&union["oneOf"]).as_array();
    let mut members = known.expect("it is a union").clone();
    place(&mut members, any.clone());
    let changes = json!({
        "oneOf": null,
        "discriminator": null,
        "anyOf": members,
        "allOf": [any],
        "additionalProperties": true,
    });
    loosen(union, changes);
}

/// Sets keywords, or removes those given as null, and notes what they were at first.
fn loosen(schema: &mut Value, mut changes: Value) {
    let keywords = schema.as_object_mut().expect("a schema is an object");
    for (keyword, value) in members(&mut changes) {
        let former = match value.take() {
            Value::Null => keywords.remove(keyword),
            value => keywords.insert(keyword.clone(), value),
        };
        if former.as_ref() != keywords.get(keyword) {
            let exact = keywords.entry("x-exact").or_insert(json!([]));
            let pairs = exact.as_array_mut().expect("it is a list");
            if pairs.iter().all(|pair| pair[0] != *keyword) {
                pairs.push(json!([keyword, former]));
            }
        }
    }
}

fn only_in_requests(document: &Value) -> BTreeSet<String> {
    let schemas = document["components"]["schemas"].as_object();
    let schemas = schemas.expect("there are schemas");
    let operations = || children(&document["paths"]).flat_map(children);
    let requests = operations().flat_map(|one| [&one["requestBody"], &one["parameters"]]);
    let answers = operations().map(|one| &one["responses"]);
    &reachable(schemas, requests) - &reachable(schemas, answers.chain([&document["webhooks"]]))
}

/// The names of the schemas that `roots` refer to, directly or not.
fn reachable<'a>(
    schemas: &'a Schemas,
    roots: impl IntoIterator<Item = &'a Value>,
) -> BTreeSet<String> {
    let (mut names, mut waiting) = (BTreeSet::new(), Vec::from_iter(roots));
    while let Some(part) = waiting.pop() {
        match referred(part) {
            Some(name) if names.insert(name.to_owned()) => waiting.push(&schemas[name]),
            _ => waiting.extend(children(part)),
        }
    }
    names
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"]
        .as_str()?
        .strip_prefix("#/components/schemas/")
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    let fields = value.as_object().into_iter().flat_map(Map::values);
    fields.chain(value.as_array().into_iter().flatten())
}
