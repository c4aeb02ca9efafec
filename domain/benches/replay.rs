//! Replaying a whole four-seat game, hash chain and legality included, against only parsing its
//! entries as JSON.

use std::hint::black_box;
use std::time::Instant;

use parvis_domain::{
    ComponentSet, Desk, People, Proposal, Sealed, Secret, Sitting, Table, Title, Viewer,
};
use serde_json::{Value, json};
use uuid::Uuid;

const SECRET: Secret = Secret([1; 32]);
const RUNS: usize = 200;

/// A game of plausible turns, of one command each.
fn play(components: &ComponentSet) -> Vec<Sealed> {
    let (nobody, desk, now) = (People::new(), Desk::default(), jiff::Timestamp::UNIX_EPOCH);
    let users = [1, 2, 3, 4].map(Uuid::from_u128);
    let sitting = Sitting::create(
        Uuid::nil(),
        SECRET,
        users[0],
        &Proposal::new(components.clone(), 4),
        &nobody,
        now,
    );
    let sitting = users[1..]
        .iter()
        .try_fold(sitting.unwrap(), |sitting, user| sitting.join(*user, None));
    let change = sitting.and_then(Sitting::close).unwrap();
    let (mut table, mut log) = (change.table, change.entries);
    while let Some(user) = users
        .into_iter()
        .find(|user| table.waiting().contains(table.seat_of(*user).unwrap()))
    {
        let viewer = Viewer::Seat(table.seat_of(user).unwrap());
        let prompt = table.game(viewer, &nobody).you.unwrap().prompt.unwrap().id;
        let next = table
            .project(&desk, user, &[], &[], &nobody)
            .unwrap()
            .next
            .unwrap();
        let commands = [json!(next.suggest(&prompt).command)];
        let sitting =
            Sitting::new(table, desk.clone(), &nobody, now).turn(user, &prompt, &commands, None);
        let change = sitting.and_then(Sitting::close).unwrap();
        table = change.table;
        log.extend(change.entries);
    }
    log
}

fn micros(work: &dyn Fn()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e6
}

fn main() {
    let mut figures = json!({});
    for title in Title::all() {
        let components = title.built_in_components();
        let log = play(&components);
        let parse = || {
            log.iter().for_each(|entry| {
                drop(black_box(
                    serde_json::from_str::<Value>(&entry.body).unwrap(),
                ))
            })
        };
        let replay = || drop(black_box(Table::replay(SECRET, &components, &log).unwrap()));
        let (parsed, replayed): (Vec<_>, Vec<_>) =
            (0..RUNS).map(|_| (micros(&parse), micros(&replay))).unzip();
        let [parsed, replayed] = [parsed, replayed].map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[RUNS / 2].round()
        });
        let ratio = (replayed / parsed * 100.0).round() / 100.0;
        figures[title.id()] = json!({"entries": log.len(), "parse_us": parsed, "replay_us": replayed, "ratio": ratio});
    }
    println!("{figures}");
}
