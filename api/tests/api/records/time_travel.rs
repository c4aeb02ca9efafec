//! `at`, `as`, `after` and the score sheet.

use serde_json::{Value, json};

use crate::support::{Server, Table};

#[test]
fn at_gives_exactly_what_each_caller_saw_then() {
    let server = Server::start();
    let players = server.users(2);
    for ruleset in server.anonymous().get("/v1/rulesets").ok()["items"]
        .as_array()
        .unwrap()
    {
        let table = Table::start(&players, json!({"ruleset": ruleset["id"]}));
        let callers = [&*players[0], &*players[1], &server.anonymous()];
        let mut seen = Vec::new();
        for step in 0..14 {
            let moved = table.step().unwrap();
            if step % 3 == 0 && moved["you"]["can_undo"] == true {
                let seat = moved["you"]["seat"].as_u64().unwrap() as usize;
                players[seat].post(&table.url("/undo"), json!({})).ok();
            }
            seen.push(callers.map(|caller| caller.get(&table.path).ok()));
        }
        super::cut_short(&table);
        for games in &seen {
            let then = table.url(&format!("?at={}", games[0]["seq"]));
            assert_eq!(&callers.map(|caller| caller.get(&then).ok()), games);
            assert_eq!(callers[2].get(&format!("{then}&as=1")).ok(), games[1]);
        }
        callers[0]
            .get(&table.url("?at=4000"))
            .problem(404, "not_found");
    }
}

#[test]
fn hands_and_scores_open_only_when_the_game_has_ended() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"options": {"open_scores": false}}));
    let (player, anybody) = (&table.players[0], server.anonymous());
    let opening = table.seen_by(0)["seq"].clone();
    table.play_until(|game| game["round"] == 2);
    for path in ["?at=3&as=1", "?at=3&as=all", "/log?as=1", "/scores?as=all"] {
        player.get(&table.url(path)).problem(403, "still_secret");
    }
    let seats_shown = |sheet: Value| -> Vec<Vec<u64>> {
        let seats = |round: &Value| {
            let seats = round["seats"].as_array().unwrap().iter();
            seats.map(|seat| seat["seat"].as_u64().unwrap()).collect()
        };
        sheet["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(seats)
            .collect()
    };
    assert_eq!(
        seats_shown(player.get(&table.url("/scores")).ok()),
        [[0], [0]]
    );
    assert_eq!(
        seats_shown(anybody.get(&table.url("/scores")).ok()),
        [[0; 0]; 2]
    );

    let end = table.finish();
    let offers = |eyes: &str| {
        let game = anybody
            .get(&table.url(&format!("?at={opening}&as={eyes}")))
            .ok();
        [0, 1].map(|seat| game["view"]["players"][seat]["offer"].is_array())
    };
    assert_eq!(
        ["spectator", "1", "all"].map(offers),
        [[false, false], [false, true], [true, true]]
    );
    let sheet = anybody.get(&table.url("/scores")).ok();
    assert_eq!(seats_shown(sheet.clone()), [[0, 1]; 9]);
    for round in sheet["rounds"].as_array().unwrap() {
        let then = anybody
            .get(&table.url(&format!("?at={}&as=all", round["seq"])))
            .ok();
        for seat in 0..2 {
            let prestige = &then["view"]["players"][seat]["prestige"];
            assert_eq!(&round["seats"][seat]["total"], prestige);
        }
    }
    assert_eq!(sheet["rounds"][8]["seq"], end["seq"]);
}

#[test]
fn the_log_goes_on_after_an_entry_and_a_game_tells_what_was_missed() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    table.play_until(|game| game["seq"].as_u64() > Some(12));
    let (seat, game) = table.next_prompt().unwrap();
    let last_turn = game["you"]["last_turn"].as_u64().unwrap();
    let player = &table.players[seat];
    let missed = player
        .get(&table.url(&format!("/log?after={last_turn}")))
        .ok();
    let missed = missed["items"].as_array().unwrap();
    assert_eq!(missed[..], table.log(player)[last_turn as usize + 1..]);
    let events = missed
        .iter()
        .flat_map(|entry| entry["events"].as_array().unwrap());
    assert_eq!(
        game["you"]["since_last_turn"],
        json!(events.collect::<Vec<_>>())
    );
}
