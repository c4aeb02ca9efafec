//! Seeded games of every ruleset, in which players also plan, undo, give orders and run late.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::venue::*;
use crate::canonical::to_value;
use crate::internal::*;
use crate::rules::{Seed, Stream};

fn pick<'a>(items: &'a Value, stream: &mut Stream) -> &'a Value {
    &items[stream.below(items.as_array().unwrap().len())]
}

fn act_at_random(venue: &mut Venue, title: &AnyRuleset, stream: &mut Stream) {
    let seat = stream.below(3) as u8;
    let game = venue.game(seat);
    match stream.below(40) {
        0..=3 => {
            let undone = venue.request(|s| s.undo(user(seat)));
            assert_eq!(
                undone.is_ok(),
                game["you"]["can_undo"] == true,
                "{undone:?}"
            );
        }
        4..=6 => {
            let mut steps = Vec::new();
            while steps.len() < 6
                && let offer @ Value::Object(_) = venue.offer(seat, &steps)
            {
                steps.push(json!({"command": pick(&offer["choices"], stream)["command"]}));
            }
            venue.plan(seat, json!({"steps": steps})).unwrap();
        }
        7 => {
            let settings = to_value(&title.orders());
            let order = |setting: &Value| {
                (
                    setting["name"].as_str().unwrap().to_owned(),
                    pick(&setting["choices"], stream)["value"].clone(),
                )
            };
            let orders: Value = settings.as_array().unwrap().iter().map(order).collect();
            venue.request(|s| s.orders(user(seat), &orders)).unwrap();
        }
        8 if game["seats"]
            .as_array()
            .unwrap()
            .iter()
            .all(|seat| seat["missed_turns"] == 0) =>
        {
            venue.wait(DAY)
        }
        _ if venue.table.awaits_bot() => venue.request(Sitting::bot_turn).unwrap(),
        _ => {
            // Purposeful play, since pure chance leaves little to plan in some games.
            let mover = venue.awaited();
            let next = venue
                .table
                .project(&venue.desk, user(mover), &[], &[], &NOBODY)
                .unwrap()
                .next
                .unwrap();
            let command = to_value(&next.suggest(&stream.below(1 << 30).to_string()).command);
            venue.send(mover, &[command]).unwrap();
        }
    }
}

/// Every prompt is announced, and its id names one decision for ever.
fn check_prompts(venue: &Venue, seen: &mut BTreeMap<String, Vec<Value>>) {
    for seat in venue.table.waiting().iter().map(|seat| seat.0) {
        let Some(id) = venue.prompt(seat) else {
            continue;
        };
        let announced = venue
            .told(seat)
            .iter()
            .any(|kind| matches!(kind, NoticeKind::TurnReady { .. }));
        let commands = venue.commands(seat);
        match seen.insert(id, commands.clone()) {
            Some(earlier) => assert_eq!(earlier, commands),
            None => assert!(announced, "seat {seat} is not told of its prompt"),
        }
    }
}

#[test]
fn the_live_table_is_the_fold_of_its_log() {
    for title in catalog::all() {
        let mut proposal = proposal(title.id(), 4);
        proposal.bots = vec![Bot::Random];
        proposal.clock = serde_json::from_value(json!({"per_turn_seconds": DAY})).unwrap();
        let mut venue = Venue::start(&proposal);
        let stream = &mut Seed::from_text(title.id()).stream("requests", &[]);
        let (mut prompts, mut follower) = (BTreeMap::new(), venue.table.clone());
        while !venue.table.has_ended() {
            check_prompts(&venue, &mut prompts);
            act_at_random(&mut venue, title, stream);
            if stream.below(20) == 0 || venue.table.has_ended() {
                follower = follower
                    .caught_up(&venue.log[follower.seq() as usize + 1..])
                    .unwrap();
                for table in [&follower, &venue.replayed().unwrap()] {
                    let seen = |seat| to_value(&table.game(Viewer::Seat(Seat(seat)), &NOBODY));
                    assert!(
                        (0..3).all(|seat| seen(seat) == venue.game(seat)),
                        "{}",
                        title.id()
                    );
                }
            }
        }
        assert_eq!(venue.table.status(), Status::Finished);
        for trace in [r#""via":"plan""#, r#""type":"undo""#, r#""type":"timeout""#] {
            assert!(
                venue.log.iter().any(|entry| entry.body.contains(trace)),
                "{}: no {trace}",
                title.id()
            );
        }
    }
}
