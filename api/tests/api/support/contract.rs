//! Checks a response against the OpenAPI document of the binary under test.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use reqwest::Method;
use serde_json::{Value, json};

use super::{Reply, parvis, run};

/// The document without the room that it leaves for later releases.
pub(crate) static EXACT_DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let mut document = serde_json::from_str(&run(parvis().arg("openapi")).succeeds()).unwrap();
    make_exact(&mut document);
    document
});

fn make_exact(schema: &mut Value) {
    match schema {
        Value::Object(keywords) => {
            let exact = keywords.remove("x-exact").unwrap_or(json!([]));
            for (keyword, value) in serde_json::from_value::<Vec<(String, Value)>>(exact).unwrap() {
                match value {
                    Value::Null => keywords.remove(&keyword),
                    value => keywords.insert(keyword, value),
                };
            }
            keywords.values_mut().for_each(make_exact);
        }
        Value::Array(items) => items.iter_mut().for_each(make_exact),
        _ => {}
    }
}

pub(super) fn check(method: &Method, path: &str, reply: &Reply) -> Result<(), String> {
    let media_type = reply
        .header("content-type")
        .and_then(|value| value.split(';').next());
    if media_type == Some("application/problem+json") && reply.json["status"] != reply.status {
        return Err("the problem's status is not the response's".to_owned());
    }
    let Some(operation) = operation(method, path) else {
        return match reply.status {
            // OAuth has errors of its own.
            400 if path.starts_with("/oauth/") && reply.json["error"].is_string() => Ok(()),
            400.. => validate(
                &json!({"$ref": "#/components/schemas/Problem"}),
                &reply.json,
            ),
            _ if path.starts_with("/v1/") && method != Method::OPTIONS => {
                Err("the route is not in it".to_owned())
            }
            _ => Ok(()),
        };
    };
    let response = operation["responses"]
        .get(reply.status.to_string())
        .ok_or("the status is not declared")?;
    let Some(content) = response.get("content") else {
        return reply
            .text
            .is_empty()
            .then_some(())
            .ok_or_else(|| "no body is declared".to_owned());
    };
    let media_type = media_type.unwrap_or_default();
    let declared = content
        .get(media_type)
        .ok_or_else(|| format!("{media_type:?} is not declared"))?;
    let applied = reply.header("preference-applied").unwrap_or_default();
    match declared.get("schema") {
        _ if applied.contains("return=minimal") => validate(
            &json!({"$ref": "#/components/schemas/MinimalGame"}),
            &reply.json,
        ),
        Some(schema) if media_type == "application/x-ndjson" => {
            reply.text.lines().try_for_each(|line| {
                validate(
                    schema,
                    &serde_json::from_str(line).map_err(|error| error.to_string())?,
                )
            })
        }
        Some(schema) if media_type.ends_with("json") => validate(schema, &reply.json),
        _ => Ok(()),
    }
}

/// Of several paths that match, the one with the fewest parameters wins.
fn operation(method: &Method, path: &str) -> Option<&'static Value> {
    let matches = |pattern: &str| {
        pattern.split('/').count() == path.split('/').count()
            && pattern
                .split('/')
                .zip(path.split('/'))
                .all(|(wanted, part)| wanted == part || wanted.starts_with('{'))
    };
    let paths = EXACT_DOCUMENT["paths"].as_object().unwrap().iter();
    paths
        .filter(|(pattern, _)| matches(pattern))
        .filter_map(|(pattern, item)| Some((pattern, item.get(method.as_str().to_lowercase())?)))
        .min_by_key(|(pattern, _)| pattern.matches('{').count())
        .map(|(_, operation)| operation)
}

fn validate(schema: &Value, body: &Value) -> Result<(), String> {
    let validator = validator(schema);
    if validator.is_valid(body) {
        return Ok(());
    }
    let errors = validator
        .iter_errors(body)
        .map(|error| format!("at {}: {error}", error.instance_path));
    Err(errors.collect::<Vec<_>>().join("\n"))
}

fn validator(schema: &Value) -> Arc<Validator> {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let mut compiled = COMPILED.lock().unwrap();
    let validator = compiled.entry(schema.to_string()).or_insert_with(|| {
        let mut root = schema.clone();
        root["components"] = json!({"schemas": EXACT_DOCUMENT["components"]["schemas"]});
        let options = jsonschema::draft202012::options().should_validate_formats(true);
        Arc::new(options.build(&root).unwrap())
    });
    validator.clone()
}
