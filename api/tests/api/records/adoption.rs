//! Checking a component file, and adopting it for the server or a club.

use std::fs;
use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::components::with_prize;
use super::cut_short;
use crate::support::{
    Client, Database, RULESETS, Server, Table, await_ratings, back_up, open_temp_dir, restore,
};

const SERVERS: &str = "/v1/operator/components/notre-dame";

/// A file with this prize, in which only the streets are still assumed.
fn corrected(prize: u8) -> Value {
    let mut file: Value = serde_json::from_str(&with_prize(prize.into())).unwrap();
    file["assumed"].as_array_mut().unwrap().remove(0);
    file
}

/// The prize, the source and the number of stand-ins.
fn set_at(reader: &Client, path: &str) -> Value {
    let set = reader.get(path).ok();
    let prize = &set["file"]["values"]["cathedral_prize"]["two_seats"];
    json!([prize, set["source"], set["stand_ins"]])
}

#[test]
fn a_check_needs_no_login_and_names_each_fault_by_its_key_in_the_readers_language() {
    let server = Server::start();
    let anybody = server.anonymous().with_header("accept-language", "ru");
    let check = |file: &Value| anybody.post("/v1/component-checks", file.clone());
    for ruleset in RULESETS {
        let form = anybody.get(&format!("/v1/rulesets/{ruleset}/component-form"));
        let form = form.ok();
        let unsaid = form["sections"].to_string();
        assert!(
            !unsaid.contains(&format!("\"{}-", ruleset.split('-').next().unwrap())),
            "{unsaid}"
        );
        let built_in = anybody.get(&format!("/v1/rulesets/{ruleset}/components"));
        assert_eq!(check(&form["file"]).ok()["hash"], built_in.ok()["hash"]);
    }
    let mut file = corrected(6);
    file["values"]["persons"]["monk"]["rats"] = json!(10);
    file["values"]["streets"]["four_boroughs"]["to_next_borough"] = json!([]);
    let verdict = check(&file).ok();
    assert_eq!(verdict["hash"], Value::Null);
    assert_eq!(verdict["faults"][0]["key"], "values.persons.monk.rats");
    assert_eq!(
        verdict["faults"][1],
        json!({"key": "values.streets.four_boroughs", "detail": "Так не получится: улицы должны связывать все рынки."})
    );
    for wrong in [json!(1.5), json!(-1), json!(300), json!("two"), json!(10)] {
        let mut file = corrected(6);
        file["values"]["persons"]["monk"]["rats"] = wrong;
        assert_eq!(
            check(&file).ok()["faults"],
            json!([{"key": "values.persons.monk.rats", "detail": "Так не получится: нужно целое число от 0 до 9."}])
        );
    }
    let seats = json!({"ruleset": "orleans", "seats": 2.5});
    let detail = server
        .user("Esmeralda")
        .post("/v1/games", seats)
        .problem(422, "invalid_field");
    assert!(detail.contains("expected a whole number"), "{detail}");
    check(&json!([])).problem(400, "malformed_json");
    check(&json!({"ruleset": "chess"})).problem(422, "invalid_field");
}

#[test]
fn a_clubs_set_ranks_above_the_operators_and_that_above_the_directory_on_every_node() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("mine.json"), with_prize(json!(7))).unwrap();
    let server = Server::start_with(&[("PARVIS_COMPONENTS", dir.path().to_str().unwrap())]);
    let other = server.second_node();
    let users = server.users(3);
    let [owner, member, operator] = [0, 1, 2].map(|index| users[index].on(&other));
    server
        .run(&["admin", "appoint", "Gringoire", "--reason", "hosts"])
        .succeeds();
    let club = owner
        .post("/v1/clubs", json!({"name": "Parvis"}))
        .expect(201);
    let path = format!("/v1/clubs/{}", club["id"].as_str().unwrap());
    let joining = json!({"invitation": club["invitation"]});
    assert!(member.post(&format!("{path}/members"), joining).status < 300);
    let clubs = format!("{path}/components/notre-dame");
    let open = |club: &Value| Table::start(&users[..2], json!({"club": club}));
    let set_of = |table: &Table| set_at(&users[0], &table.url("/components"));
    let before = open(&club["id"]);

    let adoption = json!({"file": corrected(8), "reason": "from my box"});
    owner
        .send(Method::PUT, SERVERS, adoption.clone())
        .problem(403, "not_operator");
    let elsewhere = "/v1/operator/components/orleans";
    operator
        .send(Method::PUT, elsewhere, adoption.clone())
        .problem(422, "invalid_field");
    let hash = operator.send(Method::PUT, SERVERS, adoption).ok()["hash"].take();
    assert_eq!(set_at(&member, &clubs), json!([8, "server", 3]));

    let mut adoption = json!({"file": corrected(9)});
    member
        .send(Method::PUT, &clubs, adoption.clone())
        .problem(403, "insufficient_role");
    operator
        .send(Method::PUT, &clubs, adoption.clone())
        .problem(404, "not_found");
    owner
        .send(Method::PUT, &clubs, json!({"file": corrected(10)}))
        .ok();
    owner.send(Method::PUT, &clubs, adoption.clone()).ok();
    adoption["file"]["values"]["persons"]["monk"]["rats"] = json!(10);
    let refusal = owner
        .send(Method::PUT, &clubs, adoption)
        .problem(422, "invalid_field");
    assert!(refusal.contains("values.persons.monk.rats"), "{refusal}");
    let (public, ours) = (open(&Value::Null), open(&club["id"]));
    assert_eq!(set_of(&before), json!([7, "directory", 36]));
    assert_eq!(set_of(&public), json!([8, "server", 3]));
    assert_eq!(set_of(&ours), json!([9, "club", 3]));
    assert_eq!(ours.seen_by(0)["view"]["cathedral"]["prize"], 9);
    cut_short(&before);
    let rematch = owner.post(&before.url("/rematch"), json!({})).expect(201);
    assert_eq!(set_of(&Table::of(&rematch, &[])), json!([9, "club", 3]));

    member.delete(&clubs).problem(403, "insufficient_role");
    owner.delete(&clubs).expect(204);
    assert_eq!(set_of(&open(&club["id"])), json!([8, "server", 3]));
    for _ in 0..2 {
        operator
            .post(&format!("{SERVERS}/reset"), json!({"reason": "a slip"}))
            .expect(204);
    }
    assert_eq!(set_of(&open(&Value::Null)), json!([7, "directory", 36]));
    cut_short(&public);
    let fork = owner
        .post(&public.url("/forks"), json!({"at": 4}))
        .expect(201);
    assert_eq!(set_of(&Table::of(&fork, &[])), json!([8, "other", 3]));

    let acts = operator.list("/v1/operator/acts");
    let told = |act: &Value| {
        json!([
            act["kind"],
            act["reason"],
            act["old_value"],
            act["new_value"]
        ])
    };
    let named = format!("notre-dame {}", hash.as_str().unwrap());
    assert_eq!(
        told(&acts[0]),
        json!(["drop_components", "a slip", named, null])
    );
    assert_eq!(
        told(&acts[1]),
        json!(["adopt_components", "from my box", null, named])
    );

    owner
        .send(Method::PUT, &clubs, json!({"file": corrected(9)}))
        .ok();
    owner.delete(&path).expect(204);
    assert_eq!(set_of(&ours), json!([9, "other", 3]));
}

#[test]
fn adopted_sets_survive_a_restore_and_a_clubs_own_counts_only_in_its_leaderboard() {
    let (old, dir) = (Server::start(), open_temp_dir());
    let users = old.users(2);
    old.run(&["admin", "appoint", "Esmeralda", "--reason", "hosts"])
        .succeeds();
    let club = users[0]
        .post("/v1/clubs", json!({"name": "Parvis", "open": true}))
        .expect(201);
    let path = format!("/v1/clubs/{}", club["id"].as_str().unwrap());
    users[1].post(&format!("{path}/members"), json!({})).ok();
    let clubs = format!("{path}/components/notre-dame");
    let adopt = |prize| {
        users[0]
            .send(Method::PUT, &clubs, json!({"file": corrected(prize)}))
            .ok()
    };
    let terms = json!({"club": club["id"]});
    let adoption = json!({"file": corrected(8), "reason": "from my box"});
    users[0].send(Method::PUT, SERVERS, adoption).ok();
    // The server's own file is no worse for a club's having adopted it too.
    adopt(8);
    let servers = Table::start(&users, terms.clone());
    adopt(9);
    let own = Table::start(&users, terms.clone());
    adopt(10);

    let (file, copy) = (dir.path().join("backup"), Database::create());
    back_up(&old.db, &file);
    restore(&copy, &file).succeeds();
    let server = Server::start_on(Arc::new(copy), &[]);
    let users = ["Esmeralda", "Quasimodo"].map(|name| server.log_in(name));
    let [winner, loser] = &users;
    let set_of = |table: &Table| set_at(winner, &table.url("/components"));
    assert_eq!(
        set_of(&Table::start(&users, json!({}))),
        json!([8, "server", 3])
    );
    assert_eq!(set_of(&Table::start(&users, terms)), json!([10, "club", 3]));
    assert_eq!(set_of(&own), json!([9, "other", 3]));

    winner.delete(&clubs).expect(204);
    for table in [&servers, &own] {
        loser.post(&table.url("/resign"), json!({})).ok();
        winner
            .send(
                Method::PUT,
                &table.url("/abort-vote"),
                json!({"abort": true}),
            )
            .ok();
    }
    let counted = || {
        await_ratings(&mut server.db.connect());
        let history = winner.list(&format!("{path}/games?status=ended"));
        let best = |board: &str| winner.list(board)[0]["games"].take();
        json!({
            "shown": ([&own, &servers].map(|table| winner.get(&table.path).ok()["rated"].take())),
            "listed": [history[0]["rated"], history[1]["rated"]],
            "server": best("/v1/rulesets/notre-dame/leaderboard"),
            "club": best(&format!("{path}/leaderboard")),
        })
    };
    let expected = json!({"shown": [false, true], "listed": [false, true], "server": 1, "club": 2});
    assert_eq!(counted(), expected);
    server.db.sql("DELETE FROM club_set_results");
    server.run(&["admin", "rebuild"]).succeeds();
    assert_eq!(counted(), expected);
}
