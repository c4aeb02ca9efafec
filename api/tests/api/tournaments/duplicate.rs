//! The duplicate deal, and the embargo that keeps it fair.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Tournament, concede, points};
use crate::support::{Client, Server, Table, User, path_of, saved, verify};

fn offer(table: &Table, seat: usize) -> String {
    let offer = table.players[seat].post(&table.url("/seat-offers"), json!({}));
    offer.json["code"].as_str().unwrap().to_owned()
}

fn accept(user: &User, table: &Table, code: &str) -> crate::support::Reply {
    user.post(&table.url("/substitute"), json!({"code": code}))
}

#[test]
fn all_tables_of_a_round_have_one_deal_and_the_next_round_another() {
    let server = Server::start();
    let users = server.users(6);
    for ruleset in crate::support::RULESETS {
        let terms = json!({"ruleset": ruleset, "duplicate": true, "rounds": 2});
        let cup = Tournament::start(&users, terms);
        let mut deals = Vec::new();
        for round in 1..=2 {
            let tables = cup.tables(round);
            tables.iter().for_each(concede);
            cup.once("the round ends", |shown| {
                shown["games"][round as usize * 3 - 1]["status"] == "decided"
            });
            let opening =
                |table: &Table| users[0].get(&table.url("?as=all&at=1")).ok()["view"].take();
            let openings = Vec::from_iter(tables.iter().map(opening));
            assert!(!openings[0].is_null() && openings.iter().all(|view| *view == openings[0]));
            // The fifth entrant plays a bot, so that the deal fits.
            assert_eq!(tables[2].seen_by(0)["seats"][1]["bot"], "strong");
            deals.push(tables[0].verified_record(&[])["entries"][0]["action"]["terms"]["tournament"]["deal"].take());
        }
        assert_ne!(deals[0]["secret"], deals[1]["secret"]);
        assert_eq!(
            deals[0]["entropy"],
            cup.finished()["deal"]["pooled_entropy"]
        );
    }
}

#[test]
fn nothing_leaves_a_table_until_the_rounds_last_has_ended() {
    let server = Server::start();
    let other_node = server.second_node();
    let users = server.users(5);
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let tables = cup.tables(1);
    let (early, late) = (&tables[0], &tables[1]);
    early.step();
    concede(early);

    let anonymous = server.anonymous();
    let outsiders: [&Client; 3] = [&anonymous, &cup.organiser, &late.players[0]];
    for outsider in outsiders {
        for rest in ["", "/log", "/scores", "/record", "/stream", "/components"] {
            outsider.get(&early.url(rest)).problem(404, "not_found");
        }
        let profile = outsider.get(&format!("/v1/users/{}", early.players[0].id));
        assert!(!profile.text.contains(&early.id));
    }
    assert!(!cup.organiser.get("/v1/me/export").text.contains(&early.id));
    let player = early.players[0].on(&other_node);
    assert_eq!(player.get(&early.path).ok()["sealed"], true);
    for rest in [
        "/record",
        "?as=all",
        "?as=1",
        "?as=1&at=1",
        "/log?as=all",
        "/scores?as=1",
    ] {
        player.get(&early.url(rest)).problem(403, "still_secret");
    }
    player
        .post(&early.url("/forks"), json!({"at": 1}))
        .problem(403, "still_secret");
    player
        .post(&early.url("/rematch"), json!({}))
        .problem(403, "still_secret");
    // Entering wakes the worker, which has had every chance to log the result.
    server
        .user("Late")
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    let shown = cup.shown();
    assert_eq!(points(&shown, &cup.entrants), [0.0; 4]);
    let unknown = json!(["sealed", null, null]);
    for game in shown["games"].as_array().unwrap() {
        assert_eq!(
            json!([
                game["status"],
                game["players"][1]["rank"],
                game["players"][1]["left"]
            ]),
            unknown
        );
    }
    let is_score = |entry: &Value| entry["action"]["type"] == "score";
    assert!(!anonymous.list(&cup.url("/log")).iter().any(is_score));
    assert_eq!(shown["deal"]["entropy"].as_array().unwrap().len(), 4);

    late.abort();
    let shown = cup.finished();
    // Both tables were aborted, which gives the mean to those who stayed.
    assert_eq!(points(&shown, &early.players), [12.0, 0.0]);
    assert_eq!(points(&shown, &late.players), [12.0, 12.0]);
    let game = anonymous.on(&other_node).get(&early.url("?as=all")).ok();
    assert_eq!(
        json!([game["sealed"], game["rated"]]),
        json!([false, false])
    );
    anonymous.get(&early.url("/record")).ok();
    player
        .post(&early.url("/forks"), json!({"at": 1}))
        .expect(201);
}

#[test]
fn the_bot_that_fills_a_table_cannot_be_escaped_and_can_be_ruled_the_winner() {
    let server = Server::start();
    let users = server.users(4);
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let tables = cup.tables(1);
    let (full, short) = (&tables[0], &tables[1]);
    let (alone, vote) = (&short.players[0], json!({"abort": true}));
    let refusal = alone.send(Method::PUT, &short.url("/abort-vote"), vote);
    assert_eq!(refusal.status / 100, 4, "{}", refusal.text);
    assert_eq!(alone.get(&short.path).ok()["status"], "running");

    let ranks = json!([{"user_id": alone.id, "rank": 2}]);
    let ruling = json!({"game": short.id, "ranks": ranks, "reason": "Was helped."});
    cup.act("/rulings", ruling).ok();
    full.abort();
    let shown = cup.finished();
    assert_eq!(points(&shown, &short.players), [0.0]);
    assert_eq!(points(&shown, &full.players), [12.0, 12.0]);
}

#[test]
fn a_ruling_at_a_sealed_table_confirms_only_a_result_that_it_had_by_then() {
    let server = Server::start();
    let cup = Tournament::start(&server.users(7), json!({"duplicate": true}));
    let tables = cup.tables(1);
    let rule = |table: &Table| {
        let rank = |seat: usize| json!({"user_id": table.players[seat].id, "rank": seat + 1});
        let ruling = json!({"game": table.id, "ranks": [rank(0), rank(1)], "reason": "Left."});
        cup.act("/rulings", ruling).ok();
    };
    // Both games end with the ranks that are ruled, but the second only once bots have finished it.
    concede(&tables[0]);
    rule(&tables[0]);
    (tables[1].players[1].post(&tables[1].url("/resign"), json!({}))).ok();
    rule(&tables[1]);
    tables[2].abort();
    let shown = cup.finished();
    assert_eq!(points(&shown, &tables[0].players), [12.0, 0.0]);
    assert_eq!(points(&shown, &tables[1].players), [24.0, 0.0]);
    let left = [0, 1].map(|table| &shown["games"][table]["players"][1]["left"]);
    assert_eq!(json!(left), json!(["resigned", null]));
}

#[test]
fn a_table_names_the_reserve_until_it_turns_out_that_they_came_too_late_for_the_seat() {
    let server = Server::start();
    let users = server.users(3);
    let reserves = [server.user("Early"), server.user("Late")];
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let table = cup.tables(1).remove(0);
    (table.players[1].post(&table.url("/resign"), json!({}))).ok();
    for (entrant, reserve) in table.players.iter().zip(&reserves) {
        (reserve.post(&cup.url("/entrants"), json!({"reserve": true}))).ok();
        let replacement = json!({"entrant": entrant.id, "reserve": reserve.id});
        cup.act("/replacements", replacement).ok();
    }
    let own_game = |reserve: &User| reserve.get(&cup.path).ok()["you"]["game"].take();
    crate::support::eventually("the reserve sits", || {
        (own_game(&reserves[0]) == table.id).then_some(())
    });
    assert_eq!(own_game(&reserves[1]), Value::Null);
    let named = |shown: &Value| json!([0, 1].map(|s| &shown["games"][0]["players"][s]["user_id"]));
    assert_eq!(named(&cup.shown()), json!([reserves[0].id, reserves[1].id]));

    let vote = json!({"abort": true});
    (reserves[0].send(Method::PUT, &table.url("/abort-vote"), vote)).ok();
    let played = json!([reserves[0].id, table.players[1].id]);
    assert_eq!(named(&cup.finished()), played);
    let ranks = table
        .players
        .iter()
        .map(|one| json!({"user_id": one.id, "rank": 2}));
    let ruling = json!({"game": table.id, "ranks": Value::from_iter(ranks), "reason": "Even."});
    let shown = cup.act("/rulings", ruling).ok();
    let said = "Round 1, table 1 counts as follows: 1. Early, 1. Late.";
    assert_eq!(
        (&shown["acts"][2]["text"], named(&shown)),
        (&json!(said), played)
    );
}

#[test]
fn no_entrant_stands_in_at_another_table_and_no_outsider_at_two() {
    let server = Server::start();
    let users = server.users(5);
    let outsider = server.user("Phoebus");
    let plain = Tournament::start(&users, json!({})).tables(1);
    accept(&plain[1].players[0], &plain[0], &offer(&plain[0], 0)).problem(409, "already_seated");

    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let tables = cup.tables(1);
    let codes = [0, 1].map(|table| offer(&tables[table], 0));
    let look = |client: &Client, table: usize| {
        client.get(&tables[table].url(&format!("?invitation={}", codes[table])))
    };
    look(&server.anonymous(), 0).problem(404, "not_found");
    look(&tables[1].players[0], 0).problem(404, "not_found");
    accept(&tables[1].players[0], &tables[0], &codes[0]).problem(404, "not_found");
    look(&outsider, 0).ok();
    look(&outsider, 1).problem(404, "not_found");
    accept(&outsider, &tables[1], &codes[1]).problem(404, "not_found");
    accept(&outsider, &tables[0], &codes[0]).ok();

    outsider
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    let replacement = json!({"entrant": tables[1].players[1].id, "reserve": outsider.id});
    let detail = cup
        .act("/replacements", replacement)
        .problem(422, "invalid_field");
    assert!(detail.contains("knows the deal"), "{detail}");

    // Bots finish what a cancellation leaves, or the tables would stay sealed.
    cup.act("/cancellation", json!({})).ok();
    cup.once("the tables open", |shown| {
        shown["games"][0]["status"] == "decided"
    });
    assert_eq!(
        server.anonymous().get(&tables[1].path).ok()["status"],
        "finished"
    );
}

#[test]
fn the_verifier_proves_one_deal_and_holds_it_against_the_commitment_and_the_entropy() {
    let server = Server::start();
    let users = server.users(5);
    let play = || {
        let cup = Tournament::start(&users, json!({"duplicate": true}));
        let tables = cup.tables(1);
        tables.iter().for_each(concede);
        let shown = cup.finished();
        let record = |table: &Table| users[0].get(&table.url("/record")).text;
        (shown, Vec::from_iter(tables.iter().map(record)))
    };
    let ((shown, records), (other_shown, _)) = (play(), play());
    let second = saved(&records[1]);
    let check = |tournament: &Value, entropy: &str| {
        let file = saved(tournament);
        let flags = [
            path_of(&second),
            "--tournament",
            path_of(&file),
            "--entropy",
            entropy,
        ];
        verify(&records[0], &flags)
    };
    let own = format!("dice of {}", users[2].id);
    let said = check(&shown, &own).succeeds();
    for words in [
        "2 checked, 2 sound",
        "(2 of 2) all had the deal",
        "the one that the tournament committed to",
        "number 2 of 4",
    ] {
        assert!(said.contains(words), "{said}");
    }
    assert!(
        verify(&records[0], &[])
            .succeeds()
            .contains("give --tournament")
    );
    check(&shown, "other dice").fails_with("did not go into the deal");
    check(&other_shown, &own).fails_with("and --tournament is of");
    let changed = |pointer: &str, value: &Value| {
        let mut changed = shown.clone();
        *changed.pointer_mut(pointer).unwrap() = value.clone();
        check(&changed, &own)
    };
    changed("/deal/commitments", &other_shown["deal"]["commitments"])
        .fails_with("not the one that the tournament committed to");
    changed("/deal/entropy/0", &shown["deal"]["entropy"][3]).fails_with("other entropy");
    changed("/games/1/id", &other_shown["games"][1]["id"]).fails_with("does not list this game");
}

#[test]
fn the_verifier_notices_a_server_that_deals_one_table_other_cards() {
    let server = Server::start();
    let users = server.users(5);
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let tables = cup.tables(1);
    // A restore that has lost a game makes the worker deal it again, here from another secret.
    server.kill();
    let mut db = server.db.connect();
    let lost = &tables[1].id;
    db.batch_execute(&format!(
        "SET session_replication_role = replica;
         DELETE FROM game_log WHERE game_id = '{lost}'; DELETE FROM game_members WHERE game_id = '{lost}';
         DELETE FROM games WHERE id = '{lost}';
         UPDATE tournaments SET secret = sha256(secret), due_at = 'epoch', leased_until = NULL"
    ))
    .unwrap();
    server.restart();
    crate::support::eventually("the game is dealt again", || {
        (tables[1].players[0].get(&tables[1].path).status == 200).then_some(())
    });
    tables.iter().for_each(concede);
    cup.finished();
    let [one, other] = [0, 1].map(|table| users[0].get(&tables[table].url("/record")).text);
    verify(one, &[path_of(&saved(other))]).fails_with("table 2 had another deal than table 1");
}

#[test]
fn a_round_enters_the_statistics_for_anybody_once_its_last_table_has_ended() {
    let server = Server::start();
    let cup = Tournament::start(
        &server.users(5),
        json!({"duplicate": true, "format": "swiss"}),
    );
    let tables = cup.tables(1);
    let (player, anybody) = (&tables[0].players[0], server.anonymous());
    let statistics = format!("/v1/users/{}/statistics", player.id);
    concede(&tables[0]);
    assert_eq!(player.get(&statistics).ok()["games"], 0);
    assert_eq!(player.get("/v1/records").text, "");

    concede(&tables[1]);
    cup.finished();
    assert_eq!(anybody.get(&statistics).ok()["wins"], 1);
    assert_eq!(anybody.list("/v1/finished-games").len(), 2);
    assert_eq!(anybody.get("/v1/records").text.lines().count(), 2);
}
