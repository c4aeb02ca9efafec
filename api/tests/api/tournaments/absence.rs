//! Where a tournament meets substitutes, outages, bans and erasure.

use serde_json::{Value, json};

use super::{DAY, Tournament};
use crate::support::{PASSWORD, Server, Table, User, eventually};

#[track_caller]
fn hand_over(table: &Table, from: &User, to: &User) {
    let offer = from.post(&table.url("/seat-offers"), json!({}));
    let code = json!({"code": offer.json["code"]});
    to.post(&table.url("/substitute"), code).ok();
}

#[test]
fn a_seat_is_taken_from_a_substitute_too_and_a_reserve_can_have_one_of_their_own() {
    let server = Server::start();
    let users = server.users(3);
    let (friend, reserve) = (server.user("Friend"), server.user("Reserve"));
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let table = cup.tables(1).remove(0);
    let seat = || table.seen_by(1)["seats"][0].take();
    let reserve_sits = || (seat()["user_id"] == reserve.id).then_some(());
    hand_over(&table, &table.players[0], &friend);
    reserve
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    let replacement = json!({"entrant": table.players[0].id, "reserve": reserve.id});
    cup.act("/replacements", replacement).ok();
    eventually("the reserve takes over", reserve_sits);

    hand_over(&table, &reserve, &table.players[0]);
    eventually("whoever was replaced has to go again", reserve_sits);
    hand_over(&table, &reserve, &friend);
    eventually("the tournament has seen it", || {
        (server.db.count("tournaments WHERE due_at <= now()") == 0).then_some(())
    });
    assert_eq!(seat()["user_id"], friend.id);
    hand_over(&table, &friend, &reserve);

    hand_over(&table, &reserve, &friend);
    cup.act("/withdrawals", json!({"entrant": reserve.id})).ok();
    eventually("the seat is resigned", || {
        (seat()["left"] == "resigned").then_some(())
    });
}

#[test]
fn a_program_that_replaces_a_person_does_not_get_their_seat_in_a_rated_game() {
    let server = Server::start();
    let users = server.users(3);
    let account = json!({"name": "Turk", "password": PASSWORD, "bot": true});
    server.anonymous().post("/v1/users", account).expect(201);
    let program = server.log_in("Turk");
    let cup = Tournament::start(&users, json!({}));
    let table = cup.tables(1).remove(0);
    program
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    let replacement = json!({"entrant": table.players[0].id, "reserve": program.id});
    cup.act("/replacements", replacement).ok();
    eventually("the seat is resigned", || {
        (table.seen_by(1)["seats"][0]["left"] == "resigned").then_some(())
    });
}

#[test]
fn a_round_gets_back_an_outage_before_bots_finish_it() {
    let server = Server::start();
    let users = server.users(3);
    let cup = Tournament::start(&users, json!({"round_seconds": 86400}));
    let table = cup.tables(1).remove(0);
    let end = |shown: &Value| -> jiff::Timestamp {
        shown["round_ends_at"].as_str().unwrap().parse().unwrap()
    };
    let before = end(&cup.shown());
    server.kill();
    server.advance_clock(DAY * 3);
    server.restart();
    let shown = cup.once("the round is extended", |shown| end(shown) > before);
    assert_eq!(end(&shown).duration_since(before).as_hours(), 72);
    assert_eq!(shown["acts"], json!([]));
    assert_eq!(table.seen_by(0)["tournament"]["played_out"], false);
}

#[test]
fn whoever_is_banned_between_the_pairing_and_their_game_has_resigned_it_at_once() {
    let server = Server::start();
    let users = server.users(3);
    let cup = Tournament::open(&users, json!({}));
    let mut db = server.db.connect();
    db.batch_execute("BEGIN; LOCK game_log IN EXCLUSIVE MODE")
        .unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| cup.act("/start", json!({})).ok());
        cup.once("it is paired", |shown| shown["status"] == "running");
        server.run(&["admin", "ban", "Quasimodo"]).succeeds();
        // As once the ban has been gone over again, which it is only once.
        server
            .db
            .sql("UPDATE users SET unseated = true WHERE banned_at IS NOT NULL");
        db.batch_execute("COMMIT").unwrap();
    });
    let table = cup.tables(1).remove(0);
    let seat = table
        .players
        .iter()
        .position(|user| user.id == users[1].id)
        .unwrap();
    eventually("the seat is resigned", || {
        (table.seen_by(1 - seat)["seats"][seat]["left"] == "resigned").then_some(())
    });
}

#[test]
fn a_round_that_an_erasure_ends_is_followed_by_one_without_that_entrant() {
    let server = Server::start();
    let users = server.users(4);
    let cup = Tournament::start(&users, json!({"seats": 3, "rounds": 2}));
    let table = cup.tables(1).remove(0);
    for user in &users[2..] {
        user.post(&table.url("/resign"), json!({})).ok();
    }
    // The erasure leaves its games, and then waits for this.
    let mut db = server.db.connect();
    db.batch_execute("BEGIN; LOCK tournament_reasons IN EXCLUSIVE MODE")
        .unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| users[1].delete("/v1/me").expect(204));
        let players = cup.tables(2).remove(0).players;
        db.batch_execute("COMMIT").unwrap();
        assert_eq!(players.len(), 2);
    });
}

#[test]
fn a_banned_or_erased_entrants_seat_is_resigned_although_a_substitute_holds_it() {
    let server = Server::start();
    let users = server.users(4);
    let friends = [server.user("Friend"), server.user("Neighbour")];
    let cup = Tournament::start(&users, json!({"seats": 3}));
    let table = cup.tables(1).remove(0);
    let resigns = |seat: usize| {
        eventually("the seat is resigned", || {
            (table.seen_by(2)["seats"][seat]["left"] == "resigned").then_some(())
        });
    };
    let (banned, erased) = (&table.players[0], &table.players[1]);
    hand_over(&table, banned, &friends[0]);
    hand_over(&table, erased, &friends[1]);
    // Having withdrawn from the rounds to come is no way round it.
    banned.delete(&cup.url("/entrants/me")).expect(204);
    let name = banned.get("/v1/me").ok()["name"].take();
    (server.run(&["admin", "ban", name.as_str().unwrap()])).succeeds();
    resigns(0);
    assert_eq!(table.seen_by(2)["seats"][1]["left"], Value::Null);
    erased.delete("/v1/me").expect(204);
    resigns(1);
}
