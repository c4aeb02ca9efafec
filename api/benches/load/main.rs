//! The server under load, beside the database's own limit and boardgame.io.
//! `docs/performance.md` has the method. Name parts to run only those:
//! `cargo bench -p parvis-api --bench load -- turns peers floods greed streams cache scale archive swiss day`
//! Or give `compare` and the paths of other builds.

mod archive;
mod bystander;
mod cache;
mod cluster;
mod compare;
mod day;
mod floods;
mod floor;
mod greed;
mod http;
mod scale;
mod script;
mod server;
mod streams;
mod swiss;
mod turns;

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use cluster::Cluster;

/// boardgame.io, on the same PostgreSQL.
fn peers(cluster: &Cluster) -> Value {
    let mut command = Command::new("bash");
    command
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer/run"))
        .arg(cluster.url("postgres"));
    let output = command
        .env("PATH", cluster.search_path())
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "the peers' benchmark failed");
    let peers: Value = serde_json::from_slice(&output.stdout).unwrap();
    json!({
        "peer_memory_per_s": peers["peer_memory"]["moves_per_s"],
        "peer_postgres_per_s": peers["peer_postgres"]["moves_per_s"],
        "peer_memory_rss_mib": peers["peer_memory"]["server_rss_mib"],
        "peer_postgres_rss_mib": peers["peer_postgres"]["server_rss_mib"],
    })
}

/// The time in milliseconds that this share of the samples stays within.
fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort_unstable();
    samples[(samples.len() as f64 * share) as usize].as_micros() as f64 / 1000.0
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|name| !name.starts_with('-'))
        .collect();
    let cluster = Cluster::start();
    if let [part, others @ ..] = &named[..]
        && part == "compare"
    {
        return println!("{}", compare::measure(&cluster, others).await);
    }
    // The peers' figures mean nothing without ours and the floor's.
    if named.iter().any(|name| name == "peers") {
        named.push("turns".to_owned());
    }
    let mut figures = json!({});
    for part in [
        "turns", "peers", "floods", "greed", "streams", "cache", "scale", "swiss", "archive", "day",
    ] {
        let measured = match part {
            _ if !named.is_empty() && !named.iter().any(|name| name == part) => continue,
            "turns" => turns::measure(&cluster).await,
            "peers" => peers(&cluster),
            "floods" => floods::measure(&cluster).await,
            "greed" => greed::measure(&cluster).await,
            "streams" => streams::measure(&cluster).await,
            "cache" => cache::measure(&cluster).await,
            "archive" => archive::measure(&cluster).await,
            "day" => day::measure(&cluster).await,
            "swiss" => swiss::measure(&cluster).await,
            _ => scale::measure(&cluster).await,
        };
        eprintln!("{part}: {measured}");
        figures
            .as_object_mut()
            .unwrap()
            .extend(measured.as_object().unwrap().clone());
    }
    println!("{figures}");
}
