//! Records from elsewhere.

use jiff::Timestamp;
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::{Proposal, TableTransaction};
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::people::People;
use parvis_domain::internal::record::{Record, SigningKey};
use reqwest::Method;
use serde_json::{Value, json};

use super::fixture;
use crate::support::{Client, Reply, Server, Table, at_once, path_of, saved, verify};

fn upload(client: &Client, file: Vec<u8>) -> Reply {
    let request = client.request(Method::POST, "/v1/imports");
    Reply::to(
        request
            .header("content-type", "application/json")
            .body(file),
    )
    .unwrap()
}

/// A sound record with any ids, as anybody can make one.
fn home_made(game: &str, creator: &str, secret: u8) -> Value {
    let (game, creator) = (game.parse().unwrap(), creator.parse().unwrap());
    let proposal = Proposal::new(catalog::all()[0].built_in_components(), 2);
    let (secret, nobody) = (Secret::new([secret; 32]), People::new());
    let transaction = TableTransaction::create(
        game,
        secret,
        creator,
        &proposal,
        nobody.into(),
        Timestamp::UNIX_EPOCH,
    );
    let change = transaction.unwrap().abort().unwrap().close().unwrap();
    let endorsement = SigningKey::new(&[9; 32]).endorse(&change.table);
    let record = Record::new(change.table, change.entries, endorsement).unwrap();
    serde_json::from_str(&record.to_json()).unwrap()
}

#[test]
fn an_import_can_be_viewed_forked_and_downloaded_with_its_own_signature() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let text = std::fs::read_to_string(fixture("notre-dame.v1.lively")).unwrap();
    let record: Value = serde_json::from_str(&text).unwrap();
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let game = upload(&user, utf16).expect(201);
    assert_eq!(
        (&game["imported"], &game["outcome"]),
        (&json!(true), &record["outcome"])
    );
    assert_eq!(upload(&user, text.into()).ok(), game);

    server.restart();
    let (import, anybody) = (Table::of(&game, &[]), server.anonymous());
    assert_eq!(anybody.get(&import.url("/record")).ok(), record);
    let then = anybody.get(&import.url("?at=30&as=all")).ok();
    assert_eq!(
        (&then["id"], &then["imported"]),
        (&game["id"], &json!(true))
    );
    assert_eq!(
        import.log(&anybody).len(),
        record["entries"].as_array().unwrap().len()
    );
    assert_eq!(user.get("/v1/imports").ok()["items"][0]["id"], game["id"]);
    let fork = user.post(
        &import.url("/forks"),
        json!({"at": 30, "own_seats": [0, 1, 2]}),
    );
    let fork = fork.expect(201);
    assert_eq!(
        (&fork["fork"]["game"], &fork["imported"]),
        (&game["id"], &json!(false))
    );
    assert!(
        server
            .run(&["admin", "audit"])
            .succeeds()
            .contains("Sound games: 2")
    );
}

#[test]
fn a_record_with_our_ids_passes_for_neither_our_game_nor_our_user() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let (victim, stranger) = (&table.players[0], server.user("Frollo"));
    let before = (table.seen_by(0), victim.get("/v1/me/games").ok());
    let record = home_made(&table.id, &victim.id, 0);
    let import = Table::of(
        &stranger.post("/v1/imports", record.clone()).expect(201),
        &[],
    );
    server.run(&["admin", "rebuild"]).succeeds();

    assert_eq!((table.seen_by(0), victim.get("/v1/me/games").ok()), before);
    let shown = [
        victim.get(&import.path),
        victim.get(&import.url("?at=1")),
        victim.get(&import.url("/log")),
        victim.get("/v1/games?status=aborted"),
        stranger.get("/v1/imports"),
    ];
    for text in shown.map(|reply| reply.ok().to_string()) {
        for ours in [&table.id, &victim.id, "Esmeralda", "receipt"] {
            assert!(!text.contains(ours), "{ours} is in {text}");
        }
    }
    victim
        .post(&import.url("/leave"), json!({}))
        .problem(409, "wrong_status");
    let keys = saved(victim.get("/.well-known/jwks.json").ok());
    verify(
        victim.get(&import.url("/record")).ok(),
        &["--jwks", path_of(&keys)],
    )
    .fails_with("not from that server");
    assert_ne!(
        victim.post("/v1/imports", record).expect(201)["id"],
        import.id
    );
}

#[test]
fn bad_large_repeated_and_endless_imports_leave_nothing_behind() {
    let server = Server::start();
    let user = server.user("Frollo");
    let record = |number| home_made(&user.id, &user.id, number);
    let mut changed = record(0);
    changed["entries"][1]["action"]["seat"] = json!(1);
    let detail = user
        .post("/v1/imports", changed)
        .problem(422, "invalid_record");
    assert!(detail.starts_with("entry 1: "), "{detail}");
    user.post("/v1/imports", json!({}))
        .problem(422, "invalid_record");
    upload(&user, vec![b'['; 1000]).problem(400, "malformed_json");
    let crowded = json!({"entries": vec![json!({}); 40_000]});
    assert!(
        user.post("/v1/imports", crowded)
            .problem(400, "malformed_json")
            .contains("40000")
    );
    server
        .anonymous()
        .post("/v1/imports", record(0))
        .problem(401, "unauthenticated");
    assert_eq!(server.db.count("games"), 0);

    let mut statuses = at_once(3, |_| user.post("/v1/imports", record(0)).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 201]);
    for number in 1..50 {
        user.post("/v1/imports", record(number)).expect(201);
    }
    user.post("/v1/imports", record(50))
        .problem(409, "limit_reached");
    assert_eq!(server.db.count("games"), 50);
}
