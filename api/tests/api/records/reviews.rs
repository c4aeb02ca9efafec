//! The expert's review: who gets it and when, and the job that works it out.

use std::time::Duration;

use serde_json::{Value, json};

use super::{fixture, private_game, short_game};
use crate::support::{Client, Server, Table, User, eventually};

#[track_caller]
fn reviewed(client: &Client, table: &Table) -> Value {
    eventually("the review is whole", || {
        let reply = client.get(&table.url("/review"));
        (reply.status != 202).then(|| reply.ok())
    })
}

/// A game of one decision, which is quick to review.
fn one_move(table: Table) -> Table {
    table.step();
    table.abort();
    table
}

/// Puts a review into the queue as if another process held its lease for an hour.
fn leased(server: &Server, table: &Table, line: &str) {
    server.db.sql(&format!(
        "INSERT INTO reviews (game_id, findings, judged, steps, line, due_at, asked_at)
         VALUES ('{}', '', 0, 1, {line}, now() + '1 hour', now() - interval '1 hour')",
        table.id
    ));
}

#[test]
fn a_review_waits_for_the_end_is_worked_out_once_and_is_told_in_the_readers_language() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let (anybody, review) = (server.anonymous(), table.url("/review"));
    let (_, before) = table.next_prompt().unwrap();
    table.step();
    table.step();
    for path in [&review, &table.url("/review/decisions/0")] {
        table.players[0].get(path).problem(409, "wrong_status");
    }
    table.abort();

    let peek = table.url("/review?start=false");
    anybody.get(&peek).expect(204);
    assert_eq!(server.db.count("reviews"), 0);
    let begun = anybody.get(&review);
    assert_eq!(begun.header("retry-after"), Some("1"));
    assert_eq!(begun.expect(202), json!({"judged": 0, "steps": 2}));
    let whole = reviewed(&anybody, &table);
    assert_eq!(anybody.get(&peek).ok(), whole);
    let (first, prompt) = (&whole["decisions"][0], &before["you"]["prompt"]);
    assert_eq!(
        [&first["name"], &first["by"], &first["user_id"]],
        ["Esmeralda", "player", &table.players[0].id]
    );
    for rated in [&first["played"], &first["best"]] {
        let mut choices = prompt["choices"].as_array().unwrap().iter();
        assert!(
            choices.any(|one| one["command"] == rated["command"] && one["label"] == rated["label"])
        );
    }
    let points = whole["points"].as_array().unwrap();
    assert_eq!((points.len(), &points[0]["seq"]), (3, &before["seq"]));
    let scene = anybody.get(&table.url("/review/decisions/0")).ok();
    assert_eq!(
        [&scene["view"], &scene["question"]],
        [&before["view"], &prompt["text"]]
    );
    anybody
        .get(&table.url("/review/decisions/2"))
        .problem(404, "not_found");

    let russian = anybody
        .with_header("accept-language", "ru")
        .get(&review)
        .ok();
    assert_eq!(russian["points"], whole["points"]);
    assert_ne!(
        russian["decisions"][0]["played"]["label"],
        first["played"]["label"]
    );
    let kept: String = server.db.sql("SELECT reviews::text FROM reviews")[0].get(0);
    for personal in [
        "Esmeralda",
        &table.players[0].id,
        first["played"]["label"].as_str().unwrap(),
    ] {
        assert!(!kept.contains(personal), "{kept}");
    }
    assert_eq!(server.second_node().anonymous().get(&review).ok(), whole);

    server
        .db
        .sql("UPDATE reviews SET findings = '{\"steps\": [{}, {}]}'");
    anybody.get(&review).expect(202);
    assert_eq!(reviewed(&anybody, &table), whole);
    server.run(&["admin", "rebuild"]).succeeds();
    anybody.get(&review).expect(202);
    assert_eq!(reviewed(&anybody, &table), whole);
}

#[test]
fn a_review_is_for_those_who_may_read_the_record_and_goes_with_its_game() {
    let server = Server::start();
    let (table, guest) = private_game(&server);
    let stranger = server.user("Frollo");
    for path in ["/review", "/review/decisions/0"].map(|rest| table.url(rest)) {
        server.anonymous().get(&path).problem(404, "not_found");
        stranger.get(&path).problem(404, "not_found");
        guest.get(&path).problem(403, "not_seated");
    }
    assert_eq!(server.db.count("reviews"), 0);

    let record = table.players[0].get(&table.url("/record")).ok();
    let import = Table::of(&stranger.post("/v1/imports", record).expect(201), &[]);
    let first = reviewed(&stranger, &import)["decisions"][0].take();
    assert_eq!(first["user_id"], Value::Null);
    assert_ne!(first["name"], "Esmeralda");
    stranger.delete(&import.path).expect(204);
    assert_eq!(server.db.count("reviews"), 0);

    let cancelled = Table::start(&table.players[..1], json!({"seats": 2}));
    table.players[0]
        .post(&cancelled.url("/leave"), json!({}))
        .ok();
    assert_eq!(
        stranger.get(&cancelled.url("/review")).ok()["points"],
        json!([])
    );
}

#[test]
fn the_end_of_a_game_under_old_rules_is_reviewed_in_a_fork() {
    let server = Server::start();
    let user = server.user("Frollo");
    let file = std::fs::read_to_string(fixture("orleans.v1.seeded")).unwrap();
    let record: Value = serde_json::from_str(&file).unwrap();
    let import = user.post("/v1/imports", record).expect(201);
    let seats = Vec::from_iter(0..import["seats"].as_array().unwrap().len());
    let wish = json!({"at": import["seq"].as_u64().unwrap() - 2, "own_seats": seats});
    let fork = user.post(&Table::of(&import, &[]).url("/forks"), wish);
    let fork = Table::of(&fork.expect(201), &vec![user.clone(); seats.len()]);
    let end = fork.finish();

    let review = reviewed(&user, &fork);
    let last = review["points"].as_array().unwrap().last().unwrap();
    let winner = end["outcome"]["winners"][0].as_u64().unwrap() as usize;
    assert_eq!((&end["version"], &last["seq"]), (&json!(1), &end["seq"]));
    assert_eq!(last["chances"][winner], 1.0);
}

#[test]
fn nobody_is_advised_on_a_deal_that_they_are_playing_against_people() {
    let server = Server::start();
    let users = server.users(4);
    let origin = one_move(Table::start(&users[..2], json!({})));
    let (cheat, rival) = (&users[2], &users[3]);
    let fork = |wish| {
        Table::of(
            &cheat.post(&origin.url("/forks"), wish).expect(201),
            &users[2..],
        )
    };
    let live = fork(json!({"at": 3, "fresh_future": true, "private": true}));
    reviewed(cheat, &origin);
    let code = &cheat.get(&live.url("/invitation")).ok()["code"];
    let invited = json!({"invitation": code});
    rival.post(&live.url("/join"), invited).ok();

    // The moves of the running game can be copied into a fork that is ended at once, and into its import.
    let copy = fork(json!({"at": 3, "own_seats": [0, 1]}));
    copy.step();
    cheat.post(&copy.url("/resign"), json!({})).ok();
    let record = cheat.get(&copy.url("/record")).ok();
    let import = Table::of(&cheat.post("/v1/imports", record).expect(201), &[]);
    for table in [&origin, &copy, &import] {
        for player in [cheat, rival] {
            player
                .get(&table.url("/review"))
                .problem(409, "still_in_play");
        }
        // Nobody else loses a review to the private fork, or learns of it.
        reviewed(&users[0], table);
        reviewed(&server.anonymous(), table);
    }

    let seeded = json!({"seed": "twice"});
    let (_running, twin) = (
        Table::start(&users[..2], seeded.clone()),
        short_game(&users[..2], seeded),
    );
    users[0]
        .get(&twin.url("/review"))
        .problem(409, "still_in_play");

    // The migration finds the same deals in the games that it meets.
    let deals = || {
        let rows = server.db.sql("SELECT deal FROM games ORDER BY id");
        Vec::from_iter(rows.iter().map(|row| row.get::<_, Option<Vec<u8>>>(0)))
    };
    let migration = include_str!("../../../../migrations/0021_reviews.sql");
    let (_, backfill) = migration.split_once("ADD deal bytea;").unwrap();
    let written = deals();
    let again = format!("DROP INDEX games_by_deal; UPDATE games SET deal = NULL; {backfill}");
    server.db.connect().batch_execute(&again).unwrap();
    assert_eq!(deals(), written);

    // The game runs on, but against a bot.
    let left = rival.post(&live.url("/resign"), json!({})).ok();
    assert_eq!(left["status"], "running");
    for player in [cheat, rival] {
        reviewed(player, &copy);
    }
}

/// Passes a running game's seat on, and gives the game as the substitute then sees it.
fn hand_over(table: &Table, from: &Client, to: &Client) -> Value {
    let offer = from.post(&table.url("/seat-offers"), json!({})).expect(201);
    let code = json!({"code": offer["code"]});
    to.post(&table.url("/substitute"), code).ok()
}

#[test]
fn nobody_is_advised_who_can_get_their_seat_back() {
    let server = Server::start();
    let users = server.users(3);
    let seeded = json!({"seed": "back"});
    let review = one_move(Table::start(&users[..2], seeded.clone())).url("/review");
    let live = Table::start(&users[..2], seeded);
    let are_refused = |players: &[User]| {
        for player in players {
            player.get(&review).problem(409, "still_in_play");
        }
    };
    let (late, _) = live.next_prompt().unwrap();
    server.advance_clock(Duration::from_hours(31 * 24));
    let claimed = users[1 - late].post(&live.url("/claims"), json!({"seat": late}));
    assert_eq!(claimed.ok()["seats"][late]["left"], "forfeited");
    are_refused(&users[..2]);

    let motion = json!({"motion": {"type": "give_back", "seat": late}});
    for player in &users[..2] {
        player.post(&live.url("/motions"), motion.clone()).ok();
    }
    hand_over(&live, &users[late], &users[2]);
    are_refused(&users);
    users[2].post(&live.url("/resign"), json!({})).ok();
    for player in &users {
        assert!(matches!(player.get(&review).status, 200 | 202));
    }
}

#[test]
fn each_holder_of_a_seat_answers_for_their_own_time_in_it() {
    let server = Server::start();
    let users = server.users(3);
    let terms = json!({"ruleset": "court-of-miracles", "seed": "holders"});
    let mut table = Table::start(&users[..2], terms);
    let start = table.seen_by(0)["seq"].clone();
    let play = |table: &Table| (0..8).for_each(|_| drop(table.step()));
    play(&table);
    let taken = hand_over(&table, &users[0], &users[2]);
    table.players[0] = users[2].clone();
    play(&table);
    table.abort();

    let review = reviewed(&users[1], &table);
    let holders = review["seats"][0]["holders"].as_array().unwrap();
    assert_eq!(holders.len(), 2);
    let handover = taken["seq"].as_u64();
    for (holder, user, from) in [
        (&holders[0], &users[0], &start),
        (&holders[1], &users[2], &taken["seq"]),
    ] {
        let decisions = review["decisions"].as_array().unwrap().iter();
        let own = Vec::from_iter(decisions.filter(|one| one["user_id"] == user.id));
        let mistakes = own.iter().filter(|one| one["mistake"] == true).count();
        let points = review["points"].as_array().unwrap().iter();
        let luck: f64 = points
            .filter(|point| (point["seq"].as_u64() < handover) == (*from == start))
            .map(|point| point["luck"][0].as_f64().unwrap())
            .sum();
        assert!((holder["luck"].as_f64().unwrap() - luck).abs() < 1e-3);
        assert_eq!(
            *holder,
            json!({"user_id": user.id, "name": own[0]["name"], "from": from,
                   "decisions": own.len(), "mistakes": mistakes, "luck": holder["luck"]})
        );
    }
    assert_eq!(holders[0]["name"], "Esmeralda");
}

#[test]
fn what_befalls_a_seat_after_its_player_has_left_is_the_bots() {
    let server = Server::start();
    let users = server.users(2);
    let terms = json!({"ruleset": "court-of-miracles", "seed": "left"});
    let mut table = Table::start(&users, terms);
    let left = users[1].post(&table.url("/resign"), json!({})).ok();
    table.players.pop();
    for _ in 0..4 {
        table.step();
    }
    table.abort();

    let review = reviewed(&users[0], &table);
    let points = review["points"].as_array().unwrap();
    assert!(points.iter().any(|point| point["luck"][1] != 0.0));
    assert_eq!(review["seats"][0]["bot_spells"], json!([]));
    assert_eq!(
        review["seats"][1],
        json!({"seat": 1, "decisions": 0, "mistakes": 0, "lost": 0.0, "luck": 0.0, "turning_points": [],
               "bot_spells": [{"from": left["seq"], "until": null}],
               "holders": [{"user_id": users[1].id, "name": left["seats"][1]["name"], "from": points[0]["seq"],
                            "decisions": 0, "mistakes": 0, "luck": 0.0}]})
    );
}

#[test]
fn an_expert_does_not_show_its_moves_to_somebody_who_plays_the_same_deal_against_people() {
    let server = Server::start();
    let users = server.users(2);
    // With a chosen seed, a bot repeats itself.
    let terms = json!({"ruleset": "court-of-miracles", "seed": "mirror"});
    let moves_of = |bot: &str| {
        let mut terms = terms.clone();
        terms["bots"] = json!([bot]);
        let table = Table::start(&users[..1], terms);
        for _ in 0..8 {
            table.step();
        }
        table.next_prompt();
        table.abort();
        let mut record = users[0].get(&table.url("/record")).ok();
        let entries = record["entries"].as_array_mut().unwrap().iter_mut();
        let own = entries.filter(|entry| entry["actor"]["via"] == "bot");
        Vec::from_iter(own.map(|entry| entry["action"]["commands"].take()))
    };
    let strong = moves_of("strong");
    assert_ne!(moves_of("expert"), strong);
    Table::start(&users, terms.clone());
    assert_eq!(moves_of("expert"), strong);
}

#[test]
fn a_partys_reviews_wait_in_their_own_line_and_outlast_the_process_that_held_them() {
    let server = Server::start();
    let users = server.users(3);
    let [held, behind, wanted, other] =
        [(); 4].map(|()| one_move(Table::start(&users[..2], json!({}))));
    let greedy = &users[2];
    // A trigger shows the line of a review, which is forgotten once that is whole.
    let spy = "CREATE TABLE lines (line smallint);
               CREATE FUNCTION spy() RETURNS trigger LANGUAGE plpgsql AS
                   'BEGIN INSERT INTO lines VALUES (NEW.line); RETURN NEW; END';
               CREATE TRIGGER spy AFTER INSERT ON reviews FOR EACH ROW EXECUTE FUNCTION spy()";
    server.db.connect().batch_execute(spy).unwrap();
    reviewed(greedy, &held);
    server.db.sql("DELETE FROM reviews");
    leased(&server, &held, "(TABLE lines)");

    for table in [&behind, &wanted] {
        greedy.get(&table.url("/review")).expect(202);
    }
    reviewed(&users[0], &other);
    reviewed(&users[0], &wanted);
    assert_eq!(greedy.get(&behind.url("/review")).expect(202)["judged"], 0);

    server.restart();
    server.advance_clock(Duration::from_hours(2));
    eventually("the rest is done without anybody asking", || {
        (server
            .db
            .count("reviews WHERE due_at IS NULL AND line IS NULL")
            == 4)
            .then_some(())
    });
}

#[test]
fn only_new_reviews_are_rationed() {
    let server = Server::start_with(&[("PARVIS_RATE_LIMIT", "on")]);
    let users = server.users(2);
    let table = one_move(Table::start(&users, json!({})));
    let review = table.url("/review");
    let mut db = server.db.connect();
    for _ in 0..30 {
        users[0].get(&review).expect(202);
        db.batch_execute("DELETE FROM reviews").unwrap();
    }
    let detail = users[0].get(&review).problem(429, "rate_limited");
    assert!(detail.contains("new reviews"), "{detail}");
    reviewed(&users[1], &table);
    users[0].get(&review).ok();
}
