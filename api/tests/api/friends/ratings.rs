//! Ratings, profiles and the leaderboard.

use serde_json::{Value, json};

use super::{RULESET, listed, running_table};
use crate::support::{Server, User, at_once, await_ratings, projections};

fn settled(server: &Server) -> Vec<String> {
    let mut db = server.db.connect();
    await_ratings(&mut db);
    projections(&mut db)
}

fn profile(user: &User) -> Value {
    user.get(&format!("/v1/users/{}", user.id)).ok()
}

#[test]
fn a_rated_game_shows_in_profiles_and_the_leaderboard_and_a_seeded_or_imported_one_does_not() {
    let server = Server::start();
    let users = server.users(2);
    let tables = [json!({}), json!({"seed": "known", "private": true})]
        .map(|terms| running_table(&users, terms));
    let winners = at_once(2, |n| tables[n].finish())[0]["outcome"]["winners"].clone();
    let record = users[0].get(&tables[0].url("/record")).ok();
    users[0].post("/v1/imports", record).expect(201);
    settled(&server);

    let anybody = server.anonymous();
    let board = anybody
        .get(&format!("/v1/rulesets/{RULESET}/leaderboard"))
        .ok();
    assert_eq!(board["items"].as_array().unwrap().len(), 2);
    for (seat, user) in users.iter().enumerate() {
        let won = winners.as_array().unwrap().contains(&json!(seat));
        let profile = profile(user);
        let rating = &profile["ratings"][0];
        assert_eq!(
            (&rating["games"], &rating["wins"]),
            (&json!(1), &json!(u8::from(won)))
        );
        // The deal is random, and may end in a shared win.
        assert_eq!(rating["rating"] == board["items"][0]["rating"], won);
        assert_ne!(rating["rating"], 1500);
        let mut rows = board["items"].as_array().unwrap().iter();
        let row = rows.find(|row| row["user"]["id"] == user.id).unwrap();
        assert_eq!(
            (&row["rating"], &row["rank"]),
            (&rating["rating"], &json!(if won { 1 } else { 2 }))
        );
        assert_eq!(profile["recent_games"].as_array().unwrap().len(), 1);
        assert_eq!(profile["recent_games"][0]["id"], tables[0].id);
    }
    let first = anybody
        .get(&format!("/v1/rulesets/{RULESET}/leaderboard?limit=1"))
        .ok();
    let rest = format!(
        "/v1/rulesets/{RULESET}/leaderboard?cursor={}",
        first["next"].as_str().unwrap()
    );
    assert_eq!(listed(&anybody, &rest, ""), json!([board["items"][1]]));
    anybody
        .get("/v1/rulesets/chess/leaderboard")
        .problem(404, "not_found");
}

#[test]
fn two_nodes_count_each_game_once_and_neither_order_nor_a_rebuild_changes_the_result() {
    let server = Server::start();
    let _other_node = server.second_node();
    let users = server.users(3);
    at_once(3, |n| {
        running_table(&[users[n].clone(), users[(n + 1) % 3].clone()], json!({})).finish()
    });
    let live = settled(&server);
    assert_eq!(server.db.count("ratings WHERE games = 2"), 3);

    // As if the game that ended first had been committed last.
    server.db.sql("UPDATE rated_results SET mean = 0");
    server.db.sql(
        "WITH gone AS (
             DELETE FROM rated_results
             WHERE game_id = (SELECT game_id FROM rated_results ORDER BY ended_at, game_id LIMIT 1)
             RETURNING game_id
         ) UPDATE games SET counted = false WHERE id IN (SELECT game_id FROM gone)",
    );
    assert_eq!(settled(&server), live);

    server.db.sql("UPDATE ratings SET rating = 0");
    server.db.sql("UPDATE rated_results SET rank = 1");
    server.run(&["admin", "rebuild"]).succeeds();
    assert_eq!(settled(&server), live);
}

#[test]
fn a_user_is_found_by_name_as_forgivingly_as_at_login() {
    let server = Server::start();
    let user = server.user("Éloïse");
    let find = |name: &str| {
        listed(
            &server.anonymous(),
            &format!("/v1/users?name={name}"),
            "/id",
        )
    };
    assert_eq!(find("%20éLOÏSE"), json!([user.id]));
    assert_eq!([find("Abélard"), find("%00")], [json!([]), json!([])]);
    assert_eq!(profile(&user)["ratings"], json!([]));
}
