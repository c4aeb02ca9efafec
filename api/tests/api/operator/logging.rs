//! What does not get into the log: words that cannot be read, and acts that change nothing.

use reqwest::Method;
use serde_json::{Value, json};

use super::{appoint, log};
use crate::support::{Server, Table};

#[test]
fn hidden_text_is_refused_and_an_act_that_changes_nothing_is_not_logged() {
    let server = Server::start();
    let users = server.users(2);
    let (operator, player) = (&users[0], &users[1]);
    appoint(&server, "Esmeralda");
    let account = |act: &str| format!("/v1/operator/users/{}/{act}", player.id);
    let put = |what: &str, mut body: Value| {
        body["reason"] = json!("why not");
        operator.send(Method::PUT, &format!("/v1/operator/{what}"), body)
    };
    for text in ["\u{200b}", "\u{200b} \u{2060}", "txt.\u{202e}exe"] {
        for reply in [
            operator.post(&account("ban"), json!({"reason": text})),
            put("announcement", json!({"text": text})),
            player.post(
                "/v1/reports/name",
                json!({"user_id": operator.id, "comment": text}),
            ),
            player.post("/v1/clubs", json!({"name": "Truands", "description": text})),
        ] {
            let detail = reply.problem(422, "invalid_field");
            assert!(detail.contains("invisible"), "{detail}");
        }
        server
            .run(&["admin", "ban", "Quasimodo", "--reason", text])
            .fails_with("invisible");
    }
    for (typed, title) in [("\u{200b}", Value::Null), ("a\u{202e}b", json!("ab"))] {
        let table = Table::start(&users[..1], json!({"title": typed, "seats": 2}));
        assert_eq!(table.seen_by(0)["title"], title);
        operator
            .post(&table.url("/chat"), json!({"text": "\u{200b}"}))
            .problem(422, "invalid_field");
    }

    let said = server.run(&["admin", "unban", "Quasimodo"]).succeeds();
    assert!(said.contains("is not banned"), "{said}");
    appoint(&server, "Esmeralda");
    put("announcement", json!({"text": null})).expect(204);
    put("registration", json!({"mode": null})).expect(204);
    let same = json!({"name": "Quasimodo", "reason": "why not"});
    operator.post(&account("rename"), same).expect(204);
    for act in ["unban", "ban", "ban", "unban", "unban"] {
        operator
            .post(&account(act), json!({"reason": "why not"}))
            .expect(204);
    }
    assert_eq!(
        log(operator, &["/kind"]),
        json!([["appoint"], ["ban"], ["unban"]])
    );
}
