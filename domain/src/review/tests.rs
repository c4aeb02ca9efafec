use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::choice::{self, Candidate};
use super::*;
use crate::canonical::to_value;
use crate::decide::Proposal;
use crate::people::NOBODY;
use crate::record::Record;
use crate::rules::{Seat, Seed, Viewer};
use crate::testing::{Calibration, DAY, Rehearsal, proposal, user};

const RULESETS: [&str; 3] = ["notre-dame", "court-of-miracles", "orleans"];

fn duel(ruleset: &str, seed: impl ToString) -> Rehearsal {
    Rehearsal::full(&Proposal {
        seed: Some(format!("review {}", seed.to_string())),
        ..proposal(ruleset, 2)
    })
}

fn after(mut game: Rehearsal, turns: usize) -> Rehearsal {
    for _ in 0..turns {
        game.play_on("review");
    }
    game
}

fn line(game: &Rehearsal) -> Line {
    Line::of(&game.table, &game.log).unwrap()
}

fn raw(rated: &RatedCommand) -> Value {
    serde_json::from_str(rated.command.get()).unwrap()
}

/// The records that releases wrote have every version, option and kind of entry.
#[test]
fn the_line_of_every_released_record_leads_to_its_last_position() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records");
    let (mut givers, mut withdrawn) = (BTreeSet::new(), 0);
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let record = Record::verify(&std::fs::read(&path).unwrap()).unwrap();
        let line = Line::of(record.table(), record.log()).unwrap();
        let end = line.before(line.steps()).unwrap();
        let views = [&*end, record.table().position().unwrap()].map(|at| at.view(Viewer::All));
        assert_eq!(to_value(&views[0]), to_value(&views[1]), "{path:?}");
        givers.extend(line.steps.iter().map(|step| format!("{:?}", step.by)));
        withdrawn += line.steps.iter().filter(|step| step.withdrawn).count();
    }
    assert_eq!(Vec::from_iter(givers), ["Bot", "Order", "Plan", "Player"]);
    assert!(withdrawn > 0);
}

#[test]
fn a_log_that_has_lost_its_end_has_no_line() {
    let game = after(duel("notre-dame", 0), 2);
    assert!(Line::of(&game.table, &game.log[..game.log.len() - 1]).is_err());
}

#[test]
fn what_was_undone_or_retracted_is_not_judged() {
    let mut game = duel("orleans", 0);
    let has = |game: &Rehearsal, seat, kind: &str| {
        let mut commands = game.commands(seat).into_iter();
        commands.rfind(|command| command["type"] == kind)
    };
    while has(&game, game.awaited(), "commit").is_none() {
        game.play_on("review");
    }
    let (start, commit) = (game.table.seq(), json!({"type": "commit"}));
    let assign = |game: &mut Rehearsal, seat| {
        let command = has(game, seat, "assign").unwrap();
        game.send(seat, &[command]).unwrap();
        game.table.seq()
    };
    assign(&mut game, 0);
    game.send(0, &[commit]).unwrap();
    // Once another seat has moved, an undo can only retract, and that takes back the whole planning.
    let other = assign(&mut game, 1);
    game.request(|tx| tx.undo(user(0))).unwrap();
    assign(&mut game, 0);
    game.request(|tx| tx.undo(user(0))).unwrap();
    let kept = assign(&mut game, 0);
    game.end();
    let judged = game.review().decisions.into_iter().map(|one| one.seq);
    assert_eq!(
        Vec::from_iter(judged.filter(|seq| *seq > start)),
        [other, kept]
    );
}

#[test]
fn a_stand_ins_moves_are_not_held_against_the_player_and_a_substitute_answers_for_their_own() {
    let mut game = Rehearsal::full(&Proposal {
        clock: serde_json::from_value(json!({"per_turn_seconds": DAY})).unwrap(),
        ..proposal("notre-dame", 2)
    });
    game.play(0, 0);
    game.play(1, 0);
    game.play(1, 0);
    game.wait(DAY);
    game.let_bots_play();
    while game.prompt(0).is_none() {
        game.play(1, 0);
    }
    game.request(|tx| tx.substitute(user(5), Seat(0), user(0)))
        .unwrap();
    game.play_on("review");
    game.end();
    let review = game.review();
    let own = review.decisions.iter().filter(|one| one.seat == Seat(0));
    let expected = [
        (DecidedBy::Player, 0),
        (DecidedBy::Bot, 0),
        (DecidedBy::Player, 5),
    ];
    assert_eq!(
        Vec::from_iter(own.map(|one| (one.by, one.user_id.unwrap()))),
        expected.map(|(by, number)| (by, user(number)))
    );
    assert_eq!(review.seats[0].decisions, 2);
}

#[test]
fn findings_do_not_depend_on_where_the_work_was_interrupted() {
    let mut game = after(duel("court-of-miracles", 0), 4);
    game.end();
    let line = line(&game);
    let (mut at_once, mut sliced) = (Findings::default(), Findings::default());
    at_once.extend(&line, || true);
    for judged in 0..line.steps() {
        assert_eq!(sliced.steps(), judged);
        assert!(Review::of(&line, &sliced, &NOBODY).is_none());
        sliced.extend(&line, || false);
        sliced = serde_json::from_str(&serde_json::to_string(&sliced).unwrap()).unwrap();
    }
    assert_eq!(sliced, at_once);
}

#[test]
fn a_decision_is_judged_alike_whatever_its_seat_could_not_know() {
    for ruleset in RULESETS {
        let game = after(duel(ruleset, 0), 9);
        let (seat, real) = (Seat(game.awaited()), game.table.position().unwrap());
        let mut other = real.copy();
        other.resample(Viewer::Seat(seat), Seed::from_text("another world"));
        let (command, seed) = (&game.commands(seat.0)[0], Seed::from_text("judge"));
        let [real, other] = [real, &*other].map(|at| choice::judge(at, seat, command, seed));
        assert!(real.is_some() && real == other, "{ruleset}");
    }
}

/// The verdict on command 0, if each look gives these chances and noises to the commands 0, 1 and so on.
/// The last look repeats.
fn weighed(looks: &[&[(f32, f32)]]) -> (bool, f32) {
    let look = |number: u32| {
        let candidates = (0..).zip(looks[(number as usize).min(looks.len() - 1)]);
        let mut ranked = Vec::from_iter(candidates.map(|(command, &(chance, noise))| Candidate {
            command: json!(command),
            chance,
            noise,
        }));
        ranked.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        ranked
    };
    let judgement = choice::weigh(&json!(0), look).unwrap();
    (judgement.is_mistake(), judgement.loss)
}

#[test]
fn a_mistake_must_stand_out_of_the_noise_of_the_looks_that_did_not_pick_it() {
    let clear: &[_] = &[(0.3, 0.02), (0.5, 0.0)];
    assert_eq!(weighed(&[clear, &[(0.4, 0.02), (0.5, 0.0)]]), (true, 0.1));
    // Four looks halve the noise.
    assert_eq!(weighed(&[&[(0.3, 0.12), (0.5, 0.0)]]), (true, 0.2));
    assert_eq!(weighed(&[clear, &[(0.3, 0.14), (0.5, 0.0)]]), (false, 0.2));
    assert_eq!(weighed(&[&[(0.48, 0.0), (0.5, 0.0)]]), (false, 0.02));
    // Looks that are each sure of themselves, but disagree.
    let (much, none): (&[_], &[_]) = (&[(0.1, 0.0), (0.5, 0.0)], &[(0.5, 0.0), (0.5, 0.0)]);
    assert_eq!(weighed(&[clear, much, none]), (false, 0.1));
    // A later look may not put another command in the favourite's place.
    assert_eq!(
        weighed(&[clear, &[(0.3, 0.02), (0.29, 0.02), (0.5, 0.0)]]),
        (false, 0.0)
    );
    assert_eq!(weighed(&[clear, &[(0.3, 0.0)]]), (false, 0.0));
}

/// The last decision of a game of Notre Dame in which one command wins and another loses.
fn decisive_moment() -> (Rehearsal, Seat, Value, Value) {
    let moment = |seed: u32| {
        let mut game = Rehearsal::full(&Proposal {
            seed: Some(format!("decisive {seed}")),
            options: json!({"open_scores": true}),
            ..proposal("notre-dame", 2)
        });
        while game.play_on("review").is_some() {}
        game.log.pop();
        game.table = game.replayed().unwrap();
        let seat = Seat(game.awaited());
        let won_by = |winner: u8| {
            game.commands(seat.0).into_iter().find(|command| {
                let mut after = game.table.position().unwrap().copy();
                after.play(seat, command).unwrap();
                after
                    .outcome()
                    .is_some_and(|end| end.winners == [Seat(winner)])
            })
        };
        let (winning, losing) = (won_by(seat.0)?, won_by(1 - seat.0)?);
        Some((game, seat, winning, losing))
    };
    (0..1000).find_map(moment).unwrap()
}

#[test]
fn a_planted_blunder_that_gives_the_game_away_is_its_turning_point() {
    let (game, seat, winning, losing) = decisive_moment();
    assert!(!game.verdict_on(seat, &winning).mistake);

    let mut fork = game.forked();
    fork.send(seat.0, std::slice::from_ref(&losing)).unwrap();
    let review = fork.review();
    let blunder = &review.decisions[0];
    assert!(blunder.mistake && blunder.loss > 0.5, "{blunder:?}");
    assert_eq!(raw(&blunder.played), losing);
    let [point] = &review.seats[seat].turning_points[..] else {
        panic!("{review:?}");
    };
    assert_eq!(
        (point.cause, point.decision, point.change),
        (TurningCause::Choice, Some(blunder.number), -blunder.loss)
    );
    assert_eq!(review.points.last().unwrap().chances[seat], 0.0);

    let mut mended = game.clone();
    mended.send(seat.0, &[raw(&blunder.best)]).unwrap();
    assert_eq!(mended.table.outcome().unwrap().winners, [seat]);
}

#[test]
fn most_blunders_that_are_planted_in_an_open_game_are_found() {
    let plant = |mut game: Rehearsal| {
        loop {
            if let Some((seat, blunder)) = game.blunder()
                && (0.3..0.7).contains(&game.chances()[seat])
            {
                return Some(game.verdict_on(seat, &blunder).mistake);
            }
            game.play_on("review").filter(|_| !game.table.has_ended())?;
        }
    };
    for ruleset in ["notre-dame", "orleans"] {
        let planted = (0..50).filter_map(|seed| plant(duel(ruleset, seed)));
        let found = planted.take(5).filter(|found| *found).count();
        assert!(found >= 3, "{found} of 5 in {ruleset}");
    }
}

#[test]
fn luck_comes_only_with_draws_and_evens_out() {
    let (mut swings, seed) = (Vec::new(), Seed::from_text("luck"));
    for number in 0..6 {
        let line = line(&after(duel("orleans", number), 150));
        let mut position = line.before(0).unwrap();
        for (index, step) in (0..).zip(&line.steps) {
            let command = step.command.as_ref().unwrap();
            let luck = luck::of(
                &*position,
                step.seat,
                command,
                seed.derive("", &[number, index]),
            );
            assert!(luck.iter().sum::<f32>().abs() < 1e-3, "{luck:?}");
            if command["type"] == "assign" {
                assert_eq!(luck, [0.0; 0]);
            }
            swings.extend(luck.first().filter(|luck| luck.abs() > 1e-4));
            step.take(&mut *position);
        }
    }
    let sum: f32 = swings.iter().sum();
    let error = swings
        .iter()
        .map(|luck: &f32| luck * luck)
        .sum::<f32>()
        .sqrt();
    assert!(swings.len() > 20 && sum.abs() < 4.0 * error, "{swings:?}");
}

/// The benchmark `review` measures this closely. These few games of weak players catch chances that
/// are far off, or say nothing.
#[test]
fn chances_are_calibrated_on_games_that_no_training_saw() {
    let mut calibration = Calibration::default();
    for (ruleset, games) in RULESETS.into_iter().zip([50, 50, 20]) {
        for number in 0..games {
            let (mut game, mut moments) = (duel(ruleset, number), Vec::new());
            while !game.table.has_ended() {
                moments.push(game.chances());
                game = after(game, 20);
            }
            calibration.add(&moments, game.table.outcome().unwrap());
        }
    }
    let (error, skill) = (calibration.error(), calibration.skill());
    assert!(
        error < 0.1 && skill > 0.05,
        "{error} {skill} {:?}",
        calibration.bins()
    );
}

#[test]
fn a_fork_of_a_fork_has_the_deal_of_the_first_game() {
    let first = after(Rehearsal::full(&proposal("notre-dame", 2)), 2);
    let third = after(first.forked(), 1).forked();
    assert_eq!(known_deal(&first.table), None);
    assert_eq!(known_deal(&third.table), Some(deal_of(&first.table)));
}
