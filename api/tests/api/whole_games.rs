//! Every ruleset, at every seat count, from the first move to the verified record.

use serde_json::{Value, json};

use crate::support::{Server, Table, any_turn, at_once};

/// Kills the server while a turn is in flight, and sends that turn again.
fn crash_during_a_turn(server: &Server, table: &Table) {
    let (seat, game) = table.next_prompt().unwrap();
    let (client, turn) = (
        table.players[seat].with_header("idempotency-key", "in flight"),
        any_turn(&game),
    );
    at_once(2, |thread| match thread {
        0 => drop(
            client
                .request(reqwest::Method::POST, &table.url("/turns"))
                .json(&turn)
                .send(),
        ),
        _ => server.kill(),
    });
    server.restart();
    assert_eq!(
        table.send(&client, &turn).ok()["seq"],
        game["seq"].as_u64().unwrap() + 1
    );
}

fn play_at_every_seat_count(ruleset: &str, most_seats: usize, options: impl Fn(usize) -> Value) {
    let server = Server::start();
    let users = server.users(most_seats);
    for seats in 2..=most_seats {
        let table = Table::start(
            &users[..seats],
            json!({"ruleset": ruleset, "options": options(seats)}),
        );
        let acknowledged = table.play_until(|game| game["round"] == 2);
        crash_during_a_turn(&server, &table);
        let game = table.finish();
        assert_eq!(game["status"], "finished");
        assert_eq!(game["outcome"]["scores"].as_array().unwrap().len(), seats);

        let receipt = acknowledged["receipt"].as_str().unwrap();
        assert_eq!(
            table.verified_record(&[receipt])["outcome"],
            game["outcome"]
        );
    }
}

#[test]
fn notre_dame() {
    play_at_every_seat_count("notre-dame", 5, |seats| match seats {
        2 => json!({"edition": "2007"}),
        3 => json!({}),
        _ => json!({"new_persons": true, "open_scores": seats == 4}),
    });
}

#[test]
fn the_court_of_miracles() {
    play_at_every_seat_count("court-of-miracles", 5, |_| json!({}));
}

#[test]
fn orleans() {
    play_at_every_seat_count("orleans", 4, |_| json!({}));
}

#[test]
fn orleans_with_the_plague() {
    play_at_every_seat_count("orleans", 4, |_| json!({"plague": true}));
}

/// The expert is slow in an unoptimised build, so it plays only a round here.
#[test]
fn the_expert_takes_its_turns() {
    let server = Server::start();
    let table = Table::start(&server.users(1), json!({"bots": ["expert"]}));
    let game = table.play_until(|game| game["round"] == 2);
    let seats = game["seats"].as_array().unwrap();
    assert!(seats.iter().any(|seat| seat["bot"] == "expert"));
}

#[test]
fn one_person_against_three_levels_of_bot() {
    let server = Server::start();
    let table = Table::start(
        &server.users(1),
        json!({"bots": ["random", "gentle", "strong"]}),
    );
    table.play_until(|game| game["round"] == 4);
    let game = table.finish();
    assert_eq!(
        (&game["status"], &game["rated"]),
        (&json!("finished"), &json!(false))
    );
}
