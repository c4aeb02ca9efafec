//! Reporting a tournament, and what an operator does about one.

use serde_json::{Value, json};

use super::{appoint, log};
use crate::support::{Server, User};
use crate::tournaments::{Tournament, concede};

#[test]
fn a_name_and_a_reason_are_reported_and_an_operator_removes_renames_and_cancels() {
    let server = Server::start();
    let other_node = server.second_node();
    let users = server.users(5);
    let (organiser, entrant, operator) = (&users[0], &users[1], &users[4]);
    appoint(&server, "Djali");
    let club = organiser
        .post("/v1/clubs", json!({"name": "Bells", "open": true}))
        .expect(201);
    for user in &users[1..4] {
        user.post(
            &format!("/v1/clubs/{}/members", club["id"].as_str().unwrap()),
            json!({}),
        )
        .ok();
    }
    let cup = Tournament::start(
        &users[..3],
        json!({"name": "Грубое слово", "club": club["id"], "rounds": 3}),
    );
    let first = cup.tables(1).remove(0);
    concede(&first);
    let second = cup.tables(2).remove(0);
    users[3]
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    let withdrawal = json!({"entrant": users[3].id, "reason": "<b>A fool</b>"});
    let act = cup.act("/withdrawals", withdrawal).ok()["acts"][0]["seq"].take();

    let report = |by: &User, act: &Value| {
        by.post(
            "/v1/reports/tournament",
            json!({"tournament_id": cup.id, "act": act}),
        )
    };
    report(operator, &Value::Null).problem(404, "not_found");
    report(organiser, &act).problem(422, "invalid_field");
    for unexplained in [0, u32::MAX] {
        report(entrant, &json!(unexplained)).problem(404, "not_found");
    }
    let [of_name, of_reason] = [&Value::Null, &act].map(|act| report(entrant, act).expect(201));
    assert_eq!(report(entrant, &act).expect(201), of_reason);
    let reported = || {
        let fields = |one: Value| {
            json!([
                one["kind"],
                one["words"],
                one["user"]["id"],
                one["message_removed"]
            ])
        };
        Value::from_iter(
            operator
                .list("/v1/operator/reports")
                .into_iter()
                .map(fields),
        )
    };
    let name_report = json!(["tournament", "Грубое слово", organiser.id, false]);
    assert_eq!(
        reported(),
        json!([
            ["tournament_reason", "<b>A fool</b>", organiser.id, false],
            name_report
        ])
    );

    let why = json!({"reason": "rules"});
    let remove = |report: &Value| {
        let id = report["id"].as_str().unwrap();
        operator.post(
            &format!("/v1/operator/reports/{id}/remove-reason"),
            why.clone(),
        )
    };
    remove(&of_name).problem(404, "not_found");
    remove(&of_reason).expect(204);
    assert_eq!(
        json!([cup.shown()["acts"][0]["reason"], reported()[0][3]]),
        json!([null, true])
    );

    let found = |part: &str| {
        operator
            .list(&format!("/v1/operator/tournaments?name={part}"))
            .len()
    };
    assert_eq!(["", "гРУБОЕ+с", "%25", "%00"].map(found), [1, 1, 0, 0]);
    let managed = format!("/v1/operator/tournaments/{}", cup.id);
    let rename = |by: &User, name: &str| {
        by.post(
            &format!("{managed}/rename"),
            json!({"name": name, "reason": "rules"}),
        )
    };
    // Both nodes have the games in their caches.
    let titles = || {
        [&server, &other_node].map(|node| {
            [&first, &second].map(|table| entrant.on(node).get(&table.path).ok()["title"].take())
        })
    };
    assert_eq!(titles(), [["Грубое слово"; 2]; 2]);
    rename(organiser, "Mine").problem(403, "not_operator");
    rename(operator, " ").problem(422, "invalid_field");
    rename(operator, " Cup\n1").expect(204);
    rename(operator, "Cup 1").expect(204);
    assert_eq!(titles(), [["Cup 1"; 2]; 2]);
    assert_eq!(operator.get(&managed).ok()["name"], "Cup 1");
    second.step().unwrap();

    server
        .run(&["admin", "cancel-tournament", &cup.id])
        .fails_with("--reason");
    operator
        .post(&format!("{managed}/cancel"), why.clone())
        .expect(204);
    server
        .run(&["admin", "cancel-tournament", &cup.id, "--reason", "again"])
        .succeeds();
    server
        .run(&[
            "admin",
            "rename-tournament",
            &cup.id,
            "Cup 2",
            "--reason",
            "tidier",
        ])
        .succeeds();
    let shown = cup.shown();
    assert_eq!(
        json!([shown["status"], shown["name"]]),
        json!(["cancelled", "Cup 2"])
    );
    assert!(!shown.to_string().contains(&operator.id));

    // The name outlasts its writer, and so does the right to report it.
    organiser.delete("/v1/me").expect(204);
    assert_eq!(reported(), json!([name_report]));
    report(&users[2], &Value::Null).expect(201);
    assert_eq!(
        log(
            operator,
            &["/kind", "/tournament_id", "/old_value", "/new_value"]
        ),
        json!([
            ["appoint", null, null, null],
            ["remove_tournament_reason", cup.id, null, null],
            ["rename_tournament", cup.id, "Грубое слово", "Cup 1"],
            ["cancel_tournament", cup.id, "Cup 1", null],
            ["rename_tournament", cup.id, "Cup 1", "Cup 2"],
        ])
    );
}

#[test]
fn an_operator_learns_nothing_of_a_sealed_table_and_can_still_act_on_its_reports() {
    let server = Server::start();
    let users = server.users(5);
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let tables = cup.tables(1);
    let (table, outsider, rival) = (&tables[0], &users[0], &tables[1].players[0]);
    for operator in [outsider, rival] {
        appoint(
            &server,
            operator.get("/v1/me").ok()["name"].as_str().unwrap(),
        );
    }
    let seat = table.next_prompt().unwrap().0;
    let (slow, reporter) = (&table.players[seat], &table.players[1 - seat]);
    let said = slow.post(&table.url("/chat"), json!({"text": "I hold the bank"}));
    let chat = json!({"game_id": table.id, "message_id": said.expect(201)["id"]});
    let filed = reporter.post("/v1/reports/chat", chat).expect(201);
    let stalling = json!({"game_id": table.id, "seat": seat, "comment": "Still round 1"});
    reporter.post("/v1/reports/stalling", stalling).expect(201);

    let read = |operator: &User| {
        let reports = operator.list("/v1/operator/reports");
        let (stalling, chat) = (&reports[0], &reports[1]);
        json!([
            [
                stalling["waiting_since"].is_string(),
                stalling["comment"],
                stalling["withheld"]
            ],
            [chat["words"], chat["withheld"]]
        ])
    };
    let told = json!([[false, "Still round 1", true], ["I hold the bank", false]]);
    assert_eq!(read(outsider), told);
    assert_eq!(read(rival), json!([[false, null, true], [null, true]]));
    let games = format!("/v1/operator/users/{}/games", slow.id);
    assert!(outsider.list(&games).is_empty() && rival.list(&games).is_empty());

    let act = |path: &str| rival.post(&format!("/v1/operator/{path}"), json!({"reason": "rules"}));
    act(&format!(
        "reports/{}/remove-message",
        filed["id"].as_str().unwrap()
    ))
    .expect(204);
    let abort = || act(&format!("games/{}/abort", table.id));
    let while_running = abort().ok();
    assert_eq!(table.seen_by(0)["status"], "aborted");
    assert_eq!(abort().ok(), while_running);
    let acts = log(rival, &["/kind"]);
    assert!((acts.as_array().unwrap()).ends_with(&[json!(["abort_game"]), json!(["abort_game"])]));

    concede(&tables[1]);
    cup.finished();
    abort().problem(409, "wrong_status");
    let told = json!([[true, "Still round 1", false], ["I hold the bank", false]]);
    assert_eq!(read(rival), told);
}
