//! No notice carries anything of a duplicate round's table to somebody outside it.

use serde_json::json;

use super::move_links::Link;
use super::post_office::Mail;
use super::tournaments::with_all_channels;
use super::{LOOPBACK, assert_has, idle, say, settle, text};
use crate::support::{Receiver, Server, Table, User, eventually};
use crate::tournaments::{Tournament, concede};

fn hand_over(table: &Table, from: &User, to: &User) {
    let offer = from.post(&table.url("/seat-offers"), json!({})).expect(201);
    to.post(&table.url("/substitute"), json!({"code": offer["code"]}))
        .ok();
}

#[test]
fn what_others_may_read_only_calls_a_player_to_a_sealed_table() {
    let (server, office, bot) = with_all_channels();
    let mut users = server.users(4);
    users.push(office.verified_user(&server, "Anna"));
    let (anna, discord, chat) = (users[4].clone(), Receiver::start(), bot.person("en"));
    discord.hook(&anna, json!({"format": "discord"}));
    chat.link(&anna);
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    let mut tables = cup.tables(1);
    let seat = |table: &Table| table.players.iter().position(|user| user.id == anna.id);
    tables.sort_by_key(|table| seat(table).is_none());
    let (table, seat) = (&tables[0], seat(&tables[0]).unwrap());

    let refused = anna.post(&table.url("/telegram/link"), json!({}));
    assert_has(
        &refused.problem(403, "still_secret"),
        &["no group can follow"],
    );
    let has_link = |mail: &Mail| !mail.move_links().is_empty();
    let mail = eventually("her turn is mailed", || {
        office.collect().into_iter().find(has_link)
    });
    let link = Link::of(&server, &mail);
    assert_eq!(link.view().ok()["state"], "open");
    say(table, 1 - seat, "I drew the Abbess");
    for _ in 0..8 {
        table.step();
    }
    idle(&server);
    concede(table);
    settle(&server);
    idle(&server);

    let shared = discord
        .calls()
        .into_iter()
        .map(|call| call.json["content"].clone());
    let shared = Vec::from_iter(shared.filter(|content| !text(content).contains("the tournament")));
    assert!(!shared.is_empty());
    for content in &shared {
        let [heading, call, deadline, _] = Vec::from_iter(text(content).lines())[..] else {
            panic!("more than a call: {content}")
        };
        assert_eq!(heading, "For Anna, in Cup, round 1 (Notre Dame)");
        assert!(
            call.ends_with("is your turn.") && deadline.starts_with("Move by"),
            "{content}"
        );
    }
    // Her own chat is as it would be at any table.
    let own = Vec::from_iter(chat.collect().into_iter().map(|message| message.text)).concat();
    assert_has(&own, &["I drew the Abbess", "The game was aborted"]);

    let spent = link.view().ok();
    assert_eq!(
        json!([spent["state"], spent["events"]]),
        json!(["over", []])
    );
    assert_has(text(&spent["headline"]), &["the same deal"]);
    concede(&tables[1]);
    cup.finished();
    let spent = link.view().ok();
    assert_eq!(spent["headline"], "The game is over.");
    assert_ne!(spent["events"], json!([]));
}

#[test]
fn whoever_has_lost_a_seat_at_a_sealed_table_is_told_only_that() {
    let server = Server::start_with(&[LOOPBACK]);
    let users = server.users(5);
    let [reserve, early, late] = ["Phoebus", "Jehan", "Gudule"].map(|name| server.user(name));
    let cup = Tournament::start(&users, json!({"duplicate": true}));
    reserve
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    let mut table = cup.tables(1).remove(0);
    let [replaced, away] = [0, 1].map(|seat| table.players[seat].clone());
    settle(&server);
    let receivers = [(); 4].map(|()| Receiver::start());
    let hooks = [(0, &replaced), (1, &away), (2, &early), (3, &reserve)]
        .map(|(index, user)| receivers[index].hook(user, json!({})));
    let heard = |index: usize| {
        settle(&server);
        let calls = receivers[index].take_calls().into_iter();
        let mut types = Vec::from_iter(calls.map(|call| text(&call.json["type"]).to_owned()));
        types.sort();
        types
    };

    hand_over(&table, &away, &early);
    assert_eq!(heard(2), ["turn.ready"]);
    let turn = hooks[2].deliveries().remove(0);
    hand_over(&table, &early, &late);
    assert_eq!(heard(2), ["game.changed"]);
    heard(0);
    let replacement = json!({"entrant": replaced.id, "reserve": reserve.id});
    cup.act("/replacements", replacement).ok();
    eventually("the reserve sits down", || {
        (late.get(&table.path).ok()["seats"][0]["user_id"] == reserve.id).then_some(())
    });
    assert_eq!(heard(3), ["tournament.changed", "turn.ready"]);
    assert_eq!(heard(0), ["game.changed", "tournament.changed"]);
    heard(1);

    table.players = vec![reserve, late];
    concede(&table);
    let again = format!(
        "{}/deliveries/{}/redelivery",
        hooks[2].path,
        text(&turn["id"])
    );
    assert!(early.post(&again, json!({})).status < 300);
    assert_eq!([heard(0).len(), heard(2).len()], [0, 0]);
    // The result is still that of the entrant for whom a substitute has played.
    assert!(heard(1).contains(&"game.finished".to_owned()));
}
