//! `parvis admin audit`, `rebuild` and `abort-game`.

use std::time::Duration;

use serde_json::json;

use super::short_game;
use crate::support::{Server, Table, await_ratings, eventually, meddle, projections};

#[test]
fn a_rebuild_makes_every_projection_as_it_was() {
    let server = Server::start();
    let players = server.users(2);
    let running = Table::start(&players, json!({"clock": {"per_turn_seconds": 86_400}}));
    running.step();
    Table::start(&players, json!({"ruleset": "court-of-miracles"})).finish();
    Table::start(&players[..1], json!({"seats": 3, "private": true}));
    let record = players[0]
        .get(&short_game(&players, json!({})).url("/record"))
        .ok();
    players[0].post("/v1/imports", record).expect(201);
    let mut db = server.db.connect();
    await_ratings(&mut db);
    assert_eq!(server.db.count("ratings"), 2);
    let before = projections(&mut db);

    let wreck = format!(
        "UPDATE games SET hash = '', ruleset = 'chess', status = 'open', pace_seconds = 1, private = NOT private,
                          summary = '', awaited = '{{}}', deadlines = '{{}}', updated_at = 'epoch', due_at = NULL,
                          creator = id;
         UPDATE ratings SET rating = 0;
         DELETE FROM rated_results;
         DELETE FROM game_members WHERE user_id = '{}';
         INSERT INTO game_members (game_id, user_id) SELECT id, gen_random_uuid() FROM games",
        players[0].id
    );
    db.batch_execute(&wreck).unwrap();
    server
        .run(&["admin", "audit"])
        .fails_with("damaged games: 5");
    assert!(
        server
            .run(&["admin", "rebuild"])
            .succeeds()
            .contains("Games rebuilt: 5")
    );
    assert_eq!(projections(&mut db), before);
    assert!(
        server
            .run(&["admin", "audit"])
            .succeeds()
            .contains("Sound games: 5")
    );
    running.step().unwrap();
}

#[test]
fn a_damaged_log_fails_that_game_alone_until_it_is_abandoned_for_good() {
    let server = Server::start();
    let players = server.users(2);
    let [changed, cut, sound] =
        [(); 3].map(|()| Table::start(&players, json!({"clock": {"per_turn_seconds": 600}})));
    for table in [&changed, &cut] {
        table.step();
    }
    let entry = |table: &Table| format!("WHERE game_id = '{}' AND seq = 4", table.id);
    meddle(
        &server,
        &format!("UPDATE game_log SET body = body || ' ' {}", entry(&changed)),
    );
    meddle(&server, &format!("DELETE FROM game_log {}", entry(&cut)));

    let cold = server.second_node();
    let detail = cold
        .anonymous()
        .get(&changed.path)
        .problem(409, "game_damaged");
    assert!(detail.contains("entry 4"), "{detail}");
    cold.anonymous().get(&sound.path).ok();
    for task in ["audit", "rebuild"] {
        let said = server.run(&["admin", task]).fails_with("damaged games: 2");
        assert!(
            said.contains(&format!("game {}: entry 4: Its hash", changed.id)),
            "{said}"
        );
        assert!(said.contains("breaks off after entry 3") && !said.contains(&sound.id));
    }

    for table in [&changed, &cut] {
        let said = server.run(&["admin", "abort-game", &table.id]).succeeds();
        assert!(said.contains("abandoned"), "{said}");
    }
    server.run(&["admin", "rebuild"]).succeeds();
    server.run(&["admin", "audit"]).succeeds();
    for list in ["/v1/me/games", "/v1/games?status=running"] {
        let games = players[0].list(list);
        let ids: Vec<_> = games.iter().map(|game| &game["id"]).collect();
        assert_eq!(ids, [&json!(sound.id)]);
    }
    assert_eq!(server.db.count("games WHERE due_at IS NOT NULL"), 1);
    // This node still has the game in memory.
    players[0]
        .post(&changed.url("/resign"), json!({}))
        .problem(409, "game_damaged");
    server.advance_clock(Duration::from_secs(601));
    eventually("the sound game's clock runs out", || {
        (sound.seen_by(0)["seq"].as_u64() > Some(3)).then_some(())
    });
}

#[test]
fn the_operator_aborts_a_sound_game_in_its_log_even_if_its_row_is_damaged() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    server.db.sql("UPDATE games SET desk = 'lost'");
    server.run(&["admin", "abort-game", &table.id]).succeeds();
    assert_eq!(table.seen_by(0)["abort_reason"], "operator");
    table.verified_record(&[]);
    server
        .run(&["admin", "abort-game", &table.id])
        .fails_with("The game was aborted");
    server
        .run(&["admin", "abort-game", &table.players[0].id])
        .fails_with("no such game");
}

#[test]
fn a_log_that_was_damaged_behind_the_cache_is_not_signed() {
    let server = Server::start();
    let table = short_game(&server.users(2), json!({}));
    meddle(
        &server,
        "UPDATE game_log SET body = body || ' ' WHERE seq = 5",
    );
    table.players[0]
        .get(&table.url("/record"))
        .problem(409, "game_damaged");
}
