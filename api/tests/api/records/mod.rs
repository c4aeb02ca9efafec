//! Looking back at games: time travel, records, forks, imports, components and the operator's audit.

mod adoption;
mod components;
mod deletion;
mod forks;
mod imports;
mod maintenance;
mod many;
mod newer;
mod offline;
mod replays;
mod reviews;
mod time_travel;

use serde_json::{Value, json};

use crate::support::{Server, Table, User, parvis, path_of, run, saved, verify};

fn fixture(name: &str) -> String {
    format!(
        "{}/../domain/tests/records/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    )
}

/// Plays a few turns, and then everybody votes to abort.
fn cut_short(table: &Table) {
    for _ in 0..6 {
        table.step();
    }
    table.abort();
}

fn short_game(players: &[User], terms: Value) -> Table {
    let table = Table::start(players, terms);
    cut_short(&table);
    table
}

/// A private game for two that has ended, and a user who may see it but did not play.
fn private_game(server: &Server) -> (Table, User) {
    let users = server.users(3);
    let table = Table::start(&users[..2], json!({"private": true}));
    let (game, guest) = (&table.id, &users[2].id);
    server.db.sql(&format!(
        "INSERT INTO game_guests (game_id, user_id) VALUES ('{game}', '{guest}')"
    ));
    cut_short(&table);
    (table, users[2].clone())
}

#[test]
fn a_finished_game_verifies_with_its_receipts_and_the_servers_keys() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    let anybody = server.anonymous();
    let first = table.step().unwrap();
    anybody
        .get(&table.url("/record"))
        .problem(409, "wrong_status");
    server.run(&["admin", "rotate-keys"]).succeeds();
    let keys = saved(anybody.get("/.well-known/jwks.json").ok());
    let later = table.step().unwrap();
    let end = table.finish();

    let record = anybody.get(&table.url("/record")).ok();
    assert_eq!(record["outcome"], end["outcome"]);
    assert_eq!(
        record["entries"][0]["action"]["commitment"],
        first["commitment"]
    );
    assert!(!record.to_string().contains("Esmeralda"));
    assert!(
        verify(&record, &[])
            .succeeds()
            .contains("Origin: unchecked")
    );

    let [first, later] = [&first, &later].map(|game| game["receipt"].as_str().unwrap());
    let flags = [
        "--receipt",
        first,
        "--receipt",
        later,
        "--jwks",
        path_of(&keys),
    ];
    let said = verify(&record, &flags).succeeds();
    assert!(said.contains("signed with the published key") && said.contains("all match"));
    verify(&record, &flags[..2]).fails_with("receipt 1: It is signed with another key");
    let foreign = fixture("court-of-miracles.v1.seeded");
    run(parvis().args(["verify", &foreign, "--jwks", path_of(&keys)]))
        .fails_with("not from that server");
}

#[test]
fn the_record_and_forks_of_a_private_game_are_for_its_players() {
    let server = Server::start();
    let (table, guest) = private_game(&server);
    let (record, forks) = (table.url("/record"), table.url("/forks"));
    let stranger = server.user("Frollo");
    server.anonymous().get(&record).problem(404, "not_found");
    stranger.get(&record).problem(404, "not_found");
    stranger
        .post(&forks, json!({"at": 4}))
        .problem(404, "not_found");
    guest.get(&table.path).ok();
    guest.get(&record).problem(403, "not_seated");
    guest
        .post(&forks, json!({"at": 4}))
        .problem(403, "not_seated");

    let player = &table.players[1];
    let fork = player.post(&forks, json!({"at": 4, "private": false}));
    assert_eq!(fork.expect(201)["private"], true);
    let import = stranger.post("/v1/imports", player.get(&record).ok());
    let import = Table::of(&import.expect(201), &[]);
    stranger.get(&import.url("/record")).ok();
    player.get(&import.path).problem(404, "not_found");
}
