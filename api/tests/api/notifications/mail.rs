//! Notices of games by email: how many, when, and in what form.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::post_office::{PostOffice, Refusal, Security};
use super::{HOUR, MINUTE, play, say, settle, text};
use crate::support::{Reply, Server, Table, User, any_turn, eventually, turn};

/// Only the first of the two players gets mail.
fn players() -> (PostOffice, Server, [User; 2]) {
    let (office, server) = PostOffice::with_server();
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    settle(&server);
    (office, server, users)
}

fn choose(user: &User, settings: Value) -> Reply {
    user.send(Method::PUT, "/v1/me/notifications", settings)
}

/// The time of day in Tokyo, this long from now.
fn in_tokyo(ahead: Duration) -> String {
    let then = (jiff::Timestamp::now() + ahead)
        .in_tz("Asia/Tokyo")
        .unwrap();
    then.strftime("%R").to_string()
}

#[track_caller]
fn wait_until_held(server: &Server, games: i64) {
    let held = "(SELECT FROM mail_queue WHERE game_id IS NOT NULL GROUP BY game_id
                 HAVING min(due_at - created_at) > '30 s') held";
    eventually("the notices are held", || {
        (server.db.count("outbox") == 0 && server.db.count(held) == games).then_some(())
    });
}

#[test]
fn a_whole_game_makes_one_thread_with_one_mail_per_wait() {
    let (office, server, users) = players();
    let _other = server.second_node();
    let table = Table::start(&users, json!({"title": "<b>Bells</b> & Co"}));
    let (mut mails, mut waits, mut prompts) = (Vec::new(), Vec::new(), 0);
    while let Some((seat, game)) = table.next_prompt() {
        let since = game["seats"][0]["waiting_since"].clone();
        prompts += usize::from(seat == 0);
        if seat == 0 && waits.last() != Some(&since) {
            let mail = office.next();
            assert!(
                mail.text.contains("your turn")
                    && mail.text.contains(text(&game["you"]["prompt"]["text"])),
                "{}",
                mail.text
            );
            let latest = game["you"]["since_last_turn"].as_array().unwrap().last();
            assert!(
                latest.is_none_or(|event| mail.text.contains(text(&event["text"]))),
                "{}",
                mail.text
            );
            waits.push(since);
            mails.push(mail);
        }
        table.send(&users[seat], &any_turn(&game)).ok();
    }
    let last = office.next();
    assert!(
        last.text.contains("The game is over") && last.text.contains(". Scores: "),
        "{}",
        last.text
    );
    settle(&server);
    assert!(office.collect().is_empty() && prompts > waits.len());

    let first = &mails[0];
    assert!(
        first
            .text
            .contains("The game has started, and it is your turn.")
    );
    assert!(
        first.html.contains("&#60;b&#62;Bells") && !first.html.contains("<b>"),
        "{}",
        first.html
    );
    assert!(first.html.contains(&format!("/games/{}\"", table.id)));
    assert_eq!(first.header("Auto-Submitted").unwrap(), "auto-generated");
    for mail in mails[1..].iter().chain([&last]) {
        assert_eq!(mail.subject, "[Parvis] <b>Bells</b> & Co (Notre Dame)");
        assert!(mail.header("References").unwrap().contains(&table.id));
        assert_ne!(mail.header("Message-ID"), first.header("Message-ID"));
    }
}

#[test]
fn somebody_who_is_at_the_table_is_not_mailed_until_they_leave() {
    let office = PostOffice::start(Security::Plain);
    let server = Server::start_with(&[("PARVIS_SMTP_URL", &office.url)]);
    let users = [
        office.verified_user(&server, "Esmeralda"),
        server.user("Clopin"),
    ];
    let table = Table::start(&users, json!({}));
    office.next();
    for seat in [0, 1, 0, 1] {
        play(&table, seat);
    }
    while table.seen_by(0)["you"]["prompt"].is_null() {
        play(&table, 1);
    }
    wait_until_held(&server, 1);
    assert!(office.collect().is_empty());
    server.advance_clock(MINUTE);
    settle(&server);
    assert_eq!(office.collect().len(), 1);
}

#[test]
fn somebody_who_leaves_in_mid_turn_is_mailed_the_decision_that_their_move_set_off() {
    let (office, server, users) = players();
    let table = Table::start(
        &users,
        json!({"ruleset": "court-of-miracles", "seed": "mid-turn"}),
    );
    while table.seen_by(0)["you"]["prompt"].is_null() {
        play(&table, 1);
    }
    settle(&server);
    office.collect();
    let game = table.seen_by(0);
    let mut choices = game["you"]["prompt"]["choices"].as_array().unwrap().iter();
    let at_court = choices.find(|c| c["command"]["spot"]["neighbourhood"] == "grand_court");
    let after = table.send(&users[0], &turn(&game, at_court.unwrap())).ok();
    assert_eq!(
        after["seats"][0]["waiting_since"],
        game["seats"][0]["waiting_since"]
    );

    let mail = office.next().text;
    assert!(
        mail.contains(text(&after["you"]["prompt"]["text"])),
        "{mail}"
    );
    assert!(
        mail.contains(text(&after["you"]["last_turn_events"][0]["text"])),
        "{mail}"
    );
}

#[test]
fn after_an_outage_only_open_turns_are_announced_under_the_same_message_id() {
    let (office, server, users) = players();
    office.refuse(Some(Refusal::Message(451, "Try later")));
    let [answered, open] = [(); 2].map(|()| Table::start(&users, json!({})));
    let waiting = "(SELECT DISTINCT game_id FROM mail_queue WHERE failures > 0) games";
    eventually("both have failed", || {
        (server.db.count(waiting) == 2).then_some(())
    });
    play(&answered, 0);
    server.kill();
    let tried = office
        .collect()
        .into_iter()
        .find(|mail| mail.text.contains(&open.id))
        .unwrap();

    office.refuse(None);
    server.advance_clock(HOUR);
    server.restart();
    settle(&server);
    let sent = office.collect();
    assert_eq!(sent.len(), 1);
    assert_eq!(
        sent[0].header("Message-ID").unwrap(),
        tried.header("Message-ID").unwrap()
    );
}

#[test]
fn quiet_hours_delay_and_merge_notices_and_a_removed_message_is_not_sent() {
    let (office, server, users) = players();
    let quiet = json!({"from": in_tokyo(23 * HOUR), "until": in_tokyo(3 * HOUR)});
    let chosen = choose(
        &users[0],
        json!({"time_zone": " asia/tokyo", "quiet_hours": quiet}),
    )
    .ok();
    assert_eq!(chosen["time_zone"], "Asia/Tokyo");
    let table = Table::start(&users, json!({"clock": {"per_turn_seconds": 172_800}}));
    say(&table, 1, "Good\nnight");
    let removed = say(&table, 1, "Something rude");
    server
        .run(&[
            "admin",
            "remove-chat-message",
            &table.id,
            text(&removed["id"]),
        ])
        .succeeds();
    wait_until_held(&server, 1);
    assert!(office.collect().is_empty());

    server.advance_clock(3 * HOUR);
    settle(&server);
    let [mail] = &office.collect()[..] else {
        panic!("not one mail")
    };
    for words in ["your turn", "Clopin says: Good\r\nnight", "JST."] {
        assert!(mail.text.contains(words), "{}", mail.text);
    }
    assert!(!mail.text.contains("rude"));
}

#[test]
fn a_digest_holds_all_games_and_follows_a_change_of_mind() {
    let (office, server, users) = players();
    choose(&users[0], json!({"time_zone": "Paris"})).problem(422, "invalid_field");
    choose(&users[0], json!({"digest_at": "25:00"})).problem(422, "invalid_field");
    let digest =
        json!({"email": "digest", "time_zone": "Asia/Tokyo", "digest_at": in_tokyo(5 * HOUR)});
    choose(&users[0], digest).ok();
    let tables = [(); 2].map(|()| Table::start(&users, json!({})));
    wait_until_held(&server, 2);
    assert!(office.collect().is_empty());
    server.advance_clock(5 * HOUR);
    let mail = office.next();
    assert!(
        tables.iter().all(|table| mail.text.contains(&table.id)),
        "{}",
        mail.text
    );
    settle(&server);

    let later = Table::start(&users, json!({}));
    wait_until_held(&server, 1);
    choose(&users[0], json!({})).ok();
    assert!(office.next().text.contains(&later.id));
}

#[test]
fn one_click_unsubscribes_but_opening_the_link_does_not() {
    let (office, server, users) = players();
    let first = Table::start(&users, json!({}));
    let mail = office.next();
    assert_eq!(
        mail.header("List-Unsubscribe-Post").unwrap(),
        "List-Unsubscribe=One-Click"
    );
    let link = mail.header("List-Unsubscribe").unwrap();
    let path = link
        .trim_matches(['<', '>'])
        .strip_prefix(&server.url)
        .unwrap();
    let (anonymous, mode) = (server.anonymous(), || {
        users[0].get("/v1/me/notifications").ok()["email"].clone()
    });

    assert!(anonymous.get(path).text.contains("<form"));
    assert_eq!(mode(), "immediate");
    anonymous
        .post(&format!("/v1/unsubscribe/{}", users[0].id), json!({}))
        .problem(404, "not_found");
    let click = anonymous
        .request(Method::POST, path)
        .header("content-type", "application/x-www-form-urlencoded");
    Reply::to(click.body("List-Unsubscribe=One-Click"))
        .unwrap()
        .ok();
    assert_eq!(mode(), "off");
    play(&first, 0);
    let second = Table::start(&users, json!({}));
    settle(&server);
    assert!(office.collect().is_empty());

    choose(&users[0], json!({"chat": false})).ok();
    say(&second, 1, "Hello");
    settle(&server);
    let [mail] = &office.collect()[..] else {
        panic!("not one mail")
    };
    assert!(mail.text.contains(&second.id) && !mail.text.contains("Hello"));
}

#[test]
fn invitations_reminders_and_timeouts_are_mailed() {
    let (office, server, users) = players();
    let terms = json!({"ruleset": "notre-dame", "seats": 2, "private": true, "clock": {"per_turn_seconds": 86_400}});
    let table = Table::of(&users[1].post("/v1/games", terms).expect(201), &users);
    users[1]
        .post(&table.url("/guests"), json!({"name": "Esmeralda"}))
        .expect(201);
    assert!(office.next().text.contains("Clopin invites you to play."));
    users[0].post(&table.url("/join"), json!({})).ok();
    office.next();
    for (wait, words) in [
        (23 * HOUR, "Reminder: it is your turn."),
        (2 * HOUR, "Your time ran out"),
    ] {
        settle(&server);
        server.advance_clock(wait);
        let mail = office.next();
        assert!(mail.text.contains(words), "{}", mail.text);
    }
}
