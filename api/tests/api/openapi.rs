//! The OpenAPI document and its page.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{EXACT_DOCUMENT, Server, parvis, run};

#[test]
fn the_committed_document_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../openapi/openapi.json");
    assert!(
        std::fs::read_to_string(path).unwrap() == run(parvis().arg("openapi")).succeeds(),
        "it is stale; run: target/debug/parvis openapi > openapi/openapi.json"
    );
}

#[test]
fn the_served_document_names_every_operation_once() {
    let document = Server::start().anonymous().get("/openapi.json").ok();
    let mut ids = HashSet::new();
    for item in document["paths"].as_object().unwrap().values() {
        for operation in item.as_object().unwrap().values() {
            let id = operation["operationId"].as_str().unwrap();
            assert!(ids.insert(id), "two operations are called {id}");
            assert!(operation["summary"].is_string(), "{id} has no summary");
        }
    }
    assert!(ids.contains("log_in"));
}

#[test]
fn only_the_served_schemas_allow_what_a_later_release_may_add() {
    let served = Server::start().anonymous().get("/openapi.json").ok();
    let allows = |document: &Value, name: &str, value: &Value| {
        let reference = format!("#/components/schemas/{name}");
        let schema = json!({"$ref": reference, "components": document["components"]});
        jsonschema::draft202012::is_valid(&schema, value)
    };
    let problem = json!({"type": "/", "title": "", "status": 400, "detail": "", "code": "later"});
    for (name, value) in [
        ("Command", json!({"type": "castle"})),
        ("Command", json!({"type": "donate", "coins": "all"})),
        ("View", json!({"ruleset": "chess"})),
        ("Clock", json!({"per_turn_seconds": 60, "later": true})),
        ("Problem", problem),
    ] {
        assert!(allows(&served, name, &value), "{value}");
        assert!(!allows(&EXACT_DOCUMENT, name, &value), "{value}");
    }
    let misspelt = json!({"prompt": "1-0", "commands": [], "plans": null});
    assert!(!allows(&served, "Turn", &misspelt));
}

#[test]
fn the_docs_page_is_served_from_the_binary() {
    let server = Server::start();
    let page = server.anonymous().get("/docs");
    assert!(page.text.contains("swagger-ui-bundle.js") && !page.text.contains("https://"));
    let setup = server.anonymous().get("/docs/swagger-initializer.js");
    assert!(setup.text.contains("/openapi.json"), "{}", setup.text);
}
