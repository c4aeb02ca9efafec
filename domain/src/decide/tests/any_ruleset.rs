//! Seeded games of every ruleset, in which players also plan, undo, give orders and run late.

use std::collections::BTreeMap;

use super::*;

fn pick<'a>(items: &'a Value, stream: &mut Stream) -> &'a Value {
    &items[stream.below(items.as_array().unwrap().len())]
}

fn act_at_random(rehearsal: &mut Rehearsal, ruleset: &AnyRuleset, stream: &mut Stream) {
    let seat = stream.below(3) as u8;
    let game = rehearsal.game(seat);
    let lacks = |trace| !rehearsal.log.iter().any(|entry| entry.body.contains(trace));
    match stream.below(40) {
        // The Court is short, and few of its turns can be undone. So the first chances are taken.
        _ if lacks(r#""type":"undo""#) && game["you"]["can_undo"] == true => {
            rehearsal.request(|s| s.undo(user(seat))).unwrap();
        }
        _ if lacks(r#""type":"timeout""#) && game["you"]["prompt"].is_object() => {
            rehearsal.wait(DAY)
        }
        0..=3 => {
            let undone = rehearsal.request(|s| s.undo(user(seat)));
            assert_eq!(
                undone.is_ok(),
                game["you"]["can_undo"] == true,
                "{undone:?}"
            );
        }
        4..=6 => {
            let mut steps = Vec::new();
            while steps.len() < 6
                && let offer @ Value::Object(_) = rehearsal.offer(seat, &steps)
            {
                steps.push(json!({"command": pick(&offer["choices"], stream)["command"]}));
            }
            rehearsal.plan(seat, json!({"steps": steps})).unwrap();
        }
        7 => {
            let settings = to_value(&ruleset.orders());
            let order = |setting: &Value| {
                (
                    setting["name"].as_str().unwrap().to_owned(),
                    pick(&setting["choices"], stream)["value"].clone(),
                )
            };
            let orders: Value = settings.as_array().unwrap().iter().map(order).collect();
            rehearsal
                .request(|s| s.orders(user(seat), &orders))
                .unwrap();
        }
        8 if game["seats"]
            .as_array()
            .unwrap()
            .iter()
            .all(|seat| seat["missed_turns"] == 0) =>
        {
            rehearsal.wait(DAY)
        }
        _ if rehearsal.table.awaits_bot() => rehearsal.request(TableTransaction::bot_turn).unwrap(),
        _ => {
            // Purposeful play, since pure chance leaves little to plan in some games.
            let mover = rehearsal.awaited();
            let command = rehearsal.suggest(Seat(mover), &stream.below(1 << 30).to_string());
            rehearsal.send(mover, &[command]).unwrap();
        }
    }
}

/// Every prompt is announced, and its id names one decision for ever.
fn check_prompts(rehearsal: &Rehearsal, seen: &mut BTreeMap<String, Vec<Value>>) {
    for seat in rehearsal.table.waiting().iter().map(|seat| seat.0) {
        let Some(id) = rehearsal.prompt(seat) else {
            continue;
        };
        let announced = rehearsal
            .told(seat)
            .iter()
            .any(|kind| matches!(kind, NoticeKind::TurnReady { .. }));
        let commands = rehearsal.commands(seat);
        match seen.insert(id, commands.clone()) {
            Some(earlier) => assert_eq!(earlier, commands),
            None => assert!(announced, "seat {seat} is not told of its prompt"),
        }
    }
}

#[test]
fn the_live_table_is_the_fold_of_its_log() {
    for ruleset in catalog::all() {
        let mut proposal = proposal(ruleset.id(), 4);
        proposal.bots = vec![Bot::Random];
        proposal.clock = serde_json::from_value(json!({"per_turn_seconds": DAY})).unwrap();
        let mut rehearsal = Rehearsal::full(&proposal);
        let stream = &mut Seed::from_text(ruleset.id()).stream("requests", &[]);
        let (mut prompts, mut follower) = (BTreeMap::new(), rehearsal.table.clone());
        while !rehearsal.table.has_ended() {
            check_prompts(&rehearsal, &mut prompts);
            act_at_random(&mut rehearsal, ruleset, stream);
            if stream.below(20) == 0 || rehearsal.table.has_ended() {
                follower = follower
                    .caught_up(&rehearsal.log[follower.seq() as usize + 1..])
                    .unwrap();
                for table in [&follower, &rehearsal.replayed().unwrap()] {
                    let seen =
                        |seat| to_value(&Game::of(table, Viewer::Seat(Seat(seat)), Labels::NONE));
                    assert!(
                        (0..3).all(|seat| seen(seat) == rehearsal.game(seat)),
                        "{}",
                        ruleset.id()
                    );
                }
            }
        }
        assert_eq!(rehearsal.table.status(), Status::Finished);
        for trace in [r#""via":"plan""#, r#""type":"undo""#, r#""type":"timeout""#] {
            assert!(
                rehearsal.log.iter().any(|entry| entry.body.contains(trace)),
                "{}: no {trace}",
                ruleset.id()
            );
        }
    }
}
