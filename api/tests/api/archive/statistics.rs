//! The figures, held against what each game's own routes say.

use std::time::Duration;

use serde_json::{Value, json};

use super::{RULESET, concede, conceded, found, running, statistics};
use crate::support::{Server, Table, at_once, await_ratings, projections};

fn by_seat(game: &Value, field: &str) -> Vec<i64> {
    let mut standings = game["standings"].as_array().unwrap().clone();
    standings.sort_by_key(|standing| standing["seat"].as_u64());
    let values = standings
        .iter()
        .map(|standing| standing[field].as_i64().unwrap());
    values.collect()
}

fn mean(values: impl IntoIterator<Item = i64>) -> f64 {
    let values = Vec::from_iter(values);
    (values.iter().sum::<i64>() as f64 * 100.0 / values.len() as f64).round() / 100.0
}

#[test]
fn figures_follow_from_the_standings_and_score_sheets_of_the_games_that_count() {
    let server = Server::start();
    let users = server.users(2);
    let terms = [
        json!({}),
        json!({}),
        json!({"private": true}),
        json!({"seed": "known"}),
    ];
    let tables = terms.map(|terms| running(&users, terms));
    let games = at_once(4, |n| tables[n].finish());
    let counted = &games[..3];
    let [ranks, scores] = ["rank", "score"]
        .map(|field| Vec::from_iter(counted.iter().map(|game| by_seat(game, field))));
    let wins = |seat: usize| ranks.iter().filter(|ranks| ranks[seat] == 1).count();
    await_ratings(&mut server.db.connect());

    let figures = statistics(&users[1], &users[0], "");
    let own = &figures["rulesets"][0];
    assert_eq!(
        own["by_seats"],
        json!([{"seats": 2, "games": 3, "wins": wins(0), "left": 0, "mean_rank": mean(ranks.iter().map(|ranks| ranks[0]))}])
    );
    let [ahead, behind] = [3 - wins(1), 3 - wins(0)];
    assert_eq!(
        figures["opponents"],
        json!([{"user": {"id": users[1].id, "name": "Quasimodo", "bot": false}, "bot": null,
                "games": 3, "ahead": ahead, "level": 3 - ahead - behind, "behind": behind}])
    );
    let sheets = tables[..3].iter().map(|table| {
        let sheet = users[0].get(&table.url("/scores")).ok();
        sheet["rounds"].as_array().unwrap().last().unwrap()["seats"][0]["sources"].clone()
    });
    let sheets = Vec::from_iter(sheets);
    let sources = (0..sheets[0].as_array().unwrap().len()).map(|n| {
        let points = sheets
            .iter()
            .map(|sheet| sheet[n]["points"].as_i64().unwrap());
        json!({"source": sheets[0][n]["source"], "mean": mean(points)})
    });
    let own_scores = || scores.iter().map(|scores| scores[0]);
    assert_eq!(
        own["points"],
        json!({"games": 3, "mean": mean(own_scores()), "best": own_scores().max(), "sources": Value::from_iter(sources)})
    );
    let profile = users[0].get(&format!("/v1/users/{}", users[0].id)).ok();
    assert_eq!(
        figures["ratings"][0]["points"][2]["rating"],
        profile["ratings"][0]["rating"]
    );

    let path = format!("/v1/rulesets/{RULESET}/statistics");
    let table = &users[0].get(&path).ok()["by_seats"][0];
    let seat = |seat: usize| json!({"seat": seat, "wins": wins(seat), "mean_score": mean(scores.iter().map(|scores| scores[seat]))});
    assert_eq!(table["by_seat"], json!([seat(0), seat(1)]));
    for nth in 0..2 {
        let seat =
            |game: usize| (counted[game]["view"]["first"].as_u64().unwrap() as usize + nth) % 2;
        let wins = (0..3).filter(|&game| ranks[game][seat(game)] == 1).count();
        let mean_score = mean((0..3).map(|game| scores[game][seat(game)]));
        assert_eq!(
            table["by_turn_order"][nth],
            json!({"turn_order": nth + 1, "wins": wins, "mean_score": mean_score})
        );
    }
    let mut all = scores.concat();
    all.sort_unstable();
    let spread = ["count", "lowest", "highest", "median"]
        .map(|name| table["scores"][name].as_f64().unwrap());
    assert_eq!(
        spread,
        [6.0, all[0] as f64, all[5] as f64, mean([all[2], all[3]])]
    );
    assert_eq!(table["winning_scores"]["count"], wins(0) + wins(1));
    assert_eq!(table["games"], 3);
    assert_eq!(
        server.anonymous().get(&path).ok()["by_seats"][0]["games"],
        2
    );
    assert_eq!(
        users[0].get(&format!("{path}?seats=3")).ok()["by_seats"],
        json!([])
    );

    let mut db = server.db.connect();
    let before = projections(&mut db);
    let wreck = "UPDATE archived_games SET private = NOT private, ruleset = 'chess', played_ms = 1;
                 UPDATE archived_seats SET rank = 9, seat = seat + 2";
    db.batch_execute(wreck).unwrap();
    server.run(&["admin", "rebuild"]).succeeds();
    assert_eq!(projections(&mut db), before);
}

#[test]
fn the_turn_order_begins_with_the_seat_that_each_game_drew() {
    let server = Server::start();
    let users = server.users(3);
    for (ruleset, field) in [
        (RULESET, "first"),
        ("notre-dame", "start_seat"),
        ("orleans", "start_seat"),
    ] {
        // In a game that seat 0 begins, the seats' numbers would do as well.
        let (table, first) = loop {
            let table = running(&users, json!({"ruleset": ruleset}));
            match table.seen_by(0)["view"][field].as_i64().unwrap() {
                0 => table.abort(),
                first => break (concede(table), first as i16),
            }
        };
        statistics(&users[0], &users[0], "");
        let rows = server.db.sql(&format!(
            "SELECT seat FROM archived_seats WHERE game_id = '{}' ORDER BY turn_order",
            table.id
        ));
        let seats = Vec::from_iter(rows.iter().map(|row| row.get::<_, i16>(0)));
        assert_eq!(
            seats,
            [first, (first + 1) % 3, (first + 2) % 3],
            "{ruleset}"
        );
    }
}

#[test]
fn a_seat_counts_for_its_starter_and_only_their_own_play_gives_points() {
    let server = Server::start();
    let users = server.users(4);
    let mut table = running(&users[..3], json!({}));
    let offer = users[1]
        .post(&table.url("/seat-offers"), json!({}))
        .expect(201);
    users[3]
        .post(&table.url("/substitute"), json!({"code": offer["code"]}))
        .ok();
    users[2].post(&table.url("/resign"), json!({})).ok();
    table.players = vec![users[0].clone(), users[3].clone()];
    table.finish();

    let anybody = server.anonymous();
    let [stayer, starter, leaver, substitute] =
        [0, 1, 2, 3].map(|n| statistics(&anybody, &users[n], ""));
    assert_eq!(stayer["rulesets"][0]["points"]["games"], 1);
    assert_eq!([&starter["games"], &substitute["games"]], [1, 0]);
    assert_eq!(
        leaver["rulesets"][0]["by_seats"],
        json!([{"seats": 3, "games": 1, "wins": 0, "left": 1, "mean_rank": 3.0}])
    );
    for other in [starter, leaver] {
        assert_eq!(other["rulesets"][0]["points"], Value::Null);
    }
    let of_ruleset = anybody
        .get(&format!("/v1/rulesets/{RULESET}/statistics"))
        .ok();
    assert_eq!(of_ruleset["by_seats"], json!([]));
    assert_eq!(
        found(&anybody, &format!("player={}", users[3].id)),
        [table.id]
    );
}

#[test]
fn bots_are_told_apart_waits_are_timed_and_a_fork_counts_for_nothing() {
    let server = Server::start();
    let users = server.users(2);
    let slow = running(&users, json!({"ruleset": "notre-dame"}));
    server.advance_clock(Duration::from_secs(7200));
    let slow = concede(slow);
    conceded(&users, json!({"bots": ["random", "random"]}));
    let fork = users[0]
        .post(&slow.url("/forks"), json!({"at": 3}))
        .expect(201);
    let fork = Table::of(&fork, &users);
    users[1].post(&fork.url("/join"), json!({})).ok();
    concede(fork);

    let of = |query| statistics(&users[0], &users[0], query);
    assert_eq!(found(&users[0], "").len(), 3);
    assert_eq!(of("")["games"], 2);
    let pace = &of("with_bots=false")["rulesets"][0]["pace"];
    assert_eq!(pace["waits"], 1);
    for figure in ["mean_wait_seconds", "typical_wait_seconds"] {
        assert!(
            (7200.0..7300.0).contains(&pace[figure].as_f64().unwrap()),
            "{pace}"
        );
    }
    let with_bots = of("with_bots=true");
    let mut opponents = with_bots["opponents"].as_array().unwrap().iter();
    assert_eq!(
        opponents.find(|one| one["user"].is_null()).unwrap(),
        &json!({"user": null, "bot": "random", "games": 1, "ahead": 0, "level": 2, "behind": 0})
    );
}
