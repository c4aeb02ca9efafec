//! What an operator sets for the whole site, and sees of the server.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::{appoint, log};
use crate::support::{PASSWORD, Server};

#[test]
fn what_an_operator_sets_holds_on_every_node_and_the_server_checks_itself() {
    let mut server = Server::start();
    let operator = server.user("Esmeralda");
    appoint(&server, "Esmeralda");
    server.set(&[("PARVIS_REGISTRATION", "invitation")]);
    let node = server.second_node();
    let (visitor, operator) = (node.anonymous(), operator.on(&server));
    let site = || visitor.get("/v1/site").ok();
    let put = |what: &str, mut body: Value| {
        body["reason"] = json!("spam");
        operator.send(Method::PUT, &format!("/v1/operator/{what}"), body)
    };
    let register = |name: &str, code: &Value| {
        let body = json!({"name": name, "password": PASSWORD, "invitation": code});
        visitor.post("/v1/users", body)
    };
    assert_eq!(
        site(),
        json!({"registration": "invitation", "announcement": null})
    );

    let make = |body| operator.post("/v1/operator/registration-codes", body);
    make(json!({"days": 0, "reason": "a friend"})).problem(422, "invalid_field");
    let made = make(json!({"reason": "a friend"})).expect(201);
    let code = made["code"].clone();
    put("registration", json!({})).problem(422, "invalid_field");
    put("registration", json!({"mode": "closed"})).expect(204);
    register("Clopin", &code).problem(403, "registration_closed");
    put("registration", json!({"mode": "open"})).expect(204);
    register("Djali", &Value::Null).expect(201);
    let by_shell = ["admin", "registration", "default", "--reason", "calm"];
    server.run(&by_shell).succeeds();
    register("Clopin", &Value::Null).problem(403, "invitation_required");
    register("Clopin", &code).expect(201);

    put("announcement", json!({"text": "x".repeat(501)})).problem(422, "invalid_field");
    put("announcement", json!({"text": " <i>Sunday</i> "})).expect(204);
    assert_eq!(site()["announcement"]["text"], "<i>Sunday</i>");
    put("announcement", json!({"text": null})).expect(204);
    assert_eq!(site()["announcement"], Value::Null);
    assert_eq!(
        log(&operator, &["/kind", "/old_value", "/new_value"]),
        json!([
            ["appoint", null, null],
            ["make_registration_code", null, made["id"]],
            ["set_registration", null, "closed"],
            ["set_registration", "closed", "open"],
            ["set_registration", "open", null],
            ["set_announcement", null, "<i>Sunday</i>"],
            ["clear_announcement", "<i>Sunday</i>", null],
        ])
    );

    let examine = || operator.get("/v1/operator/doctor").ok();
    let examined = examine();
    let text = examined.to_string();
    for fact in [
        "Parvis answers at",
        "It is PostgreSQL",
        "No backup",
        "No mail is sent",
    ] {
        assert!(text.contains(fact), "{fact}: {text}");
    }
    assert!(!text.contains("postgres://") && !text.contains("cannot be checked"));
    assert_eq!(examine(), examined);
    server.advance_clock(Duration::from_secs(31));
    assert_ne!(examine()["checked_at"], examined["checked_at"]);

    // Whatever route is added later is held to this too.
    let player = node.log_in("Djali");
    let document = visitor.get("/openapi.json").ok();
    let paths = document["paths"].as_object().unwrap().iter();
    for (path, item) in paths.filter(|(path, _)| path.starts_with("/v1/operator/")) {
        for (method, operation) in item.as_object().unwrap() {
            let id = if path.contains("/reports/") {
                "1"
            } else {
                &player.id
            };
            let method: Method = method.to_uppercase().parse().unwrap();
            let path = path.replace("{id}", id);
            let reply =
                match operation.pointer("/requestBody/content/application~1json/schema/$ref") {
                    None if method == Method::GET => player.get(&path),
                    None => player.send(method, &path, json!({})),
                    Some(name) => {
                        let schema = document.pointer(&name.as_str().unwrap()[1..]).unwrap();
                        player.send(method, &path, least_body(schema))
                    }
                };
            reply.problem(403, "not_operator");
        }
    }
}

#[test]
fn a_withdrawn_code_admits_nobody_more() {
    let server = Server::start();
    let operator = server.user("Esmeralda");
    appoint(&server, "Esmeralda");
    let admin = |task: &[&str]| server.run(&[&["admin"], task, &["--reason", "by shell"]].concat());
    admin(&["registration", "invitation"]).succeeds();
    let codes = "/v1/operator/registration-codes";
    let made = operator
        .post(codes, json!({"uses": 3, "days": 1, "reason": "Thursday"}))
        .expect(201);
    let (first, second) = (
        made["code"].as_str().unwrap(),
        admin(&["invite"]).succeeds(),
    );
    let register = |name: &str, code: &str| {
        let body = json!({"name": name, "password": PASSWORD, "invitation": code});
        server.anonymous().post("/v1/users", body)
    };
    register("Clopin", first).expect(201);
    let listed = operator.list(&format!("{codes}?limit=1"));
    assert_eq!(
        Value::from_iter(
            listed
                .iter()
                .map(|code| json!([code["reason"], code["uses_left"]]))
        ),
        json!([["Thursday", 2], ["by shell", 1]])
    );

    let withdrawal = format!("{codes}/{}/withdraw", made["id"].as_str().unwrap());
    let withdraw = || operator.post(&withdrawal, json!({"reason": "leaked"}));
    withdraw().expect(204);
    withdraw().problem(404, "not_found");
    admin(&["uninvite", &second.to_uppercase()]).succeeds();
    admin(&["uninvite", &second]).fails_with("no such code");
    for code in [first, &second] {
        register("Djali", code).problem(403, "invitation_required");
    }
    assert!(operator.list(codes).is_empty());
    assert_eq!(
        log(&operator, &["/kind", "/reason", "/old_value"])
            .as_array()
            .unwrap()[4..],
        [
            json!(["withdraw_registration_code", "leaked", made["id"]]),
            json!(["withdraw_registration_code", "by shell", listed[1]["id"]]),
        ]
    );
}

/// Each required field with its example, or else the least of its type.
fn least_body(schema: &Value) -> Value {
    let names = schema["required"].as_array().unwrap().iter();
    let names = names.map(|name| name.as_str().unwrap());
    names
        .map(|name| match &schema["properties"][name] {
            field if field["type"] == "object" => (name, json!({})),
            field if field["type"] == "string" && field["example"].is_null() => (name, json!("x")),
            field => (name, field["example"].clone()),
        })
        .collect()
}
