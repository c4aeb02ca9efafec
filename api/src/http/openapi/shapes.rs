//! Rewrites generated schemas into the equivalent forms that client generators handle best.

use parvis_domain::internal::name_variants;
use serde_json::{Map, Value, json};

pub(super) fn simplify(document: &mut Value) {
    let schemas = document["components"]["schemas"]
        .as_object_mut()
        .expect("there are schemas");
    schemas.values_mut().for_each(merge_parts);
    refer_to_page_items(schemas);
    name_variants(schemas);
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
