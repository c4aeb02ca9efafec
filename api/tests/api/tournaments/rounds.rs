//! What a tournament does by itself.

use reqwest::Method;
use serde_json::{Value, json};

use super::{DAY, Tournament, concede, line, points};
use crate::support::{Server, at_once, eventually};

#[test]
fn seven_play_as_four_and_three_and_then_a_final_and_the_standings_are_rebuilt_and_exported() {
    let server = Server::start();
    let mut users = server.users(7);
    users.push(server.user("007"));
    // A block must not stop a round, however the two are paired.
    for other in &users[2..] {
        let path = format!("/v1/me/blocks/{}", other.id);
        users[1].send(Method::PUT, &path, json!({})).expect(204);
    }
    let cup = Tournament::open(&users, json!({"seats": 4, "finalists": 2}));
    let start = cup.url("/start");
    users[1]
        .post(&start, json!({}))
        .problem(403, "insufficient_role");
    assert_eq!(cup.shown()["scoring"].as_array().unwrap().len(), 4);
    assert_eq!(
        cup.act("/start", json!({})).ok()["games"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    cup.act("/start", json!({})).problem(409, "wrong_status");
    let late = server.user("Late");
    late.post(&cup.url("/entrants"), json!({}))
        .problem(409, "wrong_status");

    let tables = cup.tables(1);
    let game = cup.organiser.get(&tables[0].path).ok();
    assert_eq!(
        json!([
            game["status"],
            game["title"],
            game["tournament"]["id"],
            game["you"],
            game["clock"]["per_turn_seconds"]
        ]),
        json!(["running", "Cup", cup.id, null, 86400])
    );
    (cup.organiser.get(&tables[0].url("?as=0"))).problem(403, "still_secret");
    tables.iter().for_each(concede);
    let last = cup.tables(2).remove(0);
    let shown = cup.shown();
    assert_eq!(points(&shown, &tables[0].players), [24.0, 16.0, 8.0, 0.0]);
    assert_eq!(points(&shown, &tables[1].players), [24.0, 12.0, 0.0]);
    // Both have one win, and the opponents of both have a mean of 8 and of 6.
    let ids =
        |players: &[&crate::support::User]| Vec::from_iter(players.iter().map(|p| p.id.clone()));
    assert_eq!(
        ids(&[&last.players[0], &last.players[1]]),
        ids(&[&tables[0].players[0], &tables[1].players[0]])
    );
    last.players[0].post(&last.url("/resign"), json!({})).ok();
    last.players[1].post(&last.url("/resign"), json!({})).ok();
    let shown = cup.finished();
    assert_eq!(shown["standings"][0]["user_id"], last.players[1].id);
    last.verified_record(&[]);
    assert_eq!(last.seen_by(0)["tournament"]["is_final"], true);

    let csv = server.anonymous().get(&cup.url("/standings.csv")).text;
    let heading = "\u{feff}rank,name,points,wins,opposition,score,final_rank,withdrawn,user_id,round_1,round_2\r\n";
    assert!(
        csv.starts_with(heading) && csv.contains(",'007,") && csv.contains(",Djali,"),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 8);

    let listed = users[1].list("/v1/me/tournaments");
    assert_eq!(listed[0]["status"], "finished");
    server
        .db
        .sql("UPDATE tournaments SET summary = '', status = ''");
    server.db.sql("DELETE FROM tournament_members");
    server.run(&["admin", "rebuild"]).succeeds();
    server.restart();
    assert_eq!(
        (cup.shown(), users[1].list("/v1/me/tournaments")),
        (shown, listed)
    );
}

#[test]
fn games_are_made_exactly_once_by_two_nodes_that_are_killed_as_they_work() {
    let server = Server::start();
    let other = server.second_node();
    let users = server.users(41);
    let cup = Tournament::open(&users, json!({"format": "swiss", "rounds": 2}));
    let start = |node| {
        cup.organiser
            .on([&server, &other][node])
            .post(&cup.url("/start"), json!({}))
    };
    let mut statuses = at_once(2, |node| start(node).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409]);
    for round in 1..=2 {
        server.restart();
        other.restart();
        server.advance_clock(DAY / 24);
        let tables = cup.tables(round);
        assert_eq!(tables.len(), 20);
        tables.iter().for_each(concede);
    }
    let shown = cup.finished();
    for user in &cup.entrants {
        assert_eq!(user.list("/v1/me/games").len(), 2);
    }
    assert_eq!(
        points(&shown, &cup.entrants).iter().sum::<f64>(),
        40.0 * 24.0
    );
}

#[test]
fn bots_finish_a_round_whose_time_is_up_however_its_players_have_paused() {
    let server = Server::start();
    let users = server.users(3);
    let cup = Tournament::start(&users, json!({"round_seconds": 2 * 86400}));
    let table = cup.tables(1).remove(0);
    let after = |days: u32| (jiff::Timestamp::now() + DAY * days).to_string();
    for player in &table.players {
        let motion = json!({"motion": {"type": "pause", "until": after(200)}, "agree": true});
        player.post(&table.url("/motions"), motion).ok();
    }
    cup.act("/extensions", json!({"ends_at": after(1)}))
        .problem(422, "invalid_field");
    cup.act("/extensions", json!({"ends_at": after(4)})).ok();
    server.advance_clock(DAY * 3);
    // Entering is answered only after the worker could have run, and wakes it.
    let reserve = json!({"reserve": true});
    server
        .user("Late")
        .post(&cup.url("/entrants"), reserve)
        .ok();
    assert_eq!(table.seen_by(0)["tournament"]["played_out"], false);

    server.advance_clock(DAY * 2);
    let shown = cup.finished();
    let game = table.seen_by(0);
    assert_eq!(
        json!([game["status"], game["seats"][0]["left"]]),
        json!(["finished", null])
    );
    assert_eq!(points(&shown, &table.players).iter().sum::<f64>(), 24.0);
    let kinds = Vec::from_iter(
        cup.organiser
            .list(&cup.url("/log"))
            .into_iter()
            .map(|e| e["action"]["type"].clone()),
    );
    let expected = [
        "begin",
        "extend",
        "reserve",
        "time_up",
        "score",
        "end_round",
        "finish",
    ];
    assert_eq!(Value::from(&kinds[5..]), json!(expected));
    table.verified_record(&[]);
}

#[test]
fn a_tournament_outlives_its_organiser_and_leaves_out_whoever_is_banned_or_erased() {
    let server = Server::start();
    let users = server.users(5);
    let mut cup = Tournament::start(&users, json!({"seats": 4, "rounds": 2}));
    let unstarted = Tournament::open(&users[..2], json!({}));
    let until = (jiff::Timestamp::now() + DAY * 200).to_string();
    cup.act(
        "/extensions",
        json!({"ends_at": until, "reason": "Harvest"}),
    )
    .ok();
    let export = users[0].get("/v1/me/export").ok();
    assert_eq!(export["tournaments"]["reasons"][0]["reason"], "Harvest");
    let table = cup.tables(1).remove(0);

    cup.organiser = users[3].clone();
    for user in &users[..2] {
        user.delete("/v1/me").expect(204);
    }
    server.run(&["admin", "ban", "Gringoire"]).succeeds();
    for user in &users[3..] {
        user.send(
            Method::PUT,
            &table.url("/abort-vote"),
            json!({"abort": true}),
        )
        .ok();
    }
    assert_eq!(cup.tables(2)[0].players.len(), 2);
    let shown = cup.shown();
    assert_eq!(points(&shown, &cup.entrants), [0.0, 8.0, 20.0, 20.0]);
    assert_eq!(line(&shown, &users[2])["withdrawn"], "gone");
    let text = shown.to_string();
    assert!(
        !["Esmeralda", "Quasimodo", "Harvest"]
            .iter()
            .any(|word| text.contains(word)),
        "{text}"
    );
    eventually("the other is cancelled", || {
        (users[3].get(&unstarted.path).ok()["status"] == "cancelled").then_some(())
    });
}
