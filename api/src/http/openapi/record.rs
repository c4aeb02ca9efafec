//! The record's JSON Schema: the part of the OpenAPI document that a record needs.

use serde_json::{Map, Value, json};

const IN_DOCUMENT: &str = "#/components/schemas/";

/// The schema as it is committed.
pub(crate) fn text() -> String {
    let all = &super::document()["components"]["schemas"];
    let mut schema = all["GameRecord"].clone();
    let (mut needed, mut definitions) = (Vec::new(), Map::new());
    localise(&mut schema, &mut needed);
    while let Some(name) = needed.pop() {
        if !definitions.contains_key(&name) {
            let mut definition = all[&name].clone();
            localise(&mut definition, &mut needed);
            definitions.insert(name, definition);
        }
    }
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("Parvis game record");
    schema["$defs"] = definitions.into();
    format!("{schema:#}\n")
}

/// Points references into `$defs` and notes their names, and drops what only OpenAPI knows.
fn localise(schema: &mut Value, needed: &mut Vec<String>) {
    match schema {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix(IN_DOCUMENT) {
                needed.push(name.to_owned());
                *text = format!("#/$defs/{name}");
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| localise(item, needed)),
        Value::Object(fields) => {
            fields.retain(|keyword, _| !matches!(keyword.as_str(), "discriminator" | "example"));
            for field in fields.values_mut() {
                localise(field, needed);
            }
        }
        _ => {}
    }
}
