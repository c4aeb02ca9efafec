//! Creating, finding and joining games.

use serde_json::{Value, json};

use crate::support::{Client, Server, Table, at_once};

fn ids(client: &Client, path: &str) -> Vec<Value> {
    let games = client.list(&format!("{path}&limit=2"));
    games.iter().map(|game| game["id"].clone()).collect()
}

#[test]
fn rulesets_say_what_they_take_and_what_is_assumed() {
    let server = Server::start();
    let rulesets = server.anonymous().get("/v1/rulesets").ok();
    let brief =
        |ruleset: &Value| json!([ruleset["id"], ruleset["min_seats"], ruleset["max_seats"]]);
    let rulesets = rulesets["items"].as_array().unwrap();
    let expected = json!([
        ["notre-dame", 2, 5],
        ["court-of-miracles", 2, 5],
        ["orleans", 2, 4]
    ]);
    assert_eq!(rulesets.iter().map(brief).collect::<Value>(), expected);
    for ruleset in rulesets {
        let path = format!(
            "/v1/rulesets/{}/components",
            ruleset["id"].as_str().unwrap()
        );
        assert_ne!(ruleset["assumed"], json!([]));
        assert_eq!(
            server.anonymous().get(&path).ok()["assumed"],
            ruleset["assumed"]
        );
    }
}

#[test]
fn ten_people_racing_for_the_last_seat_give_one_winner() {
    let server = Server::start();
    let (other, users) = (server.second_node(), server.users(11));
    let table = Table::start(&users[..1], json!({"seats": 2}));
    let replies = at_once(10, |n| {
        users[n + 1]
            .on([&server, &other][n % 2])
            .post(&table.url("/join"), json!({}))
    });
    let (winners, losers): (Vec<_>, Vec<_>) =
        replies.into_iter().partition(|reply| reply.status == 200);
    assert_eq!(
        (winners.len(), &winners[0].json["status"]),
        (1, &json!("running"))
    );
    for loser in losers {
        loser.problem(409, "seat_taken");
    }
    assert_eq!(server.db.count("game_members"), 2);
}

#[test]
fn creating_twice_under_one_key_gives_one_game() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let keyed = user.with_header("idempotency-key", "\"first table\"");
    let terms =
        json!({"ruleset": " Notre-Dame", "seats": 2, "bots": ["random"], "title": " Our  game "});
    let games = at_once(6, |_| keyed.post("/v1/games", terms.clone()).expect(201));
    assert!(games.iter().all(|game| *game == games[0]));
    assert_eq!(
        (server.db.count("games"), &games[0]["title"]),
        (1, &json!("Our game"))
    );
    keyed
        .post("/v1/games", json!({"ruleset": "notre-dame", "seats": 3}))
        .problem(422, "idempotency_key_reused");
    let long = user.with_header("idempotency-key", &"k".repeat(256));
    long.post("/v1/games", terms).problem(400, "invalid_header");
}

#[test]
fn wrong_terms_are_refused_with_what_to_change() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    for (terms, hint) in [
        (json!({"ruleset": "chess", "seats": 2}), "notre-dame"),
        (json!({"ruleset": "notre-dame", "seats": 1}), "2 to 5"),
        (
            json!({"ruleset": "notre-dame", "seats": 2, "options": {"edition": "1999"}}),
            "2017",
        ),
        (
            json!({"ruleset": "notre-dame", "seats": 2, "bots": ["genius"]}),
            "strong",
        ),
        (
            json!({"ruleset": "notre-dame", "seats": 2, "seat": 2}),
            "no seat 2",
        ),
        (
            json!({"ruleset": "notre-dame", "seats": 2, "title": "x".repeat(81)}),
            "80",
        ),
    ] {
        let detail = user.post("/v1/games", terms).problem(422, "invalid_field");
        assert!(detail.contains(hint), "{detail}");
    }
    assert_eq!(server.db.count("games"), 0);
}

#[test]
fn the_lobby_lists_open_public_games_by_ruleset_and_pace() {
    let server = Server::start();
    let users = server.users(2);
    let open = |terms| json!(Table::start(&users[..1], terms).id);
    let unlimited = open(json!({"seats": 2}));
    let slow = open(json!({"seats": 2, "clock": {"per_turn_seconds": 86400}}));
    let court =
        open(json!({"seats": 2, "ruleset": "court-of-miracles", "clock": {"bank_seconds": 600}}));
    open(json!({"seats": 2, "private": true}));
    let running = json!(Table::start(&users, json!({})).id);
    let listed = |query: &str| Value::from(ids(&server.anonymous(), &format!("/v1/games?{query}")));
    assert_eq!(listed("status=open"), json!([court, slow, unlimited]));
    assert_eq!(listed("ruleset=notre-dame"), json!([slow, unlimited]));
    assert_eq!(
        [
            listed("pace=slow"),
            listed("pace=live"),
            listed("pace=unlimited")
        ],
        [json!([slow]), json!([court]), json!([unlimited])]
    );
    assert_eq!(listed("status=running"), json!([running]));
}

#[test]
fn my_games_come_most_urgent_first() {
    let server = Server::start();
    let users = server.users(2);
    let start = |terms| Table::start(&users, terms);
    let aborted = start(json!({}));
    for user in &users {
        user.post(&aborted.url("/resign"), json!({})).ok();
    }
    let open = Table::start(&users[..1], json!({"seats": 2}));
    let [later, sooner] =
        [9000, 5000].map(|seconds| start(json!({"clock": {"per_turn_seconds": seconds}})));
    let unlimited = start(json!({}));
    let left = Table::start(&[users[1].clone(), users[0].clone()], json!({"seats": 3}));
    users[0].post(&left.url("/leave"), json!({})).ok();

    let expected = [sooner, later, unlimited, open, aborted].map(|table| json!(table.id));
    assert_eq!(ids(&users[0], "/v1/me/games?waiting=false"), expected);
    assert_eq!(ids(&users[0], "/v1/me/games?waiting=true"), expected[..3]);
}

#[test]
fn a_private_game_does_not_exist_for_strangers() {
    let server = Server::start();
    let users = server.users(2);
    let table = Table::start(&users[..1], json!({"seats": 2, "private": true}));
    for rest in ["", "/log", "/components", "/plan", "?invitation=guess"] {
        users[1].get(&table.url(rest)).problem(404, "not_found");
    }
    server
        .anonymous()
        .get(&table.path)
        .problem(404, "not_found");
    users[1]
        .post(&table.url("/join"), json!({"invitation": "guess"}))
        .problem(404, "not_found");
}

#[test]
fn a_held_table_takes_everybodys_entropy_before_its_creator_starts_it() {
    let server = Server::start();
    let users = server.users(2);
    let table = Table::start(&users, json!({"start_when_full": false}));
    for user in &users {
        let game = user
            .post(&table.url("/entropy"), json!({"entropy": "six, two, four"}))
            .ok();
        assert!(game["status"] == "open" && game["receipt"].is_string());
    }
    users[1]
        .post(&table.url("/start"), json!({}))
        .problem(403, "not_creator");
    assert_eq!(
        users[0].post(&table.url("/start"), json!({})).ok()["status"],
        "running"
    );
    users[1]
        .post(&table.url("/leave"), json!({}))
        .problem(409, "wrong_status");
}
