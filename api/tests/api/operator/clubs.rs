//! Reporting a club, and what an operator does about one.

use reqwest::Method;
use serde_json::{Value, json};

use super::{appoint, log};
use crate::support::{Server, Table, User};

#[test]
fn whoever_sees_a_club_can_report_it_and_an_operator_renames_and_closes_it() {
    let server = Server::start();
    let users = server.users(4);
    let [owner, member, operator, stranger] = &users[..] else {
        unreachable!()
    };
    appoint(&server, "Gringoire");
    let terms = json!({"name": "Грубые Слова", "description": "<b>worse</b>"});
    let club = owner.post("/v1/clubs", terms).expect(201);
    let (id, code) = (club["id"].as_str().unwrap(), &club["invitation"]);
    let (path, managed) = (
        format!("/v1/clubs/{id}"),
        format!("/v1/operator/clubs/{id}"),
    );
    member
        .post(&format!("{path}/members"), json!({"invitation": code}))
        .ok();

    let report = |by: &User, code: &Value| {
        by.post(
            "/v1/reports/club",
            json!({"club_id": id, "invitation": code}),
        )
    };
    report(stranger, &Value::Null).problem(404, "not_found");
    report(owner, &Value::Null).problem(422, "invalid_field");
    let first = report(stranger, code).expect(201);
    owner.send(Method::PATCH, &path, json!({"open": true})).ok();
    assert_eq!(report(stranger, &Value::Null).expect(201), first);
    let export = stranger.get("/v1/me/export").ok();
    assert_eq!(export["reports"][0]["club_id"], id);
    assert!(!export.to_string().contains(&owner.id));

    // The words stay when their writer goes, and so does the report.
    let words = "Грубые Слова\n<b>worse</b>";
    let reported = || {
        let one = operator.list("/v1/operator/reports").remove(0);
        json!([one["kind"], one["club_id"], one["words"], one["user"]["id"]])
    };
    assert_eq!(reported(), json!(["club", id, words, owner.id]));
    owner.delete("/v1/me").expect(204);
    assert_eq!(reported(), json!(["club", id, words, member.id]));

    let other = stranger
        .post("/v1/clubs", json!({"name": "Hidden"}))
        .expect(201);
    let found = |part: &str| {
        operator
            .list(&format!("/v1/operator/clubs?limit=1&name={part}"))
            .len()
    };
    assert_eq!(
        ["", "гРУБЫЕ+сл", "hidd", "%25", "%00"].map(found),
        [2, 1, 1, 0, 0]
    );
    let rename = |mut body: Value| {
        body["reason"] = json!("rules");
        operator.post(&format!("{managed}/rename"), body)
    };
    rename(json!({"name": "\u{3164}"})).problem(422, "invalid_field");
    rename(json!({"name": "Club 1"})).expect(204);
    for _ in 0..2 {
        rename(json!({"name": "Club 1", "description": ""})).expect(204);
    }
    assert_eq!(member.get(&path).ok()["name"], "Club 1");

    let table = Table::start(&users[1..2], json!({"club": id, "seats": 2}));
    let close = || operator.post(&format!("{managed}/close"), json!({"reason": "again"}));
    close().expect(204);
    close().problem(404, "not_found");
    member.get(&path).problem(404, "not_found");
    let cancelled = format!("games WHERE id = '{}' AND status = 'aborted'", table.id);
    assert_eq!(server.db.count(&cancelled), 1);

    let other = other["id"].as_str().unwrap();
    server
        .run(&["admin", "close-club", other])
        .fails_with("--reason");
    server
        .run(&["admin", "rename-club", other, "Seen", "--reason", "asked"])
        .succeeds();
    server
        .run(&["admin", "close-club", other, "--reason", "asked"])
        .succeeds();
    let (by, renamed) = (&operator.id, "Club 1\n<b>worse</b>");
    assert_eq!(
        log(
            operator,
            &[
                "/kind",
                "/club_id",
                "/operator/id",
                "/reason",
                "/old_value",
                "/new_value"
            ]
        ),
        json!([
            ["appoint", null, null, "runs the club", null, null],
            ["rename_club", id, by, "rules", words, renamed],
            ["rename_club", id, by, "rules", renamed, "Club 1"],
            ["close_club", id, by, "again", "Club 1", null],
            ["rename_club", other, null, "asked", "Hidden", "Seen"],
            ["close_club", other, null, "asked", "Seen", null],
        ])
    );
}
