//! `parvis simulate`

use serde_json::Value;

use crate::support::{Ran, parvis, run};

fn simulate(arguments: &str) -> Ran {
    run(parvis()
        .args(["simulate", "--ruleset", "notre-dame"])
        .args(arguments.split(' ')))
}

#[test]
fn wins_are_counted_by_bot_whichever_seat_it_had_and_a_seed_repeats_them() {
    let results = || {
        let printed =
            simulate("--seats 3 --games 6 --bots random,strong,random --seed 4 --json").succeeds();
        let mut results: Value = serde_json::from_str(&printed).unwrap();
        assert!(results["seconds"].take().is_number());
        results
    };
    let first = results();
    let wins: Vec<f64> = serde_json::from_value(first["wins"].clone()).unwrap();
    assert!(
        wins[1] >= 5.0 && (wins.iter().sum::<f64>() - 6.0).abs() < 1e-9,
        "{wins:?}"
    );
    assert_eq!(results(), first);
}

#[test]
fn wrong_arguments_are_named() {
    simulate("--seats 6 --games 1").fails_with("2 to 5 seats");
    simulate("--seats 3 --games 1 --bots random,strong").fails_with("2 bots");
    simulate("--seats 2 --games 1 --options {\"edition\":1}").fails_with("edition");
}
