//! `parvis simulate`

use serde_json::{Value, json};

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

#[test]
fn the_gentle_bot_beats_a_random_one_and_loses_to_the_strong_one() {
    for (bots, wins) in [("gentle,random", [4.0, 0.0]), ("gentle,strong", [0.0, 4.0])] {
        let printed = simulate(&format!("--seats 2 --games 4 --bots {bots} --json")).succeeds();
        let results: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(results["wins"], json!(wins), "{bots}");
        // One bot has won every game, so the winning scores are its own.
        let scores = &results["mean_scores"];
        let winner = scores[usize::from(wins[0] == 0.0)].as_f64().unwrap();
        assert_eq!(results["mean_winning_score"].as_f64(), Some(winner));
    }
}

#[test]
fn a_component_file_is_played_with_if_it_is_the_rulesets() {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../domain/data");
    let with = |file: &str| simulate(&format!("--seats 2 --games 1 --json --components {file}"));
    with(&format!("{data}/orleans.v2.json")).fails_with("for orleans, not notre-dame");
    with(&format!("{data}/absent.json")).fails_with("absent.json");

    let built_in = format!("{data}/notre-dame.v1.json");
    let mut file: Value = serde_json::from_slice(&std::fs::read(&built_in).unwrap()).unwrap();
    for person in file["values"]["persons"]
        .as_object_mut()
        .unwrap()
        .values_mut()
    {
        person["rats"] = json!(9);
    }
    let plagued = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&plagued, file.to_string()).unwrap();
    let score = |file: &str| {
        let results: Value = serde_json::from_str(&with(file).succeeds()).unwrap();
        results["mean_winning_score"].as_f64().unwrap()
    };
    assert!(score(plagued.path().to_str().unwrap()) < score(&built_in));
}
