//! Which logs may go, by the API and by the database's own word.

use serde_json::json;

use super::short_game;
use crate::support::{Server, Table};

#[test]
fn only_ones_own_imports_lone_forks_and_unstarted_tables_can_be_deleted() {
    let server = Server::start();
    let users = server.users(2);
    let (owner, other) = (&users[0], &users[1]);
    let played = short_game(&users, json!({}));
    let against_bot = Table::start(&users[..1], json!({"bots": ["random"]}));
    let fork = |terms| {
        Table::of(
            &owner.post(&played.url("/forks"), terms).expect(201),
            &users,
        )
    };
    let (lone, shared) = (
        fork(json!({"at": 4, "bots": ["random"]})),
        fork(json!({"at": 4})),
    );
    other.post(&shared.url("/join"), json!({})).ok();
    let record = owner.get(&played.url("/record")).ok();
    let import = Table::of(&owner.post("/v1/imports", record).expect(201), &users);
    let unstarted = Table::start(&users[..1], json!({"seats": 2}));
    owner
        .post(&lone.url("/chat"), json!({"text": "alone"}))
        .expect(201);

    let mut db = server.db.connect();
    for kept in [&played, &against_bot, &shared] {
        owner.delete(&kept.path).problem(409, "wrong_status");
        for sql in [
            "DELETE FROM games WHERE id",
            "DELETE FROM game_log WHERE game_id",
        ] {
            let refusal = db
                .batch_execute(&format!("{sql} = '{}'", kept.id))
                .unwrap_err();
            assert!(
                format!("{refusal:?}").contains("append-only"),
                "{refusal:?}"
            );
        }
    }
    for gone in [&lone, &import, &unstarted] {
        other.delete(&gone.path).problem(403, "not_creator");
        owner.delete(&gone.path).expect(204);
        owner.get(&gone.path).problem(404, "not_found");
        assert_eq!(
            server
                .db
                .count(&format!("game_log WHERE game_id = '{}'", gone.id)),
            0
        );
    }
    assert_eq!(owner.list("/v1/imports").len(), 0);
    server.run(&["admin", "audit"]).succeeds();
}
