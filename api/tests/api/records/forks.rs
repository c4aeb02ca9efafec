//! New games from the middle of old ones.

use serde_json::{Value, json};

use super::short_game;
use crate::support::{Server, Table, any_turn, verify};

#[test]
fn a_fork_on_the_same_deal_comes_to_the_same_end_by_the_same_moves() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    let user = server.user("Frollo");
    let wish = json!({"at": 20, "own_seats": [1, 0, 1]});
    user.post(&table.url("/forks"), wish.clone())
        .problem(409, "wrong_status");
    let end = table.finish();

    let mut game = user.post(&table.url("/forks"), wish).expect(201);
    let fork = Table::of(&game, &[]);
    assert_eq!(
        game["fork"],
        json!({"game": table.id, "seq": 20, "fresh_future": false})
    );
    assert_eq!(
        (&end["rated"], &game["rated"]),
        (&json!(true), &json!(false))
    );
    for entry in &user.get(&table.url("/record")).ok()["entries"]
        .as_array()
        .unwrap()[21..]
    {
        let turn =
            json!({"prompt": game["you"]["prompt"]["id"], "commands": entry["action"]["commands"]});
        game = fork.send(&user, &turn).ok();
    }
    assert_eq!(game["outcome"], end["outcome"]);
    let record = user.get(&fork.url("/record")).ok();
    assert_eq!(record["forked"], true);
    assert!(verify(&record, &[]).succeeds().contains("It is a fork"));
}

#[test]
fn a_fresh_future_keeps_what_the_seats_knew_and_changes_the_rest() {
    let server = Server::start();
    let table = short_game(&server.users(2), json!({"seed": "bells"}));
    let user = &table.players[0];
    let view = |table: &Table, at: &Value, eyes: &str| {
        user.get(&table.url(&format!("?at={at}&as={eyes}"))).ok()["view"].take()
    };
    for fresh_future in [false, true] {
        let wish = json!({"at": 4, "own_seats": [0, 1], "fresh_future": fresh_future});
        let game = user.post(&table.url("/forks"), wish).expect(201);
        let fork = Table::of(&game, &[]);
        fork.send(user, &any_turn(&game)).ok();
        user.post(&fork.url("/resign"), json!({})).ok();
        let same = |eyes| view(&fork, &game["seq"], eyes) == view(&table, &json!(4), eyes);
        assert_eq!(["0", "1", "all"].map(same), [true, true, !fresh_future]);
    }
    let record = user.get(&table.url("/record")).ok();
    assert!(
        verify(&record, &[])
            .succeeds()
            .contains("Its creator chose the seed")
    );
}

#[test]
fn a_fork_is_labelled_before_a_friend_joins_and_bad_wishes_are_refused() {
    let server = Server::start();
    let table = short_game(&server.users(2), json!({}));
    let (user, forks) = (&table.players[1], table.url("/forks"));
    let last = table.seen_by(0)["seq"].clone();
    for wish in [
        json!({"at": 0}),
        json!({"at": last}),
        json!({"at": u32::MAX}),
        json!({"at": 4, "own_seats": []}),
        json!({"at": 4, "own_seats": [2]}),
        json!({"at": 4, "bots": ["random", "random"]}),
    ] {
        user.post(&forks, wish).problem(422, "invalid_field");
    }

    let once = user.with_header("idempotency-key", "fork");
    let game = once.post(&forks, json!({"at": 4})).expect(201);
    assert_eq!(
        once.post(&forks, json!({"at": 4})).expect(201)["id"],
        game["id"]
    );
    assert_eq!(game["you"]["seat"], 1);
    let listed = &server.anonymous().get("/v1/games").ok()["items"][0];
    assert_eq!(
        (&listed["fork"]["game"], &listed["rated"]),
        (&json!(table.id), &json!(false))
    );
    let joined = server
        .user("Frollo")
        .post(&Table::of(&game, &[]).url("/join"), json!({}))
        .ok();
    assert_eq!(
        joined["view"],
        user.get(&table.url("?at=4&as=0")).ok()["view"]
    );
}
