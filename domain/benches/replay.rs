//! Replaying a whole four-seat game, hash chain and legality included, against only parsing its
//! entries as JSON.

#![expect(clippy::disallowed_types, reason = "it measures time")]

use std::hint::black_box;
use std::time::Instant;

use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::testing::Rehearsal;
use serde_json::{Value, json};

const RUNS: usize = 200;

fn micros(work: &dyn Fn()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e6
}

fn main() {
    let mut figures = json!({});
    for ruleset in catalog::all() {
        let mut game = Rehearsal::full(&Proposal::new(ruleset.built_in_components(), 4));
        while game.play_on("replay").is_some() {}
        let Rehearsal { table, log, .. } = game;
        assert!(table.has_ended());
        let parse = || {
            log.iter().for_each(|entry| {
                drop(black_box(
                    serde_json::from_str::<Value>(&entry.body).unwrap(),
                ))
            })
        };
        let replay = || drop(black_box(table.rewound(&log).unwrap()));
        let (parsed, replayed): (Vec<_>, Vec<_>) =
            (0..RUNS).map(|_| (micros(&parse), micros(&replay))).unzip();
        let [parsed, replayed] = [parsed, replayed].map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[RUNS / 2].round()
        });
        let ratio = (replayed / parsed * 100.0).round() / 100.0;
        figures[ruleset.id()] = json!({"entries": log.len(), "parse_us": parsed, "replay_us": replayed, "ratio": ratio});
    }
    println!("{figures}");
}
