//! Other builds of Parvis, and this one in Russian, against this one, by the clients of `turns`.
//!
//! A shared machine's speed drifts by more than most changes are worth. So all builds run at once,
//! each with a database of its own, and take the load in turns, a second at a time.

use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::script::Script;
use crate::server::{Server, THIS_BUILD};
use crate::turns::{Hall, MINIMAL, TABLES, notre_dame};

const ROUNDS: usize = 20;
/// Each build opens 16 of PostgreSQL's 100 connections.
const MAX_OTHERS: usize = 5;

pub(crate) async fn measure(cluster: &Cluster, others: &[String]) -> Value {
    assert!(
        others.len() <= MAX_OTHERS,
        "give at most {MAX_OTHERS} builds"
    );
    let builds = [THIS_BUILD]
        .into_iter()
        .chain(others.iter().map(|path| &**path));
    let mut servers = Vec::new();
    for (number, binary) in builds.enumerate() {
        let database = cluster.create(&format!("compare_{number}")).await;
        servers.push(Server::start_build(binary, &database, &[]));
    }
    let scripts = Vec::from_iter(Script::for_any_build(notre_dame()).take(TABLES));
    let mut halls = Vec::new();
    for server in &servers {
        let hall = Hall::playing(server, &scripts).await;
        halls.push(match std::env::var_os("COMPARE_MINIMAL") {
            Some(_) => hall.sending(MINIMAL),
            None => hall,
        });
    }
    halls.push(halls[0].sending("Accept-Language: ru"));
    let mut rates = vec![Vec::new(); halls.len()];
    for round in 0..ROUNDS {
        // Each round begins with another build, so that none always follows the same one.
        for index in (round..round + halls.len()).map(|index| index % halls.len()) {
            rates[index].push(halls[index].play(1, false).await.per_second);
        }
    }
    let names = others
        .iter()
        .map(String::as_str)
        .chain(["this, in Russian"]);
    let figures = names.zip(&rates[1..]).map(|(binary, theirs)| {
        let ratios = theirs
            .iter()
            .zip(&rates[0])
            .map(|(theirs, ours)| theirs / ours);
        let mut ratios: Vec<_> = ratios
            .map(|ratio| (ratio * 100.0).round() / 100.0)
            .collect();
        ratios.sort_by(f64::total_cmp);
        let quartiles = [1, 2, 3].map(|quarter| ratios[ROUNDS * quarter / 4]);
        json!({"build": binary, "turns_per_s": mean(theirs), "ratio_quartiles": quartiles})
    });
    json!({"this_build_turns_per_s": mean(&rates[0]), "compared": figures.collect::<Vec<_>>()})
}

fn mean(rates: &[f64]) -> f64 {
    (rates.iter().sum::<f64>() / rates.len() as f64).round()
}
