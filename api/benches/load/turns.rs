//! Durable turns a second, in 32 four-seat games of Notre Dame at once, beside the floor.
//!
//! A shared machine's speed drifts. So the floor and both kinds of answer take turns, and each ratio
//! is of two figures from one round.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::AnyRuleset;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::floor::Floor;
use crate::http::Connection;
use crate::percentile;
use crate::script::Script;
use crate::server::{Players, Server};

pub(crate) const TABLES: usize = 32;
const ROUNDS: usize = 9;
const SECONDS: u64 = 3;
pub(crate) const MINIMAL: &str = "Prefer: return=minimal";

pub(crate) fn notre_dame() -> &'static AnyRuleset {
    catalog::find("notre-dame").unwrap()
}

/// The tables, each of which plays its script over and over.
pub(crate) struct Hall<'a> {
    server: &'a Server,
    tables: Vec<(Script, Players, Progress)>,
}

/// The path of a table's game and the number of its next turn, which last from one run to the next.
type Progress = Rc<Cell<Option<(String, usize)>>>;

pub(crate) struct Run {
    pub(crate) per_second: f64,
    pub(crate) latencies: Vec<Duration>,
}

impl<'a> Hall<'a> {
    pub(crate) async fn warmed_up(server: &'a Server) -> Self {
        let scripts = (0..TABLES).map(|seed| Script::write(notre_dame(), seed));
        Self::playing(server, &Vec::from_iter(scripts)).await
    }

    pub(crate) async fn playing(server: &'a Server, scripts: &[Script]) -> Self {
        let mut tables = Vec::new();
        for (table, script) in scripts.iter().enumerate() {
            tables.push((
                script.clone(),
                server.players(table).await,
                Progress::default(),
            ));
        }
        let hall = Self { server, tables };
        hall.play(2, false).await;
        hall
    }

    /// The same tables, whose players send one more header.
    pub(crate) fn sending(&self, header: &str) -> Self {
        let mut tables = self.tables.clone();
        for player in tables.iter_mut().flat_map(|(_, players, _)| players) {
            *player += &format!("{header}\r\n");
        }
        let server = self.server;
        Self { server, tables }
    }

    /// Plays for so many seconds. Creating and joining games takes time but counts for nothing.
    /// With `reading`, a seat gets the game before it moves, unless it moved last.
    pub(crate) async fn play(&self, seconds: u64, reading: bool) -> Run {
        let started = Instant::now();
        let play = async |(script, players, progress): &(Script, Players, Progress)| {
            let mut connection = Connection::open(&self.server.address).await;
            let mut latencies = Vec::new();
            loop {
                let (path, next) = match progress.take() {
                    Some(under_way) => under_way,
                    None => (script.sit_down(&mut connection, players).await, 0),
                };
                for (number, (seat, _)) in script.turns.iter().enumerate().skip(next) {
                    if started.elapsed().as_secs() >= seconds {
                        progress.set(Some((path, number)));
                        return latencies;
                    }
                    if reading && script.turns[number.saturating_sub(1)].0 != *seat {
                        connection
                            .send(&format!("GET {path}"), &players[*seat], "")
                            .await;
                    }
                    latencies.push(script.play(&mut connection, players, &path, number).await);
                }
            }
        };
        let latencies = join_all(self.tables.iter().map(play)).await.concat();
        Run {
            per_second: (latencies.len() as f64 / started.elapsed().as_secs_f64()).round(),
            latencies,
        }
    }
}

/// The lowest, the median and the highest.
fn spread(values: impl IntoIterator<Item = f64>) -> [f64; 3] {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|index| (values[index] * 100.0).round() / 100.0)
}

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let mut floor = Floor::new(cluster).await;
    let server = Server::start(&cluster.create("turns").await, &[]);
    let whole = Hall::warmed_up(&server).await;
    let minimal = whole.sending(MINIMAL);
    let (mut rounds, mut latencies) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let mut rates = [0.0; 3];
        // Each round begins with another, so that none always follows the same one.
        for index in (round..round + 3).map(|index| index % 3) {
            rates[index] = match index {
                0 => floor.run(TABLES, SECONDS),
                1 => minimal.play(SECONDS, false).await.per_second,
                _ => {
                    let run = whole.play(SECONDS, false).await;
                    latencies.extend(run.latencies);
                    run.per_second
                }
            };
        }
        rounds.push(rates);
    }
    let mut figures = json!({
        "p50_ms": percentile(&mut latencies, 0.5),
        "p99_ms": percentile(&mut latencies, 0.99),
        "rss_mib": server.rss_mib(),
        "turns_with_reads_per_s": whole.play(5, true).await.per_second,
    });
    for (index, name) in ["floor", "minimal_turns", "turns"].into_iter().enumerate() {
        let mut report = |unit: &str, [lowest, median, highest]: [f64; 3]| {
            figures[format!("{name}_{unit}")] = json!(median);
            figures[format!("{name}_{unit}_range")] = json!([lowest, highest]);
        };
        report("per_s", spread(rounds.iter().map(|rates| rates[index])));
        if index > 0 {
            let ratios = rounds.iter().map(|rates| rates[index] / rates[0]);
            report("against_floor", spread(ratios));
        }
    }
    figures
}
