//! Rewrites generated schemas into the equivalent forms that client generators handle best.

use parvis_domain::internal::schema::name_variants;
use serde_json::{Map, Value, json};

use crate::platform::ids;

pub(super) fn simplify(document: &mut Value) {
    spell_out_ids(document);
    let schemas = document["components"]["schemas"]
        .as_object_mut()
        .expect("there are schemas");
    schemas.retain(|name, _| !ids::SCHEMA_NAMES.contains(&name.as_str()));
    schemas.values_mut().for_each(merge_parts);
    refer_to_page_items(schemas);
    name_variants(schemas);
    for union in ["Command", "GameEvent"] {
        put_fuller_variants_first(schemas, union);
    }
}

/// Games share some values of `type`, and a generated client takes the first game whose variant fits. One
/// without fields fits anything, and would drop those of another game's. So its game must come later.
fn put_fuller_variants_first(schemas: &mut Map<String, Value>, union: &str) {
    let named = |reference: &Value| {
        let name = reference.as_str().and_then(|path| path.rsplit('/').next());
        &schemas[name.expect("a reference is a path")]
    };
    let variants = |game: &Value| named(&game["$ref"])["discriminator"]["mapping"].as_object();
    let required = |variant: &Value| {
        named(variant)["required"]
            .as_array()
            .cloned()
            .unwrap_or_default()
    };
    let games = schemas[union]["anyOf"].as_array().expect("it is a union");
    let swallows = |(tag, own): (&String, &Value), other: &Value| {
        let (own, theirs) = (required(own), variants(other).and_then(|all| all.get(tag)));
        theirs.map(required).is_some_and(|theirs| {
            theirs.len() > own.len() && own.iter().all(|field| theirs.contains(field))
        })
    };
    let mut sorted = games.clone();
    sorted.sort_by_cached_key(|game| {
        let own = variants(game).into_iter().flatten();
        own.filter(|variant| games.iter().any(|other| swallows(*variant, other)))
            .count()
    });
    schemas[union]["anyOf"] = sorted.into();
}

/// Each kind of id is a type of its own in the server, but to a client all are plain UUIDs.
fn spell_out_ids(schema: &mut Value) {
    let is_id = |schema: &Value| {
        let name = schema["$ref"]
            .as_str()
            .and_then(|path| path.rsplit('/').next());
        name.is_some_and(|name| ids::SCHEMA_NAMES.contains(&name))
    };
    // An optional id comes out as one of null and the id, and its description sits on the id.
    let optional = schema["oneOf"]
        .as_array()
        .and_then(|both| both.iter().find(|one| is_id(one)));
    if let Some(Value::Object(id)) = optional.cloned() {
        let fields = schema.as_object_mut().expect("it has `oneOf`");
        fields.remove("oneOf");
        fields.extend(id);
        fields.insert("type".to_owned(), json!(["string", "null"]));
    }
    let plain = is_id(schema);
    match schema {
        Value::Object(fields) if plain => {
            fields.remove("$ref");
            fields.entry("type").or_insert("string".into());
            fields.insert("format".to_owned(), "uuid".into());
        }
        Value::Object(fields) => fields.values_mut().for_each(spell_out_ids),
        Value::Array(items) => items.iter_mut().for_each(spell_out_ids),
        _ => {}
    }
}

/// `Page<T>` comes out with a copy of `T`, which a generator would make a second type of.
fn refer_to_page_items(schemas: &mut Map<String, Value>) {
    for (name, schema) in schemas {
        if let Some(item) = name.strip_prefix("Page_") {
            schema["properties"]["items"]["items"] =
                json!({"$ref": format!("#/components/schemas/{item}")});
        }
    }
}

/// A struct with a flattened field comes out as an `allOf` of objects; generators do better with one.
fn merge_parts(schema: &mut Value) {
    let inline = |parts: &&Vec<Value>| parts.iter().all(|part| part.get("properties").is_some());
    let Some(parts) = schema.get("allOf").and_then(Value::as_array).filter(inline) else {
        return;
    };
    let properties = parts
        .iter()
        .filter_map(|part| part["properties"].as_object())
        .flatten();
    let required = parts
        .iter()
        .filter_map(|part| part["required"].as_array())
        .flatten();
    let mut merged = json!({
        "type": "object",
        "required": required.collect::<Vec<_>>(),
        "properties": properties.map(|(name, field)| (name.clone(), field.clone())).collect::<serde_json::Map<_, _>>(),
    });
    if let Some(description) = schema.get("description") {
        merged["description"] = description.clone();
    }
    *schema = merged;
}
