//! A turn counts exactly once, and shows nobody what is hidden from them.

use serde_json::{Value, json};

use crate::support::{Server, Table, any_turn, at_once, turn};

fn turns_logged(server: &Server) -> i64 {
    server
        .db
        .count(r#"game_log WHERE body LIKE '%"type":"turn"%'"#)
}

#[test]
fn parallel_picks_in_a_draft_all_succeed() {
    let server = Server::start();
    let other = server.second_node();
    let table = Table::start(&server.users(5), json!({}));
    let turns: Vec<_> = (0..5).map(|seat| any_turn(&table.seen_by(seat))).collect();
    at_once(5, |seat| {
        table
            .send(
                &table.players[seat].on([&server, &other][seat % 2]),
                &turns[seat],
            )
            .ok()
    });
    assert_eq!(turns_logged(&server), 5);
}

#[test]
fn the_same_turn_sent_16_times_at_once_is_recorded_once() {
    let server = Server::start();
    let other = server.second_node();
    let table = Table::start(&server.users(3), json!({}));
    let sent = |seat: usize, client: &crate::support::Client| {
        let turn = any_turn(&table.seen_by(seat));
        at_once(16, |n| {
            table.send(&client.on([&server, &other][n % 2]), &turn)
        })
    };
    let mut statuses: Vec<_> = sent(0, &table.players[0])
        .iter()
        .map(|reply| reply.status)
        .collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [[200].as_slice(), &[409; 15]].concat());

    let keyed = sent(1, &table.players[1].with_header("idempotency-key", "once"));
    assert!(
        keyed
            .iter()
            .all(|reply| reply.status == 200 && reply.text == keyed[0].text)
    );
    assert_eq!(turns_logged(&server), 2);
}

#[test]
fn a_retry_gets_the_first_answer_even_after_later_turns_and_a_restart() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let keyed = table.players[0].with_header("idempotency-key", "6f1c1f0e");
    let turn = any_turn(&table.seen_by(0));
    let illegal = json!({"prompt": turn["prompt"], "commands": [{"type": "pass"}]});
    table.send(&keyed, &illegal).problem(422, "illegal_command");
    let first = table.send(&keyed, &turn).ok();
    let game = table.play_until(|game| game["round"] == 2);
    server.restart();
    assert_eq!(table.send(&keyed, &turn).ok(), first);
    table
        .send(&keyed, &any_turn(&table.seen_by(0)))
        .problem(422, "idempotency_key_reused");
    assert_eq!(table.seen_by(0)["seq"], game["seq"]);
    let same_key = table.players[1].with_header("idempotency-key", "6f1c1f0e");
    assert_eq!(
        table.send(&same_key, &any_turn(&table.seen_by(1))).ok()["you"]["seat"],
        1
    );
}

#[test]
fn a_refused_turn_says_why_and_changes_nothing() {
    let server = Server::start();
    let users = server.users(4);
    let table = Table::start(&users[..3], json!({}));
    let game = table.seen_by(0);
    let (good, player) = (any_turn(&game), &users[0]);
    let with = |commands: Value| json!({"prompt": good["prompt"], "commands": commands});
    let detail = table
        .send(player, &with(json!([{"type": "hire", "person": "monk"}])))
        .problem(422, "illegal_command");
    assert!(detail.contains("card"), "{detail}");
    table
        .send(
            player,
            &with(json!([good["commands"][0], {"type": "pass"}])),
        )
        .problem(422, "illegal_command");
    table
        .send(player, &with(json!([42])))
        .problem(422, "illegal_command");
    table
        .send(player, &with(json!([])))
        .problem(422, "invalid_field");
    table
        .send(
            player,
            &json!({"prompt": "old", "commands": good["commands"]}),
        )
        .problem(409, "stale_prompt");
    table.send(&users[3], &good).problem(403, "not_seated");
    table
        .send(&server.anonymous(), &good)
        .problem(401, "unauthenticated");
    assert_eq!(table.seen_by(0), game);
    table.send(player, &good).ok();
    table.send(player, &good).problem(409, "not_your_turn");
}

#[test]
fn a_preview_records_nothing_and_undo_takes_a_turn_back() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    table.play_until(|game| game["phase"] == "actions");
    let (seat, game) = table.next_prompt().unwrap();
    let (player, turn) = (
        &table.players[seat],
        turn(&game, &game["you"]["prompt"]["choices"][0]),
    );
    let preview = player.post(&table.url("/previews"), turn.clone()).ok();
    assert_eq!(
        (&preview["previewed"], table.seen_by(seat)),
        (&json!(1), game.clone())
    );
    assert_eq!(table.send(player, &turn).ok()["view"], preview["view"]);
    server.restart();
    assert_eq!(
        player.post(&table.url("/undo"), json!({})).ok()["view"],
        game["view"]
    );
    player
        .post(&table.url("/undo"), json!({}))
        .problem(409, "cannot_undo");
}

#[test]
fn two_secret_picks_look_alike_to_everybody_else() {
    let server = Server::start();
    let users = server.users(3);
    let [one, other] = [0, 1].map(|pick| {
        let table = Table::start(&users, json!({"seed": "same deal"}));
        let game = table.seen_by(0);
        table
            .send(
                &users[0],
                &turn(&game, &game["you"]["prompt"]["choices"][pick]),
            )
            .ok();
        users[1]
            .get(&table.url("?as=0"))
            .problem(403, "still_secret");
        users[1]
            .get(&table.url("/log?as=all"))
            .problem(403, "still_secret");
        [&*users[0], &users[1], &server.anonymous()].map(|client| {
            let (game, last) = (
                client.get(&table.path).ok(),
                table.log(client).pop().unwrap(),
            );
            json!([game["view"], game["you"], last["commands"], last["events"]])
        })
    });
    assert_ne!(one[0], other[0]);
    assert_eq!(one[1..], other[1..]);
}

#[test]
fn an_unchanged_game_is_not_sent_again() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let tag = table.players[0]
        .get(&table.path)
        .header("etag")
        .unwrap()
        .to_owned();
    let status = |seat: usize| {
        table.players[seat]
            .with_header("if-none-match", &tag)
            .get(&table.path)
            .status
    };
    assert_eq!([status(0), status(1)], [304, 200]);
    table.step();
    assert_eq!(status(0), 200);
}

#[test]
fn the_database_refuses_to_change_a_log() {
    let server = Server::start();
    Table::start(&server.users(2), json!({}));
    for statement in [
        "UPDATE game_log SET body = ''",
        "DELETE FROM game_log",
        "TRUNCATE game_log",
    ] {
        let error = server.db.connect().batch_execute(statement).unwrap_err();
        assert!(
            error
                .as_db_error()
                .unwrap()
                .message()
                .contains("append-only")
        );
    }
}

#[test]
fn a_minimal_answer_is_the_receipt_and_the_next_prompt_of_the_whole_one() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    let (mut receipts, mut prompts) = (Vec::new(), 0);
    while let Some((seat, game)) = table.next_prompt() {
        let key = format!("turn {}", receipts.len());
        let keyed = table.players[seat].with_header("idempotency-key", &key);
        let turn = any_turn(&game);
        let short = table.send(&keyed.with_header("prefer", "return=minimal"), &turn);
        assert_eq!(short.header("preference-applied"), Some("return=minimal"));
        // The repeat is the same turn, in the other form.
        let whole = table.send(&keyed, &turn).ok();
        let you = json!({"seat": whole["you"]["seat"], "prompt": whole["you"]["prompt"]});
        prompts += usize::from(you["prompt"].is_object());
        let expected = json!({"id": whole["id"], "status": whole["status"], "seq": whole["seq"],
                              "receipt": whole["receipt"], "you": you});
        assert_eq!(short.ok(), expected);
        receipts.push(whole["receipt"].as_str().unwrap().to_owned());
    }
    assert!((1..receipts.len()).contains(&prompts), "{prompts}");
    table.verified_record(&Vec::from_iter(receipts.iter().map(String::as_str)));
}

#[test]
fn the_preference_for_a_minimal_answer_is_read_as_rfc_7240_says() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let keyed = table.players[0].with_header("idempotency-key", "once");
    let turn = any_turn(&table.seen_by(0));
    for (preference, is_minimal) in [
        ("wait=10, Return = \"Minimal\"; soon", true),
        ("return=representation", false),
        ("return=representation, return=minimal", false),
        ("return", false),
        ("minimal", false),
    ] {
        let reply = table.send(&keyed.with_header("prefer", preference), &turn);
        assert_eq!(reply.header("preference-applied").is_some(), is_minimal);
        assert_eq!(reply.ok().get("view").is_none(), is_minimal, "{preference}");
    }
    let both = table.send(
        &keyed.with_header("prefer", "messages, return=minimal"),
        &turn,
    );
    let applied = both.header("preference-applied");
    assert_eq!(applied, Some("return=minimal, messages"));

    let asking = table.players[0].with_header("prefer", "return=minimal");
    let refused = table.send(&asking, &turn);
    assert_eq!(refused.header("preference-applied"), None);
    assert_eq!(refused.status, 409);
    assert!(asking.get(&table.url("")).ok()["view"].is_object());
}
